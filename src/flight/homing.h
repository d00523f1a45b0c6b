// Homing missiles of the arcade kind: a seeker's view, and a limit on the rate of turn.
#pragma once

#include "scene/scene.h"

namespace arcwright {

struct Moving {
    glm::dvec3 position{0.0};
    glm::dvec3 velocity{0.0};
};

enum class OutOfView { beyondRange, outsideCone };

// Nothing if it can see what is at that offset from it.
std::optional<OutOfView> whyItCannotSee(const Seeker& seeker, const glm::dvec3& nose,
                                        const glm::dvec3& offset);

// After `dt` more, when it has flown for `flown`. It is an estimate, for any length of step.
double speedAfter(const MissileMotor& motor, double speed, double flown, double dt);

class Homing {
public:
    Homing(const Missile& missile, double dt) : m_missile(missile), m_dt(dt) {}

    // The missile's velocity for the next step.
    glm::dvec3 steer(const Moving& self, const Moving& target);

private:
    bool needsRoom(double range, double turnRadius, double speed);

    const Missile& m_missile;
    double m_dt;
    double m_turned = 0.0;      // radians since it last made room
    double m_makingRoom = 0.0;  // s left
};

// How two points pass while each moves straight through a step.
struct Pass {
    double fraction = 0.0;  // of the step, at the hit or else at the closest approach
    double distance = 0.0;
    bool hits = false;
};

// From the offsets between them before and after the step.
Pass passOf(const glm::dvec3& before, const glm::dvec3& after, double hitRadius);

}  // namespace arcwright
