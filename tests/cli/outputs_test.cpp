// No command replaces a file that it should not.
#include "cli/cli_fixture.h"
#include "formats/scenes/scene_file.h"
#include "support/exports.h"
#include "support/source_path.h"

#include <QDir>

#include <filesystem>

namespace arcwright::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Outputs : public Cli, public Folder {
protected:
    Outputs() {
        write("level.obj", "v -90 0 -90\nv 0 0 90\nv 90 0 -90\nf 1 2 3\n");
        write("log.csv", readFile(sourcePath("tests/cli/faults/two-throws.csv"), 1));
        write("notes.txt", "mine");
        write("settings.json", R"({"volume": 3})");
        write("yard.arc.json",
              R"({"bodies": [{"name": "g", "position": [0, 1.5, 0], "velocity": [11, 12, 0]}],
            "obstacles": [{"name": "level", "shape": "mesh", "file": "level.obj"}],
            "recordings": [{"name": "log", "file": "log.csv"}]})");
    }

    // A word that starts with @ is a file in the folder.
    Outcome command(const QString& line) const {
        std::vector<std::string> words;
        for (const QString& word : line.split(' '))
            words.push_back(
                (word.startsWith('@') ? path() + '/' + word.mid(1) : word).toStdString());
        std::vector<const char*> arguments(words.size());
        std::ranges::transform(words, arguments.begin(), &std::string::c_str);
        return run(arguments);
    }

    std::map<QString, std::string> contents() const {
        std::map<QString, std::string> all;
        for (const QString& name : files()) all[name] = read(name);
        return all;
    }

    void writeBodies(const QString& name, const QStringList& bodies) const {
        Scene scene;
        for (const QString& body : bodies) scene.bodies.emplace_back().name = body.toStdString();
        QDir().mkpath(QFileInfo(path(name)).path());
        saveScene(path(name), scene);
    }
};

TEST_F(Outputs, NeverReplaceAnInputOrAFileOfAnotherKind) {
    QFile::link(path("log.csv"), path("link.csv"));
    QFile::link(path(), path("here"));
    std::filesystem::create_hard_link(path("log.csv").toStdString(),
                                      path("hard.csv").toStdString());
    write("notes.acmi", "mine");
    const auto before = contents();
    for (const char* line : {"fit @yard.arc.json @log.csv --body g -o @log.csv",
                             "fit @yard.arc.json @log.csv --body g -o @settings.json",
                             "convert @log.csv @log.csv", "convert @log.csv @link.csv",
                             "convert @log.csv @hard.csv", "convert @log.csv @here/log.csv",
                             "convert @log.csv @notes.acmi", "convert @yard.arc.json @log.csv",
                             "aim @yard.arc.json --body g --target 9,1,0 --time 1 -o @level.obj",
                             "port @yard.arc.json --engine jolt -o @notes.txt"}) {
        const Outcome outcome = command(line);
        EXPECT_EQ(outcome.status, 2) << line;
        EXPECT_THAT(outcome.messages, HasSubstr("choose another name")) << line;
        ASSERT_EQ(contents(), before) << line;
    }
}

TEST_F(Outputs, MayBeTheSceneItselfOrAnotherScene) {
    writeBodies("other.arc.json", {"old"});
    for (const QString name : {"other.arc.json", "yard.arc.json"}) {
        EXPECT_EQ(command("aim @yard.arc.json --body g --target 9,1,0 --time 1 -o @" + name).status,
                  0);
        EXPECT_NEAR(loadScene(path(name)).scene.bodies.at(0).velocity.x, 9, 1e-3);
    }
}

TEST_F(Outputs, OfACommandThatFailsLeaveItsSceneAlone) {
    write("fast.arc.json", R"({"bodies": [{"velocity": [300, 9, 0]}]})");
    const auto before = contents();
    EXPECT_EQ(command("port @fast.arc.json --engine box2d -o @fast.arc.json").status, 1);
    EXPECT_EQ(
        command("aim @yard.arc.json --body g --target 900,1,0 --speed 1 -o @yard.arc.json").status,
        1);
    EXPECT_EQ(contents(), before);
}

