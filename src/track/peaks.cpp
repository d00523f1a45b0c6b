#include "track/peaks.h"

#include <algorithm>
#include <bit>

namespace arcwright {
namespace {

constexpr std::size_t smallestBlock = 32;  // all levels together then take a byte for each value

// Of equal values the earlier counts, so `later` must be so.
void include(Peaks::Extremes& extremes, const Peaks::Extremes& later) {
    if (later.low < extremes.low) {
        extremes.low = later.low;
        extremes.lowAt = later.lowAt;
    }
    if (later.high > extremes.high) {
        extremes.high = later.high;
        extremes.highAt = later.highAt;
    }
}

// Rounded up to three significant bits, so that a bucket is made of a few whole blocks.
std::size_t bucketSize(std::size_t count, std::size_t buckets) {
    const std::size_t least = (count + buckets - 1) / buckets;
    const std::size_t grain =
        std::max(std::bit_floor(least) / 4, least > smallestBlock / 2 ? smallestBlock : 1);
    return (least + grain - 1) / grain * grain;
}

}  // namespace

Peaks::Peaks(std::size_t count, const ValueAt& valueAt) {
    std::vector<Extremes> level(count / smallestBlock);
    for (std::size_t block = 0; block < level.size(); ++block) {
        level[block] = extremesIn(block * smallestBlock, (block + 1) * smallestBlock, valueAt);
    }
    while (!level.empty()) {
        std::vector<Extremes> above(level.size() / 2);
        for (std::size_t block = 0; block < above.size(); ++block) {
            above[block] = level[2 * block];
            include(above[block], level[2 * block + 1]);
        }
        m_levels.push_back(std::move(level));
        level = std::move(above);
    }
}

Peaks::Extremes Peaks::extremesIn(std::size_t first, std::size_t end,
                                  const ValueAt& valueAt) const {
    constexpr double largest = std::numeric_limits<float>::max();
    Extremes extremes;
    extremes.lowAt = extremes.highAt = static_cast<std::uint32_t>(first);
    for (std::size_t index = first; index < end;) {
        if (m_levels.empty() || index % smallestBlock != 0 || end - index < smallestBlock) {
            const auto value = static_cast<float>(std::clamp(valueAt(index), -largest, largest));
            const auto at = static_cast<std::uint32_t>(index++);
            include(extremes, {value, value, at, at});
            continue;
        }
        // The largest block that starts here and fits.
        const std::size_t block = index / smallestBlock;
        const int level = std::countr_zero(block | std::bit_floor((end - index) / smallestBlock));
        include(extremes, m_levels[static_cast<std::size_t>(level)][block >> level]);
        index += smallestBlock << level;
    }
    return extremes;
}

std::vector<std::size_t> Peaks::thin(std::size_t first, std::size_t end, std::size_t buckets,
                                     const ValueAt& valueAt) const {
    const std::size_t size = bucketSize(end - first, std::max<std::size_t>(buckets, 1));
    std::vector<std::size_t> kept{first};
    kept.reserve(std::min(end - first, 2 * buckets + 4));
    const auto keep = [&](std::size_t index) {
        if (index != kept.back()) kept.push_back(index);
    };
    for (std::size_t from = first; from < end;) {
        const std::size_t to = std::min(from - from % size + size, end);
        const Extremes extremes = extremesIn(from, to, valueAt);
        keep(std::min(extremes.lowAt, extremes.highAt));
        keep(std::max(extremes.lowAt, extremes.highAt));
        from = to;
    }
    keep(end - 1);
    return kept;
}

}  // namespace arcwright
