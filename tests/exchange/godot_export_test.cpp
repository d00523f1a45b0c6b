#include "exchange/export_fixture.h"
#include "exchange/script_fields.h"
#include "formats/files.h"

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
    for (const bool is2d : {false, true}) {
        if (is2d) flatten(Engine::godot4);
        exportTo(scene, {.target = Target::godot4, .folder = path(), .pixelsPerMetre = 48});
        EXPECT_EQ(back("grenade.tscn").scene.bodies, scene.bodies);
        EXPECT_EQ(back("grenade.tscn").scene.world, scene.world);
        EXPECT_THAT(read("grenade.tscn"), AllOf(HasSubstr("linear_damp_mode = 1"),
                                                HasSubstr("res://arcwright/runtime/projectile_"),
                                                HasSubstr(is2d ? "position = Vector2(72, -108)"
                                                               : "0, 0, 1, 1.5, 2.25, 3)")));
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

TEST_F(Export, EachGodotScriptHasItsFields) {
    const auto check = [](auto fields, const std::string& script) {
        for (const ScriptField& field : fields) {
            const std::string name = inSnakeCase(field.name);
            const std::size_t dot = name.find('.');
            const std::string file = dot == std::string::npos ? script : name.substr(0, dot);
            EXPECT_THAT(readFile(QString::fromStdString(":/runtime/godot4/" + file + ".gd"), 1),
                        HasSubstr("@export var " + name.substr(dot + 1) + ':'));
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
