#include "collision/collider.h"
#include "exchange/godot_fixture.h"
#include "exchange/import/project_survey.h"
#include "support/scenes.h"

namespace arcwright::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class GodotBodies : public GodotFolder {
protected:
    QString exported(const Scene& design) const {
        exportTo(design, {.target = ExportTarget::godot4,
                          .folder = path("game/arcwright"),
                          .withTestScene = true});
        return path("game/arcwright/" + QString::fromStdString(design.bodies.at(0).name) + ".tscn");
    }

    // The shapes of both files are in the same places.
    static void expectSameParts(const QString& before, const QString& after) {
        const auto boundsOf = [](const QString& path) {
            const Scene level = sceneOfLevel(path);
            Aabb bounds;
            for (const LevelPart& part : partsOf(level.levels[0]))
                bounds = merged(bounds, aabbOf(colliderOf(level.world, part)));
            if (level.world.dimensions == Dimensions::two) bounds.low.z = bounds.high.z = 0;
            return bounds;
        };
        EXPECT_TRUE(isNear(boundsOf(after).low, boundsOf(before).low, 1e-5));
        EXPECT_TRUE(isNear(boundsOf(after).high, boundsOf(before).high, 1e-5));
    }
};

TEST_F(GodotBodies, AnOffsetCapsuleAndItsSettingsSurviveAnExport) {
    const std::string settings =
        "collision_layer = 8\ncollision_mask = 5\ncontinuous_cd = true\ncontact_monitor = true\n"
        "max_contacts_reported = 3\naxis_lock_linear_z = true\naxis_lock_angular_x = true\n";
    const QString file = scene(
        "dart.tscn",
        resource("CapsuleShape3D", "radius = 0.1\nheight = 1.0") +
            resource("PhysicsMaterial", "rough = true\nabsorbent = true") +
            node(
                "Dart", "RigidBody3D", "",
                at("1, 2, 3") + settings +
                    "freeze = true\nphysics_material_override = SubResource(\"PhysicsMaterial\")") +
            shapeNode("CapsuleShape3D", ".",
                      "transform = Transform3D(2, 0, 0, 0, 0, -2, 0, 2, 0, 0, 0, -0.5)"));
    const Import import = bodiesAt(file);
    const Body& body = import.scene.bodies.at(0);
    EXPECT_EQ(
        std::tuple(body.type, body.shape, body.radius, body.height, body.position, body.rotation),
        std::tuple(BodyType::dynamic, BodyShape::capsule, 0.2, 2, glm::dvec3(1, 2, -2.5),
                   glm::dvec3(-90, 0, 0)));
    EXPECT_EQ(
        std::tuple(body.constraints.bits, body.collisionMask.bits, body.continuous, body.canSleep),
        std::tuple(0b001'100, 5, true, true));
    EXPECT_THAT(import.unread, Contains(HasSubstr("offered as it flies")));

    const QString copy = exported(import.scene);
    EXPECT_EQ(bodiesAt(copy).scene.bodies, import.scene.bodies);
    const std::string text = read("game/arcwright/Dart.tscn");
    for (const QString& line :
         QString::fromStdString(settings + at("1, 2, 3") + "rough = true\nabsorbent = true")
             .split('\n'))
        EXPECT_THAT(text, HasSubstr(line.toStdString()));
    expectSameParts(file, copy);
}

TEST_F(GodotBodies, SeveralShapesMakeACompound) {
    const QString file = scene(
        "axe.tscn",
        resource("CylinderShape3D", "radius = 0.05\nheight = 1.0") + resource("SphereShape3D") +
            resource("ConvexPolygonShape3D",
                     "points = PackedVector3Array(0, 0, 0, 0.4, 0, 0, 0, 0.3, 0, 0, 0, 0.1)") +
            node("Axe", "RigidBody3D", "",
                 "rotation = Vector3(0.2, 0.5, 0)\nlock_rotation = true") +
            shapeNode("CylinderShape3D", ".") +
            shapeNode("ConvexPolygonShape3D", ".", at("0, 0.5, 0")) +
            shapeNode("SphereShape3D", ".", "disabled = true"));
    const Scene design = bodiesAt(file).scene;
    const Body& body = design.bodies.at(0);
    EXPECT_EQ(std::tuple(body.shape, body.colliders.size(), body.freezeRotation),
              std::tuple(BodyShape::compound, 2, true));
    EXPECT_GT(body.position.y, 0.1);
    EXPECT_TRUE(
        isNear(body.position + orientationOf(body.rotation) * body.source.origin, {}, 1e-8));

    const QString copy = exported(design);
    EXPECT_EQ(bodiesAt(copy).scene.bodies.at(0).colliders, body.colliders);
    EXPECT_THAT(read("game/arcwright/Axe.tscn"), HasSubstr("CylinderShape3D"));
    expectSameParts(file, copy);
}

TEST_F(GodotBodies, AConcave2dPolygonIsCutIntoConvexParts) {
    const QString file = scene(
        "boomerang.tscn",
        resource("RectangleShape2D") +
            node("Boomerang", "RigidBody2D", "", "rotation = 0.5\ncontinuous_cd = 2") +
            node("Arms", "CollisionPolygon2D", ".",
                 "polygon = PackedVector2Array(0, 0, 50, 40, 0, 15, -50, 40)") +
            shapeNode("RectangleShape2D", ".", "position = Vector2(10, -30)\nrotation = 1.0"));
    const Scene design = bodiesAt(file).scene;
    EXPECT_EQ(design.bodies.at(0).colliders.size(), 3);
    expectSameParts(file, exported(design));
    EXPECT_THAT(read("game/arcwright/Boomerang.tscn"), HasSubstr("continuous_cd = 2"));
}

TEST_F(GodotBodies, OurOwnShapesAndTypesComeBackExactly) {
    for (const BodyShape shape : {BodyShape::sphere, BodyShape::box, BodyShape::capsule}) {
        Body body = elaborateBody();
        body.shape = shape;
        body.rotation = {10, -35.5, 120};
        body.collisionMask = {5};
        body.radius = shape == BodyShape::box ? Body().radius : 0.35;
        body.type = shape == BodyShape::sphere ? BodyType::kinematic : BodyType::dynamic;
        EXPECT_EQ(bodiesAt(exported(sceneOf(Engine::godot4, body))).scene.bodies.at(0), body);
    }
}

TEST_F(GodotBodies, AnAimedCompoundComesBackInItsOwnAxes) {
    Body body = elaborateBody();
    body.shape = BodyShape::compound;
    body.rotation = {-90, 0, 0};
    body.colliders = {
        {.position = {0, 0.25, 0}},
        {.shape = BodyShape::capsule, .position = {0.5, 0, 0}, .rotation = {90, 0, 0}}};
    const Body read = bodiesAt(exported(sceneOf(Engine::godot4, body))).scene.bodies.at(0);
    EXPECT_EQ(std::tuple(read.rotation, read.velocity, read.colliders.at(1).rotation),
              std::tuple(body.rotation, body.velocity, body.colliders[1].rotation));
    EXPECT_TRUE(isNear(read.position, body.position, 1e-6));
    EXPECT_TRUE(
        isNear(read.colliders[1].position - read.colliders[0].position, {0.5, -0.25, 0}, 1e-6));
}

TEST_F(GodotBodies, OnlyKnownSettingsOfTheRightFormAreWrittenBack) {
    Scene design = sceneOf(Engine::godot4, elaborateBody());
    design.bodies[0].source.settings = {
        {"collision_layer", "2\nscript = evil"}, {"evil", "1"}, {"inertia", "Vector3(1, 2, 3)"}};
    exported(design);
    EXPECT_THAT(read("game/arcwright/grenade.tscn"),
                AllOf(Not(HasSubstr("evil")), HasSubstr("inertia = Vector3(1, 2, 3)")));
}

TEST_F(GodotBodies, AScriptMovesAnAreaAndOffersItsNumbers) {
    write("game/shot.gd",
          "class_name Shot extends Area3D\r\n@export_range(0, 99) var speed := 40.0 # m/s\r\n");
    write("game/bolt.gd",
          "extends Shot\nvar 射程 = 9\n"
          "const GRAVITY: float = -4.9\n@export var damage: int\nvar unset: int\nvar "
          "aim = 2 * PI\n"
          "func _ready():\n\tvar local = 3\n");
    const QString file = scene(
        "bolt.tscn", external("bolt.gd") + resource("SphereShape3D", "radius = 0.1") +
                         node("Bolt", "Area3D", "",
                              "collision_mask = 3\nscript = ExtResource(\"bolt.gd\")\ndamage = 7") +
                         shapeNode("SphereShape3D", "."));
    const auto numbersIn = [](const Import& import) {
        std::map<std::string, double> numbers;
        for (const ScriptNumber& each : import.scriptNumbers) numbers[each.name] = each.value;
        return numbers;
    };
    using Numbers = std::map<std::string, double>;
    const Import import = bodiesAt(file);
    const Body& body = import.scene.bodies.at(0);
    EXPECT_TRUE(levelAt(file).isProjectile);
    EXPECT_EQ(std::tuple(body.gravityScale, body.linearDamping, body.ending.atFirstHit, body.radius,
                         body.collisionMask.bits),
              std::tuple(0.5, 0, true, 0.1, 3));
    EXPECT_EQ(body.motion, MotionKind::velocityFirst);
    EXPECT_THAT(import.unread, Contains(HasSubstr("moved by the script res://bolt.gd")));
    EXPECT_EQ(numbersIn(import),
              (Numbers{{"GRAVITY", -4.9}, {"damage", 7}, {"speed", 40}, {"射程", 9}}));

    write("game/Ray.cs",
          "public partial class Ray : Node3D\n{\n    [Export] public float Speed { get; set; } = "
          "25.5f;\n"
          "    private const int Life = 1_000; // ms\n    void Go() {\n        float step = 2;\n   "
          " }\n}\n");
    const Import ray = bodiesAt(scene(
        "ray.tscn", external("Ray.cs") + node("Ray", "Node3D", "",
                                              "script = ExtResource(\"Ray.cs\")\nSpeed = 30.0")));
    EXPECT_EQ(numbersIn(ray), (Numbers{{"Life", 1000}, {"Speed", 30}}));
    EXPECT_EQ(ray.scene.bodies.at(0).gravityScale, 0);
}

TEST_F(GodotBodies, OnlyTheChosenBodiesOfALevelComeIn) {
    const QString file =
        scene("a.tscn", node("Level", "Node3D", "") + node("A", "RigidBody3D", ".") +
                            node("Group", "Node3D", ".") + node("B", "RigidBody3D", "Group"));
    const Import import = bodiesAt(file, Names{"Group/B"});
    ASSERT_EQ(import.scene.bodies.size(), 1);
    EXPECT_EQ(import.scene.bodies[0].source.object, "Group/B");
    EXPECT_FALSE(levelAt(file).isProjectile);
    EXPECT_TRUE(levelAt(scene("b.tscn", node("Root", "Node3D", "") + node("A", "RigidBody3D", ".")))
                    .isProjectile);
}

TEST_F(GodotBodies, ATestSceneComesBackWithItsObstaclesAndDesigns) {
    for (const Dimensions dimensions : {Dimensions::three, Dimensions::two}) {
        Scene design = sceneOf(Engine::godot4, elaborateBody());
        design.world.dimensions = dimensions;
        design.obstacles.clear();
        for (const Shape shape :
             {Shape::capsule, Shape::cylinder, Shape::polygon, Shape::polyline}) {
            Obstacle& obstacle = design.obstacles.emplace_back();
            obstacle.name = std::to_string(design.obstacles.size());
            obstacle.shape = shape;
            obstacle.position.x = 10.0 * static_cast<double>(design.obstacles.size());
            obstacle.rotation.z = 20;
            obstacle.points = {{-2, 0}, {-1, 2}, {0, 1}, {2, 3}, {2, 0}};
        }
        exported(design);
        const Scene level = sceneOfLevel(path("game/arcwright/test/scene.tscn"));
        EXPECT_EQ(level.levels[0].contents->bodies.at(0).path, "Designs/grenade");
        for (const Obstacle& obstacle : design.obstacles) {
            const glm::dvec3 from = obstacle.position + glm::dvec3(0.1, 9, 0);
            EXPECT_TRUE(isNear(probe(level, from).value().position,
                               probe(design, from).value().position, 1e-4));
        }
    }
}

TEST_F(GodotBodies, TheSolversSettingsAreThoseOfTheProjectsEngine) {
    const auto worldWith = [&](const std::string& engine, bool is2d) {
        Import import;
        importGodotWorld(write("game/project.godot", "[physics]\n" + engine + R"(
2d/sleep_threshold_linear=5.0
3d/solver/solver_iterations=8
3d/solver/contact_max_separation=0.1
3d/time_before_sleep=2.0
jolt_physics_3d/limits/max_angular_velocity=20.0
jolt_physics_3d/simulation/position_steps=4
jolt_physics_3d/simulation/speculative_contact_distance=0.0
jolt_physics_3d/joints/world_node=1
)"),
                         is2d, 100.0, import);
        return import.scene.world;
    };
    const World own = worldWith("", false);
    EXPECT_EQ(std::tuple(own.velocityIterations, own.contactOffset, own.maxAngularSpeed,
                         own.sleepThreshold),
              std::tuple(8, 0.1, std::nullopt, std::nullopt));
    EXPECT_THAT(own.unsupportedSettings, ElementsAre("Physics > 3D > Time Before Sleep = 2.0"));
    const World jolt = worldWith("3d/physics_engine=\"Jolt Physics\"", false);
    EXPECT_EQ(std::tuple(jolt.velocityIterations, jolt.positionIterations, jolt.maxAngularSpeed),
              std::tuple(std::nullopt, 4, 20));
    EXPECT_THAT(jolt.unsupportedSettings,
                ElementsAre(HasSubstr("Speculative Contact Distance = 0.0")));
    EXPECT_EQ(worldWith("", true).sleepThreshold, 0.05);
}

TEST_F(GodotBodies, TheSurveyPutsTheLikeliestFirst) {
    const ProjectSurvey survey = surveyGodotProject(quarryPath(""), {});
    EXPECT_TRUE(survey.levels.at(0).path.endsWith("quarry.tscn"));
    EXPECT_EQ(survey.levels[0].remark, "main scene");
    ASSERT_EQ(survey.projectiles.size(), 1);
    EXPECT_TRUE(survey.projectiles[0].path.endsWith("grenade.tscn"));
}

}  // namespace
}  // namespace arcwright::test
