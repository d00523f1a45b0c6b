// Reads a body's steps, one by one, for the moments that a designer cares about.
#pragma once

#include "physics/scenery.h"
#include "track/track.h"

namespace arcwright {

inline constexpr double leastRebound = 0.25;  // m/s; a slower one is no bounce

class EventFinder {
public:
    EventFinder(const Scene& scene, std::span<const Collider> colliders, const Body& body,
                const Ball& start);

    // The contacts that begin in this step: `touches` with obstacles, and `meetings` with bodies.
    void observe(const Ball& ball, std::span<const Touch> touches, std::span<const Event> meetings);

    // Other than with what it starts on.
    const std::optional<Event>& firstHit() const { return m_firstHit; }

    std::vector<Event> takeEvents();

private:
    Event eventAt(EventKind kind, std::int64_t step, const Float3& position) const;
    Impact impactOf(const Touch& touch, const Ball& ball) const;
    void noteContact(Event event);
    void watchForApex(const Ball& ball);
    void watchForRest(const Ball& ball);
    void watchForTunnelling(const Ball& ball);

    const Scene& m_scene;
    std::span<const Collider> m_colliders;
    double m_radius;
    bool m_isDynamic;
    glm::dvec3 m_start;
    glm::dvec3 m_launch;
    std::vector<Event> m_events;
    std::optional<Event> m_firstHit;
    bool m_hasTunnelled = false;

    std::int64_t m_step = 0;
    Ball m_previous;
    Ball m_beforePrevious;

    std::optional<std::int64_t> m_highestStep;  // while it rises freely
    Float3 m_highest;
    float m_takeOffHeight;

    std::int64_t m_stillSince = 0;
    Float3 m_stillAt;
    bool m_touchedWhileStill = false;
    bool m_atRest = false;
};

}  // namespace arcwright
