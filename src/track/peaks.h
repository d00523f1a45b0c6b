// Level of detail for a long series of values. Any stretch of it is thinned in a time that doesn't
// depend on its length, and no highest or lowest value is lost.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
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
    };

    // It gives the same answers with nothing prepared, by looking at every value.
    Peaks() = default;
    Peaks(std::size_t count, const ValueAt& valueAt);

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
