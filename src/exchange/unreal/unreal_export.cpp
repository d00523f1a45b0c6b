// DataTables, as CSV and as JSON, and the structs of their rows. One list of columns makes all
// three, so that they agree.
#include "exchange/export/export_claims.h"
#include "exchange/export/exporter.h"
#include "exchange/export/file_names.h"
#include "formats/csv/csv_rows.h"
#include "formats/scenes/json_text.h"
#include "physics/profile.h"
#include "scene/launch.h"
#include "scene/text.h"
#include "scene/world.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace arcwright {
namespace {

struct Cell {
    std::string column;
    std::variant<double, bool, std::string> value;
    std::string_view unit{};
};

using Row = std::vector<Cell>;

double inCentimetres(double metres) { return asFloat32(100.0 * metres); }

// Unreal has x forward, y right and z up.
void addVector(Row& row, const std::string& column, const glm::dvec3& vector,
               std::string_view unit) {
    row.insert(row.end(), {{column + 'X', inCentimetres(vector.z), unit},
                           {column + 'Y', inCentimetres(vector.x), unit},
                           {column + 'Z', inCentimetres(vector.y), unit}});
}

Row startOf(const World& world, const Object& object) {
    Row row{{"DisplayName", object.name}};
    addVector(row, "Location", inWorld(world, object.position), "cm");
    return row;
}

Row rowOf(const World& world, const Body& body) {
    const glm::dvec3 velocity = launchVelocity(world, body);
    const double threshold = profileOf(Engine::unreal).surfaces.bounceThreshold;
    Row row = startOf(world, body);
    addVector(row, "Velocity", velocity, "cm/s");
    row.insert(
        row.end(),
        {{"InitialSpeed", inCentimetres(glm::length(velocity)), "cm/s"},
         {"MaxSpeed", 0.0, "cm/s; 0 is no limit"},
         {"ProjectileGravityScale", isDynamic(body) ? body.gravityScale : 0.0},
         {"GravityZ", inCentimetres(world.gravity.y), "cm/s/s; the world's must be this"},
         {"bShouldBounce", !body.ending.atFirstHit},
         {"Bounciness", body.restitution},
         {"Friction", body.friction},
         {"BounceVelocityStopSimulatingThreshold",
          inCentimetres(world.bounceThreshold.value_or(threshold)), "cm/s"},
         {"Radius", inCentimetres(body.radius), "cm"},
         {"LifeSpan", body.ending.fuse, "s; 0 is for ever"},
         {"BlastRadius", inCentimetres(body.ending.blastRadius), "cm"},
         {"SpreadAngle", body.spread.angle, "degrees, as a standard deviation"},
         {"SpreadSpeed", body.spread.speed, "a share of the speed, as a standard deviation"}});
    return row;
}

Row rowOf(const World& world, const Aircraft& aircraft) {
    const Airframe& airframe = aircraft.airframe;
    Row row = startOf(world, aircraft);
    row.insert(row.end(), {{"Yaw", aircraft.heading, "degrees"},
                           {"Speed", inCentimetres(aircraft.speed), "cm/s"},
                           {"TakeoffSpeed", inCentimetres(airframe.takeoffSpeed), "cm/s"},
                           {"CruiseSpeed", inCentimetres(airframe.cruiseSpeed), "cm/s"},
                           {"MaxSpeed", inCentimetres(airframe.maxSpeed), "cm/s"},
                           {"Acceleration", inCentimetres(airframe.acceleration), "cm/s/s"},
                           {"StrafeSpeed", inCentimetres(airframe.strafeSpeed), "cm/s"},
                           {"TurnRate", airframe.turnRate, "degrees/s"},
                           {"PitchRate", airframe.pitchRate, "degrees/s"},
                           {"MaxBank", airframe.maxBank, "degrees"},
                           {"MaxPitch", airframe.maxPitch, "degrees"},
                           {"GearHeight", inCentimetres(airframe.gearHeight), "cm"}});
    return row;
}

Row rowOf(const World& world, const Missile& missile) {
    Row row = startOf(world, missile);
    addVector(row, "Velocity", inWorld(world, missile.velocity), "cm/s");
    row.insert(row.end(), {{"TargetName", missile.target},
                           {"bLeadsTarget", missile.guidance == Guidance::lead},
                           {"TurnRate", missile.turnRate, "degrees/s"},
                           {"HitRadius", inCentimetres(missile.hitRadius), "cm"},
                           {"LifeSpan", missile.lifetime, "s"},
                           {"LaunchDelay", missile.launchDelay, "s"}});
    return row;
}

// A row's key is an FName, which can't be "None" or hold spaces, quotes or commas.
std::string safeRowName(std::string_view name) {
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}_])");
    const QString safe = QString::fromStdString(safeFileName(name)).replace(unsafe, "_");
    return safe.toStdString() + (equalButForCase(name, "none") ? "_" : "");
}

