#include "simulation/predict.h"

#include "scene/objects.h"
#include "simulation/simulate.h"
#include "simulation/stepping.h"

#include <stdexcept>

namespace arcwright {
namespace {

PredictedPoint pointOf(const Ball& ball) {
    const auto& [position, velocity] = static_cast<const Motion<float>&>(ball);
    return {{position.x, position.y, position.z}, {velocity.x, velocity.y, velocity.z}};
}

}  // namespace

std::vector<PredictedPoint> predict(const Scene& scene, const Body& body, int samples,
                                    int stepsPerSample) {
    if (samples < 0 || stepsPerSample < 1) {
        throw std::invalid_argument(
            "predict needs 0 or more samples, and 1 or more steps per sample");
    }
    std::vector<PredictedPoint> points(static_cast<std::size_t>(samples));
    if (points.empty()) return points;
    auto point = points.begin();
    const std::int64_t steps = std::int64_t{samples - 1} * stepsPerSample;
    if (hasEnding(body)) {
        simulateObject({scene, collidersOf(scene)}, body, {.steps = steps, .every = stepsPerSample},
                       [&](std::int64_t /*step*/, const Sample& sample) {
                           *point++ = {sample.position, sample.velocity};
                       });
        return points;
    }
    *point++ = pointOf(ballOf(scene.world, body));

    const auto stride = static_cast<std::size_t>(stepsPerSample);
    std::size_t next = stride - 1;  // the next sample's place in the batch
    stepInBatches(*startStepping(scene, collidersOf(scene), body), steps, {},
                  [&](std::span<const Ball> states, std::span<const Touch> /*touches*/) {
                      for (; next < states.size(); next += stride) *point++ = pointOf(states[next]);
                      next -= states.size();
                      return true;
                  });
    return points;
}

}  // namespace arcwright
