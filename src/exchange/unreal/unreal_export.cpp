// DataTables, as CSV and as JSON, beside the plugin that flies them.
#include "exchange/export/export_claims.h"
#include "exchange/export/exporter.h"
#include "exchange/export/file_names.h"
#include "exchange/unreal/unreal_plugin.h"
#include "exchange/unreal/unreal_rows.h"
#include "formats/scenes/json_text.h"
#include "physics/profile.h"
#include "scene/text.h"
#include "scene/translation.h"
#include "scene/world.h"

#include <QRegularExpression>

namespace arcwright {
namespace {

// A row's key is an FName, which can't be "None" or hold spaces, quotes or commas.
std::string safeRowName(std::string_view name) {
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}_])");
    const QString safe = QString::fromStdString(safeFileName(name)).replace(unsafe, "_");
    return safe.toStdString() + (equalButForCase(name, "none") ? "_" : "");
}

template <typename Mover>
std::vector<std::string> rowNamesOf(const std::vector<Mover>& movers) {
    std::vector<std::string> names(movers.size());
    std::ranges::transform(movers, names.begin(), &Object::name);
    return safeAndDistinct(names, safeRowName);
}

// The rows of a table that was exported before, by their objects' names.
std::map<std::string, UnrealRow> rowsIn(const std::string& text, const UnrealRow& columns) {
    std::map<std::string, UnrealRow> rows;
    try {
        parseJson(text);  // which refuses absurd nesting, but doesn't keep the order of keys
        for (const UnrealRow& json : UnrealRow::parse(text)) {
            UnrealRow& row = rows[objectNameIn(json)];
            for (const auto& column : columns.items()) row[column.key()] = json.at(column.key());
        }
    } catch (const std::exception&) {
        return {};
    }
    return rows;
}

// A table holds a whole scene's rows. Those that are not chosen stay as they were.
template <typename Mover>
void addTable(ExportJob& job, const std::vector<Mover>& movers, const std::string& table) {
    const auto isChosen = [&](const Mover& mover) { return job.fileNames.contains(mover.name); };
    if (!job.options.only.empty() && std::ranges::none_of(movers, isChosen)) return;
    const std::vector<std::string> keys = rowNamesOf(movers);
    const std::string title = safeRowName(job.options.title);
    const UnrealRow columns = unrealRowOf({}, Mover{});
    const std::string jsonPath = scenePathOf(job, title, '_' + table + ".json");
    std::map<std::string, UnrealRow> rows;
    if (!job.options.only.empty()) rows = rowsIn(job.oldContentsOf(jsonPath), columns);
    const bool hadRows = job.plan.exports.files.contains(jsonPath);

    std::string csv = "---";
    for (const auto& column : columns.items()) csv += ',' + column.key();
    UnrealRow json = UnrealRow::array();
    for (std::size_t index = 0; index < movers.size(); ++index) {
        const std::string& name = movers[index].name;
        // A row that can't be read back is written afresh.
        if (isChosen(movers[index]) ||
            (hadRows && !rows.contains(name) && job.earlierNames.contains(name))) {
            rows[name] = unrealRowOf(job.scene, movers[index]);
        }
        if (!rows.contains(name)) continue;
        csv += '\n' + keys[index];
        for (const UnrealRow& value : rows[name]) csv += ',' + unrealCellOf(value);
        json.emplace_back(UnrealRow{{"Name", keys[index]}}).update(rows[name]);
    }
    if (json.empty() && !hadRows) return;
    job.addForScene(scenePathOf(job, title, '_' + table + ".csv"), csv + '\n');
    job.addForScene(jsonPath, printJson(json));
}

// The README fires the first shot that the folder has, and one without a launcher if it can.
void addPlugin(ExportJob& job) {
    std::pair<int, std::string> first(3, "");
    const auto consider = [&]<typename Mover>(const std::vector<Mover>& movers) {
        const std::vector<std::string> keys = rowNamesOf(movers);
        for (std::size_t index = 0; index < movers.size(); ++index) {
            const Mover& mover = movers[index];
            int rank = 2;
            if constexpr (!std::is_same_v<Mover, Aircraft>)
                rank = mover.launcher.object.empty() ? 0 : 1;
            const bool isThere =
                job.fileNames.contains(mover.name) || job.earlierNames.contains(mover.name);
            if (isThere && rank < first.first) first = {rank, keys[index]};
        }
    };
    consider(job.scene.bodies);
    consider(job.scene.missiles);
    consider(job.scene.aircraft);
    addUnrealPlugin(job, first.second, first.first == 2);
}

