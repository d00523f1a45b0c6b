// The pilots that chase and evade. They pick a course, and the navigator flies it.
#pragma once

#include "flight/gunner.h"
#include "flight/navigator.h"

#include <deque>

namespace arcwright {

inline constexpr double lookInterval = 0.1;  // s between a pilot's looks around
// For so long ahead, two aircraft's paths are watched for a conflict.
inline constexpr double longestConflictTime = 6.0;  // s

class CombatPilot {
public:
    // It refers to the aircraft.
    explicit CombatPilot(const Aircraft& aircraft);

    // It acts on this once its reaction time has passed, but on traffic at once.
    void observe(const Situation& situation);
    // `time` is on the clock of the situations.
    Controls decide(const FlightState& state, const Moving& self, double time,
                    std::span<const SightedWeapon> weapons, Navigator& navigator);
    Concern concern() const { return m_concern; }  // in the last decision

private:
    struct Plan {
        Course course;
        double speed = 0.0;
    };

    void rethink(const FlightState& state, const Moving& self, double time);
    Plan chase(const FlightState& state, const Moving& self, const Sighting& target,
               const std::optional<Lead>& lead, double settlingTime) const;
    std::optional<Plan> evade(const FlightState& state, const Moving& self,
                              const Moving& enemy) const;
    Plan breakFrom(const FlightState& state, const Moving& self, const Moving& threat) const;
    std::optional<Plan> avoidTraffic(const FlightState& state, const Moving& self) const;
    Plan holdHeight(const FlightState& state, double heading, double speed) const;
    bool isExtending(const FlightState& state, double time);
    double turningSpeed() const;
    double draw(double low, double high) { return drawRandom(m_randomState, low, high); }

    const Aircraft& m_aircraft;
    std::uint32_t m_randomState;
    std::deque<Situation> m_seen;  // the first is the one that it acts on
    bool m_hasNews = false;
    Situation m_known;
    std::optional<Plan> m_plan;  // one that it puts before the chase
    Concern m_planConcern = Concern::none;
    Concern m_concern = Concern::none;
    Controls m_triggers;

    double m_nextJink = 0.0;
    double m_jink = 0.0;         // degrees of pitch
    glm::dvec3 m_aimError{0.0};  // radians
    double m_givesUpAt = 0.0;    // turning, unless it gets its target ahead
    double m_extendsUntil = 0.0;
};

}  // namespace arcwright
