// All that an object's run gives but its samples.
#pragma once

#include "track/track.h"

#include <string>
#include <vector>

namespace arcwright {

struct Outcome {
    std::vector<Event> events{};
    std::vector<Band> bands{};
    std::vector<Channel> channels{};
    std::vector<std::string> warnings{};
};

}  // namespace arcwright
