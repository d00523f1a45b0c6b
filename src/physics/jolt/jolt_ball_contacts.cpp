#include "physics/jolt/jolt_ball_contacts.h"

#include "physics/contacts/ball_impulses.h"

namespace arcwright {
namespace {

constexpr double contactDistance = 0.02;  // m
constexpr double slop = 0.02;             // m of overlap that is left alone
constexpr double maxCorrection = 0.2;     // m
constexpr double pushOutFraction = 0.2;
constexpr int velocityIterations = 10;
constexpr int positionIterations = 2;

double targetOf(const Contact& contact, const Ball& ball, double threshold, double dt,
                const JoltSettings& settings) {
    const double approach = along(contact, ball.velocity);
    const double closesGap = -std::max(0.0, contact.gap / dt);
    const double restitution = contact.fixture->restitution;
    if (restitution <= 0.0 || approach >= -threshold || approach >= closesGap) return closesGap;
    return -restitution * (approach - std::min(0.0, along(contact, settings.fromForces)));
}

// The overlap is measured at the point of the ball that touched, which has since rolled away.
void pushOut(Ball& ball, std::span<Contact> contacts, const Float3& from, const Projectile& body) {
    const auto turnArms = [&](const glm::dvec3& rotation) {
        for (Contact& contact : contacts) contact.arm = turned(contact.arm, rotation);
    };
    for (Contact& contact : contacts) contact.arm = contact.normal * -body.radius;
    turnArms(ball.spin * static_cast<double>(body.timestep));
    for (int pass = 0; pass < positionIterations; ++pass) {
        for (const Contact& contact : contacts) {
            const glm::dvec3 moved = toDouble(ball.position) - toDouble(from);
            const double separation =
                std::max(contact.distance + glm::dot(contact.normal, moved + contact.arm) + slop,
                         -maxCorrection);
            if (separation >= 0.0) continue;
            const glm::dvec3 torque = glm::cross(contact.arm, contact.normal);
            const double push = -pushOutFraction * separation /
                                (1.0 + glm::dot(torque, torque) / body.inertiaPerMass);
            ball.position = toFloat(toDouble(ball.position) + contact.normal * push);
            turnArms(torque * (push / body.inertiaPerMass));
        }
    }
}

}  // namespace

void moveWithJoltContacts(Ball& ball, NearbyObstacles& nearby, const Projectile& body,
                          const JoltSettings& settings) {
    const Float3 from = ball.position;
    std::vector<Contact>& contacts = nearby.findContacts(from, contactDistance);
    for (Contact& contact : contacts) {
        contact.target = targetOf(contact, ball, nearby.bounceThreshold(), body.timestep, settings);
        contact.lever = body.radius + settings.leverFractionOfGap * contact.gap;
    }
    solveContacts(contacts, ball, body, velocityIterations);
    ball.spin = SpinRule{.limit = body.maxAngularSpeed}.limited(ball.spin);
    if (!body.kinematic) ball.velocity = cap(ball.velocity, joltMaxSpeed);
    ball.position = from + ball.velocity * body.timestep;
    pushOut(ball, contacts, from, body);
}

}  // namespace arcwright
