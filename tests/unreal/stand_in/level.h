// The stand-in answers queries from the core's own colliders.
#pragma once

#include <stand_in/actors.h>

#include "collision/collision_world.h"

inline glm::dvec3 inScene(const FVector& vector) {
    return glm::dvec3(vector.Y, vector.Z, vector.X) / 100.0;
}
inline glm::dquat inScene(const FQuat& turn) { return {turn.W, turn.Y, turn.Z, turn.X}; }
inline FVector inUnreal(const glm::dvec3& vector) {
    return FVector(vector.z, vector.x, vector.y) * 100.0;
}

struct FStandInBody {
    arcwright::Collider collider;
    glm::dvec3 centre{0.0};  // a moving body's, in its own axes
};

struct FStandInLevel {
    // Each obstacle becomes a static actor.
    FStandInLevel(UWorld& world, const arcwright::Scene& scene);

    std::shared_ptr<const arcwright::CollisionWorld> obstacles;
    std::vector<UPrimitiveComponent*> components;
};
