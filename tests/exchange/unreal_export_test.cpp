// What an export writes. tests/unreal imports the tables, and runs the plugin.
#include "collision/collider.h"
#include "exchange/export_fixture.h"
#include "formats/meshes/mesh_file.h"

#include <nlohmann/json.hpp>

#include <QRegularExpression>

namespace arcwright::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

TEST_F(Export, UnrealIsInCentimetresWithZUp) {
    scene.bodies[0].launch = {.impulse = {4, 0, 0}};
    scene.bodies[0].constantForce = {1e-8, 1000, -2};
    const ExportPlan plan = to(Target::unreal);
    const auto row = nlohmann::json::parse(read("run_Projectiles.json")).at(0);
    EXPECT_EQ(row.at("Name"), "grenade");
    EXPECT_EQ(glm::dvec3(row.at("VelocityX").get<double>(), row.at("VelocityY").get<double>(),
                         row.at("VelocityZ").get<double>()),
              glm::dvec3(200, 800, 950));
    EXPECT_EQ(row.at("Radius"), 35);
    EXPECT_EQ(row.at("GravityZ"), -981);
    EXPECT_THAT(read("run_Projectiles.csv"),
                AllOf(testing::StartsWith("---,DisplayName,LocationX,"),
                      HasSubstr("\ngrenade,grenade,-300,150,225,200,800,950,"),
                      HasSubstr(R"csv(,"(X=-200,Y=0.000001,Z=100000)",)csv")));
    EXPECT_THAT(plan.notes, Contains(HasSubstr("and not ApplyTo, for: \"grenade\"")));
    EXPECT_FALSE(plan.miss);
    EXPECT_THAT(read("README.md"), HasSubstr("RowName = TEXT(\"grenade\");\nMuzzle->Fire();"));
}

TEST_F(Export, UnrealsPluginIsWholeAndHasOnlyTheKindsThatAreUsed) {
    const auto exportAndCheck = [&](const QString& folder) {
        QStringList paths;
        const ExportPlan plan = to(Target::unreal, folder);
        for (const ExportFile& file : plan.files) paths << QString::fromStdString(file.path);
        const QRegularExpression ownInclude(
            R"(#include ["<]((?:\w+/)?Arcwright\w+\.h|[a-z]+/[\w/]+\.\w+)[">])");
        for (const ExportFile& file : plan.files) {
            for (const auto& match : ownInclude.globalMatch(QString::fromStdString(file.contents)))
                EXPECT_EQ(paths.filter('/' + match.captured(1)).count(), 1)
                    << match.captured(1).toStdString();
        }
        EXPECT_THAT(paths, testing::IsSupersetOf(
                               {"Arcwright.uplugin", "Source/Arcwright/Arcwright.Build.cs"}));
        return paths.join(' ').toStdString();
    };
    EXPECT_THAT(
        exportAndCheck("shots"),
        AllOf(HasSubstr("ProjectileMovement.cpp"), Not(HasSubstr("light")),
              Not(HasSubstr("Missile")), Not(HasSubstr("scene.h")), Not(HasSubstr(".clang"))));
    scene = flightOf(elaborateAircraft());
    EXPECT_THAT(exportAndCheck("jets"),
                AllOf(HasSubstr("flight/navigator_hills.cpp"), Not(HasSubstr("Projectiles"))));
    EXPECT_THAT(read("jets/README.md"), HasSubstr("Flight->Design.RowName = TEXT(\"jet\");"));
}

TEST_F(Export, UnrealSaysWhereTheGameWillDiffer) {
    scene.bodies[0].ending = {};
    EXPECT_THAT(to(Target::unreal).notes, Contains(HasSubstr("Unreal's own bounces")));
    scene.world.engine = Engine::unreal;
    EXPECT_THAT(to(Target::unreal).notes,
                AllOf(Not(Contains(HasSubstr("Unreal's own bounces"))),
                      Contains(HasSubstr("only with script motion, and not on: \"grenade\""))));
}

// Unreal's exporters mirror y. This corner is at X = 100, Y = 200 and Z = 300 there.
TEST_F(Export, ALevelFromUnrealLinesUpAtAYawOfMinus90) {
    Obstacle& level = scene.obstacles.emplace_back();
    level.name = "map";
    level.shape = Shape::mesh;
    level.file = write("map.obj", "v 100 -200 300\nv 0 0 0\nv 0 0 100\nf 1 2 3\n").toStdString();
    level.up = UpAxis::z;
    level.scale = 0.01;
    loadMeshes(scene);
    EXPECT_THAT(to(Target::unreal).notes, Contains(HasSubstr("These have no yaw: \"map\"")));

    level.rotation.y = -90;
    EXPECT_THAT(to(Target::unreal).notes, Not(Contains(HasSubstr("yaw"))));
    scene.bodies[0].position = {2, 3, 1};
    EXPECT_LT(nearestSurface(colliderOf(scene.world, level), scene.bodies[0].position).distance,
              1e-6);
    to(Target::unreal);
    EXPECT_THAT(read("run_Projectiles.csv"), HasSubstr("\ngrenade,grenade,100,200,300,"));
}

}  // namespace
}  // namespace arcwright::test
