#include "physics/godot/godot_ball_contacts.h"

#include "physics/contacts/ball_impulses.h"

namespace arcwright {
namespace {

constexpr double slop = 0.01;  // m of overlap that is left alone
constexpr int iterations = 8;

}  // namespace

Float3 solveGodotContacts(Ball& ball, NearbyObstacles& nearby, const Projectile& body,
                          const GodotSettings& settings) {
    std::vector<Contact>& contacts = nearby.findContacts(ball.position, 0.0);
    std::erase_if(contacts, [](const Contact& contact) { return contact.gap == 0.0; });
    if (contacts.empty()) return ball.velocity;

    for (Contact& contact : contacts) {
        const double approach = along(contact, settings.bouncesFrom);
        const bool isFastEnough = std::abs(approach) >= nearby.bounceThreshold();
        contact.target = isFastEnough ? -contact.fixture->restitution * approach : 0.0;
    }
    solveContacts(contacts, ball, body, iterations);

    // The push out is solved apart, and never enters the ball's velocity.
    glm::dvec3 pushOut(0.0);
    for (int pass = contacts.size() > 1 ? iterations : 1; pass > 0; --pass) {
        for (const Contact& contact : contacts) {
            const double speed =
                settings.pushOutFraction * std::max(0.0, -contact.gap - slop) / body.timestep;
            pushOut += contact.normal * std::max(0.0, speed - glm::dot(pushOut, contact.normal));
            contact.fixture->pushed |= speed > 0.0;
        }
    }
    return ball.velocity + toFloat(pushOut);
}

}  // namespace arcwright
