// Unreal's UProjectileMovementComponent at its default settings. The timestep is the frame time.
#include "collision/casts.h"
#include "physics/contacts/ball_impulses.h"
#include "physics/rule.h"

#include <array>

namespace arcwright {
namespace {

constexpr float longestMove = 0.05F;   // s; MaxSimulationTimeStep
constexpr float shortestMove = 1e-6F;  // s
constexpr int movesPerFrame = 4;       // MaxSimulationIterations
constexpr double instant = 1e-4;       // of a move, or in seconds
constexpr double touching = 5e-4;      // m; a smaller gap is no gap
constexpr double slidingReach = 0.02;  // m; a slide may leave a curved surface by this in a frame

// Velocity Verlet, which follows the true parabola.
template <typename Number>
Motion<Number> after(const Motion<Number>& motion, const Vec3<Number>& acceleration, float time) {
    const Vec3<Number> velocity = motion.velocity + acceleration * time;
    return {
        motion.position + (motion.velocity * time + (velocity - motion.velocity) * (0.5F * time)),
        velocity};
}

// The seconds that the next move takes. Only gravity makes it split a long frame.
float moveTime(const Projectile& body, float timeLeft, int movesLeft) {
    const bool splits =
        timeLeft > longestMove && movesLeft > 1 && body.gravity * body.gravityScale != Float3{};
    return splits ? std::min(longestMove, 0.5F * timeLeft) : timeLeft;
}

// One frame among obstacles. Each move is a straight sweep, and the time that is left when the
// moves run out is lost.
class Frame {
public:
    Frame(const Projectile& body, const Float3& acceleration, Ball& ball, NearbyObstacles& nearby)
        : m_body(body), m_acceleration(acceleration), m_ball(ball), m_nearby(nearby) {}

    void run() {
        std::vector<Contact>& contacts = m_nearby.findContacts(m_ball.position, slidingReach);
        if (m_ball.stopped) return;
        for (const Contact& contact : contacts) {
            m_isSliding |= m_nearby.previous(contact) != nullptr;
            if (contact.gap < -touching)
                m_ball.position = m_ball.position - toFloat(contact.normal * contact.gap);
        }
        moveAll();
        // The only contact that the next frame is told of is the one that it slides on.
        contacts.clear();
        if (m_isSliding && m_lastHit.fixture) {
            contacts.emplace_back(*m_lastHit.fixture, Surface{m_body.radius, m_lastHit.normal},
                                  m_body.radius);
        }
    }

private:
    struct Hit {
        Fixture* fixture = nullptr;
        double fraction = 1.0;
        glm::dvec3 normal{0.0};
    };

    void moveAll() {
        float timeLeft = m_body.timestep;
        int spareMoves = 1;  // BounceAdditionalIterations: the first hit costs none
        for (int movesLeft = movesPerFrame; movesLeft > 0; --movesLeft) {
            const float time = moveTime(m_body, timeLeft, movesLeft);
            timeLeft -= time;
            const Motion<float> start = m_ball;
            const Motion<float> end = after(start, m_acceleration, time);
            const Hit hit = sweepTo(end.position);
            if (hit.fixture) {
                const auto flown = static_cast<float>(hit.fraction) * time;
                if (hit.fraction > instant)
                    m_ball.velocity = start.velocity + m_acceleration * flown;
                timeLeft += deflect(hit, toDouble(start.velocity), time - flown);
                movesLeft += std::exchange(spareMoves, 0);
            } else {
                m_ball.velocity = end.velocity;
                m_isSliding = m_isBlocked = false;
            }
            if (m_ball.stopped || timeLeft < shortestMove) return;
        }
    }

    // Returns the time that it has not used.
    float deflect(const Hit& hit, const glm::dvec3& arrival, float time) {
        constexpr double leastLiftOff = 0.01;     // the sine of the angle at which it leaves
        constexpr double sameSurface = 0.999845;  // the cosine of 1°
        const bool isHitAgain = std::exchange(m_isBlocked, true) && hit.fraction <= instant;
        const glm::dvec3 earlier = std::exchange(m_lastHit, hit).normal;
        bounce(hit);
        const glm::dvec3 velocity = toDouble(m_ball.velocity);
        m_isSliding = (isHitAgain && glm::dot(earlier, hit.normal) >= sameSurface) ||
                      glm::dot(velocity, hit.normal) <= leastLiftOff * glm::length(velocity);
        if (!m_isSliding || m_ball.stopped) return time;

        const bool isInCorner = isHitAgain && glm::dot(earlier, hit.normal) <= 0.0;
        leaveAt(isInCorner ? alongCrease(glm::cross(hit.normal, earlier), velocity, arrival)
                           : across(hit.normal, velocity));
        return m_ball.stopped || time <= instant ? time : slide(hit, time);
    }

    // It never turns back along the crease.
    static glm::dvec3 alongCrease(const glm::dvec3& crease, const glm::dvec3& velocity,
                                  const glm::dvec3& arrival) {
        const double squared = glm::dot(crease, crease);
        if (squared < 1e-8) return glm::dvec3(0.0);
        return crease *
               std::copysign(glm::dot(crease, velocity) / squared, glm::dot(crease, arrival));
    }

