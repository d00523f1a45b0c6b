#include "panels/outliner/outliner_model.h"

#include "document/editing/edits.h"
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

QString iconName(const Obstacle& obstacle) {
    return QStringList{"plane", "box", "sphere", "level", "capsule", "cylinder", "hull"}.at(
        static_cast<int>(obstacle.shape));
}

QString iconName(Model model) {
    return model == Model::aircraft  ? "aircraft"
           : model == Model::missile ? "missile"
           : model == Model::vehicle ? "vehicle"
                                     : "body";
}

QIcon tinted(const QString& name, const QColor& color) {
    return theme::tinted(theme::icon(name).pixmap({16, 16}, qApp->devicePixelRatio()), color);
}

}  // namespace

OutlinerModel::OutlinerModel(Workspace& workspace) : m_workspace(workspace) {
    connect(&workspace.document, &Document::sceneChanged, this, &OutlinerModel::refresh);
    connect(&workspace.recordings, &Recordings::changed, this, &OutlinerModel::refresh);
    refresh();
}

void OutlinerModel::setFilter(const QString& text) {
    m_filter = text.simplified();
    refresh();
}

std::vector<OutlinerModel::Row> OutlinerModel::currentRows() const {
    const auto matches = [this](const QString& label) {
        return label.contains(m_filter, Qt::CaseInsensitive);
    };
    std::vector<Row> rows{{"", tr("World"), "world", theme::text}};
    std::span<const Actor> recorded = m_workspace.actors.recorded();
    forEachObject(m_workspace.document.scene(), [&]<typename Kind>(const Kind& object) {
        Row row{object.name, oneLine(object.name), iconName(object), colorOf(object),
                object.hidden};
        if constexpr (std::is_same_v<Kind, Recording>) {
            const auto [loaded, error] = m_workspace.recordings.statusOf(object);
            row.note = !error.isEmpty() ? error
                       : loaded         ? QString()
                                        : tr("Its file is being read.");
            if (!error.isEmpty()) row.icon = "warning";
            for (; !recorded.empty() && recorded.front().object->name == object.name;
                 recorded = recorded.subspan(1)) {
                const Actor& actor = recorded.front();
                if (actor.name == object.name || !(matches(row.label) || matches(actor.label)))
                    continue;
                row.tracks.push_back(
                    {actor.name, actor.label, iconName(actor.model), actor.color, actor.hidden});
            }
        }
        if (matches(row.label) || !row.tracks.empty()) rows.push_back(std::move(row));
    });
    return rows;
}

void OutlinerModel::refresh() {
    std::vector<Row> rows = currentRows();
    if (rows == m_rows) return;
    const auto trackCount = [](const Row& row) { return row.tracks.size(); };
    if (std::ranges::equal(rows, m_rows, {}, trackCount, trackCount)) {
        m_rows = std::move(rows);
        emit dataChanged(index(0, 0), index(rowCount() - 1, eyeColumn));
        for (int row = 0; row < rowCount(); ++row) {
            const QModelIndex parent = index(row, 0);
            if (!hasChildren(parent)) continue;
            emit dataChanged(index(0, 0, parent), index(rowCount(parent) - 1, eyeColumn, parent));
        }
    } else {
        beginResetModel();
        m_rows = std::move(rows);
        endResetModel();
    }
}

// An index's id is one more than its parent's row, or 0 at the top.
const OutlinerModel::Row& OutlinerModel::rowAt(const QModelIndex& index) const {
    const std::vector<Row>& rows =
        index.internalId() == 0 ? m_rows : m_rows.at(index.internalId() - 1).tracks;
    return rows.at(static_cast<std::size_t>(index.row()));
}

QModelIndex OutlinerModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent)
               ? createIndex(row, column,
                             parent.isValid() ? static_cast<quintptr>(parent.row()) + 1 : 0)
               : QModelIndex();
}

QModelIndex OutlinerModel::parent(const QModelIndex& index) const {
    return index.internalId() == 0
               ? QModelIndex()
               : createIndex(static_cast<int>(index.internalId() - 1), 0, quintptr{0});
}

int OutlinerModel::rowCount(const QModelIndex& parent) const {
    if (parent.column() > nameColumn) return 0;
    return static_cast<int>(parent.isValid() ? rowAt(parent).tracks.size() : m_rows.size());
}

int OutlinerModel::columnCount(const QModelIndex& /*parent*/) const { return 2; }

QVariant OutlinerModel::data(const QModelIndex& index, int role) const {
    const Row& row = rowAt(index);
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
            return row.note.isEmpty() && row.label.size() < 16 ? QString()
                                                               : toolTipText(row.label, row.note);
        case Qt::DecorationRole:
            return tinted(row.icon, row.icon == "warning"
                                        ? theme::caution
                                        : theme::withAlpha(row.color, row.hidden ? 0.4 : 1.0));
        case Qt::ForegroundRole:
            return row.hidden || !row.note.isEmpty() ? theme::disabled : theme::text;
        default: return {};
    }
}

Qt::ItemFlags OutlinerModel::flags(const QModelIndex& index) const {
    const bool isName = index.internalId() == 0 && index.row() > 0 && index.column() == nameColumn;
    return QAbstractItemModel::flags(index) | (isName ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool OutlinerModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    const std::string name = value.toString().trimmed().toStdString();
    return !name.empty() && rename(m_workspace.document, std::string(nameAt(index)), name);
}

}  // namespace arcwright::ui
