// "import" and "check" on a game that changes.
#include "cli/cli_fixture.h"
#include "exchange/levels/level_file.h"
#include "formats/scenes/scene_file.h"
#include "support/collision_files.h"
#include "support/exports.h"

namespace arcwright::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class ChangingGame : public Cli {
protected:
    ChangingGame() {
        project.write("project.godot", "config_version=5\n");
        project.write("grenade.gd", "extends RigidBody3D\n@export var speed := 13.0\n");
        writeGrenade("mass = 2.0\ngravity_scale = 1.0");
        project.write("yard.collision.json", yardWithWall(30));
    }

    void writeGrenade(const std::string& values) const {
        project.write("grenade.tscn", R"([gd_scene format=3]
[ext_resource type="Script" path="res://grenade.gd" id="1"]
[sub_resource type="SphereShape3D" id="2"]
radius = 0.1
[node name="Grenade" type="RigidBody3D"]
script = ExtResource("1")
)" + values + R"(
[node name="Shape" type="CollisionShape3D" parent="."]
shape = SubResource("2")
)");
    }

    Outcome importYard(std::vector<const char*> more = {}) const {
        more.insert(more.begin(), {"import", level.c_str(), "--projectile", "grenade.tscn", "-o",
                                   output.c_str()});
        return run(more);
    }

    Scene saved() const { return loadScene(QString::fromStdString(output)).scene; }
    void tune(const std::function<void(Scene&)>& edit) const {
        Scene scene = saved();
        edit(scene);
        saveScene(QString::fromStdString(output), scene);
    }

    Folder project;
    std::string level = project.path("yard.collision.json").toStdString();
    std::string output = project.path("yard.arc.json").toStdString();
};

TEST_F(ChangingGame, IsReferredToAndNotCopied) {
    const Outcome outcome = importYard();
    ASSERT_EQ(outcome.status, 0) << outcome.messages;
    EXPECT_THAT(outcome.messages, HasSubstr("speed = 13"));
    EXPECT_THAT(project.read("yard.arc.json"),
                AllOf(HasSubstr(R"("file": "yard.collision.json")"), Not(HasSubstr("Wall"))));
    EXPECT_THAT(run({"events", output.c_str()}).results, HasSubstr("yard/Floor"));
}

TEST_F(ChangingGame, GivesTheLaunchFromAScript) {
    ASSERT_EQ(importYard({"--launch", "speed"}).status, 0);
    EXPECT_NEAR(glm::length(saved().bodies[0].velocity), 13, 1e-4);
    ASSERT_EQ(importYard({"--launch", "speed", "--launch-as", "impulse", "--force"}).status, 0);
    EXPECT_NEAR(glm::length(saved().bodies[0].launch.impulse), 13, 1e-4);
    EXPECT_EQ(saved().bodies[0].velocity, glm::dvec3(0));
    EXPECT_THAT(importYard({"--launch", "power", "--force"}).messages,
                HasSubstr(R"(no script of it has a number named "power")"));
}

TEST_F(ChangingGame, IsCheckedAsItIsNow) {
    importYard();
    tune([](Scene& scene) {
        scene.bodies[0].position = {0, 1, 0};
        scene.bodies[0].velocity = {9, 9, 0};
        scene.bodies[0].collisionMask = allLayers;
        scene.goals = {{"Grenade", Figure::range, 13, {}, {}}};
    });
    EXPECT_EQ(run({"check", output.c_str()}).status, 0);
    project.write("yard.collision.json", yardWithWall(8));
    const Outcome blocked = run({"check", output.c_str()});
    EXPECT_EQ(blocked.status, 1);
    EXPECT_THAT(blocked.results + blocked.messages, HasSubstr("yard/Yard/Wall"));
    QFile::remove(project.path("yard.collision.json"));
    EXPECT_EQ(run({"check", output.c_str()}).status, 2);
}

