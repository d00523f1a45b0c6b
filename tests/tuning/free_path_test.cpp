#include "tuning/free_path.h"

#include "scene/world.h"
#include "simulation/predict.h"
#include "support/expect.h"
#include "support/scenes.h"

namespace arcwright::test {
namespace {

TEST(FreePaths, HaveThePredictionsBitsEvenOnceDampingHasTakenTheSpeed) {
    for (const Engine engine : allEngines) {
        Scene scene = sceneOf(engine, ball({1, 2, 0}, {12, 14, 0}), {});
        scene.bodies[0].linearDamping = 4;
        const FreePath path(scene.world, scene.bodies[0], 3001 * scene.world.timestep);
        for (int step = 0; const PredictedPoint& point : predict(scene, scene.bodies[0], 3000)) {
            ASSERT_EQ(glm::vec3(path.at(step * scene.world.timestep)), point.position)
                << "engine " << static_cast<int>(engine) << ", step " << step;
            ++step;
        }
    }
}

}  // namespace
}  // namespace arcwright::test
