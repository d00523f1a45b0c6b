#include "track/engagement.h"

namespace arcwright {
namespace {

double degreesBetween(const glm::dvec3& a, const glm::dvec3& b) {
    return glm::degrees(std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b)));
}

// The mean velocities before and after a sample, and the time between their middles.
struct Bend {
    glm::dvec3 before{0.0};
    glm::dvec3 after{0.0};
    double time = 1.0;
};

Bend bendAt(const Track& track, std::size_t index) {
    constexpr double reach = 0.2;  // s, which smooths a log's rounding
    const std::vector<Sample>& samples = track.samples;
    if (samples.size() < 3) return {};
    index = std::clamp<std::size_t>(index, 1, samples.size() - 2);
    const Sample& middle = samples[index];
    const Sample& from = samples[std::min(index - 1, indexAt(track, middle.time - reach))];
    const Sample& to = samples[std::max(index + 1, indexAt(track, middle.time + reach))];
    const bool isWhole = from.time < middle.time && middle.time < to.time &&
                         spanAt(track, from.time) == spanAt(track, to.time);
    if (!isWhole) return {};
    return {(middle.position - from.position) / (middle.time - from.time),
            (to.position - middle.position) / (to.time - middle.time), (to.time - from.time) / 2.0};
}

}  // namespace

RelativeState relativeStateOf(const Sample& first, const Sample& second) {
    const glm::dvec3 offset = second.position - first.position;
    const double range = glm::length(offset);
    const glm::dvec3 nose = second.velocity != glm::dvec3(0.0)
                                ? second.velocity
                                : second.orientation * glm::dvec3(0.0, 0.0, 1.0);
    return {range, range > 0.0 ? glm::dot(first.velocity - second.velocity, offset) / range : 0.0,
            degreesBetween(offset, nose)};
}

// What the wings bear: the acceleration less gravity, without the part along the path.
double loadFactorAt(const Track& track, std::size_t index) {
    constexpr double g = 9.80665;
    const auto [before, after, time] = bendAt(track, index);
    const glm::dvec3 felt = (after - before) / time + glm::dvec3(0.0, g, 0.0);
    const double speed = glm::length(before + after);
    return glm::length(speed > 1e-6 ? glm::cross(felt, (before + after) / speed) : felt) / g;
}

double turnRateAt(const Track& track, std::size_t index) {
    constexpr double leastSpeed = 0.5;  // m/s; below it a direction is noise
    const auto [before, after, time] = bendAt(track, index);
    return std::min(glm::length(before), glm::length(after)) < leastSpeed
               ? 0.0
               : degreesBetween(before, after) / time;
}

}  // namespace arcwright
