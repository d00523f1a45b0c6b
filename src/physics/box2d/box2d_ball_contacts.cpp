#include "physics/box2d/box2d_ball_contacts.h"

#include "collision/mesh_queries.h"
#include "physics/box2d/box2d_ball_response.h"

#include <hwy/base.h>

namespace arcwright {
namespace box2d_ball {
namespace {

constexpr int maxHits = 8;

std::span<Contact> touchingOf(std::vector<Contact>& contacts) {
    std::erase_if(contacts, isApart);
    return contacts;
}

HWY_NOINLINE void moveAmongAny(std::vector<Contact>& contacts, Ball& ball, double threshold,
                               const Projectile& body, const Box2dSettings& settings) {
    moveAmong(touchingOf(contacts), ball, threshold, body, settings);
}

// As a fraction of the move; 1 if there is no hit.
double earliestHit(NearbyObstacles& nearby, const Float3& from, const Float3& to, double radius) {
    double earliest = 1.0;
    for (const Fixture* each : nearby.fixtures()) {
        const Fixture& fixture = *each;
        const double reach = sweepReachOf(fixture, radius);
        if (!nearby.mayReach(fixture, from, to, reach + sweepTolerance)) continue;
        // A ball that starts this deep hits at once, even if it is leaving.
        if (fixture.collider.outline != Outline::none &&
            isWithin(fixture.collider, toDouble(from), reach + sweepTolerance))
            return 0.0;
        const auto hit =
            sweep(fixture.collider, toDouble(from), toDouble(to), reach, sweepTolerance);
        earliest = std::min(earliest, hit.value_or(1.0));
    }
    return earliest;
}

// Takes the ball back to each hit on its move, and spends the rest of the step from there.
HWY_NOINLINE HWY_FLATTEN void solveHits(Ball& ball, NearbyObstacles& nearby, const Projectile& body,
                                        const Box2dSettings& settings) {
    Float3 from = toFloat(nearby.searchedAt());
    float timeLeft = body.timestep;
    for (int hits = 0; hits < maxHits; ++hits) {
        const double fraction = earliestHit(nearby, from, ball.position, body.radius);
        if (fraction >= 1.0) return;
        const Float3 hit = from + (ball.position - from) * static_cast<float>(fraction);
        const std::span<Contact> contacts = touchingOf(nearby.findContacts(hit, polygonSkin));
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

}  // namespace
}  // namespace box2d_ball

HWY_FLATTEN void moveWithBox2dContacts(Ball& ball, NearbyObstacles& nearby, const Projectile& body,
                                       const Box2dSettings& settings) {
    using namespace box2d_ball;
    std::vector<Contact>& contacts = nearby.findContacts(ball.position, polygonSkin);
    if (contacts.size() == 1 && !isApart(contacts.front())) {
        // A copy, which stays in registers.
        const Contact& found = contacts.front();
        Contact only(*found.fixture, {found.distance, found.normal}, body.radius);
        moveAmong({&only, 1}, ball, nearby.bounceThreshold(), body, settings);
    } else {
        moveAmongAny(contacts, ball, nearby.bounceThreshold(), body, settings);
    }
    if (!settings.sweeps) return;
    for (const Fixture* fixture : nearby.fixtures()) {
        const double least =
            std::min(fixture->nearest.distance, nearby.leastDistance(*fixture, ball.position));
        if (least < sweepReachOf(*fixture, body.radius) + sweepTolerance)
            return solveHits(ball, nearby, body, settings);
    }
}

}  // namespace arcwright
