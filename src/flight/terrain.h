// Terrain avoidance for the navigator. It surveys the ground ahead for as far as its climb needs,
// and flies no course from which it couldn't still pull up and clear all of that.
#pragma once

#include "flight/performance.h"

namespace arcwright {

// Surveys are fine close by, and coarser far off. This is the way from one probe to the next.
double surveyStride(double distance);

// The level of the ground at a point, a stride on from where it was `last`. What lies above the
// point counts only if that ground rises to it, so a bridge or a roof is no hill.
double groundAhead(const CollisionWorld& level, glm::dvec3 point, double last, double stride);

struct TerrainQuery {
    Course wanted;
    std::optional<glm::dvec3> target;  // what the wanted course leads to, if it leads anywhere
    double clearance = 0.0;            // m to keep above the ground
    bool drifts = false;  // the wanted heading is on the move, so the turn may end sooner or later
};

struct TerrainAdvice {
    double lowestPitch = -90.0;
    std::optional<double> heading;  // a way out, if no climb clears the wanted one
};

TerrainAdvice adviseOnTerrain(const FlightState& state, const Airframe& airframe,
                              const CollisionWorld& level, const TerrainQuery& query);

// The course through a point that leaves the most room to come down to it and to climb away.
// Nothing if the ground is too steep on every heading.
std::optional<Course> findPassage(const glm::dvec3& point, const Airframe& airframe, double gravity,
                                  const CollisionWorld& level, double clearance);

}  // namespace arcwright
