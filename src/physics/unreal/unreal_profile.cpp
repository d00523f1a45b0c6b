// Unreal's UProjectileMovementComponent, from its documentation. The timestep is the frame time.
#include "collision/casts.h"
#include "physics/contacts/ball_impulses.h"
#include "physics/rule.h"

#include <array>

namespace arcwright {
namespace {

constexpr float maxSubStep = 0.05F;  // s
constexpr float maxSubSteps = 8.0F;
constexpr int maxHits = 8;         // in one sub-step
constexpr double touching = 5e-4;  // m; a smaller gap is no gap
constexpr double grazing = 1e-4;   // m/s; a slower approach is none

struct Hit {
    Fixture* fixture = nullptr;
    double fraction = 1.0;
};

// The component has no mass, so the launch becomes its initial velocity and forces play no part.
struct Unreal {
    explicit Unreal(const Projectile& body)
        : body(body),
          subSteps(static_cast<int>(
              std::clamp(std::ceil(body.timestep / maxSubStep), 1.0F, maxSubSteps))),
          h(body.timestep / static_cast<float>(subSteps)) {}

    // An acceleration. A script adds to it with the component's AddForce.
    template <typename Number>
    Vec3<Number> gainFrom(const Vec3<Number>& scriptForce) const {
        return body.gravity * body.gravityScale + scriptForce * body.inverseMass;
    }

    template <typename Number>
    Vec3<Number> launch(const Vec3<Number>& velocity) const {
        return addLaunch(velocity, body) + (body.launchForce * body.inverseMass) * body.timestep;
    }

    static glm::dvec3 turn(const glm::dvec3& /*spin*/) { return glm::dvec3(0.0); }

    // Velocity Verlet, which follows the true parabola.
    template <typename Number>
    static Motion<Number> after(const Motion<Number>& motion, const Vec3<Number>& acceleration,
                                float time) {
        const Vec3<Number> velocity = motion.velocity + acceleration * time;
        return {motion.position +
                    (motion.velocity * time + (velocity - motion.velocity) * (0.5F * time)),
                velocity};
    }

    template <typename Number>
    void fly(Motion<Number>& motion, const Vec3<Number>& gain) const {
        for (int subStep = 0; subStep < subSteps; ++subStep) motion = after(motion, gain, h);
    }

    void collide(Ball& ball, NearbyObstacles& nearby) const {
        ball.spin = turn(ball.spin);
        for (int subStep = 0; subStep < subSteps; ++subStep) {
            std::vector<Contact>& contacts = nearby.findContacts(ball.position, touching);
            if (ball.stopped) continue;
            for (const Contact& contact : contacts) {
                if (contact.gap < -touching) {
                    ball.position = ball.position - toFloat(contact.normal * contact.gap);
                }
            }
            moveAndBounce(ball, nearby);
        }
    }

    void moveAndBounce(Ball& ball, NearbyObstacles& nearby) const {
        float timeLeft = h;
        Float3 acceleration = fromForces;
        for (int hits = 0; hits < maxHits && !ball.stopped; ++hits) {
            const Motion<float> end = after<float>(ball, acceleration, timeLeft);
            const auto [fixture, fraction] = firstHit(nearby, ball.position, end.position);
            ball.position = fraction == 1.0 ? end.position
                                            : ball.position + (end.position - ball.position) *
                                                                  static_cast<float>(fraction);
            ball.velocity =
                ball.velocity + acceleration * (timeLeft * static_cast<float>(fraction));
            timeLeft *= static_cast<float>(1.0 - fraction);
            if (!fixture) return;

            fixture->pushed = true;
            const glm::dvec3 normal =
                nearestSurface(fixture->collider, toDouble(ball.position)).normal;
            const double approach = -glm::dot(toDouble(ball.velocity), normal);
            const glm::dvec3 sliding = across(normal, toDouble(ball.velocity));
            if (approach > grazing) {
                ball.velocity = toFloat(sliding * std::max(0.0, 1.0 - fixture->friction) +
                                        normal * (fixture->restitution * approach));
            } else {
                // A hop shorter than the sub-step becomes a slide, braked by the weight on it.
                const double braking = fixture->friction * timeLeft *
                                       std::max(0.0, -glm::dot(toDouble(acceleration), normal));
                const double speed = glm::length(sliding);
                ball.velocity =
                    toFloat(speed > braking ? sliding * (1.0 - braking / speed) : glm::dvec3(0.0));
                acceleration = toFloat(across(normal, toDouble(acceleration)));
            }
            ball.stopped = glm::length(toDouble(ball.velocity)) < nearby.bounceThreshold();
            if (ball.stopped) ball.velocity = {};
        }
    }

    Hit firstHit(NearbyObstacles& nearby, const Float3& start, const Float3& end) const {
        const glm::dvec3 from = toDouble(start);
        const glm::dvec3 to = toDouble(end);
        // What float32 can make of a move that is meant to run along a surface.
        const double rounding = 2e-7 * glm::length(to);
        Hit first;
        for (Fixture* each : nearby.fixtures()) {
            Fixture& fixture = *each;
            if (fixture.collider.shape == Shape::mesh) {
                const auto fraction =
                    sweep(fixture.collider, from, to, body.radius, touching / 50.0);
                if (fraction && *fraction < first.fraction) first = {&fixture, *fraction};
                continue;
            }
            const auto [distance, normal] = nearestSurface(fixture.collider, from);
            if (glm::dot(to - from, normal) >= -rounding) continue;
            const auto fraction =
                distance < body.radius + touching
                    ? 0.0
                    : sweep(fixture.collider, from, to, body.radius, touching / 50.0);
            if (fraction && *fraction < first.fraction) first = {&fixture, *fraction};
        }
        return first;
    }

    Projectile body;
    Float3 fromForces = gainFrom(Float3{});
    int subSteps;
    float h;
};

constexpr std::array<std::string_view, 10> ignoredKeys{
    "linearDamping",      "constantForce",  "wind",          "windResponse",
    "angularVelocity",    "angularDamping", "contactOffset", "positionIterations",
    "velocityIterations", "sleepThreshold"};

}  // namespace

constexpr EngineProfile engines::unreal{
    .label = "Unreal (Projectile Movement)",
    .flight = {Exactness::documented,
               "The true parabola, with no damping, wind or forces. Unreal was not run."},
    .contacts = {Exactness::documented,
                 "Only the body's bounciness and friction count. It has no spin, and stops for "
                 "good below 5 cm/s."},
    .defaults = {.gravity = 9.8, .friction = 0.2, .restitution = 0.6},
    .surfaces = {.bounceThreshold = 0.05,
                 .restitution = combine::bodyOnly,
                 .friction = combine::bodyOnly},
    .ignoredKeys = ignoredKeys,
    .isContinuousByDefault = true,
    .steppers = steppersOf<Unreal>,
};

}  // namespace arcwright
