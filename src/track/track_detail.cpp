#include "track/track_detail.h"

#include <algorithm>
#include <array>

namespace arcwright {
namespace {

const std::array<std::string, 3> axisIds{"x", "height", "z"};

ValueAt coordinates(const Track& track, std::size_t axis) {
    return [&track, axis = static_cast<int>(axis)](std::size_t index) {
        return track.samples[index].position[axis];
    };
}

ValueAt speedsOf(const Track& track) {
    return [&track](std::size_t index) { return track.samples[index].speed; };
}

}  // namespace

TrackDetail::TrackDetail(const Track& track) : m_track(&track) {
    const std::size_t count = track.samples.size();
    for (std::size_t axis = 0; axis < 3; ++axis) {
        peaksOf(axisIds.at(axis), count, coordinates(track, axis));
    }
    peaksOf("speed", count, speedsOf(track));
    peaksOf("climb", count, [&](std::size_t index) { return track.samples[index].velocity.y; });
}

const Peaks& TrackDetail::peaksOf(const std::string& id, std::size_t count,
                                  const ValueAt& valueAt) {
    return m_peaks.try_emplace(id, count, valueAt).first->second;
}

Peaks::Extremes TrackDetail::heights() const {
    return m_peaks.at("height").extremesIn(0, m_track->samples.size(), coordinates(*m_track, 1));
}

Peaks::Extremes TrackDetail::speeds() const {
    return m_peaks.at("speed").extremesIn(0, m_track->samples.size(), speedsOf(*m_track));
}

std::vector<std::size_t> TrackDetail::outline(std::size_t first, std::size_t end,
                                              std::size_t budget) const {
    // A bucket gives two points where the path runs straight, and up to six where it winds.
    const std::size_t buckets = end - first <= budget ? budget : budget / 3;
    std::vector<std::size_t> kept;
    std::vector<std::size_t> united;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        united.clear();
        std::ranges::set_union(
            kept,
            m_peaks.at(axisIds.at(axis)).thin(first, end, buckets, coordinates(*m_track, axis)),
            std::back_inserter(united));
        kept.swap(united);
    }
    return kept;
}

std::vector<TrailPoint> trailOf(const PlacedTrack& track, const TrackDetail& detail, TimeSpan span,
                                std::size_t budget) {
    std::vector<TrailPoint> trail;
    std::size_t previousSpan = 0;
    const auto add = [&](const glm::dvec3& position, double time, double speed, std::size_t in) {
        trail.push_back({position, time, speed, !trail.empty() && in == previousSpan});
        previousSpan = in;
    };
    const auto addEnd = [&](double time) {
        if (!track.existsAt(time)) return;
        const Sample sample = track.at(time);
        add(sample.position, time, sample.speed, track.spanOf(track.indexAt(time)));
    };
    const auto addOutline = [&](std::size_t first, std::size_t end, std::size_t points) {
        if (first >= end) return;
        for (const std::size_t index : detail.outline(first, end, points)) {
            const Sample& sample = track.track->samples[index];
            add(track.placement(sample.position), track.timeOf(index), sample.speed,
                track.spanOf(index));
        }
    };
    if (span.to < track.timeOf(0)) return trail;

    const std::size_t first = span.from < track.timeOf(0) ? 0 : track.indexAt(span.from) + 1;
    const std::size_t end = track.indexAt(span.to) + 1;
    // A camera that follows the object sees the newest stretch from close by.
    const std::size_t newest = end - std::min(end - std::min(first, end), budget / 4);
    trail.reserve(std::min(end - std::min(first, end), 2 * budget) + 2);
    addEnd(span.from);
    addOutline(first, newest, budget - budget / 4);
    addOutline(newest, end, budget);
    addEnd(span.to);
    return trail;
}

}  // namespace arcwright
