// Files as each release wrote them. They are never edited, and every later release must open them
// whole: each value is still there, and the run is what it was.
#include "exchange/presets/presets.h"
#include "formats/files.h"
#include "formats/meshes/mesh_file.h"
#include "formats/recording_file.h"
#include "formats/scenes/json_text.h"
#include "formats/scenes/scene_file.h"
#include "simulation/simulate.h"
#include "support/expect.h"
#include "support/exports.h"
#include "support/source_path.h"

#include <nlohmann/json.hpp>

namespace arcwright::test {
namespace {

const QString folder = sourcePath("tests/formats/released/0.1/");

TEST(Released, ScenesAndPresetsKeepEveryValue) {
    const QFileInfoList files = QDir(folder).entryInfoList({"*.arc.json"});
    ASSERT_EQ(files.size(), 4);
    for (const QFileInfo& file : files) {
        const std::string text = readFile(file.filePath(), 1);
        const LoadedScene loaded = readScene(text);
        EXPECT_THAT(loaded.warnings, testing::IsEmpty());
        const nlohmann::json now = parseJson(writeScene(loaded.scene)).flatten();
        const nlohmann::json then = parseJson(text).flatten();
        for (const auto& [key, value] : then.items()) {
            EXPECT_TRUE(key == "/version" || now.value(key, nlohmann::json()) == value) << key;
        }
    }
    EXPECT_EQ(std::get<Body>(loadPresets(folder + "body-preset.arc.json").at(0).design).mass, 4);
    EXPECT_EQ(std::get<Aircraft>(loadPresets(folder + "aircraft-preset.arc.json").at(0).design)
                  .airframe.turnRate,
              41);
    EXPECT_EQ(
        std::get<Missile>(loadPresets(folder + "missile-preset.arc.json").at(0).design).hitRadius,
        7);
}

TEST(Released, TheSceneRunsAsItDid) {
    Scene scene = loadScene(folder + "everything.arc.json").scene;
    loadMeshes(scene);
    EXPECT_EQ(loadRecording(QString::fromStdString(scene.recordings.at(0).file),
                            scene.recordings[0].options)
                  .tracks.size(),
              1);
    const std::vector<Track> tracks = simulate(scene).tracks;
    const std::vector<Track> saved = loadRecording(folder + "everything.csv").tracks;
    ASSERT_EQ(tracks.size(), saved.size());
    for (std::size_t index = 0; index < tracks.size(); ++index) {
        for (const Sample& sample : saved[index].samples) {
            EXPECT_TRUE(
                isNear(sampleAt(tracks[index], sample.time).position, sample.position, 1e-3))
                << saved[index].name;
        }
    }
}

TEST(Released, AnExportFolderIsStillKnownAsOurOwn) {
    const Folder out;
    out.write("grenade.tscn", readFile(folder + "export/grenade.tscn", 1));
    out.write(".arcwright-export.json", readFile(folder + "export/manifest.json", 1));
    EXPECT_EQ(importFile(out.path("grenade.tscn")).scene.bodies.at(0).launch.force.x, 300);
    const std::vector<ExportFile> files{{"grenade.tscn", "newer"}};
    EXPECT_EQ(statesOf(out.path(), files).at(0), FileState::outdated);
}

TEST(Released, AUnityAssetGivesBackItsDesign) {
    const Body designed = loadScene(folder + "everything.arc.json").scene.bodies.at(0);
    const Body back = importFile(folder + "export/grenade.asset").scene.bodies.at(0);
    EXPECT_EQ(std::tie(back.mass, back.velocity, back.launch, back.spread, back.ending),
              std::tie(designed.mass, designed.velocity, designed.launch, designed.spread,
                       designed.ending));
}

TEST(Released, UnrealsTablesKeepTheirColumns) {
    const Folder out;
    Scene scene = loadScene(folder + "everything.arc.json").scene;
    loadMeshes(scene);
    exportTo(scene, {.target = ExportTarget::unreal, .folder = out.path(), .title = "everything"});
    const auto columnsOf = [](const QString& path) {
        return QString::fromStdString(readFile(path, 1)).section('\n', 0, 0).split(',');
    };
    for (const QString kind : {"Projectiles", "Aircraft", "Missiles"}) {
        const QString table = "everything_" + kind + ".csv";
        EXPECT_THAT(columnsOf(out.path(table)),
                    testing::IsSupersetOf(columnsOf(folder + "export/" + table)));
    }
}

}  // namespace
}  // namespace arcwright::test
