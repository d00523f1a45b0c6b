#include "exchange/game_object.h"

#include "collision/collider.h"
#include "scene/launch.h"
#include "scene/world.h"

namespace arcwright {
namespace {

// Turned along the launch, with no roll. One that already points there keeps its own roll.
glm::dquat aimedAlong(const World& world, const glm::dquat& own, const glm::dvec3& launch) {
    const glm::dvec3 forward =
        isPlanar(world) ? glm::dvec3(1.0, 0.0, 0.0) : glm::dvec3(0.0, 0.0, 1.0);
    const double speed = glm::length(launch);
    if (glm::distance(own * forward * speed, launch) <= 1e-6 * speed) return own;
    if (isPlanar(world))
        return glm::angleAxis(std::atan2(launch.y, launch.x), glm::dvec3(0.0, 0.0, 1.0));
    const Aim aim = aimOf(launch);
    return orientationOf({-aim.elevation, aim.heading, 0.0});
}

// Without the rounding errors of the turn, which would show as 1e-16 in the engine's inspector.
glm::dvec3 inAxesOf(const glm::dquat& orientation, const glm::dvec3& vector) {
    const glm::dvec3 turned = glm::conjugate(orientation) * vector;
    const glm::bvec3 isNoise =
        glm::lessThanEqual(glm::abs(turned), glm::dvec3(1e-12 * glm::length(vector)));
    return glm::mix(turned, glm::dvec3(0.0), isNoise);
}

// About its centre of mass, or for a compound about the origin of its model.
std::vector<BodyCollider> collidersInModel(const World& world, const Body& body) {
    if (body.shape == BodyShape::compound && !body.colliders.empty()) return body.colliders;
    BodyCollider only{
        .shape = body.shape, .radius = body.radius, .height = body.height, .size = body.size};
    if (body.shape == BodyShape::hull) {
        if (const auto hull = colliderOf(world, body).hull) only.points = hull->vertices;
    }
    if (only.shape == BodyShape::compound || (only.shape == BodyShape::hull && only.points.empty()))
        only.shape = BodyShape::sphere;
    return {only};
}

}  // namespace

GameBody gameObjectOf(const World& world, const Body& body) {
    const glm::dquat turn = orientationOf(turnInWorld(world, body.rotation));
    GameBody object;
    object.position = inWorld(world, body.position + turn * body.source.origin);
    object.orientation =
        aimedAlong(world, turn * orientationOf(turnInWorld(world, body.source.rotation)),
                   launchVelocity(world, body));
    const auto own = [&](const glm::dvec3& vector) {
        return inAxesOf(object.orientation, inWorld(world, vector));
    };
    object.velocity = own(body.velocity);
    object.angularVelocity = inAxesOf(object.orientation, turnInWorld(world, body.angularVelocity));
    object.launch = {own(body.launch.velocityChange), own(body.launch.impulse),
                     own(body.launch.force)};
    object.centreOfMass = own(turn * -body.source.origin);

    const glm::dquat toObject = glm::conjugate(object.orientation) * turn;
    const glm::dvec3 origin =
        body.source.origin +
        (body.shape == BodyShape::compound ? centreOfMassInModel(world, body) : glm::dvec3(0.0));
    object.colliders = collidersInModel(world, body);
    for (BodyCollider& collider : object.colliders) {
        collider.position = glm::round(toObject * (collider.position - origin) * 1e8) / 1e8 + 0.0;
        collider.rotation = rotationOf(
            glm::mat3_cast(toObject * orientationOf(turnInWorld(world, collider.rotation))));
    }
    return object;
}

GameMissile gameObjectOf(const World& world, const Missile& missile) {
    const glm::dvec3 velocity = inWorld(world, missile.velocity);
    const glm::dquat orientation = aimedAlong(world, GamePose{}.orientation, velocity);
    return {{inWorld(world, missile.position), orientation}, inAxesOf(orientation, velocity)};
}

GamePose gameObjectOf(const World& world, const Aircraft& aircraft) {
    return {inWorld(world, aircraft.position), orientationOf({0.0, aircraft.heading, 0.0})};
}

}  // namespace arcwright
