// A page of the Tune panel: rows of labelled fields, kept up to date while it is in view.
#pragma once

#include "document/workspace.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QLabel;
class QPushButton;
class QTableWidget;

namespace arcwright::ui {

class TuneForm : public QWidget {
    Q_OBJECT

public:
    explicit TuneForm(Workspace& workspace);

protected:
    // After each change of the scene, the selection or the studies.
    virtual void refreshIfShown() = 0;
    void showEvent(QShowEvent* event) override;
    Workspace& workspace() const { return m_workspace; }

    // These add a row each. `name` is the widget's object name.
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
};

}  // namespace arcwright::ui
