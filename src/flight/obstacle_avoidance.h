// Obstacle avoidance for the navigator: it tries out courses ahead, and picks the nearest that is
// clear.
#pragma once

#include "flight/performance.h"

namespace arcwright {

struct AvoidanceQuery {
    Course wanted;
    std::optional<glm::dvec3> target;  // what the wanted course leads to, if it leads anywhere
    double clearance = 0.0;            // m to keep from obstacles
    bool isLanding = false;            // so the obstacle under the target is no threat
    double lastSwerve = 0.0;           // degrees; staying with it keeps the choice steady
    bool leavesGround = false;  // to the terrain avoidance, so only a mesh's walls are threats
};

// Nothing if the wanted course is clear.
std::optional<Course> findDetour(const FlightState& state, const Airframe& airframe,
                                 const CollisionWorld& level, const AvoidanceQuery& query);

}  // namespace arcwright
