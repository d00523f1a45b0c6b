#include "exchange/script_fields.h"

#include "collision/collider.h"
#include "scene/objects.h"
#include "scene/text.h"
#include "scene/world.h"

#include <array>

namespace arcwright {

template <>
std::span<const ScriptField> scriptFieldsOf<Body>() {
    static constexpr auto fields = std::to_array<ScriptField>({
        {"windResponse", "windResponse"},
        {"launch.velocityChange", "launchVelocityChange"},
        {"launch.impulse", "launchImpulse"},
        {"launch.force", "launchForce"},
        {"spread.angle", "spreadAngle"},
        {"spread.speed", "spreadSpeed"},
        {"ignoresBodies", "ignoresBodies"},
        {"end.atFirstHit", "endsAtFirstHit"},
        {"end.fuse", "fuse"},
        {"end.blastRadius", "blastRadius"},
        {"damage.amount", "damageAmount"},
        {"damage.innerRadius", "damageInnerRadius"},
        {"damage.falloff", "damageFalloff"},
        {"motion", "motion"},
        {"maxSpeed", "maxSpeed"},
        {"air.model", "air.model"},
        {"air.dragCoefficient", "air.dragCoefficient"},
        {"air.area", "air.area"},
        {"air.ballisticCoefficient", "air.ballisticCoefficient"},
        {"air.magnus", "air.magnus"},
        {"motor.thrust", "motor.thrust"},
        {"motor.delay", "motor.delay"},
        {"motor.burnTime", "motor.burnTime"},
        {"faceVelocity", "facesVelocity"},
        {"launcher.object", "launcherName"},
        {"launcher.on", "launchCue"},
        {"launcher.inheritVelocity", "inheritVelocity"},
        {"role", "role"},
        {"launchDelay", "launchDelay"},
        {"burst.count", "burstCount"},
        {"burst.interval", "burstInterval"},
        {"burst.seed", "burstSeed"},
        {"charge.time", "chargeTime"},
    });
    return fields;
}

template <>
std::span<const ScriptField> scriptFieldsOf<Aircraft>() {
    static constexpr auto fields = std::to_array<ScriptField>({
        {"speed", "speed"},
        {"takeoffSpeed", "airframe.takeoffSpeed"},
        {"cruiseSpeed", "airframe.cruiseSpeed"},
        {"maxSpeed", "airframe.maxSpeed"},
        {"acceleration", "airframe.acceleration"},
        {"strafeSpeed", "airframe.strafeSpeed"},
        {"turnRate", "airframe.turnRate"},
        {"pitchRate", "airframe.pitchRate"},
        {"maxBank", "airframe.maxBank"},
        {"maxPitch", "airframe.maxPitch"},
        {"gearHeight", "airframe.gearHeight"},
        {"energy.gravity", "airframe.energyGravity"},
        {"energy.turnLoss", "airframe.turnLoss"},
        {"energy.cornerSpeed", "airframe.cornerSpeed"},
        {"rollRate", "airframe.rollRate"},
        {"brake", "airframe.brake"},
        {"health", "health"},
        {"radius", "radius"},
        {"pilot.kind", "pilot.kind"},
        {"pilot.target", "pilot.targetName"},
        {"pilot.reactionTime", "pilot.reactionTime"},
        {"pilot.aimError", "pilot.aimError"},
        {"pilot.stopDistance", "pilot.stopDistance"},
        {"pilot.land", "pilot.land"},
        {"pilot.precision", "pilot.precision"},
        {"pilot.runFactor", "pilot.runFactor"},
        {"pilot.freeFactor", "pilot.freeFactor"},
        {"pilot.slowFactor", "pilot.slowFactor"},
        {"randomState", "pilot.randomState"},
    });
    return fields;
}

template <>
std::span<const ScriptField> scriptFieldsOf<Missile>() {
    static constexpr auto fields = std::to_array<ScriptField>({
        {"velocity", "velocity"},
        {"target", "targetName"},
        {"guidance", "guidance"},
        {"turnRate", "turnRate"},
        {"hitRadius", "hitRadius"},
        {"lifetime", "lifetime"},
        {"launchDelay", "launchDelay"},
        {"launcher.object", "launcherName"},
        {"launcher.on", "launchCue"},
        {"launcher.inheritVelocity", "inheritVelocity"},
        {"motor.acceleration", "motorAcceleration"},
        {"motor.burnTime", "motorBurnTime"},
        {"motor.drag", "motorDrag"},
        {"seeker.cone", "seekerCone"},
        {"seeker.range", "seekerRange"},
        {"seeker.flareChance", "flareChance"},
        {"seeker.seed", "seekerSeed"},
        {"damage", "damage"},
    });
    return fields;
}

template <typename Owner>
std::vector<ScriptField> assetFieldsOf() {
    std::vector<ScriptField> fields{{"position", "position"}};
    if constexpr (std::is_same_v<Owner, Aircraft>) fields.push_back({"heading", "heading"});
    if constexpr (std::is_same_v<Owner, Body>) {
        fields.push_back({"type", "bodyType"});
        for (const std::string_view key :
             {"velocity", "angularVelocity", "mass", "linearDamping", "angularDamping",
              "gravityScale", "constantForce", "radius", "restitution", "friction",
              "fullKinematicContacts"}) {
            fields.push_back({key, key});
        }
    }
    std::ranges::copy(scriptFieldsOf<Owner>(), std::back_inserter(fields));
    return fields;
}

template std::vector<ScriptField> assetFieldsOf<Body>();
template std::vector<ScriptField> assetFieldsOf<Aircraft>();
template std::vector<ScriptField> assetFieldsOf<Missile>();

std::string inSnakeCase(std::string_view name) {
    std::string snake;
    for (const char letter : name) {
        if (lowerCase(letter) != letter) snake += '_';
        snake += lowerCase(letter);
    }
    return snake;
}

Value valueInWorld(const World& world, const ParameterInfo& info, const Value& value) {
    const auto* vector = std::get_if<glm::dvec3>(&value);
    if (!vector) return value;
    return info.vectorKind == VectorKind::angular ? turnInWorld(world, *vector)
                                                  : inWorld(world, *vector);
}

bool hasRadiusOnlyForAir(const Body& body) {
    return usesFrontalArea(body) && body.shape != BodyShape::sphere &&
           body.shape != BodyShape::capsule;
}

std::optional<double> levelGroundOf(const Scene& scene) {
    std::optional<double> level;
    for (const Obstacle& obstacle : scene.obstacles) {
        if (obstacle.shape == Shape::plane &&
            colliderOf(scene.world, obstacle).axes[1].y > 1.0 - 1e-12) {
            level = std::max(obstacle.position.y, level.value_or(obstacle.position.y));
        }
    }
    return level;
}

}  // namespace arcwright
