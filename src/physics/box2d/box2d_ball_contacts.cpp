#include "physics/box2d/box2d_ball_contacts.h"

#include "collision/mesh_queries.h"
#include "physics/contacts/ball_impulses.h"

#include <hwy/base.h>

namespace arcwright {
namespace {

constexpr float slop = 0.005F;  // m of overlap that is left alone
constexpr float polygonSkin = 2.0F * slop;
constexpr float maxCorrection = 0.2F;  // m in one pass
constexpr int velocityIterations = 8;
constexpr int maxHits = 8;

struct PushOut {
    int passes;
    float fraction;
    float goodEnough;  // separation
};
constexpr PushOut afterMove{3, 0.2F, -3.0F * slop};
constexpr PushOut atHit{20, 0.75F, -1.5F * slop};

float skinOf(const Fixture& fixture) {
    return fixture.collider.shape == Shape::sphere ? 0.0F : polygonSkin;
}

std::vector<Contact>& findTouching(NearbyObstacles& nearby, const Float3& position) {
    std::vector<Contact>& contacts = nearby.findContacts(position, polygonSkin);
    std::erase_if(contacts,
                  [](const Contact& contact) { return contact.gap > skinOf(*contact.fixture); });
    return contacts;
}

// A polygon keeps the normal that was found at `foundAt`, and a sphere's is found anew.
Surface surfaceAt(const Contact& contact, const Float3& foundAt, const Float3& position) {
    const Collider& collider = contact.fixture->collider;
    if (collider.shape == Shape::sphere) return nearestSurface(collider, toDouble(position));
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

// As a fraction of the move; 1 if there is no hit.
double earliestHit(NearbyObstacles& nearby, const Float3& from, const Float3& to, double radius) {
    double earliest = 1.0;
    for (const Fixture* each : nearby.fixtures()) {
        const Fixture& fixture = *each;
        const double reach = std::max<double>(slop, radius + skinOf(fixture) - 3.0 * slop);
        if (!nearby.mayReach(fixture, from, to, reach + slop / 4.0)) continue;
        // A ball that starts this deep hits at once, even if it is leaving.
        if (fixture.collider.outline != Outline::none &&
            isWithin(fixture.collider, toDouble(from), reach + slop / 4.0))
            return 0.0;
        const auto hit = sweep(fixture.collider, toDouble(from), toDouble(to), reach, slop / 4.0);
        earliest = std::min(earliest, hit.value_or(1.0));
    }
    return earliest;
}

}  // namespace

HWY_FLATTEN void moveWithBox2dContacts(Ball& ball, NearbyObstacles& nearby, const Projectile& body,
                                       const Box2dSettings& settings) {
    Float3 from = ball.position;
    float timeLeft = body.timestep;
    std::span<Contact> contacts = findTouching(nearby, from);
    const auto moveAmong = [&](std::span<Contact> touching) {
        respondAndMove(ball, touching, nearby.bounceThreshold(), body, settings, timeLeft);
        pushOut(ball.position, touching, from, body, afterMove);
    };
    if (contacts.size() == 1) {
        // A rolling ball. With a copy, and all inlined, its step has no loops and stays in
        // registers.
        Contact only = contacts.front();
        moveAmong({&only, 1});
    } else {
        moveAmong(contacts);
    }

    for (int hits = 0; settings.sweeps && hits < maxHits; ++hits) {
        const double fraction = earliestHit(nearby, from, ball.position, body.radius);
        if (fraction >= 1.0) return;
        const Float3 hit = from + (ball.position - from) * static_cast<float>(fraction);
        contacts = findTouching(nearby, hit);
        ball.position = hit;
        pushOut(ball.position, contacts, hit, body, atHit);
        for (Contact& contact : contacts) {
            const auto [distance, normal] = surfaceAt(contact, hit, ball.position);
            contact.gap = distance - body.radius;
            contact.normal = normal;
        }
        from = ball.position;
        timeLeft *= static_cast<float>(1.0 - fraction);
        respondAndMove(ball, contacts, nearby.bounceThreshold(), body, settings, timeLeft);
    }
}

}  // namespace arcwright
