// One step of GodotPhysics 3D, for bodies of any shape.
#include "physics/contact_solver.h"
#include "physics/godot/godot_continuous.h"
#include "physics/godot/godot_islands.h"
#include "physics/godot/godot_mesh_contacts.h"
#include "physics/godot/godot_narrow_phase.h"

#include <map>

namespace arcwright::godot_physics {
namespace {

constexpr VersionRules godot3Rules{.pushOutFraction = 0.3F,
                                   .bouncesBeforeForces = false,
                                   .keepsPushOutTotals = false,
                                   .hasBackFaces = true};
constexpr VersionRules godot4Rules{.pushOutFraction = 0.8F,
                                   .bouncesBeforeForces = true,
                                   .keepsPushOutTotals = true,
                                   .hasBackFaces = false};

// Godot's first object of a pair is the older one: the obstacle, or else the earlier body.
struct ShapePairState {
    std::int64_t lastStep = 0;
    Manifold manifold;
    std::unique_ptr<MeshPatch> patch;
    bool overlaps = false;
    std::optional<glm::dvec3> sweptNormal;  // toward the second, if a ray cast slowed either
};

struct PairState {
    std::uint64_t key = 0;
    std::map<std::pair<std::uint32_t, std::uint32_t>, ShapePairState> byParts;
};

// Toward the second object.
std::optional<glm::dvec3> pushNormalOf(const ShapePairState& state) {
    if (!state.overlaps) return state.sweptNormal;
    std::optional<glm::dvec3> normal;
    float strongest = 0.0F;
    for (const ManifoldPoint& point : state.manifold.points) {
        const float push = point.impulses.normal + (point.isFresh ? point.impulses.pushOut : 0.0F);
        if (!(push > strongest)) continue;
        strongest = push;
        normal = point.normal;
    }
    return normal;
}

// It stands for `orientation`, and is made anew if the body has been turned by other means.
struct Attitude {
    glm::mat3 basis{1.0F};
    glm::dquat orientation{0.0, 0.0, 0.0, 0.0};
};

// A body that sleeps takes impulses, but moves only from the step after it wakes.
void integrateBody(RigidBody& body, Attitude& attitude, SolverBody& solved, float timestep) {
    for (Twist* twist : {&solved.velocity, &solved.pushOut}) {
        *twist = {withoutLocked(body.locks.motion, twist->linear),
                  withoutLocked(body.locks.rotation, twist->spin)};
    }
    BodyState next = body.state;
    next.velocity = toFloat(solved.velocity.linear);
    next.spin = solved.velocity.spin;
    const glm::vec3 turnRate = solved.velocity.spin + solved.pushOut.spin;
    if (!next.isAsleep) {
        next.position = next.position + (next.velocity + toFloat(solved.pushOut.linear)) * timestep;
        attitude.basis = turnedBasis(attitude.basis, turnRate, timestep);
        if (solved.isPushed && !body.freezeRotation)
            next.orientation = orientationOfBasis(attitude.basis);
    }
    const bool isFinite =
        std::isfinite(glm::length(toDouble(next.position)) + glm::length(toDouble(next.velocity)) +
                      glm::length(turnRate));
    if (solved.isPushed && isFinite) {
        body.state = next;
    } else if (!next.isAsleep) {
        body.state = body.freeFlight;
    }
    attitude.orientation = isFinite ? body.state.orientation : Attitude{}.orientation;
}

class GodotSolver final : public ContactSolver {
public:
    explicit GodotSolver(const SolverSettings& settings)
        : m_level(settings.level),
          m_timestep(settings.timestep),
          m_tuning(settings.tuning),
          m_rules(settings.world.engine == Engine::godot ? godot3Rules : godot4Rules),
          m_broadPhase(settings),
          m_constraints(settings, m_rules) {}

    void step(std::span<RigidBody* const> bodies, std::span<const CollisionPair> pairs,
              std::vector<PairContact>& contacts) override {
        ++m_step;
        carryStatesOver(pairs);
        m_broadPhase.update(bodies, pairs);
        m_islands.begin(bodies, pairs);
        m_bodies.clear();
        for (const RigidBody* body : bodies)
            m_bodies.push_back(solverBodyOf(*body, currentBasis(*body), m_rules));

        while (const Island* island = m_islands.next(m_broadPhase)) {
            for (const ShapePair& shapes : island->pairs) collide(pairs[shapes.place], shapes);
            m_constraints.solve();
            advance(*island);
        }
        for (RigidBody* body : bodies) {
            if (!isDynamic(*body)) body->state = body->freeFlight;
        }
        for (std::size_t place = 0; place < pairs.size(); ++place) {
            if (const auto normal = pushNormalAt(pairs[place], m_states[place]))
                contacts.push_back({place, pairs[place].other ? -*normal : *normal});
        }
    }

private:
    const glm::mat3& currentBasis(const RigidBody& body) {
        if (body.id >= m_attitudes.size()) m_attitudes.resize(body.id + 1);
        Attitude& attitude = m_attitudes[body.id];
        if (attitude.orientation != body.state.orientation)
            attitude = {basisOf(body.state.orientation), body.state.orientation};
        return attitude.basis;
    }

