#include "simulation/predict.h"

#include "collision/mesh.h"
#include "scene/objects.h"
#include "simulation/simulation.h"

#include <array>
#include <stdexcept>

namespace arcwright {
namespace {

PredictedPoint pointOf(const Motion<float>& motion) {
    const auto& [position, velocity] = motion;
    return {{position.x, position.y, position.z}, {velocity.x, velocity.y, velocity.z}};
}

// Many steps at a time, which is what makes a ball's preview quick.
void predictBall(const World& world, const CollisionWorld& level, const Body& body,
                 std::size_t stride, std::span<PredictedPoint> points) {
    std::array<Motion<float>, 128> batch;
    const std::unique_ptr<BallStepper> stepper = startStepping(world, &level, body);
    auto point = points.begin();
    std::size_t next = stride - 1;  // the next sample's place in the batch
    for (std::size_t left = points.size() * stride; left > 0;) {
        const std::span states = std::span(batch).first(std::min(left, batch.size()));
        stepper->advance(states);
        for (; next < states.size(); next += stride) *point++ = pointOf(states[next]);
        next -= states.size();
        left -= states.size();
    }
}

void predictAnyShape(const World& world, const CollisionWorld& level, const Body& body,
                     std::size_t stride, std::span<PredictedPoint> points) {
    PhysicsWorld physics(world, level);
    const BodyId id = physics.add(body);
    for (PredictedPoint& point : points) {
        for (std::size_t step = 0; step < stride; ++step) physics.step();
        point = pointOf(physics.body(id).state);
    }
}

// Only a whole simulation finds the hit that ends a body.
void predictToItsEnd(const Scene& scene, const Body& body, std::size_t stride,
                     std::span<PredictedPoint> points) {
    Simulation simulation(scene);
    const ObjectId id = simulation.spawn(body);
    for (PredictedPoint& point : points) {
        for (std::size_t step = 0; step < stride && !simulation.isFinished(id); ++step)
            simulation.step();
        if (const std::optional<Sample> sample = simulation.sampleOf(id))
            point = {sample->position, sample->velocity};
    }
}

}  // namespace

std::vector<PredictedPoint> predict(const Scene& scene, const Body& body, int samples,
                                    int stepsPerSample) {
    if (samples < 0 || stepsPerSample < 1) {
        throw std::invalid_argument(
            "predict needs 0 or more samples, and 1 or more steps per sample");
    }
    if (isHull(body) && !(body.mesh && colliderOf(scene.world, body).hull))
        throw std::invalid_argument("a hull needs a mesh whose vertices don't lie in one plane");
    std::vector<PredictedPoint> points(static_cast<std::size_t>(samples));
    if (points.empty()) return points;

    points.front() = pointOf(ballOf(scene.world, body));
    const std::span later = std::span(points).subspan(1);
    const auto stride = static_cast<std::size_t>(stepsPerSample);
    const CollisionWorld& level = keptLevelOf(scene);
    if (hasEnding(body)) {
        predictToItsEnd(scene, body, stride, later);
    } else if (needsOnlyItsStepper(scene.world, level, body)) {
        predictBall(scene.world, level, body, stride, later);
    } else {
        predictAnyShape(scene.world, level, body, stride, later);
    }
    return points;
}

std::shared_ptr<const Mesh> makeMesh(std::vector<glm::vec3> vertices,
                                     std::vector<glm::uvec3> triangles) {
    const auto isNear = [](const glm::vec3& vertex) { return glm::length(vertex) < 1e9F; };
    const auto isWhole = [&](const glm::uvec3& corners) {
        return std::max({corners.x, corners.y, corners.z}) < vertices.size();
    };
    if (triangles.empty() || !std::ranges::all_of(triangles, isWhole))
        throw std::invalid_argument(
            "a mesh needs at least one triangle, and a vertex for every index");
    if (!std::ranges::all_of(vertices, isNear))
        throw std::invalid_argument("a mesh's vertices must be within 1e9 of the origin");
    return std::make_shared<const Mesh>(std::move(vertices), std::move(triangles));
}

}  // namespace arcwright
