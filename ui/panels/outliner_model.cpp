#include "panels/outliner_model.h"

#include "document/edits.h"
#include "document/palette.h"
#include "widgets/display_text.h"
#include "widgets/theme.h"

#include <QApplication>

namespace arcwright::ui {
namespace {

QString iconName(const Body& /*body*/) { return "body"; }

QString iconName(const Aircraft& /*aircraft*/) { return "aircraft"; }
QString iconName(const Missile& /*missile*/) { return "missile"; }

QString iconName(const Obstacle& obstacle) {
    return obstacle.shape == Shape::plane ? "plane"
           : obstacle.shape == Shape::box ? "box"
                                          : "sphere";
}

QIcon tinted(const QString& name, const QColor& color) {
    return theme::tinted(theme::icon(name).pixmap({16, 16}, qApp->devicePixelRatio()), color);
}

}  // namespace

OutlinerModel::OutlinerModel(Document& document) : m_document(document) {
    connect(&document, &Document::sceneChanged, this, &OutlinerModel::refresh);
    refresh();
}

void OutlinerModel::refresh() {
    std::vector<Row> rows{{"", "world", theme::text}};
    forEachObject(m_document.scene(), [&](const auto& object) {
        rows.push_back({object.name, iconName(object), colorOf(object), object.hidden});
    });
    if (rows == m_rows) return;
    if (rows.size() == m_rows.size()) {
        m_rows = std::move(rows);
        emit dataChanged(createIndex(0, 0),
                         createIndex(static_cast<int>(m_rows.size()) - 1, eyeColumn));
    } else {
        beginResetModel();
        m_rows = std::move(rows);
        endResetModel();
    }
}

int OutlinerModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int OutlinerModel::columnCount(const QModelIndex& /*parent*/) const { return 2; }

QVariant OutlinerModel::data(const QModelIndex& index, int role) const {
    const Row& row = m_rows.at(static_cast<std::size_t>(index.row()));
    const bool isWorld = index.row() == 0;
    if (index.column() == eyeColumn) {
        if (role == Qt::DecorationRole && !isWorld) {
            return theme::icon(row.hidden ? "eye-closed" : "eye");
        }
        if (role == Qt::ToolTipRole && !isWorld) {
            return row.hidden ? tr("Show") : tr("Hide from view. It still takes part.");
        }
        return {};
    }
    switch (role) {
        case Qt::DisplayRole: return isWorld ? tr("World") : oneLine(row.name);
        case Qt::EditRole: return toQt(row.name);
        case Qt::DecorationRole:
            return tinted(row.icon, theme::withAlpha(row.color, row.hidden ? 0.4 : 1.0));
        case Qt::ForegroundRole: return row.hidden ? theme::disabled : theme::text;
        default: return {};
    }
}

Qt::ItemFlags OutlinerModel::flags(const QModelIndex& index) const {
    const bool isName = index.row() > 0 && index.column() == nameColumn;
    return QAbstractTableModel::flags(index) | (isName ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool OutlinerModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    const std::string name = value.toString().trimmed().toStdString();
    return !name.empty() && rename(m_document, std::string(nameAt(index.row())), name);
}

}  // namespace arcwright::ui
