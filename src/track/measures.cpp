#include "track/measures.h"

#include <algorithm>
#include <cmath>

namespace arcwright {
namespace {

Landing landingOf(const Impact& impact, const glm::dvec3& start, const std::string& surface) {
    const double into = -glm::dot(impact.velocity, impact.normal);
    const double along = glm::length(glm::cross(impact.velocity, impact.normal));
    const double distance = levelDistance(start, impact.position);
    return {impact.isBehindStart ? -distance : distance, impact.time, glm::length(impact.velocity),
            glm::degrees(std::atan2(into, along)),       surface,     impact.position};
}

}  // namespace

double levelDistance(const glm::dvec3& from, const glm::dvec3& to) {
    return std::hypot(to.x - from.x, to.z - from.z);
}

bool isBackwards(const glm::dvec3& move, const glm::dvec3& launch) {
    return levelDistance({}, launch) > 1e-6 * std::abs(launch.y) &&
           move.x * launch.x + move.z * launch.z < 0.0;
}

ShotMeasures measureShot(const Track& track) {
    const glm::dvec3 start = track.samples.front().position;
    ShotMeasures measures;
    measures.launchTime = track.samples.front().time;
    measures.apex = start.y;
    measures.finalDistance = levelDistance(start, track.samples.back().position);
    for (const Sample& sample : track.samples) {
        measures.apex = std::max(measures.apex, sample.position.y);
    }
    for (const Event& event : track.events) {
        // A thinned track may lack the sample of its apex.
        measures.apex = std::max(measures.apex, event.position.y);
        measures.restTime =
            event.kind == EventKind::rest ? std::optional(event.time) : std::nullopt;
        if (!event.impact) continue;
        if (!measures.landing && event.impact->time > measures.launchTime) {
            measures.landing = landingOf(*event.impact, start, event.other);
        }
        if (event.impact->bounced) ++measures.bounces;
    }
    return measures;
}

}  // namespace arcwright
