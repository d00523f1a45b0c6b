#include "tuning/goal_solver.h"

#include "scene/launch.h"
#include "support/expect.h"
#include "support/goal_trials.h"

namespace arcwright::test {
namespace {

bool meetsGoals(Scene scene, const GoalSolution& solution) {
    apply(solution.changes, scene, scene.goals.at(0).object);
    FigureEvaluator evaluator(scene);
    return std::ranges::all_of(checkGoals(scene, evaluator), &Verdict::isMet);
}

GoalSolution solveFor(const Scene& scene, const std::vector<const char*>& keys = {}) {
    const std::string& object = scene.goals.at(0).object;
    std::vector<const ObjectField*> fields;
    for (const char* key : keys)
        std::ranges::copy(findFields(fieldsOf(scene, object), key), std::back_inserter(fields));
    return solveGoals(scene, object, keys.empty() ? usualFieldsOf(scene, object) : fields);
}

TEST(GoalSolver, SolvesNearlyEverySetThatIsKnownToBeFeasible) {
    Random random(1);
    int solved = 0;
    for (int index = 0; index < 20; ++index) {
        const GoalTrial trial = randomGoalTrial(random);
        const GoalSolution solution = solveGoals(trial.scene, "ball", trial.fields);
        EXPECT_EQ(solution.isSolved, meetsGoals(trial.scene, solution));
        solved += solution.isSolved ? 1 : 0;
    }
    EXPECT_GE(solved, 19);
}

TEST(GoalSolver, ChangesAsLittleAsItCan) {
    Scene scene = sceneOf(Engine::unreal, ball({0, 0.5, 0}, velocityOf({20, 45})), {ground()});
    scene.goals = {{"ball", Figure::range, 30, 50, {}}};
    EXPECT_THAT(solveFor(scene).changes, testing::IsEmpty());
    scene.goals[0] = {"ball", Figure::range, 50, 80, {}};
    const GoalSolution solution = solveFor(scene, {"velocity", "mass", "friction"});
    ASSERT_EQ(solution.changes.size(), 1);
    EXPECT_EQ(solution.changes[0].field->key, "speed");
    EXPECT_NEAR(solution.changes[0].after, std::sqrt(50 * 9.81), 0.15);
}

TEST(GoalSolver, NamesOnlyTheGoalsThatConflict) {
    Scene scene = sceneOf(Engine::physx, ball({0, 0.5, 0}, {10, 10, 0}), {ground()});
    scene.goals = {{"ball", Figure::range, 20, 30, {}},
                   {"ball", Figure::apex, {}, 2, {}},
                   {"ball", Figure::flightTime, 3, {}, {}}};
    const GoalSolution solution = solveFor(scene);
    EXPECT_FALSE(solution.isSolved);
    EXPECT_EQ(
        conflictIn(solution),
        "these goals conflict: apex at most 2 m (apex) and flight time at least 3 s (flightTime)");
    EXPECT_TRUE(meetsGoals(scene, solveFor(scene, {"velocity", "gravityScale"})));
}

TEST(GoalSolver, HitsATargetAndTightensASpread) {
    Scene scene = sceneOf(Engine::physx, ball({0, 0.5, 0}, {10, 10, 0}), {ground()});
    scene.bodies[0].spread.angle = 5;
    scene.bodies[0].target = {TargetKind::point, {-20, 0.5, 30}, {}, "", 1};
    scene.goals = {{"ball", Figure::hitsTarget, {}, {}, {}},
                   {"ball", Figure::hitShare, 60, 70, {}}};
    EXPECT_TRUE(meetsGoals(scene, solveFor(scene)));
}

TEST(GoalSolver, TunesAircraftAndMissiles) {
    Scene scene = flightOf(jet({0, 100, 300}, 40), 20);
    scene.goals = {{"jet", Figure::takeoffRun, 340, 360, {}},
                   {"jet", Figure::turnRadius, 390, 410, {}}};
    EXPECT_TRUE(meetsGoals(scene, solveFor(scene)));
    scene.missiles = {seeker({200, 50, 0}, {0, 0, 60})};
    scene.goals = {{scene.missiles[0].name, Figure::hitTime, 3, 3.5, {}}};
    EXPECT_TRUE(meetsGoals(scene, solveFor(scene)));
}

}  // namespace
}  // namespace arcwright::test
