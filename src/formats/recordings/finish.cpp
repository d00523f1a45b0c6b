#include "formats/recordings/draft.h"
#include "formats/recordings/earth_map.h"
#include "formats/recordings/huge_pages.h"
#include "scene/text.h"
#include "scene/translation.h"
#include "track/path_motion.h"

#include <numeric>
#include <utility>

namespace arcwright {
namespace {

constexpr double farthestOrigin = 3e5;  // m from the first sample

GeoPoint placeOf(const glm::dvec3& position) { return {position.z, position.x}; }

GeoPoint originOf(const Draft& draft, const ImportOptions& options) {
    const GeoPoint start = placeOf(draft.tracks.front().fixes.front().position);
    if (options.originLatitude && options.originLongitude) {
        const GeoPoint wanted{*options.originLatitude, *options.originLongitude};
        if (glm::length(EarthMap(wanted).positionOf(start, 0.0)) <= farthestOrigin) return wanted;
    }
    return draft.origin.value_or(GeoPoint{start.latitude, std::remainder(start.longitude, 360.0)});
}

// Stable, and through indices: sorting the samples themselves would take half their memory again.
void sortByTime(std::vector<Sample>& samples) {
    std::vector<std::uint32_t> source(samples.size());
    std::iota(source.begin(), source.end(), 0);
    std::ranges::stable_sort(source, {}, [&](std::uint32_t index) { return samples[index].time; });
    for (std::uint32_t start = 0; start < source.size(); ++start) {
        std::uint32_t index = start;
        for (; source[index] != start; index = std::exchange(source[index], index)) {
            std::swap(samples[index], samples[source[index]]);
        }
        source[index] = index;
    }
}

class Finisher {
public:
    Finisher(Draft& draft, const std::optional<GeoPoint>& origin, const Proceed& proceed)
        : m_draft(draft), m_proceed(proceed), m_start(draft.extent().from) {
        if (origin) m_map.emplace(*origin);
    }

    glm::dvec3 positionOf(const glm::dvec3& read) const {
        return m_map ? m_map->positionOf(placeOf(read), read.y) : read;
    }

    std::vector<Event> eventsOf(std::vector<Event> events) const {
        for (Event& event : events) event.time -= m_start;
        std::ranges::stable_sort(events, {}, &Event::time);
        return events;
    }

    Track trackOf(DraftTrack& draft) {
        Track track{std::move(draft.name),
                    samplesOf(draft),
                    eventsOf(std::move(draft.events)),
                    {},
                    channelsOf(draft),
                    spansOf(draft),
                    std::move(draft.look)};
        if (!m_draft.marksAllGaps) splitAtSilences(track);
        if (!fillHeights(track.samples)) m_lacksHeights = true;
        auto first = track.samples.begin();
        for (std::size_t next = 1; next <= track.spans.size(); ++next) {
            const auto end =
                next == track.spans.size()
                    ? track.samples.end()
                    : std::ranges::lower_bound(first, track.samples.end(), track.spans[next].from,
                                               {}, &Sample::time);
            fillMotion({std::exchange(first, end), end});
        }
        for (Event& event : track.events) event.position = sampleAt(track, event.time).position;
        return track;
    }

    bool lacksHeights() const { return m_lacksHeights; }

private:
    std::vector<Sample> samplesOf(DraftTrack& draft) {
        std::vector<Sample> samples;
        reserveInHugePages(samples, draft.fixes.size());
        draft.fixes.drain([&](const Fix& fix) {
            if (++m_done % 65'536 == 0) {
                report(m_proceed,
                       static_cast<double>(m_done) / static_cast<double>(m_draft.fixCount()));
            }
            glm::dquat attitude(fix.attitude);
            if (!std::isnan(attitude.w)) {
                attitude = glm::normalize(attitude);
                if (m_map) attitude = m_map->northAt(placeOf(fix.position)) * attitude;
            }
            Sample& sample = samples.emplace_back();
            sample.time = fix.time - m_start;
            sample.position = positionOf(fix.position);
            sample.velocity = glm::dvec3(fix.velocity);
            sample.orientation = attitude;
            sample.speed = fix.velocity.w;
        });
        if (!draft.isInOrder) sortByTime(samples);
        return samples;
    }

    std::vector<Channel> channelsOf(DraftTrack& draft) const {
        std::vector<Channel> channels;
        for (auto& [column, changes] : draft.values) {
            if (changes.empty()) continue;
            for (Channel::Change& change : changes) change.time -= m_start;
            if (!std::ranges::is_sorted(changes, {}, &Channel::Change::time)) {
                std::ranges::stable_sort(changes, {}, &Channel::Change::time);
            }
            channels.push_back({m_draft.columns[column], std::move(changes), unknown});
        }
        return channels;
    }

    std::vector<TimeSpan> spansOf(DraftTrack& draft) const {
        if (m_draft.objectsStay && draft.isOpen) draft.spans.back().to = m_draft.extent().to;
        std::ranges::sort(draft.spans, {}, &TimeSpan::from);
        std::vector<TimeSpan> spans;
        for (const TimeSpan& read : draft.spans) {
            const TimeSpan span{read.from - m_start, read.to - m_start};
            if (spans.empty() || span.from > spans.back().to) spans.push_back(span);
            spans.back().to = std::max(spans.back().to, span.to);
        }
        return spans;
    }

    // A satellite fix is noisy and coarse, where a game's own position is exact.
    void fillMotion(std::span<Sample> samples) const {
        fillVelocities(samples, m_map ? 0.45 : 0.0);
        fillAttitudes(samples, m_map ? 0.95 : 0.1, m_map ? 0.3 : 0.01);
        for (Sample& sample : samples) {
            if (!std::isnan(sample.speed)) continue;
            sample.speed = glm::length(sample.velocity) *
                           (m_map ? m_map->speedScale(sample.position, sample.velocity) : 1.0);
        }
    }

    Draft& m_draft;
    const Proceed& m_proceed;
    double m_start;
    std::optional<EarthMap> m_map;
    std::size_t m_done = 0;
    bool m_lacksHeights = false;
};

}  // namespace

RecordedRun finish(Draft draft, const ImportOptions& options, const Proceed& proceed) {
    std::erase_if(draft.tracks, [](const DraftTrack& track) { return track.fixes.empty(); });
    RecordedRun run;
    if (draft.isOnEarth) run.origin = originOf(draft, options);
    run.clockAtStart = draft.extent().from;
    run.epoch = draft.epoch;
    run.isTable = draft.isTable;
    run.warnings = std::move(draft.warnings);
    Finisher finisher(draft, run.origin, proceed);
    run.tracks.reserve(draft.tracks.size());
    for (DraftTrack& track : draft.tracks) {
        if (track.name.empty()) track.name = "track " + std::to_string(run.tracks.size() + 1);
        run.tracks.push_back(finisher.trackOf(track));
    }
    run.events = finisher.eventsOf(std::move(draft.events));
    run.landmarks = std::move(draft.landmarks);
    for (Landmark& landmark : run.landmarks) {
        landmark.position = finisher.positionOf(landmark.position);
    }
    if (finisher.lacksHeights()) {
        run.warnings.push_back(tr("a track has no altitude at all, so it is drawn at 0"));
    }
    return run;
}

}  // namespace arcwright
