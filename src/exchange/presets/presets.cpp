#include "exchange/presets/presets.h"

#include "collision/collider.h"
#include "formats/file_error.h"
#include "formats/scenes/scene_file.h"
#include "scene/launch.h"
#include "scene/shots.h"
#include "scene/translation.h"
#include "scene/world.h"

#include <utility>

namespace arcwright {
namespace {

void leaveScene(Body& body) {
    body.target = {};
    body.basedOn.clear();
    body.overrides.clear();
    body.source = {.origin = body.source.origin,
                   .rotation = body.source.rotation,
                   .settings = body.source.settings};
}
void leaveScene(Missile& missile) {
    missile.target.clear();
    missile.recordedTarget = nullptr;
}
void leaveScene(Aircraft& aircraft) {
    Aircraft bare;
    static_cast<Object&>(bare) = aircraft;
    bare.airframe = aircraft.airframe;
    bare.position.y = 0.0;
    std::tie(bare.health, bare.radius, bare.model) =
        std::tie(aircraft.health, aircraft.radius, aircraft.model);
    if (fights(aircraft.pilot))
        bare.pilot = {.kind = aircraft.pilot.kind,
                      .waypoints = {},
                      .reactionTime = aircraft.pilot.reactionTime,
                      .aimError = aircraft.pilot.aimError};
    aircraft = bare;
}

template <typename Mover>
std::vector<Mover>& listOf(Scene& scene) {
    return std::get<std::vector<Mover>&>(std::tie(scene.bodies, scene.aircraft, scene.missiles));
}

// Turns the whole launch about the vertical.
void turnTo(double heading, const World& tunedIn, Body& body) {
    const double turn = heading - aimOf(launchVelocity(tunedIn, body)).heading;
    if (std::abs(turn) < 1e-9) return;
    for (glm::dvec3* vector :
         {&body.velocity, &body.angularVelocity, &body.constantForce, &body.launch.velocityChange,
          &body.launch.impulse, &body.launch.force}) {
        Aim aim = aimOf(*vector);
        aim.heading += turn;
        *vector = velocityOf(aim);
    }
}

void apply(const World& world, const World& tunedIn, Body design, Body& body) {
    const glm::dvec3 launch = launchVelocity(world, body);
    if (isPlanar(world) || launch.x != 0.0 || launch.z != 0.0)
        turnTo(aimOf(launch).heading, tunedIn, design);
    static_cast<Object&>(design) = body;
    design.target = body.target;
    design.ignoresBodies = body.ignoresBodies;
    std::tie(design.launcher, design.launchDelay, design.basedOn, design.overrides) =
        std::tie(body.launcher, body.launchDelay, body.basedOn, body.overrides);
    if (!body.source.file.empty()) {  // it is still that game's object
        design.source = body.source;
        std::tie(design.layer, design.collisionMask, design.includeLayers) =
            std::tie(body.layer, body.collisionMask, body.includeLayers);
    }
    body = design;
}

void apply(const World& /*world*/, const World& /*tunedIn*/, const Aircraft& design,
           Aircraft& aircraft) {
    aircraft.airframe = design.airframe;
    std::tie(aircraft.health, aircraft.radius, aircraft.model) =
        std::tie(design.health, design.radius, design.model);
}

void apply(const World& /*world*/, const World& /*tunedIn*/, Missile design, Missile& missile) {
    Aim aim = aimOf(missile.velocity);
    aim.speed = glm::length(design.velocity);
    static_cast<Object&>(design) = missile;
    design.velocity = velocityOf(aim);
    design.target = missile.target;
    design.recordedTarget = missile.recordedTarget;
    design.launchDelay = missile.launchDelay;
    design.launcher = missile.launcher;
    missile = design;
}

void place(Scene& scene, const World& tunedIn, Body& body) {
    const auto isTooNear = [&](const Body& other) {
        return glm::distance(inWorld(scene.world, other.position), body.position) <
               other.radius + body.radius + 0.25;
    };
    // Side by side, so that their arcs can be compared.
    const glm::dvec3 aside =
        isPlanar(scene.world) ? glm::dvec3(-1.0, 0.0, 0.0) : glm::dvec3(0.0, 0.0, 1.0);
    for (int tries = 0; tries < 100 && std::ranges::any_of(scene.bodies, isTooNear); ++tries)
        body.position += aside;
    if (isPlanar(scene.world) && launchVelocity(tunedIn, body).z != 0.0)
        turnTo(90.0, tunedIn, body);
}

void place(Scene& scene, const World& /*tunedIn*/, Aircraft& aircraft) {
    const double apart = fights(aircraft.pilot) ? 2000.0 : 20.0;
    aircraft.position = {-apart * static_cast<double>(fights(aircraft.pilot) ? scene.aircraft.size()
                                                                             : moverCount(scene)),
                         std::max(aircraft.position.y, aircraft.airframe.gearHeight), 0.0};
    scene.world.duration = std::max(scene.world.duration, 60.0);
}

void place(Scene& scene, const World& /*tunedIn*/, Missile& missile) {
    missile.position = {300.0, std::max(missile.position.y, 5.0), 0.0};
    if (!scene.aircraft.empty()) missile.target = scene.aircraft.front().name;
}

std::vector<Body> payloadOf(const Scene& scene, const std::string& launcher) {
    std::vector<Body> payload;
    Names launchers{launcher};
    if (std::ranges::none_of(scene.bodies, hasLauncher)) return payload;
    for (const std::size_t index : inOrderOfLinks(launcherIndices(scene))) {
        if (!launchers.contains(scene.bodies[index].launcher.object)) continue;
        Body& body = payload.emplace_back(scene.bodies[index]);
        launchers.insert(body.name);
        body.color = {};
        leaveScene(body);
    }
    return payload;
}

std::vector<Missile> missilesOn(const Scene& scene, const std::string& launcher) {
    std::vector<Missile> missiles;
    for (const Missile& missile : scene.missiles) {
        if (missile.launcher.object != launcher) continue;
        leaveScene(missiles.emplace_back(missile));
        missiles.back().color = {};
    }
    return missiles;
}

void relink(Preset& preset, const std::string& from, const std::string& to) {
    const auto follow = [&](auto& shot) {
        if (shot.launcher.object == from) shot.launcher.object = to;
    };
    std::ranges::for_each(preset.payload, follow);
    std::ranges::for_each(preset.missiles, follow);
}

}  // namespace

const std::string& Preset::name() const {
    return std::visit([](const Object& object) -> const std::string& { return object.name; },
                      design);
}

void Preset::rename(const std::string& name) {
    // What it launches makes way for the new name.
    Object* namesake = findNamed(payload, name);
    if (!namesake) namesake = findNamed(missiles, name);
    if (namesake) {
        Names taken{name};
        for (const Body& body : payload) taken.insert(body.name);
        for (const Missile& missile : missiles) taken.insert(missile.name);
        namesake->name = freeName(taken, name);
        relink(*this, name, namesake->name);
    }
    relink(*this, this->name(), name);
    std::visit([&](Object& object) { object.name = name; }, design);
}

std::vector<Preset> presetsOf(const Scene& scene, const Names& names) {
    std::vector<Preset> presets;
    forEachMover(scene, [&]<typename Mover>(Mover mover) {
        if (!names.empty() && !names.contains(mover.name)) return;
        if constexpr (!std::is_same_v<Mover, Aircraft>) {
            const bool isCarried = !mover.launcher.object.empty();
            if (isCarried && (names.empty() || names.contains(mover.launcher.object))) return;
            if (isCarried) mover.position.y = 2.0;  // in place of an offset
            mover.launcher = {};
            mover.launchDelay = 0.0;
        }
        std::vector<Body> payload = payloadOf(scene, mover.name);
        std::vector<Missile> missiles = missilesOn(scene, mover.name);
        const Mover placed = mover;
        mover.position = {0.0, mover.position.y, 0.0};
        mover.color = {};
        mover.hidden = false;
        mover.group.clear();
        leaveScene(mover);
        if constexpr (std::is_same_v<Mover, Aircraft>) {
            // One that carries something is on its run.
            if (!payload.empty() || !missiles.empty())
                std::tie(mover.position.y, mover.speed, mover.heading) =
                    std::tie(placed.position.y, placed.speed, placed.heading);
        }
        presets.push_back(
            {scene.world, std::move(mover), {}, std::move(payload), std::move(missiles)});
    });
    return presets;
}

std::vector<Preset> loadPresets(const QString& path) {
    const Scene scene = loadScene(path).scene;
    if (moverCount(scene) == 0 || moverCount(scene) > limits::presetsInFile) {
        throw FileError(tr("%1: must hold 1 to %2 bodies, aircraft or missiles", path.toStdString(),
                           limits::presetsInFile));
    }
    std::vector<Preset> presets = presetsOf(scene);
    for (Preset& preset : presets) preset.path = path;
    return presets;
}

void savePreset(const QString& path, const Preset& preset) {
    Scene scene;
    scene.world = preset.world;
    std::visit([&]<typename Mover>(const Mover& mover) { listOf<Mover>(scene).push_back(mover); },
               preset.design);
    std::ranges::copy(preset.payload, std::back_inserter(scene.bodies));
    std::ranges::copy(preset.missiles, std::back_inserter(scene.missiles));
    saveScene(path, scene);
}

bool bringsWind(const Preset& preset, const World& world) {
    const Body* body = std::get_if<Body>(&preset.design);
    return body && world.wind == glm::dvec3(0.0) &&
           preset.world.wind * body->windResponse != glm::dvec3(0.0);
}

std::string addPreset(Scene& scene, const Preset& preset) {
    if (bringsWind(preset, scene.world)) scene.world.wind = inWorld(scene.world, preset.world.wind);
    scene.world.duration = std::max(scene.world.duration, preset.world.duration);
    const std::string name = std::visit(
        [&]<typename Mover>(Mover mover) {
            mover.name = freeName(namesIn(scene), mover.name);
            place(scene, preset.world, mover);
            return listOf<Mover>(scene).emplace_back(mover).name;
        },
        preset.design);
    std::map<std::string, std::string> renamed{{preset.name(), name}};
    for (Body body : preset.payload) {
        body.launcher.object = renamed[body.launcher.object];
        const std::string free = freeName(namesIn(scene), body.name);
        renamed[std::exchange(body.name, free)] = free;
        scene.bodies.push_back(std::move(body));
    }
    for (Missile missile : preset.missiles) {
        missile.launcher.object = name;
        missile.name = freeName(namesIn(scene), missile.name);
        scene.missiles.push_back(std::move(missile));
    }
    return renamed[preset.name()];
}

bool applyPreset(Scene& scene, const Preset& preset, const Names& names) {
    bool hasApplied = false;
    std::visit(
        [&]<typename Mover>(const Mover& design) {
            for (Mover& mover : listOf<Mover>(scene)) {
                if (!names.contains(mover.name)) continue;
                apply(scene.world, preset.world, design, mover);
                hasApplied = true;
            }
        },
        preset.design);
    if (hasApplied && bringsWind(preset, scene.world))
        scene.world.wind = inWorld(scene.world, preset.world.wind);
    return hasApplied;
}

}  // namespace arcwright
