#include "collision/collider.h"
#include "collision/polygon.h"
#include "exchange/godot/godot_body.h"
#include "exchange/godot/godot_object_text.h"
#include "exchange/godot/godot_scenes/godot_scale.h"
#include "exchange/godot/godot_shape_text.h"
#include "exchange/levels/level_builder.h"
#include "scene/text.h"
#include "scene/translation.h"
#include "scene/validation.h"

#include <glm/gtc/matrix_transform.hpp>

namespace arcwright {
namespace {

// To a nanometre, or as little of a degree, which drops the dust that matrices leave.
glm::dvec3 dustless(const glm::dvec3& vector) { return glm::round(vector * 1e9) / 1e9 + 0.0; }

glm::dmat3 flatAxesOf(const glm::dmat4& place, bool is2d) {
    const glm::dmat3 axes = rigidAxesOf(place);
    return is2d ? glm::dmat3({axes[1].y, -axes[1].x, 0.0}, axes[1], {0.0, 0.0, 1.0}) : axes;
}

// Dust would decide between yaw and roll where the pitch is 90°.
glm::dvec3 dustlessRotationOf(glm::dmat3 axes) {
    for (int column = 0; column < 3; ++column) {
        const glm::bvec3 isDust = glm::lessThan(glm::abs(axes[column]), glm::dvec3(1e-12));
        axes[column] = glm::mix(axes[column], glm::dvec3(0.0), isDust);
    }
    return dustless(rotationOf(axes));
}

// From the axes of an export's node back to those that it had before it was aimed.
glm::dmat3 unaimedAxesOf(const GodotNode& node) {
    const Field* turn = findField(node.fields, unaimedKey);
    if (!turn) return glm::identity<glm::dmat3>();
    const std::vector<double> parts = numbersOf(*turn, 4);
    return glm::mat3_cast(glm::normalize(glm::dquat(parts[3], parts[0], parts[1], parts[2])));
}

// Gathers a body's shapes in its own axes, in metres.
class ColliderList {
public:
    ColliderList(bool is2d, std::vector<BodyRemark>& unread) : m_is2d(is2d), m_unread(unread) {}

    std::vector<BodyCollider> colliders;
    const Field* source = nullptr;  // of the first

    void add(const GodotShape& unscaled, const glm::dmat4& place, const Field& where) {
        if (!unscaled.problem.empty())
            return say(
                {translatable("\"%1\" has a shape that is left out. %2."), {unscaled.problem}});
        const GodotShape shape = scaledShape(unscaled, place, m_is2d, RoundShapes::stayRound);
        if (!shape.note.empty())
            say({translatable("\"%1\" has a shape that differs. %2."), {shape.note}});
        if (!source) source = shape.source ? shape.source : &where;
        BodyCollider collider{.position = dustless(shape.place[3]),
                              .rotation = dustlessRotationOf(flatAxesOf(shape.place, m_is2d))};
        switch (shape.kind) {
            case Shape::box:
                collider.shape = BodyShape::box;
                collider.size =
                    tidied(glm::dvec3(shape.size.x, shape.size.y, m_is2d ? 1 : shape.size.z));
                break;
            case Shape::capsule:
                collider.shape = BodyShape::capsule;
                collider.height = tidied(std::max(shape.height, 2.0 * shape.radius));
                [[fallthrough]];
            case Shape::sphere: collider.radius = tidied(shape.radius); break;
            case Shape::cylinder:
                collider.shape = BodyShape::hull;
                collider.points = cylinderPoints(tidied(shape.radius), tidied(shape.height));
                break;
            case Shape::plane:
                return say({translatable("\"%1\" has a world boundary, which is left out.")});
            default: return addConvexParts(shape, collider);
        }
        colliders.push_back(std::move(collider));
    }

private:
    void say(BodyRemark remark) { m_unread.push_back(std::move(remark)); }

    void addConvexParts(const GodotShape& shape, const BodyCollider& placed) {
        const std::vector<glm::dvec2>& outline = shape.points;
        const bool isFilled = shape.kind != Shape::polyline && outline.size() >= 3;
        if (isFilled && outline.size() <= limits::bodyColliders && !isConvex(outline)) {
            for (const glm::uvec3& each : triangulate(outline))
                addHull(prismOf({outline[each.x], outline[each.y], outline[each.z]}, shape), shape,
                        placed);
            return;
        }
        if (shape.kind == Shape::mesh || shape.kind == Shape::polyline ||
            (outline.size() > limits::bodyColliders && !isConvex(outline)))
            say({translatable(
                "\"%1\" has a concave shape, which is predicted as its convex hull.")});
        if (!outline.empty()) return addHull(prismOf(outline, shape), shape, placed);
        if (!shape.mesh) return addHull({}, shape, placed);
        addHull({shape.mesh->vertices().begin(), shape.mesh->vertices().end()}, shape, placed);
    }

    std::vector<glm::dvec3> prismOf(const std::vector<glm::dvec2>& outline,
                                    const GodotShape& shape) const {
        std::vector<glm::dvec3> points;
        for (const glm::dvec2& point : outline) {
            points.emplace_back(point, m_is2d ? 0.0 : shape.size.z / 2.0);
            if (!m_is2d) points.emplace_back(point, -shape.size.z / 2.0);
        }
        return points;
    }

