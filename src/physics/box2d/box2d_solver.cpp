// Every 2D world's contacts, solved by the real Box2D 2.4.
#include "physics/box2d/box2d_contacts.h"
#include "physics/box2d/box2d_shapes.h"
#include "physics/box2d/box2d_sleep.h"
#include "physics/profile.h"

#include <algorithm>
#include <numbers>

namespace arcwright::box2d {
namespace {

constexpr double maxSubSteps = 64.0;  // of 2 m each
constexpr int reservedProxies = 16;

// None if they are the library's own.
std::optional<MotionLimits> motionLimitsOf(Engine engine) {
    if (engine == Engine::box2d) return std::nullopt;
    if (engine == Engine::unity2d) return MotionLimits{100.0, 2.0 * std::numbers::pi};
    return MotionLimits{largestValue, largestValue};  // `freeFlight` applies them in the next step
}

// Of two polygons, the library prefers the face of the one with the lower broad-phase id, and a
// game makes its level first. So this holds low ids for obstacles that will be made later.
b2Body* createPlaceholder(b2World& world) {
    const b2BodyDef definition;
    b2Body* body = world.CreateBody(&definition);
    b2CircleShape point;
    point.m_p = {0.0F, -1e4F};
    for (int count = 0; count < reservedProxies; ++count) body->CreateFixture(&point, 0.0F);
    return body;
}

class LibrarySolver final : public ContactSolver {
public:
    explicit LibrarySolver(const SolverSettings& settings)
        : m_timestep(settings.timestep),
          m_tuning(settings.tuning),
          m_engine(settings.world.engine),
          m_limits(motionLimitsOf(m_engine)),
          m_statics(m_world, settings.level),
          m_callbacks(settings, m_proxies, m_statics) {
        const b2Vec2 gravity =
            toVec2(glm::clamp(settings.world.gravity, -largestValue, largestValue));
        m_world.SetGravity(gravity);
        m_world.SetAllowSleeping(m_tuning.sleepThreshold == box2dTuning.sleepThreshold);
        m_world.SetContactFilter(&m_callbacks);
        m_world.SetContactListener(&m_callbacks);
    }

    void step(std::span<RigidBody* const> bodies, std::span<const CollisionPair> pairs,
              std::vector<PairContact>& contacts) override {
        admit(bodies);
        if (m_present.empty()) return;
        measureTravel(pairs);
        enterNewBodies();

        const int subSteps = countSubSteps(pairs);
        const bool usesOwnForces =
            subSteps == 1 && (m_engine == Engine::box2d || m_engine == Engine::unity2d);
        for (BodyProxy* proxy : m_present) loadState(*proxy, usesOwnForces);
        m_world.SetContinuousPhysics(std::ranges::any_of(bodies, &RigidBody::continuous));

        m_callbacks.beginStep(m_world, pairs);
        for (int count = 0; count < subSteps; ++count) subStep(subSteps);
        if (!m_world.GetAllowSleeping()) putIslandsToSleep(m_present, m_tuning.sleepThreshold);
        m_callbacks.endStep(m_world, contacts);
        for (const BodyProxy* proxy : m_present) storeState(*proxy);
    }

private:
    // Finds each body's proxy, and takes the bodies that have left out of the world.
    void admit(std::span<RigidBody* const> bodies) {
        for (BodyProxy& proxy : m_proxies) proxy.rigid = nullptr;
        while (!bodies.empty() && m_proxies.size() <= bodies.back()->id)
            m_proxies.push_back(createProxy(m_world, static_cast<std::uint32_t>(m_proxies.size())));
        m_present.clear();
        for (RigidBody* rigid : bodies) {
            if (!fitsBox2d(*rigid)) {
                rigid->state = rigid->freeFlight;
                continue;
            }
            BodyProxy& proxy = m_proxies[rigid->id];
            proxy.rigid = rigid;
            if (!proxy.hasEntered) proxy.outerRadius = outerRadiusOf(rigid->collider);
            m_present.push_back(&proxy);
        }
        for (BodyProxy& proxy : m_proxies) {
            if (proxy.rigid || !proxy.hasEntered) continue;
            m_statics.release(proxy.surroundings);
            leave(proxy);
        }
    }

