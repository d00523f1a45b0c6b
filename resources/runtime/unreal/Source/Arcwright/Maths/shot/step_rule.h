// One step of free flight, as each engine that a design can be tuned for takes it. At 50 Hz their
// arcs lie half a metre apart after 5 s, so a design has to keep its own.
#pragma once

#include <glm/vec3.hpp>

#include <algorithm>
#include <array>
#include <string_view>

namespace arcwright {

inline constexpr double unlimited = 1e30;

inline glm::dvec3 capped(const glm::dvec3& vector, double most) {
    const double length = glm::length(vector);
    return length > most ? vector * (most / length) : vector;
}

struct Step {
    glm::dvec3 move;
    glm::dvec3 velocity;  // at its end
};

struct StepRule {
    enum class Order {
        parabola,  // Unreal's own, which has no damping, wind, constant force or spin
        forcesFirst,
        halfStep,  // as forcesFirst, and it falls a further g dt² / 2
        dampingFirst,
        moveFirst,
        dampedSubSteps,
        subSteps,
        gravityInSubSteps
    };
    enum class Decay { linear, rational, exponential };

    std::string_view engine{};  // its id in Arcwright
    Order order = Order::parabola;
    Decay decay = Decay::linear;
    double maxSpeed = unlimited;  // m/s
    double maxSpin = unlimited;   // rad/s
    double maxMove = unlimited;   // m in a step
    double maxTurn = unlimited;   // radians in a step
    bool hasSpinSetting = false;  // which replaces maxSpin
    bool capsLaunch = false;

    static constexpr int subStepCount = 4;

    // The share of a velocity that is left after so long.
    double kept(double damping, double dt) const {
        if (decay == Decay::rational) return 1.0 / (1.0 + damping * dt);
        if (decay == Decay::exponential) return std::pow(1.0 - std::clamp(damping, 0.0, 1.0), dt);
        return std::max(0.0, 1.0 - damping * dt);
    }

    // `push` is every acceleration but gravity.
    Step step(glm::dvec3 velocity, const glm::dvec3& gravity, const glm::dvec3& push,
              double damping, double dt) const {
        const glm::dvec3 gain = (gravity + push) * dt;
        const double fastest = std::min(maxSpeed, maxMove / dt);
        switch (order) {
            case Order::parabola: return {(velocity + gain * 0.5) * dt, velocity + gain};
            case Order::moveFirst: return {velocity * dt, velocity * kept(damping, dt) + gain};
            case Order::dampingFirst:
                velocity = capped(velocity * kept(damping, dt) + gain, fastest);
                return {velocity * dt, velocity};
            case Order::forcesFirst:
            case Order::halfStep:
                velocity = capped((velocity + gain) * kept(damping, dt), fastest);
                return {
                    (order == Order::halfStep ? velocity + gravity * (0.5 * dt) : velocity) * dt,
                    velocity};
            case Order::gravityInSubSteps:
                return inSubSteps(capped(velocity + push * dt, fastest), gravity, damping, dt);
            default: return inSubSteps(velocity, gravity + push, damping, dt);
        }
    }

    glm::dvec3 spinAfterStep(glm::dvec3 spin, double damping, double dt) const {
        const double fastest = std::min(maxSpin, maxTurn / dt);
        if (order == Order::subSteps) return capped(spin, fastest) * kept(damping, dt);
        const int count = order == Order::dampedSubSteps ? subStepCount : 1;
        for (int each = 0; each < count; ++each)
            spin = capped(spin * kept(damping, dt / count), fastest);
        return spin;
    }

    Step inSubSteps(glm::dvec3 velocity, const glm::dvec3& acceleration, double damping,
                    double dt) const {
        const double h = dt / subStepCount;
        const bool dampsEach = order == Order::dampedSubSteps;
        glm::dvec3 move;
        for (int each = 0; each < subStepCount; ++each) {
            velocity = capped(velocity * (dampsEach ? kept(damping, h) : 1.0) + acceleration * h,
                              maxSpeed);
            move += velocity * h;
        }
        return {move, dampsEach ? velocity : velocity * kept(damping, dt)};
    }
};

// Unreal's own, for an id that is not known.
inline StepRule stepRuleOf(std::string_view engine) {
    using enum StepRule::Order;
    using enum StepRule::Decay;
    constexpr double pi = std::numbers::pi;
    // clang-format off
    static constexpr auto rules = std::to_array<StepRule>({
        // engine       order              decay        m/s        rad/s      m a step   turn a step
        {"physx",       forcesFirst,       linear,      unlimited, 7.0,       unlimited, unlimited, true},
        {"half-step",   halfStep,          linear,      unlimited, 7.0,       unlimited, unlimited, true},
        {"jolt",        forcesFirst,       linear,      500.0,     15.0 * pi, unlimited, unlimited, true, true},
        {"godot4-jolt", dampingFirst,      linear,      500.0,     15.0 * pi, unlimited, unlimited, true, true},
        {"godot4",      dampingFirst,      linear},
        {"godot",       dampingFirst,      linear},
        {"bullet",      dampingFirst,      exponential},
        {"box2d",       forcesFirst,       rational,    unlimited, unlimited, 2.0,       pi / 2.0},
        {"unity2d",     forcesFirst,       rational,    unlimited, unlimited, 100.0,     2.0 * pi},
        {"box2d3",      dampedSubSteps,    rational,    400.0,     unlimited, unlimited, pi / 4.0},
        {"rapier",      subSteps,          rational,    400.0,     unlimited, unlimited, pi / 4.0},
        {"havok",       gravityInSubSteps, linear,      200.0,     100.0,     unlimited, unlimited, false, true}});
    // clang-format on
    const auto found = std::ranges::find(rules, engine, &StepRule::engine);
    return found == rules.end() ? StepRule{} : *found;
}

}  // namespace arcwright
