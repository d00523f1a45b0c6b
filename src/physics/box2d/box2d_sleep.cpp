#include "physics/box2d/box2d_sleep.h"

#include <set>

namespace arcwright::box2d {

void putIslandsToSleep(std::span<BodyProxy* const> present, double restingSpeed) {
    std::vector<b2Body*> unvisited;
    for (BodyProxy* proxy : present) {
        b2Body& body = *proxy->body;
        if (!body.IsAwake() || body.GetType() == b2_staticBody) continue;
        const Projectile& projectile = proxy->rigid->projectile;
        const bool isAtRest = body.IsSleepingAllowed() && projectile.force() == Float3{} &&
                              body.GetLinearVelocity().Length() <= restingSpeed &&
                              std::abs(body.GetAngularVelocity()) <= b2_angularSleepTolerance;
        proxy->timeAtRest = isAtRest ? proxy->timeAtRest + projectile.timestep : 0.0F;
        if (proxy->timeAtRest < b2_timeToSleep) unvisited.push_back(&body);
    }

    // One restless body keeps its whole island awake.
    std::set<const b2Body*> restless(unvisited.begin(), unvisited.end());
    while (!unvisited.empty()) {
        const b2ContactEdge* edge = unvisited.back()->GetContactList();
        unvisited.pop_back();
        for (; edge; edge = edge->next) {
            const bool joins = edge->contact->IsTouching() && edge->contact->IsEnabled() &&
                               edge->other->GetType() != b2_staticBody;
            if (joins && restless.insert(edge->other).second) unvisited.push_back(edge->other);
        }
    }
    for (BodyProxy* proxy : present) {
        if (!isDynamic(*proxy->rigid) || restless.contains(proxy->body)) continue;
        proxy->body->SetAwake(false);
        proxy->timeAtRest = 0.0F;
    }
}

}  // namespace arcwright::box2d
