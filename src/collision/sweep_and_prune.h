// The broad phase for moving bodies.
#pragma once

#include "collision/aabb.h"

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace arcwright {

using IndexPair = std::pair<std::uint32_t, std::uint32_t>;  // the smaller index first

// The pairs of boxes that overlap, in order, but for those of one group if there are groups. It
// gives up at `maxPairs`.
std::vector<IndexPair> overlappingPairs(std::span<const Aabb> boxes, std::size_t maxPairs,
                                        std::span<const std::uint32_t> groups = {});

}  // namespace arcwright
