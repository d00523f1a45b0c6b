// The weapon table's cells. A parameter shows at once, and a figure when it has been worked out.
#pragma once

#include "document/workspace.h"
#include "exchange/weapon_table/table_edits.h"
#include "scene/units.h"

#include <QAbstractTableModel>

namespace arcwright::ui {

enum class WeaponSource { bodies, aircraft, missiles, presets, winds };

QString columnTitleOf(const TableColumn& column);

// The first column is the name. Only the scene's own objects can be edited.
class WeaponModel final : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr std::size_t mostMeasured = 2000;  // rows

    explicit WeaponModel(Workspace& workspace);

    void setActive(bool isActive);  // it follows the scene only while it is
    WeaponSource source() const { return m_source; }
    bool showsScene() const { return m_source < WeaponSource::presets; }
    MoverKind kind() const {
        return showsScene() ? static_cast<MoverKind>(m_source) : MoverKind::body;
    }
    void setSource(WeaponSource source);
    std::span<const TableColumn* const> columns() const { return m_columns; }
    // From then on, the columns no longer follow what the scene uses.
    void showColumn(const TableColumn& column, bool isShown);

    const WeaponRow& row(int index) const {
        return m_rows.at(m_order.at(static_cast<std::size_t>(index)));
    }
    const TableColumn* columnAt(int index) const;        // null for the name
    std::string textAt(const QModelIndex& index) const;  // as in CSV
    bool isBusy() const { return m_worker.isBusy(); }

    // One undo step. Says whether it was made, and otherwise signals why not.
    bool edit(const QString& description, const std::function<Scene(const Scene&)>& edited);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    void sort(int column, Qt::SortOrder order) override;

signals:
    void refused(const QString& reason);

private:
    std::vector<WeaponRow> rowsOfSource() const;
    void refresh();
    void take(std::vector<WeaponRow> rows, std::vector<const TableColumn*> columns);
    void applySort();
    QString displayText(const WeaponRow& row, const TableColumn& column) const;
    bool followsItsBase(const WeaponRow& row, const TableColumn& column) const;
    QString toolTipOf(const WeaponRow& row, const TableColumn& column) const;
    std::vector<const std::pair<Goal, Verdict>*> verdictsOn(const WeaponRow& row,
                                                            const TableColumn& column) const;

    Workspace& m_workspace;
    bool m_isActive = false;
    WeaponSource m_source = WeaponSource::bodies;
    std::vector<WeaponRow> m_rows;
    std::vector<std::size_t> m_order;  // of the rows as they are shown
    std::vector<const TableColumn*> m_columns;
    UnitSystem m_units = unitSystem();
    bool m_hasChosenColumns = false;
    std::optional<const TableColumn*> m_sortedBy;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    Worker m_worker;
};

}  // namespace arcwright::ui
