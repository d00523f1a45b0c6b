#include "exchange/unity/unity_body_shape.h"

#include "collision/collider.h"
#include "collision/polygon.h"
#include "exchange/levels/level_builder.h"
#include "scene/text.h"
#include "scene/translation.h"
#include "scene/validation.h"

#include <numbers>

namespace arcwright {
namespace {

// Unity keeps floats, so a quarter turn comes back as 89.999999° and a zero as 1e-9 m.
glm::dvec3 roundedTo(const glm::dvec3& vector, double steps) {
    return glm::round(vector * steps) / steps + 0.0;
}
glm::dvec3 tidyPlace(const glm::dvec3& position) { return roundedTo(position, 1e8); }
double tidyLength(double length) { return withDigits(length, 7); }

glm::dvec3 tidyRotation(const glm::dmat3& axes, bool is2d) {
    const double roll = glm::degrees(std::atan2(-axes[1].x, axes[1].y));
    return roundedTo(is2d ? glm::dvec3(0.0, 0.0, roll) : rotationOf(axes), 1e4);
}

glm::dmat3 axesTurnedBy(const glm::dvec3& rotation) {
    return glm::mat3_cast(orientationOf(rotation));
}

BodyCollider primitiveLike(const PlacedShape& shape, const glm::dmat4& place, bool is2d) {
    BodyCollider collider{.position = tidyPlace(place[3])};
    if (is2d) collider.position.z = 0.0;
    if (shape.shape == Shape::box) {
        constexpr double thinnest = 1e-4;  // m
        const glm::dvec3 size = glm::max(shape.size, thinnest);
        collider.shape = BodyShape::box;
        collider.size = {tidyLength(size.x), tidyLength(size.y), tidyLength(size.z)};
    } else {
        collider.radius = tidyLength(shape.radius);
        if (shape.shape == Shape::sphere || tidyLength(shape.height) <= 2.0 * collider.radius)
            return collider;
        collider.shape = BodyShape::capsule;
        collider.height = tidyLength(shape.height);
    }
    collider.rotation = tidyRotation(rigidAxesOf(place), is2d);
    return collider;
}

template <typename Points>
BodyCollider hullThrough(const glm::dmat4& place, const Points& points) {
    BodyCollider hull{BodyShape::hull};
    for (const auto& point : points) {
        glm::dvec4 whole(0.0, 0.0, 0.0, 1.0);
        for (int axis = 0; axis < point.length(); ++axis) whole[axis] = point[axis];
        hull.points.push_back(tidyPlace(place * whole));
    }
    return hull;
}

void addPolygon(const std::vector<glm::dvec2>& points, glm::dmat4 place,
                std::vector<BodyCollider>& to, std::set<BodyRemark>& notes) {
    for (int column = 0; column < 4; ++column) place[column].z = 0.0;
    if (points.size() < 3 || points.size() > limits::outlinePoints) return;
    const bool isTooFine = points.size() > limits::bodyColliders / 2;
    if (isConvex(points) || isTooFine) {
        if (!isConvex(points))
            notes.insert({translatable(
                "\"%1\" has a polygon with many corners, whose hollows are filled.")});
        return to.push_back(hullThrough(place, points));
    }
    for (const glm::uvec3& corners : triangulate(points))
        to.push_back(hullThrough(
            place, std::array{points[corners.x], points[corners.y], points[corners.z]}));
}

}  // namespace

std::vector<BodyCollider> bodyCollidersOf(std::span<const PlacedShape> shapes,
                                          const glm::dmat4& pivot, bool is2d,
                                          std::set<BodyRemark>& notes) {
    std::vector<BodyCollider> colliders;
    for (const PlacedShape& shape : shapes) {
        const glm::dmat4 place = glm::inverse(pivot) * shape.place;
        if (shape.shape == Shape::polygon) {
            addPolygon(shape.points, place, colliders, notes);
        } else if (shape.shape == Shape::polyline || (shape.mesh && !shape.mesh->hull())) {
            notes.insert(
                {translatable("\"%1\" has a collider with no inside, which is left out.")});
        } else if (shape.shape == Shape::mesh || shape.shape == Shape::hull) {
            if (shape.shape == Shape::mesh)
                notes.insert(
                    {translatable("\"%1\" has a mesh that is not convex, whose hull is taken.")});
            colliders.push_back(hullThrough(place, shape.mesh->hull()->vertices));
        } else if (shape.radius > 0.0) {
            colliders.push_back(primitiveLike(shape, place, is2d));
        } else {
            notes.insert({translatable("\"%1\" has a collider of no size, which is left out.")});
        }
    }
    return colliders;
}

glm::dmat4 pivotOf(const GameObject& object, bool is2d) {
    const UnityPose& pose = object.pose();
    glm::dmat4 pivot(is2d ? axesTurnedBy(tidyRotation(pose.axes, true)) : pose.axes);
    pivot[3] = pose.place[3];
    if (is2d) pivot[3].z = 0.0;
    return pivot;
}

void takeShape(ImportBuilder<Body>& body, const World& world, std::vector<BodyCollider> colliders,
               const GameObject& object, const Property& firstCollider) {
    const bool is2d = world.engine == Engine::unity2d;
    const glm::dmat4 pivot = pivotOf(object, is2d);
    const Property transform = object.transform ? object.transform->values() : Property();
    const auto fieldOf = [](const Property& holder, const char* key) {
        return (holder[key] ? holder[key] : holder).field();
    };
    const auto takeLength = [&](const char* key, const Value& value, const char* from) {
        body.take(key, value, fieldOf(firstCollider, from), tr("with its scale"));
    };
    const auto choose = [&](BodyShape shape) {
        body.take("shape", Choice{static_cast<std::size_t>(shape)}, firstCollider.field());
    };
    glm::dvec3 centre(0.0);  // in the pivot's axes, like the turn
    glm::dmat3 turn(1.0);
    if (colliders.size() == 1 && colliders.front().shape != BodyShape::hull) {
        const BodyCollider& only = colliders.front();
        choose(only.shape);
        if (only.shape == BodyShape::box) takeLength("size", only.size, "m_Size");
        if (only.shape != BodyShape::box) takeLength("radius", only.radius, "m_Radius");
        if (only.shape == BodyShape::capsule) takeLength("height", only.height, "m_Height");
        centre = only.position;
        turn = axesTurnedBy(only.rotation);
    } else if (!colliders.empty()) {
        choose(BodyShape::compound);
        body.owner().colliders = std::move(colliders);
        centre = centreOfMassInModel(world, body.owner());
    }
    body.take("position", tidyPlace(pivot * glm::dvec4(centre, 1.0)),
              fieldOf(transform, "m_LocalPosition"),
              centre == glm::dvec3(0.0) ? "" : tr("moved to its centre of mass"));
    const glm::dvec3 rotation = tidyRotation(glm::dmat3(pivot) * turn, is2d);
    if (rotation != glm::dvec3(0.0))
        body.take("rotation", rotation, fieldOf(transform, "m_LocalRotation"),
                  tr("as its collider is turned"));
    body.owner().source.origin = tidyPlace(-centre * turn);
    body.owner().source.rotation = tidyRotation(glm::transpose(turn), is2d);
}

double areaOf(const BodyCollider& collider) {
    const double disc = std::numbers::pi * collider.radius * collider.radius;
    if (collider.shape == BodyShape::sphere) return disc;
    if (collider.shape == BodyShape::box) return collider.size.x * collider.size.y;
    if (collider.shape == BodyShape::capsule)
        return disc + 2.0 * collider.radius * (collider.height - 2.0 * collider.radius);
    return std::abs(
        signedAreaOf(std::vector<glm::dvec2>(collider.points.begin(), collider.points.end())));
}

}  // namespace arcwright
