#include "exchange/export/file_names.h"
#include "exchange/export_fixture.h"
#include "formats/file_error.h"
#include "formats/files.h"
#include "formats/meshes/mesh_file.h"
#include "scene/text.h"
#include "scene/translation.h"
#include "simulation/simulate.h"
#include "support/expect.h"
#include "support/exports.h"
#include "support/probes.h"
#include "support/scenes.h"
#include "tuning/port.h"

#include <yaml-cpp/yaml.h>
#include <nlohmann/json.hpp>

#include <QDateTime>
#include <QScopeGuard>

namespace arcwright::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

TEST_F(Export, ABoxKeepsTheRadiusThatTheAirUses) {
    arm();
    scene.bodies[0].shape = BodyShape::box;
    to(Target::godot4);
    EXPECT_EQ(back("grenade.tscn").scene.bodies.at(0).radius, 0.35);
}

TEST_F(Export, ABuiltInModelLeavesNoPathInAnyTarget) {
    scene.world.duration = 0.1;
    scene.bodies[0].file = ":/levels/village.obj";
    loadMeshes(scene);
    for (const BodyShape shape : {BodyShape::sphere, BodyShape::hull}) {
        scene.bodies[0].shape = shape;
        for (const Target target : {Target::unity, Target::godot4, Target::unreal, Target::gltf})
            to(target);
        for (const QString& file : files()) EXPECT_THAT(read(file), Not(HasSubstr("village")));
    }
    EXPECT_THAT(read("grenade.tscn"), HasSubstr("ConvexPolygonShape3D"));
}

TEST_F(Export, AircraftAndMissilesComeBackToo) {
    scene.aircraft = {elaborateAircraft()};
    Missile missile = seeker({1, 2, 3}, {0, 70, 80});
    missile.guidance = Guidance::pursuit;
    missile.launchDelay = 2;
    scene.missiles = {missile};
    missile.target.clear();
    for (const auto& [target, ending] :
         {std::pair(Target::unity, ".asset"), {Target::godot4, ".tscn"}}) {
        to(target);
        EXPECT_EQ(back(QString("jet") + ending).scene.aircraft, scene.aircraft);
        const Import read = back(QString::fromStdString(missile.name) + ending);
        EXPECT_EQ(read.scene.missiles.at(0), missile);
        EXPECT_THAT(read.unread, Contains(HasSubstr("chases \"jet\"")));
    }
}

TEST_F(Export, TakesItsDestinationFromTheProjectAroundIt) {
    write("unity/ProjectSettings/ProjectVersion.txt", "m_EditorVersion: 2021.3.10f1\r\n");
    EXPECT_FALSE(to(Target::unity, "unity/Assets/Arcwright").miss);
    EXPECT_THAT(read("unity/Assets/Arcwright/grenade.preset"), HasSubstr("m_Drag\n"));

    write("godot/project.godot",
          "[physics]\ncommon/physics_ticks_per_second=30\n3d/physics_engine=\"Jolt Physics\"\n");
    const ExportPlan plan = to(Target::godot4, "godot/addons/shots");
    EXPECT_EQ(plan.destination.engine, Engine::godot4Jolt);
    EXPECT_EQ(plan.destination.timestep, 1.0 / 30);
    EXPECT_THAT(read("godot/addons/shots/grenade.tscn"),
                HasSubstr("path=\"runtime/projectile_3d.gd\""));
}

TEST_F(Export, SaysHowFarOffAnotherEngineIsUntilItIsPorted) {
    scene.world.duration = 3;
    const ExportPlan plan = to(Target::godot4);
    const Track tuned = simulate(scene).tracks[0];
    const Track there = simulate(inEngine(scene, Engine::godot4, 1.0 / 60)).tracks[0];
    const double apart =
        glm::distance(tuned.samples.back().position, there.samples.back().position);
    ASSERT_GT(apart, 0.05);
    EXPECT_THAT(plan.miss.value_or(""),
                HasSubstr("\"grenade\" will differ by " + quantityText(apart, "m")));
    scene = portScene(scene, plan.destination.engine, plan.destination.timestep).scene;
    EXPECT_FALSE(to(Target::godot4).miss);
}

