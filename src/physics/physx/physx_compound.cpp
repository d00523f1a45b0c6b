#include "physics/physx/physx_compound.h"

#include <algorithm>
#include <numeric>

namespace arcwright::physx {
namespace {

constexpr double weldedNormalCosine = 0.999;
constexpr double clearlyDeeper = 0.001;  // m

struct WeldedPatch {
    glm::dvec3 normal;
    std::vector<ContactPoint> points;
};

// Four far-apart points, each of which gives way to a clearly deeper one of those nearest to it,
// and then the deepest of the rest. They keep their order.
ContactPatch reducedPatchOf(const WeldedPatch& welded) {
    const std::vector<ContactPoint>& points = welded.points;
    std::vector<std::size_t> all(points.size());
    std::iota(all.begin(), all.end(), 0U);
    std::vector<bool> isKept(points.size(), points.size() <= maxPoints);
    if (points.size() > maxPoints) {
        const auto at = [&](std::size_t index) { return points[index].position; };
        const auto farthestFrom = [&](const glm::dvec3& origin) {
            return std::ranges::max(all, {},
                                    [&](std::size_t index) { return squared(at(index) - origin); });
        };
        const std::size_t first = farthestFrom(glm::dvec3(0.0));
        const std::size_t second = farthestFrom(at(first));
        const glm::dvec3 sideways = glm::cross(at(first) - at(second), welded.normal);
        const auto [right, left] = std::ranges::minmax(
            all, {}, [&](std::size_t index) { return glm::dot(at(index), sideways); });
        const std::array corners{first, second, left, right};
        const auto gapOf = [&](std::size_t index) { return points[index].gap; };
        std::ranges::stable_sort(all, {}, gapOf);
        for (const std::size_t corner : corners) {
            const auto replaces = [&](std::size_t index) {
                const auto distance = [&](std::size_t other) {
                    return squared(at(other) - at(index));
                };
                return gapOf(index) < gapOf(corner) - clearlyDeeper &&
                       std::ranges::min(corners, {}, distance) == corner;
            };
            const auto deeper = std::ranges::find_if(all, replaces);
            isKept[deeper == all.end() ? corner : *deeper] = true;
        }
        std::erase_if(all, [&](std::size_t index) { return isKept[index]; });
        for (const std::size_t index : std::span(all).first(maxPoints - corners.size()))
            isKept[index] = true;
    }
    ContactPatch patch{welded.normal, {}};
    for (std::size_t index = 0; index < points.size(); ++index) {
        if (isKept[index]) patch.points.push_back(points[index]);
    }
    return patch;
}

void weldInto(std::vector<WeldedPatch>& welded, const ContactPatch& patch) {
    const auto same = std::ranges::find_if(welded, [&](const WeldedPatch& other) {
        return glm::dot(other.normal, patch.normal) >= weldedNormalCosine;
    });
    WeldedPatch& target =
        same == welded.end() ? welded.emplace_back(WeldedPatch{patch.normal, {}}) : *same;
    target.points.insert(target.points.end(), patch.points.begin(), patch.points.end());
}

void keepDeepestPatches(std::vector<WeldedPatch>& welded) {
    if (welded.size() <= maxPatches) return;
    std::ranges::stable_sort(welded, {}, [](const WeldedPatch& patch) {
        return std::ranges::min(patch.points, {}, &ContactPoint::gap).gap;
    });
    welded.resize(maxPatches);
}

}  // namespace

// Contacts are solved in the order in which their parts began to touch, and within a step in that
// in which they came near. PhysX's order within a step also depends on its memory pools.
void CompoundManifold::collide(const PosedParts& a, const PosedParts& b, double contactReach,
                               std::vector<ContactPatch>& patches) {
    findNearbyPairs(a, b, contactReach);
    std::map<std::int64_t, PartIndices> newlyTouching;  // by arrival
    for (auto& [parts, pair] : m_pairs) {
        const bool wasTouching = !pair.patches.empty();
        pair.patches =
            collideShapes({a.parts[parts.first], a.orientation},
                          {b.parts[parts.second], b.orientation}, contactReach, pair.cache);
        if (!wasTouching && !pair.patches.empty()) newlyTouching[pair.arrival] = parts;
    }
    std::erase_if(m_touching, [&](const PartIndices& parts) {
        return !m_pairs.contains(parts) || m_pairs.at(parts).patches.empty();
    });
    m_keepsAnchors = !m_touching.empty();
    for (const auto& [arrival, parts] : newlyTouching) m_touching.push_back(parts);

    std::vector<WeldedPatch> welded;
    for (const PartIndices& parts : m_touching) {
        for (const ContactPatch& patch : m_pairs.at(parts).patches) weldInto(welded, patch);
    }
    keepDeepestPatches(welded);
    for (const WeldedPatch& patch : welded) patches.push_back(reducedPatchOf(patch));
}

void CompoundManifold::findNearbyPairs(const PosedParts& a, const PosedParts& b,
                                       double contactReach) {
    std::vector<Aabb> boxesOfB(b.parts.size());
    std::ranges::transform(b.parts, boxesOfB.begin(), aabbOf);
    std::map<PartIndices, PartPair> nearby;
    for (std::size_t ofA = a.parts.size(); ofA-- > 0;) {
        const Aabb box = inflated(aabbOf(a.parts[ofA]), contactReach);
        for (std::size_t ofB = b.parts.size(); ofB-- > 0;) {
            const bool isNear = b.parts[ofB].shape == Shape::plane
                                    ? reachesPlane(a.parts[ofA], b.parts[ofB], contactReach)
                                    : overlap(box, boxesOfB[ofB]);
            if (!isNear) continue;
            const bool wasNear = nearby.insert(m_pairs.extract({ofA, ofB})).inserted;
            if (!wasNear) nearby[{ofA, ofB}].arrival = m_arrivals++;
        }
    }
    m_pairs = std::move(nearby);
}

}  // namespace arcwright::physx
