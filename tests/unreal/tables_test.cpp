#include "support/exports.h"
#include "unreal/game.h"
#include "unreal/table_import.h"

namespace arcwright::test {
namespace {

template <typename Row>
const Row& firstRowOf(const nlohmann::json& rows) {
    const UDataTable* table = importTable<Row>(rows);
    return *FDataTableRowHandle{table, table->GetRowNames()[0]}.GetRow<Row>(L"");
}

// An import throws unless the columns and the properties are the same.
TEST(UnrealTables, ImportFromCsvAndFromJson) {
    Scene scene = sceneOf(Engine::physx, elaborateBody());
    scene.aircraft = {elaborateAircraft()};
    scene.missiles = {seeker({1, 2, 3}, {0, 70, 80})};
    const Game game(scene);
    for (const bool isCsv : {true, false}) {
        const auto rows = [&](const std::string& table) {
            const std::string text = exportedFile(scene, table + (isCsv ? ".csv" : ".json"));
            return isCsv ? rowsOfCsv(text) : nlohmann::json::parse(text);
        };
        EXPECT_EQ(firstRowOf<FArcwrightProjectileRow>(rows("Projectiles")).Colliders[0].Radius, 35);
        EXPECT_EQ(firstRowOf<FArcwrightMissileRow>(rows("Missiles")).GetVelocity(),
                  FVector(8000, 0, 7000));
        const auto& jet = firstRowOf<FArcwrightAircraftRow>(rows("Aircraft"));
        EXPECT_EQ(jet.RandomState, 4'000'000'000);
        EXPECT_EQ(jet.Waypoints[1], FVector(50050, -10000, 0));
        EXPECT_EQ(jet.Inputs[1].Controls.Throttle, 0.75);
        EXPECT_EQ(jet.Inputs[1].Controls.Stunt, EArcwrightStunt::HalfLoopUp);
    }
}

TEST(UnrealTables, ANameThatLooksLikeAFormulaArrivesAsItIs) {
    for (const std::string name : {"-x", "=1+1", "'-x", "'tis", "a \"b\", c"}) {
        Scene scene = flightOf(jet({0, 500, 0}, 40));
        scene.aircraft[0].name = name;
        scene.missiles = {seeker({0, 500, -300}, {0, 0, 200})};
        scene.missiles[0].target = name;
        Game game(scene);
        const auto json = nlohmann::json::parse(exportedFile(scene, "Aircraft.json"));
        EXPECT_EQ(StandInUtf8(*firstRowOf<FArcwrightAircraftRow>(json).DisplayName), name);
        const std::string cell = rowsOfCsv(exportedFile(scene, "Aircraft.csv"))[0]["DisplayName"];
        EXPECT_NE(cell.find_first_of("=-"), 0) << cell;

        const UArcwrightMissileComponent& missile = game.missile(scene.missiles[0].name);
        const AActor* jet = game.aircraft(name).GetOwner();
        game.play(0.1);
        EXPECT_EQ(missile.Target.Get(), jet) << name;
    }
}

}  // namespace
}  // namespace arcwright::test