TEST_F(Export, GltfHoldsTheRunMirrored) {
    scene.world.duration = 2;
    to(Target::gltf);
    const auto gltf = nlohmann::json::parse(read("run.gltf"));
    const auto& accessor =
        gltf["accessors"][gltf["animations"][0]["samplers"][0]["output"].get<std::size_t>()];
    const QByteArray bytes = QByteArray::fromBase64(
        QByteArray::fromStdString(gltf["buffers"][0]["uri"]).split(',').at(1));
    const Track track = simulate(scene).tracks[0];
    ASSERT_EQ(accessor["count"], track.samples.size());
    std::vector<glm::vec3> places(track.samples.size());
    std::memcpy(
        places.data(),
        bytes.data() +
            gltf["bufferViews"][accessor["bufferView"].get<std::size_t>()]["byteOffset"].get<int>(),
        places.size() * sizeof(glm::vec3));
    for (std::size_t step = 0; step < places.size(); ++step) {
        ASSERT_TRUE(isNear(places[step], track.samples[step].position * glm::dvec3(1, 1, -1), 0));
    }
    EXPECT_EQ(gltf["nodes"][0]["name"], "grenade");
}

TEST_F(Export, GltfShowsAMissileOnlyWhileItFlies) {
    scene.missiles.resize(2);
    scene.missiles[0].name = "brief";
    scene.missiles[0].launchDelay = scene.missiles[0].lifetime = 1;
    scene.missiles[1].name = "late";
    scene.missiles[1].launchDelay = 1000;
    to(Target::gltf);
    const auto gltf = nlohmann::json::parse(read("run.gltf"));
    const auto& times =
        gltf["accessors"][gltf["animations"][0]["samplers"].back()["input"].get<std::size_t>()];
    EXPECT_EQ(gltf["nodes"].size(), 2);
    EXPECT_EQ(std::tuple(times["count"].get<int>(), times["max"][0].get<double>()),
              std::tuple(3, 2.0));
}

TEST_F(Export, OneObjectComesBackWithoutItsLauncherOrItsTarget) {
    scene = example("fighter-against-a-bomber");
    const std::string round = std::ranges::find_if(scene.bodies, hasLauncher)->name;
    for (const auto& [target, ending] :
         {std::pair(Target::unity, ".prefab"), {Target::godot4, ".tscn"}}) {
        to(target, ending + 1);
        const QString folder = QString(ending + 1) + '/';
        const Import shot = back(folder + QString::fromStdString(round) + ending);
        EXPECT_FALSE(hasLauncher(shot.scene.bodies.at(0)));
        EXPECT_THAT(shot.unread, Contains(HasSubstr("is launched by")));
        EXPECT_EQ(back(folder + "fighter" + ending).scene.aircraft.at(0).pilot.target, "");
    }
}

TEST_F(Export, TakesAwayTheScriptsOfAnOlderExportThatAreNoLongerShipped) {
    Manifest manifest;
    for (const char* script : {"runtime/old.gd", "runtime/edited.gd"}) {
        write(script, "extends Node\n");
        manifest.files[script] = {fingerprintOf("extends Node\n")};
    }
    write(manifestName, textOf(manifest));
    write("runtime/old.gd.uid", "uid://a");
    write("runtime/edited.gd", "extends Node3D\n");
    EXPECT_THAT(to(Target::godot4).notes, Contains(HasSubstr("runtime/edited.gd")));
    EXPECT_THAT(
        files().join(' ').toStdString(),
        AllOf(Not(HasSubstr("old.gd")), HasSubstr("edited.gd"), Not(HasSubstr("aircraft"))));
}

