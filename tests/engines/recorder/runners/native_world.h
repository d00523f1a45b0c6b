// One ball in a real Box2D 2.4 or Bullet world. The recorder, the differential tests and the
// benchmarks all use these.
#pragma once

#include <array>
#include <memory>
#include <vector>

namespace native {

using Vector = std::array<float, 3>;

// Both structs follow the lists in native.mjs.
struct Obstacle {
    float isSphere, radius, restitution, friction, rollRadians;
    Vector position, halfSize;
    std::array<float, 4> orientation;
};

struct Job {
    float steps, timestep, kinematic, mass, inertia, radius;
    float linearDamping, angularDamping, gravityScale, restitution, friction;
    Vector gravity, position, launchVelocity, impulse;
    Vector constantForce, firstStepForce;
    float obstacleCount;
};

struct Row {
    Vector position, velocity;
};

class World {
public:
    virtual ~World() = default;

    // Puts the ball at its start, launches it, and returns its state after each step.
    virtual std::vector<Row> shoot() = 0;
};

std::unique_ptr<World> box2dWorld(const Job& job, const std::vector<Obstacle>& obstacles);
std::unique_ptr<World> bulletWorld(const Job& job, const std::vector<Obstacle>& obstacles);

}  // namespace native
