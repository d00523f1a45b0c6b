#include "physics/projectile.h"

#include "scene/axis_locks.h"
#include "scene/objects.h"
#include "scene/world.h"

namespace arcwright {

std::optional<double> ballRadiusOf(const Body& body) {
    if (body.shape == BodyShape::sphere) return body.radius;
    const bool isOneSphere = body.shape == BodyShape::compound && body.colliders.size() == 1 &&
                             body.colliders.front().shape == BodyShape::sphere;
    return isOneSphere ? std::optional(body.colliders.front().radius) : std::nullopt;
}

Projectile projectileOf(const World& world, const Body& body) {
    const AxisLocks locks = axisLocksOf(world, body);
    const auto vector = [&](const glm::dvec3& value) {
        return toFloat(withoutLocked(locks.motion, inWorld(world, value)));
    };
    const double radius = static_cast<float>(ballRadiusOf(body).value_or(body.radius));
    Projectile projectile;
    projectile.timestep = static_cast<float>(world.timestep);
    projectile.gravity = vector(world.gravity);
    projectile.linearDamping = static_cast<float>(body.linearDamping);
    projectile.angularDamping = static_cast<float>(body.angularDamping);
    projectile.velocityChange = vector(body.launch.velocityChange);
    projectile.radius = radius;
    projectile.inertiaPerMass = (isPlanar(world) ? 0.5 : 0.4) * radius * radius;  // disc or sphere
    projectile.kinematic = !isDynamic(body);
    projectile.godotVersion = world.godotVersion;
    if (projectile.kinematic) return projectile;

    projectile.motion = body.motion;
    projectile.gravityScale = static_cast<float>(body.gravityScale);
    projectile.mass = static_cast<float>(body.mass);
    projectile.inverseMass = 1.0F / projectile.mass;
    projectile.constantForce =
        vector(body.constantForce + body.mass * body.windResponse * world.wind);
    projectile.impulse = vector(body.launch.impulse);
    projectile.launchForce = vector(body.launch.force);
    return projectile;
}

Projectile afterLaunch(Projectile body) {
    body.velocityChange = body.impulse = body.launchForce = body.scriptForce = {};
    return body;
}

}  // namespace arcwright
