// The scene as a tree: the world, what moves, the obstacles, the levels with their parts, and the
// recordings with their tracks.
#pragma once

#include "document/workspace.h"
#include "panels/outliner/outliner_branch.h"

#include <QAbstractItemModel>

namespace arcwright::ui {

class OutlinerModel final : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { nameColumn, eyeColumn };

    explicit OutlinerModel(Workspace& workspace);

    // Empty for the world.
    const std::string& nameAt(const QModelIndex& index) const { return rowAt(index).name; }
    // Of a group's row, those of its members.
    Names namesAt(const QModelIndex& index) const;
    bool isGroup(const QModelIndex& index) const;
    // The bodies that the filter leaves, or with a filter all the objects that it leaves.
    Names listedNames() const;
    // Leaves only the rows that have this in their name, and all that is beneath such an object.
    void setFilter(const QString& text);
    bool isLevel(const QModelIndex& index) const { return levelAt(index) != nullptr; }
    bool isFiltered() const { return !m_filter.isEmpty(); }

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    // One of the scene's objects, or a group of them.
    struct Entry {
        OutlinerRow row;
        QString note{};  // why nothing is beneath it
        std::shared_ptr<const Branch> branch{};
        bool isGroup = false;
    };
    // A level's is too large to make again after each edit.
    struct KeptBranch {
        std::shared_ptr<const LevelContents> contents;
        QString filter;
        std::shared_ptr<const Branch> branch;
    };

    const Entry& entryAt(const QModelIndex& index) const;
    const OutlinerRow& rowAt(const QModelIndex& index) const;
    const GameLevel* levelAt(const QModelIndex& index) const;  // for its parts too
    bool isPart(const QModelIndex& index) const;
    bool isOff(const QModelIndex& index) const;
    bool matches(const QString& label) const {
        return label.contains(m_filter, Qt::CaseInsensitive);
    }
    void addBranch(const Recording& recording, Entry& entry) const;
    void addBranch(const GameLevel& level, Entry& entry);
    std::vector<Entry> currentEntries();
    void refresh();

    Workspace& m_workspace;
    QString m_filter;
    std::vector<Entry> m_entries;
    std::map<std::string, KeptBranch> m_kept;  // by level
};

}  // namespace arcwright::ui