    // The points keep their node's origin and axes, since GodotPhysics puts the mass there.
    void addHull(std::vector<glm::dvec3> points, const GodotShape& shape, BodyCollider collider) {
        const glm::dmat3 stretch =
            glm::transpose(flatAxesOf(shape.place, m_is2d)) * glm::dmat3(shape.place);
        for (glm::dvec3& point : points) {
            point = dustless(stretch * point);
            point = {asFloat32(point.x), asFloat32(point.y), asFloat32(point.z)};
        }
        std::vector<glm::dvec3> solid = points;
        if (m_is2d && !points.empty()) solid.push_back(points[0] + glm::dvec3(0.0, 0.0, 1.0));
        const std::optional<Hull> hull = solid.size() < 4 ? std::nullopt : convexHullOf(solid);
        if (!hull) return say({translatable("\"%1\" has a flat shape, which is left out.")});
        collider.shape = BodyShape::hull;
        if (!m_is2d && points.size() > maxHullVertices) points = hull->vertices;
        collider.points = std::move(points);
        colliders.push_back(std::move(collider));
    }

    bool m_is2d;
    std::vector<BodyRemark>& m_unread;
};

void takePrimitive(const BodyCollider& collider, const Field& from, ImportBuilder<Body>& body) {
    if (collider.shape == BodyShape::box) return body.take("size", collider.size, from);
    body.take("radius", collider.radius, from);
    if (collider.shape == BodyShape::capsule) body.take("height", collider.height, from);
}

}  // namespace

void readGodotBodyShape(const GodotBody& source, const GodotNode& sensor, ImportBuilder<Body>& body,
                        std::vector<BodyRemark>& unread) {
    const GodotNode& node = source.node;
    const GodotSpace& space = source.space;
    const glm::dmat3 unaimed = unaimedAxesOf(node);
    const glm::dmat3 axes = flatAxesOf(node.place, space.is2d) * unaimed;
    glm::dmat4 place =
        placeOfShapes(source.tree, sensor, source.shapes, source.resources.project());
    // Some shots start with no size, and an animation makes them grow.
    if (glm::determinant(place) == 0.0)
        place = glm::translate(glm::dmat4(1.0), glm::dvec3(place[3])) * glm::dmat4(axes);
    place[3] -= glm::dvec4(glm::dvec3(node.place[3]), 0.0);
    place = glm::dmat4(glm::transpose(axes) / space.scale()) * place;

    ColliderList list(space.is2d, unread);
    const auto addShapesOf = [&](const GodotNode& holder, const glm::dmat4& at) {
        const Field* reference = findField(holder.fields, "shape");
        for (const GodotShape& shape : source.shapes.of(holder))
            list.add(shape, at, reference ? *reference : holder.heading);
    };
    addShapesOf(sensor, place);
    for (const std::size_t index : sensor.children) {
        const GodotNode& child = source.tree[index];
        if (isCollisionObject(sensor) && child.type.starts_with("Collision"))
            addShapesOf(child, place * child.ownPlace);
    }
    if (list.colliders.size() > limits::bodyColliders) {
        unread.push_back(
            {translatable("\"%1\" has %2 shapes, of which %3 are read."),
             {std::to_string(list.colliders.size()), std::to_string(limits::bodyColliders)}});
        list.colliders.resize(limits::bodyColliders);
    }

    // An export rounds its shapes' places to 10 nm, in the axes of its node.
    if (unaimed != glm::dmat3(1.0)) {
        for (BodyCollider& collider : list.colliders)
            collider.position = glm::round(collider.position * 1e7) / 1e7 + 0.0;
    }

    glm::dvec3 centre(0.0);  // of mass, in the node's axes
    glm::dmat3 turn(1.0);    // of the body's axes within those
    if (list.colliders.empty() && !isRigidBody(node)) {
        body.assume("radius", 0.01, tr("Assumed, as it has no shape and flies as a point"));
    } else if (list.colliders.empty()) {
        body.assume("radius", 0.5, tr("Assumed, as it has no shape"));
        unread.push_back({translatable(
            "\"%1\" has no collision shape, so in the game it bounces off nothing.")});
    } else if (const BodyCollider& only = list.colliders[0];
               list.colliders.size() == 1 && only.shape != BodyShape::hull) {
        body.take("shape", Choice{static_cast<std::size_t>(only.shape)}, *list.source);
        takePrimitive(only, *list.source, body);
        centre = only.position;
        turn = glm::mat3_cast(orientationOf(only.rotation));
    } else {
        body.take("shape", Choice{static_cast<std::size_t>(BodyShape::compound)}, *list.source);
        body.owner().colliders = std::move(list.colliders);
        centre = centreOfMassInModel(source.world, body.owner());
    }

    takePosition(node, glm::dvec3(node.place[3]) + axes * centre * space.scale(), space, body);
    if (const glm::dvec3 rotation = dustlessRotationOf(axes * turn); rotation != glm::dvec3(0.0))
        body.assume("rotation", rotation, tr("That of the node and its shape"));
    body.owner().source.origin = dustless(glm::transpose(turn) * -centre);
    body.owner().source.rotation = dustlessRotationOf(glm::transpose(turn));
}

}  // namespace arcwright
