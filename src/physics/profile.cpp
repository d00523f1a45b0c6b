#include "physics/profile.h"

#include "scene/objects.h"
#include "scene/world.h"

#include <array>

namespace arcwright {
namespace {

class Standstill final : public Stepper {
public:
    explicit Standstill(const Ball& ball) : m_ball(ball) {}
    void advance(std::span<Ball> states, std::vector<Touch>& /*touches*/) override {
        std::ranges::fill(states, m_ball);
    }
    const Ball& ball() const override { return m_ball; }
    void place(const Ball& ball) override { m_ball = ball; }
    Ball unhindered(Ball ball) const override { return ball; }

private:
    Ball m_ball;
};

Projectile projectileInEngine(const World& world, const Body& body) {
    Projectile projectile = projectileOf(world, body);
    if (projectile.kinematic && !profileOf(world.engine).dampsKinematicBodies) {
        projectile.linearDamping = projectile.angularDamping = 0.0F;
    }
    return projectile;
}

}  // namespace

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
        case Exactness::identical: return "measured bit-identical";
        case Exactness::approximate: return "measured approximate";
        case Exactness::documented: return "from documentation";
    }
    return {};
}

Ball ballOf(const World& world, const Body& body) {
    Ball ball;
    ball.position = toFloat(inWorld(world, body.position));
    if (!moves(body)) return ball;
    ball.velocity = toFloat(inWorld(world, body.velocity));
    ball.spin = glm::radians(turnInWorld(world, body.angularVelocity));
    return ball;
}

std::unique_ptr<Stepper> startStepping(const Scene& scene, std::span<const Collider> colliders,
                                       const Body& body) {
    const Ball ball = ballOf(scene.world, body);
    if (!moves(body)) return std::make_unique<Standstill>(ball);

    const EngineProfile& profile = profileOf(scene.world.engine);
    if (!isDynamic(body)) colliders = {};
    return profile.steppers.amongObstacles(projectileInEngine(scene.world, body), ball,
                                           Scenery(scene, colliders, body, profile.surfaces));
}

std::unique_ptr<FreeFlight> freeFlightOf(const World& world, const Body& body) {
    return profileOf(world.engine).steppers.inFreeFlight(projectileInEngine(world, body));
}

}  // namespace arcwright
