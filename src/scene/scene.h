// The document, as plain values. Metres, seconds, kilograms and degrees; x right, y up, z forward.
// A member's initialiser is the default of its key in scene files.
#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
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
enum class Shape { plane, box, sphere, mesh, capsule, cylinder, hull, polygon, polyline };
enum class BodyShape { sphere, capsule, box, hull, compound };
// Where two materials disagree, the later mode wins, as in Unity. The last is Godot's: Rough for
// friction, and Absorbent for restitution.
enum class CombineMode { engineDefault, average, minimum, multiply, maximum, roughOrAbsorbent };
// Godot 4.6.2 changed how bodies bounce in Jolt.
enum class GodotVersion { upTo461, from462 };
// Who moves a body: the engine, or a script that updates its velocity before or after its position.
enum class MotionKind { physics, velocityFirst, moveFirst };
enum class DragModel { none, constant, g1, g7 };
enum class LaunchCue { time, apex, contact, end, trigger };
// Which of an aircraft's triggers fires a body.
enum class WeaponRole { gun, bomb, flare };
// The moment by which a shot is judged. By default it is the end, if the body has one.
enum class OutcomeKind { automatic, impact, end, rest };
enum class Stunt { none, breakRight, breakLeft, halfLoopUp, halfLoopDown };
enum class PilotKind { none, navigator, classic, chase, evade };
enum class AircraftModel { generic, fighter, bomber, propPlane };
enum class Guidance { lead, pursuit };
enum class LengthUnit { automatic, metres, feet, centimetres, millimetres, kilometres };
enum class TimeUnit {
    automatic,
    seconds,
    milliseconds,
    microseconds,
    ticks,
    nanoseconds,
    days,
    hhmmss
};
enum class AngleUnit { automatic, degrees, radians };
enum class UpAxis { y, z, minusY, minusZ, automatic };  // only a recording has the last
enum class Handedness { automatic, left, right };
enum class DecimalMark { automatic, point, comma };
enum class DateOrder { automatic, dayFirst, monthFirst };
enum class TrailColor { object, speed, height };
enum class Model { automatic, aircraft, missile, vehicle, ball };
enum class TargetKind { none, point, track, trigger };
enum class Figure {
    range,
    apex,
    flightTime,
    impactSpeed,
    impactAngle,
    bounces,
    finalDistance,
    restTime,
    targetDistance,
    hitsTarget,
    damage,
    radius50,
    radius95,
    hitShare,
    expectedDamage,
    takeoffRun,
    timeToTopSpeed,
    turnRadius,
    halfTurnTime,
    climbRate,
    stallSinkRate,
    landingRoll,
    winShare,
    timeToKill,
    hitTime,
    closestApproach,
    distanceFlown
};

class Mesh;
struct LevelContents;
struct PlacedTrack;

// A set of layers or of axes, one bit each.
struct Flags {
    std::uint32_t bits = 0;

    bool has(int bit) const { return (bits >> static_cast<unsigned>(bit) & 1U) != 0; }
    bool operator==(const Flags&) const = default;
};

inline constexpr Flags allLayers{~0U};

// From a parameter's key to its value in the game at the last import, as JSON text. Importing again
// tells by it what the game changed, and what the designer did.
using ImportedValues = std::map<std::string, std::string>;

struct Color {
    std::optional<std::uint32_t> rgb;  // 0xRRGGBB; without one, the editor picks

    bool operator==(const Color&) const = default;
};

// Keys that this version doesn't know, kept so that saving loses nothing: path to JSON text.
using UnknownKeys = std::map<std::vector<std::string>, std::string>;

// By default, the standard atmosphere at sea level.
struct Atmosphere {
    double density = 1.225;  // kg/m³
    glm::dvec3 velocity{0.0};
    double speedOfSound = 340.3;

    bool operator==(const Atmosphere&) const = default;
};

struct World {
    Engine engine = Engine::physx;
    double timestep = 0.02;
    glm::dvec3 gravity{0.0, -9.81, 0.0};
    double duration = 10.0;
    Dimensions dimensions = Dimensions::three;
    glm::dvec3 wind{0.0};                   // m/s²
    std::optional<double> bounceThreshold;  // m/s; replaces the engine's own
    UnknownKeys unknownKeys;
    std::optional<double> maxAngularSpeed;  // rad/s; replaces the engine's own
    GodotVersion godotVersion = GodotVersion::upTo461;
    // Each of these replaces the engine's own.
    std::optional<double> contactOffset{};  // m
    std::optional<double> positionIterations{};
    std::optional<double> velocityIterations{};
    std::optional<double> sleepThreshold{};  // in the engine's own unit
    // The game's settings that change results, and that the prediction doesn't follow, by name.
    std::vector<std::string> unsupportedSettings{};
    ImportedValues imported{};
    Atmosphere air{};

