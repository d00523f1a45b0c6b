// One missile in a simulation.
#pragma once

#include "collision/collision_world.h"
#include "flight/homing.h"
#include "simulation/muzzle.h"
#include "simulation/outcome.h"

#include <optional>

namespace arcwright {

// Of one without a launcher.
Sample launchOf(const World& world, const Missile& missile);

// The missile as one of its own, which starts at once in the world's axes.
Missile firedFrom(const Muzzle& muzzle, Missile design);

// Steps and times count from when it was spawned, and it waits for its launch delay.
class MissileRun {
public:
    // It refers to the missile. One with no speed points as `attitude` says.
    MissileRun(const World& world, const Missile& missile,
               const glm::dquat& attitude = {1, 0, 0, 0});

    // Where something was before a step, and is after it.
    struct TargetMove {
        Moving from;
        Moving to;
    };
    // It steers at the flare once it follows one, but may still hit its target.
    void advance(const Scene& scene, const CollisionWorld& level,
                 const std::optional<TargetMove>& target, const std::optional<Moving>& flare);
    // Says whether it follows this flare from now on. `serial` tells the flare from all others.
    bool isDecoyedBy(const std::string& flare, const glm::dvec3& position, std::uint64_t serial);

    const Missile& missile() const { return m_missile; }
    bool isFlying() const {
        return m_launchStep <= m_step && m_step <= m_lastStep;
    }  // in this step
    bool isOver() const { return m_step >= m_lastStep; }
    bool isHoming() const { return isFlying() && !isOver() && m_lock == Lock::target; }
    bool hasHit() const { return m_end && m_end->kind == EventKind::hit; }
    const Sample& sample() const { return m_sample; }
    Outcome outcome() const;

private:
    enum class Lock { target, flare, none };

    void home(const std::optional<Moving>& aim);
    void burn();
    void pass(const glm::dvec3& from, const TargetMove& target, double fraction);
    Event eventNow(EventKind kind, std::string other) const;

    const Missile& m_missile;
    double m_dt;
    std::int64_t m_launchStep;
    std::int64_t m_lastStep;
    std::int64_t m_burnoutStep;
    std::int64_t m_step = 0;
    Sample m_sample;
    Homing m_homing;
    Lock m_lock = Lock::target;
    std::string m_flare;
    std::vector<Event> m_lockEvents;
    std::optional<Event> m_end;  // a hit or a crash
    struct Nearest {
        std::int64_t step = 0;
        glm::dvec3 position{0.0};
        double distance = std::numeric_limits<double>::infinity();
    } m_nearest;
};

}  // namespace arcwright
