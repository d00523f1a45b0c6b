// Reads an aircraft's steps for its events, and for when it is on the ground, stalled or in a
// stunt.
#pragma once

#include "flight/navigator.h"
#include "track/track.h"

#include <array>

namespace arcwright {

class FlightLog {
public:
    FlightLog(const FlightState& start, double dt);

    void observe(const FlightState& before, const FlightState& now, const Airframe& airframe,
                 const CollisionWorld& level);
    // Each of these is about the step that was observed last.
    void explain(Concern concern);
    void note(EventKind kind, const glm::dvec3& position, std::string other = {},
              std::string_view reason = {});
    void noteCrash(const glm::dvec3& position, std::size_t obstacle);
    // In place of `observe`, for a step of one that is down.
    void observeWreck();

    bool hasCrashed() const { return !m_crashes.empty(); }  // into an obstacle
    bool hasFlown() const { return m_hasFlown; }
    const std::vector<Band>& bands() const { return m_bands; }
    // A crash gets the name of its obstacle, which is among the scene's.
    std::vector<Event> events(const Scene& scene) const;

private:
    bool extend(BandKind kind, bool holds, double bridged = 0.0);

    double m_dt;
    std::int64_t m_step = 0;
    bool m_hasFlown;
    std::vector<Event> m_events;
    std::vector<std::pair<std::size_t, std::size_t>> m_crashes;  // an event, and its obstacle
    std::vector<Band> m_bands;
    std::array<std::optional<std::size_t>, 8> m_lastBands;  // by kind
    std::vector<std::uint32_t> m_near;                      // reused from step to step
};

}  // namespace arcwright
