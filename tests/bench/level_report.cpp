// Says what comes in from a game's level, how long that takes, and which probes it misses.
#include "collision/collision_world.h"
#include "support/probes.h"

#include <ctime>
#include <iostream>

int main(int argc, char** argv) try {
    using namespace arcwright;
    if (argc < 2) throw std::invalid_argument("usage: level-report LEVEL [PROBES.json]");
    const Scene scene = test::sceneOfLevel(argv[1]);
    const std::shared_ptr<const CollisionWorld> world = levelOf(scene);
    const LevelContents& level = *scene.levels[0].contents;
    const auto countOf = [&](PartRole role) {
        return std::ranges::count(level.parts, role, &LevelPart::role);
    };
    std::cout << countOf(PartRole::solid) << " solid, " << countOf(PartRole::trigger)
              << " triggers, " << countOf(PartRole::placeholder) << " placeholders, from "
              << level.files.size() << " files in "
              << static_cast<double>(std::clock()) / CLOCKS_PER_SEC << " s of CPU\n";
    for (const std::string& warning : level.warnings) std::cout << "warning: " << warning << '\n';
    if (argc < 3) return 0;
    const std::vector<std::string> misses = test::missedProbes(scene, argv[2]);
    for (const std::string& miss : misses) std::cout << "missed: " << miss << '\n';
    std::cout << misses.size() << " probes missed\n";
    return misses.empty() ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
