// What differs between Jolt on its own and Jolt inside Godot 4, and the settings that don't.
#pragma once

#include "scene/scene.h"

#include <cstdint>

namespace arcwright::jolt {

inline constexpr double manifoldTolerance = 0.001;  // m more gap that a manifold's points may have
inline constexpr double penetrationSlop = 0.02;     // m of overlap that is left alone

struct Variant {
    // Godot gets the scene with z mirrored, which changes the order of a manifold's points.
    double handedness = 1.0;
    // A box's or a hull's edges are rounded by the smaller of these.
    double maxConvexRadius = 0.05;      // m
    double convexRadiusFraction = 1.0;  // of its least half size
    // A mesh's seams are smoothed by dropping their contacts, or else by replacing their normals.
    bool removesInternalEdges = false;
    double activeEdgeCosine = 0.996195;  // a ridge sharper than 5° is no seam
    // Friction acts this fraction of the gap beyond the body's surface.
    double leverFractionOfGap = 0.0;
    // A bounce leaves out the speed that forces added in the same step.
    bool discountsForces = true;
    // The bodies that exist before the scene's. Ids decide the order in which contacts are solved.
    std::uint32_t reservedBodies = 0;
    double speculativeDistance = 0.0;  // m of gap at which a contact is made
};

inline Variant variantOf(const World& world, double speculativeDistance) {
    if (world.engine == Engine::jolt) return {.speculativeDistance = speculativeDistance};
    return {.handedness = -1.0,
            .maxConvexRadius = 0.04,
            .convexRadiusFraction = 0.08,
            .removesInternalEdges = true,
            .activeEdgeCosine = 0.642788,  // 50°
            .leverFractionOfGap = 0.5,
            .discountsForces = world.godotVersion == GodotVersion::from462,
            .reservedBodies = 1,
            .speculativeDistance = speculativeDistance};
}

}  // namespace arcwright::jolt
