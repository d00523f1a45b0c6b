#include "scene/launch.h"
#include "scene/objects.h"
#include "scene/text.h"
#include "scene/validation.h"
#include "scene/world.h"
#include "support/expect.h"
#include "support/scenes.h"

namespace arcwright::test {
namespace {

template <typename Owner>
void expectWellDescribed() {
    Names keys;
    for (const Parameter<Owner>& parameter : parametersOf<Owner>()) {
        const ParameterInfo& info = parameter.info;
        EXPECT_TRUE(keys.emplace(info.key).second) << info.key;
        EXPECT_FALSE(info.label.empty() || info.help.empty()) << info.key;
        EXPECT_LT(info.range.low, info.range.high) << info.key;
        EXPECT_EQ(checkNumber(info.range.low, info.limit), std::nullopt) << info.key;
        if (std::holds_alternative<Flags>(parameter.defaultValue())) continue;
        EXPECT_EQ(std::holds_alternative<Choice>(parameter.defaultValue()), !info.options.empty())
            << info.key;
    }
}

TEST(Parameters, RefuseAChoiceThatIsNoOption) {
    Scene scene;
    Body& body = scene.bodies.emplace_back();
    body.name = "ball";
    const Parameter<Body>& shape = parameterOf<Body>("shape");
    shape.set(body, Choice{shape.info.options.size()});
    EXPECT_EQ(checkScene(scene).value_or(Problem{}).key, "bodies[0].shape");
}

TEST(Parameters, AreEachDescribedInFull) {
    expectWellDescribed<World>();
    expectWellDescribed<Body>();
    expectWellDescribed<Obstacle>();
    expectWellDescribed<Aircraft>();
    expectWellDescribed<Input>();
    expectWellDescribed<Missile>();
}

TEST(Aim, HeadsAlongZAtZeroAndAlongXAtNinety) {
    EXPECT_EQ(velocityOf({.speed = 10, .elevation = 0, .heading = 0}), glm::dvec3(0, 0, 10));
    EXPECT_EQ(velocityOf({.speed = 10, .elevation = 30, .heading = 90}),
              glm::dvec3(8.660254, 5, 0));
}

TEST(Aim, SurvivesARoundTrip) {
    Random random(1);
    for (int trial = 0; trial < 200; ++trial) {
        const glm::dvec3 velocity = random.vector(std::pow(10.0, random.between(-3, 4)));
        EXPECT_TRUE(isNear(velocityOf(aimOf(velocity)), velocity, 1e-6 * glm::length(velocity)));
    }
}

TEST(Objects, AreDuplicatedUnderFreeNames) {
    Scene scene = sceneOf(Engine::physx, ball({0, 0, 0}, {1, 0, 0}), {ground()});
    EXPECT_EQ(duplicateObjects(scene, {"ball", "ground"}), (Names{"ball 2", "ground 2"}));
    EXPECT_EQ(duplicateObjects(scene, {"ball 2"}), Names{"ball 3"});
    removeObjects(scene, {"ball", "ground 2"});
    renameObject(scene, "ground", "floor");
    EXPECT_EQ(namesIn(scene), (Names{"ball 2", "ball 3", "floor"}));
}

TEST(Objects, StayTheTargetsOfMissilesWhenRenamedButNotWhenRemoved) {
    Scene scene = flightOf(jet({0, 0, 0}, 0));
    scene.missiles = {seeker({0, 0, 0}, {0, 0, 1})};
    renameObject(scene, "jet", "bandit");
    EXPECT_EQ(scene.missiles[0].target, "bandit");
    removeObjects(scene, {"bandit"});
    EXPECT_EQ(scene.missiles[0].target, "");
}

TEST(StepCount, RoundsAFloat32Timestep) {
    World world;
    world.timestep = 0.0166666675;
    EXPECT_EQ(stepCount(world), 600);
}

TEST(CheckNumber, AllowsEveryFiniteFloat32) {
    EXPECT_EQ(checkNumber(3.40282347e38, Limit::none), std::nullopt);
    EXPECT_NE(checkNumber(3.5e38, Limit::none), std::nullopt);
    EXPECT_NE(checkNumber(std::nan(""), Limit::none), std::nullopt);
    EXPECT_NE(checkNumber(1e-50, Limit::aboveZero), std::nullopt);
}

TEST(Text, IsShortAndHasNoNegativeZero) {
    EXPECT_EQ(shortestText(0.1), "0.1");
    EXPECT_EQ(shortestText(-0.0), "0");
    EXPECT_EQ(roundedText(0.1F, 9), "0.100000001");
}

}  // namespace
}  // namespace arcwright::test
