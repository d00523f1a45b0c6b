// The parameters of the selection, or of the world when nothing is selected.
#pragma once

#include "panels/inspector/inspector_page.h"

#include <map>

class QLineEdit;
class QToolButton;

namespace arcwright::ui {

class Inspector : public QWidget {
    Q_OBJECT

public:
    // The cards are shown above the parameters, and hide themselves.
    Inspector(Workspace& workspace, const QWidgetList& cards);

    QSize sizeHint() const override { return {340, 480}; }

private:
    void refresh();
    QString title() const;

    Workspace& m_workspace;
    Document& m_document;
    QLabel* m_title;
    QToolButton* m_addSection;
    QLineEdit* m_search;
    QWidget* m_pages;
    std::map<Subject, InspectorPage*> m_pageOf;  // each is made when it is first needed
};

}  // namespace arcwright::ui
