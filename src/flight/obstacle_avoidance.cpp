#include "flight/obstacle_avoidance.h"

#include "collision/casts.h"
#include "collision/mesh_queries.h"

#include <algorithm>

namespace arcwright {
namespace {

constexpr int stretches = 24;  // in one trial flight
constexpr double radiiAhead = 6.0;

struct Threat {
    const Collider* collider;
    double clearance;

    // The fraction of a stretch after which it is too near.
    std::optional<double> hitOn(const glm::dvec3& from, const glm::dvec3& to) const {
        if (collider->shape != Shape::mesh)
            return sweep(*collider, from, to, clearance, clearance / 20.0);
        // A mesh is the ground too, and the trial's floor is a whole clearance above that.
        if (isWithin(*collider, to, 0.8 * clearance)) return 0.5;
        return entryOf(*collider, from, to);
    }
};

double toward(double angle, double goal, double most) {
    return angle + std::clamp(wrapDegrees(goal - angle), -most, most);
}

class LookAhead {
public:
    LookAhead(const FlightState& state, const Airframe& airframe, const CollisionWorld& level,
              const AvoidanceQuery& query)
        : m_state(state),
          m_level(level),
          m_leavesGround(query.leavesGround),
          m_turnRadius(turnRadiusOf(airframe, state.speed) / sustainedTurnOf(airframe) +
                       0.5 * rollTimeOf(airframe) * state.speed),
          m_pullRadius(pullRadiusOf(airframe, state.speed)),
          m_range(radiiAhead * std::min(std::max(m_turnRadius, m_pullRadius), 1000.0)),
          m_floor(std::min(state.position.y, state.groundLevel + query.clearance)) {
        std::vector<std::uint32_t> near;
        level.findOverlaps(sweptAabb(state.position, state.position, m_range), near);
        for (const std::uint32_t obstacle : near) {
            const Collider& collider = level.collider(obstacle);
            const auto [distance, normal] = nearestSurface(collider, state.position);
            // Level ground below is the pilot's own business.
            const bool isLevel = normal.y > 0.99 && collider.shape != Shape::mesh;
            if (distance <= 0.0 || distance > m_range || isLevel) continue;
            const double fromTarget =
                query.target ? nearestSurface(collider, *query.target).distance : m_range;
            if (query.isLanding && fromTarget <= airframe.gearHeight + 0.5) continue;
            m_threats.push_back({&collider, std::min({query.clearance, 0.8 * distance,
                                                      std::max(1.0, 0.8 * fromTarget)})});
        }
    }

    bool hasThreats() const { return !m_threats.empty(); }

    // The fraction of the range that is clear. With a target it flies there, and on far enough to
    // turn.
    double clearFraction(Course goal, const std::optional<glm::dvec3>& target) const {
        const double stride = m_range / stretches;
        Course course{m_state.heading, m_state.pitch};
        glm::dvec3 position = m_state.position;
        std::optional<double> left;
        for (int stretch = 0; stretch < stretches && left.value_or(1.0) > 0.0; ++stretch) {
            if (left) {
                *left -= stride;
            } else if (target && glm::distance(*target, position) < stride) {
                left = std::min(m_turnRadius, m_pullRadius) + stride;
            } else if (target) {
                goal.heading =
                    glm::degrees(std::atan2(target->x - position.x, target->z - position.z));
            }
            const Course next{
                toward(course.heading, goal.heading, glm::degrees(stride / m_turnRadius)),
                toward(course.pitch, goal.pitch, glm::degrees(stride / m_pullRadius))};
            glm::dvec3 end = position + noseOf((course.heading + next.heading) / 2.0,
                                               (course.pitch + next.pitch) / 2.0) *
                                            stride;
            end.y = std::max(end.y, m_floor);
            for (const Threat& threat : m_threats) {
                const std::optional<double> hit = threat.hitOn(position, end);
                if (!hit) continue;
                if (m_leavesGround && threat.collider->shape == Shape::mesh) {
                    const std::optional<double> entry = entryOf(*threat.collider, position, end);
                    if (entry && isNearGround(glm::mix(position, end, *entry - 1.0 / stride), 4.0))
                        return 1.0;
                    if (!entry && isNearGround(end, 2.0 * threat.clearance)) continue;
                }
                return (stretch + *hit) / (stretches + 1);
            }
            position = end;
            course = next;
        }
        return 1.0;
    }

private:
    bool isNearGround(const glm::dvec3& point, double reach) const {
        return point.y - groundLevelAt(m_level, point, 0.0) < reach;
    }

    const FlightState& m_state;
    const CollisionWorld& m_level;
    bool m_leavesGround;
    double m_turnRadius;
    double m_pullRadius;
    double m_range;
    double m_floor;
    std::vector<Threat> m_threats;
};

// From the smallest change of course to the largest.
std::vector<Course> detoursFrom(const AvoidanceQuery& query, double maxPitch) {
    std::vector<std::pair<double, Course>> costed;
    for (const double swerve : {0, 12, -12, 25, -25, 45, -45, 70, -70, 100, -100, 140, -140, 180}) {
        for (const double climb : {0, 8, 16, 28, 45, 70, 120}) {
            // A long way round climbs as it goes, or a wide wall would never be passed.
            if (std::abs(swerve) > 45.0 && climb < 16.0) continue;
            const double pitch =
                climb > 0.0 ? std::max(query.wanted.pitch, 0.0) + climb : query.wanted.pitch;
            const double cost =
                std::abs(swerve) + 1.2 * climb + 0.5 * std::abs(swerve - query.lastSwerve);
            costed.emplace_back(cost,
                                Course{query.wanted.heading + swerve, std::min(pitch, maxPitch)});
        }
    }
    std::ranges::stable_sort(costed, {}, &std::pair<double, Course>::first);
    std::vector<Course> courses;
    std::ranges::transform(costed, std::back_inserter(courses), &std::pair<double, Course>::second);
    return courses;
}

}  // namespace

std::optional<Course> findDetour(const FlightState& state, const Airframe& airframe,
                                 const CollisionWorld& level, const AvoidanceQuery& query) {
    const LookAhead lookAhead(state, airframe, level, query);
    if (!lookAhead.hasThreats() || lookAhead.clearFraction(query.wanted, query.target) == 1.0) {
        return std::nullopt;
    }
    Course best;
    double bestFraction = -1.0;
    for (const Course& course : detoursFrom(query, sustainedClimbOf(airframe, state.gravity))) {
        const double fraction = lookAhead.clearFraction(course, std::nullopt);
        if (fraction > bestFraction) std::tie(best, bestFraction) = std::pair(course, fraction);
        if (fraction == 1.0) break;
    }
    return best;
}

}  // namespace arcwright
