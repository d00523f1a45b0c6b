#include "tuning/goals.h"

#include "scene/figures.h"
#include "scene/objects.h"
#include "scene/validation.h"
#include "simulation/simulate.h"
#include "support/expect.h"
#include "support/fights.h"
#include "support/scenes.h"
#include "support/units.h"

namespace arcwright::test {
namespace {

class Goals : public testing::Test {
protected:
    Goals() {
        scene.aircraft.push_back(piloted(jet({0, 100, 50}, 40), {{0, 100, 2000}}));
        scene.missiles.push_back(seeker({0, 50, -400}, {0, 0, 150}));
        scene.bodies[0].target = {.kind = TargetKind::point, .position = {19, 0.5, 0}, .track = {}};
    }

    Verdict check(const std::string& object, Figure figure, std::optional<double> least = {},
                  std::optional<double> most = {}) {
        scene.goals = {{object, figure, least, most, {}}};
        FigureEvaluator evaluator(scene);
        return checkGoals(scene, evaluator).at(0);
    }

    Scene scene = sceneOf(Engine::unreal, ball({0, 0.5, 0}, {9.81, 9.81, 0}), {ground()});
};

TEST_F(Goals, OnSpreadCanBeGivenUp) {
    scene.bodies[0].spread = {1, 0.1};
    for (const bool proceeds : {true, false}) {
        FigureEvaluator evaluator(scene, {}, [proceeds] { return proceeds; });
        EXPECT_EQ(evaluator.measure("ball", Figure::radius50).value.has_value(), proceeds);
    }
}

TEST_F(Goals, AreWordedInTheChosenUnits) {
    const ChosenUnits feet(UnitSystem::imperial);
    EXPECT_EQ(check("ball", Figure::range, 24.384, 30.48).outcome, "64.37 ft, 15.6 ft under");
    EXPECT_EQ(conditionOf(scene.goals[0]), "range 80 to 100 ft");
}

TEST_F(Goals, SayByHowMuchTheyAreMissed) {
    EXPECT_TRUE(check("ball", Figure::range, 19, 20).isMet);
    EXPECT_EQ(conditionOf(scene.goals[0]), "range 19 to 20 m");
    EXPECT_EQ(check("ball", Figure::range, 24, 26).outcome, "19.62 m, 4.38 m under");
    EXPECT_FALSE(check("ball", Figure::apex, {}, 5).isMet);
    EXPECT_TRUE(check("jet", Figure::takeoffRun, {}, 200).isMet);
    EXPECT_TRUE(check("seeker", Figure::hitsTarget).isMet);
    EXPECT_TRUE(check("ball", Figure::hitsTarget).isMet);
    scene.bodies[0].target.position.z = 3;
    EXPECT_EQ(check("ball", Figure::hitsTarget).outcome, "passes 3.03 m away");
    scene.bodies[0].target = {};
    EXPECT_EQ(check("ball", Figure::hitsTarget).outcome, "has no target to hit");
    scene.obstacles.clear();
    EXPECT_FALSE(check("ball", Figure::range, {}, 100).isMet);
}

TEST_F(Goals, EveryFigureOfEveryKindHasAValue) {
    scene.bodies[0].friction = 1;
    scene.aircraft[0].pilot.target = "drone";
    Aircraft& drone = scene.aircraft.emplace_back(jet({0, 500, 900}, 40));
    drone.name = "drone";
    scene.bodies.push_back(gunOn("jet"));
    forEachMover(scene, [&](const Object& mover) {
        if (mover.name == "drone" || mover.name == "jet's gun") return;
        for (const Figure figure : figuresOf(scene, mover.name)) {
            EXPECT_EQ(infoOf(figure).figure, figure);
            EXPECT_TRUE(check(mover.name, figure, 0).value) << infoOf(figure).id;
        }
    });
}

TEST_F(Goals, AreValidatedAndFollowTheirObject) {
    scene.goals = {{"jet", Figure::range, 1, {}, {}}};
    EXPECT_EQ(checkScene(scene).value().key, "goals[0].figure");
    scene.goals = {{"ball", Figure::range, {}, {}, {}}};
    EXPECT_EQ(checkScene(scene).value().cause, "needs a min, a max or both");
    scene.goals = {{"ball", Figure::range, 1, {}, {}}};
    renameObject(scene, "ball", "grenade");
    EXPECT_EQ(scene.goals[0].object, "grenade");
    removeObjects(scene, {"grenade"});
    EXPECT_THAT(scene.goals, testing::IsEmpty());
}

TEST_F(Goals, DoNotDependOnTheDuration) {
    scene.bodies[0].friction = 1;
    for (const Figure figure : figuresOf(scene, "ball")) {
        scene.world.duration = 0.1;
        const std::optional<double> early = check("ball", figure, 0).value;
        scene.world.duration = 30;
        EXPECT_EQ(early, check("ball", figure, 0).value) << infoOf(figure).id;
    }
}

TEST_F(Goals, AreMissedWhileAFigureIsUndecided) {
    scene.bodies[0].gravityScale = -0.1;
    EXPECT_EQ(check("ball", Figure::apex, {}, 1e9).outcome, "is still climbing after 120 s");
    EXPECT_FALSE(check("ball", Figure::finalDistance, {}, 1e9).isMet);
    EXPECT_TRUE(check("ball", Figure::apex, 100).isMet) << "it is known to be higher than that";
}

TEST_F(Goals, DoNotTakeAShotThatIsPulledBackForOneThatGoesForward) {
    scene.world.gravity.x = -20;
    const Verdict verdict = check("ball", Figure::range, 15, 25);
    EXPECT_FALSE(verdict.isMet);
    EXPECT_NEAR(verdict.value.value(), 2 * 9.81 - 0.5 * 20 * 2 * 2, 0.01);
    EXPECT_THAT(verdict.outcome, testing::HasSubstr("behind the start"));
}

TEST_F(Goals, AreMissedWithoutTheirLevel) {
    scene.obstacles.push_back(box("level", {}, {1, 1, 1}));
    scene.obstacles.back().shape = Shape::mesh;
    EXPECT_FALSE(check("ball", Figure::range, 19, 20).isMet);
}

}  // namespace
}  // namespace arcwright::test
