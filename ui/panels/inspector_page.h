// The inspector's rows for one subject, generated from the parameter descriptions.
#pragma once

#include "panels/value_editors.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QToolButton;

namespace arcwright::ui {

class InspectorPage : public QWidget {
    Q_OBJECT

public:
    InspectorPage(Subject subject, Document& document);

    void refresh();

private:
    struct Row {
        Property property;
        QLabel* label;
        ValueEditor editor;
        QToolButton* reset;
    };
    struct Group {
        QToolButton* heading;
        std::vector<Row> rows;
    };

    void addGroup(std::string_view name);
    void addRow(const Property& property);
    void addEngineNotes();
    bool refresh(const Row& row, bool isOpen) const;

    Document& m_document;
    QGridLayout* m_grid;
    std::vector<Group> m_groups;
    QLabel* m_engineNotes = nullptr;
};

}  // namespace arcwright::ui
