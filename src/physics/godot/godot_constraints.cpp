#include "physics/godot/godot_constraints.h"

#include <numbers>
#include <utility>

namespace arcwright::godot_physics {
namespace {

constexpr double allowedOverlap = 0.01;                    // m
constexpr double leastSpeed = 1e-4;                        // m/s; a smaller error is left alone
constexpr double leastFrictionImpulse = 1e-5;              // N s; a smaller one has no limit
constexpr double maxPushOutTurn = std::numbers::pi / 8.0;  // rad in a step, from one impulse
constexpr double settledSpeed = 1e-6;  // m/s; a pass that changes less is the last

using End = ContactConstraint::End;

// Every shape but the sphere has the inertia of its bounding box.
glm::dvec3 principalInertiaPerMass(const Collider& shape) {
    if (shape.shape == Shape::sphere) return glm::dvec3(0.4 * shape.radius * shape.radius);
    const Aabb box = localBoxOf(shape);
    const glm::dvec3 part = (box.high - box.low) * (box.high - box.low) / 12.0;
    return {part.y + part.z, part.x + part.z, part.x + part.y};
}

End endOf(const Partner& partner, const glm::dvec3& local, const glm::dvec3& normal) {
    const glm::dvec3 lever = partner.solid.axes * local;
    const glm::dvec3 moment = glm::cross(lever, normal);
    return {&partner.body, lever, moment, partner.body.inverseInertia * moment};
}

// Times the square of the direction's length.
inline double inverseMassAt(const End& end, const glm::dvec3& direction) {
    if (end.body->inverseMass == 0.0) return 0.0;
    const glm::dvec3 moment = glm::cross(end.lever, direction);
    return end.body->inverseMass * glm::dot(direction, direction) +
           glm::dot(moment, end.body->inverseInertia * moment);
}

inline glm::dvec3 relativeVelocity(const ContactConstraint& contact) {
    const glm::dvec3 ofB = contact.b.body->velocity.at(contact.b.lever);
    return contact.a.body->isObstacle ? ofB : ofB - contact.a.body->velocity.at(contact.a.lever);
}

inline double partingSpeed(const ContactConstraint& contact, Twist SolverBody::*which) {
    const auto speedOf = [&](const End& end) {
        const Twist& twist = end.body->*which;
        return glm::dot(twist.linear, contact.normal) + glm::dot(twist.spin, end.moment);
    };
    return speedOf(contact.b) - (contact.a.body->isObstacle ? 0.0 : speedOf(contact.a));
}

// Calls `apply` with each end that can move, and the sign that impulses have there.
template <typename Apply>
inline void forMovingEnds(const ContactConstraint& contact, const Apply& apply) {
    if (contact.a.body->inverseMass > 0.0) apply(contact.a, -1.0);
    if (contact.b.body->inverseMass > 0.0) apply(contact.b, 1.0);
}

inline void applyImpulse(const ContactConstraint& contact, const glm::dvec3& impulse) {
    forMovingEnds(contact, [&](const End& end, double sign) {
        SolverBody& body = *end.body;
        body.velocity.linear += impulse * (sign * body.inverseMass);
        body.velocity.spin += body.inverseInertia * glm::cross(end.lever, impulse * sign);
    });
}

// Adds to a total that may push but never pull, and returns what it gained.
double accumulatePush(double& total, double impulse) {
    const double before = std::exchange(total, std::max(total + impulse, 0.0));
    return total - before;
}

// Each of the three parts of a pass returns the size of its impulses, or nothing if it was at rest.
using Effort = std::optional<double>;

// What an impulse at the point leaves undone, one through the centres of mass makes up.
Effort solvePushOut(const ContactConstraint& contact, double maxSpin) {
    const auto shortfall = [&] {
        return contact.pushOutSpeed - partingSpeed(contact, &SolverBody::pushOut);
    };
    double missing = shortfall();
    if (!(std::abs(missing) > leastSpeed)) return std::nullopt;
    const double atPoint = accumulatePush(contact.totals->pushOut, missing * contact.mass);
    forMovingEnds(contact, [&](const End& end, double sign) {
        end.body->pushOut.linear += contact.normal * (sign * atPoint * end.body->inverseMass);
        glm::dvec3 spin = end.spinPerImpulse * (sign * atPoint);
        if (glm::dot(spin, spin) > maxSpin * maxSpin) spin *= maxSpin / glm::length(spin);
        end.body->pushOut.spin += spin;
    });

    missing = shortfall();
    if (!(std::abs(missing) > leastSpeed)) return std::abs(atPoint);
    const double central =
        accumulatePush(contact.totals->centralPushOut,
                       missing / (contact.a.body->inverseMass + contact.b.body->inverseMass));
    forMovingEnds(contact, [&](const End& end, double sign) {
        end.body->pushOut.linear += contact.normal * (sign * central * end.body->inverseMass);
    });
    return std::abs(atPoint) + std::abs(central);
}

// It is at rest when the bodies neither close nor part, even if they should bounce.
Effort solveNormalImpulse(const ContactConstraint& contact) {
    const double speed = partingSpeed(contact, &SolverBody::velocity);
    if (!(std::abs(speed) > leastSpeed)) return std::nullopt;
    const double impulse =
        accumulatePush(contact.totals->normal, (contact.bounceSpeed - speed) * contact.mass);
    forMovingEnds(contact, [&](const End& end, double sign) {
        end.body->velocity.linear += contact.normal * (sign * impulse * end.body->inverseMass);
        end.body->velocity.spin += end.spinPerImpulse * (sign * impulse);
    });
    return std::abs(impulse);
}

// Against the slip as it is now, with the total kept inside the friction cone.
Effort solveFrictionImpulse(const ContactConstraint& contact) {
    const glm::dvec3 velocity = relativeVelocity(contact);
    const glm::dvec3 slip = velocity - contact.normal * glm::dot(velocity, contact.normal);
    const double squared = glm::dot(slip, slip);
    if (!(squared > leastSpeed * leastSpeed)) return std::nullopt;
    const double mass = squared / (inverseMassAt(contact.a, slip) + inverseMassAt(contact.b, slip));

    glm::dvec3 total = contact.totals->friction - slip * mass;
    const double limit = contact.friction * contact.totals->normal;
    const double unlimited = std::max(limit, leastFrictionImpulse);
    if (glm::dot(total, total) > unlimited * unlimited) total *= limit / glm::length(total);
    const glm::dvec3 impulse = total - std::exchange(contact.totals->friction, total);
    applyImpulse(contact, impulse);
    return std::abs(impulse.x) + std::abs(impulse.y) + std::abs(impulse.z);
}

// Says whether it changed anything that matters. A point that is at rest in one pass sits out all
// the later ones.
bool solvePoint(ContactConstraint& contact, double maxSpin) {
    const Effort pushOut = solvePushOut(contact, maxSpin);
    const Effort normal = solveNormalImpulse(contact);
    const Effort friction = solveFrictionImpulse(contact);
    contact.isActive = pushOut || normal || friction;
    const double effort = pushOut.value_or(0.0) + normal.value_or(0.0) + friction.value_or(0.0);
    if (effort > 0.0) contact.a.body->isPushed = contact.b.body->isPushed = true;
    return effort > settledSpeed * contact.mass;
}

}  // namespace

SolverBody solverBodyOf(const RigidBody& body, const VersionRules& rules) {
    // No force acts on a sleeping body, but it keeps the velocity that it fell asleep with.
    const BodyState& accelerated = body.state.isAsleep ? body.state : body.freeFlight;
    const BodyState& incoming = rules.bouncesBeforeForces ? body.state : accelerated;
    SolverBody result;
    result.isObstacle = false;
    result.inverseMass = inverseMassOf(body);
    result.velocity = {toDouble(accelerated.velocity), accelerated.spin};
    result.incoming = {toDouble(incoming.velocity), incoming.spin};
    if (!isDynamic(body) || body.freezeRotation) return result;

    const glm::dvec3 inertia = principalInertiaPerMass(body.collider);
    for (int axis = 0; axis < 3; ++axis) {
        if (!(inertia[axis] > 0.0)) continue;
        const glm::dvec3& direction = body.collider.axes[axis];
        result.inverseInertia +=
            glm::outerProduct(direction, direction * (result.inverseMass / inertia[axis]));
    }
    return result;
}

void ConstraintSolver::add(const CollisionPair& pair, const Partner& a, const Partner& b,
                           Manifold& manifold) {
    for (ManifoldPoint& point : manifold.points) {
        const double depth = depthOf(point, a.solid, b.solid);
        if (!(depth > 0.0)) continue;
        const End onA = endOf(a, point.localA, point.normal);
        const End onB = endOf(b, point.localB, point.normal);
        const double mass =
            1.0 / (inverseMassAt(onA, point.normal) + inverseMassAt(onB, point.normal));
        if (!std::isnormal(mass)) continue;

        const double pushOutSpeed =
            m_rules.pushOutFraction * std::max(0.0, depth - allowedOverlap) / m_timestep;
        ContactConstraint& contact = m_constraints.emplace_back(ContactConstraint{
            onA, onB, point.normal, mass, pair.friction, 0.0, pushOutSpeed, &point.impulses});
        const double speed = partingSpeed(contact, &SolverBody::incoming);
        if (std::abs(speed) >= m_bounceThreshold) contact.bounceSpeed = -pair.restitution * speed;

        // The push-out's totals are not applied again, so they let it pull back as well.
        Impulses& totals = point.impulses;
        if (!m_rules.keepsPushOutTotals) totals.pushOut = totals.centralPushOut = 0.0;
        const glm::dvec3 warmStart = point.normal * totals.normal + totals.friction;
        applyImpulse(contact, warmStart);
        if (warmStart != glm::dvec3(0.0)) a.body.isPushed = b.body.isPushed = true;
    }
}

void ConstraintSolver::solve() {
    const double maxSpin = maxPushOutTurn / m_timestep;
    bool isChanging = true;
    for (int pass = 0; pass < m_rules.passes && isChanging; ++pass) {
        isChanging = false;
        for (ContactConstraint& contact : m_constraints) {
            if (contact.isActive && solvePoint(contact, maxSpin)) isChanging = true;
        }
    }
    m_constraints.clear();
}

}  // namespace arcwright::godot_physics
