// PhysX 4.1 as Unity sets it up. A step finds the contacts where the bodies are, solves them, moves
// the bodies, and then sweeps the fast ones.
#include "physics/contact_solver.h"
#include "physics/physx/physx_constraints.h"
#include "physics/physx/physx_continuous.h"
#include "physics/physx/physx_islands.h"
#include "physics/physx/physx_sleep.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace arcwright {
namespace physx {
namespace {

bool boundsOverlap(const SolverPair& pair) {
    const Collider& b = *pair.shapeB;
    if (b.shape != Shape::plane)
        return overlap(pair.a->bounds, pair.b ? pair.b->bounds : pair.obstacleBounds);
    const Collider& a = pair.a->body->collider;
    return glm::dot(supportOf(a, -b.axes[1]) - b.centre, b.axes[1]) <= a.radius + contactReach;
}

bool isFinite(const Twist& twist) {
    return std::isfinite(lengthSquared(toFloat(twist.linear)) + lengthSquared(toFloat(twist.spin)));
}

void moveBody(SolverBody& solved, double dt) {
    RigidBody& body = *solved.body;
    if (!isAwake(solved)) {
        body.state.velocity = {};
        body.state.spin = glm::dvec3(0.0);
        return;
    }
    if (solved.isPushed && isFinite(solved.move) && isFinite(solved.velocity)) {
        body.state.position =
            body.state.position + toFloat(solved.move.linear) * static_cast<float>(dt);
        body.state.velocity = toFloat(solved.velocity.linear);
        body.state.spin = solved.velocity.spin;
        body.state.orientation = integrated(body.state.orientation, solved.move.spin, dt);
    } else {
        body.state = body.freeFlight;
    }
    runWakeTimer(solved, dt);
}

class PhysxSolver final : public ContactSolver {
public:
    explicit PhysxSolver(const SolverSettings& settings)
        : m_level(settings.level),
          m_timestep(settings.timestep),
          m_constraints(settings.timestep, settings.bounceThreshold) {}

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
        for (SolverBody* body : m_bodies) moveBody(*body, m_timestep);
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
        if (!bodies.empty() && bodies.back()->id >= m_bodiesById.size())
            m_bodiesById.resize(std::size_t{bodies.back()->id} + 1);
        m_bodies.clear();
        for (RigidBody* body : bodies) {
            SolverBody& solved = m_bodiesById[body->id];
            solved.body = body;
            solved.start = body->state;
            solved.velocity = {toDouble(body->freeFlight.velocity), body->freeFlight.spin};
            solved.move = solved.velocity;
            solved.isConstrained = solved.isPushed = solved.isSwept = false;
            solved.nearbyPairs = 0;
            solved.bounds = inflated(aabbOf(body->collider), contactReach / 2.0);
            m_bodies.push_back(&solved);
        }
    }

    void beginPairs(std::span<const CollisionPair> pairs) {
        if (!std::ranges::equal(pairs, m_pairs, {}, &CollisionPair::key, &SolverPair::key))
            carryPairsOver(pairs);
        for (std::size_t index = 0; index < pairs.size(); ++index) {
            const CollisionPair& given = pairs[index];
            SolverPair& pair = m_pairs[index];
            pair.pair = &given;
            pair.a = &m_bodiesById[given.body->id];
            pair.b = given.other ? &m_bodiesById[given.other->id] : nullptr;
            if (given.other && isDynamic(*given.other)) std::swap(pair.a, pair.b);
            pair.idOfA = pair.a->body->id;
            pair.idOfB = pair.b ? pair.b->body->id : pair.idOfA;
            pair.shapeB = pair.b ? &pair.b->body->collider : &m_level.collider(given.obstacle);
            pair.isUpToDate = false;
        }
    }

    // Both lists are in order of key.
    void carryPairsOver(std::span<const CollisionPair> pairs) {
        m_pairs.swap(m_oldPairs);
        m_pairs.clear();
        auto old = m_oldPairs.begin();
        for (const CollisionPair& given : pairs) {
            for (; old != m_oldPairs.end() && old->key < given.key(); ++old) forget(*old);
            if (old != m_oldPairs.end() && old->key == given.key()) {
                m_pairs.push_back(std::move(*old++));
                continue;
            }
            SolverPair& added = m_pairs.emplace_back();
            added.key = given.key();
            if (given.other) continue;
            added.obstacleBounds =
                inflated(aabbOf(m_level.collider(given.obstacle)), contactReach / 2.0);
        }
        for (; old != m_oldPairs.end(); ++old) forget(*old);
    }

    // What slept on a body that has gone must wake.
    void forget(const SolverPair& pair) {
        if (pair.touchingSince == 0) return;
        for (const std::uint32_t id : {pair.idOfA, pair.idOfB}) {
            if (m_bodiesById[id].wakeTime == 0.0) m_bodiesById[id].wakeTime = fullWakeTime;
        }
    }

    void findContacts() {
        for (SolverPair& pair : m_pairs) {
            const bool isActive = isAwake(*pair.a) || (pair.b && isAwake(*pair.b));
            if (!isActive) {
                // Sleep ends the manifold and the anchors, but not the touch.
                pair.cache = {};
                pair.friction.clear();
            } else if (!std::exchange(pair.isUpToDate, true)) {
                findContacts(pair);
            }
        }
    }

    void findContacts(SolverPair& pair) const {
        pair.contacts.clear();
        if (boundsOverlap(pair)) {
            ++pair.a->nearbyPairs;
            if (pair.b) ++pair.b->nearbyPairs;
            PosedShape other{*pair.shapeB};
            if (pair.b) other.orientation = pair.b->start.orientation;
            const ContactPatches found = collideShapes(
                {pair.a->body->collider, pair.a->start.orientation}, other, pair.cache);
            pair.contacts.assign(found.begin(), found.end());
        } else {
            pair.cache = {};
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
    std::int64_t m_step = 0;
    std::vector<SolverBody> m_bodiesById;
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
