#include "track/track.h"

#include <algorithm>

namespace arcwright {

std::string_view nameOf(EventKind kind) {
    switch (kind) {
        case EventKind::apex: return "apex";
        case EventKind::contact: return "contact";
        case EventKind::rest: return "rest";
        case EventKind::takeoff: return "takeoff";
        case EventKind::touchdown: return "touchdown";
        case EventKind::stall: return "stall";
        case EventKind::crash: return "crash";
        case EventKind::waypoint: return "waypoint";
        case EventKind::landed: return "landed";
        case EventKind::hit: return "hit";
        case EventKind::miss: return "miss";
        case EventKind::end: return "end";
        case EventKind::tunnel: return "tunnel";
        case EventKind::lockLost: return "lockLost";
        case EventKind::decoyed: return "decoyed";
        case EventKind::waypointSkipped: return "waypointSkipped";
        case EventKind::message: return "message";
        case EventKind::bookmark: return "bookmark";
        case EventKind::destroyed: return "destroyed";
        case EventKind::leftArea: return "left the area";
        case EventKind::timeout: return "timeout";
    }
    return {};
}

const Event* firstEvent(const Track& track, EventKind kind) {
    const auto found = std::ranges::find(track.events, kind, &Event::kind);
    return found == track.events.end() ? nullptr : &*found;
}

glm::dvec3 placeOf(const Event& event) {
    return event.impact ? event.impact->position : event.position;
}

double momentOf(const Event& event) { return event.impact ? event.impact->time : event.time; }

std::size_t indexAt(const Track& track, double time) {
    const auto after = std::ranges::upper_bound(track.samples, time, {}, &Sample::time);
    return static_cast<std::size_t>(std::max<std::ptrdiff_t>(after - track.samples.begin() - 1, 0));
}

std::size_t spanAt(const Track& track, double time) {
    const auto after = std::ranges::upper_bound(track.spans, time, {}, &TimeSpan::from);
    return static_cast<std::size_t>(std::max<std::ptrdiff_t>(after - track.spans.begin() - 1, 0));
}

TimeSpan lifeOf(const Track& track) {
    return {track.samples.front().time,
            track.spans.empty() ? track.samples.back().time : track.spans.back().to};
}

bool existsAt(const Track& track, double time) {
    constexpr double slack = 1e-6;  // s, for the rounding of times that were shifted
    const TimeSpan span =
        track.spans.empty() ? lifeOf(track) : track.spans[spanAt(track, time + slack)];
    return span.from - slack <= time && time <= span.to + slack;
}

Sample sampleAt(const Track& track, double time) {
    const std::size_t index = indexAt(track, time);
    const Sample& before = track.samples[index];
    if (time <= before.time || index + 1 == track.samples.size()) return before;
    const Sample& after = track.samples[index + 1];
    if (spanAt(track, before.time) != spanAt(track, after.time)) return before;
    const double fraction = (time - before.time) / (after.time - before.time);
    return {time, glm::mix(before.position, after.position, fraction),
            glm::mix(before.velocity, after.velocity, fraction),
            glm::slerp(before.orientation, after.orientation, fraction),
            glm::mix(before.speed, after.speed, fraction)};
}

const Channel* findChannel(const Track& track, std::string_view id) {
    const auto found = std::ranges::find(track.channels, id, &Channel::id);
    return found == track.channels.end() ? nullptr : &*found;
}

double valueAt(const Channel& channel, double time) {
    const auto next = std::ranges::upper_bound(channel.changes, time, {}, &Channel::Change::time);
    return next == channel.changes.begin() ? channel.initial : std::prev(next)->value;
}

bool isInBand(const Track& track, BandKind kind, double time) {
    return std::ranges::any_of(track.bands, [&](const Band& band) {
        return band.kind == kind && band.from <= time && time <= band.to;
    });
}

}  // namespace arcwright
