#include "simulation/advice.h"

#include "collision/compound.h"
#include "collision/shape_queries.h"
#include "collision/sweep_and_prune.h"
#include "physics/profile.h"
#include "scene/launch.h"
#include "scene/objects.h"
#include "scene/parameter.h"
#include "scene/text.h"
#include "scene/translation.h"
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
                     bool isOnAircraft, bool byLabel, std::vector<std::string>& advice) {
    const EngineProfile& profile = profileOf(world.engine);
    for (const Parameter<Owner>& parameter : parametersOf<Owner>()) {
        const ParameterInfo& info = parameter.info;
        if constexpr (std::is_same_v<Owner, Body>) {
            if (isMovedByScript(owner) && isIgnored(world, info.key)) continue;
        }
        const auto name = [&] { return byLabel ? inQuotes(tr(info.label)) : inQuotes(info.key); };
        if (isIgnored(world, info.key) && parameter.get(owner) != parameter.defaultValue()) {
            advice.push_back(tr("%1 ignores %2 of %3", tr(profile.label), name(), who));
        } else if (isPlanar(world) && !isOnAircraft && leavesThePlane(info, parameter.get(owner))) {
            advice.push_back(info.vectorKind == VectorKind::angular
                                 ? tr("a 2D world ignores x and y in %1 of %2", name(), who)
                                 : tr("a 2D world ignores z in %1 of %2", name(), who));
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
            tr("a hull of %1 is flat, so it is given a thickness of %2; the game may treat it "
               "otherwise",
               inQuotes(body.name), quantityText(1e3 * flatHullThickness, "mm")));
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
        advice.push_back(tr("%1 starts inside %2, which pushes it out", inQuotes(body.name),
                            inQuotes(obstacleNameAt(scene, *overlapping))));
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
            tr("%1 starts inside %2, so they push each other; to compare them, set one to ignore "
               "other bodies",
               inQuotes(b.name), inQuotes(a.name)));
        return;
    }
}

void adviseOnScripts(const World& world, const Body& body, std::vector<std::string>& advice) {
    const std::string name = inQuotes(body.name);
    if (!isDynamic(body)) {
        if (body.motion != MotionKind::physics || body.air.model != DragModel::none ||
            body.air.magnus != 0.0 || body.motor.thrust != 0.0 || body.maxSpeed > 0.0)
            advice.push_back(
                tr("%1 is not dynamic, so air, motor and script motion don't act on it", name));
        return;
    }
    if (body.burst.count > 1.0 && body.spread != Spread{} &&
        launchVelocity(world, body) == glm::dvec3(0.0))
        advice.push_back(tr(
            "%1 has no speed of its own for its spread to act on, so its shots fly alike", name));
    if (body.motor.thrust != 0.0 && body.motor.burnTime == 0.0)
        advice.push_back(tr("%1 has thrust but no burn time, so its motor never lights", name));
    if (body.air.magnus == 0.0 || isMovedByScript(body)) return;
    const double limit = projectileInEngine(world, body).maxAngularSpeed;
    if (const double spin = glm::length(ballOf(world, body).spin); spin > 1.001 * limit) {
        advice.push_back(
            tr("%1 spins at %2, but the world's max angular speed cuts that to %3, and its spin "
               "lift with it",
               name, quantityText(spin, "rad/s"), quantityText(limit, "rad/s")));
    }
}

void adviseOnFlights(const Scene& scene, const CollisionWorld& level,
                     std::vector<std::string>& advice) {
    for (const Aircraft& aircraft : scene.aircraft) {
        const std::string name = inQuotes(aircraft.name);
        if (isPlanar(scene.world))
            advice.push_back(tr("%1 flies in 3D, though the world is 2D", name));
        const auto rolls = [](const Input& input) { return input.roll.value_or(0.0) != 0.0; };
        if (aircraft.airframe.rollRate == 0.0 && std::ranges::any_of(aircraft.inputs, rolls))
            advice.push_back(tr("%1 has no roll rate, so its roll inputs do nothing", name));
        if (aircraft.pilot.kind == PilotKind::none) continue;
        if (fights(aircraft.pilot) && scene.aircraft.size() == 1 && scene.missiles.empty())
            advice.push_back(
                tr("%1 has no other aircraft to chase or evade, so it flies straight", name));
        if (!aircraft.inputs.empty()) {
            advice.push_back(tr("%1 has a pilot, so its recorded inputs are not flown", name));
        }
        for (std::size_t index = 0; index < aircraft.pilot.waypoints.size(); ++index) {
            const glm::dvec3& waypoint = aircraft.pilot.waypoints[index];
            if (level.clearanceAt(waypoint) < -aircraft.pilot.stopDistance / 2.0) {
                advice.push_back(tr("waypoint %1 of %2 is inside an obstacle", index + 1, name));
            }
        }
    }
    forEachMover(scene, [&](const auto& mover) {
        if constexpr (requires { mover.launcher; }) {
            if (mover.launcher.on == LaunchCue::trigger && mover.launcher.object.empty())
                advice.push_back(
                    tr("%1 is on a trigger but has no launcher, so it leaves by itself",
                       inQuotes(mover.name)));
        }
    });
    for (const Missile& missile : scene.missiles) {
        if (missile.motor.acceleration > 0.0 && missile.motor.burnTime == 0.0)
            advice.push_back(
                tr("%1 has no burn time, so its motor never lights", inQuotes(missile.name)));
        if (!missile.recordedTarget && recordingOf(scene, missile.target) &&
            !findNamed(scene.aircraft, missile.target) && !findNamed(scene.bodies, missile.target))
            advice.push_back(tr("the track %1 has not been read, so %2 flies straight",
                                inQuotes(missile.target), inQuotes(missile.name)));
        if (inWorld(scene.world, missile.velocity) == glm::dvec3(0.0) &&
            missile.launcher.object.empty() && missile.motor.acceleration == 0.0) {
            advice.push_back(
                tr("%1 has no speed, so it stays where it is", inQuotes(missile.name)));
        }
        if (missile.launchDelay >= scene.world.duration) {
            advice.push_back(tr("%1 is not launched within the duration", inQuotes(missile.name)));
        }
    }
}

}  // namespace

std::vector<std::string> adviceOn(const Scene& scene, const CollisionWorld& level, bool byLabel) {
    std::vector<std::string> advice;
    adviseOnIgnored(scene.world, scene.world, tr("the world"), false, byLabel, advice);
    for (const std::string& setting : scene.world.unsupportedSettings)
        advice.push_back(
            tr("the prediction doesn't follow the game's %1, so it is not exact", setting));
    const auto adviseOn = [&](const auto& object) {
        bool isOnAircraft = false;  // then z is along its nose
        if constexpr (requires { object.launcher; })
            isOnAircraft = !object.launcher.object.empty() &&
                           findNamed(scene.aircraft, object.launcher.object);
        adviseOnIgnored(scene.world, object, inQuotes(object.name), isOnAircraft, byLabel, advice);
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
