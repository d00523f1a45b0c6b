// One step of Jolt: find contacts, solve velocities, move, sweep, push out, and sleep.
#include "physics/contact_solver.h"
#include "physics/jolt/jolt_constraints.h"
#include "physics/jolt/jolt_linear_cast.h"
#include "physics/jolt/jolt_sleep.h"

#include <unordered_map>

namespace arcwright {
namespace jolt {
namespace {

class JoltSolver final : public ContactSolver {
public:
    JoltSolver(const SolverSettings& settings, const Variant& variant)
        : m_settings(settings),
          m_handedness(variant.handedness),
          m_shapes(variant),
          m_cache(settings.level, variant, m_shapes),
          m_constraints(settings, variant),
          m_caster(settings, variant, m_shapes),
          m_sleep(variant.handedness, settings.tuning.sleepThreshold) {}

    void step(std::span<RigidBody* const> bodies, std::span<const CollisionPair> pairs,
              std::vector<PairContact>& contacts) override {
        gather(bodies);
        m_sleep.begin(m_bodies);
        const std::span<CachedPair> entries = m_cache.entriesFor(pairs);
        findContacts(pairs, entries);
        m_constraints.solveVelocities();
        integrate();
        m_caster.moveAll(pairs, entries);
        m_constraints.solvePositions();
        for (const SolverBody* body : m_bodies) endStep(*body);
        m_sleep.putIslandsToSleep(m_bodies, entries);

        for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
            if (const auto& normal = entries[pair].pushNormal)
                contacts.push_back({pair, pairs[pair].other ? -*normal : *normal});
        }
    }

private:
    void gather(std::span<RigidBody* const> bodies) {
        m_bodies.clear();
        for (RigidBody* source : bodies) {
            const auto [entry, isNew] = m_bodiesById.try_emplace(source->id);
            SolverBody& body = entry->second;
            if (isNew) body = solverBodyOf(*source, m_handedness);
            body.source = source;
            body.slot = m_bodies.size();
            beginStep(body);
            m_bodies.push_back(&body);
        }
    }

    // A contact wakes a sleeping body, whose other pairs then count in the same step.
    void findContacts(std::span<const CollisionPair> pairs, std::span<CachedPair> entries) {
        m_constraints.clear();
        for (bool hasWoken = true; hasWoken;) {
            hasWoken = false;
            for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
                if (!entries[pair].isSolved) hasWoken |= collide(pairs[pair], entries[pair]);
            }
        }
    }

    // Returns whether that woke a body.
    bool collide(const CollisionPair& pair, CachedPair& entry) {
        if (!entry.first) {
            entry.first = pair.other ? &m_bodiesById.at(pair.body->id) : &m_level;
            entry.second = &m_bodiesById.at((pair.other ? pair.other : pair.body)->id);
        }
        if (!entry.first->isActive && !entry.second->isActive) return false;
        m_cache.update(entry, pair);
        if (entry.manifolds.empty()) return false;
        if (pair.other) entry.first->touchesBody = entry.second->touchesBody = true;
        m_constraints.add(entry, pair);
        const bool hasWoken = wake(*entry.first);
        return wake(*entry.second) || hasWoken;
    }

    void integrate() {
        m_caster.begin(m_bodies.size());
        for (SolverBody* body : m_bodies) {
            if (!body->isActive) continue;
            if (!body->isInFreeFlight) limitSpeeds(*body, m_settings.maxAngularSpeed);
            turnThroughStep(*body);
            if (!m_caster.take(*body)) moveThroughStep(*body);
        }
    }

    SolverSettings m_settings;
    double m_handedness;
    ShapeCache m_shapes;
    ContactCache m_cache;
    ConstraintSolver m_constraints;
    LinearCaster m_caster;
    SleepTracker m_sleep;
    SolverBody m_level;
    std::unordered_map<std::uint32_t, SolverBody> m_bodiesById;
    std::vector<SolverBody*> m_bodies;  // this step's
};

}  // namespace
}  // namespace jolt

std::unique_ptr<ContactSolver> makeJoltSolver(const SolverSettings& settings) {
    return std::make_unique<jolt::JoltSolver>(
        settings, jolt::variantOf(settings.world, settings.tuning.contactOffset));
}

}  // namespace arcwright
