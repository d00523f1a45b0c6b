// One missile in a simulation.
#pragma once

#include "collision/collision_world.h"
#include "flight/homing.h"
#include "simulation/outcome.h"

#include <optional>

namespace arcwright {

Sample launchOf(const World& world, const Missile& missile);

// Steps and times count from when it was spawned, and it waits for its launch delay.
class MissileRun {
public:
    // It refers to the missile.
    MissileRun(const World& world, const Missile& missile);

    // Where its target was before a step, and is after it.
    struct TargetMove {
        Moving from;
        Moving to;
    };
    void advance(const Scene& scene, const CollisionWorld& level,
                 const std::optional<TargetMove>& target);

    const Missile& missile() const { return m_missile; }
    bool isFlying() const {
        return m_launchStep <= m_step && m_step <= m_lastStep;
    }  // in this step
    bool isOver() const { return m_step >= m_lastStep; }
    const Sample& sample() const { return m_sample; }
    Outcome outcome() const;

private:
    const Missile& m_missile;
    double m_dt;
    std::int64_t m_launchStep;
    std::int64_t m_lastStep;
    std::int64_t m_step = 0;
    Sample m_sample;
    Seeker m_seeker;
    std::optional<Event> m_end;      // a hit or a crash
    std::optional<Event> m_closest;  // a hit or a miss
};

}  // namespace arcwright
