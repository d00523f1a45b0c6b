#include "panels/outliner/outliner_model.h"

#include "document/editing/edits.h"
#include "document/editing/group_edits.h"
#include "document/palette.h"
#include "widgets/display_text.h"
#include "widgets/theme.h"

#include <QApplication>

namespace arcwright::ui {
namespace {

QString iconName(const Body& /*body*/) { return "body"; }
QString iconName(const Aircraft& /*aircraft*/) { return "aircraft"; }
QString iconName(const Missile& /*missile*/) { return "missile"; }
QString iconName(const Recording& /*recording*/) { return "recording"; }
QString iconName(const GameLevel& /*level*/) { return "game-project"; }

QString iconName(Model model) {
    return model == Model::aircraft  ? "aircraft"
           : model == Model::missile ? "missile"
           : model == Model::vehicle ? "vehicle"
                                     : "body";
}

QIcon tinted(const QString& name, const QColor& color) {
    return theme::tinted(theme::icon(name).pixmap({16, 16}, qApp->devicePixelRatio()), color);
}

// An index's id holds its object's row, and its node in that object's branch.
constexpr unsigned nodeBits = 32;
std::size_t topRowOf(const QModelIndex& index) { return index.internalId() >> nodeBits; }
std::size_t nodeOf(const QModelIndex& index) {
    return index.internalId() & ((quintptr{1} << nodeBits) - 1);
}
quintptr idOf(std::size_t topRow, std::size_t node) { return topRow << nodeBits | node; }

bool haveOneShape(const std::shared_ptr<const Branch>& a, const std::shared_ptr<const Branch>& b) {
    return a == b || (a && b &&
                      std::ranges::equal(a->nodes, b->nodes, {}, &Branch::Node::children,
                                         &Branch::Node::children));
}

}  // namespace

OutlinerModel::OutlinerModel(Workspace& workspace) : m_workspace(workspace) {
    connect(&workspace.document, &Document::sceneChanged, this, &OutlinerModel::refresh);
    connect(&workspace.recordings, &Recordings::changed, this, &OutlinerModel::refresh);
    connect(&workspace.levels, &GameLevels::changed, this, &OutlinerModel::refresh);
    refresh();
}

void OutlinerModel::setFilter(const QString& text) {
    m_filter = text.simplified();
    refresh();
}

void OutlinerModel::addBranch(const Recording& recording, Entry& entry) const {
    const auto [loaded, error] = m_workspace.recordings.statusOf(recording);
    entry.note = !error.isEmpty() ? error : loaded ? QString() : tr("Its file is being read.");
    if (!error.isEmpty()) entry.row.icon = "warning";
    Branch tracks;
    for (const Actor& actor : m_workspace.actors.recorded()) {
        if (actor.object->name != recording.name || actor.name == recording.name) continue;
        if (matches(entry.row.label) || matches(actor.label))
            tracks.add(0,
                       {actor.name, actor.label, iconName(actor.model), actor.color, actor.hidden});
    }
    entry.branch = std::make_shared<const Branch>(std::move(tracks));
}

void OutlinerModel::addBranch(const GameLevel& level, Entry& entry) {
    const std::string error = m_workspace.levels.statusOf(level).error;
    entry.note = !error.empty()   ? oneLine(error)
                 : level.contents ? QString()
                                  : tr("Its files are being read.");
    if (!error.empty()) entry.row.icon = "warning";
    const QString filter = matches(entry.row.label) ? QString() : m_filter;
    KeptBranch& kept = m_kept[level.name];
    if (!kept.branch || kept.contents != level.contents || kept.filter != filter)
        kept = {level.contents, filter, std::make_shared<const Branch>(branchOf(level, filter))};
    entry.branch = kept.branch;
}

std::vector<OutlinerModel::Entry> OutlinerModel::currentEntries() {
    const Scene& scene = m_workspace.document.scene();
    std::erase_if(m_kept, [&](const auto& kept) { return !findNamed(scene.levels, kept.first); });
    std::vector<Entry> entries{{{"", tr("World"), "world", theme::text}}};
    std::map<std::string_view, std::shared_ptr<Branch>> groups;
    // A group is listed where its first member would be.
    const auto addToGroup = [&](const std::string& group, const OutlinerRow& member) {
        std::shared_ptr<Branch>& branch = groups[group];
        if (!branch) {
            branch = std::make_shared<Branch>();
            entries.push_back({{group, oneLine(group), "group", theme::quiet}, {}, branch, true});
        }
        branch->add(0, member);
    };
    forEachObject(scene, [&]<typename Kind>(const Kind& object) {
        Entry entry{
            {object.name, oneLine(object.name), iconName(object), colorOf(object), object.hidden}};
        if constexpr (std::is_same_v<Kind, Recording> || std::is_same_v<Kind, GameLevel>)
            addBranch(object, entry);
        if (canBeGrouped<Kind> && !object.group.empty()) {
            if (matches(entry.row.label) || matches(oneLine(object.group)))
                addToGroup(object.group, entry.row);
        } else if (matches(entry.row.label) || (entry.branch && entry.branch->nodes.size() > 1)) {
            entries.push_back(std::move(entry));
        }
    });
    for (Entry& entry : entries) {
        if (entry.isGroup) {
            entry.row.hidden =
                std::ranges::all_of(std::span(entry.branch->nodes).subspan(1),
                                    [](const Branch::Node& node) { return node.row.hidden; });
        }
    }
    return entries;
}

void OutlinerModel::refresh() {
    std::vector<Entry> entries = currentEntries();
    const bool isSameTree =
        std::ranges::equal(entries, m_entries, haveOneShape, &Entry::branch, &Entry::branch);
    if (!isSameTree) beginResetModel();
    m_entries = std::move(entries);
    if (!isSameTree) return endResetModel();
    // A view repaints all that it shows for a change of more than one cell.
    emit dataChanged(index(0, 0), index(rowCount() - 1, eyeColumn));
}

Names OutlinerModel::namesAt(const QModelIndex& index) const {
    if (!isGroup(index)) return {nameAt(index)};
    Names members;
    for (const Branch::Node& node : std::span(entryAt(index).branch->nodes).subspan(1))
        members.insert(node.row.name);
    return members;
}

bool OutlinerModel::isGroup(const QModelIndex& index) const {
    return index.isValid() && nodeOf(index) == 0 && entryAt(index).isGroup;
}

Names OutlinerModel::listedNames() const {
    Names names;
    if (!isFiltered()) {
        for (const Body& body : m_workspace.document.scene().bodies) names.insert(body.name);
        return names;
    }
    for (int row = 1; row < rowCount(); ++row) {
        const QModelIndex top = index(row, nameColumn);
        if (isGroup(top) || matches(rowAt(top).label)) names.merge(namesAt(top));
    }
    return names;
}

const OutlinerModel::Entry& OutlinerModel::entryAt(const QModelIndex& index) const {
    return m_entries.at(topRowOf(index));
}

const OutlinerRow& OutlinerModel::rowAt(const QModelIndex& index) const {
    const Entry& entry = entryAt(index);
    return nodeOf(index) == 0 ? entry.row : entry.branch->nodes.at(nodeOf(index)).row;
}

const GameLevel* OutlinerModel::levelAt(const QModelIndex& index) const {
    const Entry& entry = entryAt(index);
    return entry.isGroup ? nullptr : findNamed(m_workspace.document.scene().levels, entry.row.name);
}

bool OutlinerModel::isPart(const QModelIndex& index) const {
    return nodeOf(index) != 0 && levelAt(index);
}

bool OutlinerModel::isOff(const QModelIndex& index) const {
    return isPart(index) &&
           isSwitchedOff(*levelAt(index), nameAt(index).substr(levelAt(index)->name.size() + 1));
}

QModelIndex OutlinerModel::index(int row, int column, const QModelIndex& parent) const {
    if (!hasIndex(row, column, parent)) return {};
    const auto place = static_cast<std::size_t>(row);
    return createIndex(
        row, column,
        parent.isValid()
            ? idOf(topRowOf(parent), entryAt(parent).branch->nodes[nodeOf(parent)].children[place])
            : idOf(place, 0));
}

QModelIndex OutlinerModel::parent(const QModelIndex& index) const {
    if (nodeOf(index) == 0) return {};
    const std::vector<Branch::Node>& nodes = entryAt(index).branch->nodes;
    const std::size_t above = nodes[nodeOf(index)].parent;
    return createIndex(above == 0 ? static_cast<int>(topRowOf(index)) : nodes[above].place, 0,
                       idOf(topRowOf(index), above));
}

int OutlinerModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid()) return static_cast<int>(m_entries.size());
    const Branch* branch = parent.column() == nameColumn ? entryAt(parent).branch.get() : nullptr;
    return branch ? static_cast<int>(branch->nodes[nodeOf(parent)].children.size()) : 0;
}

