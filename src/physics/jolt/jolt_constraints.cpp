#include "physics/jolt/jolt_constraints.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace arcwright::jolt {
namespace {

constexpr double baumgarte = 0.2;   // of the overlap that one pass removes
constexpr double maxOverlap = 0.2;  // m that one pass heeds

// A change that the engine's float32 would lose. Skipping these ends the passes early.
bool isNegligible(double change, double impulse) { return std::abs(change) <= 3e-8 * impulse; }

glm::dvec3 tangentTo(const glm::dvec3& n) {
    return glm::normalize(std::abs(n.x) > std::abs(n.y) ? glm::dvec3(n.z, 0.0, -n.x)
                                                        : glm::dvec3(0.0, n.z, -n.y));
}

void notePush(CachedPair& pair, const glm::dvec3& normal) {
    if (!pair.pushNormal) pair.pushNormal = normal;
    for (SolverBody* body : {pair.first, pair.second}) {
        if (isDynamic(*body)) body->isInFreeFlight = false;
    }
}

}  // namespace

ConstraintRow::ConstraintRow(const SolverBody& first, const glm::dvec3& firstArm,
                             const SolverBody& second, const glm::dvec3& secondArm,
                             const glm::dvec3& axis)
    : m_axis(axis),
      m_firstTorque(glm::cross(firstArm, axis)),
      m_secondTorque(glm::cross(secondArm, axis)),
      m_firstSpin(first.source ? first.spinFrom(m_firstTorque) : glm::dvec3(0.0)),
      m_secondSpin(second.spinFrom(m_secondTorque)) {
    const double inverse = first.inverseMass + second.inverseMass +
                           glm::dot(m_firstTorque, m_firstSpin) +
                           glm::dot(m_secondTorque, m_secondSpin);
    m_mass = inverse > 0.0 ? 1.0 / inverse : 0.0;
}

void ConstraintRow::separate(SolverBody& first, SolverBody& second, double distance) const {
    const double impulse = impulseFor(distance);
    first.pose.position -= m_axis * (impulse * first.inverseMassAlong);
    turnBy(first.pose, m_firstSpin * -impulse);
    second.pose.position += m_axis * (impulse * second.inverseMassAlong);
    turnBy(second.pose, m_secondSpin * impulse);
}

void ConstraintSolver::clear() {
    m_constraints.clear();
    m_points.clear();
}

void ConstraintSolver::add(CachedPair& entry, const CollisionPair& pair) {
    for (CachedManifold& manifold : entry.manifolds) {
        m_constraints.push_back({0, &entry, pair.obstacle, manifold.parts,
                                 entry.second->pose.axes * manifold.normal, pair.friction,
                                 m_points.size(), manifold.points.size()});
        for (CachedPoint& point : manifold.points)
            m_points.push_back(pointOf(m_constraints.back(), point, pair.restitution));
    }
}

ConstraintSolver::Point ConstraintSolver::pointOf(const Constraint& constraint, CachedPoint& cached,
                                                  double restitution) const {
    const SolverBody& first = *constraint.pair->first;
    const SolverBody& second = *constraint.pair->second;
    const glm::dvec3& normal = constraint.normal;
    const glm::dvec3 onFirst = first.pose.toWorld(cached.onFirst);
    const glm::dvec3 onSecond = second.pose.toWorld(cached.onSecond);
    const glm::dvec3 point =
        glm::mix(onSecond, onFirst, first.source ? 0.5 : m_variant.leverFractionOfGap);
    const auto rowAlong = [&](const glm::dvec3& axis) {
        return ConstraintRow(first, point - first.pose.position, second,
                             point - second.pose.position, axis);
    };
    const glm::dvec3 tangent = tangentTo(normal);
    // Bodies that are still apart may close the gap, and bounce only if they would.
    Point result{&cached,
                 -std::max(0.0, glm::dot(onSecond - onFirst, normal)) / m_timestep,
                 rowAlong(normal),
                 {rowAlong(tangent), rowAlong(glm::cross(normal, tangent))}};
    const double approach = result.normal.speed(first, second);
    if (restitution > 0.0 && approach < -m_bounceThreshold && approach < result.targetSpeed) {
        const double fromForces = m_variant.discountsForces
                                      ? glm::dot(second.fromForces - first.fromForces, normal)
                                      : 0.0;
        result.targetSpeed = -restitution * (approach - std::min(0.0, fromForces));
    }
    return result;
}

std::span<ConstraintSolver::Point> ConstraintSolver::pointsOf(const Constraint& constraint) {
    return std::span(m_points).subspan(constraint.firstPoint, constraint.pointCount);
}

// Jolt sorts manifolds by the FNV-1a hash of their bodies' and parts' ids, and numbers bodies as
// they are made: the obstacles, and then the rest. A body that touches no other counts as the first
// of those, so that it moves as it would alone.
std::uint64_t ConstraintSolver::orderOf(const Constraint& constraint) const {
    constexpr std::uint32_t firstUse = 1U << 23U;  // an id's sequence number
    const std::uint32_t firstObstacle = firstUse + m_variant.reservedBodies;
    const auto idOf = [&](const SolverBody& body) {
        if (!body.source) return firstObstacle + constraint.obstacle;
        return firstObstacle + m_obstacleCount + (body.touchesBody ? body.source->id : 0);
    };
    std::uint64_t hash = 0xcbf29ce484222325U;
    for (const std::uint32_t id : {idOf(*constraint.pair->first), constraint.parts[0],
                                   idOf(*constraint.pair->second), constraint.parts[1]}) {
        for (unsigned shift = 0; shift < 32; shift += 8)
            hash = (hash ^ (id >> shift & 0xffU)) * 0x100000001b3U;
    }
    return hash;
}

