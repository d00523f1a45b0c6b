// Scenes for tests and benchmarks.
#pragma once

#include "scene/scene.h"

#include <random>

namespace arcwright::test {

// The same numbers on every platform, which the standard distributions don't promise.
class Random {
public:
    explicit Random(unsigned seed) : m_engine(seed) {}

    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(m_engine()) / 0x1p32;
    }
    bool chance(double probability) { return between(0, 1) < probability; }
    glm::dvec3 vector(double limit) {
        return {between(-limit, limit), between(-limit, limit), between(-limit, limit)};
    }

private:
    std::mt19937 m_engine;
};

Body ball(const glm::dvec3& position, const glm::dvec3& velocity);
Obstacle ground(double restitution = 0.0, double friction = 0.0);
Obstacle box(std::string name, const glm::dvec3& position, const glm::dvec3& size);

// The ground that the real engines get: a box 200 m wide with its top at y = 0.
Obstacle groundBox(double restitution, double friction);

Scene sceneOf(Engine engine, Body body, std::vector<Obstacle> obstacles = {});

Aircraft jet(const glm::dvec3& position, double speed);
Aircraft piloted(Aircraft aircraft, std::vector<glm::dvec3> waypoints, bool land = false);
// It chases "jet".
Missile seeker(const glm::dvec3& position, const glm::dvec3& velocity);
// Over the ground.
Scene flightOf(Aircraft aircraft, double duration = 60.0);

// One body with every flight parameter drawn at random, and no obstacles.
Scene randomFlight(Engine engine, Random& random);

// Grenades fanned out from one spot over the ground, which bounce and roll but don't meet.
Scene volley(int bodyCount, double duration);

// Balls in a square, 2 m apart, that jostle each other on the ground.
Scene crowd(int bodyCount, double duration);

}  // namespace arcwright::test
