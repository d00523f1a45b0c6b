#include "tuning/test_card.h"

#include "flight/model.h"

#include <array>

namespace arcwright {
namespace {

constexpr int maxSteps = 30'000;

struct Ending {
    FlightState before;  // a step earlier
    FlightState state;
    double time = 0.0;
};

struct TestFlight {
    const Airframe& airframe;
    double dt;
    double gravity;

    // Holds the controls until `isDone(before, state)`. In the air there is no ground.
    template <typename IsDone>
    std::optional<Ending> hold(bool onGround, double speed, const Controls& controls,
                               IsDone isDone) const {
        static const CollisionWorld ground(World{}, std::array{Obstacle{}});
        static const CollisionWorld sky(Scene{});
        const CollisionWorld& level = onGround ? ground : sky;
        FlightState state = startOf(airframe, {0.0, airframe.gearHeight, 0.0}, 0.0, speed, level);
        state.gravity = gravity;
        for (int step = 1; step <= maxSteps; ++step) {
            const FlightState before = state;
            finishStep(state, airframe, {controls}, level, dt);
            if (isDone(before, state)) return Ending{before, state, step * dt};
        }
        return std::nullopt;
    }
};

}  // namespace

TestCard flyTestCard(const Airframe& airframe, const World& world) {
    using State = const FlightState&;
    const TestFlight flight{airframe, world.timestep, glm::length(world.gravity)};
    TestCard card;
    // With the stick back early, the nose rises on the runway, and the run only seems short.
    if (const auto end =
            flight.hold(true, 0.0, {.throttle = 1.0},
                        [&](State, State now) { return now.speed >= airframe.takeoffSpeed; });
        end && airframe.pitchRate > 0.0 && airframe.maxPitch > 0.0) {
        card.takeoffRun = end->state.position.z;
    }
    if (const auto end = flight.hold(true, 0.0, {.throttle = 1.0}, [&](State, State now) {
            return now.speed >= airframe.maxSpeed;
        })) {
        card.timeToTopSpeed = end->time;
    }
    double turned = 0.0;
    const auto hasTurnedRound = [&](State before, State now) {
        return (turned += wrapDegrees(now.heading - before.heading)) >= 180.0 - 1e-6;
    };
    if (const auto end = flight.hold(false, airframe.cruiseSpeed, {.turn = 1.0}, hasTurnedRound)) {
        card.turnRadius = end->state.position.x / 2.0;
        card.halfTurnTime = end->time;
    }
    if (const auto end =
            flight.hold(false, airframe.cruiseSpeed, {.pitch = 1.0}, [](State before, State now) {
                return now.pitch == before.pitch && std::abs(now.speed - before.speed) < 1e-4;
            })) {
        card.climbRate = -end->state.sinkRate;
    }
    if (const auto end = flight.hold(false, airframe.takeoffSpeed / 2.0, {},
                                     [](State, State now) { return now.sag > 0.0999; })) {
        card.stallSinkRate = end->state.sinkRate;
    }
    if (const auto end = flight.hold(true, airframe.takeoffSpeed, {.throttle = -1.0},
                                     [](State, State now) { return now.speed == 0.0; })) {
        card.landingRoll = end->state.position.z;
    }
    return card;
}

TurnPerformance turnAt(const Airframe& airframe, double speed) {
    const double rate = airframe.turnRate * agilityAt(airframe, speed);
    return {rate, speed / glm::radians(rate)};
}

}  // namespace arcwright
