#include "physics/jolt/jolt_shapes.h"

#include "collision/compound.h"

#include <algorithm>
#include <cmath>

namespace arcwright::jolt {
namespace {

constexpr double coreTolerance = 1e-4;     // m between cores that count as overlapping
constexpr double capsuleLevelSlop = 0.02;  // m between the heights of a level capsule's ends
constexpr double maxCornerLoss = 0.05;     // m that rounding may take off a hull's corner

int largestAxisOf(const glm::dvec3& v) {
    if (v.x > v.y) return v.z > v.x ? 2 : 0;
    return v.z > v.y ? 2 : 1;
}

glm::dvec3 halfExtentOfHull(const Hull& hull) {
    Aabb box;
    for (const glm::dvec3& vertex : hull.vertices) box = merged(box, vertex);
    return (box.high - box.low) / 2.0;
}

double thicknessOf(const Hull& hull) {
    double least = std::numeric_limits<double>::max();
    for (const Hull::Face& face : hull.faces) {
        double depth = 0.0;
        for (const glm::dvec3& vertex : hull.vertices)
            depth = std::max(depth, face.offset - glm::dot(face.normal, vertex));
        least = std::min(least, depth);
    }
    return least;
}

// How far a corner moves inward when three well-spread faces of those around it move by 1.
glm::dvec3 insetOfCorner(const std::vector<glm::dvec3>& normals) {
    if (normals.empty()) return glm::dvec3(0.0);
    const glm::dvec3 a = normals.front();
    const glm::dvec3 b =
        std::ranges::min(normals, {}, [&](const glm::dvec3& other) { return glm::dot(a, other); });
    const glm::dvec3 c = std::ranges::max(normals, {}, [&](const glm::dvec3& other) {
        return std::abs(glm::dot(glm::cross(a, b), other));
    });
    const double volume = glm::dot(glm::cross(a, b), c);
    if (std::abs(volume) > 1e-3)
        return (glm::cross(a, b) + glm::cross(b, c) + glm::cross(c, a)) / volume;
    return (a + b) / std::max(1e-6, 1.0 + glm::dot(a, b));
}

ConvexView sharpened(const Convex& convex) {
    ConvexView view = convex.rounded;
    if (convex.shape == Shape::box) view.halfSize += view.radius;
    if (convex.hull) view.vertices = convex.hull->vertices;
    if (convex.shape == Shape::box || convex.hull) view.radius = 0.0;
    return view;
}

// The usual case needs no search: the shape's nearest point is straight over a face of the box.
std::optional<Separation> gapOverFace(const ConvexView& a, const ConvexView& box) {
    const glm::dvec3 centre = (a.centre - box.centre) * box.axes;
    const int axis = largestAxisOf(glm::abs(centre) - box.halfSize);
    const glm::dvec3 normal = centre[axis] < 0.0 ? -box.axes[axis] : box.axes[axis];
    const glm::dvec3 nearest = coreSupportOf(a, -normal);
    const glm::dvec3 local = glm::abs((nearest - box.centre) * box.axes) - box.halfSize;
    const double height = glm::dot(nearest - box.centre, normal) - box.halfSize[axis];
    if (!(height > 0.0) || local[(axis + 1) % 3] > 0.0 || local[(axis + 2) % 3] > 0.0)
        return std::nullopt;
    return Separation{height - a.radius - box.radius, normal, nearest - normal * a.radius,
                      nearest - normal * (height - box.radius)};
}

Polygon boxFaceToward(const ConvexView& box, const glm::dvec3& direction, double handedness) {
    using Corners = std::array<glm::dvec3, 4>;
    static const std::array<Corners, 6> faces{{
        {{{1, -1, -1}, {1, 1, -1}, {1, 1, 1}, {1, -1, 1}}},
        {{{-1, 1, -1}, {-1, 1, 1}, {1, 1, 1}, {1, 1, -1}}},
        {{{-1, -1, 1}, {1, -1, 1}, {1, 1, 1}, {-1, 1, 1}}},
        {{{-1, -1, -1}, {-1, -1, 1}, {-1, 1, 1}, {-1, 1, -1}}},
        {{{-1, -1, -1}, {1, -1, -1}, {1, -1, 1}, {-1, -1, 1}}},
        {{{-1, -1, -1}, {-1, 1, -1}, {1, 1, -1}, {1, -1, -1}}},
    }};
    const glm::dvec3 mirror(1.0, 1.0, handedness);
    const glm::dvec3 local = (direction * box.axes) * mirror;
    const int axis = largestAxisOf(glm::abs(local));
    const glm::dvec3 halfSize = (box.halfSize + box.radius) * mirror;
    Polygon face;
    for (const glm::dvec3& corner :
         faces[static_cast<std::size_t>(local[axis] > 0.0 ? axis : axis + 3)])
        face.push_back(box.centre + box.axes * (corner * halfSize));
    return face;
}

Polygon capsuleSideToward(const ConvexView& capsule, const glm::dvec3& direction) {
    const double slope = glm::dot(capsule.axes[1], direction);
    const glm::dvec3 across = direction - capsule.axes[1] * slope;
    const double length = glm::length(across);
    const double half = capsule.halfSize.y;
    if (half == 0.0 || length < 1e-9 || 2.0 * half * std::abs(slope) >= capsuleLevelSlop) return {};
    const glm::dvec3 middle = capsule.centre + across * (capsule.radius / length);
    return {middle + capsule.axes[1] * half, middle - capsule.axes[1] * half};
}

Polygon hullFaceToward(const Convex& convex, const glm::dvec3& direction) {
    constexpr std::size_t maxCorners = 16;
    const ConvexView& placed = convex.rounded;
    const glm::dvec3 local = direction * placed.axes;
    const Hull::Face& best = *std::ranges::max_element(
        convex.hull->faces, {},
        [&](const Hull::Face& face) { return glm::dot(face.normal, local); });
    const std::size_t stride = best.vertices.size() / maxCorners + 1;
    Polygon face;
    for (std::size_t corner = 0; corner < best.vertices.size(); corner += stride)
        face.push_back(placed.centre + placed.axes * convex.hull->vertices[best.vertices[corner]]);
    return face;
}

}  // namespace

Convex boxUnderPlane(const Collider& plane, const glm::dvec3& point, double reach) {
    const double height = glm::dot(point - plane.centre, plane.axes[1]);
    const double half = 100.0 + 4.0 * (reach + std::abs(height));
    Convex box{Shape::box, plane};
    box.rounded.centre = point - plane.axes[1] * (height + half);
    box.rounded.radius = 0.04;
    box.rounded.halfSize = glm::dvec3(half - box.rounded.radius);
    return box;
}

Convex ShapeCache::convexOf(const Collider& collider) {
    Convex convex{collider.shape, collider, collider.hull.get()};
    if (collider.shape == Shape::box) {
        convex.rounded.radius = convexRadiusFor(collider.halfSize);
        convex.rounded.halfSize -= convex.rounded.radius;
    } else if (collider.hull) {
        const auto [entry, isNew] = m_hulls.try_emplace(collider.hull);
        if (isNew) entry->second = shrink(*collider.hull);
        convex.rounded.vertices = entry->second.vertices;
        convex.rounded.radius = entry->second.radius;
    }
    return convex;
}

double ShapeCache::convexRadiusFor(const glm::dvec3& halfSize) const {
    return std::min(m_variant.maxConvexRadius, m_variant.convexRadiusFraction *
                                                   std::min({halfSize.x, halfSize.y, halfSize.z}));
}

ShapeCache::ShrunkenHull ShapeCache::shrink(const Hull& hull) const {
    std::vector<std::vector<glm::dvec3>> normalsAround(hull.vertices.size());
    for (const Hull::Face& face : hull.faces) {
        for (const std::uint32_t vertex : face.vertices)
            normalsAround[vertex].push_back(face.normal);
    }
    double radius = std::min(convexRadiusFor(halfExtentOfHull(hull)), thicknessOf(hull) / 2.0);
    std::vector<glm::dvec3> insets;
    insets.reserve(normalsAround.size());
    for (const std::vector<glm::dvec3>& normals : normalsAround) {
        const double loss = glm::length(insets.emplace_back(insetOfCorner(normals))) - 1.0;
        if (loss * radius > maxCornerLoss) radius = maxCornerLoss / loss;
    }
    ShrunkenHull shrunken{hull.vertices, radius};
    for (std::size_t vertex = 0; vertex < insets.size(); ++vertex)
        shrunken.vertices[vertex] -= insets[vertex] * radius;
    return shrunken;
}

glm::dvec3 halfExtentOf(const Collider& shape) {
    if (shape.compound) return (shape.compound->bounds.high - shape.compound->bounds.low) / 2.0;
    return shape.hull ? halfExtentOfHull(*shape.hull) : shape.halfSize + shape.radius;
}

Separation gapBetween(const Convex& a, const Convex& b, double reach) {
    const auto quick = b.shape == Shape::box ? gapOverFace(a.rounded, b.rounded) : std::nullopt;
    const Separation gap = quick ? *quick : separationOf(a.rounded, b.rounded, reach);
    if (!(gap.distance + a.rounded.radius + b.rounded.radius <= coreTolerance)) return gap;
    return separationOf(sharpened(a), sharpened(b));
}

Polygon faceToward(const Convex& convex, const glm::dvec3& direction, double handedness) {
    if (convex.shape == Shape::box) return boxFaceToward(convex.rounded, direction, handedness);
    if (convex.shape == Shape::capsule) return capsuleSideToward(convex.rounded, direction);
    if (convex.hull) return hullFaceToward(convex, direction);
    Polygon triangle;  // a sphere has no vertices
    for (const glm::dvec3& corner : convex.rounded.vertices) triangle.push_back(corner);
    return triangle;
}

}  // namespace arcwright::jolt
