// Everything on the timeline is a Track: one object's states over time, and what happened to it.
#pragma once

#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace arcwright {

// What an ACMI file said of an object or an event, kept so that saving it loses nothing.
struct AcmiRecord;

struct Sample {
    double time = 0.0;
    glm::dvec3 position{0.0};
    glm::dvec3 velocity{0.0};
    glm::dquat orientation{1.0, 0.0, 0.0, 0.0};
    double speed = 0.0;  // the velocity's length, or an aircraft's speed along its nose
};

enum class EventKind {
    apex,
    contact,
    rest,
    takeoff,
    touchdown,
    stall,
    crash,
    waypoint,
    landed,
    hit,
    miss,
    end,     // of a body, at its first hit or on its fuse
    tunnel,  // it passes through an obstacle between two steps
    lockLost,
    decoyed,  // a missile follows a flare
    waypointSkipped,
    destroyed,
    // Only in recordings.
    message,
    bookmark,
    leftArea,
    timeout
};

// The moment at which a ball first touches a surface, between two steps. An engine responds up to
// a step later, when the ball may have sunk in.
struct Impact {
    double time = 0.0;
    glm::dvec3 position{0.0};  // of the ball's centre
    glm::dvec3 velocity{0.0};  // on arrival
    glm::dvec3 normal{0.0};
    bool bounced = false;
    bool sankPastCentre = false;  // before the engine responded
    bool isBehindStart = false;   // as seen along the launch
};

inline constexpr std::int64_t noStep = -1;

struct Event {
    EventKind kind = EventKind::apex;
    std::int64_t step = 0;  // noStep in a recording
    double time = 0.0;
    glm::dvec3 position{0.0};  // after that step
    std::string other{};       // the name of what was touched, a waypoint's number, or a text
    std::optional<Impact> impact{};
    double distance = 0.0;  // from a missile to its target
    std::shared_ptr<const AcmiRecord> acmi{};
    std::string_view reason{};  // why a lock is lost or a waypoint skipped; a literal
};

enum class BandKind {
    ground,
    stall,
    stunt,
    // What keeps a pilot from flying straight at its waypoint or its target.
    avoiding,
    makingRoom,
    keepingClear,
    defending,
    down  // destroyed or crashed
};

// A stretch of time in some state.
struct Band {
    BandKind kind = BandKind::ground;
    double from = 0.0;
    double to = 0.0;
};

// A value that holds from each change to the next.
struct Channel {
    struct Change {
        double time;
        double value;
    };

    std::string id;
    std::vector<Change> changes{};
    double initial = 0.0;  // before the first change; NaN if it is unknown
};

struct TimeSpan {
    double from = 0.0;
    double to = 0.0;
};

// What a recording says an object is.
struct Look {
    std::string type{};  // Tacview's tags, such as "Air+FixedWing"
    std::string pilot{};
    std::optional<std::uint32_t> rgb{};
    std::shared_ptr<const AcmiRecord> acmi{};
};

struct Track {
    std::string name;
    std::vector<Sample> samples;  // in order of time, and never empty
    std::vector<Event> events;    // in order of time
    std::vector<Band> bands;
    std::vector<Channel> channels;
    // When a recorded object is there, in order. Between two spans nothing is known of it.
    std::vector<TimeSpan> spans{};
    Look look{};
};

std::string_view nameOf(EventKind kind);

// Null if there is none.
const Event* firstEvent(const Track& track, EventKind kind);

// Where and when to mark an event: at its impact, if it has one.
glm::dvec3 placeOf(const Event& event);
double momentOf(const Event& event);

// The index of the last sample at or before `time`, or of the first if there is none.
std::size_t indexAt(const Track& track, double time);

// The index of the last span that starts at or before `time`, or 0.
std::size_t spanAt(const Track& track, double time);

// From its first sample until it vanishes, or else until its last.
TimeSpan lifeOf(const Track& track);
bool existsAt(const Track& track, double time);

// The state at any time. The path is straight between samples, and holds still beyond its ends and
// in its gaps.
Sample sampleAt(const Track& track, double time);

const Channel* findChannel(const Track& track, std::string_view id);
double valueAt(const Channel& channel, double time);
bool isInBand(const Track& track, BandKind kind, double time);

}  // namespace arcwright
