#include "physics/physx/physx_islands.h"

#include <algorithm>
#include <bit>
#include <tuple>

namespace arcwright::physx {

void Islands::build(std::span<SolverBody* const> bodies, std::span<SolverPair> pairs,
                    std::int64_t step) {
    m_usedBatches.assign(bodies.size(), 0);
    m_nodes.clear();
    for (SolverBody* body : bodies) m_nodes.push_back({body, 0, 0, 0, 1});
    std::ranges::sort(m_nodes, {}, [](const Node& node) {
        return std::pair(node.body->rank, node.body->body->id);
    });
    for (std::size_t index = 0; index < m_nodes.size(); ++index) {
        Node& node = m_nodes[index];
        node.body->rank = node.parent = node.last = index;
    }

    // What touched before keeps its order.
    for (const SolverPair& pair : pairs) {
        if (!joinsIsland(pair) || pair.touchingSince == step) continue;
        const std::size_t a = headOf(pair.a->rank);
        const std::size_t b = headOf(pair.b->rank);
        m_nodes[std::max(a, b)].parent = std::min(a, b);
    }
    for (std::size_t index = 0; index < m_nodes.size(); ++index) {
        if (headOf(index) != index) append(headOf(index), index);
    }
    joinNewlyTouching(pairs, step);

    std::size_t rank = 0;
    for (std::size_t head = 0; head < m_nodes.size(); ++head) {
        if (m_nodes[head].parent != head) continue;
        std::size_t index = head;
        for (std::size_t left = m_nodes[head].size; left > 0; --left) {
            m_nodes[index].body->island = m_nodes[head].body;
            m_nodes[index].body->rank = rank++;
            index = m_nodes[index].next;
        }
    }
}

// A new touch puts the smaller island after the larger. Those of one step come in the opposite
// order to that in which the engine's broad phase, sweeping along x, finds them.
void Islands::joinNewlyTouching(std::span<SolverPair> pairs, std::int64_t step) {
    m_order.clear();
    for (SolverPair& pair : pairs) {
        if (joinsIsland(pair) && pair.touchingSince == step) m_order.push_back(&pair);
    }
    std::ranges::sort(m_order, std::greater{}, [](const SolverPair* pair) {
        const auto [first, second] = std::minmax(pair->a->bounds.low.x, pair->b->bounds.low.x);
        return std::tuple(first, second, pair->key);
    });
    for (const SolverPair* pair : m_order) {
        std::size_t a = headOf(pair->a->rank);
        std::size_t b = headOf(pair->b->rank);
        if (m_nodes[a].size <= m_nodes[b].size) std::swap(a, b);
        if (a != b) append(a, b);
    }
}

// Pairs go by falling rank into the first batch that has neither of their bodies yet. What a body
// can't move comes after all batches.
std::span<SolverPair* const> Islands::solvingOrder(std::span<SolverPair> pairs) {
    m_order.clear();
    for (SolverPair& pair : pairs) {
        if (pair.touchingSince > 0 && isAwake(*pair.a)) m_order.push_back(&pair);
    }
    if (m_order.size() < 2) return m_order;
    std::ranges::sort(m_order, std::greater{}, [](const SolverPair* pair) {
        return std::tuple(pair->b ? pair->b->rank + 1 : 0, pair->a->rank, -pair->touchingSince,
                          ~pair->key);
    });

    constexpr int lastBatch = 63;
    m_batched.clear();
    for (SolverPair* pair : m_order) {
        int batch = lastBatch + 1;
        if (joinsIsland(*pair)) {
            std::uint64_t& ofA = m_usedBatches[pair->a->rank];
            std::uint64_t& ofB = m_usedBatches[pair->b->rank];
            batch = std::min(std::countr_one(ofA | ofB), lastBatch);
            ofA |= std::uint64_t{1} << batch;
            ofB |= std::uint64_t{1} << batch;
        }
        m_batched.emplace_back(batch, pair);
    }
    std::ranges::stable_sort(m_batched, {}, [](const auto& each) { return each.first; });
    std::ranges::transform(m_batched, m_order.begin(),
                           [](const auto& each) { return each.second; });
    return m_order;
}

std::size_t Islands::headOf(std::size_t node) {
    while (m_nodes[node].parent != node) {
        m_nodes[node].parent = m_nodes[m_nodes[node].parent].parent;
        node = m_nodes[node].parent;
    }
    return node;
}

void Islands::append(std::size_t head, std::size_t otherHead) {
    Node& first = m_nodes[head];
    Node& second = m_nodes[otherHead];
    m_nodes[first.last].next = otherHead;
    first.last = second.last;
    first.size += second.size;
    second.parent = head;
}

}  // namespace arcwright::physx
