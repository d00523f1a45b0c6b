#include "physics/godot/godot_constraints.h"

#include <numbers>
#include <utility>

namespace arcwright::godot_physics {
namespace {

constexpr float allowedOverlap = 0.01F;                    // m
constexpr float leastSpeed = 1e-4F;                        // m/s; a smaller error is left alone
constexpr float leastFrictionImpulse = 1e-5F;              // N s; a smaller one has no limit
constexpr double maxPushOutTurn = std::numbers::pi / 8.0;  // rad in a step, from one impulse

using End = ContactConstraint::End;

// Every shape but the sphere has the inertia of its bounding box.
glm::vec3 principalInertiaOf(const Collider& shape, float mass) {
    if (shape.shape == Shape::sphere) return glm::dvec3(0.4 * mass * shape.radius * shape.radius);
    const Aabb box = localBoxOf(shape);
    const glm::vec3 half = (box.high - box.low) / 2.0;
    const glm::vec3 squares = half * half;
    // Godot shares the mass out among a body's shapes by volume, which can change its last bit.
    const float volume = 8.0F * half.x * half.y * half.z;
    const float share = std::isnormal(volume * mass) ? volume * mass / volume : mass;
    return share / 3.0 *
           glm::dvec3(squares.y + squares.z, squares.x + squares.z, squares.x + squares.y);
}

glm::mat3 inverseInertiaOfCompound(const RigidBody& body) {
    const glm::dmat3 inertia = inertiaPerMassOf(*body.collider.compound, [](const Collider& part) {
        const glm::vec3 principal = principalInertiaOf(part, 1.0F);
        return glm::dmat3({principal.x, 0, 0}, {0, principal.y, 0}, {0, 0, principal.z});
    });
    if (!std::isnormal(glm::determinant(inertia))) return glm::mat3(0.0F);
    const glm::dmat3& axes = body.collider.axes;
    return axes * glm::inverse(inertia) * glm::transpose(axes) * inverseMassOf(body);
}

// What turning adds to the velocity of an end, per unit of impulse along a direction.
inline glm::vec3 turnResponseOf(const End& end, const glm::vec3& direction) {
    if (end.body->isObstacle) return glm::vec3(0.0F);
    return glm::cross(end.body->inverseInertia * glm::cross(end.lever, direction), end.lever);
}

inline float inverseMassOfBoth(const ContactConstraint& contact) {
    return contact.a.body->inverseMass + contact.b.body->inverseMass;
}

inline glm::vec3 velocityAt(const End& end, Twist SolverBody::*which) {
    const Twist& twist = end.body->*which;
    return twist.linear + glm::cross(twist.spin, end.lever);
}

inline float partingSpeed(const ContactConstraint& contact, Twist SolverBody::*which) {
    const glm::vec3 ofB = velocityAt(contact.b, which);
    if (contact.a.body->isObstacle) return glm::dot(ofB, contact.normal);
    const Twist& a = contact.a.body->*which;
    return glm::dot(ofB - a.linear - glm::cross(a.spin, contact.a.lever), contact.normal);
}

// Calls `apply` with each end that can move, and the impulse as it acts there. Says whether there
// is any impulse.
template <typename Apply>
inline bool applyToEnds(const ContactConstraint& contact, const glm::vec3& impulse,
                        const Apply& apply) {
    if (impulse == glm::vec3(0.0F)) return false;
    if (contact.a.body->inverseMass > 0.0F) apply(*contact.a.body, contact.a.lever, -impulse);
    if (contact.b.body->inverseMass > 0.0F) apply(*contact.b.body, contact.b.lever, impulse);
    contact.a.body->isPushed = contact.b.body->isPushed = true;
    return true;
}

inline bool applyImpulse(const ContactConstraint& contact, const glm::vec3& impulse) {
    return applyToEnds(contact, impulse,
                       [](SolverBody& body, const glm::vec3& lever, const glm::vec3& push) {
                           body.velocity.linear += push * body.inverseMass;
                           body.velocity.spin += body.inverseInertia * glm::cross(lever, push);
                       });
}

bool applyPushOut(const ContactConstraint& contact, float impulse, float maxSpin) {
    return applyToEnds(contact, contact.normal * impulse,
                       [&](SolverBody& body, const glm::vec3& lever, const glm::vec3& push) {
                           body.pushOut.linear += push * body.inverseMass;
                           if (maxSpin == 0.0F) return;
                           const glm::vec3 spin = body.inverseInertia * glm::cross(lever, push);
                           body.pushOut.spin +=
                               glm::length(spin) > maxSpin ? unitOf(spin) * maxSpin : spin;
                       });
}

// Adds to a total that may push but never pull, and returns what it gained.
inline float accumulatePush(float& total, float impulse) {
    const float before = std::exchange(total, std::max(total + impulse, 0.0F));
    return total - before;
}

// What each of the three parts of a pass did.
enum class Effort { atRest, heldAtLimit, pushed };

// What an impulse at the point leaves undone, one through the centres of mass makes up.
Effort solvePushOut(const ContactConstraint& contact, float maxSpin) {
    const auto shortfall = [&] {
        return contact.pushOutSpeed - partingSpeed(contact, &SolverBody::pushOut);
    };
    float missing = shortfall();
    if (!(std::abs(missing) > leastSpeed)) return Effort::atRest;
    Impulses& totals = *contact.totals;
    bool pushed =
        applyPushOut(contact, accumulatePush(totals.pushOut, missing * contact.mass), maxSpin);

    missing = shortfall();
    if (std::abs(missing) > leastSpeed) {
        const float impulse = missing / inverseMassOfBoth(contact);
        pushed |= applyPushOut(contact, accumulatePush(totals.centralPushOut, impulse), 0.0F);
    }
    return pushed ? Effort::pushed : Effort::heldAtLimit;
}

// It is at rest when the bodies neither close nor part, even if they should bounce.
Effort solveNormalImpulse(const ContactConstraint& contact) {
    const float speed = partingSpeed(contact, &SolverBody::velocity);
    if (!(std::abs(speed) > leastSpeed)) return Effort::atRest;
    const float impulse =
        accumulatePush(contact.totals->normal, (contact.bounceSpeed - speed) * contact.mass);
    return applyImpulse(contact, contact.normal * impulse) ? Effort::pushed : Effort::heldAtLimit;
}

// Against the slip as it is now, with the total kept inside the friction cone.
Effort solveFrictionImpulse(const ContactConstraint& contact) {
    glm::vec3 velocity = velocityAt(contact.b, &SolverBody::velocity);
    if (!contact.a.body->isObstacle) velocity -= velocityAt(contact.a, &SolverBody::velocity);
    const glm::vec3 slip = velocity - contact.normal * glm::dot(velocity, contact.normal);
    const float speed = glm::length(slip);
    if (!(speed > leastSpeed)) return Effort::atRest;
    const glm::vec3 direction = slip / speed;
    const glm::vec3 response =
        turnResponseOf(contact.a, direction) + turnResponseOf(contact.b, direction);
    const float sticking = speed / (inverseMassOfBoth(contact) + glm::dot(direction, response));

    glm::vec3 total = contact.totals->friction - direction * sticking;
    const float limit = contact.friction * contact.totals->normal;
    const float size = glm::length(total);
    if (size > leastFrictionImpulse && size > limit) total *= limit / size;
    const glm::vec3 impulse = total - std::exchange(contact.totals->friction, total);
    return applyImpulse(contact, impulse) ? Effort::pushed : Effort::heldAtLimit;
}

// Says whether it pushed. A point that is at rest in one pass sits out all the later ones.
bool solvePoint(ContactConstraint& contact, float maxSpin) {
    Effort effort = solvePushOut(contact, maxSpin);
    effort = std::max(effort, solveNormalImpulse(contact));
    effort = std::max(effort, solveFrictionImpulse(contact));
    contact.isActive = effort != Effort::atRest;
    return effort == Effort::pushed;
}

End endOf(const Partner& partner, const glm::vec3& local) {
    return {&partner.body, partner.solid.toPair(local) - partner.centreOfMass};
}

}  // namespace

SolverBody solverBodyOf(const RigidBody& body, const glm::mat3& basis, const VersionRules& rules) {
    // No force acts on a sleeping body, but it keeps the velocity that it fell asleep with.
    const BodyState& accelerated = body.state.isAsleep ? body.state : body.freeFlight;
    const BodyState& incoming = rules.bouncesBeforeForces ? body.state : accelerated;
    SolverBody result;
    result.isObstacle = false;
    result.inverseMass = static_cast<float>(inverseMassOf(body));
    result.velocity = {toDouble(accelerated.velocity), accelerated.spin};
    result.incoming = {toDouble(incoming.velocity), incoming.spin};
    // Locks act only after the contacts, which so feel this step's pull along a locked axis.
    if (glm::any(body.locks.motion) && !body.state.isAsleep)
        result.velocity.linear += toDouble(body.lockedGain);
    if (!isDynamic(body) || body.freezeRotation) return result;
    if (body.collider.compound) {
        result.inverseInertia = inverseInertiaOfCompound(body);
        return result;
    }

    const glm::vec3 inertia = principalInertiaOf(body.collider, body.projectile.mass);
    glm::mat3 scaled = basis;
    for (int axis = 0; axis < 3; ++axis)
        scaled[axis] *= std::isnormal(inertia[axis]) ? 1.0F / inertia[axis] : 0.0F;
    result.inverseInertia = scaled * glm::transpose(basis);
    return result;
}

void ConstraintSolver::add(const CollisionPair& pair, const Partner& a, const Partner& b,
                           Manifold& manifold) {
    for (ManifoldPoint& point : manifold.points) {
        const float depth = depthOf(point, a.solid, b.solid);
        if (!(depth > 0.0F)) continue;
        const End onA = endOf(a, point.localA);
        const End onB = endOf(b, point.localB);
        const float turning = glm::dot(point.normal, turnResponseOf(onA, point.normal)) +
                              glm::dot(point.normal, turnResponseOf(onB, point.normal));
        const float mass = 1.0F / (a.body.inverseMass + b.body.inverseMass + turning);
        if (!std::isnormal(mass)) continue;

        const float pushOutSpeed =
            m_rules.pushOutFraction * (1.0F / m_timestep) * std::max(0.0F, depth - allowedOverlap);
        ContactConstraint& contact = m_constraints.emplace_back(
            ContactConstraint{onA, onB, point.normal, mass, static_cast<float>(pair.friction), 0.0F,
                              pushOutSpeed, &point.impulses});
        const float speed = partingSpeed(contact, &SolverBody::incoming);
        if (std::abs(speed) >= m_bounceThreshold)
            contact.bounceSpeed = -static_cast<float>(pair.restitution) * speed;

        // The push-out's totals are not applied again, so they let it pull back as well.
        Impulses& totals = point.impulses;
        if (!m_rules.keepsPushOutTotals) totals.pushOut = totals.centralPushOut = 0.0F;
        applyImpulse(contact, point.normal * totals.normal + totals.friction);
    }
}

void ConstraintSolver::solve() {
    const auto maxSpin = static_cast<float>(maxPushOutTurn / m_timestep);
    bool isChanging = true;
    for (int pass = 0; pass < m_passes && isChanging; ++pass) {
        isChanging = false;
        for (ContactConstraint& contact : m_constraints) {
            if (contact.isActive && solvePoint(contact, maxSpin)) isChanging = true;
        }
    }
    m_constraints.clear();
}

}  // namespace arcwright::godot_physics
