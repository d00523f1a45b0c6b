// Finds which of many moving boxes overlap, in time that grows little faster than their number.
#pragma once

#include <glm/vec3.hpp>

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace arcwright {

// One whose `low` is above its `high` overlaps nothing.
struct Extent {
    glm::vec3 low{1e30F};
    glm::vec3 high{-1e30F};
};

class Neighbours {
public:
    using Pair = std::pair<std::uint32_t, std::uint32_t>;  // the smaller index first

    // In order. It gives up at `most` pairs. Each call takes the same number of extents.
    const std::vector<Pair>& find(std::span<const Extent> extents, std::size_t most);

private:
    // A run of the sorted extents, and the place of its box in a tree that halves it at each level.
    struct Node {
        std::size_t first;
        std::size_t count;
        std::size_t place;

        Node left() const { return {first, count / 2, place + 1}; }
        Node right() const {
            return {first + count / 2, count - count / 2, place + 2 * (count / 2)};
        }
    };

    void sort(const Node& node, std::span<const Extent> extents);
    const Extent& refit(const Node& node, std::span<const Extent> extents);
    void findWithin(const Node& node);
    void findBetween(const Node& a, const Node& b);

    std::vector<std::uint32_t> m_order;
    std::vector<Extent> m_boxes;
    std::vector<Pair> m_pairs;
    std::size_t m_most = 0;
    std::size_t m_calls = 0;
};

}  // namespace arcwright
