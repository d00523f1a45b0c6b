#include "tuning/envelope.h"

#include "scene/objects.h"
#include "scene/text.h"
#include "simulation/simulation.h"
#include "tuning/free_path.h"
#include "tuning/parallel.h"

namespace arcwright {
namespace {

const Aircraft* usualTargetOf(const Scene& scene, const Missile& missile) {
    const Aircraft* launcher = findNamed(scene.aircraft, missile.launcher.object);
    if (const Aircraft* own = findNamed(scene.aircraft, missile.target)) return own;
    if (const Aircraft* pilots =
            launcher ? findNamed(scene.aircraft, launcher->pilot.target) : nullptr)
        return pilots;
    const auto other = std::ranges::find_if(
        scene.aircraft, [&](const Aircraft& each) { return &each != launcher; });
    return other == scene.aircraft.end() ? launcher : &*other;
}

// The target, and the flares that it drops if it evades.
Scene skyWith(const Scene& scene, const Aircraft* design, bool evades) {
    Scene sky;
    sky.world = scene.world;
    Aircraft& target = sky.aircraft.emplace_back(design ? *design : Aircraft{});
    if (!design) target.name = "target";
    target.position = {0.0, 3000.0, 0.0};
    target.heading = 90.0;
    target.speed = target.airframe.cruiseSpeed;
    target.inputs.clear();
    target.pilot.kind = evades ? PilotKind::evade : PilotKind::none;
    target.pilot.target.clear();
    std::ranges::copy_if(scene.bodies, std::back_inserter(sky.bodies), [&](const Body& body) {
        return evades && isFlare(body) && isOnTrigger(body.launcher) &&
               body.launcher.object == target.name;
    });
    return sky;
}

// Head-on, to two digits.
double farthestShotOf(const Missile& missile, double speed, double targetSpeed) {
    constexpr int steps = 200;
    const double dt = missile.lifetime / steps;
    double reach = 0.0;
    for (int step = 0; step < steps; ++step) {
        speed = speedAfter(missile.motor, speed, step * dt, dt);
        reach += (speed + targetSpeed) * dt;
    }
    if (missile.seeker.range > 0.0) reach = std::min(reach, missile.seeker.range);
    return withDigits(std::max(1.15 * reach, 10.0), 2);
}

Engagement engage(const Scene& sky, const Missile& missile) {
    constexpr std::int64_t stepsPerCheck = 16;
    Simulation simulation(sky, false);
    const ObjectId target = simulation.spawn(sky.aircraft.front());
    for (const Body& flare : sky.bodies) simulation.schedule(flare);
    const ObjectId id = simulation.spawn(missile);
    const auto isHopeless = [&] {
        const Sample own = simulation.sampleOf(id).value_or(Sample{});
        return !simulation.isHoming(id) && std::isinf(timeToGo({own.position, own.velocity},
                                                               simulation.runOf(target).moving()));
    };
    do {
        simulation.step();
    } while (!simulation.isFinished(id) &&
             (simulation.steps() % stepsPerCheck != 0 || !isHopeless()));
    for (const Event& event : simulation.outcomeOf(id).events) {
        if (event.kind == EventKind::hit) return {true, event.time, 0.0};
        if (event.kind == EventKind::miss) return {false, event.time, event.distance};
    }
    return {false, 0.0, glm::distance(missile.position, sky.aircraft.front().position)};
}

}  // namespace

std::optional<double> Envelope::reachAt(std::size_t aspect) const {
    for (std::size_t range = ranges; range-- > 0;) {
        if (at(aspect, range).hits) return rangeAt(range);
    }
    return std::nullopt;
}

Envelope envelopeOf(const Scene& scene, const Missile& missile, const EnvelopeRequest& request,
                    const std::function<bool()>& proceed) {
    const Aircraft* design = usualTargetOf(scene, missile);
    Scene sky = skyWith(scene, design, request.targetEvades);
    sky.world.timestep = std::max(sky.world.timestep, 1e-3);
    const std::shared_ptr<const CollisionWorld> level = levelOf(sky);  // for every run
    const Aircraft& target = sky.aircraft.front();
    const Aircraft* launcher = findNamed(scene.aircraft, missile.launcher.object);
    const double carried =
        launcher ? launcher->airframe.cruiseSpeed * missile.launcher.inheritVelocity : 0.0;
    const double speed = glm::length(missile.velocity + glm::dvec3(0.0, 0.0, carried));

    Missile shot = missile;
    shot.target = target.name;
    shot.launcher = {};
    shot.launchDelay = 0.0;
    shot.lifetime = std::min(shot.lifetime, longestFlight);
    Envelope envelope{
        request.ranges, request.aspects,
        request.farthest > 0.0 ? request.farthest : farthestShotOf(shot, speed, target.speed),
        design ? design->name : ""};
    envelope.cells.resize(request.ranges * request.aspects);
    inParallel(request.aspects, threadCount(request.threads),
               [&](std::size_t aspect, unsigned /*thread*/) {
                   const glm::dvec3 toTarget =
                       noseOf(target.heading + envelope.aspectAt(aspect), 0.0);
                   Missile own = shot;
                   own.velocity = toTarget * std::max(speed, 1e-3);
                   for (std::size_t range = 0; range < request.ranges && (!proceed || proceed());
                        ++range) {
                       const std::size_t cell = aspect * request.ranges + range;
                       own.position = target.position - toTarget * envelope.rangeAt(range);
                       own.seeker.seed = shot.seeker.seed + static_cast<double>(cell);
                       envelope.cells[cell] = engage(sky, own);
                   }
               });
    return envelope;
}

}  // namespace arcwright
