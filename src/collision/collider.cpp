#include "collision/collider.h"

#include "collision/compound.h"
#include "collision/mesh.h"
#include "collision/polygon.h"
#include "collision/prism.h"
#include "collision/triangle.h"
#include "scene/world.h"

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/euler_angles.hpp>

#include <algorithm>
#include <limits>
#include <numbers>

namespace arcwright {
namespace {

glm::dvec3 inFloat32(const glm::dvec3& vector) { return {glm::vec3(vector)}; }

// Stands a mesh upright. Its z was mirrored as it was read, so the file's +z is its -z.
glm::dmat3 uprightFrom(UpAxis up) {
    switch (up) {
        case UpAxis::automatic:
        case UpAxis::y: break;
        case UpAxis::z: return {{1, 0, 0}, {0, 0, 1}, {0, -1, 0}};
        case UpAxis::minusY: return {{1, 0, 0}, {0, -1, 0}, {0, 0, -1}};
        case UpAxis::minusZ: return {{1, 0, 0}, {0, 0, -1}, {0, 1, 0}};
    }
    return {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
}

void makeCapsule(Collider& collider, double radius, double height) {
    collider.shape = Shape::capsule;
    collider.radius = static_cast<float>(radius);
    collider.halfSize.y = std::max(0.0, static_cast<float>(height) / 2.0 - collider.radius);
}

void makeBox(Collider& collider, const World& world, const glm::dvec3& size) {
    collider.shape = Shape::box;
    collider.halfSize = inFloat32(size) * 0.5;
    if (isPlanar(world)) collider.halfSize.z = std::numeric_limits<float>::max();
}

Hull unitPrism(int sides) {
    std::vector<glm::dvec3> points;
    for (int side = 0; side < sides; ++side) {
        const double angle = 2.0 * std::numbers::pi * side / sides;
        for (const double y : {-0.5, 0.5}) points.emplace_back(std::cos(angle), y, std::sin(angle));
    }
    return convexHullOf(points).value_or(Hull{});
}

// Up to a radius of 7 m, its sides are within 2.5 mm of the true cylinder.
Hull cylinderOf(double radius, double height) {
    static const std::array units{unitPrism(32), unitPrism(64), unitPrism(120)};
    // Stretching a prism along and across its axis leaves every normal as it is.
    Hull hull = units[radius <= 0.5 ? 0 : radius <= 2.0 ? 1 : 2];
    for (glm::dvec3& vertex : hull.vertices) vertex *= glm::dvec3(radius, height, radius);
    for (Hull::Face& face : hull.faces)
        face.offset = glm::dot(face.normal, hull.vertices[face.vertices.front()]);
    return hull;
}

const Hull* hullAround(const World& world, const Mesh* mesh) {
    if (!mesh) return nullptr;
    return isPlanar(world) ? mesh->outline() : mesh->hull();
}

// A collider that nothing touches.
void makeEmpty(Collider& collider) { collider.shape = Shape::mesh; }

double diameterOf(std::span<const glm::dvec2> points) {
    Aabb box;
    for (const glm::dvec2& point : points) box = merged(box, glm::dvec3(point, 0.0));
    return glm::distance(box.low, box.high);
}

// A small convex polygon is solid, as Box2D's are. Any other is its outline.
void makeOutline(Collider& collider, const World& world, const Obstacle& obstacle) {
    constexpr std::size_t maxPolygonVertices = 8;
    const bool isClosed = obstacle.shape == Shape::polygon;
    makeEmpty(collider);
    if (obstacle.points.size() < (isClosed ? 3U : 2U)) return;
    if (isClosed && obstacle.points.size() <= maxPolygonVertices && isConvex(obstacle.points)) {
        // In a 2D world, deep enough that z is never its thinnest way.
        const double depth = isPlanar(world) ? 2.0 * diameterOf(obstacle.points) : obstacle.size.z;
        if (std::optional<Hull> prism = prismOf(obstacle.points, depth)) {
            collider.shape = Shape::hull;
            collider.hull = std::make_shared<const Hull>(std::move(*prism));
            return;
        }
    }
    collider.mesh = isClosed ? extrudePolygon(obstacle.points, obstacle.size.z)
                             : extrudePolyline(obstacle.points, obstacle.size.z, !isPlanar(world));
    collider.isSliced = isPlanar(world);
    if (collider.isSliced) collider.outline = isClosed ? Outline::closed : Outline::open;
}

// One part that lies on the body's own axes needs no compound.
Collider colliderOf(Compound compound) {
    const Collider& first = compound.parts.front().shape;
    if (compound.parts.size() == 1 && first.axes == glm::dmat3(1.0) &&
        glm::length(first.centre) < 1e-6 * compound.innerRadius) {
        return first;
    }
    return {.shape = Shape::box,
            .halfSize = glm::max(-compound.bounds.low, compound.bounds.high),
            .compound = std::make_shared<const Compound>(std::move(compound))};
}

}  // namespace

glm::dquat orientationOf(const glm::dvec3& rotation) {
    const glm::dvec3 angles = glm::radians(rotation);
    return glm::angleAxis(angles.y, glm::dvec3(0, 1, 0)) *
           glm::angleAxis(angles.x, glm::dvec3(1, 0, 0)) *
           glm::angleAxis(angles.z, glm::dvec3(0, 0, 1));
}

glm::dvec3 rotationOf(const glm::dmat3& axes) {
    double yaw = 0.0;
    double pitch = 0.0;
    double roll = 0.0;
    glm::extractEulerAngleYXZ(glm::dmat4(axes), yaw, pitch, roll);
    return glm::degrees(glm::dvec3(pitch, yaw, roll)) + 0.0;
}

Collider colliderOf(const World& world, const Obstacle& obstacle) {
    Collider collider{.shape = obstacle.shape,
                      .centre = inFloat32(inWorld(world, obstacle.position)),
                      .axes = glm::mat3_cast(orientationOf(turnInWorld(world, obstacle.rotation)))};
    switch (obstacle.shape) {
        case Shape::plane: break;
        case Shape::sphere: collider.radius = static_cast<float>(obstacle.radius); break;
        case Shape::box: makeBox(collider, world, obstacle.size); break;
        case Shape::capsule: makeCapsule(collider, obstacle.radius, obstacle.height); break;
        case Shape::cylinder:
            if (isPlanar(world)) {
                makeBox(collider, world, {2.0 * obstacle.radius, obstacle.height, 0.0});
                break;
            }
            collider.shape = Shape::hull;
            collider.hull = std::make_shared<Hull>(cylinderOf(obstacle.radius, obstacle.height));
            break;
        case Shape::polygon:
        case Shape::polyline: makeOutline(collider, world, obstacle); break;
        case Shape::mesh:
            collider.axes *= uprightFrom(obstacle.up);
            collider.mesh = obstacle.mesh;
            collider.scale = obstacle.scale;
            collider.isSliced = isPlanar(world);
            break;
        case Shape::hull:
            if (!isPlanar(world)) collider.axes *= uprightFrom(obstacle.up);
            if (const Hull* hull = hullAround(world, obstacle.mesh.get())) {
                collider.hull = obstacle.scale == 1.0
                                    ? std::shared_ptr<const Hull>(obstacle.mesh, hull)
                                    : std::make_shared<const Hull>(
                                          transformed(*hull, obstacle.scale, glm::dvec3(0.0)));
            } else {
                makeEmpty(collider);
            }
    }
    return collider;
}

Collider colliderOf(const World& world, const Body& body) {
    Collider collider{.shape = Shape::sphere,
                      .centre = inFloat32(inWorld(world, body.position)),
                      .axes = glm::mat3_cast(orientationOf(turnInWorld(world, body.rotation)))};
    if (isCompound(body)) {
        Collider whole = colliderOf(compoundOf(world, body));
        whole.centre = collider.centre;
        whole.axes = collider.axes;
        return whole;
    }
    const Hull* hull = body.shape == BodyShape::hull ? hullAround(world, body.mesh.get()) : nullptr;
    if (hull) {
        collider.shape = Shape::hull;
        collider.hull = std::make_shared<Hull>(
            transformed(*hull, body.scale, -centreOfMassInModel(world, body)));
    } else if (body.shape == BodyShape::capsule) {
        makeCapsule(collider, body.radius, body.height);
    } else if (body.shape == BodyShape::box) {
        collider.shape = Shape::box;
        collider.halfSize = inFloat32(body.size) * 0.5;
        // Deep enough that z is never its thinnest way, and no deeper.
        if (isPlanar(world))
            collider.halfSize.z = std::min(collider.halfSize.x, collider.halfSize.y);
    } else {
        collider.radius = static_cast<float>(body.radius);
    }
    return collider;
}

std::vector<Collider> convexPartsOf(const Collider& shape) {
    if (!shape.compound) return {shape};
    std::vector<Collider> parts;
    parts.reserve(shape.compound->parts.size());
    for (const Compound::Part& part : shape.compound->parts)
        parts.push_back(placedIn(shape, part.shape));
    return parts;
}

Obstacle obstacleLike(const World& world, const Body& body) {
    const Collider collider = colliderOf(world, body);
    Obstacle obstacle;
    static_cast<Object&>(obstacle) = body;
    obstacle.rotation = body.rotation;
    if (isCompound(body)) {
        const Aabb bounds = compoundOf(world, body).bounds;
        obstacle.shape = Shape::box;
        obstacle.position += collider.axes * ((bounds.low + bounds.high) / 2.0);
        obstacle.size = bounds.high - bounds.low;
        return obstacle;
    }
    obstacle.position -= collider.axes * centreOfMassInModel(world, body);
    obstacle.shape = collider.shape;
    obstacle.size = body.size;
    obstacle.radius = body.radius;
    obstacle.height = body.height;
    obstacle.file = body.file;
    obstacle.scale = body.scale;
    obstacle.mesh = body.mesh;
    return obstacle;
}

std::vector<Obstacle> obstaclesLike(const World& world, const Body& body) {
    if (!isCompound(body)) return {obstacleLike(world, body)};
    const glm::dquat orientation = orientationOf(turnInWorld(world, body.rotation));
    const glm::dvec3 origin = body.position - orientation * centreOfMassInModel(world, body);
    std::vector<Obstacle> obstacles;
    for (const BodyCollider& collider : body.colliders) {
        Body part = bodyLike(world, collider);
        part.name = body.name;
        part.position = origin + orientation * part.position;
        part.rotation = rotationOf(glm::mat3_cast(orientation * orientationOf(part.rotation)));
        obstacles.push_back(obstacleLike(world, part));
    }
    return obstacles;
}

glm::dvec3 centreOfMassInModel(const World& world, const Body& body) {
    if (isCompound(body)) return compoundOf(world, body).centreOfMass;
    const Hull* hull = body.shape == BodyShape::hull ? hullAround(world, body.mesh.get()) : nullptr;
    return hull ? massPropertiesOf(*hull).centre * body.scale : glm::dvec3(0.0);
}

Collider withRoundedEdges(Collider box, double radius) {
    box.halfSize -= radius;
    box.radius = radius;
    return box;
}

Aabb aabbOf(const Collider& collider) {
    if (collider.compound) {
        Aabb box;
        for (const Compound::Part& part : collider.compound->parts)
            box = merged(box, aabbOf(placedIn(collider, part.shape)));
        return box;
    }
    const glm::dmat3& axes = collider.axes;
    const auto aroundBox = [&](const glm::dvec3& centre, const glm::dvec3& half) -> Aabb {
        const glm::dvec3 reach = glm::abs(axes[0]) * half.x + glm::abs(axes[1]) * half.y +
                                 glm::abs(axes[2]) * half.z + collider.radius;
        return {centre - reach, centre + reach};
    };
    if (collider.shape == Shape::plane) return {glm::dvec3(-1e300), glm::dvec3(1e300)};
    if (collider.shape == Shape::hull) {
        Aabb box;
        for (const glm::dvec3& vertex : collider.hull->vertices)
            box = merged(box, collider.centre + axes * vertex);
        return box;
    }
    if (collider.shape != Shape::mesh) return aroundBox(collider.centre, collider.halfSize);
    if (!collider.mesh) return {};
    const glm::dvec3 low = glm::dvec3(collider.mesh->low()) * collider.scale;
    const glm::dvec3 high = glm::dvec3(collider.mesh->high()) * collider.scale;
    return aroundBox(collider.centre + axes * ((low + high) / 2.0), (high - low) / 2.0);
}

double outerRadiusOf(const Collider& shape) {
    if (shape.compound) return shape.compound->outerRadius;
    if (shape.shape != Shape::hull) return glm::length(shape.halfSize) + shape.radius;
    double radius = 0.0;
    for (const glm::dvec3& vertex : shape.hull->vertices)
        radius = std::max(radius, glm::length(vertex));
    return radius;
}

double innerRadiusOf(const Collider& shape) {
    if (shape.compound) return shape.compound->innerRadius;
    if (shape.shape == Shape::hull)
        return std::ranges::min(shape.hull->faces, {}, &Hull::Face::offset).offset;
    return std::min({shape.halfSize.x, shape.halfSize.y, shape.halfSize.z}) + shape.radius;
}

glm::dvec3 supportOf(const Collider& convex, const glm::dvec3& direction) {
    const glm::dvec3 local = direction * convex.axes;
    glm::dvec3 point = convex.halfSize;
    if (convex.shape == Shape::hull) {
        point = std::ranges::max(convex.hull->vertices, {},
                                 [&](const glm::dvec3& vertex) { return glm::dot(vertex, local); });
    } else {
        for (int axis = 0; axis < 3; ++axis) point[axis] = std::copysign(point[axis], local[axis]);
    }
    return convex.centre + convex.axes * point;
}

Surface nearestOnCompound(const Collider& body, const glm::dvec3& point) {
    const glm::dvec3 local = (point - body.centre) * body.axes;
    Surface nearest{.distance = std::numeric_limits<double>::max()};
    for (const Compound::Part& part : body.compound->parts)
        nearest =
            std::ranges::min(nearest, nearestSurface(part.shape, local), {}, &Surface::distance);
    return {nearest.distance, body.axes * nearest.normal};
}

Surface nearestOnCapsule(const Collider& capsule, const glm::dvec3& point) {
    const glm::dvec3 offset = point - capsule.centre;
    const double along =
        std::clamp(glm::dot(offset, capsule.axes[1]), -capsule.halfSize.y, capsule.halfSize.y);
    const glm::dvec3 away = offset - capsule.axes[1] * along;
    const double length = glm::length(away);
    return {length - capsule.radius, length > 0.0 ? away / length : capsule.axes[0]};
}

Surface nearestOnHull(const Collider& hull, const glm::dvec3& point) {
    const glm::dvec3 local = (point - hull.centre) * hull.axes;
    const auto heightOver = [&](const Hull::Face& face) {
        return glm::dot(face.normal, local) - face.offset;
    };
    const Hull::Face& highest = *std::ranges::max_element(hull.hull->faces, {}, heightOver);
    if (heightOver(highest) < 1e-9) return {heightOver(highest), hull.axes * highest.normal};

    // The nearest point is on a face that the point is in front of.
    const std::vector<glm::dvec3>& vertices = hull.hull->vertices;
    glm::dvec3 away(1e150);
    for (const Hull::Face& face : hull.hull->faces) {
        if (heightOver(face) <= 0.0) continue;
        for (std::size_t corner = 2; corner < face.vertices.size(); ++corner) {
            const Triangle triangle{vertices[face.vertices[0]], vertices[face.vertices[corner - 1]],
                                    vertices[face.vertices[corner]]};
            const glm::dvec3 offset = local - nearestPointOf(triangle, local);
            if (glm::dot(offset, offset) < glm::dot(away, away)) away = offset;
        }
    }
    const double length = glm::length(away);
    return {length, hull.axes * (length > 0.0 ? away / length : highest.normal)};
}

}  // namespace arcwright
