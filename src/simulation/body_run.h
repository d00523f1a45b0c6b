// One body in a simulation: its samples, its events and its end.
#pragma once

#include "physics/physics_world.h"
#include "simulation/event_finder.h"
#include "simulation/outcome.h"

#include <deque>

namespace arcwright {

// Steps and times count from its launch.
class BodyRun {
public:
    // It refers to all but the physics world, to which it adds the body.
    BodyRun(const Scene& scene, const CollisionWorld& level, PhysicsWorld& physics,
            const Body& body, const CollisionExceptions& exceptions = {});

    // After each step of the physics world: the first for every body, and then the second. A body's
    // id is its place in `all`.
    void beginStep(const PhysicsWorld& physics);
    void finishStep(PhysicsWorld& physics, const std::deque<BodyRun>& all);

    // Ends it in the step just taken, as it passes through that aircraft.
    void strike(const std::string& aircraft, const glm::dvec3& position, double distance,
                PhysicsWorld& physics);

    const Body& body() const { return m_body; }
    bool hasEnded() const { return m_end.has_value(); }     // from then on it stays where it is
    bool hasOverflowed() const { return m_hasOverflowed; }  // from then on it has no samples
    bool isOver() const { return hasEnded() || hasOverflowed(); }
    bool isAtRest() const { return m_finder.isAtRest(); }
    std::int64_t steps() const { return m_step; }  // up to its end
    BodyId id() const { return m_id; }
    Sample sample() const;
    // The velocity that it had as it ended, which `sample` no longer shows.
    glm::dvec3 lastVelocity() const { return toDouble(m_lastVelocity); }
    // The step of its first such event, once that has come.
    std::optional<std::int64_t> stepOf(LaunchCue cue, PhysicsWorld& physics) const;
    Outcome outcome() const;

private:
    void end(const glm::dvec3& position, const std::string& other, PhysicsWorld& physics);

    const Scene& m_scene;
    const Body& m_body;
    BodyId m_id;
    std::int64_t m_fuseStep;
    EventFinder m_finder;
    BodyState m_state;
    Float3 m_lastVelocity;
    std::int64_t m_step = 0;
    float m_topSpeedSquared = 0.0F;
    std::optional<Event> m_end;
    std::optional<Event> m_strike;
    bool m_hasOverflowed = false;
};

}  // namespace arcwright
