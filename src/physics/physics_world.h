// Bodies in a level, stepped together as their engine steps them.
#pragma once

#include "collision/sweep_and_prune.h"
#include "physics/profile.h"
#include "physics/script/script_forces.h"

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace arcwright {

using BodyId = std::uint32_t;  // from 0, in the order that they were added

// Pushes that are fewer steps apart are one collision, so a roll is one.
inline constexpr std::int64_t stepsBetweenCollisions = 3;

// The first step of a collision, as one body has it. Two bodies have one each.
struct Collision {
    std::optional<BodyId> otherBody;
    std::uint32_t obstacle = 0;  // if there is no other body
};

// The bodies that a shot passes through.
struct CollisionExceptions {
    std::optional<BodyId> launcher{};
    std::optional<BodyId> sibling{};  // any earlier shot of its burst, which stands for them all
};

// Whether the two collide, or at least report a contact, if they get the chance.
bool canCollide(const World& world, const Body& a, const Body& b);

// A ball with no body near it follows its engine's rule for a ball. All else goes to the contact
// solver. So a body that touches no other moves just as it would alone.
class PhysicsWorld {
public:
    // The world and the level outlive it.
    PhysicsWorld(const World& world, const CollisionWorld& level);

    BodyId add(const Body& body, const CollisionExceptions& exceptions = {});
    // It stays where it is, and nothing touches it.
    void remove(BodyId id);
    void step();

    // Its `collider` is up to date only while the solver has it: see `colliderAt`.
    const RigidBody& body(BodyId id) const { return m_entries[id].body; }

    // What the next step would make of it with nothing in the way.
    Motion<float> nextFreeFlight(BodyId id);

    // These are about the last step.
    bool isTouching(BodyId id) const { return m_entries[id].isTouching; }
    bool isFarFromObstacles(BodyId id) const { return m_entries[id].isFarFromObstacles; }
    std::span<const Collision> collisionsOf(BodyId id) const { return m_entries[id].collisions; }
    bool isOvercrowded() const { return m_isOvercrowded; }  // so some pairs were left out

private:
    struct LastPush {
        std::optional<BodyId> otherBody;
        std::uint32_t obstacle;
        std::int64_t step;
    };

    // Bodies that one solver takes, with their pairs in this step.
    struct Group {
        std::unique_ptr<ContactSolver> solver{};  // made when first needed
        std::vector<RigidBody*> bodies{};
        std::vector<CollisionPair> pairs{};
    };

    struct Entry {
        RigidBody body;
        std::unique_ptr<BallStepper> stepper;  // for the solver's bodies, just their free flight
        std::optional<ScriptForces> script{};
        std::int64_t firstStep = 0;      // the steps that the world had taken when it was added
        std::int64_t scriptedSteps = 0;  // of its own, that the script has prepared
        std::optional<BodyId> launcher{};
        std::vector<BodyId> sweptBodies{};  // near it in this step, if a script moves it
        bool isMovedByScript = false;
        bool isStuck = false;  // where its sweep hit something
        double outerRadius = 0.0;
        bool isPlainBall = false;
        bool ignoresBodies = false;
        bool reportsAllContacts = false;
        bool isRemoved = false;
        bool isOutOfRange = false;
        bool needsSolver = false;  // in this step
        bool isTouching = false;
        bool isFarFromObstacles = true;
        std::vector<Collision> collisions{};
        std::vector<LastPush> lastPushes{};
        Group alone{};  // if it ignores the other bodies
    };

    static void runScript(Entry& entry, std::int64_t worldSteps);
    void beginStep(Entry& entry) const;
    std::vector<IndexPair> findBodyPairs();
    bool isNearMesh(const Entry& entry);
    void stepAsBall(Entry& entry);
    void stepBySweep(Entry& entry);
    void addObstaclePairs(Entry& entry, std::vector<CollisionPair>& pairs);
    void solve(Group& group);
    void notePush(Entry& entry, const Collision& with) const;

    const World& m_world;
    const CollisionWorld& m_level;
    const EngineProfile& m_profile;
    bool m_solvesBallsOnMeshes;
    double m_pairMargin;
    std::deque<Entry> m_entries;
    std::vector<Entry*> m_present;        // in order; one that is removed stays until the next step
    std::vector<std::uint32_t> m_bursts;  // for each body, the first shot of its burst
    Group m_together;
    std::int64_t m_step = 0;
    std::size_t m_collidingBodies = 0;  // those that don't ignore the others
    bool m_isOvercrowded = false;

    // Reused from step to step.
    std::vector<Aabb> m_boxes;
    std::vector<std::uint32_t> m_obstacles;
    std::vector<PairContact> m_contacts;
};

}  // namespace arcwright
