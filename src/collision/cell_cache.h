// What has been worked out for the cells of an endless grid, as they were asked about.
#pragma once

#include <glm/gtc/type_precision.hpp>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace arcwright {

// Its slots repeat through space every `wide` cells along x and z and every `high` along y, so
// neighbouring cells never share one. Both are powers of two. A newer cell takes an older one's
// slot.
template <typename Cell, std::int64_t wide, std::int64_t high>
class CellCache {
public:
    explicit CellCache(double cellSize)
        : m_cellSize(cellSize), m_cellsPerMetre(1.0 / cellSize), m_slots(wide * wide * high) {}

    double cellSize() const { return m_cellSize; }

    // Of a point within 1e12 of the origin. `make` gives a new cell from its centre.
    template <typename Make>
    const Cell& at(const glm::dvec3& point, const Make& make) {
        const std::int64_t x = placeOf(point.x);
        const std::int64_t y = placeOf(point.y);
        const std::int64_t z = placeOf(point.z);
        Slot& slot = m_slots[static_cast<std::size_t>(
            ((y & (high - 1)) * wide + (z & (wide - 1))) * wide + (x & (wide - 1)))];
        if (slot.place.x != x || slot.place.y != y || slot.place.z != z)
            slot = {{x, y, z}, make((glm::dvec3(x, y, z) + 0.5) * m_cellSize)};
        return slot.cell;
    }

    void clear() { std::ranges::fill(m_slots, Slot{}); }

private:
    struct Slot {
        glm::i64vec3 place{INT64_MAX};
        Cell cell{};
    };

    // Truncating is quicker than rounding down, so everything is first made positive.
    std::int64_t placeOf(double along) const {
        constexpr std::int64_t offset = std::int64_t{1} << 46;
        return static_cast<std::int64_t>(along * m_cellsPerMetre + static_cast<double>(offset)) -
               offset;
    }

    double m_cellSize;
    double m_cellsPerMetre;
    std::vector<Slot> m_slots;
};

}  // namespace arcwright
