#include "exchange/presets/presets.h"

#include "collision/collider.h"
#include "formats/file_error.h"
#include "formats/scenes/scene_file.h"
#include "scene/launch.h"
#include "scene/world.h"

namespace arcwright {
namespace {

void leaveScene(Body& body) {
    body.target = {};
    body.source = {.origin = body.source.origin,
                   .rotation = body.source.rotation,
                   .settings = body.source.settings};
}
void leaveScene(Missile& missile) { missile.target.clear(); }
void leaveScene(Aircraft& aircraft) {
    Aircraft bare;
    static_cast<Object&>(bare) = aircraft;
    bare.airframe = aircraft.airframe;
    bare.position.y = 0.0;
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
}

void apply(const World& /*world*/, const World& /*tunedIn*/, Missile design, Missile& missile) {
    Aim aim = aimOf(missile.velocity);
    aim.speed = glm::length(design.velocity);
    static_cast<Object&>(design) = missile;
    design.velocity = velocityOf(aim);
    design.target = missile.target;
    design.launchDelay = missile.launchDelay;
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
    aircraft.position = {-20.0 * static_cast<double>(moverCount(scene)),
                         aircraft.airframe.gearHeight, 0.0};
    scene.world.duration = std::max(scene.world.duration, 60.0);
}

void place(Scene& scene, const World& /*tunedIn*/, Missile& missile) {
    missile.position = {300.0, std::max(missile.position.y, 5.0), 0.0};
    if (!scene.aircraft.empty()) missile.target = scene.aircraft.front().name;
}

}  // namespace

const std::string& Preset::name() const {
    return std::visit([](const Object& object) -> const std::string& { return object.name; },
                      design);
}

void Preset::rename(const std::string& name) {
    std::visit([&](Object& object) { object.name = name; }, design);
}

std::vector<Preset> presetsOf(const Scene& scene, const Names& names) {
    std::vector<Preset> presets;
    forEachMover(scene, [&](auto mover) {
        if (!names.empty() && !names.contains(mover.name)) return;
        mover.position = {0.0, mover.position.y, 0.0};
        mover.color = {};
        mover.hidden = false;
        leaveScene(mover);
        presets.push_back({scene.world, std::move(mover)});
    });
    return presets;
}

std::vector<Preset> loadPresets(const QString& path) {
    const Scene scene = loadScene(path).scene;
    if (moverCount(scene) == 0 || moverCount(scene) > limits::presetsInFile) {
        throw FileError(path.toStdString() + ": must hold 1 to " +
                        std::to_string(limits::presetsInFile) + " bodies, aircraft or missiles");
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
    return std::visit(
        [&]<typename Mover>(Mover mover) {
            mover.name = freeName(namesIn(scene), mover.name);
            place(scene, preset.world, mover);
            return listOf<Mover>(scene).emplace_back(mover).name;
        },
        preset.design);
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
