// What the pages of the Tune panel have in common. Each is about the studies' subject.
#pragma once

#include "document/workspace.h"
#include "widgets/notes.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QLabel;
class QPushButton;
class QTableWidget;

namespace arcwright::ui {

class InspectorPage;

class TunePage : public QWidget {
    Q_OBJECT

public:
    explicit TunePage(Workspace& workspace);

protected:
    // While the page is in view and there is a body to tune.
    virtual void refresh(const Body& body) = 0;
    // Asks for the studies that only this page shows, or takes that back.
    virtual void request(Studies::Requests& /*requests*/, bool /*isShown*/) const {}

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void refreshIfShown();
    void renewRequests();

    Workspace& workspace() const { return m_workspace; }
    const Body* subject() const {
        return m_workspace.studies.subjectIn(m_workspace.document.scene());
    }
    // An edit of the subject, whichever scene it is applied to.
    Document::Edit ofSubject(const std::function<void(Body&)>& change) const;

    // These add a row each. `name` is the widget's object name.
    void addParameters(std::string_view group);
    void addRow(const QString& label, QWidget* field, const char* name, const QString& help);
    void addRow(QWidget* widget, const char* name);
    void showRow(QWidget* field, bool isShown);
    void addHeading(const QString& text);
    QLabel* addNote(const char* name);
    QPushButton* addButton(const QString& text, const char* name, const QString& help,
                           const std::function<void()>& press);

    static QComboBox* makeChoice();
    // It is as tall as `rows`, and its first column takes the spare width.
    static QTableWidget* makeTable(const QStringList& titles, int rows);

private:
    Workspace& m_workspace;
    QGridLayout* m_grid;
    std::map<QWidget*, QLabel*> m_captions;
    InspectorPage* m_parameters = nullptr;
};

}  // namespace arcwright::ui
