// Box2D 2.4, and Unity's 2D physics, which is a copy of it with other limits.
#include "physics/box2d/box2d_ball_contacts.h"
#include "physics/rule.h"

#include <numbers>

namespace arcwright {
namespace {

constexpr Box2dSettings stock{
    .maxTranslation = 2.0F, .maxRotation = std::numbers::pi / 2.0, .sweeps = true};
constexpr Box2dSettings unity{
    .maxTranslation = 100.0F, .maxRotation = 2.0 * std::numbers::pi, .sweeps = false};

template <const Box2dSettings& settings>
struct Box2d {
    explicit Box2d(const Projectile& body)
        : body(body),
          dampingFactor(implicitDampingFactor(body.linearDamping, dt)),
          turn{implicitDampingFactor(body.angularDamping, dt), settings.maxRotation / dt} {}

    template <typename Number>
    Vec3<Number> gainFrom(const Vec3<Number>& scriptForce) const {
        return (body.gravity * (body.gravityScale * body.mass) + body.forceWith(scriptForce)) *
               (dt * body.inverseMass);
    }

    template <typename Number>
    Vec3<Number> launch(const Vec3<Number>& velocity) const {
        return addLaunch(velocity, body);
    }

    template <typename Number>
    Vec3<Number> accelerate(const Vec3<Number>& velocity, const Vec3<Number>& gain) const {
        return (velocity + gain) * dampingFactor;
    }

    template <typename Number>
    void fly(Motion<Number>& motion, const Vec3<Number>& gain) const {
        motion.velocity = accelerate(motion.velocity, gain);
        moveAsBox2d(motion, dt, settings.maxTranslation);
    }

    void collide(Ball& ball, NearbyObstacles& nearby) const {
        ball.velocity = accelerate(ball.velocity, fromForces);
        ball.spin *= turn.dampingFactor;
        moveWithBox2dContacts(ball, nearby, body, settings);
    }

    Projectile body;
    float dt = body.timestep;
    Float3 fromForces = gainFrom(Float3{});
    float dampingFactor;
    SpinRule turn;
};

constexpr SurfaceRules box2dSurfaces{
    .bounceThreshold = 1.0, .restitution = combine::maximum, .friction = combine::geometricMean};
// The library has it compiled in.
constexpr std::array<std::string_view, 1> box2dIgnoredKeys{"contactOffset"};

}  // namespace

constexpr EngineProfile engines::box2d{
    .label = translatable("Box2D 2.4 (LÖVE, GDevelop)"),
    .flight = {Exactness::identical,
               translatable("Checked against Box2D 2.4.1. Speed is capped at 2 m a step.")},
    .contacts = {Exactness::approximate,
                 translatable("Within 1 cm up to the third contact, or 5 cm above 30 m/s. Now and "
                              "then a bounce falls on another step, and the paths part."),
                 5e-4},
    .shapes = {Exactness::approximate,
               translatable("Box2D 2.4.1 itself solves capsules, boxes, polygons, compounds and "
                            "piles. Meshes and frozen positions were not measured."),
               5e-4},
    .defaults = {.friction = 0.2, .canSleep = true},
    .surfaces = box2dSurfaces,
    .ignoredKeys = box2dIgnoredKeys,
    .tuning = box2dTuning,
    .isContinuousByDefault = true,
    .steppers = steppersOf<Box2d<stock>>,
};

constexpr EngineProfile engines::unity2d{
    .label = translatable("Unity 2D (Box2D)"),
    .flight = {Exactness::documented,
               translatable("Box2D's step with Unity's limit of 100 m a step. Unity was not run.")},
    .contacts = {Exactness::documented,
                 translatable("Box2D's contacts with Unity's default discrete detection, so fast "
                              "balls pass through thin walls.")},
    .shapes = {Exactness::borrowed,
               translatable("Box2D 2.4.1 solves them. Unity's own capsule is another shape.")},
    .defaults = {.timestep = 0.02, .angularDamping = 0.05, .friction = 0.4, .canSleep = true},
    .surfaces = box2dSurfaces,
    .ignoredKeys = box2dIgnoredKeys,
    .tuning = box2dTuning,
    .steppers = steppersOf<Box2d<unity>>,
};

}  // namespace arcwright
