#include "physics/box2d/box2d_body.h"

#include "physics/box2d/box2d_shapes.h"

#include <algorithm>
#include <numbers>

namespace arcwright::box2d {
namespace {

// These keep the solver's products finite.
constexpr float leastMass = 1e-9F;
constexpr float greatestMass = 1e9F;
constexpr double leastInertiaPerMass = 1e-12;

b2Vec2 planar(const Float3& v) { return {v.x, v.y}; }

double angleOf(const glm::dquat& orientation) {
    return 2.0 * std::atan2(orientation.z, orientation.w);
}

b2BodyType box2dTypeOf(const RigidBody& rigid) {
    if (isDynamic(rigid)) return b2_dynamicBody;
    return rigid.type == BodyType::kinematic ? b2_kinematicBody : b2_staticBody;
}

// The library's float32 angle drifts a little from the body's, and is the one that a game has.
void loadPose(b2Body& body, const BodyState& state) {
    constexpr double driftAllowed = 2e-3;  // rad
    const double angle = angleOf(state.orientation);
    const double drift = std::remainder(angle - body.GetAngle(), 2.0 * std::numbers::pi);
    if (body.GetPosition() != planar(state.position) || std::abs(drift) > driftAllowed)
        body.SetTransform(planar(state.position), static_cast<float>(angle));
}

// Setting a velocity restarts the sleep timer, so it is not done for a rounding error.
void loadVelocity(b2Body& body, const BodyState& state) {
    const auto differs = [](double held, double wanted) {
        return std::abs(held - wanted) > 1e-4 * (1.0 + std::abs(wanted));
    };
    const b2Vec2 held = body.GetLinearVelocity();
    if (differs(held.x, state.velocity.x) || differs(held.y, state.velocity.y))
        body.SetLinearVelocity(planar(state.velocity));
    if (differs(body.GetAngularVelocity(), state.spin.z))
        body.SetAngularVelocity(static_cast<float>(state.spin.z));
}

void loadOwnForces(BodyProxy& proxy) {
    b2Body& body = *proxy.body;
    const Projectile& projectile = proxy.rigid->projectile;
    loadVelocity(body, proxy.rigid->state);
    body.SetGravityScale(projectile.gravityScale);
    body.SetLinearDamping(projectile.linearDamping);
    body.SetAngularDamping(projectile.angularDamping);
    const double massRatio = static_cast<double>(body.GetMass()) / projectile.mass;  // if clamped
    proxy.force = toVec2(toDouble(projectile.force()) * massRatio);
    proxy.torque = 0.0F;
}

void loadFreeFlight(BodyProxy& proxy) {
    b2Body& body = *proxy.body;
    const RigidBody& rigid = *proxy.rigid;
    // A fast body starts at its final velocity, so that its sub-steps cover the whole move.
    loadVelocity(body, shareOfLimits(rigid) > 0.25 ? rigid.freeFlight : rigid.state);
    body.SetGravityScale(0.0F);
    body.SetLinearDamping(0.0F);
    body.SetAngularDamping(0.0F);
    const double dt = rigid.projectile.timestep;
    const glm::dvec3 gain =
        toDouble(rigid.freeFlight.velocity) - fromVec2(body.GetLinearVelocity());
    const double spinGain = rigid.freeFlight.spin.z - body.GetAngularVelocity();
    proxy.force = toVec2(gain * (body.GetMass() / dt));
    proxy.torque = static_cast<float>(spinGain * body.GetInertia() / dt);
}

// Box2D has no locks, so a joint holds the centre: to a line, or to a point.
b2Body* holdOnRail(b2Body& body, const glm::bvec3& isLocked) {
    b2World& world = *body.GetWorld();
    b2BodyDef definition;
    definition.position = body.GetPosition();
    b2Body* rail = world.CreateBody(&definition);
    if (isLocked.x && isLocked.y) {
        b2RevoluteJointDef pin;
        pin.Initialize(rail, &body, body.GetPosition());
        world.CreateJoint(&pin);
    } else {
        b2WheelJointDef slide;
        slide.Initialize(rail, &body, body.GetPosition(),
                         isLocked.x ? b2Vec2(0.0F, 1.0F) : b2Vec2(1.0F, 0.0F));
        world.CreateJoint(&slide);
    }
    return rail;
}

}  // namespace

bool fitsBox2d(const RigidBody& rigid) {
    const auto fits = [](const BodyState& state) {
        return isInRange(toDouble(state.position)) && isInRange(toDouble(state.velocity)) &&
               isInRange(state.spin.z) && isInRange(state.orientation.w);
    };
    const Projectile& projectile = rigid.projectile;
    const glm::dvec3 acceleration =
        toDouble(projectile.gravity) * static_cast<double>(projectile.gravityScale) +
        toDouble(projectile.force()) / static_cast<double>(projectile.mass);
    return fits(rigid.state) && fits(rigid.freeFlight) && isInRange(acceleration) &&
           isInRange(toDouble(projectile.gravity)) && isInRange(projectile.gravityScale) &&
           isInRange(projectile.timestep) && isInRange(1.0 / projectile.timestep) &&
           isInRange(std::sqrt(rigid.inertiaPerMass[2][2]));
}

BodyProxy createProxy(b2World& world, std::uint32_t id) {
    b2BodyDef definition;
    definition.userData.pointer = id | bodyBit;
    return {.body = world.CreateBody(&definition)};
}

void enter(BodyProxy& proxy) {
    b2Body& body = *proxy.body;
    const RigidBody& rigid = *proxy.rigid;
    proxy.hasEntered = true;
    body.SetType(box2dTypeOf(rigid));
    body.SetFixedRotation(rigid.freezeRotation);
    // A kinematic body that stands still must not keep what lies on it awake.
    body.SetSleepingAllowed(rigid.canSleep || !isDynamic(rigid));
    body.SetTransform(planar(rigid.state.position),
                      static_cast<float>(angleOf(rigid.state.orientation)));
    body.SetLinearVelocity(planar(rigid.state.velocity));
    body.SetAngularVelocity(static_cast<float>(rigid.state.spin.z));
    attachShape(body, rigid.collider);

    const float mass = std::clamp(rigid.projectile.mass, leastMass, greatestMass);
    const double inertia = mass * std::max(rigid.inertiaPerMass[2][2], leastInertiaPerMass);
    const b2MassData massData{mass, {0.0F, 0.0F}, static_cast<float>(inertia)};
    body.SetMassData(&massData);
    if (glm::any(rigid.locks.motion)) proxy.rail = holdOnRail(body, rigid.locks.motion);
}

void leave(BodyProxy& proxy) {
    b2Body& body = *proxy.body;
    if (proxy.rail) body.GetWorld()->DestroyBody(proxy.rail);
    while (b2Fixture* fixture = body.GetFixtureList()) body.DestroyFixture(fixture);
    body.SetType(b2_staticBody);
    body.SetTransform({0.0F, 0.0F}, 0.0F);  // in case it has overflowed
    proxy = {.body = &body};
}

double shareOfLimits(const RigidBody& rigid) {
    const MotionLimits limits;
    const double speed = glm::length(toDouble(rigid.freeFlight.velocity));
    // A circle sweeps the same area however fast it spins.
    const bool isRound = rigid.collider.shape == Shape::sphere;
    const double spin = isRound ? 0.0 : std::abs(rigid.freeFlight.spin.z);
    return std::max(speed / limits.translation, spin / limits.rotation) * rigid.projectile.timestep;
}

void loadState(BodyProxy& proxy, bool usesOwnForces) {
    b2Body& body = *proxy.body;
    const RigidBody& rigid = *proxy.rigid;
    proxy.isPushed = false;
    loadPose(body, rigid.state);
    if (!isDynamic(rigid)) {
        body.SetLinearVelocity(planar(rigid.freeFlight.velocity));
        body.SetAngularVelocity(static_cast<float>(rigid.freeFlight.spin.z));
        return;
    }
    if (rigid.projectile.force() != Float3{}) body.SetAwake(true);
    if (usesOwnForces) {
        loadOwnForces(proxy);
    } else {
        loadFreeFlight(proxy);
    }
}

void beginSubStep(BodyProxy& proxy, float dt) {
    b2Body& body = *proxy.body;
    proxy.start = proxy.atContact = body.GetTransform();
    proxy.isTouched = false;
    proxy.velocity = fromVec2(body.GetLinearVelocity());
    proxy.spin = body.GetAngularVelocity();
    if (!isDynamic(*proxy.rigid)) return;

    body.ApplyForceToCenter(proxy.force, false);
    body.ApplyTorque(proxy.torque, false);
    const b2Vec2 acceleration = body.GetGravityScale() * body.GetWorld()->GetGravity() +
                                (1.0F / body.GetMass()) * proxy.force;
    proxy.velocity += fromVec2(dt * acceleration);
    proxy.velocity *= implicitDampingFactor(body.GetLinearDamping(), dt);
    if (body.GetInertia() > 0.0F) proxy.spin += dt * proxy.torque / body.GetInertia();
    proxy.spin *= implicitDampingFactor(body.GetAngularDamping(), dt);
}

void addImpulse(BodyProxy& proxy, const b2Vec2& impulse, const b2Vec2& point) {
    if (!isDynamic(*proxy.rigid)) return;
    const b2Body& body = *proxy.body;
    proxy.velocity += fromVec2(impulse) / static_cast<double>(body.GetMass());
    if (body.GetInertia() > 0.0F)
        proxy.spin += b2Cross(point - proxy.atContact.p, impulse) / body.GetInertia();
}

void endSubStep(BodyProxy& proxy, float dt) {
    // The position solver moves a body without any impulse.
    const b2Vec2 unpushed = proxy.start.p + dt * proxy.body->GetLinearVelocity();
    if (proxy.isTouched && proxy.body->GetPosition() != unpushed) proxy.isPushed = true;
}

void liftLimits(BodyProxy& proxy, float dt, const MotionLimits& limits) {
    b2Body& body = *proxy.body;
    const double timestep = proxy.rigid->projectile.timestep;
    const b2Vec2 heldVelocity = body.GetLinearVelocity();
    const float heldSpin = body.GetAngularVelocity();
    constexpr float nearly = 0.9999F;
    const bool isSlowed = heldVelocity.Length() * dt > nearly * b2_maxTranslation;
    const bool isSpinSlowed = std::abs(heldSpin) * dt > nearly * b2_maxRotation;
    if (!isSlowed && !isSpinSlowed) return;
    if (!std::isfinite(glm::length(proxy.velocity) + proxy.spin)) return;

    if (isSlowed) {
        const double most = std::min(limits.translation / timestep, largestValue);
        body.SetLinearVelocity(
            toVec2(proxy.velocity * std::min(1.0, most / glm::length(proxy.velocity))));
    }
    if (isSpinSlowed) {
        const double most = std::min(limits.rotation / timestep, largestValue);
        body.SetAngularVelocity(static_cast<float>(std::clamp(proxy.spin, -most, most)));
    }
    if (proxy.rigid->continuous) return;  // the rest of the move would not be swept
    const b2Vec2 position = body.GetPosition() + dt * (body.GetLinearVelocity() - heldVelocity);
    const float angle = body.GetAngle() + dt * (body.GetAngularVelocity() - heldSpin);
    if (isInRange(fromVec2(position))) body.SetTransform(position, angle);
}

void storeState(const BodyProxy& proxy) {
    const b2Body& body = *proxy.body;
    RigidBody& rigid = *proxy.rigid;
    const b2Vec2 position = body.GetPosition();
    const b2Vec2 velocity = body.GetLinearVelocity();
    const bool isValid = position.IsValid() && velocity.IsValid() && b2IsValid(body.GetAngle()) &&
                         b2IsValid(body.GetAngularVelocity());
    if (!isDynamic(rigid) || !isValid || (body.IsAwake() && !proxy.isPushed)) {
        rigid.state = rigid.freeFlight;
        return;
    }
    // A joint gives a little, and the library's sweeps ignore it.
    const glm::bvec3& isLocked = rigid.locks.motion;
    const Float3& before = rigid.state.position;
    rigid.state = {{{isLocked.x ? before.x : position.x, isLocked.y ? before.y : position.y, 0.0F},
                    withoutLocked(isLocked, Float3{velocity.x, velocity.y, 0.0F})},
                   {0.0, 0.0, body.GetAngularVelocity()},
                   rigid.freezeRotation
                       ? rigid.state.orientation
                       : glm::angleAxis<double>(body.GetAngle(), glm::dvec3(0.0, 0.0, 1.0)),
                   !body.IsAwake()};
}

}  // namespace arcwright::box2d
