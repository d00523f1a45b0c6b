#include "track/separation.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace arcwright {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

// The next time at which a track has a sample or vanishes. Until then it moves in a straight line.
double nextChange(const PlacedTrack& track, double time) {
    std::size_t index = track.indexAt(time);
    while (index < track.size() && track.timeOf(index) <= time) ++index;
    const double sample = index < track.size() ? track.timeOf(index) : never;
    if (track.track->spans.empty()) return sample;
    const double vanishes = track.track->spans[track.spanAt(time)].to + track.placement.delay;
    return vanishes > time ? std::min(sample, vanishes) : sample;
}

// The share of the way from one offset to the next at which its length passes `threshold`: the
// larger root of |from + share * (to - from)|² = threshold².
double crossing(const glm::dvec3& from, const glm::dvec3& to, double threshold) {
    const glm::dvec3 change = to - from;
    const double a = glm::dot(change, change);
    const double b = glm::dot(from, change);
    const double c = glm::dot(from, from) - threshold * threshold;
    return std::clamp((std::sqrt(std::max(b * b - a * c, 0.0)) - b) / a, 0.0, 1.0);
}

// The last sample before it first moves. A game's log often starts before the launch.
Sample departureOf(const PlacedTrack& track) {
    constexpr double still = 1e-4;  // m
    const std::vector<Sample>& samples = track.track->samples;
    const auto moved = std::ranges::find_if(samples, [&](const Sample& sample) {
        return glm::distance(sample.position, samples.front().position) > still;
    });
    return track.placement(moved == samples.end() ? samples.front() : *std::prev(moved));
}

}  // namespace

Separation separationOf(const PlacedTrack& first, const PlacedTrack& second, double threshold) {
    Separation separation;
    auto& [distances, greatest, exceedsAt, least] = separation;
    const auto areBothThere = [&](double time) {
        return first.existsAt(time) && second.existsAt(time);
    };
    const double end = std::min(first.life().to, second.life().to);
    double time = std::max(first.life().from, second.life().from);
    glm::dvec3 previous(0.0);
    bool isJoined = false;  // to the previous offset
    while (time <= end) {
        const double next = std::min(nextChange(first, time), nextChange(second, time));
        if (areBothThere(time)) {
            const glm::dvec3 offset = second.at(time).position - first.at(time).position;
            const double distance = glm::length(offset);
            if (!exceedsAt && distance > threshold) {
                exceedsAt = isJoined ? glm::mix(distances.back().time, time,
                                                crossing(previous, offset, threshold))
                                     : time;
            }
            if (distances.empty() || distance > greatest.value) greatest = {time, distance};
            if (distances.empty() || distance < least.value) least = {time, distance};
            const glm::dvec3 change = offset - previous;
            const double share = -glm::dot(previous, change) / glm::dot(change, change);
            if (isJoined && share > 0.0 && share < 1.0 &&
                glm::length(previous + change * share) < least.value)
                least = {std::lerp(distances.back().time, time, share),
                         glm::length(previous + change * share)};
            distances.push_back({time, distance});
            previous = offset;
            isJoined = true;
        }
        if (isJoined && next <= end && !areBothThere((time + next) / 2.0)) {
            distances.push_back({time, std::numeric_limits<double>::quiet_NaN()});
            isJoined = false;
        }
        time = next;
    }
    return separation;
}

Placement alignedTo(const PlacedTrack& moved, const PlacedTrack& fixed) {
    const Sample from = departureOf(moved);
    const Sample to = departureOf(fixed);
    return {moved.placement.delay + to.time - from.time,
            moved.placement.offset + to.position - from.position, moved.placement.turn};
}

}  // namespace arcwright
