// Reads a body's steps, one by one, for the moments that a designer cares about.
#pragma once

#include "collision/collision_world.h"
#include "simulation/impact.h"

#include <optional>
#include <vector>

namespace arcwright {

// Steps and times count from the body's launch.
class EventFinder {
public:
    // It refers to the scene and the level.
    EventFinder(const Scene& scene, const CollisionWorld& level, const Body& body);

    // A step begins with this, goes on with the collisions that begin in it, and ends with
    // `finishStep`.
    void beginStep(const RigidBody& body);
    void addCollision(std::uint32_t obstacle);
    void addCollision(const EventFinder& otherBody);
    void finishStep(bool isTouching, bool isFarFromObstacles);

    // Other than with what it starts on.
    const std::optional<Event>& firstHit() const { return m_firstHit; }

    std::vector<Event> events() const;
    // The step of the first apex, or of the first contact.
    std::optional<std::int64_t> firstApex() const { return m_firstApex; }
    std::optional<std::int64_t> firstContact() const { return m_firstContact; }
    // Whether this step is an apex, if the next one is lower.
    bool mayBeAtApex() const;
    bool isAtRest() const { return m_atRest; }

private:
    Event eventAt(EventKind kind, std::int64_t step, const Float3& position) const;
    void noteContact(const std::string& other, const Impact& impact);
    void watchForApex(bool isTouching);
    void watchForRest(bool isTouching);
    void watchForTunnelling();

    const Scene& m_scene;
    const CollisionWorld& m_level;
    const Body& m_body;
    Collider m_shape;
    Collider m_core;  // its thickest convex part, in its own axes
    double m_innerRadius;
    bool m_fallsThroughMeshes;  // once its centre is behind a triangle
    glm::dvec3 m_launch;
    std::vector<Event> m_events;
    std::optional<Event> m_firstHit;
    std::optional<std::int64_t> m_firstApex;
    std::optional<std::int64_t> m_firstContact;
    bool m_hasTunnelled = false;
    std::vector<std::uint32_t> m_near;  // reused from step to step

    std::int64_t m_step = 0;
    RecentStates m_states;

    std::optional<std::int64_t> m_highestStep;  // while it rises freely
    Float3 m_highest;
    float m_takeOffHeight;

    std::int64_t m_stillSince = 0;
    Float3 m_stillAt;
    bool m_touchedWhileStill = false;
    bool m_atRest = false;
};

}  // namespace arcwright
