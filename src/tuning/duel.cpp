#include "tuning/duel.h"

#include "scene/objects.h"
#include "scene/random.h"
#include "scene/shots.h"
#include "scene/world.h"
#include "simulation/simulate.h"
#include "simulation/simulation.h"
#include "tuning/parallel.h"

namespace arcwright {
namespace {

void addDuellist(const Scene& scene, const Aircraft& design, const Aircraft& opponent,
                 Scene& duel) {
    Aircraft& aircraft = duel.aircraft.emplace_back(design);
    aircraft.inputs.clear();
    aircraft.speed = aircraft.airframe.cruiseSpeed;
    aircraft.pilot.waypoints.clear();
    aircraft.pilot.target = opponent.name;
    if (aircraft.pilot.kind != PilotKind::evade) aircraft.pilot.kind = PilotKind::chase;

    Names carried;
    const auto isCarried = [&](const Launcher& launcher) {
        return launcher.object == design.name ? isOnTrigger(launcher)
                                              : carried.contains(launcher.object);
    };
    for (const std::size_t index : inOrderOfLinks(launcherIndices(scene))) {
        if (!isCarried(scene.bodies[index].launcher)) continue;
        Body& body = duel.bodies.emplace_back(scene.bodies[index]);
        body.target = {};
        body.basedOn.clear();
        body.overrides.clear();
        carried.insert(body.name);
    }
    for (const Missile& missile : scene.missiles) {
        if (!isCarried(missile.launcher)) continue;
        duel.missiles.push_back(missile);
        duel.missiles.back().target = opponent.name;
        duel.missiles.back().recordedTarget = nullptr;
    }
}

struct DuelEnd {
    std::optional<std::size_t> winner{};
    double time = 0.0;
};

DuelEnd fight(const Scene& duel, const std::function<bool()>& proceed) {
    Simulation simulation(duel, false);
    const std::vector<ObjectId> ids =
        spawnObjects(simulation, duel, std::array{duel.aircraft[0].name, duel.aircraft[1].name});
    const AircraftRun& first = simulation.runOf(ids[0]);
    const AircraftRun& second = simulation.runOf(ids[1]);
    const std::int64_t steps = stepCount(duel.world);
    while (simulation.steps() < steps && !first.isDown() && !second.isDown()) {
        if (simulation.steps() % 1024 == 0 && proceed && !proceed()) break;
        simulation.step();
    }
    if (first.isDown() == second.isDown()) return {};
    return {first.isDown() ? 1 : 0, static_cast<double>(simulation.steps()) * duel.world.timestep};
}

}  // namespace

const Aircraft* opponentOf(const Scene& scene, const Aircraft& aircraft) {
    if (const Aircraft* target = findNamed(scene.aircraft, aircraft.pilot.target)) return target;
    if (scene.aircraft.size() != 2) return nullptr;
    return &scene.aircraft[scene.aircraft[0].name == aircraft.name ? 1 : 0];
}

bool isArmed(const Scene& scene, const Aircraft& aircraft) {
    const auto isOwn = [&](const Launcher& launcher) {
        return isOnTrigger(launcher) && launcher.object == aircraft.name;
    };
    return std::ranges::any_of(scene.missiles, isOwn, &Missile::launcher) ||
           std::ranges::any_of(scene.bodies, [&](const Body& body) {
               return isOwn(body.launcher) && body.damage.amount > 0.0;
           });
}

Scene duelScene(const Scene& scene, const Aircraft& first, const Aircraft& second, std::size_t duel,
                std::uint64_t seed) {
    Scene fought;
    fought.world = scene.world;
    fought.world.duration = longestDuel;
    fought.world.timestep = std::max(fought.world.timestep, 1e-3);
    addDuellist(scene, first, second, fought);
    addDuellist(scene, second, first, fought);
    const std::string ground = freeName(namesIn(fought), "ground");
    fought.obstacles.emplace_back().name = ground;

    std::uint64_t place = randomBits(seed) + 64 * (duel / 2);
    const auto between = [&](double low, double high) {
        return std::round(std::lerp(low, high, randomFraction(++place)));
    };
    // Far enough apart for each to turn first, and high enough to dive.
    const double pace = first.airframe.cruiseSpeed + second.airframe.cruiseSpeed;
    const double apart = std::max(400.0, 5.0 * pace);
    for (std::size_t side = 0; side < 2; ++side) {
        Aircraft& aircraft = fought.aircraft[(side + duel) % 2];
        aircraft.position = {side == 0 ? 0.0 : between(apart, 2.0 * apart),
                             between(apart, 1.2 * apart), 0.0};
        aircraft.heading = between(-180.0, 180.0);
        aircraft.randomState = between(0.0, 1e6);
    }
    for (Body& body : fought.bodies) body.burst.seed = between(0.0, 1e6);
    for (Missile& missile : fought.missiles) missile.seeker.seed = between(0.0, 1e6);
    return fought;
}

DuelResult runDuels(const Scene& scene, const Aircraft& first, const Aircraft& second,
                    const DuelOptions& options, const std::function<bool()>& proceed) {
    const std::shared_ptr<const CollisionWorld> level =
        levelOf(duelScene(scene, first, second, 0));  // for every run
    std::vector<DuelEnd> ends(options.duels);
    inParallel(ends.size(), threadCount(options.threads),
               [&](std::size_t duel, unsigned /*thread*/) {
                   ends[duel] = fight(duelScene(scene, first, second, duel, options.seed), proceed);
               });
    const auto sideOf = [&](std::size_t side) {
        std::vector<double> times;
        for (const DuelEnd& end : ends) {
            if (end.winner == side) times.push_back(end.time);
        }
        std::ranges::sort(times);
        if (times.empty()) return DuelResult::Side{};
        return DuelResult::Side{times.size(),
                                (times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2.0};
    };
    return {options.duels, sideOf(0), sideOf(1)};
}

}  // namespace arcwright
