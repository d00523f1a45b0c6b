// Divides a batch's flight into legs. Batches of one volley near obstacles at much the same steps,
// so it learns from each where the next may stride, and where it had better trace at once.
#pragma once

#include "physics/free_flight.h"

#include <vector>

namespace arcwright {

class LegPlan {
public:
    BatchSteps next(std::int64_t taken, std::int64_t left) const {
        const std::size_t first = indexOf(taken);
        std::size_t count = 0;
        while (count < longestStride && careAt(first + count) == Care::stride) ++count;
        const std::size_t steps =
            taken == 0 ? 1 : std::max<std::size_t>(count, 1) * ShotBatch::maxSteps;
        return {.steps = std::min(steps, static_cast<std::size_t>(left)),
                .taken = taken,
                .isTraced = careAt(first) == Care::trace};
    }

    // If a leg that was near was not traced, `next` then has a more careful one in its place.
    void note(const BatchSteps& leg, bool wasNear) {
        const std::size_t first = indexOf(leg.taken);
        if (first == m_legs.size()) m_legs.push_back(Care::stride);
        if (!wasNear) return;
        const std::size_t count = (leg.steps + ShotBatch::maxSteps - 1) / ShotBatch::maxSteps;
        std::fill_n(&m_legs[first], count, count > 1 ? Care::single : Care::trace);
    }

private:
    enum class Care { stride, single, trace };

    // In legs. The box around a longer one would seldom be clear.
    static constexpr std::size_t longestStride = 4;

    // The first step is a leg of its own.
    static std::size_t indexOf(std::int64_t taken) {
        return (static_cast<std::size_t>(taken) + ShotBatch::maxSteps - 1) / ShotBatch::maxSteps;
    }
    Care careAt(std::size_t leg) const { return leg < m_legs.size() ? m_legs[leg] : Care::single; }

    std::vector<Care> m_legs;
};

}  // namespace arcwright
