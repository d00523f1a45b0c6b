// The document, as plain values. Metres, seconds, kilograms and degrees; x right, y up, z forward.
// A member's initialiser is the default of its key in scene files.
#pragma once

#include <glm/vec3.hpp>

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace arcwright {

enum class Engine {
#define ENGINE(name, id, dimensions) name,
#include "scene/engines.def"
#undef ENGINE
};

enum class Dimensions { two, three };
enum class BodyType { dynamic, kinematic, stationary };
enum class Shape { plane, box, sphere };

struct Color {
    std::optional<std::uint32_t> rgb;  // 0xRRGGBB; without one, the editor picks

    bool operator==(const Color&) const = default;
};

// Keys that this version doesn't know, kept so that saving loses nothing: path to JSON text.
using UnknownKeys = std::map<std::vector<std::string>, std::string>;

struct World {
    Engine engine = Engine::physx;
    double timestep = 0.02;
    glm::dvec3 gravity{0.0, -9.81, 0.0};
    double duration = 10.0;
    Dimensions dimensions = Dimensions::three;
    glm::dvec3 wind{0.0};                   // m/s²
    std::optional<double> bounceThreshold;  // m/s; replaces the engine's own
    UnknownKeys unknownKeys;

    bool operator==(const World&) const = default;
};

// What everything in the outliner has in common.
struct Object {
    std::string name;  // unique in a scene
    glm::dvec3 position{0.0};
    Color color;
    bool hidden = false;  // from view only: a hidden object still takes part
    UnknownKeys unknownKeys;

    bool operator==(const Object&) const = default;
};

struct Launch {
    glm::dvec3 velocityChange{0.0};
    glm::dvec3 impulse{0.0};
    glm::dvec3 force{0.0};  // acts during the first step only

    bool operator==(const Launch&) const = default;
};

// Standard deviations from shot to shot.
struct Spread {
    double angle = 0.0;
    double speed = 0.0;  // a fraction of the launch speed

    bool operator==(const Spread&) const = default;
};

// A solid ball, or a disc in a 2D world.
struct Body : Object {
    BodyType type = BodyType::dynamic;
    glm::dvec3 velocity{0.0};
    glm::dvec3 angularVelocity{0.0};
    double mass = 1.0;
    double linearDamping = 0.0;
    double angularDamping = 0.0;
    double gravityScale = 1.0;
    double windResponse = 1.0;
    glm::dvec3 constantForce{0.0};
    double radius = 0.5;
    double restitution = 0.0;
    double friction = 0.0;
    bool fullKinematicContacts = false;
    Launch launch;
    Spread spread;

    bool operator==(const Body&) const = default;
};

struct Obstacle : Object {
    Shape shape = Shape::plane;
    glm::dvec3 rotation{0.0};  // pitch, yaw, roll
    glm::dvec3 size{1.0};      // a box's full extents
    double radius = 0.5;       // a sphere's
    double restitution = 0.0;
    double friction = 0.0;

    bool operator==(const Obstacle&) const = default;
};

struct Scene {
    World world;
    std::vector<Body> bodies;
    std::vector<Obstacle> obstacles;
    UnknownKeys unknownKeys;

    bool operator==(const Scene&) const = default;
};

}  // namespace arcwright