    void measureTravel(std::span<const CollisionPair> pairs) {
        const auto ownTravel = [&](const BodyProxy& proxy) {
            if (!proxy.rigid) return 0.0;
            const BodyState& free = proxy.rigid->freeFlight;
            return m_timestep * (glm::length(toDouble(free.velocity)) +
                                 std::abs(free.spin.z) * proxy.outerRadius);
        };
        for (BodyProxy* proxy : m_present) {
            proxy->travel = ownTravel(*proxy);
            // A little less than the broad phase pairs.
            proxy->reach = sweptAabb(toDouble(proxy->rigid->state.position),
                                     toDouble(proxy->rigid->freeFlight.position),
                                     proxy->outerRadius + pairMargin / 4.0);
        }
        for (const CollisionPair& pair : pairs) {
            if (!pair.other) continue;
            BodyProxy& a = m_proxies[pair.body->id];
            BodyProxy& b = m_proxies[pair.other->id];
            a.travel = std::max(a.travel, ownTravel(b));
            b.travel = std::max(b.travel, ownTravel(a));
        }
    }

    void enterNewBodies() {
        b2Body* placeholder = nullptr;
        if (m_world.GetProxyCount() == 0) {
            for (BodyProxy* proxy : m_present)
                bringObstaclesNear(*proxy, toDouble(proxy->rigid->state.position), 1);
            if (std::ranges::any_of(m_present, hasPolygon))
                placeholder = createPlaceholder(m_world);
        }
        for (BodyProxy* proxy : m_present) {
            if (proxy->hasEntered) continue;
            enter(*proxy);
            // A bullet is swept against dynamic bodies too.
            proxy->body->SetBullet(proxy->rigid->isBullet);
        }
        if (placeholder) m_world.DestroyBody(placeholder);
    }

    static bool hasPolygon(const BodyProxy* proxy) {
        return proxy->rigid->collider.shape != Shape::sphere;
    }

    // The library makes a contact when the fattened bounding boxes meet, which is some steps ahead.
    // That also covers wherever a bounce may lead within the step.
    void bringObstaclesNear(BodyProxy& proxy, const glm::dvec3& position, int subSteps) {
        if (!isDynamic(*proxy.rigid) || !isInRange(position)) return;
        const double travel = std::min<double>(proxy.travel / subSteps, b2_maxTranslation);
        const double reach =
            proxy.outerRadius + (1.0 + b2_aabbMultiplier) * travel + 3.0 * b2_aabbExtension;
        m_statics.cover(proxy.surroundings, position, reach);
        if (!proxy.hasEntered || proxy.body->IsAwake())
            m_statics.renewBackings(proxy.surroundings, position, proxy.outerRadius);
    }

    // The library sweeps no further than it moves a body, so a faster sweep is taken in parts.
    int countSubSteps(std::span<const CollisionPair> pairs) const {
        if (!m_limits) return 1;
        double fraction = 0.0;
        for (const CollisionPair& pair : pairs) {
            if (!pair.body->continuous && !(pair.other && pair.other->continuous)) continue;
            for (const RigidBody* rigid : {pair.body, pair.other}) {
                if (rigid && m_proxies[rigid->id].hasEntered)
                    fraction = std::max(fraction, shareOfLimits(*rigid));
            }
        }
        return static_cast<int>(std::min(std::floor(1.01 * fraction) + 1.0, maxSubSteps));
    }

    void subStep(int subSteps) {
        const auto dt = static_cast<float>(m_timestep / subSteps);
        for (BodyProxy* proxy : m_present) {
            bringObstaclesNear(*proxy, fromVec2(proxy->body->GetPosition()), subSteps);
            beginSubStep(*proxy, dt);
        }
        m_callbacks.beginSubStep();
        m_world.Step(dt, m_tuning.velocityIterations, m_tuning.positionIterations);
        for (BodyProxy* proxy : m_present) {
            endSubStep(*proxy, dt);
            if (m_limits) liftLimits(*proxy, dt, *m_limits);
        }
    }

    double m_timestep;
    SolverTuning m_tuning;
    Engine m_engine;
    std::optional<MotionLimits> m_limits;
    b2World m_world{b2Vec2(0.0F, 0.0F)};
    StaticBodies m_statics;
    std::vector<BodyProxy> m_proxies;   // by id
    std::vector<BodyProxy*> m_present;  // those of this step
    ContactCallbacks m_callbacks;
};

}  // namespace
}  // namespace arcwright::box2d

namespace arcwright {

std::unique_ptr<ContactSolver> makeBox2dSolver(const SolverSettings& settings) {
    return std::make_unique<box2d::LibrarySolver>(settings);
}

}  // namespace arcwright
