// A design as a game holds it: an object whose own forward is its launch, so that turning the
// object aims it. Forward is +z, and in a 2D world +x. Exports and the live link share these axes.
#pragma once

#include "scene/scene.h"

#include <glm/gtc/quaternion.hpp>

namespace arcwright {

struct GamePose {
    glm::dvec3 position{0.0};
    glm::dquat orientation{1.0, 0.0, 0.0, 0.0};
};

// With a launcher, the pose is in the launcher's axes. All else is in the object's own.
struct GameBody : GamePose {
    glm::dvec3 velocity{0.0};
    glm::dvec3 angularVelocity{0.0};
    Launch launch{};
    glm::dvec3 centreOfMass{0.0};
    std::vector<BodyCollider> colliders{};  // at least one; a hull has its points
};

struct GameMissile : GamePose {
    glm::dvec3 velocity{0.0};  // in its own axes
};

// Its origin is its centre of mass, or where the game that it came from had it.
GameBody gameObjectOf(const World& world, const Body& body);
GameMissile gameObjectOf(const World& world, const Missile& missile);
GamePose gameObjectOf(const World& world, const Aircraft& aircraft);

}  // namespace arcwright
