// How Jolt numbers a compound's parts, and in what order it meets them.
#pragma once

#include "collision/collider.h"

#include <bit>

namespace arcwright::jolt {

inline constexpr std::uint32_t wholeShape = ~0U;  // the part of anything but a mesh or a compound

// The index takes as many of the low bits as it needs.
inline std::uint32_t subShapeIdOf(std::size_t part, std::size_t count) {
    return wholeShape << std::bit_width(count - 1) | static_cast<std::uint32_t>(part);
}

// The indices of the shape's convex parts, as a walk of its bounding volume tree comes to them.
std::vector<std::size_t> visitingOrderOf(const Collider& shape, double handedness);

}  // namespace arcwright::jolt
