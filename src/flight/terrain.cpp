#include "flight/terrain.h"

#include <algorithm>

namespace arcwright {
namespace {

constexpr double surveyedRise = 1000.0;  // m; it looks as far as it takes to climb this
constexpr double longestSurvey = 30000.0;

// The ground under a track, as the height to gain by each distance along it.
struct Spot {
    double distance = 0.0;
    double rise = 0.0;
};
using Relief = std::vector<Spot>;

// It holds its pitch for `delay` metres, pulls up on an arc, and climbs on.
struct PullUp {
    double delay = 0.0;
    double radius = 0.0;
    double climb = 0.0;  // degrees
};

PullUp bestPullUp(const Airframe& airframe, double speed, double gravity) {
    return {0.0, pullRadiusOf(airframe, speed) / sustainedTurnOf(airframe),
            std::min(sustainedClimbOf(airframe, gravity), 60.0)};
}

// What it plans on, which leaves some in hand for what a survey misses.
PullUp easyPullUp(const PullUp& best, double speed) {
    return {0.5 * speed, 1.15 * best.radius, 0.85 * best.climb};
}

double surveyRange(const Airframe& airframe, double speed, const PullUp& pullUp) {
    const double climbing = surveyedRise / std::max(std::tan(glm::radians(pullUp.climb)), 0.01);
    return std::min(std::max(climbing + pullUp.radius, 4.0 * turnRadiusOf(airframe, speed)),
                    longestSurvey);
}

// The least height to spare in a pull-up from that pitch.
double marginOver(const Relief& relief, const PullUp& pullUp, double pitch) {
    const double from = glm::radians(std::clamp(pitch, -89.0, pullUp.climb));
    const double to = glm::radians(pullUp.climb);
    const double sine = std::sin(from);
    const double cosine = std::cos(from);
    const double slope = std::tan(to);
    const double delay = pullUp.delay * cosine;
    const double arc = pullUp.radius * (std::sin(to) - sine);
    double margin = std::numeric_limits<double>::infinity();
    for (const auto& [distance, rise] : relief) {
        const double held = std::min(distance, delay);
        const double pulled = std::min(distance - held, arc);
        const double nose = sine + pulled / pullUp.radius;
        const double gained = held * sine / cosine +
                              pullUp.radius * (cosine - std::sqrt(1.0 - nose * nose)) +
                              (distance - held - pulled) * slope;
        margin = std::min(margin, gained - rise);
    }
    return margin;
}

// From which the pull-up clears it all. Nothing if none does.
std::optional<double> lowestPitchOver(const Relief& relief, const PullUp& pullUp) {
    double low = -90.0;
    double high = pullUp.climb;
    if (marginOver(relief, pullUp, low) >= 0.0) return low;
    if (marginOver(relief, pullUp, high) < 0.0) return std::nullopt;
    for (int halving = 0; halving < 10; ++halving) {
        const double middle = (low + high) / 2.0;
        (marginOver(relief, pullUp, middle) >= 0.0 ? high : low) = middle;
    }
    return high;
}

// Under a turn by so many degrees and the straight after it, or under the way to a target and past.
Relief surveyTrack(const FlightState& state, const Airframe& airframe, const CollisionWorld& level,
                   double turn, std::optional<glm::dvec3> target, double clearance, double range) {
    const double radius =
        turnRadiusOf(airframe, state.speed) * std::max(std::cos(glm::radians(state.pitch)), 0.5);
    const double rolling = rollTimeOf(airframe) * state.speed;  // m from level to a full turn
    const double hardest = sustainedTurnOf(airframe);
    double stick = rolling > 0.0 ? std::clamp(state.bank / airframe.maxBank, -1.0, 1.0) : 0.0;
    double heading = state.heading;
    double ground = state.groundLevel;
    glm::dvec3 position = state.position;
    Relief relief;
    for (double distance = 0.0; distance < range;) {
        const double stride = surveyStride(distance);
        if (target) {
            const glm::dvec3 offset = *target - position;
            turn = wrapDegrees(slopeDegrees(offset.x, offset.z) - heading);
            if (offset.x * offset.x + offset.z * offset.z < 4.0 * stride * stride) {
                target.reset();
                turn = 0.0;
            }
        }
        const double fullTurn = glm::degrees(stride / radius);
        const double wanted = std::clamp(turn / fullTurn, -hardest, hardest);
        const double roll = rolling > 0.0 ? stride / rolling : 2.0;
        stick += std::clamp(wanted - stick, -roll, roll);
        position += noseOf(heading + stick * fullTurn / 2.0, 0.0) * stride;
        heading += stick * fullTurn;
        turn -= stick * fullTurn;
        distance += stride;
        ground = groundAhead(level, position, ground, stride);
        // One that is lower than its clearance, as after take-off, regains it gradually.
        const double kept = std::min(clearance, state.height + 0.02 * distance);
        relief.push_back({distance, ground + kept - state.position.y});
    }
    return relief;
}

}  // namespace

double surveyStride(double distance) { return std::max(15.0, 0.06 * distance); }

double groundAhead(const CollisionWorld& level, glm::dvec3 point, double last, double stride) {
    point.y = std::max(point.y, last + 2.0 * stride);
    const std::optional<double> ground = level.groundUnder(point);
    if (ground && *ground >= last - 0.3 * stride) return *ground;
    // The ground has dropped away, or the probe began inside a cliff and found what is under that.
    point.y += ground ? 10.0 * stride : 5.0 * surveyedRise;
    return level.groundUnder(point).value_or(-std::numeric_limits<double>::infinity());
}

TerrainAdvice adviseOnTerrain(const FlightState& state, const Airframe& airframe,
                              const CollisionWorld& level, const TerrainQuery& query) {
    const PullUp best = bestPullUp(airframe, state.speed, state.gravity);
    const PullUp easy = easyPullUp(best, state.speed);
    const double range = surveyRange(airframe, state.speed, easy);
    const double wantedTurn = wrapDegrees(query.wanted.heading - state.heading);
    Relief ahead =
        surveyTrack(state, airframe, level, wantedTurn, query.target, query.clearance, range);
    // It keeps to its course while a climb keeps most of the clearance.
    const double tolerance = 0.3 * std::min(query.clearance, state.height);
    double widest = marginOver(ahead, best, state.pitch);
    if (widest >= -tolerance) {
        if (query.drifts && std::abs(wantedTurn) > 0.2) {
            const double longer = wantedTurn + std::clamp(15.0 * wantedTurn, -40.0, 40.0);
            for (const double turn : {0.0, longer}) {
                const Relief beside =
                    surveyTrack(state, airframe, level, turn, std::nullopt, query.clearance, range);
                ahead.insert(ahead.end(), beside.begin(), beside.end());
            }
        }
        return {lowestPitchOver(ahead, easy).value_or(best.climb), {}};
    }

    TerrainAdvice advice{best.climb, {}};
    for (const double swing : {0, 20, -20, 45, -45, 90, -90, 170, -170, 360, -360}) {
        const double turn = wantedTurn < 0.0 ? -swing : swing;
        const double margin = marginOver(
            surveyTrack(state, airframe, level, turn, std::nullopt, query.clearance, range), best,
            state.pitch);
        if (margin <= widest) continue;
        widest = margin;
        advice.heading = state.heading + std::clamp(turn, -170.0, 170.0);
        if (margin >= 0.0) break;
    }
    return advice;
}

std::optional<Course> findPassage(const glm::dvec3& point, const Airframe& airframe, double gravity,
                                  const CollisionWorld& level, double clearance) {
    const double speed = airframe.cruiseSpeed;
    const PullUp easy = easyPullUp(bestPullUp(airframe, speed, gravity), speed);
    const double range = surveyRange(airframe, speed, easy);
    FlightState there{.position = point};
    there.groundLevel = groundLevelAt(level, point, 0.0);
    there.height = clearance;
    // The way down to the point is a climb away from it, flown backward.
    const auto lowestPitchOn = [&](double heading) {
        there.heading = heading;
        return lowestPitchOver(surveyTrack(there, airframe, level, 0.0, {}, clearance, range),
                               easy);
    };
    std::optional<Course> passage;
    double mostRoom = 0.0;
    for (int heading = 0; heading < 180; heading += 10) {
        const std::optional<double> out = lowestPitchOn(heading);
        const std::optional<double> back = lowestPitchOn(heading + 180);
        if (!out || !back || -(*out + *back) <= mostRoom) continue;
        mostRoom = -(*out + *back);
        // It leaves by the lower side, which needs the least pull at the point.
        const double pitch = std::max({*out, *back, 0.0});
        passage = Course{*out <= *back ? heading : heading + 180.0, -pitch};
    }
    return passage;
}

}  // namespace arcwright
