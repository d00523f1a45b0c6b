// The exported C#, compiled by Mono and run on exported assets. csharp/Harness.cs has the commands.
#include "exchange/export/file_names.h"
#include "exchange/weapon_cases.h"
#include "formats/files.h"
#include "formats/scenes/scene_file.h"
#include "scene/launch.h"
#include "scene/text.h"
#include "scene/world.h"
#include "simulation/simulate.h"
#include "support/expect.h"
#include "support/exports.h"
#include "support/probes.h"
#include "support/recordings.h"
#include "support/scenes.h"
#include "support/source_path.h"
#include "track/measures.h"
#include "tuning/free_path.h"

#include <nlohmann/json.hpp>

namespace arcwright::test {
namespace {

using Rows = std::vector<std::vector<double>>;

QString textOf(const glm::dvec3& v) {
    return QString::fromStdString(' ' + shortestText(v.x) + ' ' + shortestText(v.y) + ' ' +
                                  shortestText(v.z));
}

glm::dvec3 vectorAt(const std::vector<double>& row, std::size_t first) {
    return {row.at(first), row.at(first + 1), row.at(first + 2)};
}

std::vector<nlohmann::json> casesIn(const QString& folder) {
    std::vector<nlohmann::json> cases;
    for (const QFileInfo& file : QDir(sourcePath("tests/") + folder).entryInfoList({"*.json"})) {
        cases.push_back(nlohmann::json::parse(readFile(file.filePath(), 10)));
    }
    return cases;
}

class CSharp : public testing::Test, public Folder {
protected:
    static const Folder& built() {
        static const Folder folder;
        if (!folder.files().isEmpty()) return folder;
        exportTo(sceneOf(Engine::physx, elaborateBody()), {.folder = folder.path()});
        return folder;
    }

    static QString compile(const QString& output, QStringList arguments) {
        const QString file = built().path(output);
        if (!QFile::exists(file))
            outputOf("mcs", arguments << "-warnaserror"
                                      << "-out:" + file);
        return file;
    }

    static QString harness(const QString& define) {
        return compile(define + ".exe",
                       {"-define:" + define, "-recurse:" + built().path("Runtime/*.cs"),
                        sourcePath("tests/exchange/csharp/*.cs"),
                        sourcePath("tests/exchange/csharp/StandIn/*.cs")});
    }

    // What the editor script writes of a stand-in scene, read back.
    Scene exportedLevel(const char* dimensions) const {
        const QString program =
            compile("yard.exe", {"-define:UNITY_2021_2_OR_NEWER,UNITY_2022_2_OR_NEWER",
                                 sourcePath("resources/editor_scripts/unity/*.cs"),
                                 sourcePath("tests/exchange/csharp/LevelExporter/*.cs")});
        outputOf("mono", {program, dimensions, path("yard.json")});
        return sceneOfLevel(path("yard.collision.json"));
    }

    // Exports the scene, and asks for a job on it.
    void ask(const Scene& scene, const QString& job) {
        const QString folder = QString::number(++m_jobs);
        for (const ExportFile& file : planExport(scene, {}).files) {
            if (file.path.ends_with(".asset"))
                write(folder + '/' + QString::fromStdString(file.path), file.contents);
        }
        m_commands << "clear"
                   << "project " + QString::number(scene.world.timestep, 'g', 17) + " 0 -9.81 0";
        for (const Obstacle& each : scene.obstacles) {
            const QString place = textOf(each.position) + textOf(each.rotation);
            m_commands << (each.shape == Shape::plane ? "plane" + place
                           : each.shape == Shape::box ? "box" + place + textOf(each.size)
                                                      : "sphere" + textOf(each.position) + ' ' +
                                                            QString::number(each.radius));
        }
        forEachMover(scene, [&](const Object& mover) {
            m_commands << "add " +
                              path(folder + '/' + QString::fromStdString(safeFileName(mover.name)) +
                                   ".asset");
        });
        m_commands << job;
    }

