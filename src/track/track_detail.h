// The levels of detail of one track, by which its trail and its plots are drawn.
#pragma once

#include "track/peaks.h"
#include "track/placed_track.h"

#include <array>
#include <map>
#include <memory>

namespace arcwright {

class TrackDetail {
public:
    // The series whose peaks are prepared at once, and are kept in every coarser level.
    static constexpr std::array<std::string_view, 5> mainIds{"x", "height", "z", "speed", "climb"};

    // The track must outlive it.
    explicit TrackDetail(const Track& track);

    const Track& track() const { return *m_track; }

    // The coarsest level that has about `points` samples or more in a span of time. Its track is a
    // compact copy of the peaks: picking them out of a gigabyte would miss the cache every time.
    const TrackDetail& levelFor(TimeSpan span, std::size_t points) const;

    // The peaks of a series of the track's. They are prepared the first time that `id` is asked
    // for.
    const Peaks& peaksOf(const std::string& id, std::size_t count, const ValueAt& valueAt) const;

    Peaks::Extremes heights() const;
    Peaks::Extremes speeds() const;

    // In order, about `budget` samples from `first` to before `end` that have the shape of them
    // all.
    std::vector<std::size_t> outline(std::size_t first, std::size_t end, std::size_t budget) const;

private:
    struct Coarser;

    ValueAt mainSeries(std::size_t series) const;
    void addCoarserLevel();

    const Track* m_track;
    std::array<Peaks, mainIds.size()> m_main;
    mutable std::map<std::string, Peaks> m_others;
    std::shared_ptr<const Coarser> m_coarser;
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
