#include "support/goal_trials.h"

#include "scene/launch.h"
#include "tuning/goals.h"

namespace arcwright::test {
namespace {

void drawDesign(Body& body, Random& random) {
    body.velocity = velocityOf({random.between(8, 40), random.between(10, 75), 90});
    body.linearDamping = random.between(0, 0.6);
    body.restitution = random.between(0.1, 0.7);
}

}  // namespace

GoalTrial randomGoalTrial(Random& random) {
    const auto pick = [&](std::size_t count) {
        return static_cast<std::size_t>(random.between(0, static_cast<double>(count)));
    };
    constexpr std::array engines{Engine::physx, Engine::godot4, Engine::box2d, Engine::jolt};
    for (;;) {
        Body body = ball({0, 1.5, 0}, {});
        body.radius = 0.25;
        body.friction = 0.6;
        body.angularDamping = 2;
        if (random.chance(0.3)) body.air.model = DragModel::constant;
        if (random.chance(0.3)) body.ending.fuse = random.between(3, 5);
        drawDesign(body, random);
        GoalTrial trial{sceneOf(engines.at(pick(engines.size())), body, {ground(0.2, 0.6)}), {}};
        Scene& scene = trial.scene;
        std::vector figures{Figure::range,        Figure::apex,        Figure::flightTime,
                            Figure::impactSpeed,  Figure::impactAngle, Figure::bounces,
                            Figure::finalDistance};
        std::vector<Goal> goals;
        FigureEvaluator evaluator(scene);
        for (std::size_t count = 2 + pick(2); count > 0; --count) {
            const auto figure = figures.begin() + static_cast<std::ptrdiff_t>(pick(figures.size()));
            const double value = evaluator.measure(body.name, *figure).value.value_or(0.0);
            const double margin = *figure == Figure::bounces ? 0.0 : 0.02 * std::abs(value);
            goals.push_back({body.name, *figure, value - margin, value + margin, {}});
            figures.erase(figure);
        }
        scene.goals = goals;
        if (!std::ranges::all_of(checkGoals(scene, evaluator), &Verdict::isMet)) continue;
        drawDesign(scene.bodies[0], random);
        for (const char* key : {"speed", "angle", "linearDamping", "restitution"})
            trial.fields.push_back(findField(fieldsOf<Body>(), key));
        return trial;
    }
}

}  // namespace arcwright::test
