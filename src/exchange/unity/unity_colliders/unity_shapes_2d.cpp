#include "exchange/unity/unity_colliders/unity_shapes.h"
#include "scene/translation.h"

#include <glm/gtc/matrix_transform.hpp>

namespace arcwright {
namespace {

using Outline = std::vector<glm::dvec2>;

glm::dvec2 pointThrough(const glm::dmat4& place, const glm::dvec2& point) {
    return place * glm::dvec4(point, 0.0, 1.0);
}

glm::dmat4 flatPlace(const glm::dvec2& centre, const glm::dvec2& up) {
    const glm::dvec2 y = glm::length(up) > 0.0 ? glm::normalize(up) : glm::dvec2(0, 1);
    return {{y.y, -y.x, 0, 0}, {y, 0, 0}, {0, 0, 1, 0}, {centre, 0, 1}};
}

PlacedShape capsuleBetween(const glm::dvec2& from, const glm::dvec2& to, double radius) {
    return {.shape = Shape::capsule,
            .place = flatPlace((from + to) / 2.0, to - from),
            .radius = radius,
            .height = glm::distance(from, to) + 2.0 * radius};
}

// Edge Radius, which is not scaled, makes a capsule of each edge.
void addEdges(const glm::dmat4& place, const Outline& chain, double radius, ColliderShapes& to) {
    if (radius <= 0.0) {
        to.shapes.push_back({.shape = Shape::polyline, .place = place, .points = chain});
        return;
    }
    for (std::size_t index = 1; index < chain.size(); ++index) {
        to.shapes.push_back(capsuleBetween(pointThrough(place, chain[index - 1]),
                                           pointThrough(place, chain[index]), radius));
    }
}

Outline closedChainOf(Outline outline) {
    if (!outline.empty()) outline.push_back(outline.front());
    return outline;
}

bool encloses(const Outline& polygon, const glm::dvec2& point) {
    bool isInside = false;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const glm::dvec2& a = polygon[index];
        const glm::dvec2& b = polygon[(index + 1) % polygon.size()];
        if ((a.y > point.y) != (b.y > point.y) &&
            point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x))
            isInside = !isInside;
    }
    return isInside;
}

// A path within another is a hole, which a polygon can't have. Such paths are only edges.
void addPaths(const glm::dmat4& place, const Property& paths, bool isFilled, double edgeRadius,
              ColliderShapes& to) {
    std::vector<Outline> outlines;
    for (const Property& path : paths["m_Paths"].items()) {
        if (Outline points = pointsIn(path); !points.empty()) outlines.push_back(std::move(points));
    }
    const auto holds = [](const Outline& outer, const Outline& inner) {
        return &outer != &inner && std::ranges::all_of(inner, [&](const glm::dvec2& point) {
            return encloses(outer, point);
        });
    };
    for (const Outline& outline : outlines) {
        const auto isNested = [&](const Outline& other) {
            return holds(outline, other) || holds(other, outline);
        };
        if (isFilled && std::ranges::none_of(outlines, isNested)) {
            to.shapes.push_back({.shape = Shape::polygon, .place = place, .points = outline});
        } else {
            addEdges(place, closedChainOf(outline), edgeRadius, to);
        }
    }
}

Outline cornersOf(const glm::dvec2& centre, const glm::dvec2& size) {
    const glm::dvec2 half = size / 2.0;
    const glm::dvec2 across(half.x, -half.y);
    return {centre - half, centre + across, centre + half, centre - across};
}

PlacedShape capsuleOf2d(const glm::dmat4& place, const glm::dvec3& scale,
                        const Property& collider) {
    const int axis = collider["m_Direction"].flag() ? 0 : 1;
    const glm::dvec3 size = glm::abs(collider["m_Size"].vector({0.5, 1, 0})) * scale;
    return {.shape = Shape::capsule,
            .place = flatPlace(place[3], place[axis]),
            .radius = size[1 - axis] / 2.0,
            .height = size[axis]};
}

}  // namespace

std::vector<glm::dvec2> pointsIn(const Property& list) {
    Outline points;
    for (const Property& point : list.items()) points.emplace_back(point.vector());
    return points;
}

PlacedShape rectangleAt(const glm::dmat4& place, const glm::dvec2& centre, const glm::dvec2& size) {
    const glm::dvec2 x(place[0]);
    const glm::dvec2 y(place[1]);
    if (std::abs(glm::dot(x, y)) > 1e-5 * glm::length(x) * glm::length(y))
        return {.shape = Shape::polygon, .place = place, .points = cornersOf(centre, size)};
    return {Shape::box,
            flatPlace(pointThrough(place, centre), y),
            {glm::abs(size) * glm::dvec2(glm::length(x), glm::length(y)), 1.0}};
}

ColliderShapes shapesOf2d(UnityProject& project, const UnityComponent& collider) {
    const std::string_view type = collider.object->type;
    const Property values = collider.values();
    const UnityPose& pose = collider.owner->pose();
    const glm::dvec3 offset = values.anyOf({"m_Offset", "m_Center"}).vector();
    const glm::dmat4 place = glm::translate(pose.place, offset);
    const glm::dvec3 scale = pose.scale();
    const double edgeRadius = values["m_EdgeRadius"].number();
    ColliderShapes found;
    if (type == "CircleCollider2D") {
        found.shapes.push_back(
            {.shape = Shape::sphere,
             .place = flatPlace(place[3], pose.axes[1]),
             .radius = values["m_Radius"].number(0.5) * std::max(scale.x, scale.y)});
    } else if (type == "BoxCollider2D") {
        const glm::dvec2 size = values["m_Size"].vector(glm::dvec3(1.0));
        found.shapes.push_back(rectangleAt(place, {0, 0}, size));
        if (edgeRadius > 0.0)
            addEdges(place, closedChainOf(cornersOf({0, 0}, size)), edgeRadius, found);
    } else if (type == "CapsuleCollider2D") {
        found.shapes.push_back(capsuleOf2d(place, scale, values));
    } else if (type == "EdgeCollider2D") {
        addEdges(place, pointsIn(values["m_Points"]), edgeRadius, found);
    } else if (type == "PolygonCollider2D") {
        addPaths(place, values.anyOf({"m_Points", "m_Poly"}), true, 0.0, found);
    } else if (type == "CompositeCollider2D") {
        // Its paths are in the rigid body's space, which has no scale.
        addPaths(glm::translate(flatPlace(pose.place[3], pose.axes[1]), offset),
                 values["m_CompositePaths"], values["m_GeometryType"].flag(), edgeRadius, found);
        return found;
    } else if (type == "TilemapCollider2D") {
        return shapesOfTilemap(project, *collider.owner, place);
    } else {
        throw UnreadAsset(tr("A %1 is not read", type));
    }
    if (found.shapes.empty())
        throw UnreadAsset(tr("It has no points, unless a script gives it some"));
    return found;
}

}  // namespace arcwright
