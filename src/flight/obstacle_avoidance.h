// Obstacle avoidance for the navigator: it tries out courses ahead, and picks the nearest that is
// clear.
#pragma once

#include "flight/model.h"

namespace arcwright {

struct Course {
    double heading = 0.0;
    double pitch = 0.0;
};

// Rates grow with the speed, so an aircraft's tightest circles are the same at any speed.
double turnRadiusOf(const Airframe& airframe);
double pullRadiusOf(const Airframe& airframe);

struct AvoidanceQuery {
    Course wanted;
    std::optional<glm::dvec3> target;  // what the wanted course leads to, if it leads anywhere
    double clearance = 0.0;            // m to keep from obstacles
    bool isLanding = false;            // so the obstacle under the target is no threat
    double lastSwerve = 0.0;           // degrees; staying with it keeps the choice steady
};

// Nothing if the wanted course is clear.
std::optional<Course> findDetour(const FlightState& state, const Airframe& airframe,
                                 const CollisionWorld& level, const AvoidanceQuery& query);

}  // namespace arcwright