TEST_F(ChangingGame, ImportedAgainKeepsTheTuningAndSaysWhatChanged) {
    importYard();
    tune([](Scene& scene) {
        scene.bodies[0].name = "frag";
        scene.bodies[0].mass = 3;
        scene.bodies[0].restitution = 0.7;
        scene.levels[0].switchedOff = {"Yard"};
        scene.world.duration = 4;
    });
    const std::string tuned = project.read("yard.arc.json");
    EXPECT_EQ(importYard().results, "object,parameter,before,now,kept\n");
    EXPECT_EQ(project.read("yard.arc.json"), tuned);

    writeGrenade("mass = 2.5\ngravity_scale = 2.0");
    project.write("project.godot",
                  "config_version=5\n[physics]\ncommon/physics_ticks_per_second=100\n");
    EXPECT_THAT(importYard().results,
                AllOf(HasSubstr("frag,Mass,2 kg,2.5 kg,3 kg\n"),
                      HasSubstr("frag,Gravity scale,1,2,\n"), HasSubstr("world,Timestep,")));
    const Scene scene = saved();
    EXPECT_EQ(scene.bodies[0].mass, 3);
    EXPECT_EQ(scene.bodies[0].restitution, 0.7);
    EXPECT_EQ(scene.bodies[0].gravityScale, 2);
    EXPECT_EQ(scene.world.timestep, 0.01);
    EXPECT_EQ(scene.world.duration, 4);
    EXPECT_EQ(scene.levels[0].switchedOff.size(), 1U);
    EXPECT_EQ(importYard().results, "object,parameter,before,now,kept\n");
}

TEST_F(ChangingGame, In2dIsImportedAgainAtTheScaleThatItHad) {
    const std::string shell =
        project
            .write("shell.tscn",
                   "[gd_scene format=3]\n[node name=\"Shell\" type=\"RigidBody2D\"]\n")
            .toStdString();
    run({"import", shell.c_str(), "-o", output.c_str(), "--pixels-per-metre", "49"});
    EXPECT_EQ(run({"import", shell.c_str(), "-o", output.c_str()}).results,
              "object,parameter,before,now,kept\n");
    EXPECT_EQ(saved().world.gravity.y, -20);
}

TEST_F(ChangingGame, IsWatchedAsFarAsAFileThatIsCutOff) {
    const QString wall = project.write("wall.tscn", "[gd_scene format=3]\n[node name=\"Wa");
    const QString yard = project.write("yard.tscn", R"([gd_scene format=3]
[ext_resource type="PackedScene" path="res://wall.tscn" id="1"]
[node name="Yard" type="Node3D"]
[node name="Wall" parent="." instance=ExtResource("1")]
)");
    try {
        loadLevel(yard, usualPixelsPerMetre);
        FAIL();
    } catch (const LevelError& error) {
        EXPECT_THAT(error.what(), HasSubstr("wall.tscn: line 2"));
        EXPECT_THAT(error.soFar->files, testing::Contains(wall.toStdString()));
    }
}

TEST_F(ChangingGame, ReplacesNoOtherScene) {
    const std::string other = R"({"bodies": [{"name": "mine"}]})";
    project.write("yard.arc.json", other);
    EXPECT_THAT(importYard().messages, HasSubstr("--force"));
    EXPECT_EQ(project.read("yard.arc.json"), other);
}

TEST_F(ChangingGame, AsAFolderListsWhatItHas) {
    const std::string root = project.path().toStdString();
    EXPECT_THAT(run({"import", root.c_str()}).messages, HasSubstr("Projectiles:\n  grenade.tscn"));
}

TEST_F(ChangingGame, TakesTheLevelExporterButKeepsAnEditedOne) {
    const std::string root = project.path().toStdString();
    const char* script = "arcwright/arcwright_level_exporter.gd";
    EXPECT_THAT(run({"add-level-exporter", root.c_str()}).results, HasSubstr(script));
    EXPECT_EQ(run({"add-level-exporter", root.c_str()}).status, 0);
    project.write(script, "mine");
    EXPECT_EQ(run({"add-level-exporter", root.c_str()}).status, 2);
    EXPECT_EQ(project.read(script), "mine");
}

}  // namespace
}  // namespace arcwright::test