int OutlinerModel::columnCount(const QModelIndex& /*parent*/) const { return 2; }

QVariant OutlinerModel::data(const QModelIndex& index, int role) const {
    const OutlinerRow& row = rowAt(index);
    const QString note = nodeOf(index) == 0 ? entryAt(index).note : QString();
    const bool isDim = row.hidden || isOff(index);
    if (index.column() == eyeColumn && isPart(index)) {
        if (role == Qt::CheckStateRole) return isDim ? Qt::Unchecked : Qt::Checked;
        if (role != Qt::ToolTipRole) return {};
        return isDim ? tr("Switch on") : tr("Switch off, so that shots pass through it");
    }
    if (index.column() == eyeColumn) {
        if (row.name.empty()) return {};
        if (role == Qt::DecorationRole) return theme::icon(row.hidden ? "eye-closed" : "eye");
        if (role != Qt::ToolTipRole) return {};
        return row.hidden ? tr("Show") : tr("Hide from view. It still takes part.");
    }
    switch (role) {
        case Qt::DisplayRole: return row.label;
        case Qt::EditRole: return toQt(row.name);
        case Qt::ToolTipRole:
            return note.isEmpty() && row.label.size() < 16 ? QString()
                                                           : toolTipText(row.label, note);
        case Qt::DecorationRole:
            return tinted(row.icon, row.icon == "warning"
                                        ? theme::caution
                                        : theme::withAlpha(row.color, isDim ? 0.4 : 1.0));
        case Qt::ForegroundRole: return isDim || !note.isEmpty() ? theme::disabled : theme::text;
        default: return {};
    }
}

Qt::ItemFlags OutlinerModel::flags(const QModelIndex& index) const {
    const bool isName = index.isValid() && index.column() == nameColumn &&
                        (entryAt(index).isGroup || (nodeOf(index) == 0 && index.row() > 0));
    return QAbstractItemModel::flags(index) | (isName ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool OutlinerModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    const std::string name = value.toString().trimmed().toStdString();
    const std::string old = nameAt(index);
    if (name.empty()) return false;
    return isGroup(index) ? renameGroup(m_workspace.document, old, name)
                          : rename(m_workspace.document, old, name);
}

}  // namespace arcwright::ui