    Partner partnerOf(const RigidBody& body, std::uint32_t part, const glm::dvec3& origin) {
        const Collider& shape = convexPartsOf(body)[part];
        const glm::mat3 basis =
            body.parts.empty() ? m_attitudes[body.id].basis : basisOf(shape.axes);
        return {{shape, shape.centre - origin, basis},
                m_bodies[m_islands.placeOf(body)],
                body.collider.centre - origin};
    }

    // What sleeps still lies on what it lay on.
    std::optional<glm::dvec3> pushNormalAt(const CollisionPair& pair, PairState& state) const {
        const bool isAsleep =
            pair.body->state.isAsleep || (pair.other && pair.other->state.isAsleep);
        const bool hasParts =
            !pair.body->parts.empty() || (pair.other && !pair.other->parts.empty());
        if (hasParts && !isAsleep)
            std::erase_if(state.byParts,
                          [&](const auto& each) { return each.second.lastStep != m_step; });
        for (const auto& [parts, shapes] : state.byParts) {
            if (const auto normal = pushNormalOf(shapes)) return normal;
        }
        return std::nullopt;
    }

    // Afterwards there is one state for each pair, in the same order.
    void carryStatesOver(std::span<const CollisionPair> pairs) {
        if (std::ranges::equal(m_states, pairs, {}, &PairState::key, &CollisionPair::key)) return;
        m_states.swap(m_oldStates);
        m_states.clear();
        auto old = m_oldStates.begin();
        for (const CollisionPair& pair : pairs) {
            while (old != m_oldStates.end() && old->key < pair.key()) ++old;
            if (old != m_oldStates.end() && old->key == pair.key()) {
                m_states.push_back(std::move(*old++));
            } else {
                m_states.emplace_back().key = pair.key();
            }
        }
    }

    void collide(const CollisionPair& pair, const ShapePair& shapes) {
        ShapePairState& state =
            m_states[shapes.place].byParts[{shapes.partOfBody, shapes.partOfOther}];
        state.lastStep = m_step;
        const RigidBody* first = pair.other ? pair.body : nullptr;
        const RigidBody& second = pair.other ? *pair.other : *pair.body;
        const Collider& collider = first ? first->collider : m_level.collider(pair.obstacle);
        const Partner a =
            first ? partnerOf(*first, shapes.partOfBody, collider.centre)
                  : Partner{{collider, glm::vec3(0.0F), basisOf(collider.axes)}, m_obstacle};
        const Partner b =
            partnerOf(second, first ? shapes.partOfOther : shapes.partOfBody, collider.centre);

        dropStalePoints(state.manifold, a.solid, b.solid,
                        static_cast<float>(m_tuning.contactOffset));
        state.overlaps = findPoints(a.solid, b.solid, state);
        state.sweptNormal.reset();
        if (state.overlaps) {
            m_constraints.add(pair, a, b, state.manifold);
            return;
        }
        if (first && first->continuous) {
            if (const auto normal = slowBeforeImpact(a, b, m_timestep, m_rules.hasBackFaces))
                state.sweptNormal = -*normal;
        }
        if (second.continuous) {
            if (const auto normal = slowBeforeImpact(b, a, m_timestep, m_rules.hasBackFaces))
                state.sweptNormal = normal;
        }
    }

    bool findPoints(const Solid& a, const Solid& b, ShapePairState& state) const {
        if (a.collider.shape != Shape::mesh) return collideConvex(a, b, state.manifold);
        if (!state.patch) state.patch = std::make_unique<MeshPatch>();
        return collideWithMesh(a, b, m_rules.hasBackFaces, *state.patch, state.manifold);
    }

    void advance(const Island& island) {
        for (RigidBody* body : island.bodies) {
            integrateBody(*body, m_attitudes[body->id], m_bodies[m_islands.placeOf(*body)],
                          static_cast<float>(m_timestep));
        }
        m_islands.sleepOrWake(island, static_cast<float>(m_timestep), m_tuning.sleepThreshold);
    }

    const CollisionWorld& m_level;
    double m_timestep;
    SolverTuning m_tuning;
    std::int64_t m_step = 0;
    VersionRules m_rules;
    BroadPhase m_broadPhase;
    Islands m_islands;
    ConstraintSolver m_constraints;
    std::vector<SolverBody> m_bodies;
    std::vector<Attitude> m_attitudes;  // by id
    SolverBody m_obstacle;
    std::vector<PairState> m_states;
    std::vector<PairState> m_oldStates;
};

}  // namespace
}  // namespace arcwright::godot_physics

namespace arcwright {

std::unique_ptr<ContactSolver> makeGodotSolver(const SolverSettings& settings) {
    return std::make_unique<godot_physics::GodotSolver>(settings);
}

}  // namespace arcwright
