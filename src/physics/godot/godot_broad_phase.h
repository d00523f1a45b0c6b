// Which objects GodotPhysics pairs up, and in what order. Impulses are applied in that order, and
// bodies that are paired sleep together whether they touch or not.
#pragma once

#include "physics/contact_solver.h"

namespace arcwright::godot_physics {

struct Neighbour {
    std::uint32_t index = 0;  // a body's id, or an obstacle's index
    bool isBody = false;
    std::uint32_t part = 0;     // of a compound
    std::uint32_t ownPart = 0;  // of the body whose neighbour it is

    bool operator==(const Neighbour&) const = default;
};

// Godot pairs loose bounding boxes, which it refits only when a shape leaves its own.
class BroadPhase {
public:
    explicit BroadPhase(const SolverSettings& settings);

    void update(std::span<RigidBody* const> bodies, std::span<const CollisionPair> pairs);

    // The oldest pairing comes first.
    std::span<const Neighbour> neighboursOf(std::uint32_t body) const {
        return m_proxies[body].neighbours;
    }

private:
    struct PartProxy {
        Aabb loose;
        double padding = 0.0;  // m, that its next box gets
    };
    struct Proxy {
        std::vector<PartProxy> parts;
        std::int64_t lastStep = -1;
        std::vector<Neighbour> neighbours;
    };

    void copyPairs(std::span<RigidBody* const> bodies, std::span<const CollisionPair> pairs);
    void insert(const RigidBody& body);
    void remove(std::uint32_t id);
    void link(std::uint32_t id, const Neighbour& other);
    bool follow(const RigidBody& body, std::uint32_t part);
    void findNeighbours(std::uint32_t id, std::uint32_t part);

    const CollisionWorld& m_level;
    double m_timestep;
    std::int64_t m_step = 0;
    std::vector<Aabb> m_obstacleBoxes;
    std::vector<Proxy> m_proxies;  // by id
    std::vector<std::uint32_t> m_present;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> m_refitted;  // ids and parts
};

}  // namespace arcwright::godot_physics
