#include "scene/object_parameters.h"

namespace arcwright {
namespace {

bool hasPilot(const Aircraft& aircraft) { return aircraft.pilot.kind != PilotKind::none; }
bool hasClassicPilot(const Aircraft& aircraft) { return aircraft.pilot.kind == PilotKind::classic; }

template <double Airframe::*member>
Access<Aircraft> airframe() {
    return field<Aircraft, &Aircraft::airframe, member>();
}

template <auto member>
Access<Aircraft> pilot() {
    return field<Aircraft, &Aircraft::pilot, member>();
}

}  // namespace

template <>
std::span<const Parameter<Aircraft>> parametersOf() {
    static const std::vector<Parameter<Aircraft>> parameters{
        {{.key = "turnRate",
          .group = "Handling",
          .label = "Turn rate",
          .unit = "°/s",
          .range = {0, 120},
          .limit = Limit::notNegative,
          .help = "How fast the heading changes in a full turn at the cruise speed. It also sets "
                  "how fast it rolls."},
         airframe<&Airframe::turnRate>()},
        {{.key = "pitchRate",
          .group = "Handling",
          .label = "Pitch rate",
          .unit = "°/s",
          .range = {0, 120},
          .limit = Limit::notNegative,
          .help = "How fast the nose rises or drops at the cruise speed."},
         airframe<&Airframe::pitchRate>()},
        {{.key = "maxBank",
          .group = "Handling",
          .label = "Most bank",
          .unit = "°",
          .range = {0, 89},
          .limit = Limit::acuteAngle,
          .help = "How far it leans in a full turn or strafe. It changes the look, not the turn."},
         airframe<&Airframe::maxBank>()},
        {{.key = "maxPitch",
          .group = "Handling",
          .label = "Most pitch",
          .unit = "°",
          .range = {0, 89},
          .limit = Limit::acuteAngle,
          .help = "The angle of the nose with the stick fully back or forward."},
         airframe<&Airframe::maxPitch>()},
        {{.key = "strafeSpeed",
          .group = "Handling",
          .label = "Strafe speed",
          .unit = "m/s",
          .range = {0, 60},
          .limit = Limit::notNegative,
          .help = "How fast it slides sideways in a full strafe at the cruise speed."},
         airframe<&Airframe::strafeSpeed>()},

        {{.key = "takeoffSpeed",
          .group = "Speeds",
          .label = "Take-off speed",
          .unit = "m/s",
          .range = {1, 100},
          .limit = Limit::aboveZero,
          .help = "Slower than this it stays on the ground, or stalls. It must be below the cruise "
                  "speed."},
         airframe<&Airframe::takeoffSpeed>()},
        {{.key = "cruiseSpeed",
          .group = "Speeds",
          .label = "Cruise speed",
          .unit = "m/s",
          .range = {1, 200},
          .limit = Limit::aboveZero,
          .help = "The speed that it settles to with the throttle released. It can't be above the "
                  "top speed."},
         airframe<&Airframe::cruiseSpeed>()},
        {{.key = "maxSpeed",
          .group = "Speeds",
          .label = "Top speed",
          .unit = "m/s",
          .range = {1, 400},
          .limit = Limit::aboveZero,
          .help = "The most that the throttle can reach."},
         airframe<&Airframe::maxSpeed>()},
        {{.key = "acceleration",
          .group = "Speeds",
          .label = "Acceleration",
          .unit = "m/s²",
          .range = {0, 60},
          .limit = Limit::notNegative,
          .help = "At full throttle, forward or braking."},
         airframe<&Airframe::acceleration>()},

        {{.key = "pilot.kind",
          .group = "Pilot",
          .label = "Flown by",
          .options = {{"none", "Recorded inputs"},
                      {"navigator", "Navigator"},
                      {"classic", "Classic pilot"}},
          .help = "The navigator follows the waypoints, avoids obstacles and can land. The classic "
                  "pilot is simpler, and often circles its target. With neither, the recorded "
                  "inputs are flown."},
         pilot<&Pilot::kind>()},
        {{.key = "pilot.stopDistance",
          .group = "Pilot",
          .label = "Arrives within",
          .unit = "m",
          .range = {1, 100},
          .limit = Limit::aboveZero,
          .help = "How near a waypoint it must come."},
         pilot<&Pilot::stopDistance>(),
         hasPilot},
        {{.key = "pilot.land",
          .group = "Pilot",
          .label = "Lands at the end",
          .help = "Lands and stops at the last waypoint."},
         pilot<&Pilot::land>(),
         hasPilot},
        {{.key = "pilot.precision",
          .group = "Pilot",
          .label = "Precision",
          .range = {0.9, 1},
          .help = "The classic pilot stops steering when the cosine of the angle to its target is "
                  "above this."},
         pilot<&Pilot::precision>(),
         hasClassicPilot},
        {{.key = "pilot.runFactor",
          .group = "Pilot",
          .label = "Speeds up beyond",
          .range = {0, 30},
          .limit = Limit::notNegative,
          .help = "The classic pilot opens the throttle beyond this many arrival distances."},
         pilot<&Pilot::runFactor>(),
         hasClassicPilot},
        {{.key = "pilot.freeFactor",
          .group = "Pilot",
          .label = "Coasts within",
          .range = {0, 30},
          .limit = Limit::notNegative,
          .help = "The classic pilot releases the throttle within this many arrival distances."},
         pilot<&Pilot::freeFactor>(),
         hasClassicPilot},
        {{.key = "pilot.slowFactor",
          .group = "Pilot",
          .label = "Brakes within",
          .range = {0, 30},
          .limit = Limit::notNegative,
          .help = "When landing, the classic pilot brakes within this many arrival distances."},
         pilot<&Pilot::slowFactor>(),
         hasClassicPilot},
        {{.key = "randomState",
          .group = "Pilot",
          .label = "Random seed",
          .range = {0, 600},
          .limit = Limit::seed,
          .help = "Where the classic pilot's random throttle starts."},
         field<Aircraft, &Aircraft::randomState>(),
         hasClassicPilot},

        positionParameter<Aircraft>("Start",
                                    "Where it starts. On the ground, y is the gear height."),
        {{.key = "heading",
          .group = "Start",
          .label = "Heading",
          .unit = "°",
          .range = {-180, 180},
          .help = "The compass direction that it starts in: 0 is +z, and 90 is +x."},
         field<Aircraft, &Aircraft::heading>()},
        {{.key = "speed",
          .group = "Start",
          .label = "Speed",
          .unit = "m/s",
          .range = {0, 200},
          .limit = Limit::notNegative,
          .help = "The speed that it starts with."},
         field<Aircraft, &Aircraft::speed>()},
        {{.key = "gearHeight",
          .group = "Start",
          .label = "Gear height",
          .unit = "m",
          .range = {0, 5},
          .limit = Limit::notNegative,
          .help = "The height of its position when it stands on the ground."},
         airframe<&Airframe::gearHeight>()},

        colorParameter<Aircraft>(),
        hiddenParameter<Aircraft>(),
    };
    return parameters;
}

template <>
std::span<const Parameter<Input>> parametersOf() {
    const auto control = [](std::string_view key, std::string_view label, std::string_view help) {
        return ParameterInfo{
            .key = key, .label = label, .range = {-1, 1}, .limit = Limit::control, .help = help};
    };
    static const std::vector<Parameter<Input>> parameters{
        {control("throttle", "Throttle", "Positive speeds up, and negative brakes."),
         field<Input, &Input::throttle>()},
        {control("strafe", "Strafe", "Positive slides to the right."),
         field<Input, &Input::strafe>()},
        {control("turn", "Turn", "Positive turns right."), field<Input, &Input::turn>()},
        {control("pitch", "Pitch", "Positive raises the nose. It picks an angle, not a rate."),
         field<Input, &Input::pitch>()},
        {{.key = "stunt",
          .label = "Stunt",
          .options = {{"none", "None"},
                      {"breakRight", "Break right"},
                      {"breakLeft", "Break left"},
                      {"halfLoopUp", "Half loop up"},
                      {"halfLoopDown", "Half loop down"}},
          .help = "Starts in this step, unless another is under way."},
         field<Input, &Input::stunt>()},
    };
    return parameters;
}

}  // namespace arcwright
