#include "flight/approach.h"

#include "flight/terrain.h"

#include <algorithm>

namespace arcwright {
namespace {

constexpr double floatTime = 1.0;        // s between the flare and the touchdown
constexpr double steepestRunway = 0.05;  // the wheels leave a steeper one

// `urgency` goes from 0 for an easy approach to 1 for the steepest, slowest and shortest.
PlannedApproach approachFor(const Airframe& airframe, double gravity, double urgency) {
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
std::optional<PlannedApproach> fitToGround(PlannedApproach approach, const glm::dvec3& stop,
                                           const Airframe& airframe, const CollisionWorld& level) {
    constexpr double farthest = 30000.0;
    constexpr int runwayProbes = 16;
    const double gearHeight = airframe.gearHeight;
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
    // Pushing over onto the path cuts the corner, so it begins higher and further out.
    const double steep = glm::radians(std::max(approach.steep, 0.1));
    const double capture = captureRadii * pullRadiusOf(airframe) + approach.speed;
    const double headroom = 50.0 + capture * (1.0 - std::cos(steep));
    approach.hilltop = approach.touchdownHeight;
    for (double out = 0.0; out < farthest;) {
        const double stride = std::min(0.5 * surveyStride(out), 20.0);
        out += stride;
        const double distance = approach.touchdown + out;
        const double path = glidePointOf(approach, distance).height;
        const double height = heightAt(distance, stride);
        if (path - height < glideMargin(path - approach.touchdownHeight)) return std::nullopt;
        if (distance < approach.gate || path < height + headroom)
            approach.hilltop = std::max(approach.hilltop, height);
        approach.gateHeight = approach.hilltop + headroom;
        approach.gate = distance + (approach.gateHeight - path) / std::tan(steep) + capture * steep;
        if (path > glideCeiling) break;
    }
    return approach;
}

}  // namespace

GlidePoint glidePointOf(const PlannedApproach& approach, double distance) {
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

std::optional<PlannedApproach> planApproach(const glm::dvec3& stop, double heading,
                                            const Airframe& airframe, double gravity,
                                            const CollisionWorld& level) {
    constexpr double spacing = 3.0;  // degrees
    for (int index = 0; index < 120; ++index) {
        const int turns = index % 2 == 0 ? -index / 2 : (index + 1) / 2;
        for (const double urgency : {0.0, 0.5, 0.8, 1.0}) {
            PlannedApproach approach = approachFor(airframe, gravity, urgency);
            approach.heading = heading + spacing * turns;
            if (const auto fitted = fitToGround(approach, stop, airframe, level)) return fitted;
        }
    }
    return std::nullopt;
}

double interceptAngle(double offset, double radius, double lead) {
    const double onArc = std::acos(std::max(0.0, 1.0 - std::abs(offset) / radius));
    return std::copysign(glm::degrees(std::min(onArc, std::abs(offset) / lead)), offset);
}

}  // namespace arcwright
