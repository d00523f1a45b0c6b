#include "scene/object_parameters.h"
#include "scene/objects.h"

namespace arcwright {
namespace {

bool isBox(const Obstacle& obstacle) { return obstacle.shape == Shape::box; }
bool hasHeight(const Obstacle& obstacle) {
    return obstacle.shape == Shape::capsule || obstacle.shape == Shape::cylinder;
}
bool hasRadius(const Obstacle& obstacle) {
    return obstacle.shape == Shape::sphere || hasHeight(obstacle);
}
bool canBeRotated(const Obstacle& obstacle) { return obstacle.shape != Shape::sphere; }

}  // namespace

template <>
std::span<const Parameter<Obstacle>> parametersOf() {
    static const std::vector<Parameter<Obstacle>> parameters{
        {{.key = "shape",
          .group = "Shape",
          .label = "Shape",
          .options = {{"plane", "Plane"},
                      {"box", "Box"},
                      {"sphere", "Sphere"},
                      {"mesh", "Mesh"},
                      {"capsule", "Capsule"},
                      {"cylinder", "Cylinder"},
                      {"hull", "Convex hull"},
                      {"polygon", "Polygon"},
                      {"polyline", "Polyline"}},
          .alwaysWritten = true,
          .help = "A plane is the top of an endless box. A mesh is the triangles of a file, and a "
                  "convex hull is wrapped around them. A polygon and a polyline are drawn point by "
                  "point, for 2D terrain."},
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
         canBeRotated},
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
          .help = "The radius of a sphere, a capsule or a cylinder."},
         field<Obstacle, &Obstacle::radius>(),
         hasRadius},
        {{.key = "height",
          .group = "Shape",
          .label = "Height",
          .unit = "m",
          .range = {0.05, 20},
          .limit = Limit::aboveZero,
          .help = "The full length along its own y axis. A capsule's includes its caps."},
         field<Obstacle, &Obstacle::height>(),
         hasHeight},
        {{.key = "file",
          .group = "Shape",
          .label = "File",
          .help = "The glTF, GLB, OBJ or FBX file of a mesh or a hull."},
         field<Obstacle, &Obstacle::file>(),
         hasFile},
        {{.key = "scale",
          .group = "Shape",
          .label = "Scale",
          .range = {0.01, 10},
          .limit = Limit::aboveZero,
          .help = "Multiplies a mesh's size: 0.01 for an OBJ file in centimetres."},
         field<Obstacle, &Obstacle::scale>(),
         hasFile},
        {{.key = "up",
          .group = "Shape",
          .label = "Up axis",
          .options = {{"y", "y"}, {"z", "z"}, {"-y", "−y"}, {"-z", "−z"}},
          .help = "Which axis of a mesh's file points up. Try z if the level lies on its side."},
         field<Obstacle, &Obstacle::up>(),
         hasFile},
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
        restitutionCombineParameter<Obstacle>(),
        frictionCombineParameter<Obstacle>(),
        colorParameter<Obstacle>(),
        hiddenParameter<Obstacle>(),
    };
    return parameters;
}

}  // namespace arcwright