    bool operator==(const World&) const = default;
};

// What everything in the outliner has in common.
struct Object {
    std::string name;  // unique in a scene
    glm::dvec3 position{0.0};
    Color color;
    bool hidden = false;  // from view only: a hidden object still takes part
    UnknownKeys unknownKeys;
    std::string group{};  // in the outliner, or empty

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

// What a body is meant to hit. It plays no part in the flight.
struct Target {
    TargetKind kind = TargetKind::none;
    glm::dvec3 position{0.0};  // a point's, at time 0
    glm::dvec3 velocity{0.0};  // a point's
    std::string track;         // the name of what moves, of a recorded track or of a trigger
    double radius = 1.0;       // within which a shot counts as a hit

    bool operator==(const Target&) const = default;
};

// From its end on, a body stays where it is and touches nothing.
struct Ending {
    bool atFirstHit = false;
    double fuse = 0.0;  // s after the launch; 0 is none
    double blastRadius = 0.0;

    bool operator==(const Ending&) const = default;
};

// Air and motor are forces that the game's script adds before each step.
struct Aerodynamics {
    DragModel model = DragModel::none;
    double dragCoefficient = 0.47;
    double area = 0.0;                  // m²; 0 is that of a circle of the body's radius
    double ballisticCoefficient = 0.4;  // lb/in²
    double magnus = 0.0;                // the lift coefficient, divided by the spin factor

    bool operator==(const Aerodynamics&) const = default;
};

struct Motor {
    double thrust = 0.0;  // N, along the velocity
    double delay = 0.0;
    double burnTime = 0.0;

    bool operator==(const Motor&) const = default;
};

// With one, a shot's position is an offset from it.
struct Launcher {
    std::string object{};  // an aircraft's or a body's name, or empty
    LaunchCue on = LaunchCue::time;
    double inheritVelocity = 1.0;

    bool operator==(const Launcher&) const = default;
};

struct Burst {
    double count = 1.0;  // a whole number
    double interval = 0.0;
    double seed = 1.0;  // a whole number of 32 bits

    bool operator==(const Burst&) const = default;
};

// The body's own launch is that of a full charge.
struct Charge {
    double time = 0.0;  // s to a full charge; 0 is none
    // Fractions of the launch speed, at even steps from no hold to a full one. Without any, it
    // rises steadily from a quarter.
    std::vector<double> curve{};

    bool operator==(const Charge&) const = default;
};

// Of a direct hit, or of a blast, in which it falls off from the inner radius to the blast radius.
struct Damage {
    double amount = 0.0;
    double innerRadius = 0.0;
    double falloff = 1.0;  // an exponent: 1 is linear, and 0 is none

    bool operator==(const Damage&) const = default;
};

// One shape of a compound body, in the body's own axes. The centre of mass follows from them all.
struct BodyCollider {
    BodyShape shape = BodyShape::sphere;  // never a compound
    glm::dvec3 position{0.0};
    glm::dvec3 rotation{0.0};  // pitch, yaw, roll
    double radius = 0.5;
    double height = 2.0;
    glm::dvec3 size{1.0};
    std::vector<glm::dvec3> points{};  // that a hull is wrapped around
    UnknownKeys unknownKeys{};

    bool operator==(const BodyCollider&) const = default;
};

// Where in a game an imported body came from.
struct BodySource {
    std::string file{};
    std::string object{};  // its path within a level; empty if the file is the body's own
    // The game object's origin and axes, as seen from the body's centre of mass in its own axes.
    glm::dvec3 origin{0.0};
    glm::dvec3 rotation{0.0};
    // The engine's settings that have no parameter, which an export writes back as they were.
    std::map<std::string, std::string> settings{};
    ImportedValues imported{};

    bool operator==(const BodySource&) const = default;
};

// A rigid body of uniform density. Its position is that of its centre of mass.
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
    bool ignoresBodies = false;
    Ending ending;
    Target target;

    BodyShape shape = BodyShape::sphere;
    double height = 2.0;       // a capsule's, along its own y, with its caps
    glm::dvec3 size{1.0};      // a box's full extents
    glm::dvec3 rotation{0.0};  // pitch, yaw, roll
    bool freezeRotation = false;
    bool canSleep = false;
    std::optional<bool> continuous;  // collision detection; left out, the engine's default
    CombineMode restitutionCombine = CombineMode::engineDefault;
    CombineMode frictionCombine = CombineMode::engineDefault;

    // Its model. A hull is wrapped around the model's vertices; other shapes only show it.
    std::string file;
    double scale = 1.0;
    std::shared_ptr<const Mesh> mesh;

    std::vector<BodyCollider> colliders{};  // a compound's
    Flags constraints{};  // bits 0 to 2 freeze motion along x, y and z, and 3 to 5 rotation about
                          // them

