#include "support/fights.h"

#include "flight/model.h"
#include "formats/scenes/scene_file.h"
#include "support/scenes.h"
#include "support/source_path.h"

namespace arcwright::test {

Body gunOn(const std::string& aircraft) {
    Body round = ball({0, 0, 5}, {0, 0, 500});
    round.name = aircraft + "'s gun";
    round.motion = MotionKind::velocityFirst;
    round.radius = 0.02;
    round.ignoresBodies = true;
    round.launcher.object = aircraft;
    round.launcher.on = LaunchCue::trigger;
    round.burst.count = 100;
    round.burst.interval = 0.1;
    round.damage.amount = 10;
    round.ending.atFirstHit = true;
    round.ending.fuse = 1.5;
    return round;
}

Body flaresOn(const std::string& aircraft) {
    Body flare = gunOn(aircraft);
    flare.name = aircraft + "'s flare";
    flare.role = WeaponRole::flare;
    flare.position = {0, -1, -4};
    flare.velocity = {0, -30, -10};
    flare.damage = {};
    flare.ending.fuse = 6;
    return flare;
}

Scene furball(int fighters, double duration) {
    const Scene preset = loadScene(sourcePath("resources/presets/armed-fighter.arc.json")).scene;
    Scene scene;
    scene.world.duration = duration;
    scene.obstacles = {ground()};
    for (int index = 0; index < fighters; ++index) {
        Aircraft& fighter = scene.aircraft.emplace_back(preset.aircraft.front());
        fighter.name = "fighter " + std::to_string(index + 1);
        const double bearing = 360.0 * index / fighters;
        fighter.position = noseOf(bearing, 0) * 2500.0 + glm::dvec3(0, 600 + index % 2 * 150, 0);
        fighter.heading = wrapDegrees(bearing + 180);
        const auto carried = [&](auto weapon) {
            weapon.name = fighter.name + "'s " + weapon.name;
            weapon.launcher.object = fighter.name;
            return weapon;
        };
        std::ranges::transform(preset.bodies, std::back_inserter(scene.bodies), carried);
        std::ranges::transform(preset.missiles, std::back_inserter(scene.missiles), carried);
    }
    return scene;
}

}  // namespace arcwright::test
