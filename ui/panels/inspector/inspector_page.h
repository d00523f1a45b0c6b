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
        QToolButton* remove = nullptr;  // only an optional section has one
        // It stays while its values are dragged or typed through their defaults.
        bool wasInUse = false;
    };

    void addGroup(std::string_view name, bool isOptional);
    void addRow(const Property& property);
    bool isChanged(const Row& row) const;
    bool refresh(const Row& row, bool isOpen) const;

    Workspace& m_workspace;
    Document& m_document;
    QGridLayout* m_grid;
    std::vector<Group> m_groups;
    Names m_selection;  // as it was at the last refresh
    QLabel* m_engineNotes = nullptr;
};

}  // namespace arcwright::ui
