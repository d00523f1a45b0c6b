// What a recording's file holds, in the scene's axes and with its first sample at time 0.
#pragma once

#include "track/track.h"

namespace arcwright {

struct GeoPoint {
    double latitude = 0.0;  // degrees, WGS 84
    double longitude = 0.0;
};

// Scenery that has a place and no time, such as a waypoint.
struct Landmark {
    std::string name;
    glm::dvec3 position{0.0};
    Look look;
};

struct RecordedRun {
    std::vector<Track> tracks;  // at least one
    std::vector<Landmark> landmarks;
    std::vector<Event> events;       // those that belong to no track
    std::optional<GeoPoint> origin;  // of x and z, if the file's positions are on Earth
    double clockAtStart = 0.0;       // s; what the file's own clock read at the first sample
    std::optional<double> epoch;     // when that clock read 0, in Unix seconds
    bool isTable = false;            // whose columns can be chosen
    std::vector<std::string> warnings;
};

// "F-16C (Viper 1)", unless the name says as much.
inline std::string withPilot(const std::string& name, const std::string& pilot) {
    return pilot.empty() || name.starts_with(pilot) ? name : name + " (" + pilot + ')';
}

}  // namespace arcwright
