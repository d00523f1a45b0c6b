#include "collision/face_clipping.h"

#include <cmath>
#include <utility>

namespace arcwright {
namespace {

constexpr double parallelEdgeSine = 0.05;

const Hull::Face& hullFaceToward(const Hull& hull, const glm::dvec3& direction) {
    return *std::ranges::max_element(
        hull.faces, {}, [&](const Hull::Face& face) { return glm::dot(face.normal, direction); });
}

Polygon supportingCore(const Collider& convex, const glm::dvec3& direction, double edgeCosine) {
    const glm::dvec3 local = direction * convex.axes;
    if (convex.shape == Shape::hull) return faceOfHull(convex, hullFaceToward(*convex.hull, local));
    if (convex.shape == Shape::box) {
        const glm::dvec3 size = glm::abs(local);
        const int axis = size.y >= size.x && size.y >= size.z ? 1 : size.x >= size.z ? 0 : 2;
        return faceOfBox(convex, axis, local[axis] >= 0.0);
    }
    const glm::dvec3 half = convex.axes[1] * convex.halfSize.y;
    if (convex.halfSize.y > 0.0 && std::abs(local.y) <= edgeCosine)
        return {convex.centre - half, convex.centre + half};
    return {local.y < 0.0 ? convex.centre - half : convex.centre + half};
}

// The normal of the plane that the other face is measured against, or 0 if there is none.
glm::dvec3 referenceNormalOf(const Polygon& reference, const Polygon& incident,
                             const glm::dvec3& normal) {
    if (reference.size() > 2) return normalOf(reference);
    const glm::dvec3 edge = reference[1] - reference[0];
    const glm::dvec3 other = incident[1] - incident[0];
    const double skew = std::abs(glm::dot(glm::cross(edge, other), normal));
    if (!(skew < parallelEdgeSine * glm::length(edge) * glm::length(other))) return glm::dvec3(0.0);
    return glm::cross(glm::cross(edge, normal), edge);
}

}  // namespace

glm::dvec3 normalOf(const Polygon& face) {
    glm::dvec3 area(0.0);
    for (std::size_t i = 2; i < face.size(); ++i)
        area += glm::cross(face[i - 1] - face[0], face[i] - face[0]);
    const double length = glm::length(area);
    return length > 0.0 ? area / length : glm::dvec3(0.0);
}

Polygon faceOfBox(const Collider& box, int axis, bool isPositive) {
    const auto half = [&](int index) { return box.axes[index % 3] * box.halfSize[index % 3]; };
    const double side = isPositive ? 1.0 : -1.0;
    const glm::dvec3 middle = box.centre + half(axis) * side;
    const glm::dvec3 u = half(axis + 1);
    const glm::dvec3 v = half(axis + 2) * side;
    return {middle + u + v, middle - u + v, middle - u - v, middle + u - v};
}

Polygon faceOfHull(const Collider& hull, const Hull::Face& face) {
    const std::size_t count = std::min(face.vertices.size(), maxFaceCorners);
    Polygon corners;
    for (std::size_t i = 0; i < count; ++i) {
        const std::uint32_t vertex = face.vertices[i * face.vertices.size() / count];
        corners.push_back(hull.centre + hull.axes * hull.hull->vertices[vertex]);
    }
    return corners;
}

Polygon supportingFace(const Collider& convex, const glm::dvec3& direction, double edgeCosine) {
    Polygon face = supportingCore(convex, direction, edgeCosine);
    for (glm::dvec3& corner : face) corner += direction * convex.radius;
    return face;
}

Polygon supportingFace(const Triangle& triangle, const glm::dvec3& direction) {
    const auto& [a, b, c] = triangle;
    if (glm::dot(glm::cross(b - a, c - a), direction) < 0.0) return {a, c, b};
    return {a, b, c};
}

Polygon clippedByPlane(const Polygon& subject, const glm::dvec3& normal, double offset) {
    Polygon kept;
    for (std::size_t i = 0; i < subject.size(); ++i) {
        const glm::dvec3& from = subject[i];
        const double fromHeight = glm::dot(normal, from) - offset;
        if (fromHeight <= 0.0) kept.push_back(from);

        const bool isLast = i + 1 == subject.size();
        if (isLast && subject.size() < 3) break;  // an edge has no way back
        const glm::dvec3& to = subject[isLast ? 0 : i + 1];
        const double toHeight = glm::dot(normal, to) - offset;
        if ((fromHeight < 0.0 && toHeight > 0.0) || (fromHeight > 0.0 && toHeight < 0.0))
            kept.push_back(from + (to - from) * (fromHeight / (fromHeight - toHeight)));
    }
    return kept;
}

Polygon clippedToPrism(const Polygon& subject, const Polygon& reference, const glm::dvec3& axis) {
    Polygon kept = subject;
    const bool isEdge = reference.size() == 2;
    const glm::dvec3 up = glm::dot(normalOf(reference), axis) < 0.0 ? -axis : axis;
    for (std::size_t i = 0; i < reference.size() && !kept.empty(); ++i) {
        const glm::dvec3 edge = reference[(i + 1) % reference.size()] - reference[i];
        const glm::dvec3 side = glm::cross(edge, up);
        const glm::dvec3 outward = isEdge ? glm::cross(side, up) : side;
        kept = clippedByPlane(kept, outward, glm::dot(outward, reference[i]));
    }
    return kept;
}

PointPairs contactsBetweenFaces(const Polygon& a, const Polygon& b, const glm::dvec3& normal,
                                double maxGap) {
    PointPairs points;
    if (a.size() < 2 || b.size() < 2) return points;
    const bool isReferenceA = b.size() == 2 && a.size() > 2;
    const Polygon& reference = isReferenceA ? a : b;
    const Polygon& incident = isReferenceA ? b : a;
    const glm::dvec3 plane = referenceNormalOf(reference, incident, normal);
    const double slope = glm::dot(plane, normal);
    if (!(std::abs(slope) > 1e-6 * glm::length(plane))) return points;

    for (const glm::dvec3& point : clippedToPrism(incident, reference, normal)) {
        const double height = glm::dot(point - reference[0], plane) / slope;
        if ((isReferenceA ? -height : height) > maxGap) continue;
        const glm::dvec3 foot = point - normal * height;
        points.push_back(isReferenceA ? PointPair{foot, point} : PointPair{point, foot});
    }
    return points;
}

void reduceToFour(PointPairs& points, const glm::dvec3& normal) {
    if (points.size() <= 4) return;
    PointPairs kept;
    const auto keepBest = [&](const auto& score) {
        const PointPair* best = std::ranges::max_element(points, {}, score);
        kept.push_back(*best);
        points.swapRemove(static_cast<std::size_t>(best - points.begin()));
    };
    keepBest([&](const PointPair& point) { return glm::dot(point.onB - point.onA, normal); });
    const glm::dvec3 first = kept[0].onA;
    keepBest(
        [&](const PointPair& point) { return glm::length(glm::cross(point.onA - first, normal)); });
    const glm::dvec3 across = glm::cross(kept[1].onA - first, normal);
    keepBest([&](const PointPair& point) { return glm::dot(point.onA - first, across); });
    keepBest([&](const PointPair& point) { return glm::dot(first - point.onA, across); });
    points = kept;
}

}  // namespace arcwright
