// A body's flight with nothing in the way: as the engine steps it, and in closed form.
#pragma once

#include "physics/vec3.h"
#include "scene/scene.h"
#include "track/track.h"

#include <functional>

namespace arcwright {

// How long aiming and spread follow a shot, whatever the scene's duration.
inline constexpr double longestFlight = 120.0;  // s

// The engine's own steps, joined by straight lines.
class FreePath {
public:
    FreePath(const World& world, const Body& body, double duration);

    // Beyond its ends it runs straight on.
    glm::dvec3 at(double time) const;
    double highest() const;
    // In m/s, over the steps up to that time.
    double topSpeed(double time) const;

private:
    double m_timestep;
    std::vector<Float3> m_positions;
};

struct Approach {
    double distance = 0.0;
    double time = 0.0;
    glm::dvec3 position{0.0};
};

// The nearest that its free flight comes to a point that may move, within that span.
Approach closestApproach(const World& world, const Body& body,
                         const std::function<glm::dvec3(double time)>& pointAt, TimeSpan span);

// Short of a speed cap, every engine's step is v' = k v + f and p' = p + a v + b, so n of them sum
// to a geometric series. The four constants are read off the real step, so no profile states them.
// Air, a motor and the game's own cap are not affine, so it is of the body without them.
class ClosedForm {
public:
    ClosedForm(const World& world, const Body& body);

    glm::dvec3 positionAt(double time, const glm::dvec3& velocity) const;
    // The launch velocity that has it at that point at that time.
    glm::dvec3 velocityTo(const glm::dvec3& point, double time) const;
    // When it stops rising: at most `longestFlight`.
    double peakTime(const glm::dvec3& velocity) const;

    // How far a launch of 1 m/s has carried it by then, in m.
    double reachAt(double time) const;
    // The damping as a rate in 1/s: speed decays as exp(-rate * time).
    double decayRate() const;
    bool isPulled() const { return m_fromForces != glm::dvec3(0.0); }

private:
    double keptSum(double steps) const;
    glm::dvec3 after(double steps, const glm::dvec3& velocity) const;

    double m_timestep;
    glm::dvec3 m_start;
    double m_kept = 1.0;           // k
    double m_carried = 0.0;        // a
    glm::dvec3 m_fromForces{0.0};  // f
    glm::dvec3 m_moved{0.0};       // b
};

// The damping with which speed decays at that rate in this engine, as nearly as it can.
double dampingFor(const World& world, double decayRate, MotionKind motion = MotionKind::physics);

}  // namespace arcwright
