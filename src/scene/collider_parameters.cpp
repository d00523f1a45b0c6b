#include "scene/parameter.h"

namespace arcwright {

template <>
std::span<const Parameter<BodyCollider>> parametersOf() {
    static const std::vector<Parameter<BodyCollider>> parameters{
        {{.key = "shape",
          .label = "Shape",
          .options = {{"sphere", "Sphere"},
                      {"capsule", "Capsule"},
                      {"box", "Box"},
                      {"hull", "Convex hull"}},
          .alwaysWritten = true,
          .help = "A hull is wrapped around its `points`, a list of [x, y, z]."},
         field<BodyCollider, &BodyCollider::shape>()},
        {{.key = "position",
          .label = "Position",
          .unit = "m",
          .help = "Its centre, or a hull's origin, in the body's own axes."},
         field<BodyCollider, &BodyCollider::position>()},
        {{.key = "rotation",
          .label = "Rotation",
          .unit = "°",
          .vectorKind = VectorKind::angular,
          .help = "Pitch, yaw and roll, in the body's own axes."},
         field<BodyCollider, &BodyCollider::rotation>()},
        {{.key = "radius",
          .label = "Radius",
          .unit = "m",
          .limit = Limit::aboveZero,
          .help = "The radius of a sphere or a capsule."},
         field<BodyCollider, &BodyCollider::radius>()},
        {{.key = "height",
          .label = "Height",
          .unit = "m",
          .limit = Limit::aboveZero,
          .help = "A capsule's length along its own y axis, with its caps."},
         field<BodyCollider, &BodyCollider::height>()},
        {{.key = "size",
          .label = "Size",
          .unit = "m",
          .limit = Limit::aboveZero,
          .vectorKind = VectorKind::extent,
          .help = "A box's full width, height and depth."},
         field<BodyCollider, &BodyCollider::size>()},
    };
    return parameters;
}

}  // namespace arcwright
