// PhysX finds contacts shape by shape, and then welds those of two bodies into one set of patches.
#pragma once

#include "physics/physx/physx_narrow_phase.h"

#include <map>

namespace arcwright::physx {

// A body's convex parts, or an obstacle's one collider.
struct PosedParts {
    std::span<const Collider> parts;
    glm::dquat orientation{1.0, 0.0, 0.0, 0.0};
};

class CompoundManifold {
public:
    // Adds the patches, with normals toward a.
    void collide(const PosedParts& a, const PosedParts& b, double contactReach,
                 std::vector<ContactPatch>& patches);

    // The pairs of parts whose bounding boxes overlap.
    int nearbyPairs() const { return static_cast<int>(m_pairs.size()); }

    // Friction anchors outlast a step only if the touch of some pair of parts does.
    bool keepsAnchors() const { return m_keepsAnchors; }

private:
    using PartIndices = std::pair<std::size_t, std::size_t>;
    struct PartPair {
        std::int64_t arrival = 0;  // it rises as pairs come near
        ContactCache cache;
        ContactPatches patches;
    };

    void findNearbyPairs(const PosedParts& a, const PosedParts& b, double contactReach);

    std::map<PartIndices, PartPair> m_pairs;
    std::vector<PartIndices> m_touching;  // in the order of their contacts
    std::int64_t m_arrivals = 0;
    bool m_keepsAnchors = false;
};

}  // namespace arcwright::physx
