#include "collision/mesh.h"
#include "exchange/godot_fixture.h"
#include "formats/files.h"
#include "support/godot_level_writer.h"
#include "support/scenes.h"

#include <future>

namespace arcwright::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class GodotLevels : public GodotFolder {
protected:
    QString levelOf(const std::string& path, const std::string& more = {}) const {
        return scene("level.tscn", external(path) + resource("BoxShape3D") +
                                       node("Level", "Node3D", "") +
                                       node("Thing", '#' + path, ".") + more);
    }

    // Each node has a triangle that faces up, a metre above the node.
    void writeModel(const std::string& nodes, const std::string& top,
                    const std::string& buffer = "model.bin") const {
        const std::array<float, 9> corners{-1, 1, 1, 1, 1, 1, 0, 1, -1};
        write("game/" + QString::fromStdString(buffer),
              {reinterpret_cast<const char*>(corners.data()), sizeof corners});
        write("game/model.gltf",
              R"({"asset": {"version": "2.0"}, "scenes": [{"name": "Rock", "nodes": [)" + top +
                  R"(]}], "nodes": [)" + nodes + R"(],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
            "bufferViews": [{"buffer": 0, "byteLength": 36}],
            "buffers": [{"byteLength": 36, "uri": ")" +
                  buffer + "\"}]}");
    }

    static double firstNormalY(const LevelPart& part) {
        const auto corner = [&](int index) {
            return part.mesh->vertices()[part.mesh->triangles()[0][index]];
        };
        return glm::normalize(glm::cross(corner(1) - corner(0), corner(2) - corner(0))).y;
    }
};

TEST_F(GodotLevels, TheProbesHold) {
    const Scene quarry = sceneOfLevel(quarryPath("levels/quarry.tscn"));
    const Body grenade = bodiesAt(quarryPath("weapons/grenade.tscn")).scene.bodies.at(0);
    EXPECT_THAT(missedProbes(quarry, quarryPath("probes.json")), IsEmpty());
    EXPECT_THAT(missedProbes(quarry, quarryPath("probes.json"), "projectileProbes", grenade),
                IsEmpty());
    EXPECT_THAT(missedProbes(sceneOfLevel(quarryPath("levels/workshop.tscn")),
                             quarryPath("probes-rarer.json")),
                IsEmpty());

    const LevelContents& level = *quarry.levels[0].contents;
    EXPECT_THAT(level.warnings, IsEmpty());
    EXPECT_THAT(namesOf(level, PartRole::trigger), ElementsAre("Checkpoint/CollisionShape3D"));
    EXPECT_EQ(level.layerNames[2], "player_clip");
    EXPECT_THAT(level.files,
                AllOf(Contains(HasSubstr("pillar.tres")), Contains(HasSubstr("project.godot"))));
}

// Godot cast these rays; `./run check-godot` casts many more.
TEST_F(GodotLevels, RecordedRaysHoldForCsgTilesAndBinaryFiles) {
    for (const QString name : {"blockout", "cave", "archive"}) {
        const Scene level = sceneOfLevel(quarryPath("levels/" + name + ".tscn"));
        EXPECT_THAT(missedProbes(level, quarryPath("probes-" + name + ".json")), IsEmpty());
        EXPECT_THAT(level.levels[0].contents->warnings, IsEmpty());
        EXPECT_EQ(level.levels[0].contents->is2d, name == "cave");
    }
}

TEST_F(GodotLevels, MaterialsColoursAndBodies) {
    const LevelContents level = levelAt(scene(
        "a.tscn", resource("BoxShape3D") +
                      resource("PhysicsMaterial", "friction = 0.3\nrough = true\nbounce = 0.5") +
                      node("Level", "Node3D", "") +
                      node("Ball", "RigidBody3D", ".",
                           "physics_material_override = SubResource(\"PhysicsMaterial\")") +
                      shapeNode("BoxShape3D", "Ball", "debug_color = Color(1, 0.5, 0, 0.4)") +
                      node("Wall", "StaticBody3D", ".",
                           "process_mode = 4\ndisable_mode = 1\ncollision_layer = 6") +
                      shapeNode("BoxShape3D", "Wall") +
                      node("Lift", "Area3D", ".", "gravity_space_override = 3")));
    ASSERT_EQ(level.parts.size(), 2);
    const LevelPart& ball = level.parts[0];
    EXPECT_EQ(std::tuple(ball.friction, ball.restitution, ball.frictionCombine, ball.color.rgb),
              std::tuple(0.3, 0.5, CombineMode::roughOrAbsorbent, 0xFF8000));
    EXPECT_EQ(std::tuple(level.parts[1].friction, level.parts[1].layers.bits), std::tuple(1, 6));
    EXPECT_EQ(level.bodies.at(0).path, "Ball");
    EXPECT_FALSE(level.isProjectile);
    EXPECT_THAT(level.warnings, ElementsAre(HasSubstr("changes gravity")));
}

TEST_F(GodotLevels, TrianglesFaceAsInGodot) {
    const auto partWith = [&](const std::string& fields) {
        return levelAt(scene("a.tscn",
                             resource("ConcavePolygonShape3D",
                                      "data = PackedVector3Array(0, 0, 0, 1, 0, 0, 0, 0, 1)\n" +
                                          fields) +
                                 node("Floor", "StaticBody3D", "") +
                                 shapeNode("ConcavePolygonShape3D", ".")))
            .parts.at(0);
    };
    EXPECT_EQ(firstNormalY(partWith("")), 1);
    EXPECT_EQ(partWith("backface_collision = true").mesh->triangles().size(), 2);

    for (const bool isRoom : {false, true}) {
        const std::string flip = isRoom ? "flip_faces = true\n" : "";
        const LevelPart part =
            levelAt(scene("a.tscn", node("A", "CSGBox3D", "", flip + "use_collision = true") +
                                        node("B", "CSGBox3D", ".",
                                             flip + at("0.5, 0.5, 0") + "operation = 2")))
                .parts.at(0);
        double volume = 0;
        for (const glm::uvec3& each : part.mesh->triangles()) {
            const auto v = part.mesh->vertices();
            volume += glm::dot(v[each.x], glm::cross(v[each.y], v[each.z])) / 6;
        }
        EXPECT_NEAR(volume, isRoom ? -0.75 : 0.75, 1e-6);
    }
}

// As rays found them in Godot 4.6.
TEST_F(GodotLevels, EachEngineHasItsOwnRuleForUnevenScaleAndPlanes) {
    const auto topOf = [&](const std::string& type, const std::string& fields,
                           const std::string& turn = {}) {
        return probe(sceneOfLevel(scene("a.tscn", resource(type, fields) +
                                                      node("Body", "StaticBody3D", "",
                                                           "scale = Vector3(2, 1, 3)") +
                                                      shapeNode(type, ".", turn))),
                     {0, 9, 0})
            .value()
            .position.y;
    };
    const std::string turn = "rotation = Vector3(0, 0.5, 0)";
    const std::string plane = "plane = Plane(0, 1, 0, -4)";
    EXPECT_NEAR(topOf("SphereShape3D", ""), 0.5, 0.01);
    EXPECT_NEAR(topOf("BoxShape3D", "", turn), 0.5, 1e-6);
    EXPECT_EQ(topOf("WorldBoundaryShape3D", plane), -4);
    write("game/project.godot",
          "[application]\nconfig/features=PackedStringArray(\"4.6\")\n"
          "[physics]\n3d/physics_engine=\"Jolt Physics\"\n");
    EXPECT_NEAR(topOf("SphereShape3D", ""), 1, 1e-6);
    EXPECT_NEAR(topOf("BoxShape3D", "", turn), 1, 1e-6);
    EXPECT_EQ(topOf("WorldBoundaryShape3D", plane), 4);
}

TEST_F(GodotLevels, AFlatConvexShapeIsSolid) {
    const Scene level = sceneOfLevel(scene(
        "a.tscn",
        resource("ConvexPolygonShape3D",
                 "points = PackedVector3Array(-50, 1, -50, 50, 1, -50, 50, 1, 50, -50, 1, 50)") +
            node("Floor", "StaticBody3D", "") + shapeNode("ConvexPolygonShape3D", ".")));
    EXPECT_NEAR(probe(level, {3, 9, 4}).value().position.y, 1, 0.005);
}

TEST_F(GodotLevels, DamageIsRefusedOrRead) {
    Random random(1);
    for (const QString name :
         {"levels/blockout.tscn", "levels/cave.tscn", "binary/workshop.scn", "binary/quarry.scn"}) {
        const std::string whole = readFile(quarryPath(name), 1);
        const QString level = levelOf(name.toStdString());
        for (std::size_t trial = 0; trial < 40; ++trial) {
            const auto anywhere = [&] {
                return static_cast<std::size_t>(
                    random.between(0, static_cast<double>(whole.size())));
            };
            std::string text = whole;
            write("game/" + name,
                  text.replace(anywhere(), 1 + trial % 4, whole.substr(anywhere(), 1 + trial % 4)));
            EXPECT_THAT(refusalAt(level),
                        testing::AnyOf("accepted", HasSubstr(name.toStdString())));
        }
    }
}

TEST_F(GodotLevels, CsgFollowsTheOrderOfAnInheritedScene) {
    scene("wall.tscn",
          node("Wall", "CSGBox3D", "", "use_collision = true") +
              node("Hole", "CSGBox3D", ".", "operation = 2\nsize = Vector3(0.5, 3, 0.5)"));
    for (const bool isBeforeHole : {false, true}) {
        const Scene level = sceneOfLevel(
            scene("a.tscn", external("wall.tscn") + node("Wall", "#wall.tscn", "") +
                                R"([node name="Plug" type="CSGBox3D" parent="." index=")" +
                                (isBeforeHole ? "0" : "1") + "\"]\n"));
        EXPECT_EQ(probe(level, {0, 5, 0}).has_value(), !isBeforeHole);
    }
}

TEST_F(GodotLevels, AUidComesBeforeAPathAndCaseDoesNotCount) {
    write("game/Props/Moved.tscn", "[gd_scene format=3 uid=\"uid://abc\"]\n" + crate());
    scene("old.tscn", node("Empty", "Node3D", ""));
    EXPECT_THAT(namesOf(levelAt(
                    scene("a.tscn", external("old.tscn", "uid=\"uid://abc\"") +
                                        external("props/moved.tscn", "uid=\"uid://stale\"") +
                                        node("Level", "Node3D", "") + node("A", "#old.tscn", ".") +
                                        node("B", "#props/moved.tscn", ".")))),
                ElementsAre("A/BoxShape3D", "B/BoxShape3D"));
}

TEST_F(GodotLevels, NothingOutsideTheProjectIsRead) {
    write("outside.tscn", "[gd_scene format=3 uid=\"uid://out\"]\n" + crate());
    QFile::link(path("outside.tscn"), path("game/link.tscn"));
    QFile::link(path(), path("game/up"));
    for (const char* way : {"../outside.tscn", "link.tscn", "up/outside.tscn", "UP/outside.tscn"}) {
        const LevelContents level = levelAt(levelOf(way));
        EXPECT_THAT(namesOf(level), IsEmpty());
        EXPECT_THAT(level.warnings, ElementsAre(HasSubstr("is outside the project"))) << way;
    }
    writeModel(R"({"name": "A-col", "mesh": 0})", "0", "../model.bin");
    EXPECT_THAT(namesOf(levelAt(levelOf("model.gltf"))), IsEmpty());
}

TEST_F(GodotLevels, WhatCannotBeReadIsNamedAndMarked) {
    write("game/old.tscn", "[gd_scene format=2]\n");
    write("game/house.blend", "BLENDER");
    write("game/cut.scn", readFile(quarryPath("binary/workshop.scn"), 1).substr(0, 3000));
    write("game/cut.glb", "glTF");
    for (const auto& [file, reason] : {std::pair("gone.tscn", "res://gone.tscn is missing"),
                                       {"old.tscn", "Godot 3"},
                                       {"house.blend", ".blend"},
                                       {"cut.scn", "res://cut.scn: is cut off"},
                                       {"cut.glb", "cut off"}}) {
        const LevelContents level =
            levelAt(levelOf(file, node("Body", "StaticBody3D", "Thing/Inner")));
        EXPECT_THAT(namesOf(level, PartRole::placeholder),
                    ElementsAre("Thing", "Thing/Inner/Body"));
        EXPECT_THAT(level.warnings,
                    Contains(AllOf(HasSubstr(reason), HasSubstr("level.tscn, line 7"))));
        EXPECT_THAT(level.files, Contains(HasSubstr(file)));
    }
    write("game/maze.gd", "extends Node3D\nfunc _ready():\n\tadd_child(StaticBody3D.new())\n");
    const LevelContents maze =
        levelAt(scene("a.tscn", external("maze.gd") + node("Maze", "Node3D", "",
                                                           "script = ExtResource(\"maze.gd\")")));
    EXPECT_THAT(maze.warnings, ElementsAre(HasSubstr("A script builds")));
    EXPECT_FALSE(maze.isProjectile);
}

TEST_F(GodotLevels, ACycleOrACutFileIsRefusedWithItsLine) {
    scene("b.tscn", external("level.tscn") + node("B", "#level.tscn", ""));
    EXPECT_THAT(refusalAt(levelOf("b.tscn")), HasSubstr("b.tscn: line 3: instance: makes a cycle"));
    scene("b.tscn", crate().substr(0, crate().size() - 6));
    EXPECT_THAT(refusalAt(levelOf("b.tscn")),
                AllOf(HasSubstr("b.tscn: line 7"), HasSubstr("cut off")));
    EXPECT_THAT(refusalAt(scene("a.tscn", resource("BoxShape3D"))), HasSubstr("line 2: no [node]"));
    EXPECT_THAT(refusalAt(scene("a.tscn", crate() + "transform = Transf")),
                HasSubstr("line 9: transform"));
}

TEST_F(GodotLevels, AModelHasGodotsNamesAndItsImportOptions) {
    writeModel(R"({"name": "Rock", "mesh": 0, "translation": [5, 0, 0], "children": [1]},
                  {"name": "a.001", "mesh": 0, "translation": [0, 0, 5]},
                  {"name": "Wall-colonly.001", "mesh": 0}, {"name": "Gone-noimp", "children": [4]},
                  {"name": "Floor_col", "mesh": 0})",
               "0, 2, 3");
    write("game/model.gltf.import", R"([params]
nodes/root_scale=2.0
_subresources={"nodes": {
"PATH:Rock2/a_001": {"generate/physics": true, "physics/shape_type": 2, "physics/layer": 4},
"PATH:Rock2": {"generate/physics": true, "physics/body_type": 2, "physics/shape_type": 3}}}
)");
    const LevelContents level =
        levelAt(levelOf("model.gltf", node("Own", "StaticBody3D", "Thing/Rock2/a_001") +
                                          shapeNode("BoxShape3D", "Thing/Rock2/a_001/Own")));
    EXPECT_THAT(level.warnings, IsEmpty());
    ASSERT_THAT(namesOf(level), ElementsAre("Thing/Rock2/a_001/Own/BoxShape3D",
                                            "Thing/Rock2/a_001/StaticBody3D/CollisionShape3D",
                                            "Thing/Wall_001/CollisionShape3D"));
    EXPECT_EQ(std::tuple(level.parts[0].role, level.parts[0].size),
              std::tuple(PartRole::trigger, glm::dvec3(4)));
    EXPECT_EQ(std::tuple(level.parts[1].position, level.parts[1].size),
              std::tuple(glm::dvec3(10, 0, -10), glm::dvec3(1)));
    const LevelPart& mesh = level.parts[2];
    EXPECT_EQ(std::tuple(mesh.layers.bits, mesh.mesh->high().y, firstNormalY(mesh)),
              std::tuple(4, 2, 1));
    EXPECT_THAT(level.files,
                AllOf(Contains(HasSubstr("model.bin")), Contains(HasSubstr(".import"))));

