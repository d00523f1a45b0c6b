// The soft, sub-stepped contacts of Box2D v3 and Rapier. A contact is a stiff, damped spring, and
// its impulses carry over from one step to the next.
#pragma once

#include "physics/contacts/ball_impulses.h"

namespace arcwright {

struct SoftSettings {
    double hertz = 0.0;
    bool hasFrictionWhilePushingOut = false;
    double (*turnAngle)(double spinTimesStep) = nullptr;  // how the engine integrates a rotation
};

// One step's contacts. In each sub-step the engine updates the velocity, calls `solve`, moves the
// ball and calls `relax`. The step ends with `bounce` and `stopAtFirstHit`.
class SoftContacts {
public:
    SoftContacts(Ball& ball, NearbyObstacles& nearby, const Projectile& body, float subStep,
                 const SoftSettings& settings);

    void solve();
    void relax(const Float3& movedInStep);
    void bounce();

    // Only a fast ball is swept. It keeps its velocity, and loses the rest of the step.
    void stopAtFirstHit(double travel);

private:
    double separationOf(const Contact& contact) const;

    Ball& m_ball;
    NearbyObstacles& m_nearby;
    const Projectile& m_body;
    SoftSettings m_settings;
    double m_subStep;
    Float3 m_from;
    std::span<Contact> m_contacts;
    glm::dvec3 m_moved{0.0};
};

}  // namespace arcwright
