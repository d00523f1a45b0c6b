#include "simulation/advice.h"

#include "collision/compound.h"
#include "collision/shape_queries.h"
#include "collision/sweep_and_prune.h"
#include "physics/profile.h"
#include "scene/launch.h"
#include "scene/objects.h"
#include "scene/parameter.h"
#include "scene/text.h"
#include "scene/world.h"

namespace arcwright {
namespace {

bool leavesThePlane(const ParameterInfo& info, const Value& value) {
    const auto* vector = std::get_if<glm::dvec3>(&value);
    if (!vector || info.vectorKind == VectorKind::extent) return false;
    for (int axis = 0; axis < 3; ++axis) {
        if (!countsInPlane(info.vectorKind, axis) && (*vector)[axis] != 0.0) return true;
    }
    return false;
}

// A solver's setting that is the engine's own is followed, whatever the profile can change.
bool isIgnored(const World& world, std::string_view key) {
    if (std::ranges::count(tuningKeys, key) == 0) return ignores(profileOf(world.engine), key);
    return std::ranges::count(unfollowedKeysOf(world), key) > 0;
}

template <typename Owner>
void adviseOnIgnored(const World& world, const Owner& owner, const std::string& who,
                     bool isOnAircraft, std::vector<std::string>& advice) {
    const EngineProfile& profile = profileOf(world.engine);
    for (const Parameter<Owner>& parameter : parametersOf<Owner>()) {
        const ParameterInfo& info = parameter.info;
        if constexpr (std::is_same_v<Owner, Body>) {
            if (isMovedByScript(owner) && isIgnored(world, info.key)) continue;
        }
        if (isIgnored(world, info.key) && parameter.get(owner) != parameter.defaultValue()) {
            advice.push_back(std::string(profile.label) + " ignores " + inQuotes(info.key) +
                             " of " + who);
        } else if (isPlanar(world) && !isOnAircraft && leavesThePlane(info, parameter.get(owner))) {
            advice.push_back("a 2D world ignores " +
                             std::string(info.vectorKind == VectorKind::angular ? "x and y" : "z") +
                             " in " + inQuotes(info.key) + " of " + who);
        }
    }
}

void adviseOnFlatHulls(const Scene& scene, std::vector<std::string>& advice) {
    const auto isFlat = [&](const BodyCollider& collider) {
        return isFlatHull(scene.world, collider);
    };
    for (const Body& body : scene.bodies) {
        if (!isCompound(body) || std::ranges::none_of(body.colliders, isFlat)) continue;
        advice.push_back(
            "a hull of " + inQuotes(body.name) + " is flat, so it is given a thickness of " +
            quantityText(1e3 * flatHullThickness, "mm") + "; the game may treat it otherwise");
    }
}

constexpr double allowedOverlap = 0.03;  // m; a resting body sinks in up to 2 cm

void adviseOnStarts(const Scene& scene, const CollisionWorld& level,
                    std::vector<std::string>& advice) {
    std::vector<std::uint32_t> near;
    for (const Body& body : scene.bodies) {
        if (!isDynamic(body) || hasLauncher(body)) continue;
        const Collider shape = colliderOf(scene.world, body);
        level.seenBy(body).findOverlaps(aabbOf(shape), near);
        const auto overlapping = std::ranges::find_if(near, [&](std::uint32_t obstacle) {
            return gapBetween(shape, level.collider(obstacle), 0.0).distance < -allowedOverlap;
        });
        if (overlapping == near.end()) continue;
        advice.push_back(inQuotes(body.name) + " starts inside " +
                         inQuotes(obstacleNameAt(scene, *overlapping)) + ", which pushes it out");
    }
}

void adviseOnOverlappingBodies(const Scene& scene, std::vector<std::string>& advice) {
    std::vector<Collider> shapes;
    std::vector<Aabb> boxes;
    for (const Body& body : scene.bodies) {
        shapes.push_back(colliderOf(scene.world, body));
        const bool isApart = body.ignoresBodies || hasLauncher(body) || body.launchDelay > 0.0;
        boxes.push_back(isApart ? Aabb{} : aabbOf(shapes.back()));
    }
    for (const auto& [first, second] : overlappingPairs(boxes, 32 * boxes.size())) {
        const Body& a = scene.bodies[first];
        const Body& b = scene.bodies[second];
        if (!isDynamic(a) && !isDynamic(b)) continue;
        if (gapBetween(shapes[first], shapes[second], 0.0).distance >= -allowedOverlap) continue;
        advice.push_back(
            inQuotes(b.name) + " starts inside " + inQuotes(a.name) +
            ", so they push each other; to compare them, set one to ignore other bodies");
        return;
    }
}

void adviseOnScripts(const World& world, const Body& body, std::vector<std::string>& advice) {
    const auto say = [&](const std::string& text) { advice.push_back(inQuotes(body.name) + text); };
    if (!isDynamic(body)) {
        if (body.motion != MotionKind::physics || body.air.model != DragModel::none ||
            body.air.magnus != 0.0 || body.motor.thrust != 0.0 || body.maxSpeed > 0.0)
            say(" is not dynamic, so air, motor and script motion don't act on it");
        return;
    }
    if (body.burst.count > 1.0 && body.spread != Spread{} &&
        launchVelocity(world, body) == glm::dvec3(0.0))
        say(" has no speed of its own for its spread to act on, so its shots fly alike");
    if (body.motor.thrust != 0.0 && body.motor.burnTime == 0.0)
        say(" has thrust but no burn time, so its motor never lights");
    if (body.air.magnus == 0.0 || isMovedByScript(body)) return;
    const double limit = projectileInEngine(world, body).maxAngularSpeed;
    if (const double spin = glm::length(ballOf(world, body).spin); spin > 1.001 * limit) {
        say(" spins at " + quantityText(spin, "rad/s") +
            ", but the world's max angular speed cuts that to " + quantityText(limit, "rad/s") +
            ", and its spin lift with it");
    }
}

void adviseOnFlights(const Scene& scene, const CollisionWorld& level,
                     std::vector<std::string>& advice) {
    for (const Aircraft& aircraft : scene.aircraft) {
        const std::string name = inQuotes(aircraft.name);
        if (isPlanar(scene.world)) advice.push_back(name + " flies in 3D, though the world is 2D");
        const auto rolls = [](const Input& input) { return input.roll.value_or(0.0) != 0.0; };
        if (aircraft.airframe.rollRate == 0.0 && std::ranges::any_of(aircraft.inputs, rolls))
            advice.push_back(name + " has no roll rate, so its roll inputs do nothing");
        if (aircraft.pilot.kind == PilotKind::none) continue;
        if (fights(aircraft.pilot) && scene.aircraft.size() == 1 && scene.missiles.empty())
            advice.push_back(name +
                             " has no other aircraft to chase or evade, so it flies straight");
        if (!aircraft.inputs.empty()) {
            advice.push_back(name + " has a pilot, so its recorded inputs are not flown");
        }
        for (std::size_t index = 0; index < aircraft.pilot.waypoints.size(); ++index) {
            const glm::dvec3& waypoint = aircraft.pilot.waypoints[index];
            if (level.clearanceAt(waypoint) < -aircraft.pilot.stopDistance / 2.0) {
                advice.push_back("waypoint " + std::to_string(index + 1) + " of " + name +
                                 " is inside an obstacle");
            }
        }
    }
    forEachMover(scene, [&](const auto& mover) {
        if constexpr (requires { mover.launcher; }) {
            if (mover.launcher.on == LaunchCue::trigger && mover.launcher.object.empty())
                advice.push_back(inQuotes(mover.name) +
                                 " is on a trigger but has no launcher, so it leaves by itself");
        }
    });
    for (const Missile& missile : scene.missiles) {
        if (missile.motor.acceleration > 0.0 && missile.motor.burnTime == 0.0)
            advice.push_back(inQuotes(missile.name) +
                             " has no burn time, so its motor never lights");
        if (!missile.recordedTarget && recordingOf(scene, missile.target) &&
            !findNamed(scene.aircraft, missile.target) && !findNamed(scene.bodies, missile.target))
            advice.push_back("the track " + inQuotes(missile.target) + " has not been read, so " +
                             inQuotes(missile.name) + " flies straight");
        if (inWorld(scene.world, missile.velocity) == glm::dvec3(0.0) &&
            missile.launcher.object.empty() && missile.motor.acceleration == 0.0) {
            advice.push_back(inQuotes(missile.name) + " has no speed, so it stays where it is");
        }
        if (missile.launchDelay >= scene.world.duration) {
            advice.push_back(inQuotes(missile.name) + " is not launched within the duration");
        }
    }
}

}  // namespace

std::vector<std::string> adviceOn(const Scene& scene, const CollisionWorld& level) {
    std::vector<std::string> advice;
    adviseOnIgnored(scene.world, scene.world, "the world", false, advice);
    for (const std::string& setting : scene.world.unsupportedSettings)
        advice.push_back("the prediction doesn't follow the game's " + setting +
                         ", so it is not exact");
    const auto adviseOn = [&](const auto& object) {
        bool isOnAircraft = false;  // then z is along its nose
        if constexpr (requires { object.launcher; })
            isOnAircraft = !object.launcher.object.empty() &&
                           findNamed(scene.aircraft, object.launcher.object);
        adviseOnIgnored(scene.world, object, inQuotes(object.name), isOnAircraft, advice);
    };
    forEachMover(scene, adviseOn);
    // A level may be large, and few worlds ignore anything of an obstacle.
    const auto isOfNoUse = [&](const Parameter<Obstacle>& parameter) {
        return isIgnored(scene.world, parameter.info.key);
    };
    if (isPlanar(scene.world) || std::ranges::any_of(parametersOf<Obstacle>(), isOfNoUse))
        std::ranges::for_each(scene.obstacles, adviseOn);
    for (const Body& body : scene.bodies) adviseOnScripts(scene.world, body, advice);
    adviseOnFlatHulls(scene, advice);
    adviseOnStarts(scene, level, advice);
    adviseOnFlights(scene, level, advice);
    adviseOnOverlappingBodies(scene, advice);
    return advice;
}

}  // namespace arcwright
