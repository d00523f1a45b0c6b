#include "physics/physx/physx_friction.h"

#include <algorithm>
#include <cmath>

namespace arcwright::physx {
namespace {

constexpr double samePatchCosine = 0.999;
constexpr double correlationDistance = 0.025;  // m: between anchors, and an anchor's widest gap
constexpr double maxAnchorGap = 0.04;          // m: of a point that becomes an anchor

bool stillHolds(const FrictionPatch& patch, const Collider& a, const Collider& b) {
    if (patch.hasSlipped || patch.anchors.empty()) return false;
    const glm::dvec3 normal = a.axes * patch.normalInA;
    return glm::dot(normal, b.axes * patch.normalInB) > samePatchCosine &&
           std::ranges::all_of(patch.anchors, [&](const PointPair& anchor) {
               const glm::dvec3 apart = worldPoint(a, anchor.onA) - worldPoint(b, anchor.onB);
               return std::abs(glm::dot(apart, normal)) < correlationDistance;
           });
}

// Two anchors must span half of the patch.
bool anchorsSpanPatch(const FrictionPatch& patch) {
    Aabb bounds;
    for (const ContactPoint& point : patch.contacts->points)
        bounds = merged(bounds, point.position);
    return 4.0 * squared(patch.anchors[0].onA - patch.anchors[1].onA) >=
           squared(bounds.high - bounds.low);
}

// A point becomes one of the two if that puts them farther apart.
void spreadAnchors(FixedList<glm::dvec3, 2>& spots, const glm::dvec3& point) {
    if (spots.size() < 2) {
        if (spots.empty() || glm::distance(point, spots[0]) > correlationDistance)
            spots.push_back(point);
        return;
    }
    const double toFirst = squared(point - spots[0]);
    const double toSecond = squared(point - spots[1]);
    if (std::max(toFirst, toSecond) > squared(spots[1] - spots[0]))
        spots[toFirst > toSecond ? 1 : 0] = point;
}

void growAnchors(FrictionPatch& patch, const Collider& a, const Collider& b) {
    if (patch.anchors.size() == 2) {
        if (anchorsSpanPatch(patch)) return;
        patch.anchors.clear();
    }
    FixedList<glm::dvec3, 2> spots;
    if (!patch.anchors.empty()) spots.push_back(worldPoint(a, patch.anchors[0].onA));
    for (const ContactPoint& point : patch.contacts->points) {
        if (point.gap < maxAnchorGap) spreadAnchors(spots, point.position);
    }
    for (std::size_t index = patch.anchors.size(); index < spots.size(); ++index)
        patch.anchors.push_back({localPoint(a, spots[index]), localPoint(b, spots[index])});
}

}  // namespace

void matchFrictionPatches(std::vector<FrictionPatch>& patches,
                          std::span<const ContactPatch> contacts, const Collider& a,
                          const Collider& b) {
    std::erase_if(patches, [&](const FrictionPatch& patch) { return !stillHolds(patch, a, b); });
    for (FrictionPatch& patch : patches) patch.contacts = nullptr;
    for (const ContactPatch& contact : contacts) {
        const glm::dvec3 normal = contact.normal * a.axes;
        const auto same = std::ranges::find_if(patches, [&](const FrictionPatch& patch) {
            return !patch.contacts && glm::dot(patch.normalInA, normal) >= samePatchCosine;
        });
        if (same != patches.end()) {
            same->contacts = &contact;
        } else {
            patches.push_back({normal, contact.normal * b.axes, {}, false, &contact});
        }
    }
    std::erase_if(patches, [](const FrictionPatch& patch) { return !patch.contacts; });
    for (FrictionPatch& patch : patches) growAnchors(patch, a, b);
}

}  // namespace arcwright::physx