    write("game/ramp.obj", "o Ramp-col\nv -1 1 1\nv 1 1 1\nv 0 1 -1\nf 1 2 3\n");
    EXPECT_EQ(probe(sceneOfLevel(levelOf("ramp.obj")), {0, 5, 0}).value().position.y, 1);
}

TEST_F(GodotLevels, HowAFileWasSavedChangesNothing) {
    scene("crate.tscn", crate());
    const QString level = levelOf("crate.tscn", at("1, 2, 3"));
    const auto clean = levelAt(level).parts.at(0).position;
    for (const char* name : {"game/crate.tscn", "game/level.tscn", "game/project.godot"})
        write(name, "\xEF\xBB\xBF" +
                        QByteArray::fromStdString(read(name)).replace("\n", "\r\n").toStdString());
    EXPECT_EQ(levelAt(level).parts.at(0).position, clean);
}

TEST_F(GodotLevels, ALargeLevelHasEveryCollider) {
    for (const bool asInstances : {false, true})
        EXPECT_EQ(namesOf(levelAt(writeGodotLevel(path("large"), 2000, asInstances))).size(), 2000);
}

TEST_F(RealGodotLevels, RaysAgreeWithTheSceneAndWithWhatTheScriptExports) {
    std::future<void> others = std::async(std::launch::async, [] {
        for (const char* name : {"quarry", "workshop"}) compare(name, "Jolt Physics");
        compare("archive");
    });
    for (const char* name : {"quarry", "workshop", "blockout", "cave"}) compare(name);
    others.get();
}

}  // namespace
}  // namespace arcwright::test
