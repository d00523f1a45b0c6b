#pragma once

#include "simulation/simulate.h"

namespace arcwright::test {

// Of the scene's last track: an aircraft's if there are no missiles.
inline std::vector<std::string_view> eventNames(const Scene& scene) {
    std::vector<std::string_view> names;
    const Track track = simulate(scene).tracks.back();
    names.reserve(track.events.size());
    for (const Event& event : track.events) names.push_back(nameOf(event.kind));
    return names;
}

}  // namespace arcwright::test
