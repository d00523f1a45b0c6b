#include "track/track.h"

#include <algorithm>

namespace arcwright {

std::string_view nameOf(EventKind kind) {
    switch (kind) {
        case EventKind::apex: return "apex";
        case EventKind::contact: return "contact";
        case EventKind::rest: return "rest";
    }
    return {};
}

glm::dvec3 placeOf(const Event& event) {
    return event.impact ? event.impact->position : event.position;
}

double momentOf(const Event& event) { return event.impact ? event.impact->time : event.time; }

std::size_t indexAt(const Track& track, double time) {
    const auto after = std::ranges::upper_bound(track.samples, time, {}, &Sample::time);
    return static_cast<std::size_t>(std::max<std::ptrdiff_t>(after - track.samples.begin() - 1, 0));
}

Sample sampleAt(const Track& track, double time) {
    const std::size_t index = indexAt(track, time);
    const Sample& before = track.samples[index];
    if (time <= before.time || index + 1 == track.samples.size()) return before;
    const Sample& after = track.samples[index + 1];
    const double share = (time - before.time) / (after.time - before.time);
    return {time, glm::mix(before.position, after.position, share),
            glm::mix(before.velocity, after.velocity, share),
            glm::slerp(before.orientation, after.orientation, share)};
}

}  // namespace arcwright
