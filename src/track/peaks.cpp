#include "track/peaks.h"

#include <algorithm>
#include <bit>

namespace arcwright {
namespace {

std::vector<Peaks::Extremes> smallestBlocksOf(std::size_t count, const ValueAt& valueAt) {
    std::vector<Peaks::Extremes> blocks(count / Peaks::smallestBlock);
    for (std::size_t index = 0; index < blocks.size() * Peaks::smallestBlock; ++index) {
        blocks[index / Peaks::smallestBlock].include(valueAt(index), index);
    }
    return blocks;
}

// Rounded up to three significant bits, so that a bucket is made of a few whole blocks.
std::size_t bucketSize(std::size_t count, std::size_t buckets) {
    const std::size_t least = (count + buckets - 1) / buckets;
    const std::size_t grain = std::max(std::bit_floor(least) / 4,
                                       least > Peaks::smallestBlock / 2 ? Peaks::smallestBlock : 1);
    return (least + grain - 1) / grain * grain;
}

}  // namespace

Peaks::Peaks(std::size_t count, const ValueAt& valueAt) : Peaks(smallestBlocksOf(count, valueAt)) {}

Peaks::Peaks(std::vector<Extremes> blocks) {
    while (!blocks.empty()) {
        std::vector<Extremes> above(blocks.size() / 2);
        for (std::size_t block = 0; block < above.size(); ++block) {
            above[block] = blocks[2 * block];
            above[block].include(blocks[2 * block + 1]);
        }
        m_levels.push_back(std::move(blocks));
        blocks = std::move(above);
    }
}

Peaks::Extremes Peaks::extremesIn(std::size_t first, std::size_t end,
                                  const ValueAt& valueAt) const {
    Extremes extremes;
    extremes.lowAt = extremes.highAt = static_cast<std::uint32_t>(first);
    for (std::size_t index = first; index < end;) {
        if (m_levels.empty() || index % smallestBlock != 0 || end - index < smallestBlock) {
            extremes.include(valueAt(index), index);
            ++index;
            continue;
        }
        // The largest block that starts here and fits.
        const std::size_t block = index / smallestBlock;
        const int level = std::countr_zero(block | std::bit_floor((end - index) / smallestBlock));
        extremes.include(m_levels[static_cast<std::size_t>(level)][block >> level]);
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