    // Unity's Mono works floats out as doubles, so this one is told to.
    std::vector<Rows> answers(const QString& define = "UNITY_6000_0_OR_NEWER") {
        std::vector<Rows> jobs(1);
        for (const QString& line :
             outputOf("mono", {"-O=-float32", harness(define)}, m_commands.join('\n') + '\n')
                 .split('\n', Qt::SkipEmptyParts)) {
            if (line == "end") {
                jobs.emplace_back();
                continue;
            }
            std::vector<double>& row = jobs.back().emplace_back();
            for (const QString& cell : line.split(',')) row.push_back(cell.toDouble());
        }
        jobs.pop_back();
        EXPECT_EQ(std::ssize(jobs), m_jobs);
        return jobs;
    }

private:
    QStringList m_commands;
    int m_jobs = 0;
};

TEST_F(CSharp, TheMathsCompilesWithoutUnity) {
    EXPECT_TRUE(QFile::exists(compile(
        "maths.dll", {"-target:library", "-recurse:" + built().path("Runtime/Maths/*.cs")})));
}

TEST_F(CSharp, FreeFlightHasTheCoresBits) {
    std::vector<Scene> scenes;
    Random random(6);
    for (const Engine engine : {Engine::physx, Engine::unity2d}) {
        for (const nlohmann::json& recorded : casesIn("engines/cases/physx")) {
            if (recorded.at("kind") == "flight")
                scenes.emplace_back(readScene(recorded.at("scene").dump()).scene).world.engine =
                    engine;
        }
        for (int count = 0; count < 8; ++count) {
            // The core sums these as doubles, which an asset gives back only for a typed number.
            Scene& scene = scenes.emplace_back(randomFlight(engine, random));
            Body& body = scene.bodies[0];
            for (double* each : {&body.mass, &body.windResponse})
                *each = std::round(*each * 1e3) / 1e3;
            for (glm::dvec3* each : {&body.constantForce, &scene.world.wind})
                *each = glm::round(*each * 1e3) / 1e3;
        }
    }
    ASSERT_GT(scenes.size(), 40);
    for (const Scene& scene : scenes) ask(scene, "flight 500");
    for (std::size_t index = 0; const Rows& rows : answers()) {
        const Track track = simulate(scenes[index++], {.steps = 500}).tracks[0];
        for (std::size_t step = 1; step <= 500; ++step) {
            ASSERT_EQ(glm::vec3(vectorAt(rows.at(step), 1)),
                      glm::vec3(track.samples[step].position))
                << "scene " << index << ", step " << step;
            ASSERT_EQ(glm::vec3(vectorAt(rows.at(step), 4)),
                      glm::vec3(track.samples[step].velocity));
        }
    }
}

TEST_F(CSharp, AirMotorsAndScriptMotionFlyAsInTheCore) {
    std::vector<Scene> scenes;
    for (const Engine engine : {Engine::physx, Engine::unity2d}) {
        for (const char* name : {"air", "scripted"}) {
            const Scene all = weaponCases(name, engine, engine == Engine::unity2d);
            for (const Body& body : all.bodies) {
                // Only a ball is swept as it is.
                if (body.shape == BodyShape::sphere) scenes.emplace_back(all).bodies = {body};
            }
        }
    }
    for (const Scene& scene : scenes) {
        const QString steps = QString::number(stepCount(scene.world));
        for (const QString& job :
             {"flight " + steps, "run " + steps, "line " + QString::number(scene.world.duration)})
            ask(scene, job);
    }
    const auto pathOf = [](const Rows& rows, std::size_t column) {
        std::vector<glm::dvec3> path;
        for (const std::vector<double>& row : rows) path.push_back(vectorAt(row, column));
        return path;
    };
    for (const char* define : {"UNITY_6000_0_OR_NEWER", "UNITY_2021_3_OR_NEWER"}) {
        const std::vector<Rows> jobs = answers(define);
        for (std::size_t job = 0; Scene scene : scenes) {
            SCOPED_TRACE(scene.bodies[0].name + (isPlanar(scene.world) ? " in 2D" : " in 3D"));
            const Track track = simulate(scene).tracks[0];
            const double flight = flightError(pathOf(jobs.at(job + 1), 2), track);
            EXPECT_LE(flight, 0.002);
            EXPECT_LE(lineError(pathOf(jobs.at(job + 2), 1), track), 0.002);
            RecordProperty(track.name + (isPlanar(scene.world) ? " in 2D" : " in 3D"),
                           quantityText(1000 * flight, "mm"));
            // The maths alone has the core's bits, and knows of no obstacle and no end.
            scene.obstacles.clear();
            scene.bodies[0].ending = {};
            const Track free = simulate(scene).tracks[0];
            for (std::size_t step = 0; const glm::dvec3& place : pathOf(jobs.at(job), 1)) {
                ASSERT_EQ(glm::vec3(place), glm::vec3(free.samples.at(step).position)) << step;
                ++step;
            }
            job += 3;
        }
    }
}

TEST_F(CSharp, AimingFollowsScriptMotionAndRefusesAirAndMotors) {
    const glm::dvec3 target(12, 4, 3);
    Scene scene = weaponCases("scripted", Engine::physx, false);
    const std::vector<Body> bodies = scene.bodies;
    for (const Body& body : std::span(bodies).first(2)) {
        scene.bodies = {body};
        ask(scene, "aim high 40" + textOf(target) + textOf({}));
    }
    for (std::size_t index = 0; const Rows& shot : answers()) {
        Body body = bodies[index++];
        const double time = shot.at(0).at(3);
        setLaunch(body, vectorAt(shot[0], 0));
        EXPECT_TRUE(isNear(FreePath(scene.world, body, time + 1).at(time), target, 0.01));
    }
    scene.bodies[0].air.model = DragModel::constant;
    ask(scene, "aim high 40" + textOf(target) + textOf({}));
    EXPECT_THAT([&] { answers(); }, testing::ThrowsMessage<std::runtime_error>(
                                        testing::HasSubstr("air, a motor or a speed cap")));
}

TEST_F(CSharp, AircraftMeetTheCases) {
    const std::vector<nlohmann::json> cases = casesIn("flight/cases");
    for (const nlohmann::json& recorded : cases)
        ask(readScene(recorded.at("scene").dump()).scene,
            "run " + QString::number(recorded.at("steps").get<int>()));
    for (std::size_t index = 0; const Rows& rows : answers()) {
        for (const std::vector<double>& expected : cases[index++].at("samples").get<Rows>()) {
            const std::vector<double>& row = rows.at(static_cast<std::size_t>(expected[0]));
            const glm::dquat between = glm::dquat(expected[7], vectorAt(expected, 4)) *
                                       glm::conjugate(glm::dquat(row[8], vectorAt(row, 5)));
            ASSERT_TRUE(isNear(vectorAt(row, 2), vectorAt(expected, 1), 0.15))
                << "case " << index << ", step " << expected[0];
            ASSERT_LE(glm::degrees(2 * glm::length(glm::dvec3(between.x, between.y, between.z))),
                      0.05);
            ASSERT_NEAR(row[9], expected[8], 0.01);
        }
    }
}

TEST_F(CSharp, ComponentsFlyAsDesignedInOldAndNewUnity) {
    std::vector scenes{
        example("circuit-and-landing"),          example("stunt-display"),
        example("lead-against-pursuit"),         flightOf(elaborateAircraft(), 30),
        sceneOf(Engine::physx, elaborateBody()), sceneOf(Engine::unity2d, elaborateBody())};
    scenes[3].aircraft[0].pilot.kind = PilotKind::classic;
    for (Scene& scene : std::span(scenes).last(2)) {
        scene.world.gravity = {0, -14, 0};
        scene.world.wind = {2, 0, -1};
        scene.world.duration = 3;
    }
    for (const Scene& scene : scenes) ask(scene, "run " + QString::number(stepCount(scene.world)));
    for (const char* define : {"UNITY_6000_0_OR_NEWER", "UNITY_2021_3_OR_NEWER"}) {
        for (std::size_t index = 0; const Rows& rows : answers(define)) {
            const Scene& scene = scenes[index++];
            const std::vector<Track> tracks = simulate(scene).tracks;
            ASSERT_EQ(std::ssize(rows), (stepCount(scene.world) + 1) * std::ssize(tracks));
            for (const std::vector<double>& row : rows) {
                const Sample expected = sampleAt(tracks.at(static_cast<std::size_t>(row[0])),
                                                 row[1] * scene.world.timestep);
                ASSERT_TRUE(isNear(vectorAt(row, 2), expected.position,
                                   scene.bodies.empty() ? 0.15 : 0.002))
                    << "scene " << index << ", step " << row[1];
            }
        }
    }
}

TEST_F(CSharp, TheNavigatorSkipsAWaypointAndPlansAnApproachAfterAnOverrun) {
    std::vector scenes{
        flightOf(piloted(jet({0, 100, 0}, 40), {{0, -200, 500}, {0, 0, 0}}, true), 480),
        flightOf(piloted(jet({0, 300, -6000}, 218), {{0, 0, 0}}, true), 240)};
    scenes[1].aircraft[0].airframe = {.takeoffSpeed = 78,
                                      .cruiseSpeed = 218,
                                      .maxSpeed = 350,
                                      .turnRate = 5,
                                      .pitchRate = 5,
                                      .maxPitch = 50};
    for (Scene& scene : scenes) {
        scene.world.timestep = 0.05;
        ask(scene, "run " + QString::number(stepCount(scene.world)));
    }
    for (std::size_t index = 0; const Rows& rows : answers()) {
        const Track track = simulate(scenes[index]).tracks[0];
        const EventKind setback = index++ == 0 ? EventKind::waypointSkipped : EventKind::takeoff;
        ASSERT_TRUE(firstEvent(track, setback)) << "scene " << index;
        ASSERT_TRUE(firstEvent(track, EventKind::landed)) << "scene " << index;
        for (std::size_t step = 0; step < rows.size(); ++step) {
            ASSERT_TRUE(isNear(vectorAt(rows[step], 2), track.samples.at(step).position, 1))
                << "scene " << index << ", step " << step;
        }
    }
}

TEST_F(CSharp, A2dMissileFacesAlongItsPathAndCrashesIntoA2dWall) {
    Scene scene = sceneOf(Engine::unity2d, ball({}, {}), {box("wall", {-20, 20, 50}, {2, 40, 2})});
    scene.bodies.clear();
    scene.missiles.resize(1);
    scene.missiles[0].name = "dart";
    scene.missiles[0].velocity = {-30, 30, 0};
    ask(scene, "run 50");
    const std::vector<double> last = answers().at(0).back();
    EXPECT_TRUE(isNear(vectorAt(last, 2), {-19, 19, 0}, 1e-3));
    EXPECT_TRUE(isNear(vectorAt(last, 2), simulate(scene).tracks[0].samples.back().position, 1e-3));
    EXPECT_TRUE(isNear(glm::dquat(last[8], vectorAt(last, 5)) * glm::dvec3(1, 0, 0),
                       glm::normalize(glm::dvec3(-1, 1, 0)), 1e-5));
}

TEST_F(CSharp, TheAimingLineEndsAtTheFirstHit) {
    const Scene scene = example("grenade-round-a-wall");
    ask(scene, "line 10");
    const Rows line = answers().at(0);
    const Track track = simulate(scene).tracks[0];
    EXPECT_TRUE(
        isNear(vectorAt(line.back(), 1), measureShot(track).landing.value().position, 0.001));
    EXPECT_TRUE(isNear(vectorAt(line.at(20), 1), track.samples[20].position, 1e-5));
}

TEST_F(CSharp, AimedShotsArrive) {
    Scene scene = sceneOf(Engine::physx, elaborateBody());
    scene.world.wind = {-1, 0, 2};
    const glm::dvec3 target(25, 4, 10);
    const glm::dvec3 motion(1, 0, -2);
    for (const char* way : {"time 1.37", "low 40", "high 40", "angle 50", "apex 15", "low 3"})
        ask(scene, QString("aim ") + way + textOf(target) + textOf(motion));
    const std::vector<Rows> shots = answers();
    for (const Rows& shot : std::span(shots).first(5)) {
        const double time = shot.at(0).at(3);
        setLaunch(scene.bodies[0], vectorAt(shot[0], 0));
        EXPECT_TRUE(isNear(FreePath(scene.world, scene.bodies[0], time + 1).at(time),
                           target + motion * time, 0.01));
    }
    EXPECT_NEAR(shots[0][0][3], 1.37, 1e-6);
    EXPECT_NEAR(glm::length(vectorAt(shots[1][0], 0)), 40, 1e-3);
    EXPECT_GT(shots[2][0][3], shots[1][0][3] + 1);
    EXPECT_NEAR(aimOf(vectorAt(shots[3][0], 0)).elevation, 50, 1e-3);
    EXPECT_NEAR(FreePath(scene.world, scene.bodies[0], 5).highest(), 15, 0.01);
    EXPECT_THAT(shots.at(5), testing::IsEmpty());
}

TEST_F(CSharp, AProjectileKeepsItsPrefabsColliderAndDetection) {
    Scene scene = sceneOf(Engine::physx, elaborateBody());
    scene.bodies[0].shape = BodyShape::box;
    ask(scene, "prefab");
    EXPECT_THAT(answers().at(0).at(0), testing::ElementsAre(1, 1, 0, 1));
}

TEST_F(CSharp, TheLevelExportersFileReadsBack) {
    const Scene yard = exportedLevel("3d");
    for (const auto& [x, z, height] :
         {std::tuple(10.9, 0.0, 3.0), {14, 0, 1.5}, {22.4, 0, 1.5}, {41, 0.5, 0.5}, {56, 3, 4}}) {
        const std::optional<ProbeHit> hit = probe(yard, {x, 20, z});
        ASSERT_TRUE(hit) << x;
        EXPECT_NEAR(hit->position.y, height, 1e-4) << hit->part;
    }
    EXPECT_FALSE(probe(yard, {30, 20, 0})) << "a trigger, and an inactive box";
    EXPECT_FALSE(probe(yard, {52, 20, 3})) << "a hole in the terrain";
    EXPECT_EQ(probe(yard, {14, 20, 0})->part, R"(A "stack"\/Crate (2))");
    const LevelContents& level = *yard.levels[0].contents;
    const LevelPart& crate = level.parts.at(0);
    EXPECT_EQ(std::tuple(crate.restitution, crate.restitutionCombine, crate.layers.bits,
                         crate.collidesWith.bits),
              std::tuple(0.25, CombineMode::maximum, 16U, 0x7FFFFFFDU));
    EXPECT_EQ(level.layerNames[4], "Water");
    EXPECT_THAT(level.warnings, testing::ElementsAre(testing::HasSubstr("WheelCollider")));

    const Scene flat = exportedLevel("2d");
    EXPECT_TRUE(flat.levels[0].contents->is2d);
    for (const auto& [x, height] : {std::pair(11.0, 1.5), {15, 1.5}, {18, 1.25}, {21, 2}})
        EXPECT_NEAR(probe(flat, {x, 20, 0}).value_or(ProbeHit{}).position.y, height, 1e-3) << x;
}

TEST_F(CSharp, TheLogOpens) {
    Scene scene = example("stunt-display");
    scene.aircraft[0].name = "=\"Ace\", one";
    ask(scene, "log 300 " + path("log.csv"));
    answers();
    const Track logged = runOf(read("log.csv")).tracks.at(0);
    EXPECT_EQ(logged.name, scene.aircraft[0].name);
    EXPECT_TRUE(hasSameSamples(logged, simulate(scene, {.steps = 300}).tracks[0]));
}

}  // namespace
}  // namespace arcwright::test
