#include "track/track_detail.h"

#include <algorithm>

namespace arcwright {
namespace {

constexpr std::size_t coarseBlock = 128;  // samples, of which a coarser level keeps the peaks

// In the order of mainIds.
std::array<double, 5> mainValuesOf(const Sample& sample) {
    return {sample.position.x, sample.position.y, sample.position.z, sample.speed,
            sample.velocity.y};
}

}  // namespace

struct TrackDetail::Coarser {
    explicit Coarser(Track thinned) : track(std::move(thinned)) {}

    Track track;
    TrackDetail detail{track};
};

// All five in one pass, since reading the samples is what takes the time.
TrackDetail::TrackDetail(const Track& track) : m_track(&track) {
    std::array<std::vector<Peaks::Extremes>, mainIds.size()> blocks;
    for (std::size_t end = Peaks::smallestBlock; end <= track.samples.size();
         end += Peaks::smallestBlock) {
        std::array<Peaks::Extremes, mainIds.size()> extremes;
        for (std::size_t index = end - Peaks::smallestBlock; index < end; ++index) {
            const auto values = mainValuesOf(track.samples[index]);
            for (std::size_t series = 0; series < values.size(); ++series)
                extremes[series].include(values[series], index);
        }
        for (std::size_t series = 0; series < blocks.size(); ++series)
            blocks[series].push_back(extremes[series]);
    }
    for (std::size_t series = 0; series < blocks.size(); ++series)
        m_main[series] = Peaks(std::move(blocks[series]));
    if (track.samples.size() > 1000 * coarseBlock) addCoarserLevel();
}

void TrackDetail::addCoarserLevel() {
    const std::size_t count = m_track->samples.size();
    Track thinned;
    thinned.spans = m_track->spans;
    std::vector<std::size_t> kept;
    for (std::size_t first = 0; first < count; first += coarseBlock) {
        const std::size_t end = std::min(first + coarseBlock, count);
        kept = {first == 0 ? 0 : end - 1};
        for (std::size_t series = 0; series < m_main.size(); ++series) {
            const Peaks::Extremes extremes =
                m_main[series].extremesIn(first, end, mainSeries(series));
            kept.insert(kept.end(), {extremes.lowAt, extremes.highAt});
        }
        std::ranges::sort(kept);
        kept.erase(std::unique(kept.begin(), kept.end()), kept.end());
        for (const std::size_t index : kept) thinned.samples.push_back(m_track->samples[index]);
    }
    m_coarser = std::make_shared<Coarser>(std::move(thinned));
}

ValueAt TrackDetail::mainSeries(std::size_t series) const {
    return [samples = m_track->samples.data(), series](std::size_t index) {
        return mainValuesOf(samples[index])[series];
    };
}

const TrackDetail& TrackDetail::levelFor(TimeSpan span, std::size_t points) const {
    if (!m_coarser) return *this;
    const std::size_t count =
        indexAt(*m_track, span.to) - indexAt(*m_track, std::min(span.from, span.to));
    return count < points * coarseBlock ? *this : m_coarser->detail.levelFor(span, points);
}

const Peaks& TrackDetail::peaksOf(const std::string& id, std::size_t count,
                                  const ValueAt& valueAt) const {
    const auto* const main = std::ranges::find(mainIds, id);
    if (main != mainIds.end()) return m_main.at(static_cast<std::size_t>(main - mainIds.begin()));
    return m_others.try_emplace(id, count, valueAt).first->second;
}

Peaks::Extremes TrackDetail::heights() const {
    return m_main[1].extremesIn(0, m_track->samples.size(), mainSeries(1));
}

Peaks::Extremes TrackDetail::speeds() const {
    return m_main[3].extremesIn(0, m_track->samples.size(), mainSeries(3));
}

std::vector<std::size_t> TrackDetail::outline(std::size_t first, std::size_t end,
                                              std::size_t budget) const {
    // A bucket gives two points where the path runs straight, and up to six where it winds.
    const std::size_t buckets = end - first <= budget ? budget : budget / 3;
    std::vector<std::size_t> kept;
    std::vector<std::size_t> united;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        united.clear();
        std::ranges::set_union(kept, m_main[axis].thin(first, end, buckets, mainSeries(axis)),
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
    // The samples after `from`, up to and with `to`.
    const auto addOutline = [&](const TrackDetail& level, TimeSpan within, std::size_t points) {
        const PlacedTrack placed{&level.track(), track.placement};
        const std::size_t first =
            within.from < lifeOf(level.track()).from ? 0 : indexAt(level.track(), within.from) + 1;
        const std::size_t end = indexAt(level.track(), within.to) + 1;
        if (first >= end || within.to < lifeOf(level.track()).from) return;
        for (const std::size_t index : level.outline(first, end, points)) {
            const Sample& sample = level.track().samples[index];
            add(placed.placement(sample.position), placed.timeOf(index), sample.speed,
                placed.spanOf(index));
        }
    };

    // A camera that follows the object sees the newest stretch from close by.
    const TimeSpan own{span.from - track.placement.delay, span.to - track.placement.delay};
    const std::size_t last = indexAt(*track.track, own.to);
    const double newest =
        std::max(own.from, track.track->samples[last - std::min(last, budget / 4)].time);
    const std::size_t forOlder = budget - budget / 4;
    addEnd(span.from);
    addOutline(detail.levelFor({own.from, newest}, forOlder / 3), {own.from, newest}, forOlder);
    addOutline(detail, {newest, own.to}, budget);
    addEnd(span.to);
    return trail;
}

}  // namespace arcwright
