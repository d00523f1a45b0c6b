#include "physics/jolt/jolt_compound.h"

#include "collision/compound.h"

#include <algorithm>
#include <numeric>

namespace arcwright::jolt {
namespace {

constexpr std::size_t partsInNode = 4;

// Splits them at the middle of their centres' longest extent, and then each half.
void sortIntoTree(std::span<std::size_t> parts, std::span<const glm::dvec3> centres) {
    if (parts.size() <= partsInNode) return;
    Aabb box;
    for (const std::size_t part : parts) box = merged(box, centres[part]);
    const glm::dvec3 size = box.high - box.low;
    const int axis = size.x > size.y && size.x >= size.z ? 0 : size.z > size.y ? 2 : 1;
    const double middle = (box.low[axis] + box.high[axis]) / 2.0;
    const auto isLow = [&](std::size_t part) { return centres[part][axis] < middle; };

    // Hoare's partition, spelt out because the order within each half matters.
    std::size_t split = 0;
    for (std::size_t end = parts.size(); split < end;) {
        if (isLow(parts[split])) {
            ++split;
        } else if (isLow(parts[--end])) {
            std::swap(parts[split++], parts[end]);
        }
    }
    if (split == 0 || split == parts.size()) split = parts.size() / 2;
    sortIntoTree(parts.first(split), centres);
    sortIntoTree(parts.subspan(split), centres);
}

}  // namespace

std::vector<std::size_t> visitingOrderOf(const Collider& shape, double handedness) {
    if (!shape.compound) return {0};
    std::vector<glm::dvec3> centres;
    for (const Compound::Part& part : shape.compound->parts) {
        const auto [low, high] = aabbOf(part.shape);
        centres.push_back((low + high) * glm::dvec3(0.5, 0.5, 0.5 * handedness));
    }
    std::vector<std::size_t> order(centres.size());
    std::iota(order.begin(), order.end(), 0U);
    sortIntoTree(order, centres);
    std::ranges::reverse(order);  // the walk takes them off a stack
    return order;
}

}  // namespace arcwright::jolt
