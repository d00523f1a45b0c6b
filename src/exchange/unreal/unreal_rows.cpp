#include "exchange/unreal/unreal_rows.h"

#include "collision/collider.h"
#include "exchange/game_object.h"
#include "exchange/script_fields.h"
#include "flight/inputs.h"
#include "formats/csv/csv_rows.h"
#include "physics/profile.h"
#include "scene/axis_locks.h"
#include "scene/launch.h"
#include "scene/text.h"

#include <charconv>

namespace arcwright {
namespace {

// Without the dust that scaling and turning leave.
double tidied(double number) { return withDigits(number, 13) + 0.0; }
double centimetres(double metres) { return tidied(100.0 * metres); }
double floatCentimetres(double metres) { return asFloat32(100.0 * metres) + 0.0; }

UnrealRow vectorOf(const glm::dvec3& vector, double unit = 100.0) {
    const auto part = [&](double value) {
        return std::abs(value) < 1e-12 * glm::length(vector) ? 0.0 : tidied(value * unit);
    };
    return {{"X", part(vector.z)}, {"Y", part(vector.x)}, {"Z", part(vector.y)}};
}

UnrealRow quaternionOf(const glm::dquat& turn) {
    const auto part = [](double value) { return std::abs(value) < 1e-12 ? 0.0 : tidied(value); };
    return {{"X", part(turn.z)}, {"Y", part(turn.x)}, {"Z", part(turn.y)}, {"W", part(turn.w)}};
}

UnrealRow pointsOf(const std::vector<glm::dvec3>& points) {
    UnrealRow list = UnrealRow::array();
    for (const glm::dvec3& point : points) list.push_back(vectorOf(point));
    return list;
}

UnrealRow columnsOf(const std::string& name, const glm::dvec3& vector) {
    return {{name + 'X', floatCentimetres(vector.z)},
            {name + 'Y', floatCentimetres(vector.x)},
            {name + 'Z', floatCentimetres(vector.y)}};
}

template <typename Enum>
const char* enumerator(Enum value, std::initializer_list<const char*> names) {
    return std::data(names)[static_cast<std::size_t>(value)];
}

// The plugin takes a CSV cell's apostrophe off as it imports a table, and can't tell that from one
// in JSON. So a name that seems to have one gets a real one there.
std::string nameCell(const std::string& name) {
    return withoutGuard(name) == name ? name : '\'' + name;
}

// In a 2D world an object's forward is +x. This turns its axes so that it is +z, and upright.
glm::dquat turnToForward(const World& world, const glm::dquat& pose) {
    const bool isUpsideDown = (pose * glm::dvec3(0.0, 1.0, 0.0)).y < 0.0;
    return orientationOf(isPlanar(world) ? glm::dvec3(0.0, 90.0, isUpsideDown ? 180.0 : 0.0)
                                         : glm::dvec3(0.0));
}

UnrealRow startOfRow(const World& world, const Object& object,
                     const std::optional<glm::dvec3>& velocity) {
    UnrealRow row{{"DisplayName", nameCell(object.name)}};
    row.update(columnsOf("Location", inWorld(world, object.position)));
    if (velocity) row.update(columnsOf("Velocity", *velocity));
    row["Timestep"] = world.timestep;
    row.update(columnsOf("Gravity", inWorld(world, world.gravity)));
    return row;
}

UnrealRow mountColumns(const Launcher& launcher, double delay, WeaponRole role,
                       const Burst& burst) {
    return {{"LauncherName", nameCell(launcher.object)},
            {"LaunchCue", enumerator(launcher.on, {"Time", "Apex", "Contact", "End", "Trigger"})},
            {"LaunchDelay", delay},
            {"InheritVelocity", launcher.inheritVelocity},
            {"Role", enumerator(role, {"Gun", "Bomb", "Flare"})},
            {"BurstCount", std::llround(burst.count)},
            {"BurstInterval", burst.interval}};
}

// The actor's origin is the centre of mass, since that is the point that flies the arc.
UnrealRow poseColumns(const World& world, const Body& body) {
    const GameBody object = gameObjectOf(world, body);
    const glm::dquat turn = turnToForward(world, object.orientation);
    UnrealRow colliders = UnrealRow::array();
    for (const BodyCollider& collider : object.colliders) {
        colliders.push_back(
            {{"Shape", enumerator(collider.shape, {"Sphere", "Capsule", "Box", "Hull"})},
             {"Location", vectorOf((collider.position - object.centreOfMass) * turn)},
             {"Orientation", quaternionOf(glm::conjugate(turn) * orientationOf(collider.rotation))},
             {"Radius", centimetres(collider.radius)},
             {"Height", centimetres(collider.height)},
             {"Size", vectorOf(collider.size)},
             {"Points", pointsOf(collider.points)}});
    }
    const AxisLocks locks = axisLocksOf(world, body);
    const bool turns = moves(body) && !hasFrozenRotation(body);
    return {
        {"Orientation", quaternionOf(object.orientation * turn)},
        {"Colliders", colliders},
        {"LaunchForce", vectorOf(isDynamic(body) ? object.launch.force * turn : glm::dvec3(0.0))},
        {"Spin", vectorOf(object.angularVelocity * turn, 1.0)},
        {"FreeAxes", vectorOf(withoutLocked(locks.motion, glm::dvec3(1.0)), 1.0)},
        {"FreeSpinAxes",
         vectorOf(withoutLocked(locks.rotation, glm::dvec3(turns ? 1.0 : 0.0)), 1.0)}};
}

// Those that Unreal's own component has too.
UnrealRow movementColumns(const World& world, const Body& body) {
    // Another engine's threshold ends a bounce, and not the whole flight.
    const double usual = profileOf(Engine::unreal).surfaces.bounceThreshold;
    const double threshold =
        world.engine == Engine::unreal ? world.bounceThreshold.value_or(usual) : usual;
    return {{"InitialSpeed", floatCentimetres(glm::length(launchVelocity(world, body)))},
            {"MaxSpeed", floatCentimetres(body.maxSpeed)},
            {"ProjectileGravityScale", isDynamic(body) ? body.gravityScale : 0.0},
            {"bShouldBounce", !body.ending.atFirstHit},
            {"Bounciness", body.restitution},
            {"Friction", body.friction},
            {"BounceVelocityStopSimulatingThreshold", floatCentimetres(threshold)},
            {"bFacesVelocity", body.facesVelocity}};
}

UnrealRow flightColumns(const World& world, const Body& body) {
    return {{"TunedFor", idOf(world.engine)},
            {"Motion", enumerator(body.motion, {"Physics", "VelocityFirst", "MoveFirst"})},
            {"BodyType", enumerator(body.type, {"Dynamic", "Kinematic", "Static"})},
            {"bPlanar", isPlanar(world)},
            {"Radius", floatCentimetres(body.radius)},
            {"Mass", body.mass},
            {"LinearDamping", body.linearDamping},
            {"Wind", vectorOf(inWorld(world, world.wind))},
            {"WindResponse", body.windResponse},
            {"ConstantForce", vectorOf(inWorld(world, body.constantForce))},
            {"SpinDamping", body.angularDamping},
            {"MaxSpin", world.maxAngularSpeed.value_or(unsetInScripts)},
            {"AirModel", enumerator(body.air.model, {"NoDrag", "Constant", "G1", "G7"})},
            {"DragCoefficient", body.air.dragCoefficient},
            {"FrontalArea", tidied(1e4 * body.air.area)},
            {"BallisticCoefficient", body.air.ballisticCoefficient},
            {"Magnus", body.air.magnus},
            {"AirVelocity", vectorOf(inWorld(world, world.air.velocity))},
            {"AirDensity", world.air.density},
            {"SpeedOfSound", centimetres(world.air.speedOfSound)},
            {"Thrust", centimetres(body.motor.thrust)},
            {"MotorDelay", body.motor.delay},
            {"BurnTime", body.motor.burnTime}};
}

UnrealRow weaponColumns(const Body& body) {
    return {{"SpreadAngle", body.spread.angle},
            {"SpreadSpeed", body.spread.speed},
            {"BurstSeed", std::llround(body.burst.seed)},
            {"ChargeTime", body.charge.time},
            {"ChargeCurve", body.charge.curve},
            {"LifeSpan", body.ending.fuse},
            {"Damage", body.damage.amount},
            {"BlastRadius", floatCentimetres(body.ending.blastRadius)},
            {"DamageInnerRadius", centimetres(body.damage.innerRadius)},
            {"DamageFalloff", body.damage.falloff},
            {"bHasTargetPoint", body.target.kind == TargetKind::point},
            {"TargetLocation", vectorOf(body.target.position)},
            {"TargetVelocity", vectorOf(body.target.velocity)},
            {"TargetRadius", centimetres(body.target.radius)}};
}

// Each entry has all the controls that are held from its step on.
UnrealRow inputsOf(const Aircraft& aircraft) {
    UnrealRow list = UnrealRow::array();
    for (InputPlayer player(aircraft.inputs); const Input& input : aircraft.inputs) {
        const Controls held = player.controlsAt(input.step);
        list.push_back(
            {{"Step", std::min<std::int64_t>(input.step, std::numeric_limits<std::int32_t>::max())},
             {"Controls",
              {{"Throttle", held.throttle},
               {"Strafe", held.strafe},
               {"Turn", held.turn},
               {"Pitch", held.pitch},
               {"Roll", held.roll},
               {"bGun", held.gun > 0.0},
               {"bMissile", held.missile > 0.0},
               {"bBomb", held.bomb > 0.0},
               {"bFlare", held.flare > 0.0},
               {"Stunt", enumerator(input.stunt, {"NoStunt", "BreakRight", "BreakLeft",
                                                  "HalfLoopUp", "HalfLoopDown"})}}}});
    }
    return list;
}

UnrealRow pilotColumns(const Aircraft& aircraft) {
    const Pilot& pilot = aircraft.pilot;
    return {{"Pilot", enumerator(pilot.kind, {"Inputs", "Navigator", "Classic", "Chase", "Evade"})},
            {"Waypoints", pointsOf(pilot.waypoints)},
            {"StopDistance", centimetres(pilot.stopDistance)},
            {"bLands", pilot.land},
            {"Precision", pilot.precision},
            {"RunFactor", pilot.runFactor},
            {"FreeFactor", pilot.freeFactor},
            {"SlowFactor", pilot.slowFactor},
            {"TargetName", nameCell(pilot.target)},
            {"ReactionTime", pilot.reactionTime},
            {"AimError", pilot.aimError},
            {"RandomState", std::llround(aircraft.randomState)},
            {"Inputs", inputsOf(aircraft)}};
}

// Within a struct, Unreal's reader may stop at an exponent.
std::string withoutExponent(double number) {
    std::array<char, 400> text{};
    char* end =
        std::to_chars(text.data(), text.data() + text.size(), number, std::chars_format::fixed).ptr;
    return {text.data(), end};
}

// As Unreal writes a property: a struct is (X=1,Y=2), and an array (1,2).
std::string propertyText(const UnrealRow& value) {
    if (value.is_boolean()) return value.get<bool>() ? "True" : "False";
    if (value.is_number()) return withoutExponent(value.get<double>());
    if (value.is_string()) return value.get<std::string>();
    std::string text;
    for (const auto& [key, part] : value.items()) {
        if (part.is_array() && part.empty()) continue;
        text.append(text.empty() ? "" : ",")
            .append(value.is_object() ? key + '=' : "")
            .append(propertyText(part));
    }
    return text.empty() ? text : '(' + text + ')';
}

}  // namespace

UnrealRow unrealRowOf(const Scene& scene, const Body& body) {
    const World& world = scene.world;
    UnrealRow row = startOfRow(world, body, launchVelocity(world, body));
    row.update(movementColumns(world, body));
    row.update(flightColumns(world, body));
    row.update(poseColumns(world, body));
    row.update(mountColumns(body.launcher, body.launchDelay, body.role, body.burst));
    row.update(weaponColumns(body));
    return row;
}

UnrealRow unrealRowOf(const Scene& scene, const Aircraft& aircraft) {
    const Airframe& airframe = aircraft.airframe;
    const std::optional<double> ground = levelGroundOf(scene);
    UnrealRow row = startOfRow(scene.world, aircraft, std::nullopt);
    row.update({{"Yaw", aircraft.heading},
                {"Speed", floatCentimetres(aircraft.speed)},
                {"TakeoffSpeed", floatCentimetres(airframe.takeoffSpeed)},
                {"CruiseSpeed", floatCentimetres(airframe.cruiseSpeed)},
                {"MaxSpeed", floatCentimetres(airframe.maxSpeed)},
                {"Acceleration", floatCentimetres(airframe.acceleration)},
                {"StrafeSpeed", floatCentimetres(airframe.strafeSpeed)},
                {"TurnRate", airframe.turnRate},
                {"PitchRate", airframe.pitchRate},
                {"MaxBank", airframe.maxBank},
                {"MaxPitch", airframe.maxPitch},
                {"GearHeight", floatCentimetres(airframe.gearHeight)},
                {"EnergyGravity", airframe.energy.gravity},
                {"TurnLoss", centimetres(airframe.energy.turnLoss)},
                {"CornerSpeed", centimetres(airframe.energy.cornerSpeed)},
                {"RollRate", airframe.rollRate},
                {"Brake", centimetres(airframe.brake)},
                {"Health", aircraft.health},
                {"Radius", centimetres(aircraft.radius)},
                {"bHasGround", ground.has_value()},
                {"GroundZ", centimetres(ground.value_or(0.0))}});
    row.update(pilotColumns(aircraft));
    return row;
}

UnrealRow unrealRowOf(const Scene& scene, const Missile& missile) {
    const World& world = scene.world;
    const glm::dquat pose = gameObjectOf(world, missile).orientation;
    const glm::dvec3 velocity = inWorld(world, missile.velocity);
    UnrealRow row = startOfRow(world, missile, velocity);
    row.update({{"Orientation", quaternionOf(pose * turnToForward(world, pose))},
                {"TargetName", nameCell(missile.target)},
                {"bLeadsTarget", missile.guidance == Guidance::lead},
                {"TurnRate", missile.turnRate},
                {"HitRadius", floatCentimetres(missile.hitRadius)},
                {"LifeSpan", missile.lifetime},
                {"Damage", missile.damage.value_or(unsetInScripts)},
                {"MotorAcceleration", centimetres(missile.motor.acceleration)},
                {"BurnTime", missile.motor.burnTime},
                {"MotorDrag", tidied(missile.motor.drag / 100.0)},
                {"SeekerCone", missile.seeker.cone},
                {"SeekerRange", centimetres(missile.seeker.range)},
                {"FlareChance", missile.seeker.flareChance},
                {"SeekerSeed", std::llround(missile.seeker.seed)}});
    row.update(mountColumns(missile.launcher, missile.launchDelay, WeaponRole::gun, {}));
    return row;
}

std::string objectNameIn(const UnrealRow& row) {
    return std::string(withoutGuard(row.at("DisplayName").get_ref<const std::string&>()));
}

std::string unrealCellOf(const UnrealRow& value) {
    const std::string text = propertyText(value);
    return value.is_string() ? csvCell(withoutGuard(text)) : csvValueCell(text);
}

}  // namespace arcwright
