// One missile in a game: its seeker, its motor and the editor's own homing.
#pragma once

#include "collision/collision_world.h"
#include "flight/homing.h"

namespace arcwright {

class MissileFlight {
public:
    enum class Lock { target, flare, none };
    enum class Fate { flying, hit, crashed, expired };

    // Where its target was before a step, and is after it.
    struct TargetMove {
        Moving from;
        glm::dvec3 to;
    };

    // With no speed, it sets off along the orientation's z.
    MissileFlight(Missile design, const Moving& launch, const glm::dquat& orientation, double dt);
    MissileFlight(const MissileFlight&) = delete;  // its homing refers to its design
    MissileFlight& operator=(const MissileFlight&) = delete;

    void retune(Missile design, double dt);
    // It steers at the flare once it follows one, but may still hit its target.
    void advance(const CollisionWorld& level, const std::optional<TargetMove>& target,
                 const std::optional<Moving>& flare);
    // Says whether it follows that flare from now on. Each name has its own luck.
    bool isDecoyedBy(std::string_view flare, const glm::dvec3& position);
    void lockOn() { m_lock = Lock::target; }

    const Moving& moving() const { return m_self; }
    const glm::dquat& orientation() const { return m_orientation; }
    Lock lock() const { return m_lock; }
    Fate fate() const { return m_fate; }

private:
    glm::dvec3 nose() const { return m_orientation * glm::dvec3(0.0, 0.0, 1.0); }
    void home(const std::optional<Moving>& aim);
    void pointAlongVelocity();

    Missile m_design;
    double m_dt;
    double m_age = 0.0;
    Moving m_self;
    glm::dquat m_orientation;
    std::optional<Homing> m_homing;
    Lock m_lock = Lock::target;
    Fate m_fate = Fate::flying;
};

}  // namespace arcwright
