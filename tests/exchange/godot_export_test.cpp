#include "exchange/export_fixture.h"
#include "exchange/godot/godot_object_text.h"
#include "formats/files.h"
#include "support/fights.h"

namespace arcwright::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

TEST_F(Export, GodotGivesBackEveryValueIn3dAnd2d) {
    arm();
    scene.world.engine = Engine::godot4;
    scene.world.wind = {-2, 0.5, 0};
    scene.bodies[0].collisionMask = {5};
    scene.bodies[0].burst = {4, 0.25, 4'000'000'000};
    scene.bodies[0].charge = {1.5, {0.2, 0.7, 1}};
    scene.bodies[0].launchDelay = 0.5;
    scene.bodies[0].facesVelocity = true;
    for (const bool is2d : {false, true}) {
        if (is2d) flatten(Engine::godot4);
        exportTo(scene, {.target = Target::godot4, .folder = path(), .pixelsPerMetre = 48});
        EXPECT_EQ(back("grenade.tscn").scene.bodies, scene.bodies);
        EXPECT_EQ(back("grenade.tscn").scene.world, scene.world);
        EXPECT_THAT(read("grenade.tscn"),
                    AllOf(HasSubstr("linear_damp_mode = 1"),
                          HasSubstr("res://arcwright/runtime/projectile_"),
                          HasSubstr(is2d ? "position = Vector2(72, -108)" : ", 1.5, 2.25, 3)")));
    }
}

TEST_F(Export, GodotKeepsItsOwnMaskUnlessThereIsALevel) {
    to(Target::godot4);
    EXPECT_THAT(read("grenade.tscn"), testing::Not(HasSubstr("collision_mask")));

    // A level that holds the export doesn't stop it from being replaced.
    write("project.godot", "config_version=5\n");
    scene.levels = sceneOfLevel(write("yard.tscn", R"([gd_scene format=3]
[ext_resource type="PackedScene" path="res://grenade.tscn" id="1"]
[node name="Yard" type="Node3D"]
[node name="Grenade" parent="." instance=ExtResource("1")]
)"))
                       .levels;
    to(Target::godot4);
    EXPECT_THAT(read("grenade.tscn"), HasSubstr("collision_mask = 4294967295"));
}

TEST_F(Export, GodotGivesBackAnAircraftWithItsWeapons) {
    scene = furball(1, 10);
    Input& input = scene.aircraft[0].inputs.emplace_back();
    input.roll = -0.5;
    input.gun = 1;
    scene.missiles[1].damage.reset();
    for (Body& body : scene.bodies) {
        body.color = {};
        body.collisionMask = {1};
    }
    scene.bodies[1].role = WeaponRole::bomb;
    scene.bodies[1].target = {TargetKind::point, {1, 2, 3}, {4, 0, 5}, "", 6};
    to(Target::godot4);
    const Scene read = back("fighter 1.tscn").scene;
    EXPECT_EQ(read.bodies, scene.bodies);
    EXPECT_EQ(read.missiles, scene.missiles);
    scene.aircraft[0].model = AircraftModel::generic;
    EXPECT_EQ(read.aircraft, scene.aircraft);
}

TEST_F(Export, GodotStillReadsALaunchInTheWorldsAxes) {
    const std::string turned = "transform = Transform3D(0, 0, 1, 0, 1, 0, -1, 0, 0, 0, 0, 0)\n";
    const auto sceneWith = [&](const std::string& type, const std::string& properties) {
        return importFile(write("old.tscn", "[gd_scene format=3]\n[node name=\"Old\" type=\"" +
                                                type + "\"]\n" + turned +
                                                "design_name = \"old\"\n" + properties))
            .scene;
    };
    const Body body = sceneWith("RigidBody3D",
                                "linear_velocity = Vector3(1, 2, 3)\n"
                                "launch_impulse = Vector3(4, 5, 6)\n")
                          .bodies.at(0);
    EXPECT_EQ(std::pair(body.velocity, body.launch.impulse),
              std::pair(glm::dvec3(1, 2, -3), glm::dvec3(4, 5, -6)));
    EXPECT_EQ(sceneWith("Node3D", "velocity = Vector3(1, 2, 3)\n").missiles.at(0).velocity,
              glm::dvec3(1, 2, -3));
}

TEST_F(Export, GodotShipsOnlyTheScriptsOfTheScenesKinds) {
    const auto scriptsIn = [&](const QString& folder) {
        to(Target::godot4, folder);
        return QDir(path(folder + "/runtime")).entryList(QDir::Files).join(' ').toStdString();
    };
    EXPECT_THAT(scriptsIn("body"),
                AllOf(HasSubstr("projectile_3d.gd"), HasSubstr("weapon.gd"), HasSubstr("link.gd"),
                      Not(testing::ContainsRegex("_2d|aircraft|pilot|missile|seeker"))));
    scene.bodies.clear();
    scene.aircraft = {jet({}, 40)};
    EXPECT_THAT(scriptsIn("aircraft"), Not(testing::ContainsRegex("projectile|shot|missile")));
}

TEST_F(Export, EachGodotScriptHasItsFields) {
    const std::string link = readFile(":/runtime/godot4/link_designs.gd", 1);
    const auto check = [&](auto fields, const std::string& script) {
        for (const ScriptField& field : fields) {
            const std::string name = propertyPathOf(field);
            const std::size_t dot = name.find('.');
            const std::string file = dot == std::string::npos ? script : name.substr(0, dot);
            EXPECT_THAT(readFile(QString::fromStdString(":/runtime/godot4/" + file + ".gd"), 1),
                        HasSubstr("@export var " + name.substr(dot + 1) + ':'));
            std::string path = name;
            std::ranges::replace(path, '.', ':');
            if (field.key == "damage") continue;  // it may be null, so a function takes it
            EXPECT_THAT(link, HasSubstr(('"' + std::string(field.key) + "\": [\"").append(path)));
        }
    };
    for (const std::string space : {"2d", "3d"}) {
        check(scriptFieldsOf<Body>(), "projectile_" + space);
        check(scriptFieldsOf<Missile>(), "missile_" + space);
    }
    check(scriptFieldsOf<Aircraft>(), "aircraft");
}

}  // namespace
}  // namespace arcwright::test
