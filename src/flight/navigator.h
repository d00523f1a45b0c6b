// The navigator: it takes off, follows waypoints, keeps clear of the ground and of obstacles, and
// lands. It has only a player's controls.
#pragma once

#include "flight/approach.h"
#include "flight/classic_pilot.h"
#include "flight/obstacle_avoidance.h"
#include "flight/terrain.h"

#include <string_view>

namespace arcwright {

// What the navigator puts before flying straight at its waypoint.
enum class Concern { none, obstacle, room, ground, attack };

enum class SkipReason { keptAway, circling, tooSteep, noApproach, unsteady };

class Navigator {
public:
    Navigator(const Aircraft& aircraft, const CollisionWorld& level, double dt);

    // With no leg left to fly, it holds its height and heading.
    Controls decide(const FlightState& state, const std::optional<Leg>& leg);
    // For a pilot that picks its own course. It takes off first, and keeps clear in the same way.
    Controls follow(const FlightState& state, const Course& course, double speed);
    // The seconds in which it closes on a heading. A moving one must be led by this much.
    double settlingTime() const;
    Concern concern() const { return m_concern; }  // in the last decision
    // Why it has given up its leg, if it has.
    std::optional<SkipReason> skipReason() const { return m_skipReason; }
    // Begins the next leg afresh, even if that is to the same place.
    void skipLeg() { beginLeg(std::nullopt); }

private:
    static constexpr double longestStraightIn = 10000.0;  // m of its glide path that it surveys

    // The target as seen from the aircraft, in plan.
    struct Bearing {
        double distance = 0.0;
        double heading = 0.0;
        double error = 0.0;  // degrees to turn, positive to the right
    };
    struct Intent {
        Course course;
        double speed = 0.0;
        double clearance = 0.0;      // m above the ground; 0 to land
        double leastTurn = 0.0;      // the control that just makes the turn
        bool isOnGlidePath = false;  // which is known to be clear
    };
    // Where the aircraft is, from a line through the target.
    struct Offset {
        double before = 0.0;
        double right = 0.0;
    };
    // How a leg is going.
    struct Progress {
        double closest = std::numeric_limits<double>::infinity();
        double staleTime = 0.0;  // s since it last came closer
        bool isOverhead = false;
        bool wasHeldUp = false;  // by the terrain
        bool hasCircled = false;
        bool hasOverrun = false;  // on the ground
        int misses = 0;
    };

    void beginLeg(const std::optional<Leg>& leg);
    Controls roll(const FlightState& state, const Bearing& bearing) const;
    Controls takeOff(const FlightState& state) const;
    Intent reach(const FlightState& state, const Bearing& bearing);
    Intent land(const FlightState& state, const Bearing& bearing);
    void avoidObstacles(const FlightState& state, Intent& intent);
    Controls fly(const FlightState& state, const Intent& intent, bool guardsStall);

    // In navigator_hills.cpp.
    void watchProgress(const FlightState& state, const Bearing& bearing);
    void reviewApproach(const FlightState& state, const Bearing& bearing);
    Intent flyPassage(const FlightState& state, const Bearing& bearing);
    Intent flyApproach(const FlightState& state);
    bool plansForTerrain(const FlightState& state) const;
    void avoidTerrain(const FlightState& state, Intent& intent, bool looks);
    Offset offsetFrom(double heading, const FlightState& state) const;
    double headingOnto(double heading, const Offset& offset, const FlightState& state) const;
    double lineUpLength() const;

    double glideHeight(double distance) const;
    double throttleFor(const FlightState& state, double speed) const;

    const Airframe& m_airframe;
    double m_stopDistance;
    const CollisionWorld& m_level;
    double m_dt;
    double m_turnRadius;
    double m_pullRadius;
    double m_approachSpeed;
    double m_landingRoll;
    double m_steepestDive;  // degrees, in which it can hold its speed
    double m_patience;      // s without coming closer that count as a miss

    std::optional<Leg> m_leg;
    glm::dvec3 m_target{0.0};  // when landing, where the aircraft's position will be at rest
    double m_clearance = 0.0;
    bool m_hasFlown = false;
    bool m_isMakingRoom = false;    // flying on, to come back with space to turn or to descend
    double m_untilAvoidance = 0.0;  // s
    std::optional<Course> m_detour;
    TerrainAdvice m_terrain;
    std::optional<Course> m_passage;            // through a waypoint that it has missed
    std::optional<PlannedApproach> m_approach;  // where it can't land straight in
    Progress m_progress;
    std::optional<SkipReason> m_skipReason;
    Concern m_concern = Concern::none;
};

}  // namespace arcwright
