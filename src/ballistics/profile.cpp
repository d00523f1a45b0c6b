#include "ballistics/profile.h"

#include "ballistics/stepper.h"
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

private:
    Ball m_ball;
};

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
    Projectile projectile = projectileOf(scene.world, body);
    if (projectile.kinematic) {
        colliders = {};
        if (!profile.dampsKinematicBodies) {
            projectile.linearDamping = projectile.angularDamping = 0.0F;
        }
    }
    return profile.start(projectile, ball, Scenery(scene, colliders, body, profile.surfaces));
}

}  // namespace arcwright
