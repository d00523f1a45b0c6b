#include "link/game_comparison.h"

#include "collision/collider.h"
#include "exchange/game_object.h"
#include "physics/profile.h"
#include "scene/launch.h"
#include "scene/objects.h"
#include "scene/text.h"
#include "scene/translation.h"
#include "scene/validation.h"
#include "scene/world.h"
#include "simulation/simulate.h"

namespace arcwright {
namespace {

Body asLaunched(const World& world, Body body, const FlightStart& start) {
    const glm::dquat turn =
        start.state.orientation * glm::conjugate(gameObjectOf(world, body).orientation);
    body = firedFrom({.orientation = turn}, std::move(body));
    body.position = start.state.position;
    body.angularVelocity = start.angularVelocity;
    setLaunch(body, start.state.velocity);
    body.launch.force = start.force;
    body.basedOn.clear();
    return body;
}

// Engines hold it as a float32, and Unity's default is 0.02 less 7 ns.
bool isSameTimestep(double a, double b) { return std::abs(a / b - 1.0) <= 1e-5; }

std::string gravityText(const glm::dvec3& gravity) {
    return '(' + roundedText(gravity.x, 4) + ", " + roundedText(gravity.y, 4) + ", " +
           roundedText(gravity.z, 4) + ") m/s²";
}

}  // namespace

Scene sceneOfFlight(const FlightStart& start, std::shared_ptr<const PlacedTrack> target) {
    Scene scene = *start.scene;
    const Sample& state = start.state;
    if (Aircraft* aircraft = findNamed(scene.aircraft, start.name)) {
        const glm::dvec3 nose = state.orientation * glm::dvec3(0.0, 0.0, 1.0);
        aircraft->position = state.position;
        aircraft->heading = aimOf(nose).heading;
        aircraft->speed = glm::dot(state.velocity, nose);
        return scene;
    }
    if (Missile* missile = findNamed(scene.missiles, start.name)) {
        missile->position = state.position;
        missile->velocity = state.velocity;
        missile->launchDelay = 0.0;
        missile->launcher = {};
        missile->target = target ? target->track->name : "";
        missile->recordedTarget = std::move(target);
        scene.missiles = {Missile(*missile)};
        std::erase_if(scene.bodies, moves);
    } else {
        // The scene's other shots are not in the game at that moment.
        const Body shot = asLaunched(scene.world, *findNamed(scene.bodies, start.name), start);
        std::erase_if(scene.bodies,
                      [&](const Body& body) { return moves(body) || body.name == shot.name; });
        scene.bodies.push_back(shot);
        scene.missiles.clear();
    }
    scene.aircraft.clear();
    return scene;
}

Track predictFlight(const Scene& scene, const std::string& name, double seconds,
                    const std::function<bool()>& proceed) {
    constexpr std::int64_t mostSteps = 1'000'000;
    return simulateObject(scene, name,
                          {.steps = std::min(firstStepAfter(scene.world, seconds), mostSteps),
                           .proceed = [&](std::int64_t /*steps*/) { return proceed(); },
                           .keepsChannels = false,
                           .endsAtRest = true,
                           .repeatsEnd = false});
}

void extend(Divergence& divergence, const Track& game, const Track& predicted, double until,
            double tolerance) {
    auto& [distances, greatest, partsAt] = divergence;
    for (std::size_t index = distances.size();
         index < game.samples.size() && game.samples[index].time <= until; ++index) {
        const Sample& sample = game.samples[index];
        const double distance =
            glm::distance(sample.position, sampleAt(predicted, sample.time).position);
        distances.push_back(static_cast<float>(distance));
        greatest = std::max(greatest, distance);
        if (!partsAt && distance > tolerance) partsAt = sample.time;
    }
}

std::optional<Engine> engineOf(const GameSettings& game) {
    const auto* found = std::ranges::find(allEngines, game.engine, idOf);
    return found == allEngines.end() ? std::nullopt : std::optional(*found);
}

bool stepsAsGameDoes(const World& world, const GameSettings& game) {
    return engineOf(game) == world.engine && isSameTimestep(game.timestep, world.timestep);
}

std::vector<std::string> mismatchesOf(const World& world, const GameSettings& game) {
    std::vector<std::string> sentences;
    if (const std::optional<Engine> engine = engineOf(game); engine != world.engine) {
        sentences.push_back(tr("The game's engine is %1, and the scene's is %2.",
                               engine ? tr(profileOf(*engine).label) : inQuotes(game.engine),
                               tr(profileOf(world.engine).label)));
    }
    if (!isSameTimestep(game.timestep, world.timestep)) {
        sentences.push_back(tr("The game's physics rate is %1, and the scene's is %2.",
                               rateText(game.timestep), rateText(world.timestep)));
    }
    if (glm::length(inWorld(world, game.gravity - world.gravity)) > 1e-4) {
        sentences.push_back(tr("The game's gravity is %1, and the scene's is %2.",
                               gravityText(game.gravity),
                               gravityText(inWorld(world, world.gravity))));
    }
    return sentences;
}

FitResult fitToFlight(const World& world, const Body& design, const GameFlight& flight) {
    return fitToRecording(world, asLaunched(world, design, flight.start), {&flight.track}, false);
}

void applyToDesign(const Candidate& candidate, const World& world, Body& design) {
    const Body before = design;
    apply(candidate, design);
    design.position = before.position;
    design.velocity = before.velocity;
    design.launch = before.launch;
    Aim aim = aimOf(launchVelocity(world, before));
    const double speed = glm::length(candidate.velocity);
    const bool isOwnSpeed =
        !hasLauncher(design) && !hasCharge(design) && design.spread.speed == 0.0;
    if (!isOwnSpeed || std::abs(speed - aim.speed) <= 1e-4 * aim.speed) return;
    aim.speed = speed;
    setLaunch(design, velocityOf(aim));
}

}  // namespace arcwright
