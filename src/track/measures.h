// The figures by which a designer judges a shot.
#pragma once

#include "track/track.h"

namespace arcwright {

struct Landing {
    double range = 0.0;  // m, level distance from the start; negative if it is behind that
    double time = 0.0;
    double speed = 0.0;
    double angle = 0.0;  // degrees to the surface: 0 grazes, 90 is head-on
    std::string surface;
    glm::dvec3 position{0.0};
};

struct ShotMeasures {
    double launchTime = 0.0;         // the other times are on the same clock
    double apex = 0.0;               // the greatest world height of the centre
    std::optional<Landing> landing;  // the first impact, other than with what it starts on
    int bounces = 0;
    double finalDistance = 0.0;  // m, level distance from the start at the end of the track
    std::optional<double> restTime;
};

ShotMeasures measureShot(const Track& track);

double levelDistance(const glm::dvec3& from, const glm::dvec3& to);

// Whether a move goes against a launch, on the level. Nothing is behind a vertical launch.
bool isBackwards(const glm::dvec3& move, const glm::dvec3& launch);

}  // namespace arcwright
