// An approach between hills: a line to land along, and a glide path that clears the ground under
// it.
#pragma once

#include "flight/performance.h"

namespace arcwright {

// Distances are measured back from where it is to stop, and heights up from there.
struct PlannedApproach {
    double heading = 0.0;
    double speed = 0.0;
    double touchdown = 0.0;        // a distance
    double touchdownHeight = 0.0;  // for a runway that slopes
    double flareRadius = 0.0;
    double shallow = 0.0;     // degrees down, after the flare
    double steep = 0.0;       // and before it
    double gate = 0.0;        // the distance by which it must be lined up
    double gateHeight = 0.0;  // from which it pushes over onto the path, clear of the ground
    double hilltop = 0.0;     // the height of the highest ground inside the gate
};

// The glide path is surveyed up to this height.
inline constexpr double glideCeiling = 1500.0;
// It meets the path on an arc of so many pull radii.
inline constexpr double captureRadii = 1.6;

struct GlidePoint {
    double height = 0.0;
    double pitch = 0.0;
};
GlidePoint glidePointOf(const PlannedApproach& approach, double distance);

// The height that a glide path must keep above the ground, when it is so high above the runway.
double glideMargin(double height);

// The one nearest to that heading, and as gentle as the ground allows. Nothing if there is none.
// `stop` is where the aircraft's position will be at rest.
std::optional<PlannedApproach> planApproach(const glm::dvec3& stop, double heading,
                                            const Airframe& airframe, double gravity,
                                            const CollisionWorld& level);

// The degrees at which to close on a line from `offset` metres, to meet it on an arc of that
// radius. It eases in over the last `lead` metres, and has the offset's sign.
double interceptAngle(double offset, double radius, double lead);

}  // namespace arcwright
