#include "collision/neighbours.h"

#include <glm/common.hpp>

#include <algorithm>
#include <numeric>

namespace arcwright {
namespace {

bool overlap(const Extent& a, const Extent& b) {
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y &&
           b.low.y <= a.high.y && a.low.z <= b.high.z && b.low.z <= a.high.z;
}

}  // namespace

const std::vector<Neighbours::Pair>& Neighbours::find(std::span<const Extent> extents,
                                                      std::size_t most) {
    // A tree whose boxes have drifted is slower but still right, so it is sorted only now and then.
    constexpr std::size_t callsPerSort = 8;
    m_pairs.clear();
    m_most = most;
    if (extents.empty()) return m_pairs;
    const Node root{0, extents.size(), 0};
    if (m_calls == 0) {
        m_order.resize(extents.size());
        std::iota(m_order.begin(), m_order.end(), 0U);
        m_boxes.resize(2 * extents.size());
    }
    if (m_calls++ % callsPerSort == 0) sort(root, extents);
    refit(root, extents);
    findWithin(root);
    std::ranges::sort(m_pairs);
    return m_pairs;
}

void Neighbours::sort(const Node& node, std::span<const Extent> extents) {
    if (node.count <= 2) return;
    const std::span run = std::span(m_order).subspan(node.first, node.count);
    Extent corners;
    for (const std::uint32_t index : run) {
        if (extents[index].low.x > extents[index].high.x) continue;
        corners = {glm::min(corners.low, extents[index].low),
                   glm::max(corners.high, extents[index].low)};
    }
    const glm::vec3 size = corners.high - corners.low;
    const int axis = size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
    std::ranges::nth_element(run, run.begin() + std::ssize(run) / 2, {},
                             [&](std::uint32_t index) { return extents[index].low[axis]; });
    sort(node.left(), extents);
    sort(node.right(), extents);
}

const Extent& Neighbours::refit(const Node& node, std::span<const Extent> extents) {
    if (node.count == 1) return m_boxes[node.place] = extents[m_order[node.first]];
    const Extent& left = refit(node.left(), extents);
    const Extent& right = refit(node.right(), extents);
    return m_boxes[node.place] = {glm::min(left.low, right.low), glm::max(left.high, right.high)};
}

void Neighbours::findWithin(const Node& node) {
    if (node.count == 1) return;
    findWithin(node.left());
    findWithin(node.right());
    findBetween(node.left(), node.right());
}

void Neighbours::findBetween(const Node& a, const Node& b) {
    if (m_pairs.size() >= m_most || !overlap(m_boxes[a.place], m_boxes[b.place])) return;
    if (a.count < b.count) return findBetween(b, a);
    if (a.count == 1) {
        m_pairs.emplace_back(std::minmax(m_order[a.first], m_order[b.first]));
        return;
    }
    findBetween(a.left(), b);
    findBetween(a.right(), b);
}

}  // namespace arcwright
