// Finding, naming, copying and removing a scene's objects.
#pragma once

#include "scene/scene.h"

#include <algorithm>
#include <set>
#include <string_view>

namespace arcwright {

using Names = std::set<std::string, std::less<>>;

inline bool moves(const Body& body) { return body.type != BodyType::stationary; }
inline bool isDynamic(const Body& body) { return body.type == BodyType::dynamic; }
inline bool hasFrozenRotation(const Body& body) { return isDynamic(body) && body.freezeRotation; }
inline bool hasEnding(const Body& body) {
    return moves(body) && (body.ending.atFirstHit || body.ending.fuse > 0.0);
}

inline bool isMovedByScript(const Body& body) {
    return isDynamic(body) && body.motion != MotionKind::physics;
}
inline bool feelsAir(const Body& body) {
    return isDynamic(body) && (body.air.model != DragModel::none || body.air.magnus != 0.0);
}
inline bool usesFrontalArea(const Body& body) {
    return isDynamic(body) && (body.air.model == DragModel::constant || body.air.magnus != 0.0);
}
// The one of its two coefficients that its model uses.
inline auto& dragParameterOf(auto& air) {
    return air.model == DragModel::constant ? air.dragCoefficient : air.ballisticCoefficient;
}
inline bool hasMotor(const Body& body) {
    return isDynamic(body) && body.motor.thrust != 0.0 && body.motor.burnTime > 0.0;
}
// Whether the game's script acts on it before each step, so that the step is not affine.
inline bool hasScriptForces(const Body& body) {
    return feelsAir(body) || hasMotor(body) || (isDynamic(body) && body.maxSpeed > 0.0);
}
inline bool hasLauncher(const Body& body) { return !body.launcher.object.empty(); }
// For a body or a missile.
inline bool isOnTrigger(const Launcher& launcher) {
    return !launcher.object.empty() && launcher.on == LaunchCue::trigger;
}
inline bool isFlare(const Body& body) {
    return hasLauncher(body) && body.role == WeaponRole::flare;
}
inline bool explodes(const Body& body) { return hasEnding(body) && body.ending.blastRadius > 0.0; }
inline bool fights(const Pilot& pilot) { return pilot.kind >= PilotKind::chase; }
inline bool followsWaypoints(const Pilot& pilot) {
    return pilot.kind == PilotKind::navigator || pilot.kind == PilotKind::classic;
}
inline bool hasCharge(const Body& body) { return moves(body) && body.charge.time > 0.0; }

// Never `automatic`, and `end` only if the body has one.
OutcomeKind outcomeKindOf(const Body& body);
// Whether it flies on from its first impact to its outcome.
bool isJudgedAfterBounces(const Body& body);

inline bool isHull(const Obstacle& obstacle) { return obstacle.shape == Shape::hull; }
inline bool isHull(const Body& body) { return body.shape == BodyShape::hull; }
inline bool hasFile(const Obstacle& obstacle) {
    return isHull(obstacle) || obstacle.shape == Shape::mesh;
}
inline bool hasPoints(const Obstacle& obstacle) {
    return obstacle.shape == Shape::polygon || obstacle.shape == Shape::polyline;
}
inline bool hasFile(const Body& body) { return isHull(body) || !body.file.empty(); }

// Calls `visit` with each list of objects, in the outliner's order.
template <typename AnyScene, typename Visit>
void forEachList(AnyScene& scene, Visit visit) {
    visit(scene.bodies);
    visit(scene.aircraft);
    visit(scene.missiles);
    visit(scene.obstacles);
    visit(scene.levels);
    visit(scene.recordings);
}

template <typename AnyScene, typename Visit>
void forEachObject(AnyScene& scene, Visit visit) {
    forEachList(scene, [&](auto& list) { std::ranges::for_each(list, std::ref(visit)); });
}

// Those that are simulated, in the order of a run's tracks.
template <typename AnyScene, typename Visit>
void forEachMover(AnyScene& scene, Visit visit) {
    std::ranges::for_each(scene.bodies, std::ref(visit));
    std::ranges::for_each(scene.aircraft, std::ref(visit));
    std::ranges::for_each(scene.missiles, std::ref(visit));
}

// Those that have a shape.
template <typename AnyScene, typename Visit>
void forEachSolid(AnyScene& scene, Visit visit) {
    std::ranges::for_each(scene.bodies, std::ref(visit));
    std::ranges::for_each(scene.obstacles, std::ref(visit));
}

inline std::size_t moverCount(const Scene& scene) {
    return scene.bodies.size() + scene.aircraft.size() + scene.missiles.size();
}

// The object of that name in a list, or null.
template <typename List>
auto* findNamed(List& list, std::string_view name) {
    const auto found = std::ranges::find(list, name, &Object::name);
    return found == list.end() ? nullptr : &*found;
}

// How one of a recording's several tracks is referred to.
std::string trackName(std::string_view recording, std::string_view track);
// Whether `name` is that object's, or that of one of its tracks.
bool belongsTo(std::string_view name, std::string_view object);

// The one that a recorded track's name starts with, or null.
const Recording* recordingOf(const Scene& scene, std::string_view track);

const Object* findObject(const Scene& scene, std::string_view name);
Names namesIn(const Scene& scene);

// `wanted` if it is free, otherwise numbered: "grenade 2", "grenade 3".
std::string freeName(const Names& taken, std::string_view wanted);

// Why no run of the scene can be trusted: one of its meshes or levels has not been read.
std::optional<std::string> whyLevelIsMissing(const Scene& scene);

// Numbers the objects that have no name: "body 1", "obstacle 3".
void nameTheUnnamed(Scene& scene);

// With all that they launch, and what that launches.
Names withPayload(const Scene& scene, Names names);
// Puts a copy after each of these objects, and returns the copies' names. Each copy gets its own
// payload and goals. A body's copy starts where the original does, so it is set to ignore other
// bodies.
Names duplicateObjects(Scene& scene, const Names& names);
// Targets, launchers, variants, opponents, goals, ghosts and the comparison follow an object that
// is renamed, and lose one that is removed.
void removeObjects(Scene& scene, const Names& names);
void renameObject(Scene& scene, std::string_view from, const std::string& to);

}  // namespace arcwright
