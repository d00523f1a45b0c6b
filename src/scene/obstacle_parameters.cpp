#include "scene/object_parameters.h"

namespace arcwright {
namespace {

bool isBox(const Obstacle& obstacle) { return obstacle.shape == Shape::box; }
bool isSphere(const Obstacle& obstacle) { return obstacle.shape == Shape::sphere; }
bool hasFaces(const Obstacle& obstacle) { return !isSphere(obstacle); }

}  // namespace

template <>
std::span<const Parameter<Obstacle>> parametersOf() {
    static const std::vector<Parameter<Obstacle>> parameters{
        {{.key = "shape",
          .group = "Shape",
          .label = "Shape",
          .options = {{"plane", "Plane"}, {"box", "Box"}, {"sphere", "Sphere"}},
          .alwaysWritten = true,
          .help = "A plane is the top of an endless box."},
         field<Obstacle, &Obstacle::shape>()},
        positionParameter<Obstacle>("Shape", "Its centre, or a point on a plane."),
        {{.key = "rotation",
          .group = "Shape",
          .label = "Rotation",
          .unit = "°",
          .range = {-90, 90},
          .vectorKind = VectorKind::angular,
          .help = "Pitch about x, yaw about y and roll about z, as in Unity's Transform."},
         field<Obstacle, &Obstacle::rotation>(),
         hasFaces},
        {{.key = "size",
          .group = "Shape",
          .label = "Size",
          .unit = "m",
          .range = {0.05, 20},
          .limit = Limit::aboveZero,
          .vectorKind = VectorKind::extent,
          .help = "A box's full width, height and depth."},
         field<Obstacle, &Obstacle::size>(),
         isBox},
        {{.key = "radius",
          .group = "Shape",
          .label = "Radius",
          .unit = "m",
          .range = {0.05, 10},
          .limit = Limit::aboveZero,
          .help = "A sphere's radius."},
         field<Obstacle, &Obstacle::radius>(),
         isSphere},
        {{.key = "restitution",
          .group = "Contact",
          .label = "Bounciness",
          .limit = Limit::notNegative,
          .help = "How much this surface gives back. The engine combines it with the body's."},
         field<Obstacle, &Obstacle::restitution>()},
        {{.key = "friction",
          .group = "Contact",
          .label = "Friction",
          .limit = Limit::notNegative,
          .help = "How much this surface grips. The engine combines it with the body's."},
         field<Obstacle, &Obstacle::friction>()},
        colorParameter<Obstacle>(),
        hiddenParameter<Obstacle>(),
    };
    return parameters;
}

}  // namespace arcwright
