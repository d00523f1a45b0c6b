#include "exchange/export_fixture.h"

#include <nlohmann/json.hpp>

namespace arcwright::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

TEST_F(Export, UnrealIsInCentimetresWithZUp) {
    scene.bodies[0].launch = {.impulse = {4, 0, 0}};
    const ExportPlan plan = to(Target::unreal);
    const auto row = nlohmann::json::parse(read("run_Projectiles.json")).at(0);
    EXPECT_EQ(row.at("Name"), "grenade");
    EXPECT_EQ(glm::dvec3(row.at("VelocityX").get<double>(), row.at("VelocityY").get<double>(),
                         row.at("VelocityZ").get<double>()),
              glm::dvec3(200, 800, 950));
    EXPECT_EQ(row.at("Radius"), 35);
    EXPECT_THAT(read("run_Projectiles.csv"),
                AllOf(testing::StartsWith("---,DisplayName,LocationX,"),
                      HasSubstr("\ngrenade,grenade,-300,150,225,200,800,950,")));
    for (const auto& [column, value] : row.items()) {
        if (column == "Name") continue;
        EXPECT_THAT(read("ArcwrightRows.h"),
                    testing::ContainsRegex("(float|bool|FString) " + column + "[ ;]"));
    }
    EXPECT_THAT(plan.notes,
                AllOf(Contains(HasSubstr("no damping: \"grenade\"")), Contains(HasSubstr("-981"))));
}

}  // namespace
}  // namespace arcwright::test
