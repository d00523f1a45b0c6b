#include "physics/profile.h"

#include "physics/script/script_forces.h"
#include "scene/objects.h"
#include "scene/world.h"

#include <array>

namespace arcwright {
namespace {

class Standstill final : public BallStepper {
public:
    explicit Standstill(const Ball& ball) : m_ball(ball) {}
    void step() override {}
    void advance(std::span<Motion<float>> path) override { std::ranges::fill(path, m_ball); }
    std::span<const std::uint32_t> pushedBy() const override { return {}; }
    const Ball& ball() const override { return m_ball; }
    Ball freeFlight() const override { return m_ball; }
    bool isFreeUpTo(const Float3& /*position*/) const override { return true; }
    void push(const Float3& /*velocity*/, const Float3& /*force*/) override {}
    void skipTo(const Ball& /*ball*/) override {}

private:
    Ball m_ball;
};

const Steppers& steppersFor(const World& world, const Body& body) {
    return isMovedByScript(body) ? scriptSteppers : profileOf(world.engine).steppers;
}

}  // namespace

Projectile projectileInEngine(const World& world, const Body& body) {
    const EngineProfile& profile = profileOf(world.engine);
    Projectile projectile = projectileOf(world, body);
    if (projectile.kinematic && !profile.dampsKinematicBodies) {
        projectile.linearDamping = projectile.angularDamping = 0.0F;
    }
    if (hasScriptForces(body)) projectile.velocityChange = projectile.impulse = {};  // its kick
    if (std::isfinite(profile.maxAngularSpeed))
        projectile.maxAngularSpeed = world.maxAngularSpeed.value_or(profile.maxAngularSpeed);
    return projectile;
}

bool usesShapes(const Scene& scene) {
    const auto isComplex = [](const Obstacle& obstacle) { return obstacle.shape >= Shape::mesh; };
    const auto hasComplex = [&](const GameLevel& level) {
        return std::ranges::any_of(partsOf(level), isComplex);
    };
    const auto isPlain = [&](const Body& body) {
        return isMovedByScript(body) || isPlainBall(scene.world, body);
    };
    return std::ranges::any_of(scene.bodies, [](const Body& body) { return isDynamic(body); }) &&
           (std::ranges::any_of(scene.obstacles, isComplex) ||
            std::ranges::any_of(scene.levels, hasComplex) ||
            !std::ranges::all_of(scene.bodies, isPlain) ||
            std::ranges::count(scene.bodies, false, &Body::ignoresBodies) > 1);
}

const Claim& claimOnShapes(const World& world) {
    static const Claim inThePlane{Exactness::borrowed,
                                  translatable("In a 2D world it borrows the contacts of Box2D.")};
    return isPlanar(world) && !isPlanarOnly(world.engine) ? inThePlane
                                                          : profileOf(world.engine).shapes;
}

bool solvesBallsOnMeshes(const World& world) {
    return profileOf(world.engine).solvesBallsOnMeshes && !isPlanar(world);
}

bool isPlainBall(const World& world, const Body& body) {
    if (!isDynamic(body)) return true;  // nothing stops it, so its shape makes no difference
    const bool byDefault = profileOf(world.engine).isContinuousByDefault;
    return !isMovedByScript(body) && ballRadiusOf(body) && !body.freezeRotation && !body.canSleep &&
           axisLocksOf(world, body) == AxisLocks{} && !hasTunedContacts(world) &&
           body.continuous.value_or(byDefault) == byDefault;
}

bool needsOnlyItsStepper(const World& world, const CollisionWorld& level, const Body& body) {
    return isPlainBall(world, body) && !hasScriptForces(body) &&
           !(level.hasMesh() && solvesBallsOnMeshes(world));
}

const EngineProfile& profileOf(Engine engine) {
    static constexpr std::array profiles{
#define ENGINE(name, id, dimensions) &engines::name,
#include "scene/engines.def"
#undef ENGINE
    };
    return *profiles.at(static_cast<std::size_t>(engine));
}

bool ignores(const EngineProfile& profile, std::string_view key) {
    return std::ranges::find(profile.ignoredKeys, key) != profile.ignoredKeys.end();
}

std::string_view nameOf(Exactness exactness) {
    switch (exactness) {
        case Exactness::identical: return translatable("measured bit-identical");
        case Exactness::approximate: return translatable("measured approximate");
        case Exactness::documented: return translatable("from documentation");
        case Exactness::borrowed: return translatable("not measured");
    }
    return {};
}

Ball ballOf(const World& world, const Body& body) {
    Ball ball;
    ball.position = toFloat(inWorld(world, body.position));
    if (!moves(body)) return ball;
    const AxisLocks locks = axisLocksOf(world, body);
    ball.velocity = toFloat(withoutLocked(locks.motion, inWorld(world, body.velocity)));
    if (!hasFrozenRotation(body))
        ball.spin =
            glm::radians(withoutLocked(locks.rotation, turnInWorld(world, body.angularVelocity)));
    return ball;
}

std::unique_ptr<BallStepper> startStepping(const World& world, const CollisionWorld* level,
                                           const Body& body) {
    const Ball ball = ballOf(world, body);
    if (!moves(body)) return std::make_unique<Standstill>(ball);
    const EngineProfile& profile = profileOf(world.engine);
    return steppersFor(world, body)
        .amongObstacles(
            projectileInEngine(world, body), ball,
            NearbyObstacles(world, level && isDynamic(body) ? &level->seenBy(body) : nullptr, body,
                            profile.surfaces));
}

std::unique_ptr<FreeFlight> freeFlightOf(const World& world, const Body& body) {
    std::unique_ptr<EngineFlight> flight =
        steppersFor(world, body).inFreeFlight(projectileInEngine(world, body));
    const std::optional<ScriptForces> script = scriptForcesOf(world, body);
    if (!script) return flight;
    return withScriptForces(std::move(flight), *script, ballOf(world, body).spin);
}

}  // namespace arcwright
