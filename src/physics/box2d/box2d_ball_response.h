// Box2D 2.4's step for a ball whose contacts are known. It is all inline, so that with one contact
// it has no loops and stays in registers.
#pragma once

#include "physics/box2d/box2d_ball_contacts.h"
#include "physics/contacts/ball_impulses.h"

namespace arcwright::box2d_ball {

inline constexpr float slop = 0.005F;  // m of overlap that is left alone
inline constexpr float polygonSkin = 2.0F * slop;
inline constexpr float maxCorrection = 0.2F;  // m in one pass
inline constexpr float sweepTolerance = slop / 4.0F;
inline constexpr int velocityIterations = 8;

struct PushOut {
    int passes;
    float fraction;
    float goodEnough;  // separation
};
inline constexpr PushOut afterMove{3, 0.2F, -3.0F * slop};
inline constexpr PushOut atHit{20, 0.75F, -1.5F * slop};

inline float skinOf(const Fixture& fixture) {
    return fixture.collider.shape == Shape::sphere ? 0.0F : polygonSkin;
}

inline bool isApart(const Contact& contact) { return contact.gap > skinOf(*contact.fixture); }

// A polygon keeps the normal that was found at `foundAt`, and a sphere's is found anew.
inline Surface surfaceAt(const Contact& contact, const Float3& foundAt, const Float3& position) {
    const Collider& collider = contact.fixture->collider;
    if (collider.shape == Shape::sphere) return nearestOnSphere(collider, toDouble(position));
    const glm::dvec3 moved = toDouble(position) - toDouble(foundAt);
    return {contact.distance + glm::dot(contact.normal, moved), contact.normal};
}

// In float32, because after a hit the test that ends it sits on a rounding boundary.
inline void pushOut(Float3& position, std::span<const Contact> contacts, const Float3& foundAt,
                    const Projectile& body, const PushOut& rule) {
    for (int pass = 0; pass < rule.passes; ++pass) {
        float deepest = 0.0F;
        for (const Contact& contact : contacts) {
            const auto [distance, normal] = surfaceAt(contact, foundAt, position);
            const float separation = (static_cast<float>(distance) - skinOf(*contact.fixture)) -
                                     static_cast<float>(body.radius);
            if (separation >= -slop) continue;
            const float correction = std::max(rule.fraction * (separation + slop), -maxCorrection);
            position = position - toFloat(normal) * correction;
            deepest = std::min(deepest, separation);
        }
        if (deepest >= rule.goodEnough) return;
    }
}

inline void respondAndMove(Ball& ball, std::span<Contact> contacts, double threshold,
                           const Projectile& body, const Box2dSettings& settings, float dt) {
    for (Contact& contact : contacts) {
        const double approach = along(contact, ball.velocity);
        contact.target = approach < -threshold ? -contact.fixture->restitution * approach : 0.0;
        contact.lever = body.radius + (contact.gap - skinOf(*contact.fixture)) / 2.0;
    }
    solveContacts(contacts, ball, body, velocityIterations);
    ball.spin = SpinRule{.limit = settings.maxRotation / dt}.limited(ball.spin);
    moveAsBox2d<float>(ball, dt, settings.maxTranslation);
}

inline void moveAmong(std::span<Contact> contacts, Ball& ball, double threshold,
                      const Projectile& body, const Box2dSettings& settings) {
    const Float3 from = ball.position;
    respondAndMove(ball, contacts, threshold, body, settings, body.timestep);
    pushOut(ball.position, contacts, from, body, afterMove);
}

// From the ball's centre, where a sweep stops.
inline double sweepReachOf(const Fixture& fixture, double radius) {
    return std::max<double>(slop, radius + skinOf(fixture) - 3.0 * slop);
}

}  // namespace arcwright::box2d_ball