TEST_F(Export, LeavesAReadmeOfTheUsersOwnAlone) {
    for (const auto& [target, folder] : {std::pair(Target::unity, "unity"),
                                         {Target::godot4, "godot"},
                                         {Target::unreal, "unreal"}}) {
        const QString readme = QString(folder) + "/README.md";
        write(readme, "Ours");
        to(target, folder);
        EXPECT_THAT(read(QString(folder) + "/README_Arcwright.md"), HasSubstr("```"));
        EXPECT_EQ(read(readme), "Ours");
    }
}

TEST_F(Export, RewritesOnlyWhatChanged) {
    to(Target::unity);
    const QDateTime old = QDateTime::fromSecsSinceEpoch(1'000'000'000);
    for (const QString& name : files()) {
        QFile file(path(name));
        ASSERT_TRUE(file.open(QIODevice::ReadWrite) &&
                    file.setFileTime(old, QFile::FileModificationTime));
    }
    const auto touched = [&] {
        QStringList names = files();
        names.removeIf(
            [&](const QString& name) { return QFileInfo(path(name)).lastModified() == old; });
        return names.join(' ').toStdString();
    };
    to(Target::unity);
    EXPECT_EQ(touched(), "");
    scene.bodies[0].velocity.x += 1;
    to(Target::unity);
    EXPECT_EQ(touched(), ".arcwright-export.json grenade.asset grenade.prefab");
}

TEST_F(Export, LeavesOtherPeoplesFilesAloneWithoutConsent) {
    write("grenade.tscn", "theirs");
    EXPECT_THROW(to(Target::godot4), FileError);
    EXPECT_EQ(files(), QStringList{"grenade.tscn"});
    writeExport(path(), planExport(scene, {.target = Target::godot4}), true);

    // Changed line ends are no edit, but a new line is.
    write("grenade.tscn",
          QByteArray::fromStdString(read("grenade.tscn")).replace("\n", "\r\n").toStdString());
    scene.bodies[0].mass = 2;
    to(Target::godot4);
    write("grenade.tscn", read("grenade.tscn") + "visible = false\n");
    EXPECT_THROW(to(Target::godot4), FileError);
}

TEST_F(Export, DoesNotWriteThroughALink) {
    write("outside", "theirs");
    write("out/other", "");
    QFile::link(path("outside"), path("out/grenade.tscn"));
    EXPECT_THROW(to(Target::godot4, "out"), FileError);
    writeExport(path("out"), planExport(scene, {.target = Target::godot4}), true);
    EXPECT_EQ(read("outside"), "theirs");
}

TEST_F(Export, AFileNameStaysWithItsObjectWhateverSceneComesNext) {
    for (const char* name : {"shot 1/2", "shot 1:2", "shot 1_2", "Shot 1_2", "shot 1/2"}) {
        scene.bodies[0].name = name;
        exportTo(scene, {.folder = path(),
                         .scene = {write("scenes/" + QString(QByteArray(name).toHex()), "{}")}});
    }
    EXPECT_EQ(back("shot 1_2.asset").scene.bodies.at(0).name, "shot 1/2");
    std::set<QString> folded;
    for (const QString& file : QDir(path()).entryList({"*.asset"})) folded.insert(file.toLower());
    EXPECT_EQ(folded.size(), 4);

    for (const char* title : {"yard", "roof"})
        exportTo(scene, {.target = Target::unreal,
                         .folder = path("ue"),
                         .title = title,
                         .scene = {write(title, "{}")}});
    EXPECT_EQ(QDir(path("ue")).entryList({"*.csv"}).join(' '),
              "roof_Projectiles.csv yard_Projectiles.csv");
}

TEST_F(Export, AnyNameGivesASafeDistinctFileThatReadsBack) {
    const std::vector<std::string> names{"../x",
                                         "/etc/x",
                                         "a\\b",
                                         "say \"hi\"",
                                         "two\nlines",
                                         "Rock",
                                         "rock",
                                         "ROCK",
                                         "con",
                                         "..",
                                         ".hidden",
                                         "a: b # c",
                                         "null",
                                         "é",
                                         "e\u0301",
                                         "🚀",
                                         "手雷",
                                         "手雷（重）",
                                         "手雷【重】",
                                         "=1+1",
                                         "a?",
                                         "a*",
                                         "a_",
                                         "tail~",
                                         " ",
                                         "x\u2028y",
                                         std::string(900, 'x'),
                                         std::string(901, 'x'),
                                         "]\n[node name=\"x\"]"};
    scene.bodies.assign(names.size(), elaborateBody());
    for (std::size_t index = 0; index < names.size(); ++index)
        scene.bodies[index].name = names[index];
    for (const auto& [target, ending] :
         {std::pair(Target::unity, ".preset"), {Target::godot4, ".tscn"}}) {
        const QString folder = QString("out") + ending;
        to(target, folder);
        std::vector<std::string> found;
        std::set<QString> folded;
        for (const QFileInfo& file : QDir(path(folder)).entryInfoList({QString("*") + ending})) {
            if (file.fileName() == "link.tscn") continue;
            found.push_back(importFile(file.filePath()).scene.bodies.at(0).name);
            folded.insert(file.fileName().normalized(QString::NormalizationForm_C).toLower());
            EXPECT_THAT(file.fileName().toStdString(),
                        Not(testing::ContainsRegex("[<>:\"\\|?*\n]|^con\\.|^\\.")));
        }
        EXPECT_THAT(found, testing::UnorderedElementsAreArray(names));
        EXPECT_EQ(folded.size(), names.size());
    }
    EXPECT_EQ(QDir(path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).size(),
              2);
    EXPECT_TRUE(QFile::exists(path("out.tscn/a_.tscn")) &&
                back("out.tscn/a_.tscn").scene.bodies[0].name == "a_");
    EXPECT_EQ(
        YAML::Load(read("out.preset/two_lines.asset"))["MonoBehaviour"]["designName"].Scalar(),
        "two\nlines");

    to(Target::unreal);
    std::set<QString> keys;
    for (const auto& row : nlohmann::json::parse(read("run_Projectiles.json")))
        keys.insert(QString::fromStdString(row.at("Name")).toLower());
    EXPECT_EQ(keys.size(), names.size());
    EXPECT_THAT(read("run_Projectiles.csv"), HasSubstr("\n_1_1,'=1+1,"));
    EXPECT_THAT(keys, testing::IsSupersetOf({QString("手雷"), QString("手雷_重_")}));
    EXPECT_TRUE(QFile::exists(path("out.tscn/手雷（重）.tscn")));
}

TEST_F(Export, ItsNotesAreTranslatedAndItsFilesNever) {
    scene.aircraft = {elaborateAircraft()};
    const auto english = qScopeGuard([] { setTranslator(nullptr); });
    for (Scene each :
         {scene, example("cluster-bomb-over-a-camp"), example("fighter-against-a-bomber"),
          example("2d-artillery-duel-in-wind"), example("stick-grenade-among-crates")}) {
        each.world.duration = 0.5;
        for (const Target target : {Target::unity, Target::godot4, Target::unreal, Target::gltf}) {
            const ExportOptions options{
                .target = target, .folder = path("武器"), .withTestScene = true};
            setTranslator(nullptr);
            const ExportPlan plain = planExport(each, options);
            setTranslator([](std::string_view source) { return "译" + std::string(source); });
            const ExportPlan translated = planExport(each, options);
            EXPECT_THAT(translated.notes,
                        AllOf(Not(testing::IsEmpty()), testing::Each(testing::StartsWith("译"))));
            EXPECT_TRUE(std::ranges::equal(plain.files, translated.files,
                                           [](const ExportFile& a, const ExportFile& b) {
                                               return a.path == b.path && a.contents == b.contents;
                                           }));
        }
    }
}

}  // namespace
}  // namespace arcwright::test
