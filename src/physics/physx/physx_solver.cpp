// PhysX 4.1 as Unity sets it up. A step finds the contacts where the bodies are, solves them, moves
// the bodies, and then sweeps the fast ones.
#include "physics/contact_solver.h"
#include "physics/physx/physx_constraints.h"
#include "physics/physx/physx_continuous.h"
#include "physics/physx/physx_islands.h"
#include "physics/physx/physx_locks.h"
#include "physics/physx/physx_sleep.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace arcwright {
namespace physx {
namespace {

bool boundsOverlap(const SolverPair& pair, double contactReach) {
    if (pair.shapeB->shape == Shape::plane)
        return reachesPlane(pair.a->body->collider, *pair.shapeB, contactReach);
    return overlap(pair.a->bounds, pair.b ? pair.b->bounds : pair.obstacleBounds);
}

// Returns how many pairs of shapes are near each other.
int collideNearby(SolverPair& pair, double contactReach) {
    const RigidBody& a = *pair.a->body;
    const glm::dquat turnOfB = pair.b ? pair.b->start.orientation : glm::dquat(1.0, 0.0, 0.0, 0.0);
    if (!a.collider.compound && !pair.shapeB->compound) {
        const ContactPatches found =
            collideShapes({a.collider, pair.a->start.orientation}, {*pair.shapeB, turnOfB},
                          contactReach, pair.cache);
        pair.contacts.assign(found.begin(), found.end());
        return 1;
    }
    if (!pair.compound) pair.compound = std::make_unique<CompoundManifold>();
    pair.compound->collide({convexPartsOf(a), pair.a->start.orientation}, {partsOfB(pair), turnOfB},
                           contactReach, pair.contacts);
    if (!pair.compound->keepsAnchors()) pair.friction.clear();
    return pair.compound->nearbyPairs();
}

void forgetManifolds(SolverPair& pair) {
    pair.cache = {};
    pair.compound.reset();
}

bool isFinite(const Twist& twist) {
    return std::isfinite(lengthSquared(toFloat(twist.linear)) + lengthSquared(toFloat(twist.spin)));
}

void moveBody(SolverBody& solved, double dt, double sleepThreshold) {
    RigidBody& body = *solved.body;
    if (!isAwake(solved)) {
        body.state.velocity = {};
        body.state.spin = glm::dvec3(0.0);
        return;
    }
    if (solved.isPushed) applyLocks(solved);
    if (solved.isPushed && isFinite(solved.move) && isFinite(solved.velocity)) {
        body.state.position =
            body.state.position + toFloat(solved.move.linear) * static_cast<float>(dt);
        body.state.velocity = toFloat(solved.velocity.linear);
        body.state.spin = solved.velocity.spin;
        body.state.orientation = integrated(body.state.orientation, solved.move.spin, dt);
    } else {
        body.state = body.freeFlight;
    }
    runWakeTimer(solved, dt, sleepThreshold);
}

// What slept on a body that has gone must wake.
void wakeParted(const SolverPair& pair) {
    if (pair.touchingSince == 0) return;
    for (SolverBody* body : {pair.a, pair.b}) {
        if (body && body->wakeTime == 0.0) body->wakeTime = fullWakeTime;
    }
}

class PhysxSolver final : public ContactSolver {
public:
    explicit PhysxSolver(const SolverSettings& settings)
        : m_level(settings.level),
          m_timestep(settings.timestep),
          m_tuning(settings.tuning),
          m_constraints(settings) {}

    void step(std::span<RigidBody* const> bodies, std::span<const CollisionPair> pairs,
              std::vector<PairContact>& contacts) override {
        ++m_step;
        beginBodies(bodies);
        beginPairs(pairs);
        findContacts();
        m_islands.build(m_bodies, m_pairs, m_step);
        updateSleep(m_bodies, m_pairs);
        findContacts();  // of those that have just woken
        m_constraints.solve(m_islands.solvingOrder(m_pairs));
        for (SolverBody* body : m_bodies) moveBody(*body, m_timestep, m_tuning.sleepThreshold);
        sweepFastBodies(m_pairs, m_timestep);

        for (std::size_t index = 0; index < m_pairs.size(); ++index) {
            const SolverPair& pair = m_pairs[index];
            if (!pair.pushNormal) continue;
            const bool isInOrder = pair.a->body == pair.pair->body;
            contacts.push_back({index, isInOrder ? *pair.pushNormal : -*pair.pushNormal});
        }
    }

private:
    void beginBodies(std::span<RigidBody* const> bodies) {
        m_bodies.clear();
        for (RigidBody* body : bodies) {
            SolverBody& solved = m_bodiesById[body->id];
            solved.body = body;
            solved.start = body->state;
            solved.velocity = {toDouble(body->freeFlight.velocity), body->freeFlight.spin};
            solved.move = solved.velocity;
            solved.isConstrained = solved.isPushed = solved.isSwept = false;
            solved.nearbyPairs = 0;
            solved.bounds = inflated(aabbOf(body->collider), m_tuning.contactOffset);
            m_bodies.push_back(&solved);
        }
    }