std::string cellText(double number) { return shortestText(number); }
std::string cellText(bool flag) { return flag ? "True" : "False"; }
std::string cellText(const std::string& text) { return csvCell(text); }

// The rows of a table that was exported before, by their objects' names.
std::map<std::string, Row> rowsIn(const std::string& text, const Row& columns) {
    std::map<std::string, Row> rows;
    try {
        for (const nlohmann::json& json : nlohmann::json::parse(text)) {
            Row row = columns;
            for (Cell& cell : row)
                std::visit([&](auto& value) { json.at(cell.column).get_to(value); }, cell.value);
            rows[json.at("DisplayName")] = row;
        }
    } catch (const nlohmann::json::exception&) {
        return {};
    }
    return rows;
}

// A table holds a whole scene's rows. Those that are not chosen stay as they were.
template <typename Mover>
void addTable(ExportJob& job, const std::vector<Mover>& movers, const std::string& table) {
    std::vector<std::string> names(movers.size());
    std::ranges::transform(movers, names.begin(), &Object::name);
    const std::vector<std::string> keys = safeAndDistinct(names, safeRowName);
    const std::string title = safeRowName(job.options.title);
    const Row columns = rowOf({}, Mover{});

    const std::string jsonPath = scenePathOf(job, title, '_' + table + ".json");
    std::map<std::string, Row> rows = rowsIn(job.oldContentsOf(jsonPath), columns);
    const bool hadRows = job.plan.exports.files.contains(jsonPath);
    if (!job.options.only.empty() && std::ranges::none_of(names, [&](const std::string& name) {
            return job.fileNames.contains(name);
        })) {
        return;
    }

    std::string csv = "---";
    for (const Cell& cell : columns) csv += ',' + cell.column;
    auto json = nlohmann::ordered_json::array();
    for (std::size_t index = 0; index < movers.size(); ++index) {
        const std::string& name = names[index];
        // A row that can't be read back is written afresh.
        if (job.fileNames.contains(name) ||
            (hadRows && !rows.contains(name) && job.earlierNames.contains(name))) {
            rows[name] = rowOf(job.scene.world, movers[index]);
        }
        if (!rows.contains(name)) continue;
        csv += '\n' + keys[index];
        json.emplace_back()["Name"] = keys[index];
        for (const Cell& cell : rows[name]) {
            std::visit(
                [&](const auto& value) {
                    csv += ',' + cellText(value);
                    json.back()[cell.column] = value;
                },
                cell.value);
        }
    }
    if (json.empty() && !hadRows) return;
    job.addForScene(scenePathOf(job, title, '_' + table + ".csv"), csv + '\n');
    job.addForScene(jsonPath, printJson(json));
}

std::string structOf(const std::string& name, const Row& row, std::string_view methods = {}) {
    constexpr std::array types{"float ", "bool ", "FString "};
    constexpr std::array starts{" = 0.0f;", " = false;", ";"};
    std::string text = "\nUSTRUCT(BlueprintType)\nstruct " + name +
                       " : public FTableRowBase\n{\n\tGENERATED_BODY()\n";
    for (const auto& [column, value, unit] : row) {
        text += '\n';
        if (!unit.empty()) text.append("\t/** ").append(unit).append(" */\n");
        text.append("\tUPROPERTY(EditAnywhere, BlueprintReadOnly, Category = \"Arcwright\")\n\t")
            .append(types.at(value.index()))
            .append(column)
            .append(starts.at(value.index()))
            .append("\n");
    }
    return text.append(methods) + "};\n";
}

