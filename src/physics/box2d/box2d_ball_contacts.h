#pragma once

#include "physics/nearby_obstacles.h"

namespace arcwright {

struct Box2dSettings {
    float maxTranslation = 0.0F;  // m in one step
    double maxRotation = 0.0;     // rad in one step
    bool sweeps = false;          // continuous detection against static obstacles
};

template <typename Number>
inline void moveAsBox2d(Motion<Number>& motion, float dt, float maxTranslation) {
    motion.velocity = capBy(motion.velocity, motion.velocity * dt, maxTranslation);
    motion.position = motion.position + motion.velocity * dt;
}

// Box2D 2.4. Takes a ball whose velocity is updated for the step, and moves it.
void moveWithBox2dContacts(Ball& ball, NearbyObstacles& nearby, const Projectile& body,
                           const Box2dSettings& settings);

}  // namespace arcwright
