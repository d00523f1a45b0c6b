// Havok as Babylon.js sets it up. Its source is closed, so this is a fit to its output.
#include "physics/contacts/ball_impulses.h"
#include "physics/rule.h"

#include <bit>

namespace arcwright {
namespace {

constexpr int subSteps = 4;
constexpr float maxSpeed = 200.0F;
constexpr double maxSpin = 100.0;    // rad/s
constexpr float brakesBelow = 0.1F;  // m/s
constexpr float brakingPerG = 0.0305F;
constexpr double maxPushOutSpeed = 1.0;  // m/s; a guess, for a ball that starts inside

// Havok keeps the inverse mass in 16 bits.
float coarseInverseMass(const Projectile& body) {
    const float raised = body.inverseMass * (1.0F + 1.0F / 256.0F);
    return std::bit_cast<float>(std::bit_cast<std::uint32_t>(raised) & 0xFFFF0000U);
}

struct Havok {
    explicit Havok(const Projectile& body)
        : body(body),
          inverseMass(coarseInverseMass(body)),
          fromGravity((body.gravity * body.gravityScale) * h),
          gravity(std::sqrt(lengthSquared(body.gravity))),
          braking(body.kinematic ? 0.0F : brakingPerG * (gravity > 0.0F ? gravity : 10.0F) * h),
          dampingFactor(explicitDampingFactor(body.linearDamping, dt)),
          turn{explicitDampingFactor(body.angularDamping, dt), maxSpin} {}

    template <typename Number>
    Vec3<Number> gainFrom(const Vec3<Number>& scriptForce) const {
        return (body.forceWith(scriptForce) * dt) * inverseMass;
    }

    template <typename Number>
    Vec3<Number> launch(const Vec3<Number>& velocity) const {
        return cap(cap(velocity + body.velocityChange, maxSpeed) + body.impulse * inverseMass,
                   maxSpeed);
    }

    template <typename Number>
    Vec3<Number> brake(const Vec3<Number>& velocity) const {
        const Number squared = lengthSquared(velocity);
        const auto isSlow = squared < brakesBelow * brakesBelow;
        if (!anyOf(isSlow)) [[likely]]
            return velocity;
        const Number speed = sqrt(squared);
        const Number fraction = select(speed > braking, 1.0F - braking / speed, Number{0});
        return velocity * select(isSlow, fraction, Number{1});
    }

    // `constrain` is given the move so far, and may change the velocity.
    template <typename Number, typename Constrain>
    void step(Motion<Number>& motion, const Vec3<Number>& gain, Constrain constrain) const {
        motion.velocity = cap(motion.velocity + gain, maxSpeed);
        Vec3<Number> sum;
        for (int subStep = 0; subStep < subSteps; ++subStep) {
            motion.velocity = cap(brake(motion.velocity + fromGravity), maxSpeed);
            constrain(sum * h);
            sum = sum + motion.velocity;
        }
        motion.position = motion.position + (sum * (1.0F / subSteps)) * dt;
        motion.velocity = motion.velocity * dampingFactor;
    }

    template <typename Number>
    void fly(Motion<Number>& motion, const Vec3<Number>& gain) const {
        step(motion, gain, [](const Vec3<Number>&) {});
    }

    // The ball stops at the surface, and leaves it throughout the next step.
    void collide(Ball& ball, NearbyObstacles& nearby) const {
        const double fastest = glm::length(toDouble(ball.velocity + fromForces)) +
                               subSteps * glm::length(toDouble(fromGravity));
        std::vector<Contact>& contacts = nearby.findContacts(ball.position, fastest * dt + 0.02);
        for (Contact& contact : contacts) contact.approach = along(contact, ball.velocity);
        step<float>(ball, fromForces, [&](const Float3& moved) {
            for (Contact& contact : contacts) {
                const double rebound = reboundOf(contact, nearby);
                const double closesGap = -(contact.gap + along(contact, moved)) / h;
                contact.target = rebound > 0.0 ? rebound : std::min(closesGap, maxPushOutSpeed);
                contact.normalImpulse = 0.0;
                contact.frictionImpulse = glm::dvec3(0.0);
            }
            solveContacts(contacts, ball, body, subSteps);
        });
        for (Contact& contact : contacts) {
            if (!contact.fixture->pushed || reboundOf(contact, nearby) > 0.0) {
                contact.approach = 0.0;
            }
        }
        ball.spin = turn(ball.spin);
    }

    // From the approach of a hit in the previous step.
    double reboundOf(const Contact& contact, const NearbyObstacles& nearby) const {
        const Contact* hit = nearby.previous(contact);
        if (!hit || -hit->approach <= nearby.bounceThreshold()) return 0.0;
        return contact.fixture->restitution * (-hit->approach - gravity * dt);
    }

    Projectile body;
    float dt = body.timestep;
    float h = dt / subSteps;
    float inverseMass;
    Float3 fromForces = gainFrom(Float3{});
    Float3 fromGravity;
    float gravity;
    float braking;
    float dampingFactor;
    SpinRule turn;
};

}  // namespace

constexpr EngineProfile engines::havok{
    .label = translatable("Havok (Babylon.js)"),
    .flight = {Exactness::approximate,
               translatable("A fit to Havok for the web 1.3.14: off by less than 0.04% of the "
                            "distance from the origin. Speed is capped at 200 m/s.")},
    .contacts = {Exactness::approximate,
                 translatable(
                     "A rough fit: decimetres off by the second bounce, and metres with friction."),
                 0.04},
    .defaults = {.angularDamping = 0.1, .friction = 0.5},
    .surfaces = {.restitution = combine::maximum, .friction = combine::minimum},
    .ignoredKeys = tuningKeys,
    .isContinuousByDefault = true,
    .steppers = steppersOf<Havok>,
};

}  // namespace arcwright