    // A bounce takes a share of the speed along the surface, however soft it is. One that is
    // sliding loses only as much as Coulomb friction would take.
    void bounce(const Hit& hit) {
        const glm::dvec3 velocity = toDouble(m_ball.velocity);
        const double approach = -glm::dot(velocity, hit.normal);
        if (approach < 0.0) return leaveAt(velocity);
        const glm::dvec3 tangential = across(hit.normal, velocity);
        const double speed = glm::length(tangential);
        const double grip = m_isSliding && approach < speed ? approach / speed : 1.0;
        leaveAt(tangential * std::max(0.0, 1.0 - grip * hit.fixture->friction) +
                hit.normal * (hit.fixture->restitution * approach));
    }

    // It moves at a steady speed, and is then braked by its weight on the surface.
    float slide(const Hit& surface, float time) {
        const Hit next = sweepTo(m_ball.position + m_ball.velocity * time);
        m_isBlocked = next.fixture != nullptr;
        if (m_isBlocked) {
            m_lastHit = next;
            bounce(next);
            return time * static_cast<float>(1.0 - next.fraction);
        }
        const glm::dvec3 gain = toDouble(m_acceleration * time);
        const double pressing = std::max(0.0, -glm::dot(gain, surface.normal));
        const glm::dvec3 unbraked = toDouble(m_ball.velocity) + gain + surface.normal * pressing;
        const double braking = surface.fixture->friction * pressing;
        const double speed = glm::length(unbraked);
        leaveAt(speed > braking ? unbraked * (1.0 - braking / speed) : glm::dvec3(0.0));
        return 0.0F;
    }

    void leaveAt(const glm::dvec3& velocity) {
        m_ball.stopped |= glm::length(velocity) < m_nearby.bounceThreshold();
        m_ball.velocity = m_ball.stopped ? Float3{} : toFloat(velocity);
    }

    Hit sweepTo(const Float3& end) {
        Hit first;
        for (Fixture* fixture : m_nearby.fixtures()) {
            const std::optional<double> fraction = fractionTo(fixture->collider, toDouble(end));
            if (fraction && *fraction < first.fraction) first = {fixture, *fraction};
        }
        if (!first.fixture) {
            m_ball.position = end;
            return first;
        }
        m_ball.position =
            m_ball.position + (end - m_ball.position) * static_cast<float>(first.fraction);
        first.normal = nearestSurface(first.fixture->collider, toDouble(m_ball.position)).normal;
        first.fixture->pushed = true;
        return first;
    }

    std::optional<double> fractionTo(const Collider& collider, const glm::dvec3& to) const {
        const glm::dvec3 from = toDouble(m_ball.position);
        if (collider.shape != Shape::mesh) {
            // What float32 can make of a move that is meant to run along a surface.
            const double rounding = 2e-7 * glm::length(to);
            const auto [distance, normal] = nearestSurface(collider, from);
            if (glm::dot(to - from, normal) >= -rounding) return std::nullopt;
            if (distance < m_body.radius + touching) return 0.0;
        }
        return sweep(collider, from, to, m_body.radius, touching / 50.0);
    }

    const Projectile& m_body;
    Float3 m_acceleration;
    Ball& m_ball;
    NearbyObstacles& m_nearby;
    Hit m_lastHit;
    bool m_isBlocked = false;  // the last move ended at that hit
    bool m_isSliding = false;
};

// The component has no mass, so the launch becomes its initial velocity and forces play no part.
struct Unreal {
    explicit Unreal(const Projectile& body) : body(body) {}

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

    template <typename Number>
    void fly(Motion<Number>& motion, const Vec3<Number>& gain) const {
        float timeLeft = body.timestep;
        for (int movesLeft = movesPerFrame; timeLeft > 0.0F; --movesLeft) {
            const float time = moveTime(body, timeLeft, movesLeft);
            motion = after(motion, gain, time);
            timeLeft -= time;
        }
    }

    void collide(Ball& ball, NearbyObstacles& nearby) const {
        ball.spin = turn(ball.spin);
        Frame(body, fromForces, ball, nearby).run();
    }

    Projectile body;
    Float3 fromForces = gainFrom(Float3{});
};

constexpr std::array<std::string_view, 10> ignoredKeys{
    "linearDamping",      "constantForce",  "wind",          "windResponse",
    "angularVelocity",    "angularDamping", "contactOffset", "positionIterations",
    "velocityIterations", "sleepThreshold"};

}  // namespace

constexpr EngineProfile engines::unreal{
    .label = translatable("Unreal (Projectile Movement)"),
    .flight = {Exactness::documented,
               translatable(
                   "The true parabola, with no damping, wind or forces. Unreal was not run.")},
    .contacts =
        {Exactness::documented,
         translatable(
             "Only the body's bounciness and friction count, and how many hops come before a slide "
             "depends on the frame rate. It has no spin, and stops for good below 5 cm/s.")},
    .defaults = {.gravity = 9.8, .friction = 0.2, .restitution = 0.6},
    .surfaces = {.bounceThreshold = 0.05,
                 .restitution = combine::bodyOnly,
                 .friction = combine::bodyOnly},
    .ignoredKeys = ignoredKeys,
    .isContinuousByDefault = true,
    .steppers = steppersOf<Unreal>,
};

}  // namespace arcwright