    // Which parts of a game's level stop it. The scene's own obstacles always do.
    std::optional<double> layer{};  // Unity's, 0 to 31: its row of the collision matrix
    Flags collisionMask = allLayers;
    Flags includeLayers{};  // these stop it whatever the matrix says

    BodySource source{};

    MotionKind motion = MotionKind::physics;
    double maxSpeed = 0.0;  // the game's own cap, applied before each step; 0 is none
    Aerodynamics air{};
    Motor motor{};
    double launchDelay = 0.0;  // after the launcher's cue, or else after time 0
    Launcher launcher{};
    Burst burst{};
    Charge charge{};
    Damage damage{};
    OutcomeKind outcome = OutcomeKind::automatic;
    bool facesVelocity = false;  // its model does, and not its collider

    // A variant holds all of its values. Those that it doesn't override are kept equal to its
    // base's.
    std::string basedOn{};
    std::set<std::string, std::less<>> overrides{};  // keys

    WeaponRole role = WeaponRole::gun;

    bool operator==(const Body&) const = default;
};

struct Obstacle : Object {
    Shape shape = Shape::plane;
    glm::dvec3 rotation{0.0};  // pitch, yaw, roll
    glm::dvec3 size{1.0};      // a box's full extents
    double radius = 0.5;       // a sphere's, a capsule's or a cylinder's
    double restitution = 0.0;
    double friction = 0.0;
    // A mesh's or a hull's own. Until its triangles are loaded, nothing touches it.
    std::string file;
    double scale = 1.0;
    UpAxis up = UpAxis::y;
    std::shared_ptr<const Mesh> mesh;

    double height = 2.0;  // a capsule's or a cylinder's, along its own y
    CombineMode restitutionCombine = CombineMode::engineDefault;
    CombineMode frictionCombine = CombineMode::engineDefault;

    // A polygon's or a polyline's corners, in its own x and y. Its depth in 3D is size.z.
    std::vector<glm::dvec2> points{};

    bool operator==(const Obstacle&) const = default;
};

// A level in a game's own files. The scene refers to it, and holds no copy.
struct GameLevel : Object {
    std::string file;
    double pixelsPerMetre = 100.0;      // of a 2D Godot scene
    std::set<std::string> switchedOff;  // paths within it; each takes all that is beneath it
    std::shared_ptr<const LevelContents> contents;  // null until it has been read

    bool operator==(const GameLevel&) const = default;
};

// What climbs and turns do to an aircraft's speed, and its speed to its turns.
struct Energy {
    double gravity = 0.0;      // a share of the world's; 1 is physical
    double turnLoss = 0.0;     // m/s² at full stick
    double cornerSpeed = 0.0;  // above it, turn and pitch rates fall; 0 is none

    bool operator==(const Energy&) const = default;
};

// How an aircraft handles. Rates are those at the cruise speed.
struct Airframe {
    double takeoffSpeed = 25.0;
    double cruiseSpeed = 40.0;
    double maxSpeed = 150.0;
    double acceleration = 20.0;
    double strafeSpeed = 15.0;
    double turnRate = 30.0;
    double pitchRate = 30.0;
    double maxBank = 45.0;
    double maxPitch = 75.0;
    double gearHeight = 1.0;
    Energy energy{};
    double rollRate = 0.0;  // with one it turns by its bank; with 0 the bank is only for show
    double brake = 0.0;     // m/s²; with 0 it brakes at its acceleration

    bool operator==(const Airframe&) const = default;
};

// From its step on, each control that it names holds that value. A stunt fires in that step only.
struct Input {
    std::int64_t step = 0;
    std::optional<double> throttle;
    std::optional<double> strafe;
    std::optional<double> turn;
    std::optional<double> pitch;
    Stunt stunt = Stunt::none;
    UnknownKeys unknownKeys;
    std::optional<double> roll{};
    // The triggers.
    std::optional<double> gun{};
    std::optional<double> missile{};
    std::optional<double> bomb{};
    std::optional<double> flare{};

    bool operator==(const Input&) const = default;
};

struct Pilot {
    PilotKind kind = PilotKind::none;
    std::vector<glm::dvec3> waypoints;
    double stopDistance = 20.0;
    bool land = false;
    // The classic pilot's own.
    double precision = 0.99;
    double runFactor = 10.0;
    double freeFactor = 5.0;
    double slowFactor = 10.0;
    // Of one that chases or evades.
    std::string target{};  // an aircraft's name; without one, the nearest
    double reactionTime = 0.3;
    double aimError = 0.5;  // a standard deviation

    bool operator==(const Pilot&) const = default;
};

