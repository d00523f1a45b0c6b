// A shot's free flight. Metres, seconds, kilograms and radians; x right, y up and z forward.
#pragma once

#include "physics/script/drag_curves.h"
#include "shot/launching.h"
#include "shot/step_rule.h"

namespace arcwright {

// A step as a stretch of a parabola, which a movement component can follow at any frame rate.
struct StepArc {
    glm::dvec3 velocity;  // at its start
    glm::dvec3 acceleration;
    // By how much the velocity at its end exceeds the design's. An engine that moves by its new
    // velocity flies a parabola too, but one that is half a step's gain ahead.
    glm::dvec3 excess;
};

struct Ballistics {
    StepRule rule{};
    bool isScripted = false;  // it moves in a straight line in each step
    double timestep = 1.0 / 60.0;
    double mass = 1.0;
    glm::dvec3 gravity{};  // times its gravity scale
    glm::dvec3 wind{};     // m/s², with its constant force
    glm::dvec3 freeAxes{1.0};
    double damping = 0.0;
    double spinDamping = 0.0;
    double maxSpeed = unlimited;

    glm::dvec3 airVelocity{};
    double speedOfSound = 340.3;
    std::span<const DragPoint> dragCurve{};
    double dragScale = 0.0;  // kg/m; with a curve, for a coefficient of 1
    double liftScale = 0.0;  // kg

    double thrust = 0.0;
    double motorDelay = 0.0;
    double burnTime = 0.0;

    // What changes in flight.
    struct State {
        glm::dvec3 velocity{};
        glm::dvec3 spin{};
        glm::dvec3 launchForce{};  // it acts in the first step only
        std::int64_t steps = 0;
    };

    State launch(glm::dvec3 velocity, const glm::dvec3& spin, const glm::dvec3& force) const {
        if (rule.order == StepRule::Order::parabola)
            return {(velocity + force * (timestep / mass)) * freeAxes};
        if (rule.capsLaunch) velocity = capped(velocity, rule.maxSpeed);
        return {velocity * freeAxes, spin, force * freeAxes};
    }

    // Returns the move.
    glm::dvec3 advance(State& state) const {
        const bool isParabola = rule.order == StepRule::Order::parabola;
        const glm::dvec3 velocity = capped(state.velocity * freeAxes, maxSpeed);
        const glm::dvec3 force =
            airForce(velocity, state.spin) + motorForce(velocity, state.steps) + state.launchForce;
        const glm::dvec3 push = isParabola ? force / mass : force / mass + wind;
        const Step step =
            rule.step(velocity, gravity * freeAxes, push * freeAxes, damping, timestep);
        state = {step.velocity,
                 rule.spinAfterStep(state.spin, spinDamping, timestep),
                 {},
                 state.steps + 1};
        return step.move;
    }

    StepArc advanceOnArc(State& state) const {
        const glm::dvec3 before = capped(state.velocity * freeAxes, maxSpeed);
        const glm::dvec3 mean = advance(state) / timestep;
        const glm::dvec3 gain = isScripted ? glm::dvec3() : state.velocity - before;
        return {mean - gain * 0.5, gain / timestep, mean + gain * 0.5 - state.velocity};
    }

    glm::dvec3 airForce(const glm::dvec3& velocity, const glm::dvec3& spin) const {
        const glm::dvec3 airflow = velocity - airVelocity;
        const double airspeed = glm::length(airflow);
        const double coefficient =
            dragCurve.empty() ? 1.0 : dragCoefficientAt(dragCurve, airspeed / speedOfSound);
        // Drag may stop it in one step, but never reverses it.
        const double most = 0.999999 * mass / timestep * std::max(0.0, 1.0 - damping * timestep);
        return glm::cross(spin * liftScale, airflow) -
               airflow * std::min(airspeed * dragScale * coefficient, most);
    }

    glm::dvec3 motorForce(const glm::dvec3& velocity, std::int64_t steps) const {
        const double speed = glm::length(velocity);
        const bool burns = steps >= stepsUntil(motorDelay, timestep) &&
                           steps < stepsUntil(motorDelay + burnTime, timestep);
        return burns && speed > 1e-6 ? velocity * (thrust / speed) : glm::dvec3();
    }
};

// The drag scale of a bullet whose ballistic coefficient is in lb/in².
inline double dragScaleOfBullet(double mass, double density, double ballisticCoefficient) {
    constexpr double kilogramsPerSquareMetre = 703.0696;  // in one lb/in²
    return mass * std::numbers::pi / 8.0 * density /
           (kilogramsPerSquareMetre * ballisticCoefficient);
}

// How a shot with script motion leaves a surface. It sticks if it would rebound at under 1 m/s.
inline glm::dvec3 scriptedBounce(const glm::dvec3& velocity, const glm::dvec3& normal,
                                 double restitution, double friction) {
    const double approach = -glm::dot(velocity, normal);
    if (restitution * approach < 1.0) return {};
    return (velocity + normal * approach) * std::max(0.0, 1.0 - friction) +
           normal * (restitution * approach);
}

}  // namespace arcwright
