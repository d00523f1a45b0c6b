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

    // Leaves the rows that have this in their label, key or section, even of sections not yet
    // added.
    void setSearch(const QString& text) { m_search = text.simplified(); }
    void refresh();

private:
    bool focusNextPrevChild(bool next) override;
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
    void showSectionMenu(std::string_view section, const QPoint& position);
    bool isFound(const Row& row) const;
    bool isChanged(const Row& row) const;
    bool refresh(const Row& row, bool isOpen) const;

    Workspace& m_workspace;
    Document& m_document;
    QGridLayout* m_grid;
    std::vector<Group> m_groups;
    QString m_search;
    Names m_selection;  // as it was at the last refresh
    QWidget* m_engineDefaults = nullptr;
    QLabel* m_engineNotes = nullptr;
};

}  // namespace arcwright::ui
