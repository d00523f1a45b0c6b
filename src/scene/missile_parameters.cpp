#include "scene/object_parameters.h"

namespace arcwright {

template <>
std::span<const Parameter<Missile>> parametersOf() {
    static const std::vector<Parameter<Missile>> parameters{
        positionParameter<Missile>("Launch", "Where it starts."),
        {{.key = "velocity",
          .group = "Launch",
          .label = "Velocity",
          .unit = "m/s",
          .range = {-200, 200},
          .help = "The velocity that it starts with. It keeps this speed."},
         field<Missile, &Missile::velocity>()},
        {{.key = "launchDelay",
          .group = "Launch",
          .label = "Launch delay",
          .unit = "s",
          .range = {0, 30},
          .limit = Limit::notNegative,
          .help = "How long it waits before it sets off."},
         field<Missile, &Missile::launchDelay>()},
        {{.key = "target",
          .group = "Homing",
          .label = "Target",
          .help =
              "The name of the aircraft or body that it chases. Without one it flies straight."},
         field<Missile, &Missile::target>()},
        {{.key = "guidance",
          .group = "Homing",
          .label = "Guidance",
          .options = {{"lead", "Lead"}, {"pursuit", "Pursuit"}},
          .help = "Pursuit steers at the target. Lead steers at the point where they will meet."},
         field<Missile, &Missile::guidance>()},
        {{.key = "turnRate",
          .group = "Homing",
          .label = "Turn rate",
          .unit = "°/s",
          .range = {0, 240},
          .limit = Limit::notNegative,
          .help = "How fast it can change direction. A lower rate is easier to dodge."},
         field<Missile, &Missile::turnRate>()},
        {{.key = "hitRadius",
          .group = "Homing",
          .label = "Hit radius",
          .unit = "m",
          .range = {0.1, 30},
          .limit = Limit::aboveZero,
          .help = "It hits when it comes this near the target's centre."},
         field<Missile, &Missile::hitRadius>()},
        {{.key = "lifetime",
          .group = "Homing",
          .label = "Lifetime",
          .unit = "s",
          .range = {0.5, 60},
          .limit = Limit::aboveZero,
          .help = "How long it flies, from its launch."},
         field<Missile, &Missile::lifetime>()},
        colorParameter<Missile>(),
        hiddenParameter<Missile>(),
    };
    return parameters;
}

}  // namespace arcwright
