// What a game says to the editor.
#pragma once

#include "scene/scene.h"
#include "track/track.h"

#include <stdexcept>
#include <variant>

namespace arcwright {

struct Hello {
    std::string game;
};

struct GameSettings {
    std::string engine;  // a profile's id, or the game's own word
    double timestep = 0.0;
    glm::dvec3 gravity{0.0};

    bool operator==(const GameSettings&) const = default;
};

struct FlightStart {
    std::int64_t id = 0;
    std::string name;
    std::int64_t revision = 0;
    double clock = 0.0;  // the game's
    Sample state{};      // the orientation is the game object's
    glm::dvec3 angularVelocity{0.0};
    glm::dvec3 force{0.0};
    std::optional<std::int64_t> target{};
    std::shared_ptr<const Scene> scene{};  // of that revision; the server fills it in
};

enum class FlightEnd { hit, fuse, crash, expired, rest, removed };

struct Report {
    std::vector<FlightStart> started{};
    std::vector<std::pair<std::int64_t, Sample>> samples{};
    std::vector<std::pair<std::int64_t, FlightEnd>> ended{};
};

struct LinkProblem {
    std::string text;
};

// The game has gone. The reason is empty if it left by itself.
struct Goodbye {
    std::string reason;
};

// A game's events start with a Hello and end with a Goodbye. One that is turned away before its
// Hello gives only the latter.
using LinkEvent = std::variant<Hello, GameSettings, Report, LinkProblem, Goodbye>;

// Why a game is sent away. The game is told in English, and the user in their own language.
struct CloseReason {
    std::string_view sentence{};  // a literal, as is the key
    std::string_view key{};       // its %1
    std::size_t number = 0;       // its %2

    std::string inEnglish() const;
    std::string translated() const;
};

struct ProtocolError : std::runtime_error {
    explicit ProtocolError(const CloseReason& why) : runtime_error(why.inEnglish()), reason(why) {}

    CloseReason reason;
};

// The first stands for a type that this version doesn't know.
using GameMessage = std::variant<std::monostate, Hello, GameSettings, Report, LinkProblem>;

// It throws a ProtocolError. A sample that has overflowed is left out, and is no error.
GameMessage parseGameMessage(std::string_view text);

}  // namespace arcwright
