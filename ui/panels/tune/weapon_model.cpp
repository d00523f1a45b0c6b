#include "panels/tune/weapon_model.h"

#include "document/palette.h"
#include "formats/file_error.h"
#include "formats/recordings/scan.h"
#include "scene/figures.h"
#include "scene/launch.h"
#include "scene/text.h"
#include "scene/variants.h"
#include "widgets/display_text.h"
#include "widgets/number_parser.h"
#include "widgets/theme.h"

#include <QCollator>

#include <numeric>

namespace arcwright::ui {
namespace {

// A negative fraction reverses the wind.
QString windText(const glm::dvec3& wind, double fraction, const glm::dvec3& launch,
                 const QString& unit) {
    if (fraction == 0.0) return WeaponModel::tr("calm");
    const glm::dvec3 ahead = velocityOf({1.0, 0.0, aimOf(launch).heading});
    const bool isAcross = std::abs(glm::dot(glm::normalize(wind), ahead)) < 0.3;
    const QString text = isAcross ? (fraction < 0.0 ? WeaponModel::tr("crosswind %1, reversed")
                                                    : WeaponModel::tr("crosswind %1"))
                         : glm::dot(wind * fraction, launch) < 0.0 ? WeaponModel::tr("headwind %1")
                                                                   : WeaponModel::tr("tailwind %1");
    return text.arg(figureText(glm::length(wind * fraction), 1, unit));
}

// For a body with drag or lift the wind is moving air, and for any other a push.
std::vector<WeaponRow> rowsInWinds(const Scene& scene, const std::string& name) {
    const Body* body = findNamed(scene.bodies, name);
    if (!body) return {};
    const bool isAir = feelsAir(*body);
    const auto windIn = [isAir](auto& world) -> auto& {
        return isAir ? world.air.velocity : world.wind;
    };
    const glm::dvec3 wind = windIn(scene.world) == glm::dvec3(0.0)
                                ? glm::dvec3(isAir ? -5.0 : -2.0, 0.0, 0.0)
                                : windIn(scene.world);
    std::vector<WeaponRow> rows;
    for (const double fraction : {-1.0, -0.5, 0.0, 0.5, 1.0}) {
        const auto windy = std::make_shared<Scene>(scene);
        windIn(windy->world) = wind * fraction;
        const QString text =
            windText(wind, fraction, launchVelocity(scene.world, *body), isAir ? "m/s" : "m/s²");
        rows.push_back({name + ", " + text.toStdString(), windy, findNamed(windy->bodies, name)});
    }
    return rows;
}

}  // namespace

QString columnTitleOf(const TableColumn& column) {
    return column.field ? toQt(column.field->translatedLabel()) : translated(column.label);
}

WeaponModel::WeaponModel(Workspace& workspace) : m_workspace(workspace) {
    connect(&workspace.document, &Document::sceneChanged, this, &WeaponModel::refresh);
    connect(&workspace.shelf, &PresetShelf::changed, this, &WeaponModel::refresh);
    connect(&workspace.actors, &ActorList::recordedChanged, this, &WeaponModel::refresh);
    connect(&workspace.document, &Document::selectionChanged, this, [this] {
        if (m_source == WeaponSource::winds) refresh();
    });
    connect(&workspace.studies, &Studies::changed, this, [this] {
        if (m_isActive && !m_rows.empty())
            emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1),
                             {Qt::BackgroundRole});
    });
}

void WeaponModel::setActive(bool isActive) {
    m_isActive = isActive;
    m_worker.cancel();
    refresh();
}

void WeaponModel::setSource(WeaponSource source) {
    const MoverKind before = kind();
    m_source = source;
    m_worker.cancel();
    if (kind() != before) {
        m_hasChosenColumns = false;
        m_sortedBy.reset();
    }
    take({}, kind() == before ? m_columns : std::vector<const TableColumn*>());
    refresh();
}

void WeaponModel::showColumn(const TableColumn& column, bool isShown) {
    m_hasChosenColumns = true;
    std::vector<const TableColumn*> columns = m_columns;
    std::erase(columns, &column);
    if (isShown) columns.insert(std::ranges::upper_bound(columns, &column), &column);
    take(m_rows, std::move(columns));
    refresh();
}

std::vector<WeaponRow> WeaponModel::rowsOfSource() const {
    const Document& document = m_workspace.document;
    if (m_source == WeaponSource::presets)
        return weaponRowsOf(document.scene().world, m_workspace.shelf.presets());
    if (m_source == WeaponSource::winds)
        return rowsInWinds(document.scene(), m_workspace.studies.subject());
    return weaponRowsOf(document.snapshot(), kind());
}

