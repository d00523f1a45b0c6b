#include "collision/sweep_and_prune.h"

#include <algorithm>

namespace arcwright {
namespace {

bool isEmpty(const Aabb& box) { return !overlap(box, box); }

// The axis along which the boxes are most spread out, so that the fewest overlap along it.
int widestAxis(std::span<const Aabb> boxes, std::span<const std::uint32_t> order) {
    glm::dvec3 mean(0.0);
    for (const std::uint32_t index : order)
        mean += boxes[index].low / static_cast<double>(order.size());
    glm::dvec3 spread(0.0);
    for (const std::uint32_t index : order) spread += glm::abs(boxes[index].low - mean);
    if (spread.x >= spread.y && spread.x >= spread.z) return 0;
    return spread.y >= spread.z ? 1 : 2;
}

}  // namespace

std::vector<IndexPair> overlappingPairs(std::span<const Aabb> boxes, std::size_t maxPairs,
                                        std::span<const std::uint32_t> groups) {
    std::vector<std::uint32_t> order;
    order.reserve(boxes.size());
    for (std::uint32_t index = 0; index < boxes.size(); ++index) {
        if (!isEmpty(boxes[index])) order.push_back(index);
    }
    const int axis = widestAxis(boxes, order);
    std::ranges::sort(
        order, {}, [&](std::uint32_t index) { return std::pair(boxes[index].low[axis], index); });

    std::vector<IndexPair> pairs;
    for (auto first = order.begin(); first != order.end(); ++first) {
        const Aabb& box = boxes[*first];
        for (auto second = first + 1; second != order.end() && pairs.size() < maxPairs; ++second) {
            if (boxes[*second].low[axis] > box.high[axis]) break;
            if (!groups.empty() && groups[*first] == groups[*second]) continue;
            if (overlap(box, boxes[*second])) pairs.emplace_back(std::minmax(*first, *second));
        }
    }
    std::ranges::sort(pairs);
    return pairs;
}

}  // namespace arcwright
