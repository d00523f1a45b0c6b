// Level of detail for a long series of values. Any stretch of it is thinned in a time that doesn't
// depend on its length, and no highest or lowest value is lost.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <limits>
#include <tuple>
#include <vector>

namespace arcwright {

// The value at an index. NaN is unknown, and takes no part.
using ValueAt = std::function<double(std::size_t)>;

class Peaks {
public:
    // Floats, since they only choose which samples are drawn.
    struct Extremes {
        float low = std::numeric_limits<float>::infinity();
        float high = -std::numeric_limits<float>::infinity();
        std::uint32_t lowAt = 0;
        std::uint32_t highAt = 0;

        // Of equal values the earlier counts, so they must be included in order.
        void include(const Extremes& later) {
            if (later.low < low) std::tie(low, lowAt) = std::pair(later.low, later.lowAt);
            if (later.high > high) std::tie(high, highAt) = std::pair(later.high, later.highAt);
        }
        void include(double value, std::size_t index) {
            constexpr double largest = std::numeric_limits<float>::max();
            const auto rounded = static_cast<float>(std::clamp(value, -largest, largest));
            const auto at = static_cast<std::uint32_t>(index);
            include({rounded, rounded, at, at});
        }
    };

    static constexpr std::size_t smallestBlock = 32;  // all levels then take a byte for each value

    // It gives the same answers with nothing prepared, by looking at every value.
    Peaks() = default;
    Peaks(std::size_t count, const ValueAt& valueAt);
    // From the extremes of each whole one of the smallest blocks.
    explicit Peaks(std::vector<Extremes> blocks);

    // These take the function that it was prepared with, or one that has its peaks at the same
    // indices. `end` is past the last index, and above `first`.
    Extremes extremesIn(std::size_t first, std::size_t end, const ValueAt& valueAt) const;
    // In order: both ends, and the lowest and the highest in each of about `buckets` stretches. The
    // stretches stay where they are as the ends move, so that a thinned line doesn't shimmer.
    std::vector<std::size_t> thin(std::size_t first, std::size_t end, std::size_t buckets,
                                  const ValueAt& valueAt) const;

private:
    // Level n holds the extremes of each whole block of `smallestBlock << n` values.
    std::vector<std::vector<Extremes>> m_levels;
};

}  // namespace arcwright
