#include "scene/object_parameters.h"

namespace arcwright {
namespace {

bool isBox(const Obstacle& obstacle) { return obstacle.shape == Shape::box; }
bool isSphere(const Obstacle& obstacle) { return obstacle.shape == Shape::sphere; }
bool isMesh(const Obstacle& obstacle) { return obstacle.shape == Shape::mesh; }
bool hasFaces(const Obstacle& obstacle) { return !isSphere(obstacle); }

}  // namespace

template <>
std::span<const Parameter<Obstacle>> parametersOf() {
    static const std::vector<Parameter<Obstacle>> parameters{
        {{.key = "shape",
          .group = "Shape",
          .label = "Shape",
          .options = {{"plane", "Plane"}, {"box", "Box"}, {"sphere", "Sphere"}, {"mesh", "Mesh"}},
          .alwaysWritten = true,
          .help = "A plane is the top of an endless box. A mesh is the triangles of a file."},
         field<Obstacle, &Obstacle::shape>()},
        positionParameter<Obstacle>("Shape", "Its centre, a point on a plane, or a mesh's origin."),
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
        {{.key = "file",
          .group = "Shape",
          .label = "File",
          .help = "A mesh's glTF, GLB, OBJ or FBX file."},
         field<Obstacle, &Obstacle::file>(),
         isMesh},
        {{.key = "scale",
          .group = "Shape",
          .label = "Scale",
          .range = {0.01, 10},
          .limit = Limit::aboveZero,
          .help = "Multiplies a mesh's size: 0.01 for an OBJ file in centimetres."},
         field<Obstacle, &Obstacle::scale>(),
         isMesh},
        {{.key = "up",
          .group = "Shape",
          .label = "Up axis",
          .options = {{"y", "y"}, {"z", "z"}, {"-y", "−y"}, {"-z", "−z"}},
          .help = "Which axis of a mesh's file points up. Try z if the level lies on its side."},
         field<Obstacle, &Obstacle::up>(),
         isMesh},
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
