#include "flight/approach.h"

#include "flight/terrain.h"

#include <algorithm>

namespace arcwright {
namespace {

constexpr double floatTime = 1.0;        // s between the flare and the touchdown
constexpr double steepestRunway = 0.05;  // the wheels leave a steeper one

// `urgency` goes from 0 for an easy approach to 1 for the steepest, slowest and shortest.
Approach approachFor(const Airframe& airframe, double gravity, double urgency) {
    const double speed =
        std::min(glm::mix(1.1, 1.03, urgency) * leastSpeedOf(airframe), airframe.cruiseSpeed);
    const double braking = glm::mix(0.85, 0.98, urgency) * std::max(brakingOf(airframe), 0.01);
    const double steepest = std::min(0.96 * sustainedDiveOf(airframe, gravity), 30.0);
    const double steep = glm::mix(std::min(0.6 * steepest, 10.0), steepest, urgency);
    return {.speed = speed,
            .touchdown = speed * (speed / (2.0 * braking) + 0.3),
            .flareRadius = glm::mix(1.5, 1.15, urgency) * pullRadiusOf(airframe) + speed,
            .shallow = std::min(slopeDegrees(glm::mix(1.8, 2.8, urgency), speed), steep),
            .steep = steep};
}

// The approach, with its heights, if it has a runway and its glide path is clear.
std::optional<Approach> fitToGround(Approach approach, const glm::dvec3& stop, double gearHeight,
                                    const CollisionWorld& level) {
    constexpr double headroom = 300.0;  // m; a path so far above the hills is clear
    constexpr double farthest = 30000.0;
    constexpr int runwayProbes = 16;
    const glm::dvec3 back = -noseOf(approach.heading, 0.0);
    double ground = stop.y - gearHeight;
    const auto heightAt = [&](double distance, double stride) {
        ground = groundAhead(level, stop + back * distance, ground, stride);
        return ground + gearHeight - stop.y;
    };
    const double stretch = approach.touchdown / runwayProbes;
    for (int probe = 1; probe <= runwayProbes; ++probe) {
        const double height = heightAt(probe * stretch, stretch);
        if (std::abs(height - approach.touchdownHeight) > steepestRunway * stretch)
            return std::nullopt;
        approach.touchdownHeight = height;
    }
    double highest = approach.touchdownHeight;
    for (double out = 0.0; out < farthest;) {
        const double stride = 0.5 * surveyStride(out);
        out += stride;
        const double distance = approach.touchdown + out;
        const double path = glidePointOf(approach, distance).height;
        const double height = heightAt(distance, stride);
        if (path - height < glideMargin(path - approach.touchdownHeight)) return std::nullopt;
        highest = std::max(highest, height);
        if (path > highest + headroom) break;
        if (path < highest + 50.0) {
            // With the room to push over onto the path.
            approach.gate = distance + approach.flareRadius * glm::radians(approach.steep);
            approach.gateHeight = path;
        }
    }
    return approach;
}

}  // namespace

GlidePoint glidePointOf(const Approach& approach, double distance) {
    const double shallow = glm::radians(approach.shallow);
    const double steep = glm::radians(approach.steep);
    const double out = distance - approach.touchdown;
    const double floating = std::min(out, floatTime * approach.speed);
    const double flaring =
        std::min(out - floating, approach.flareRadius * (std::sin(steep) - std::sin(shallow)));
    const double angle = std::asin(std::sin(shallow) + flaring / approach.flareRadius);
    return {approach.touchdownHeight + floating * std::tan(shallow) +
                approach.flareRadius * (std::cos(shallow) - std::cos(angle)) +
                (out - floating - flaring) * std::tan(steep),
            -glm::degrees(angle)};
}

double glideMargin(double height) { return std::min(0.3 * height - 0.5, 10.0); }

std::optional<Approach> planApproach(const glm::dvec3& stop, double heading, const Airframe& airframe,
                                     double gravity, const CollisionWorld& level) {
    constexpr double spacing = 3.0;  // degrees
    for (int index = 0; index < 120; ++index) {
        const int turns = index % 2 == 0 ? -index / 2 : (index + 1) / 2;
        for (const double urgency : {0.0, 0.5, 0.8, 1.0}) {
            Approach approach = approachFor(airframe, gravity, urgency);
            approach.heading = heading + spacing * turns;
            if (const auto fitted = fitToGround(approach, stop, airframe.gearHeight, level))
                return fitted;
        }
    }
    return std::nullopt;
}

double interceptAngle(double offset, double radius, double lead) {
    const double onArc = std::acos(std::max(0.0, 1.0 - std::abs(offset) / radius));
    return std::copysign(glm::degrees(std::min(onArc, std::abs(offset) / lead)), offset);
}

}  // namespace arcwright
