// How a body that a script moves meets the level and other bodies. It pushes none of them.
#include "collision/shape_queries.h"
#include "physics/physics_world.h"

namespace arcwright {
namespace {

constexpr double leastScriptedRebound = 1.0;  // m/s; a slower one sticks where it hit

Pose poseIn(const BodyState& state) { return {toDouble(state.position), state.orientation}; }

struct SweepHit {
    double fraction = 2.0;
    glm::dvec3 normal{0.0};
    Collision with{};
};

}  // namespace

void PhysicsWorld::stepBySweep(Entry& entry) {
    RigidBody& body = entry.body;
    entry.isTouching |= entry.isStuck;
    if (entry.isStuck) return;
    BodyState& free = body.freeFlight;
    free.orientation = integrated(body.state.orientation, free.spin, body.projectile.timestep);
    const Pose from = poseIn(body.state);

    SweepHit first;
    // The other stands still, and takes its own move from the body's.
    const auto sweepAgainst = [&](const Collider& other, const Float3& move,
                                  const Collision& with) {
        const Pose to{toDouble(free.position - move), free.orientation};
        const std::optional<double> fraction = firstTouch(body.collider, from, to, other);
        if (!fraction || *fraction >= first.fraction) return;
        const Collider touching = placedAt(body.collider, interpolated(from, to, *fraction));
        first = {*fraction, gapBetween(touching, other, 0.1).normal, with};
    };
    m_obstacles.clear();
    if (!entry.isOutOfRange) {
        body.level->findOverlaps(
            sweptAabb(from.position, toDouble(free.position), entry.outerRadius + 1e-3),
            m_obstacles);
    }
    entry.isFarFromObstacles = true;  // so nothing looks for tunnelling
    for (const std::uint32_t obstacle : m_obstacles)
        sweepAgainst(m_level.collider(obstacle), {}, {std::nullopt, obstacle});
    for (const BodyId id : entry.sweptBodies) {
        const RigidBody& other = m_entries[id].body;
        sweepAgainst(placedAt(other.collider, poseIn(other.state)),
                     other.freeFlight.position - other.state.position, {id});
    }

    body.state = free;
    if (first.fraction <= 1.0) {
        const Pose hit = interpolated(from, poseIn(free), first.fraction);
        const double approach = -glm::dot(toDouble(free.velocity), first.normal);
        const double rebound = body.material.restitution * approach;
        const glm::dvec3 sliding = toDouble(free.velocity) + first.normal * approach;
        entry.isStuck = rebound < leastScriptedRebound;
        body.state = {{toFloat(hit.position), {}}, {}, hit.orientation};
        if (!entry.isStuck) {
            body.state.velocity = toFloat(sliding * std::max(0.0, 1.0 - body.material.friction) +
                                          first.normal * rebound);
            body.state.spin = free.spin;
        }
        notePush(entry, first.with);
        if (first.with.otherBody) notePush(m_entries[*first.with.otherBody], {body.id});
    }
    body.projectile = afterLaunch(body.projectile);
    entry.stepper->skipTo({body.state, body.state.spin});
}

}  // namespace arcwright
