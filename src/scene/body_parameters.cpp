#include "scene/object_parameters.h"
#include "scene/objects.h"

namespace arcwright {

template <>
std::span<const Parameter<Body>> parametersOf() {
    static const std::vector<Parameter<Body>> parameters{
        positionParameter<Body>("Launch", "Where its centre starts."),
        {{.key = "velocity", .group = "Launch", .label = "Velocity", .unit = "m/s",
          .range = {-40, 40}, .help = "The velocity that it starts with."},
         field<Body, &Body::velocity>(), moves},

        {{.key = "linearDamping", .group = "Flight", .label = "Damping", .range = {0, 2},
          .limit = Limit::notNegative,
          .help = "Air drag: roughly the share of its speed that it loses in a second. Older "
                  "versions of Unity call it Drag."},
         field<Body, &Body::linearDamping>(), moves},
        {{.key = "gravityScale", .group = "Flight", .label = "Gravity scale",
          .range = {0, 4},
          .help = "Multiplies gravity for this body. 0 is \"use gravity\" off, and a negative "
                  "value makes it rise."},
         field<Body, &Body::gravityScale>(), isDynamic},
        {{.key = "windResponse", .group = "Flight", .label = "Wind response",
          .range = {0, 3}, .help = "Multiplies the world's wind for this body. 0 ignores it."},
         field<Body, &Body::windResponse>(), isDynamic},
        {{.key = "constantForce", .group = "Flight", .label = "Constant force", .unit = "N",
          .range = {-50, 50}, .help = "A push on every step, like a rocket motor's."},
         field<Body, &Body::constantForce>(), isDynamic},

        {{.key = "restitution", .group = "Contact", .label = "Bounciness",
          .limit = Limit::notNegative,
          .help = "0 lands dead, and 1 keeps all its speed. The engine combines it with the "
                  "obstacle's."},
         field<Body, &Body::restitution>(), isDynamic},
        {{.key = "friction", .group = "Contact", .label = "Friction", .limit = Limit::notNegative,
          .help = "Grip, which turns sliding into spin. The engine combines it with the "
                  "obstacle's."},
         field<Body, &Body::friction>(), isDynamic},

        {{.key = "type", .group = "Body", .label = "Type",
          .options = {{"dynamic", "Dynamic"}, {"kinematic", "Kinematic"}, {"static", "Static"}},
          .help = "Dynamic feels forces and obstacles. Kinematic keeps its velocity and passes "
                  "through them. Static stays put."},
         field<Body, &Body::type>()},
        {{.key = "mass", .group = "Body", .label = "Mass", .unit = "kg", .range = {0.05, 20},
          .limit = Limit::aboveZero,
          .help = "Resists impulses and forces. It doesn't change how the body falls."},
         field<Body, &Body::mass>(), isDynamic},
        {{.key = "radius", .group = "Body", .label = "Radius", .unit = "m", .range = {0.02, 2},
          .limit = Limit::aboveZero, .help = "The size of its ball-shaped collider."},
         field<Body, &Body::radius>()},

        {{.key = "angularVelocity", .group = "Spin", .label = "Spin", .unit = "°/s",
          .range = {-1000, 1000}, .vectorKind = VectorKind::angular,
          .help = "Spin at launch, about each axis. It changes bounces, not the flight."},
         field<Body, &Body::angularVelocity>(), moves},
        {{.key = "angularDamping", .group = "Spin", .label = "Spin damping", .range = {0, 5},
          .limit = Limit::notNegative,
          .help = "Slows the spin, and so brings a rolling ball to rest."},
         field<Body, &Body::angularDamping>(), moves},

        {{.key = "launch.velocityChange", .group = "Added at launch", .label = "Velocity change",
          .unit = "m/s", .range = {-40, 40},
          .help = "Added to the velocity whatever the mass, like ForceMode.VelocityChange."},
         field<Body, &Body::launch, &Launch::velocityChange>(), moves},
        {{.key = "launch.impulse", .group = "Added at launch", .label = "Impulse", .unit = "N·s",
          .range = {-40, 40}, .help = "A kick that is divided by the mass, like ForceMode.Impulse."},
         field<Body, &Body::launch, &Launch::impulse>(), isDynamic},
        {{.key = "launch.force", .group = "Added at launch", .label = "One-step force", .unit = "N",
          .range = {-2000, 2000},
          .help = "A force during the first step only, like one call of AddForce. Its effect "
                  "depends on the timestep."},
         field<Body, &Body::launch, &Launch::force>(), isDynamic},

        {{.key = "fullKinematicContacts", .label = "Full kinematic contacts",
          .help = "Stored with the scene. Bodies don't meet each other, so it has no effect."},
         field<Body, &Body::fullKinematicContacts>()},
        {{.key = "spread.angle", .label = "Angle spread", .unit = "°", .range = {0, 10},
          .limit = Limit::notNegative,
          .help = "The standard deviation of the launch direction. Stored; a prediction is the "
                  "shot without spread."},
         field<Body, &Body::spread, &Spread::angle>()},
        {{.key = "spread.speed", .label = "Speed spread", .range = {0, 0.3},
          .limit = Limit::notNegative,
          .help = "The standard deviation of the launch speed, as a fraction of it. Stored, like "
                  "the angle spread."},
         field<Body, &Body::spread, &Spread::speed>()},

        colorParameter<Body>(),
        hiddenParameter<Body>(),
    };
    return parameters;
}

}  // namespace arcwright
