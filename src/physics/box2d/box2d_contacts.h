// Holds Box2D's contacts to a step's pairs and their materials, and notes which of them push.
#pragma once

#include "physics/box2d/box2d_body.h"
#include "physics/contact_solver.h"

#include <optional>

namespace arcwright::box2d {

class ContactCallbacks final : public b2ContactFilter, public b2ContactListener {
public:
    // The proxies are in order of id, with none left out.
    ContactCallbacks(const SolverSettings& settings, std::vector<BodyProxy>& proxies,
                     const StaticBodies& statics)
        : m_settings(settings), m_proxies(proxies), m_statics(statics) {}

    void beginStep(b2World& world, std::span<const CollisionPair> pairs);
    void beginSubStep() { m_hasSolved = false; }
    void endStep(b2World& world, std::vector<PairContact>& contacts);

    bool ShouldCollide(b2Fixture* a, b2Fixture* b) override;
    void PreSolve(b2Contact* contact, const b2Manifold* oldManifold) override;
    void PostSolve(b2Contact* contact, const b2ContactImpulse* impulses) override;

private:
    // Two fixtures' bodies, in the order of a `CollisionPair`.
    struct Parties {
        BodyProxy* body = nullptr;
        BodyProxy* other = nullptr;  // null for an obstacle
        b2Body* otherBody = nullptr;
        std::uint32_t obstacle = 0;
        float sign = 1.0F;  // turns a normal from fixture A to fixture B toward `body`
    };

    Parties partiesOf(b2Fixture& a, b2Fixture& b) const;
    Parties partiesOf(b2Contact& contact) const;
    std::optional<std::size_t> findPair(const Parties& parties) const;
    std::optional<CollisionPair> pairToSolve(const Parties& parties) const;
    bool ignoreEachOther(const Parties& parties) const;
    bool isUnwantedSweep(const Parties& parties) const;
    void notePush(const Parties& parties, const b2Vec2& normal);

    SolverSettings m_settings;
    std::vector<BodyProxy>& m_proxies;
    const StaticBodies& m_statics;
    std::span<const CollisionPair> m_pairs;
    std::vector<std::uint64_t> m_keys;                 // of the pairs
    std::vector<std::optional<glm::dvec3>> m_normals;  // of the pairs that have pushed
    bool m_hasSolved = false;                          // an island, in this sub-step
};

}  // namespace arcwright::box2d