// Each row keeps its last figures until the new ones are ready, so that nothing flickers.
void WeaponModel::refresh() {
    if (!m_isActive) return;
    std::vector<WeaponRow> rows = rowsOfSource();
    for (std::size_t index = 0; index < std::min(rows.size(), m_rows.size()); ++index) {
        if (rows[index].name == m_rows[index].name) rows[index].figures = m_rows[index].figures;
    }
    const Scene* scene =
        m_source == WeaponSource::presets ? nullptr : &m_workspace.document.scene();
    take(std::move(rows),
         m_hasChosenColumns ? m_columns : usualTableColumns(scene ? *scene : Scene{}, kind()));

    const std::span measured = std::span(m_rows).first(std::min(m_rows.size(), mostMeasured));
    m_worker.supersede();
    m_worker.start(
        [rows = std::vector(measured.begin(), measured.end()), columns = m_columns,
         recorded = m_workspace.studies.recordedTargets()](const KeepGoing& keepGoing) {
            std::vector<WeaponRow> fresh = rows;
            measureRows(fresh, columns, recorded, keepGoing);
            return fresh;
        },
        [this](const std::vector<WeaponRow>& fresh) {
            std::vector<WeaponRow> all = m_rows;
            for (std::size_t index = 0; index < std::min(fresh.size(), all.size()); ++index) {
                if (fresh[index].name == all[index].name) all[index].figures = fresh[index].figures;
            }
            take(std::move(all), m_columns);
        });
}

// The selection and an open editor survive, unless rows or columns come or go, or the units change.
void WeaponModel::take(std::vector<WeaponRow> rows, std::vector<const TableColumn*> columns) {
    const bool isSameShape = std::exchange(m_units, unitSystem()) == unitSystem() &&
                             rows.size() == m_rows.size() && columns == m_columns;
    if (!isSameShape) beginResetModel();
    m_rows = std::move(rows);
    m_columns = std::move(columns);
    if (!isSameShape) {
        m_order.resize(m_rows.size());
        std::iota(m_order.begin(), m_order.end(), 0);
        endResetModel();
    }
    applySort();
}

void WeaponModel::sort(int column, Qt::SortOrder order) {
    m_sortedBy = column < 0 ? std::nullopt : std::optional(columnAt(column));
    m_sortOrder = order;
    applySort();
}

// An empty cell comes last, either way.
void WeaponModel::applySort() {
    emit layoutAboutToBeChanged({}, VerticalSortHint);
    const std::vector<std::size_t> before = m_order;
    std::iota(m_order.begin(), m_order.end(), 0);
    if (m_sortedBy) {
        std::vector<std::pair<std::optional<double>, QString>> keys;
        keys.reserve(m_rows.size());
        for (const WeaponRow& row : m_rows) {
            const std::string text = *m_sortedBy ? cellTextOf(row, **m_sortedBy) : row.name;
            keys.emplace_back(*m_sortedBy ? scanNumber(text) : std::nullopt, toQt(text));
        }
        QCollator words(QLocale::English);
        words.setNumericMode(true);
        std::ranges::stable_sort(m_order, [&](std::size_t first, std::size_t second) {
            if (keys[first].second.isEmpty() || keys[second].second.isEmpty())
                return !keys[first].second.isEmpty();
            if (m_sortOrder == Qt::DescendingOrder) std::swap(first, second);
            if (keys[first].first || keys[second].first)
                return keys[first].first < keys[second].first;
            return words(keys[first].second, keys[second].second);
        });
    }
    std::vector<int> placeOfRow(m_order.size());
    for (int place = 0; const std::size_t row : m_order) placeOfRow[row] = place++;
    for (const QModelIndex& old : persistentIndexList())
        changePersistentIndex(
            old, index(placeOfRow[before.at(static_cast<std::size_t>(old.row()))], old.column()));
    emit layoutChanged({}, VerticalSortHint);
}

const TableColumn* WeaponModel::columnAt(int index) const {
    return index > 0 && std::cmp_less_equal(index, m_columns.size())
               ? m_columns[static_cast<std::size_t>(index - 1)]
               : nullptr;
}

std::string WeaponModel::textAt(const QModelIndex& index) const {
    const TableColumn* column = columnAt(index.column());
    return column ? cellTextOf(row(index.row()), *column) : row(index.row()).name;
}

int WeaponModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}
int WeaponModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size()) + 1;
}

QString WeaponModel::displayText(const WeaponRow& row, const TableColumn& column) const {
    if (column.figure) {
        const auto found = row.figures.find(*column.figure);
        if (found == row.figures.end()) return {};
        const std::optional<double> value = found->second.value;
        if (!value) return {u'—'};
        if (column.figure == Figure::hitsTarget) return *value == 1.0 ? tr("yes") : tr("no");
        return shownNumber(*value, infoOf(*column.figure).decimals, toQt(column.unit));
    }
    const Value value = column.field->get(row.scene->world, *row.object);
    if (const auto* choice = std::get_if<Choice>(&value))
        return translated(column.field->info.options.at(choice->index).label);
    if (const auto* number = std::get_if<double>(&value))
        return QString::number(roundedTo(*number / shownUnit(column.unit).size, 1e-9) + 0.0, 'g',
                               5);
    return oneLine(cellTextOf(row, column));
}

