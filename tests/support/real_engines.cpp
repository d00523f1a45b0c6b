#include "support/real_engines.h"

#include "collision/collider.h"
#include "scene/text.h"
#include "support/scenes.h"

#include <algorithm>

namespace arcwright::test {
namespace {

float f32(double value) { return static_cast<float>(value); }
native::Vector f32(const glm::dvec3& v) { return {f32(v.x), f32(v.y), f32(v.z)}; }

native::Vector sum(const glm::dvec3& a, const glm::dvec3& b) {
    return f32(glm::vec3(a) + glm::vec3(b));
}

native::Obstacle nativeObstacle(const Obstacle& obstacle) {
    const glm::quat q(orientationOf(obstacle.rotation));
    return {.isSphere = obstacle.shape == Shape::sphere ? 1.0F : 0.0F,
            .radius = f32(obstacle.radius),
            .restitution = f32(obstacle.restitution),
            .friction = f32(obstacle.friction),
            .rollRadians = f32(glm::radians(obstacle.rotation.z)),
            .position = f32(obstacle.position),
            .halfSize = f32(obstacle.size / 2.0),
            .orientation = {q.x, q.y, q.z, q.w}};
}

}  // namespace

std::unique_ptr<native::World> realWorldOf(const Scene& scene, int steps) {
    const Body& body = scene.bodies.front();
    const bool isBox2d = scene.world.engine == Engine::box2d;
    const glm::dvec3 force = body.constantForce + body.mass * body.windResponse * scene.world.wind;
    const native::Job job{
        .steps = static_cast<float>(steps),
        .timestep = f32(scene.world.timestep),
        .kinematic = body.type == BodyType::kinematic ? 1.0F : 0.0F,
        .mass = f32(body.mass),
        .inertia = f32((isBox2d ? 0.5 : 0.4) * body.mass * body.radius * body.radius),
        .radius = f32(body.radius),
        .linearDamping = f32(body.linearDamping),
        .angularDamping = f32(body.angularDamping),
        .gravityScale = f32(body.gravityScale),
        .restitution = f32(body.restitution),
        .friction = f32(body.friction),
        .gravity = f32(scene.world.gravity),
        .position = f32(body.position),
        .launchVelocity = sum(body.velocity, body.launch.velocityChange),
        .impulse = f32(body.launch.impulse),
        .constantForce = f32(force),
        .firstStepForce = sum(force, body.launch.force),
        .obstacleCount = static_cast<float>(scene.obstacles.size())};
    std::vector<native::Obstacle> obstacles;
    std::ranges::transform(scene.obstacles, std::back_inserter(obstacles), nativeObstacle);
    return isBox2d ? native::box2dWorld(job, obstacles) : native::bulletWorld(job, obstacles);
}

Track logOf(const Scene& scene, const Logging& logging) {
    const double timestep = scene.world.timestep;
    std::vector<glm::dvec3> steps{scene.bodies.front().position};
    for (const auto& [position, velocity] :
         realWorldOf(scene, static_cast<int>(logging.duration / timestep) + 2)->shoot()) {
        steps.emplace_back(position[0], position[1], position[2]);
    }
    Random random(logging.seed);
    Track track;
    double time = 0.0;
    while (time < logging.duration) {
        const auto step = static_cast<std::size_t>(time / timestep);
        const double fraction = logging.blends ? time / timestep - static_cast<double>(step) : 0.0;
        const glm::dvec3 noise = random.vector(1) + random.vector(1) + random.vector(1);
        track.samples.push_back(
            {time, glm::mix(steps[step], steps[step + 1], fraction) + noise * logging.noise});
        time += random.between(0.008, 0.026);
    }
    return track;
}

std::string csvOf(const Track& track) {
    std::string text = "time,x,y,z\n";
    for (const Sample& sample : track.samples) {
        text += decimalText(sample.time, 6);
        for (int axis = 0; axis < 3; ++axis)
            text.append(",").append(decimalText(sample.position[axis], 4));
        text += '\n';
    }
    return text;
}

}  // namespace arcwright::test