    void beginPairs(std::span<const CollisionPair> pairs) {
        if (!std::ranges::equal(pairs, m_pairs, {}, &CollisionPair::key, &SolverPair::key))
            carryPairsOver(pairs);
        for (std::size_t index = 0; index < pairs.size(); ++index) {
            m_pairs[index].pair = &pairs[index];
            m_pairs[index].isUpToDate = false;
            if (m_pairs[index].b) m_pairs[index].shapeB = &m_pairs[index].b->body->collider;
        }
    }

    // Both lists are in order of key.
    void carryPairsOver(std::span<const CollisionPair> pairs) {
        m_pairs.swap(m_oldPairs);
        m_pairs.clear();
        auto old = m_oldPairs.begin();
        for (const CollisionPair& given : pairs) {
            for (; old != m_oldPairs.end() && old->key < given.key(); ++old) wakeParted(*old);
            if (old != m_oldPairs.end() && old->key == given.key()) {
                m_pairs.push_back(std::move(*old++));
            } else {
                m_pairs.push_back(newPairOf(given));
            }
        }
        for (; old != m_oldPairs.end(); ++old) wakeParted(*old);
    }

    SolverPair newPairOf(const CollisionPair& given) {
        SolverPair pair;
        pair.key = given.key();
        pair.a = &m_bodiesById[given.body->id];
        if (given.other) {
            pair.b = &m_bodiesById[given.other->id];
            if (isDynamic(*given.other)) std::swap(pair.a, pair.b);
        } else {
            pair.shapeB = &m_level.collider(given.obstacle);
            pair.obstacleBounds = inflated(aabbOf(*pair.shapeB), m_tuning.contactOffset);
        }
        return pair;
    }

    void findContacts() {
        for (SolverPair& pair : m_pairs) {
            const bool isActive = isAwake(*pair.a) || (pair.b && isAwake(*pair.b));
            if (!isActive) {
                // Sleep ends the manifold and the anchors, but not the touch.
                forgetManifolds(pair);
                pair.friction.clear();
            } else if (!std::exchange(pair.isUpToDate, true)) {
                findContacts(pair);
            }
        }
    }

    void findContacts(SolverPair& pair) const {
        pair.contacts.clear();
        const double contactReach = 2.0 * m_tuning.contactOffset;
        if (boundsOverlap(pair, contactReach)) {
            const int nearby = collideNearby(pair, contactReach);
            pair.a->nearbyPairs += nearby;
            if (pair.b) pair.b->nearbyPairs += nearby;
        } else {
            forgetManifolds(pair);
        }
        if (pair.contacts.empty()) {
            pair.touchingSince = 0;
            pair.friction.clear();
            pair.pushNormal.reset();
        } else if (pair.touchingSince == 0) {
            pair.touchingSince = m_step;
        }
    }

    const CollisionWorld& m_level;
    double m_timestep;
    SolverTuning m_tuning;
    std::int64_t m_step = 0;
    std::map<std::uint32_t, SolverBody> m_bodiesById;
    std::vector<SolverBody*> m_bodies;  // this step's
    std::vector<SolverPair> m_pairs;    // in the places of this step's
    std::vector<SolverPair> m_oldPairs;
    Islands m_islands;
    ConstraintSolver m_constraints;
};

}  // namespace
}  // namespace physx

std::unique_ptr<ContactSolver> makePhysxSolver(const SolverSettings& settings) {
    return std::make_unique<physx::PhysxSolver>(settings);
}

}  // namespace arcwright
