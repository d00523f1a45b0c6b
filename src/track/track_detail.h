// The levels of detail of one track, by which its trail and its plots are drawn.
#pragma once

#include "track/peaks.h"
#include "track/placed_track.h"

#include <map>

namespace arcwright {

class TrackDetail {
public:
    // Prepares the peaks of "x", "height", "z", "speed" and "climb". The track must outlive it.
    explicit TrackDetail(const Track& track);

    // The peaks of a series of the track's. They are prepared the first time that `id` is asked
    // for.
    const Peaks& peaksOf(const std::string& id, std::size_t count, const ValueAt& valueAt);

    Peaks::Extremes heights() const;
    Peaks::Extremes speeds() const;

    // In order, about `budget` samples from `first` to before `end` that have the shape of them
    // all.
    std::vector<std::size_t> outline(std::size_t first, std::size_t end, std::size_t budget) const;

private:
    const Track* m_track;
    std::map<std::string, Peaks, std::less<>> m_peaks;
};

struct TrailPoint {
    glm::dvec3 position{0.0};
    double time = 0.0;
    double speed = 0.0;
    bool isJoined = false;  // to the point before, and not parted from it by a gap
};

// The path over a span of time in about `budget` points, which are densest at its end.
std::vector<TrailPoint> trailOf(const PlacedTrack& track, const TrackDetail& detail, TimeSpan span,
                                std::size_t budget);

}  // namespace arcwright