void ConstraintSolver::solveVelocities() {
    for (Constraint& constraint : m_constraints) constraint.order = orderOf(constraint);
    std::ranges::sort(m_constraints, {}, [](const Constraint& constraint) {
        return std::tuple(constraint.order, constraint.firstPoint);
    });
    for (const Constraint& constraint : m_constraints) warmStart(constraint);
    bool hasChanged = true;
    for (int pass = 0; pass < m_tuning.velocityIterations && hasChanged; ++pass) {
        hasChanged = false;
        for (const Constraint& constraint : m_constraints) {
            if (constraint.friction > 0.0) hasChanged |= solveFriction(constraint);
            hasChanged |= solveNormals(constraint);
        }
    }
    const auto pushes = [](const Point& point) {
        return point.cached->normalImpulse > 0.0 ||
               point.cached->frictionImpulse != std::array{0.0, 0.0};
    };
    for (const Constraint& constraint : m_constraints) {
        if (std::ranges::any_of(pointsOf(constraint), pushes))
            notePush(*constraint.pair, constraint.normal);
    }
}

void ConstraintSolver::warmStart(const Constraint& constraint) {
    SolverBody& first = *constraint.pair->first;
    SolverBody& second = *constraint.pair->second;
    for (const Point& point : pointsOf(constraint)) {
        point.friction[0].apply(first, second, point.cached->frictionImpulse[0]);
        point.friction[1].apply(first, second, point.cached->frictionImpulse[1]);
        point.normal.apply(first, second, point.cached->normalImpulse);
    }
}

// Both axes are solved from the same velocities, and then limited together.
bool ConstraintSolver::solveFriction(const Constraint& constraint) {
    SolverBody& first = *constraint.pair->first;
    SolverBody& second = *constraint.pair->second;
    bool hasChanged = false;
    for (const Point& point : pointsOf(constraint)) {
        const auto& [u, v] = point.friction;
        std::array<double, 2>& impulse = point.cached->frictionImpulse;
        std::array wanted{impulse[0] - u.impulseFor(u.speed(first, second)),
                          impulse[1] - v.impulseFor(v.speed(first, second))};
        const double limit = constraint.friction * point.cached->normalImpulse;
        const double squared = wanted[0] * wanted[0] + wanted[1] * wanted[1];
        if (squared > limit * limit) {
            const double scale = limit / std::sqrt(squared);
            wanted = {wanted[0] * scale, wanted[1] * scale};
        }
        if (isNegligible(std::abs(wanted[0] - impulse[0]) + std::abs(wanted[1] - impulse[1]),
                         limit))
            continue;
        u.apply(first, second, wanted[0] - impulse[0]);
        v.apply(first, second, wanted[1] - impulse[1]);
        impulse = wanted;
        hasChanged = true;
    }
    return hasChanged;
}

bool ConstraintSolver::solveNormals(const Constraint& constraint) {
    SolverBody& first = *constraint.pair->first;
    SolverBody& second = *constraint.pair->second;
    bool hasChanged = false;
    for (const Point& point : pointsOf(constraint)) {
        double& impulse = point.cached->normalImpulse;
        const double shortfall = point.targetSpeed - point.normal.speed(first, second);
        const double wanted = std::max(0.0, impulse + point.normal.impulseFor(shortfall));
        if (isNegligible(wanted - impulse, impulse)) continue;
        point.normal.apply(first, second, wanted - impulse);
        impulse = wanted;
        hasChanged = true;
    }
    return hasChanged;
}

void ConstraintSolver::solvePositions() {
    bool hasChanged = true;
    for (int pass = 0; pass < m_tuning.positionIterations && hasChanged; ++pass) {
        hasChanged = false;
        for (const Constraint& constraint : m_constraints) hasChanged |= pushOut(constraint);
    }
}

// All of a manifold's overlaps are measured before any is corrected.
bool ConstraintSolver::pushOut(const Constraint& constraint) {
    SolverBody& first = *constraint.pair->first;
    SolverBody& second = *constraint.pair->second;
    const Pose firstPose = first.pose;
    const Pose secondPose = second.pose;
    bool hasChanged = false;
    for (const Point& point : pointsOf(constraint)) {
        const glm::dvec3 onFirst = firstPose.toWorld(point.cached->onFirst);
        const glm::dvec3 onSecond = secondPose.toWorld(point.cached->onSecond);
        const double overlap = glm::dot(onFirst - onSecond, constraint.normal) - penetrationSlop;
        if (!(overlap > 0.0)) continue;
        const glm::dvec3 middle = (onFirst + onSecond) / 2.0;
        const ConstraintRow row(first, middle - first.pose.position, second,
                                middle - second.pose.position, constraint.normal);
        row.separate(first, second, baumgarte * std::min(overlap, maxOverlap));
        hasChanged = true;
    }
    if (hasChanged) notePush(*constraint.pair, constraint.normal);
    return hasChanged;
}

}  // namespace arcwright::jolt