std::string header() {
    return R"(// The rows of Arcwright's DataTables. Add this to a game module before importing them.
#pragma once

#include "CoreMinimal.h"
#include "Engine/DataTable.h"
#include "GameFramework/ProjectileMovementComponent.h"
#include "ArcwrightRows.generated.h"
)" + structOf("FArcwrightProjectileRow", rowOf({}, Body{}), R"(
	/** Launches the component as designed, in world space. Call it in BeginPlay or later. */
	void ApplyTo(UProjectileMovementComponent& Movement) const
	{
		Movement.bInitialVelocityInLocalSpace = false;
		Movement.Velocity = FVector(VelocityX, VelocityY, VelocityZ);
		Movement.InitialSpeed = InitialSpeed;
		Movement.MaxSpeed = MaxSpeed;
		Movement.ProjectileGravityScale = ProjectileGravityScale;
		Movement.bShouldBounce = bShouldBounce;
		Movement.Bounciness = Bounciness;
		Movement.Friction = Friction;
		Movement.BounceVelocityStopSimulatingThreshold = BounceVelocityStopSimulatingThreshold;
	}
)") + structOf("FArcwrightAircraftRow", rowOf({}, Aircraft{})) +
           structOf("FArcwrightMissileRow", rowOf({}, Missile{}));
}

void addNotes(ExportJob& job) {
    const World& world = job.scene.world;
    const glm::dvec3 gravity = inWorld(world, world.gravity);
    job.note(
        "Compile ArcwrightRows.h into your game, and then import a .csv or a .json as a "
        "DataTable.");
    if (!job.scene.bodies.empty()) {
        job.note("The project's Default Gravity Z must be " +
                 shortestText(inCentimetres(gravity.y)) +
                 (gravity.y == -9.8 ? ", as it is by default." : ", and not the default -980."));
    }
    if (gravity.x != 0.0 || gravity.z != 0.0) job.note("Unreal's gravity has no sideways part.");
    job.noteOn<Body>("The table has only a radius, and no other shape",
                     [](const Body& body) { return body.shape != BodyShape::sphere; });
    job.noteOn<Body>("Unreal's projectile has no damping",
                     [](const Body& body) { return body.linearDamping > 0.0; });
    job.noteOn<Body>("Unreal's projectile has no wind or constant force", [&](const Body& body) {
        return body.constantForce != glm::dvec3(0.0) ||
               world.wind * body.windResponse != glm::dvec3(0.0);
    });
    job.noteOn<Body>("Unreal's projectile has no spin",
                     [](const Body& body) { return body.angularVelocity != glm::dvec3(0.0); });
    job.noteOn<Body>(
        "Unreal's projectile has no mass, so impulses and forces became velocity",
        [](const Body& body) { return body.launch != Launch{body.launch.velocityChange}; });
    job.noteOn<Body>("The table has no air, motor or speed cap", hasScriptForces);
    job.noteOn<Body>("The table has no script motion, so Unreal's own moves", isMovedByScript);
    job.noteOn<Body>("The table has no damage",
                     [](const Body& body) { return body.damage.amount > 0.0; });
    job.noteOn<Aircraft>("Aircraft are only values, with no script, route or recorded flight",
                         [](const Aircraft& /*aircraft*/) { return true; });
    job.noteOn<Missile>("Missiles are only values, since Unreal's own homing follows another rule",
                        [](const Missile& /*missile*/) { return true; });
}

// It moves with the frame, along the same parabola at any rate.
Destination destination(const World& world, const ExportOptions& /*options*/) {
    return {Engine::unreal, world.timestep};
}

void write(ExportJob& job) {
    addTable(job, job.scene.bodies, "Projectiles");
    addTable(job, job.scene.aircraft, "Aircraft");
    addTable(job, job.scene.missiles, "Missiles");
    job.add("ArcwrightRows.h", header());
    addNotes(job);
}

}  // namespace

constexpr Exporter exporters::unreal{
    .option = {"unreal", "Unreal"},
    .provenance =
        "These files were checked against Unreal's formats, not inside the Unreal editor.",
    .destination = destination,
    .write = write};

}  // namespace arcwright
