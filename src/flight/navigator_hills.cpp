// What the navigator does when the straight way won't do: it climbs for terrain, lines up on a
// better course, and in the end gives up.
#include "flight/navigator.h"

#include <algorithm>

namespace arcwright {
namespace {

constexpr int mostMisses = 3;

}  // namespace

// A miss is a pass that the terrain kept too high, or a long time without coming closer.
void Navigator::watchProgress(const FlightState& state, const Bearing& bearing) {
    Progress& progress = m_progress;
    const double rise = m_target.y - state.position.y;
    const double nearer = progress.closest - m_stopDistance;
    progress.staleTime += m_dt;
    if (const double squared = bearing.distance * bearing.distance + rise * rise;
        nearer > 0.0 && squared < nearer * nearer) {
        progress.closest = std::sqrt(squared);
        progress.staleTime = 0.0;
    }
    progress.hasCircled |= progress.staleTime > 0.5 * m_patience;
    const bool wasOverhead = progress.isOverhead;
    progress.isOverhead = bearing.distance < 2.0 * m_stopDistance + 0.05 * m_turnRadius;
    const bool hasPassed =
        wasOverhead && !progress.isOverhead && progress.wasHeldUp && rise < 0.0 && !m_passage;
    const bool hasLeftPassage =
        m_passage && !m_isMakingRoom &&
        offsetFrom(m_passage->heading, state).before < -2.0 * m_stopDistance;
    if (!hasPassed && !hasLeftPassage && progress.staleTime < m_patience) return;

    progress.staleTime = 0.0;
    progress.wasHeldUp = false;
    if (++progress.misses >= mostMisses) {
        m_skipReason = m_passage ? SkipReason::keptAway : SkipReason::circling;
    } else if (m_level.hasMesh()) {
        const glm::dvec3 top = m_target + glm::dvec3(0.0, 0.7 * m_stopDistance, 0.0);
        m_passage = findPassage(top, m_airframe, state.gravity, m_level, m_clearance);
        m_isMakingRoom = true;
        if (!m_passage) m_skipReason = SkipReason::tooSteep;
    }
}

// It lands straight in for as long as the glide path from where it is clears the ground.
void Navigator::reviewApproach(const FlightState& state, const Bearing& bearing) {
    if (m_approach || m_skipReason) return;
    const glm::dvec3 back = -noseOf(bearing.heading, 0.0);
    const double farthest = std::min(bearing.distance, longestStraightIn);
    double ground = m_target.y - m_airframe.gearHeight;
    bool isClear = true;
    for (double distance = 0.0; isClear && distance < farthest;) {
        const double stride = std::min(surveyStride(distance), 40.0);
        distance += stride;
        ground = groundAhead(m_level, m_target + back * distance, ground, stride);
        const double path = std::max(glideHeight(distance), 0.0);
        isClear = m_target.y + path - m_airframe.gearHeight - ground >= 2.0 * glideMargin(path);
    }
    const bool hasFailed = m_progress.hasOverrun || (m_isMakingRoom && m_progress.wasHeldUp);
    if (isClear && !hasFailed) return;
    m_approach = planApproach(m_target, bearing.heading, m_airframe, state.gravity, m_level);
    m_isMakingRoom = true;
    if (!m_approach) m_skipReason = SkipReason::noApproach;
}

Navigator::Intent Navigator::flyPassage(const FlightState& state, const Bearing& bearing) {
    const Offset offset = offsetFrom(m_passage->heading, state);
    const double rise = m_target.y - state.position.y;
    const double descent =
        std::abs(rise) /
        std::max(std::tan(glm::radians(std::min(0.8 * m_steepestDive, 30.0))), 0.01);
    if (offset.before > lineUpLength() + m_pullRadius + descent) m_isMakingRoom = false;
    // An arc that ends at one angle to its chord begins at the opposite one.
    const double chord = slopeDegrees(rise + 0.5 * m_stopDistance, bearing.distance);
    const double pitch = m_isMakingRoom ? chord : 2.0 * chord - m_passage->pitch;
    return {{headingOnto(m_passage->heading, offset, state), std::clamp(pitch, -45.0, 45.0)},
            m_airframe.cruiseSpeed,
            m_clearance};
}

// Out beside the line until it has room to line up and to descend, and then in along it.
Navigator::Intent Navigator::flyApproach(const FlightState& state) {
    const PlannedApproach& approach = *m_approach;
    const Offset offset = offsetFrom(approach.heading, state);
    const double height = state.position.y - m_target.y;
    const double lead = std::max(state.speed, 1.0) * std::max(1.0, 4.0 * m_dt);
    const double above = height - glidePointOf(approach, offset.before).height;
    const bool isLinedUp = std::abs(offset.right) < 0.5 * m_stopDistance + 0.005 * offset.before &&
                           std::abs(wrapDegrees(approach.heading - state.heading)) < 10.0;
    const double slowing =
        (m_airframe.cruiseSpeed * m_airframe.cruiseSpeed - approach.speed * approach.speed) /
        (2.0 * std::max(brakingOf(m_airframe), 0.01));
    // One that loses speed in a turn lines up before it slows.
    const bool slowsLate = m_airframe.energy.turnLoss > 0.0;
    if (m_isMakingRoom) {
        const double linedUpAt = offset.before - (isLinedUp ? 0.0 : lineUpLength());
        m_isMakingRoom = linedUpAt < approach.gate + (slowsLate ? slowing : 0.0) ||
                         height > glidePointOf(approach, linedUpAt).height;
    } else if (offset.before < approach.gate &&
               (!isLinedUp ||
                above > 3.0 + 0.02 * std::max(offset.before - approach.touchdown, 0.0))) {
        m_isMakingRoom = true;
        if (++m_progress.misses > mostMisses) m_skipReason = SkipReason::unsteady;
    }

    Intent intent{
        {headingOnto(approach.heading, offset, state),
         std::clamp(slopeDegrees(approach.gateHeight - height, 3.0 * lead + 0.5 * m_pullRadius),
                    -m_steepestDive, 30.0)},
        m_airframe.cruiseSpeed,
        m_clearance};
    if (m_isMakingRoom) return intent;
    // It holds its height, or climbs to the gate's, until it meets the glide path.
    const double gliding =
        glidePointOf(approach, offset.before - state.speed * m_dt).pitch -
        interceptAngle(above, captureRadii * m_pullRadius, lead + 0.1 * m_pullRadius);
    intent.course.pitch = std::min(std::max(intent.course.pitch, 0.0), gliding);
    // Its brake may have nothing to spare on the way down.
    const double descent = std::max(height - approach.gateHeight, 0.0) /
                           std::max(std::tan(glm::radians(approach.steep)), 0.01);
    if (offset.before < approach.gate + descent + slowing && (isLinedUp || !slowsLate))
        intent.speed = approach.speed;
    const bool isPushingOver = offset.before < approach.gate && height > approach.hilltop + 30.0;
    intent.isOnGlidePath = isLinedUp && (isPushingOver || (above > -5.0 && height < glideCeiling));
    if (intent.isOnGlidePath) intent.clearance = 0.0;
    return intent;
}

// One that climbs steeply dodges a hill as it does any obstacle, for as long as that gets it on.
bool Navigator::plansForTerrain(const FlightState& state) const {
    return m_level.hasMesh() && (m_approach || m_passage || m_progress.hasCircled ||
                                 sustainedClimbOf(m_airframe, state.gravity) < 45.0);
}

void Navigator::avoidTerrain(const FlightState& state, Intent& intent, bool looks) {
    if (intent.isOnGlidePath || intent.clearance <= 0.0) {
        m_terrain = {};
        return;
    }
    if (looks) {
        const bool isHoming = m_leg && !m_isMakingRoom && !m_detour && !m_passage && !m_approach;
        // For one that dodges, this is a last resort.
        const bool plans = plansForTerrain(state);
        const double clearance = (plans ? 1.0 : 0.5) * intent.clearance;
        m_terrain =
            adviseOnTerrain(state, m_airframe, m_level,
                            {intent.course, isHoming ? std::optional(m_target) : std::nullopt,
                             clearance, plans && !isHoming});
    }
    if (m_terrain.heading) {
        intent.course.heading = *m_terrain.heading;
        intent.leastTurn = 1.0;
    }
    if (m_terrain.lowestPitch <= std::max(intent.course.pitch, -m_airframe.maxPitch)) return;
    intent.course.pitch = m_terrain.lowestPitch;
    m_progress.wasHeldUp = true;
    m_concern = Concern::ground;
}

Navigator::Offset Navigator::offsetFrom(double heading, const FlightState& state) const {
    const glm::dvec3 offset = state.position - m_target;
    return {-glm::dot(offset, noseOf(heading, 0.0)), glm::dot(offset, noseOf(heading + 90.0, 0.0))};
}

// While it makes room it flies the other way, a turn's width to the side that it is on.
double Navigator::headingOnto(double heading, const Offset& offset,
                              const FlightState& state) const {
    const double radius = 1.2 * m_turnRadius;
    const double lead = 4.0 * settlingTime() * std::max(state.speed, 1.0);
    if (!m_isMakingRoom) return heading - interceptAngle(offset.right, radius, lead);
    const double outside = offset.right - std::copysign(2.0 * radius, offset.right);
    return heading + 180.0 + interceptAngle(outside, radius, lead);
}

// The length of a line that it uses up in turning onto it and settling.
double Navigator::lineUpLength() const {
    return 1.5 * m_turnRadius + 12.0 * settlingTime() * m_airframe.cruiseSpeed;
}

}  // namespace arcwright
