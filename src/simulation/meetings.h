// What bodies do to each other. They are stepped side by side once, to find that out, and then each
// can be run alone: one that meets nothing gets the very bits that it would in an empty scene.
#pragma once

#include "physics/stepper.h"
#include "track/track.h"

#include <functional>
#include <map>

namespace arcwright {

// A step of one body that another had a part in.
struct Nudge {
    std::int64_t step = 0;
    Ball before;  // what the engine's step starts from
    Ball after;   // what replaces its result
};

struct Encounters {
    std::vector<Nudge> nudges;  // in order of step
    std::vector<Event> events;
};

struct Meetings {
    std::map<std::string, Encounters, std::less<>> byBody;  // only those that meet another
    std::vector<std::string> warnings;
};

// Whether the two touch at all, if they get the chance.
bool mayMeet(const World& world, const Body& a, const Body& b);

// `proceed` is asked after each step, and false ends the search.
Meetings findMeetings(const Scene& scene, std::span<const Collider> colliders, std::int64_t steps,
                      const std::function<bool()>& proceed);

}  // namespace arcwright
