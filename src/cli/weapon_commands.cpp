#include "cli/tuning_support.h"
#include "exchange/weapon_table/table_edits.h"
#include "formats/csv/csv_rows.h"
#include "formats/file_error.h"
#include "formats/output_guard.h"
#include "formats/recordings/scan.h"
#include "formats/scenes/json_text.h"
#include "scene/figures.h"
#include "scene/launch.h"
#include "scene/text.h"
#include "tuning/charge.h"
#include "tuning/goal_solver.h"
#include "tuning/lone_shot.h"

#include <ostream>

namespace arcwright {
namespace {

std::vector<const ObjectField*> fieldsToVary(const Scene& scene, const TuningRequest& request) {
    if (request.keys.empty()) return usualFieldsOf(scene, request.body);
    const Object& object = *findObject(scene, request.body);
    std::vector<const ObjectField*> fields;
    for (const std::string& key : request.keys) {
        std::vector<const ObjectField*> found =
            findFields(fieldsOf(scene, request.body), trimmed(key));
        std::erase_if(found, [&](const ObjectField* field) {
            return !field->isNumber || !field->matters(scene.world, object);
        });
        if (found.empty()) {
            std::vector<std::string> keys;
            for (const ObjectField* field : solvableFieldsOf(scene, request.body))
                keys.push_back(field->key);
            throw FileError(request.scenePath + ": --vary: " + inQuotes(key) +
                            " is not a number that acts on " + inQuotes(request.body) +
                            "; it has " + quotedList(keys, 100));
        }
        std::ranges::copy_if(found, std::back_inserter(fields), [&](const ObjectField* field) {
            return std::ranges::count(fields, field) == 0;
        });
    }
    return fields;
}

void printTableChanges(const Scene& before, const Scene& after, const Console& console) {
    console.results << "name,parameter,before,after\n";

    for (const TableChange& change : changesBetween(before, after)) {
        console.results << csvCell(change.body) << ','
                        << (change.field ? change.field->key : "basedOn") << ','
                        << csvValueCell(change.before) << ',' << csvValueCell(change.after) << '\n';
    }
}

}  // namespace

void saveSolution(const TuningRequest& request, const Console& console) {
    const Scene opened = openSceneToTune(request, console);
    if (fieldsOf(opened, request.body).empty())
        throw FileError(request.scenePath + ": --object: there is no body, aircraft or missile " +
                        inQuotes(request.body));
    if (const auto cause = whyGoalsAreUnclear(opened))
        throw FileError(request.scenePath + ": " + *cause);
    if (std::ranges::count(opened.goals, request.body, &Goal::object) == 0)
        throw FileError(request.scenePath + ": goals: " + inQuotes(request.body) +
                        " has none, so there is nothing to solve");
    RecordedTracks recorded(opened);
    const GoalSolution solution = solveGoals(opened, request.body, fieldsToVary(opened, request),
                                             std::bind_front(&RecordedTracks::find, &recorded));

    Json json{{"solved", solution.isSolved}, {"changes", Json::array()}};
    for (const FieldChange& change : solution.changes)
        json["changes"].push_back({{"key", change.field->key},
                                   {"before", toJson(change.before)},
                                   {"after", toJson(change.after)}});
    for (const GoalResult& result : solution.goals) {
        json["goals"].push_back({{"figure", infoOf(result.goal.figure).id},
                                 {"goal", conditionOf(result.goal)},
                                 {"before", result.before.outcome},
                                 {"after", result.after.outcome},
                                 {"met", result.after.isMet},
                                 {"inConflict", result.isInConflict}});
    }
    console.results << printJson(json);
    if (!solution.isSolved) throw NotMet(inQuotes(request.body) + ": " + conflictIn(solution));
    Scene scene = opened;
    apply(solution.changes, scene, request.body);
    save(opened, scene, request, console);
}

void printDropTable(const TuningRequest& request, const Console& console) {
    const Scene opened = openSceneToTune(request, console);
    Scene scene = opened;
    Body& body = movingBodyIn(scene, request);
    if (request.zeroDistance) {
        const AimResult zeroed = zeroAt(scene.world, body, request.sight, *request.zeroDistance);
        if (!zeroed.shot) throw NotMet("it can't be zeroed there: " + zeroed.problem);
        apply(*zeroed.shot, body);
    }
    warnOfSpeedCap(scene.world, body, request, console);
    const std::vector<double> distances =
        request.values.empty() ? usualDistances(scene.world, body) : request.values;
    const std::vector<DropRow> rows = dropTable(scene.world, body, request.sight, distances);
    if (rows.empty())
        throw NotMet(inQuotes(body.name) + " reaches none of those distances with its own launch");
    if (rows.size() < request.values.size())
        console.warn(request.scenePath, {"distances that it doesn't reach in 20 s have no row"});
    console.results << dropTableCsv(rows, request.dropUnit);
    save(opened, scene, request, console);
}

void printChargeTable(const TuningRequest& request, const Console& console) {
    const Scene opened = openSceneToTune(request, console);
    Scene scene = opened;
    Body& body = movingBodyIn(scene, request);
    if (!hasCharge(body))
        throw FileError(request.scenePath + ": " + inQuotes(body.name) + " has no charge.time");
    if (request.evensCharge) {
        const EvenCharge even = evenChargeCurve(scene, body);
        if (even.curve.empty()) throw NotMet("no solution: " + even.problem);
        body.charge.curve = even.curve;
    }
    console.results << "hold,speed,range,apex,time\n";
    for (const auto& [hold, flight] : chargeTable(scene, body, 11)) {
        const std::optional<Landing>& landing = flight.landing;
        console.results << roundedText(hold, 9) << ',' << roundedText(flight.speed, 9) << ','
                        << (landing ? roundedText(landing->range, 9) : "") << ','
                        << roundedText(flight.apex, 9) << ','
                        << (landing ? roundedText(landing->time, 9) : "") << '\n';
    }
    save(opened, scene, request, console);
}

void printWeaponTable(const TuningRequest& request, const Console& console) {
    const Scene scene = openSceneToTune(request, console);
    if (!request.tablePath.empty()) {
        const QString path = QString::fromStdString(request.tablePath);
        if (!request.outputPath.empty())
            checkNotAnInput(QString::fromStdString(request.outputPath), {path});
        const ImportedTable imported = importWeaponTable(scene, path);
        console.warn(request.tablePath, imported.warnings);
        printTableChanges(scene, imported.scene, console);
        return save(imported.scene, imported.scene, request, console);
    }
    std::vector<const TableColumn*> columns;
    for (const std::string& key : request.keys) {
        const std::size_t count = columns.size();
        if (const TableColumn* column = findTableColumn(request.kind, trimmed(key)))
            columns.push_back(column);
        for (const TableColumn& column : allTableColumns(request.kind)) {
            const bool isComponent = column.field && column.key.size() == key.size() + 2 &&
                                     column.field->info.key == key;
            if (isComponent) columns.push_back(&column);
        }
        if (columns.size() == count)
            throw FileError("--columns: " + inQuotes(key) +
                            " is no parameter or figure of those rows");
    }
    RecordedTracks recorded(scene);
    if (columns.empty()) columns = usualTableColumns(scene, request.kind);
    std::vector<WeaponRow> rows = weaponRowsOf(std::make_shared<const Scene>(scene), request.kind);
    measureRows(rows, columns, std::bind_front(&RecordedTracks::find, &recorded));
    console.results << weaponTableCsv(rows, columns);
}

}  // namespace arcwright
