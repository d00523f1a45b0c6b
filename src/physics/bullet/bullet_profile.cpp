// Bullet, in float32, with one step of exactly the timestep per call.
#include "physics/contacts/ball_impulses.h"
#include "physics/rule.h"

#include <numbers>

namespace arcwright {
namespace {

constexpr double contactDistancePerRadius = 0.02 * std::numbers::sqrt3;
constexpr double pushOutFraction = 0.2;  // of the overlap, in one step
constexpr double deepOverlap = 0.04;     // m; past it, the push out no longer adds speed
constexpr int iterations = 10;

// Damping is the fraction of speed that is lost in a second. A double's pow, rounded, is the same
// on every platform, where powf is not.
float keptBy(float damping, float dt) {
    const float perSecond = 1.0F - std::clamp(damping, 0.0F, 1.0F);
    return static_cast<float>(std::pow(static_cast<double>(perSecond), static_cast<double>(dt)));
}

struct Bullet {
    explicit Bullet(const Projectile& body)
        : body(body),
          dampingFactor(keptBy(body.linearDamping, dt)),
          turn{keptBy(body.angularDamping, dt)} {}

    template <typename Number>
    Vec3<Number> gainFrom(const Vec3<Number>& scriptForce) const {
        return ((body.forceWith(scriptForce) +
                 (body.gravity * body.gravityScale) * (1.0F / body.inverseMass)) *
                body.inverseMass) *
               dt;
    }

    template <typename Number>
    Vec3<Number> launch(const Vec3<Number>& velocity) const {
        return addLaunch(velocity, body);
    }

    template <typename Number>
    void fly(Motion<Number>& motion, const Vec3<Number>& gain) const {
        motion.velocity = motion.velocity * dampingFactor + gain;
        motion.position = motion.position + motion.velocity * dt;
    }

    void collide(Ball& ball, NearbyObstacles& nearby) const {
        std::vector<Contact>& contacts =
            nearby.findContacts(ball.position, contactDistancePerRadius * body.radius);
        std::erase_if(contacts, [](const Contact& contact) {
            return contact.fixture->collider.shape == Shape::sphere && contact.gap >= 0.0;
        });
        const Float3 damped = ball.velocity * dampingFactor;
        for (Contact& contact : contacts) {
            const double approach = along(contact, damped);
            if (approach <= -nearby.bounceThreshold()) {
                contact.target = -contact.fixture->restitution * approach;
            }
            if (contact.gap > 0.0) {
                contact.target -= contact.gap / dt;
            } else if (contact.gap > -deepOverlap) {
                contact.target -= pushOutFraction * contact.gap / dt;
            } else {
                ball.position =
                    ball.position - toFloat(contact.normal * (pushOutFraction * contact.gap));
            }
        }
        ball.velocity = damped + fromForces;
        ball.spin = turn(ball.spin);
        solveContacts(contacts, ball, body, iterations);
        ball.position = ball.position + ball.velocity * dt;
    }

    Projectile body;
    float dt = body.timestep;
    Float3 fromForces = gainFrom(Float3{});
    float dampingFactor;
    SpinRule turn;
};

}  // namespace

constexpr EngineProfile engines::bullet{
    .label = translatable("Bullet (Blender, Panda3D)"),
    .flight = {Exactness::identical,
               translatable("Checked against Bullet 3.24. Damping is the fraction of speed lost in "
                            "a second, so 1 or more takes it all.")},
    .contacts = {Exactness::approximate,
                 translatable("Usually within 10 cm up to the third bounce on flat ground. "
                              "Bullet's normals are noisy, and later bounces can be metres off."),
                 0.006},
    .defaults = {.gravity = 10.0, .friction = 0.5},
    .surfaces = {.bounceThreshold = 0.2,
                 .restitution = combine::product,
                 .friction = combine::product,
                 .edgeRadius =
                     [](double smallestHalfSize) {
                         return std::min(0.04, 0.1 * smallestHalfSize);
                     }},
    .ignoredKeys = tuningKeys,
    .steppers = steppersOf<Bullet>,
};

}  // namespace arcwright
