#include "exchange/presets/preset_library.h"
#include "exchange/weapon_table/weapon_table.h"
#include "scene/launch.h"
#include "scene/validation.h"
#include "simulation/simulate.h"
#include "support/expect.h"
#include "support/exports.h"
#include "support/scenes.h"

namespace arcwright::test {
namespace {

std::vector<std::string> namesOf(const std::vector<Preset>& presets) {
    std::vector<std::string> names(presets.size());
    std::ranges::transform(presets, names.begin(), &Preset::name);
    return names;
}

TEST(Presets, EachBuiltInOneFliesAsItsRowSays) {
    EXPECT_THAT(namesOf(builtInPresets()),
                testing::ElementsAre("arrow", "basketball", "bazooka in wind", "boosted rocket",
                                     "cannonball", "charged bow", "cluster bomb", "curving ball",
                                     "grenade", "mortar", "rifle", "shotgun", "armed bomber",
                                     "armed fighter", "bomb run", "bomber", "fighter", "prop plane",
                                     "trainer", "heat seeker", "radar missile"));
    for (const Preset& preset : builtInPresets()) {
        Scene scene;
        scene.world.duration = 1;
        scene.obstacles = {ground()};
        std::vector<WeaponRow> rows = weaponRowsOf(scene.world, {&preset, 1});
        addPreset(scene, preset);
        if (preset.name().starts_with("armed")) scene.aircraft.push_back(jet({0, 600, 5000}, 40));
        ASSERT_FALSE(checkScene(scene));
        const arcwright::Run run = simulate(scene);
        EXPECT_THAT(run.warnings, testing::IsEmpty());
        if (rows.empty()) continue;
        measureRows(rows, std::array{findTableColumn(MoverKind::body, "apex")});
        EXPECT_NEAR(rows[0].figures[Figure::apex].value.value(),
                    FigureEvaluator(scene).measure(preset.name(), Figure::apex).value.value(), 1e-3)
            << preset.name();
        EXPECT_EQ(scene.world.wind.x, preset.name() == "bazooka in wind" ? -3 : 0);
    }
}

TEST(Presets, ApplyingKeepsWhatBelongsToTheScene) {
    const Preset preset = presetsOf(sceneOf(Engine::physx, elaborateBody())).at(0);
    Scene scene = sceneOf(Engine::physx, ball({5, 6, 7}, {0, 1, -1}));
    scene.bodies[0].target.kind = TargetKind::point;
    scene.aircraft = {elaborateAircraft()};
    const Body before = scene.bodies[0];
    EXPECT_FALSE(applyPreset(scene, preset, {"jet"}));
    EXPECT_TRUE(applyPreset(scene, preset, {"jet", before.name}));

    const Body& body = scene.bodies[0];
    const Aim aim = aimOf(launchVelocity(scene.world, body));
    const Aim designed = aimOf(launchVelocity(scene.world, elaborateBody()));
    EXPECT_EQ(std::tie(body.name, body.position, body.target),
              std::tie(before.name, before.position, before.target));
    EXPECT_EQ(std::tuple(body.mass, body.ending), std::tuple(4, elaborateBody().ending));
    EXPECT_TRUE(isNear({aim.speed, aim.elevation, std::abs(aim.heading)},
                       {designed.speed, designed.elevation, 180}, 1e-3));

    const std::vector<Preset> presets = builtInPresets();
    const Preset& trainer = *std::ranges::find(presets, "trainer", &Preset::name);
    applyPreset(scene, trainer, {"jet"});
    EXPECT_EQ(scene.aircraft[0].airframe, std::get<Aircraft>(trainer.design).airframe);
    EXPECT_EQ(scene.aircraft[0].pilot, elaborateAircraft().pilot);
}

TEST(Presets, TheFolderKeepsEachNameApart) {
    const Folder folder;
    folder.write("rock.arc.json", "broken");
    Scene scene = sceneOf(Engine::godot4, elaborateBody());
    scene.missiles = {seeker({}, {0, 0, 50})};
    std::vector<Preset> presets(3, presetsOf(scene).at(0));
    presets.push_back(presetsOf(scene).at(1));
    for (std::size_t index = 0; const char* name : {"../up", "rock", "Rock", "z"})
        presets[index++].rename(name);
    storePresets(folder.path(), presets);
    std::get<Body>(presets[1].design).mass = 77;
    storePresets(folder.path(), {presets[1]});

    PresetFolder found = readPresetFolder(folder.path());
    EXPECT_EQ(folder.read("rock.arc.json"), "broken");
    EXPECT_EQ(found.problems.size(), 1);
    removePreset(found.presets.at(0));
    for (Preset& preset : found.presets) preset.path.clear();
    EXPECT_THAT(found.presets, testing::UnorderedElementsAreArray(presets));
    EXPECT_THAT(namesOf(readPresetFolder(folder.path()).presets),
                testing::UnorderedElementsAre("rock", "Rock", "z"));
}

TEST(Presets, BringTheBodiesThatTheyLaunch) {
    const std::vector<Preset> presets = builtInPresets();
    const Preset& preset = *std::ranges::find(presets, "cluster bomb", &Preset::name);
    Scene scene;
    addPreset(scene, preset);
    const std::string second = addPreset(scene, preset);
    ASSERT_EQ(scene.bodies.size(), 4);
    EXPECT_EQ(scene.bodies[1].launcher.object, preset.name());
    EXPECT_EQ(scene.bodies[3].launcher.object, second);
    EXPECT_EQ(presetsOf(scene).size(), 2);
    EXPECT_FALSE(
        hasLauncher(std::get<Body>(presetsOf(scene, {scene.bodies[1].name}).at(0).design)));
}

}  // namespace
}  // namespace arcwright::test