struct Aircraft : Object {
    double heading = 0.0;
    double speed = 0.0;
    Airframe airframe;
    Pilot pilot;
    std::vector<Input> inputs;  // in order of step; flown if there is no pilot
    double randomState = 1.0;   // a whole number of 32 bits
    double health = 100.0;
    double radius = 4.0;  // within which shots hit it; with 0 it touches no other aircraft
    AircraftModel model = AircraftModel::generic;

    bool operator==(const Aircraft&) const = default;
};

struct MissileMotor {
    double acceleration = 0.0;  // while it burns
    double burnTime = 0.0;
    double drag = 0.0;  // 1/m: it slows by this times its speed squared

    bool operator==(const MissileMotor&) const = default;
};

struct Seeker {
    double cone = 180.0;  // off its nose
    double range = 0.0;   // 0 is unlimited
    double flareChance = 0.3;
    double seed = 1.0;  // a whole number of 32 bits

    bool operator==(const Seeker&) const = default;
};

struct Missile : Object {
    glm::dvec3 velocity{0.0, 0.0, 100.0};
    std::string target;  // the name of an aircraft, a body or a recorded track, or empty
    Guidance guidance = Guidance::lead;
    double turnRate = 60.0;
    double hitRadius = 5.0;
    double lifetime = 60.0;
    double launchDelay = 0.0;
    Launcher launcher{};
    MissileMotor motor{};
    Seeker seeker{};
    std::optional<double> damage{};  // left out, it is lethal from a launcher, and else harmless
    std::shared_ptr<const PlacedTrack> recordedTarget{};  // once its recording has been read

    bool operator==(const Missile&) const = default;
};

// What a recording's file can't say about itself.
struct ImportOptions {
    // From a role, such as "time", to a column's title or its number from 1. If empty, a guess.
    std::map<std::string, std::string> columns;
    LengthUnit lengthUnit = LengthUnit::automatic;
    TimeUnit timeUnit = TimeUnit::automatic;
    AngleUnit angleUnit = AngleUnit::automatic;
    UpAxis up = UpAxis::automatic;
    Handedness handedness = Handedness::automatic;
    // The place on Earth that becomes x = z = 0, so that flights lie as they did to each other.
    std::optional<double> originLatitude;
    std::optional<double> originLongitude;
    DecimalMark decimalMark = DecimalMark::automatic;
    DateOrder dateOrder = DateOrder::automatic;

    bool operator==(const ImportOptions&) const = default;
};

// A file of tracks, shown beside the predictions. It is turned, and then moved by its `position`.
struct Recording : Object {
    std::string file;
    ImportOptions options;
    double timeShift = 0.0;  // when its first sample is shown
    double heading = 0.0;
    double trailLength = 20.0;  // s
    TrailColor trailColor = TrailColor::object;
    bool showsPath = true;
    Model model = Model::automatic;
    std::set<std::string> hiddenTracks;

    bool operator==(const Recording&) const = default;
};

// Two tracks whose distance apart is plotted. One of a recording's several is "recording/track".
struct Comparison {
    std::string first;
    std::string second;
    double threshold = 0.5;
    UnknownKeys unknownKeys;

    bool operator==(const Comparison&) const = default;
};

// A condition on a figure of a body, an aircraft or a missile. `hitsTarget` needs no bounds.
struct Goal {
    std::string object;
    Figure figure = Figure::range;
    std::optional<double> least;
    std::optional<double> most;
    UnknownKeys unknownKeys;
    OutcomeKind outcome = OutcomeKind::automatic;  // replaces the body's own
    std::string opponent{};                        // in a duel; it replaces the pilot's target

    bool operator==(const Goal&) const = default;
};

struct Bookmark {
    double time = 0.0;
    std::string note{};
    UnknownKeys unknownKeys{};

    bool operator==(const Bookmark&) const = default;
};

// The part of the timeline that is played and exported.
struct Trim {
    std::optional<double> in{};
    std::optional<double> out{};
    UnknownKeys unknownKeys{};

    bool operator==(const Trim&) const = default;
};

// Time, position, velocity, orientation (x, y, z, w) and speed.
using GhostSample = std::array<double, 12>;

// How an object once flew, kept to compare later predictions with.
struct Ghost {
    std::string object;
    std::vector<GhostSample> samples{};  // in order of time, and never empty
    std::map<Figure, double> figures{};
    UnknownKeys unknownKeys{};

    bool operator==(const Ghost&) const = default;
};

struct Scene {
    World world;
    std::vector<Body> bodies;
    std::vector<Obstacle> obstacles;
    std::vector<Aircraft> aircraft;
    std::vector<Missile> missiles;
    UnknownKeys unknownKeys;
    std::vector<Recording> recordings;
    Comparison comparison;
    std::vector<Goal> goals;
    std::vector<GameLevel> levels;
    std::vector<Bookmark> bookmarks{};
    Trim trim{};
    std::vector<Ghost> ghosts{};

    bool operator==(const Scene&) const = default;
};

}  // namespace arcwright
