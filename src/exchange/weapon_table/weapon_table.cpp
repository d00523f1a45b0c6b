#include "exchange/weapon_table/weapon_table.h"

#include "formats/csv/csv_rows.h"
#include "scene/figures.h"
#include "scene/objects.h"
#include "scene/text.h"
#include "scene/units.h"

namespace arcwright {

namespace {

using ColumnKeys = std::set<std::string_view>;

std::vector<TableColumn> columnsFor(MoverKind kind) {
    std::vector<TableColumn> all;
    for (const ObjectField& field : fieldsOf(kind)) {
        if (field.key != "file" && field.key != "hidden")
            all.push_back({field.key, field.label, field.info.unit, field.info.help, &field});
    }
    for (const Figure figure : figuresOf(kind)) {
        const FigureInfo& info = infoOf(figure);
        all.push_back({info.id, info.label, info.unit, info.help, nullptr, figure});
    }
    return all;
}

ColumnKeys usualKeysOfAircraft(const Scene& scene) {
    ColumnKeys keys{"turnRate",   "cruiseSpeed",    "maxSpeed",   "acceleration",
                    "takeoffRun", "timeToTopSpeed", "turnRadius", "climbRate"};
    for (const Aircraft& aircraft : scene.aircraft) {
        if (aircraft.airframe.energy.cornerSpeed > 0.0) keys.insert("energy.cornerSpeed");
        if (aircraft.airframe.rollRate > 0.0) keys.insert("rollRate");
        if (fights(aircraft.pilot)) keys.insert("health");
    }
    return keys;
}

ColumnKeys usualKeysOfMissiles(const Scene& scene) {
    ColumnKeys keys{"speed",   "turnRate",        "hitRadius",    "lifetime",
                    "hitTime", "closestApproach", "distanceFlown"};
    for (const Missile& missile : scene.missiles) {
        if (missile.motor != MissileMotor{}) keys.insert({"motor.acceleration", "motor.burnTime"});
        if (missile.seeker != Seeker{}) keys.insert({"seeker.cone", "seeker.range"});
    }
    return keys;
}

ColumnKeys usualKeysOfBodies(const Scene& scene) {
    ColumnKeys keys{"speed", "angle", "mass", "range", "apex", "flightTime"};
    for (const Body& body : scene.bodies) {
        if (!body.basedOn.empty()) keys.insert("basedOn");
        if (body.air.model != DragModel::none)
            keys.insert(body.air.model == DragModel::constant ? "air.dragCoefficient"
                                                              : "air.ballisticCoefficient");
        if (body.linearDamping > 0.0) keys.insert("linearDamping");
        if (hasMotor(body)) keys.insert("motor.thrust");
        if (body.burst.count > 1.0) keys.insert("burst.count");
        if (body.spread.angle > 0.0) keys.insert("spread.angle");
        if (body.damage.amount > 0.0) keys.insert("damage.amount");
        if (body.damage.amount > 0.0 && body.target.kind != TargetKind::none)
            keys.insert("expectedDamage");
    }
    return keys;
}

}  // namespace

std::span<const TableColumn> allTableColumns(MoverKind kind) {
    static const std::array columns{columnsFor(MoverKind::body), columnsFor(MoverKind::aircraft),
                                    columnsFor(MoverKind::missile)};
    return columns.at(static_cast<std::size_t>(kind));
}

const TableColumn* findTableColumn(MoverKind kind, std::string_view title) {
    for (const auto name : {&TableColumn::key, &TableColumn::label}) {
        for (const TableColumn& column : allTableColumns(kind)) {
            if (equalButForCase(column.*name, title)) return &column;
        }
    }
    return nullptr;
}

std::vector<const TableColumn*> usualTableColumns(const Scene& scene, MoverKind kind) {
    ColumnKeys keys = kind == MoverKind::body       ? usualKeysOfBodies(scene)
                      : kind == MoverKind::aircraft ? usualKeysOfAircraft(scene)
                                                    : usualKeysOfMissiles(scene);
    for (const Goal& goal : scene.goals) keys.insert(infoOf(goal.figure).id);
    std::vector<const TableColumn*> columns;
    for (const TableColumn& column : allTableColumns(kind)) {
        if (keys.contains(column.key)) columns.push_back(&column);
    }
    return columns;
}

std::string cellTextOf(const ObjectField& field, const Value& value, double unitSize) {
    const auto ofNumber = [&](double number) {
        return shortestText(withDigits(number / unitSize, 7) + 0.0);
    };
    const auto ofFlag = [](bool flag) { return flag ? "true" : "false"; };
    if (const auto* number = std::get_if<double>(&value)) return ofNumber(*number);
    if (const auto* number = std::get_if<std::optional<double>>(&value))
        return *number ? ofNumber(**number) : "";
    if (const auto* flag = std::get_if<bool>(&value)) return ofFlag(*flag);
    if (const auto* flag = std::get_if<std::optional<bool>>(&value))
        return *flag ? ofFlag(**flag) : "";
    if (const auto* choice = std::get_if<Choice>(&value))
        return std::string(field.info.options.at(choice->index).id);
    return std::get<std::string>(value);
}

std::string cellTextOf(const Scene& scene, const Object& object, const ObjectField& field) {
    return cellTextOf(field, field.get(scene.world, object), shownUnit(field.info.unit).size);
}

std::vector<WeaponRow> weaponRowsOf(const std::shared_ptr<const Scene>& scene, MoverKind kind) {
    std::vector<WeaponRow> rows;
    for (const Object* mover : moversOf(*scene, kind)) rows.push_back({mover->name, scene, mover});
    return rows;
}

std::vector<WeaponRow> weaponRowsOf(const World& world, std::span<const Preset> presets) {
    std::vector<WeaponRow> rows;
    for (const Preset& preset : presets) {
        if (!std::holds_alternative<Body>(preset.design)) continue;
        const auto scene = std::make_shared<Scene>();
        scene->world = world;
        addPreset(*scene, preset);
        scene->obstacles.emplace_back().name = freeName(namesIn(*scene), "ground");
        rows.push_back({preset.name(), scene, &scene->bodies.front()});
    }
    return rows;
}

void measureRows(std::span<WeaponRow> rows, std::span<const TableColumn* const> columns,
                 const FindRecorded& findRecorded, const std::function<bool()>& proceed) {
    for (auto first = rows.begin(); first != rows.end();) {
        const auto last = std::find_if(
            first, rows.end(), [&](const WeaponRow& row) { return row.scene != first->scene; });
        FigureEvaluator evaluator(*first->scene, findRecorded, proceed);
        evaluator.expectAll();
        for (; first != last; ++first) {
            for (const TableColumn* column : columns) {
                if (column->figure && (!proceed || proceed()))
                    first->figures[*column->figure] =
                        evaluator.measure(first->object->name, *column->figure);
            }
        }
    }
}

std::string cellTextOf(const WeaponRow& row, const TableColumn& column) {
    if (column.field) return cellTextOf(*row.scene, *row.object, *column.field);
    const auto figure = row.figures.find(*column.figure);
    return figure != row.figures.end() && figure->second.value
               ? roundedText(*figure->second.value / shownUnit(column.unit).size, 7)
               : "";
}

std::string csvTitleOf(const TableColumn& column) {
    const Unit unit = shownUnit(column.unit);
    return std::string(column.key) + (unit.symbol == unit.base ? "" : " (" + unit.symbol + ')');
}

std::string weaponTableCsv(std::span<const WeaponRow> rows,
                           std::span<const TableColumn* const> columns) {
    std::string text = "name";
    for (const TableColumn* column : columns) (text += ',') += csvTitleOf(*column);
    for (const WeaponRow& row : rows) {
        (text += '\n') += csvCell(row.name);
        for (const TableColumn* column : columns)
            (text += ',') += csvValueCell(cellTextOf(row, *column));
    }
    return text + '\n';
}

}  // namespace arcwright