std::vector<const std::pair<Goal, Verdict>*> WeaponModel::verdictsOn(
    const WeaponRow& row, const TableColumn& column) const {
    std::vector<const std::pair<Goal, Verdict>*> found;
    for (const auto& judged : m_workspace.studies.results().verdicts) {
        if (showsScene() && judged.first.figure == column.figure && judged.first.object == row.name)
            found.push_back(&judged);
    }
    return found;
}

bool WeaponModel::followsItsBase(const WeaponRow& row, const TableColumn& column) const {
    return column.field && kind() == MoverKind::body &&
           followsBase(static_cast<const Body&>(*row.object), column.field->info.key);
}

QString WeaponModel::toolTipOf(const WeaponRow& row, const TableColumn& column) const {
    QStringList lines;
    for (const auto* judged : verdictsOn(row, column))
        lines << tr("Goal: %1 (%2)")
                     .arg(toQt(conditionOf(judged->first)), oneLine(judged->second.outcome));
    if (column.figure && row.figures.contains(*column.figure) &&
        !row.figures.at(*column.figure).value)
        lines << tr("It has none: it %1.").arg(oneLine(row.figures.at(*column.figure).problem));
    if (followsItsBase(row, column))
        lines << tr("It follows %1.").arg(oneLine(static_cast<const Body*>(row.object)->basedOn));
    return lines.isEmpty() ? QString() : toolTipText(columnTitleOf(column), lines.join('\n'));
}

QVariant WeaponModel::data(const QModelIndex& index, int role) const {
    const WeaponRow& each = row(index.row());
    const TableColumn* column = columnAt(index.column());
    if (!column) {
        if (role == Qt::DecorationRole && showsScene()) {
            QPixmap swatch(10, 10);
            swatch.fill(colorOf(*each.object));
            return swatch;
        }
        return role == Qt::DisplayRole ? oneLine(each.name) : QVariant();
    }
    const ObjectField* field = column->field;
    switch (role) {
        case Qt::DisplayRole: return displayText(each, *column);
        case Qt::EditRole: return toQt(textAt(index));
        case Qt::ToolTipRole: return toolTipOf(each, *column);
        case Qt::TextAlignmentRole: return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
        case Qt::ForegroundRole:
            if (field && !field->matters(each.scene->world, *each.object)) return theme::line;
            return followsItsBase(each, *column) ? theme::disabled : theme::text;
        case Qt::BackgroundRole: {
            const auto verdicts = verdictsOn(each, *column);
            if (verdicts.empty()) return field ? QVariant() : theme::panel;
            const bool isMet = std::ranges::all_of(
                verdicts, [](const auto* judged) { return judged->second.isMet; });
            return theme::withAlpha(isMet ? theme::good : theme::danger, 0.3);
        }
        default: return {};
    }
}

QVariant WeaponModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical) return {};
    const TableColumn* column = columnAt(section);
    if (!column) return role == Qt::DisplayRole ? tr("Name") : QVariant();
    if (role == Qt::ToolTipRole)
        return toolTipText(columnTitleOf(*column), translated(column->help));
    if (role == Qt::TextAlignmentRole) return QVariant::fromValue(Qt::AlignRight | Qt::AlignTop);
    if (role != Qt::DisplayRole) return {};
    // On two lines, since the numbers below are narrow.
    QString title = columnTitleOf(*column);
    if (const qsizetype space = title.lastIndexOf(' ', title.size() * 2 / 3); space > 0)
        title[space] = '\n';
    return title + (title.contains('\n') ? ' ' : '\n') + toQt(shownUnit(column->unit).symbol);
}

Qt::ItemFlags WeaponModel::flags(const QModelIndex& index) const {
    const TableColumn* column = columnAt(index.column());
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable,
                                                     showsScene() && column && column->field);
}

// A number is typed as in the inspector, so "*1.1" and "1/60" work too.
bool WeaponModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    const WeaponRow& each = row(index.row());
    const ObjectField& field = *columnAt(index.column())->field;
    const Unit unit = shownUnit(field.info.unit);
    TextCell cell{each.name, &field, value.toString().toStdString(), unit.size};
    if (field.isNumber) {
        const std::optional<Adjustment> adjust = parseAdjustment(value.toString(), unit);
        const std::optional<double> number =
            adjust ? (*adjust)(field.numberIn(each.scene->world, *each.object))
                   : parseNumber(value.toString(), unit);
        if (number) cell.text = shortestText(*number / unit.size);
    }
    return edit(tr("Change %1").arg(toQt(field.translatedLabel())), [&](const Scene& scene) {
        return withCells(scene, kind(), {&cell, 1});
    });
}

bool WeaponModel::edit(const QString& description,
                       const std::function<Scene(const Scene&)>& edited) {
    try {
        return m_workspace.document.edit(description, [&](Scene& scene) { scene = edited(scene); });
    } catch (const FileError& error) {
        emit refused(QString::fromUtf8(error.what()));
        return false;
    }
}

}  // namespace arcwright::ui
