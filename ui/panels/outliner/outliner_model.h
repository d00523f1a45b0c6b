// The scene as a tree: the world, what moves, the obstacles, and the recordings with their tracks.
#pragma once

#include "document/workspace.h"

#include <QAbstractItemModel>

namespace arcwright::ui {

class OutlinerModel final : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { nameColumn, eyeColumn };

    explicit OutlinerModel(Workspace& workspace);

    // Empty for the world.
    const std::string& nameAt(const QModelIndex& index) const { return rowAt(index).name; }
    // Leaves only the rows that have this in their name, and the tracks of such a recording.
    void setFilter(const QString& text);
    bool isFiltered() const { return !m_filter.isEmpty(); }

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    struct Row {
        std::string name;
        QString label;
        QString icon;
        QColor color;
        bool hidden = false;
        QString note{};  // why a recording has no tracks
        std::vector<Row> tracks{};

        bool operator==(const Row&) const = default;
    };

    const Row& rowAt(const QModelIndex& index) const;
    std::vector<Row> currentRows() const;
    void refresh();

    Workspace& m_workspace;
    QString m_filter;
    std::vector<Row> m_rows;
};

}  // namespace arcwright::ui