TEST_F(Outputs, OfAnImportDiscardASceneOnlyByForce) {
    writeGodotBullet(*this);
    const auto before = contents();
    EXPECT_THAT(command("import @guns/slug.tscn -o @yard.arc.json").messages, HasSubstr("--force"));
    EXPECT_EQ(command("import @guns/slug.tscn --force -o @guns/slug.tscn").status, 2);
    EXPECT_EQ(contents(), before);
    EXPECT_EQ(command("import @guns/slug.tscn --force -o @yard.arc.json").status, 0);
    EXPECT_EQ(loadScene(path("yard.arc.json")).scene.bodies.at(0).name, "Slug");
}

TEST_F(Outputs, OfAnImportNameTheCollidersThatAreLeftOut) {
    write("level.tscn", read(QDir(path()).relativeFilePath(writeGodotBullet(*this))) + R"(
[node name="Floor" type="StaticBody3D" parent="."]
[node name="Shape" type="CollisionShape3D" parent="Floor"]
shape = SubResource("ball")
)");
    EXPECT_THAT(command("import @level.tscn -o @level.arc.json").messages,
                testing::AllOf(HasSubstr("left out"), HasSubstr("Floor")));
}

TEST_F(Outputs, OfSomeObjectsKeepTheRowsOfTheOthers) {
    writeBodies("guns.arc.json", {"pistol", "rifle"});
    for (const QString target : {"unreal", "gltf"}) {
        ASSERT_EQ(command("export @guns.arc.json --to " + target + " -o @out").status, 0);
        const auto before = contents();
        ASSERT_EQ(command("export @guns.arc.json --only rifle --to " + target + " -o @out").status,
                  0);
        EXPECT_EQ(contents(), before) << target.toStdString();
    }
}

TEST_F(Outputs, OfTwoScenesNeverReplaceEachOther) {
    writeBodies("a/my_guns.arc.json", {"shot"});
    writeBodies("b/my-guns.arc.json", {"shot"});
    Scene heavier = loadScene(path("b/my-guns.arc.json")).scene;
    heavier.bodies[0].mass = 7;
    heavier.bodies[0].velocity.x = 3;
    saveScene(path("b/my-guns.arc.json"), heavier);
    for (const QString target : {"unity", "godot4", "unreal", "gltf"}) {
        ASSERT_EQ(command("export @a/my_guns.arc.json --to " + target + " -o @" + target).status,
                  0);
        const auto before = contents();
        ASSERT_EQ(command("export @b/my-guns.arc.json --to " + target + " -o @" + target).status,
                  0);
        EXPECT_GT(files().size(), before.size());
        for (const auto& [name, text] : before) {
            // These list what both scenes have exported.
            if (name.endsWith(manifestName) || name.endsWith("link.tscn") ||
                name.endsWith("Link.prefab"))
                continue;
            EXPECT_EQ(read(name), text) << name.toStdString();
        }
    }
}

TEST_F(Outputs, OfARenamedObjectGoUnlessTheyWereEdited) {
    writeBodies("guns.arc.json", {"pistol", "rifle"});
    ASSERT_EQ(command("export @guns.arc.json --to godot4 -o @out").status, 0);
    write("out/rifle.tscn", read("out/rifle.tscn") + "visible = false\n");
    writeBodies("guns.arc.json", {"revolver", "carbine"});
    EXPECT_THAT(command("export @guns.arc.json --to godot4 -o @out").results,
                HasSubstr("pistol.tscn,deleted"));
    EXPECT_THAT(files().join(' ').toStdString(),
                testing::AllOf(Not(HasSubstr("pistol")), HasSubstr("rifle.tscn")));
}

TEST_F(Outputs, KeepTheirRelativePathsThroughALink) {
    QDir().mkpath(path("deep/er"));
    QFile::link(path("deep/er"), path("short"));
    QFile::link(path("yard.arc.json"), path("deep/linked.arc.json"));
    ASSERT_EQ(command("port @deep/linked.arc.json --engine physx -o @short/copy.arc.json").status,
              0);
    for (const QString name : {"short/copy.arc.json", "deep/er/copy.arc.json"})
        EXPECT_EQ(command("simulate --steps 1 @" + name).status, 0) << name.toStdString();
}

}  // namespace
}  // namespace arcwright::test
