// The rows for some properties, generated from the parameter descriptions.
#pragma once

#include "panels/inspector/value_editors.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QToolButton;

namespace arcwright::ui {

class InspectorPage : public QWidget {
    Q_OBJECT

public:
    static constexpr int labelWidth = 104;

    // Without `hasHeadings` they are one group.
    InspectorPage(std::span<const Property> properties, Workspace& workspace,
                  bool hasHeadings = true);

    void addEngineNotes();

    void refresh();

private:
    struct Row {
        Property property;
        QLabel* label;
        ValueEditor editor;
        QToolButton* reset;
        QLabel* warning;  // may be null
    };
    struct Group {
        QToolButton* heading;  // may be null
        std::vector<Row> rows;
    };

    void addGroup(std::string_view name);
    void addRow(const Property& property);
    bool refresh(const Row& row, bool isOpen) const;

    Workspace& m_workspace;
    Document& m_document;
    QGridLayout* m_grid;
    std::vector<Group> m_groups;
    QLabel* m_engineNotes = nullptr;
};

}  // namespace arcwright::ui
