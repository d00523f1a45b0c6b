// Bodies that are paired with one another are solved together, and sleep and wake together.
#pragma once

#include "physics/godot/godot_broad_phase.h"

#include <set>

namespace arcwright::godot_physics {

// Each pair of shapes has a manifold of its own.
struct ShapePair {
    std::size_t place = 0;  // among the step's pairs
    std::uint32_t partOfBody = 0;
    std::uint32_t partOfOther = 0;

    auto operator<=>(const ShapePair&) const = default;
};

struct Island {
    std::vector<RigidBody*> bodies;  // the dynamic ones
    std::vector<ShapePair> pairs;    // in the order of solving
};

class Islands {
public:
    // What these refer to must last for the step.
    void begin(std::span<RigidBody* const> bodies, std::span<const CollisionPair> pairs);

    // A body's place among the step's bodies.
    std::size_t placeOf(const RigidBody& body) const { return m_records[body.id].place; }

    // The next island with something awake in it, or null.
    const Island* next(const BroadPhase& broadPhase);

    // Counts the step toward each body's time at rest. They sleep if all have rested long enough,
    // and otherwise all wake.
    void sleepOrWake(const Island& island, float timestep, double restingSpeed);

private:
    struct Record {
        std::size_t place = 0;
        std::size_t firstPair = 0;  // the pairs that it is the `body` of
        std::size_t endOfPairs = 0;
        bool isReached = false;
        float timeAtRest = 0.0F;       // s
        std::uint64_t lastWaking = 0;  // counted over all bodies
    };
    struct Visit {
        std::uint32_t body;
        std::size_t nextNeighbour;
    };

    void reach(RigidBody& body);
    void takePair(std::uint32_t body, const Neighbour& neighbour);

    std::span<RigidBody* const> m_bodies;
    std::span<const CollisionPair> m_pairs;
    std::vector<RigidBody*> m_seeds;  // taken from the back
    std::uint64_t m_wakings = 0;
    std::vector<Record> m_records;    // by id
    std::vector<bool> m_isPairTaken;  // by place, for the first parts of both
    std::set<ShapePair> m_takenLaterParts;
    std::vector<Visit> m_path;
    Island m_island;
};

}  // namespace arcwright::godot_physics