// Unreal mirrors y as it exports a model, and so its X arrives as x, where the tables expect z.
void noteOnAxes(ExportJob& job) {
    if (isPlanar(job.scene.world)) {
        return job.note(
            tr("The scene lies in Unreal's Y-Z plane. For a side view along X, set the plugin's "
               "LevelYaw to -90."));
    }
    std::vector<std::string> names;
    for (const Obstacle& obstacle : job.scene.obstacles) {
        if (obstacle.shape == Shape::mesh && !obstacle.file.starts_with(':') &&
            obstacle.rotation.y == 0.0)
            names.push_back(obstacle.name);
    }
    job.noteWithNames(tr("A level that came from Unreal lines up only with a yaw of -90°, or with "
                         "the plugin's LevelYaw at -90. These have no yaw"),
                      names);
}

void noteOnBodies(ExportJob& job) {
    const World& world = job.scene.world;
    const bool isForUnreal = world.engine == Engine::unreal;
    const auto isSlowedOrPushed = [&](const Body& body) {
        return isDynamic(body) &&
               (body.linearDamping > 0.0 || body.constantForce != glm::dvec3(0.0) ||
                world.wind * body.windResponse != glm::dvec3(0.0));
    };
    const auto isIgnored = [&](const Body& body) { return isForUnreal && !isMovedByScript(body); };
    job.noteOn<Body>(tr("Unreal's own Projectile Movement has no damping, wind, air or motor, so "
                        "use the plugin's component, and not ApplyTo, for"),
                     [&](const Body& body) {
                         return hasScriptForces(body) ||
                                (isSlowedOrPushed(body) && !isIgnored(body));
                     });
    job.noteOn<Body>(
        tr("The scene is tuned for Unreal's own step, which has no damping, wind or constant "
           "force. As in the editor, they act only with script motion, and not on"),
        [&](const Body& body) { return isSlowedOrPushed(body) && isIgnored(body); });
    job.noteOn<Body>(tr("From the first hit on, Unreal's own bounces and slides take over, with no "
                        "rolling. The editor shows those only for a ball in a scene that is tuned "
                        "for Unreal, and otherwise agrees only with script motion. This changes"),
                     [&](const Body& body) {
                         return isDynamic(body) && !isMovedByScript(body) &&
                                !body.ending.atFirstHit &&
                                !(isForUnreal && isPlainBall(world, body));
                     });
    const auto collides = [](const Body& body) { return isDynamic(body) && !body.ignoresBodies; };
    if (std::ranges::count_if(job.scene.bodies, collides) > 1)
        job.noteOn<Body>(tr("In Unreal, projectiles pass through each other"), collides);
    job.noteOn<Body>(tr("Havok's rounding of mass and its braking below 0.1 m/s are left out of"),
                     [&](const Body& body) {
                         return world.engine == Engine::havok && isDynamic(body) &&
                                !isMovedByScript(body);
                     });
}

// The plugin flies free by the step of whichever engine the scene was tuned for.
Destination destination(const World& world, const ExportOptions& /*options*/) {
    return {world.engine, world.timestep};
}

void write(ExportJob& job) {
    addTable(job, job.scene.bodies, "Projectiles");
    addTable(job, job.scene.aircraft, "Aircraft");
    addTable(job, job.scene.missiles, "Missiles");
    addPlugin(job);
    job.note(
        tr("The folder is a plugin, and belongs at Plugins/Arcwright. Build the project, and then "
           "import each .csv or .json as a DataTable."));
    noteOnAxes(job);
    noteOnBodies(job);
    job.noteOn<Aircraft>(tr("The route is as designed only among the same static obstacles"),
                         [&](const Aircraft& aircraft) {
                             return aircraft.pilot.kind != PilotKind::none &&
                                    std::ranges::any_of(job.scene.obstacles,
                                                        [](const Obstacle& each) {
                                                            return each.shape != Shape::plane;
                                                        });
                         });
    job.noteOn<Missile>(tr("A recorded target is not exported, so give an actor as the Target of"),
                        [](const Missile& missile) { return missile.recordedTarget != nullptr; });
}

}  // namespace

constexpr Exporter exporters::unreal{
    .option = {"unreal", translatable("Unreal")},
    .provenance = translatable("The plugin was compiled and run against a stand-in for Unreal's "
                               "API, not inside the Unreal editor."),
    .destination = destination,
    .write = write};

}  // namespace arcwright
