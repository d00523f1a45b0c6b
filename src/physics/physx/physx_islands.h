#pragma once

#include "physics/physx/physx_step.h"

namespace arcwright::physx {

// Islands are the groups of dynamic bodies that touch. Seven passes don't converge in a pile, so
// the order of the pairs shows in the result, and PhysX takes it from how the islands have grown.
class Islands {
public:
    // Sets each body's `island` and `rank`.
    void build(std::span<SolverBody* const> bodies, std::span<SolverPair> pairs, std::int64_t step);

    // The touching pairs that are awake, in the order of solving. It is valid until the next call.
    std::span<SolverPair* const> solvingOrder(std::span<SolverPair> pairs);

private:
    // A body's place in a list, by its rank at the start of `build`.
    struct Node {
        SolverBody* body;
        std::size_t parent;  // toward the head of its list
        std::size_t next;
        std::size_t last;  // of a head
        std::size_t size;  // of a head
    };

    void joinNewlyTouching(std::span<SolverPair> pairs, std::int64_t step);
    std::size_t headOf(std::size_t node);
    void append(std::size_t head, std::size_t otherHead);

    std::vector<Node> m_nodes;
    std::vector<std::uint64_t> m_usedBatches;  // by rank, a bit for each
    std::vector<std::pair<int, SolverPair*>> m_batched;
    std::vector<SolverPair*> m_order;
};

}  // namespace arcwright::physx
