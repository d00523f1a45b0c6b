#include "physics/box2d/box2d_shapes.h"

#include "collision/mesh_queries.h"
#include "collision/shape_queries.h"
#include "physics/box2d/box2d_outlines.h"

#include <algorithm>
#include <optional>
#include <span>

namespace arcwright::box2d {
namespace {

constexpr double planePartSpacing = 512.0;    // m
constexpr float planePartHalfSize = 1024.0F;  // m
constexpr double weldDistance = 1e-4;         // m; a slice's points are one if they are nearer

float lengthInRange(double length) { return static_cast<float>(std::min(length, largestValue)); }

void attachCircle(b2Body& body, float radius, const b2Vec2& centre) {
    b2CircleShape circle;
    circle.m_radius = radius;
    circle.m_p = centre;
    body.CreateFixture(&circle, 0.0F);
}

void attachBox(b2Body& body, float halfWidth, float halfHeight, const b2Transform& pose) {
    b2PolygonShape box;
    box.SetAsBox(halfWidth, halfHeight, pose.p, pose.q.GetAngle());
    body.CreateFixture(&box, 0.0F);
}

// At most 8 corners, counter-clockwise.
void attachPolygon(b2Body& body, std::span<const glm::dvec3> corners) {
    b2PolygonShape polygon;
    glm::dvec3 sum(0.0);
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const glm::dvec3& corner = corners[index];
        if (!isInRange(corner)) return;
        const glm::dvec3 side = corners[(index + 1) % corners.size()] - corner;
        const double length = std::hypot(side.x, side.y);
        if (length == 0.0) continue;
        polygon.m_vertices[polygon.m_count] = toVec2(corner);
        polygon.m_normals[polygon.m_count++] = toVec2(glm::dvec3(side.y, -side.x, 0.0) / length);
        sum += corner;
    }
    if (polygon.m_count < 3) return;
    polygon.m_centroid = toVec2(sum / static_cast<double>(polygon.m_count));
    body.CreateFixture(&polygon, 0.0F);
}

// A long outline is split into wedges from a run of corners to the opposite corner. They overlap,
// and none is a sliver that could push a body inward.
void attachOutline(b2Body& body, const Collider& hull) {
    const Hull& prism = *hull.hull;
    const Hull::Face& top = *std::ranges::max_element(
        prism.faces, {}, [](const Hull::Face& face) { return face.normal.z; });
    const std::size_t count = top.vertices.size();
    const auto cornerAt = [&](std::size_t at) {
        return hull.centre + hull.axes * prism.vertices[top.vertices[at % count]];
    };

    constexpr std::size_t most = b2_maxPolygonVertices;
    constexpr std::size_t sidesPerWedge = most - 2;
    std::array<glm::dvec3, most> corners{};
    for (std::size_t first = 0; first < count; first += sidesPerWedge) {
        for (std::size_t index = 0; index < most; ++index) corners[index] = cornerAt(first + index);
        if (count > most) corners.back() = cornerAt(first + sidesPerWedge / 2 + count / 2);
        attachPolygon(body, std::span(corners).first(std::min(count, most)));
        if (count <= most) return;
    }
}

// It is placed in the body's own axes.
void attachConvex(b2Body& body, const Collider& convex) {
    if (!isInRange(convex.centre)) return;
    const b2Transform pose(
        toVec2(convex.centre),
        b2Rot(static_cast<float>(std::atan2(convex.axes[0].y, convex.axes[0].x))));
    const float radius = lengthInRange(convex.radius);
    const float halfHeight = lengthInRange(convex.halfSize.y);
    if (convex.shape == Shape::hull) {
        attachOutline(body, convex);
    } else if (convex.shape == Shape::box) {
        attachBox(body, lengthInRange(convex.halfSize.x), halfHeight, pose);
    } else if (halfHeight > 0.0F) {  // Box2D 2.4 has no capsule
        attachBox(body, radius, halfHeight, pose);
        attachCircle(body, radius, b2Mul(pose, {0.0F, halfHeight}));
        attachCircle(body, radius, b2Mul(pose, {0.0F, -halfHeight}));
    } else {
        attachCircle(body, radius, pose.p);
    }
}

b2Body* createPlanePart(b2World& world, const Collider& plane, std::int32_t part) {
    const glm::dvec3 middle = plane.centre + plane.axes[0] * (part * planePartSpacing);
    b2Body* body = createStaticBody(world, middle, plane.axes[0]);
    if (!body) return nullptr;
    b2PolygonShape box;
    box.SetAsBox(planePartHalfSize, planePartHalfSize, {0.0F, -planePartHalfSize}, 0.0F);
    body->CreateFixture(&box, 0.0F);
    return body;
}

bool areWelded(const glm::dvec3& a, const glm::dvec3& b) {
    return glm::distance(a, b) < weldDistance;
}

// The distinct corners of a triangle's slice.
struct Slice {
    Triangle corners{};
    std::size_t count = 0;
};

Slice weldedSliceOf(const Collider& mesh, std::uint32_t triangle) {
    Slice slice;
    const std::optional<Triangle> cut = sliceOf(triangleOf(mesh, triangle));
    if (!cut) return slice;
    for (const glm::dvec3& corner : *cut) {
        if (!isInRange(corner)) return {};
        const auto isSame = [&](const glm::dvec3& known) { return areWelded(known, corner); };
        if (std::ranges::none_of(std::span(slice.corners).first(slice.count), isSame))
            slice.corners.at(slice.count++) = corner;
    }
    return slice;
}

b2Body* createSlicePart(b2World& world, const Collider& mesh, std::uint32_t triangle) {
    const auto [corners, count] = weldedSliceOf(mesh, triangle);
    if (count < 2) return nullptr;
    const glm::dvec3 origin = fromVec2(toVec2(corners[0]));
    b2Body* body = createStaticBody(world, origin, {1.0, 0.0, 0.0});
    if (!body) return nullptr;
    Triangle local{corners[0] - origin, corners[1] - origin, corners[2] - origin};
    if (count == 3) {  // it lies in the plane
        if (glm::cross(local[1] - local[0], local[2] - local[0]).z < 0.0)
            std::swap(local[1], local[2]);
        attachPolygon(*body, local);
        return body;
    }
    b2EdgeShape edge;
    edge.SetTwoSided(toVec2(local[0]), toVec2(local[1]));
    if (edge.m_vertex1 == edge.m_vertex2) return body;
    // The library ignores a two-sided edge's ghost vertices, but `isGhostCollision` reads them.
    edge.m_vertex0 = toVec2(ghostVertexAfter(mesh, corners[1], corners[0]) - origin);
    edge.m_vertex3 = toVec2(ghostVertexAfter(mesh, corners[0], corners[1]) - origin);
    body->CreateFixture(&edge, 0.0F);
    return body;
}

}  // namespace

b2Body* createStaticBody(b2World& world, const glm::dvec3& position, const glm::dvec3& xAxis) {
    if (!isInRange(position) || !isInRange(xAxis)) return nullptr;
    b2BodyDef definition;
    definition.position = toVec2(position);
    definition.angle = static_cast<float>(std::atan2(xAxis.y, xAxis.x));
    return world.CreateBody(&definition);
}

glm::dvec3 ghostVertexAfter(const Collider& mesh, const glm::dvec3& start, const glm::dvec3& end) {
    std::vector<std::uint32_t> triangles;
    findTrianglesNear(mesh, end, weldDistance, triangles);
    for (const std::uint32_t triangle : triangles) {
        auto [corners, count] = weldedSliceOf(mesh, triangle);
        if (count != 2) continue;
        if (areWelded(corners[1], end)) std::swap(corners[0], corners[1]);
        if (areWelded(corners[0], end) && !areWelded(corners[1], start)) return corners[1];
    }
    return end;
}

void attachShape(b2Body& body, const Collider& shape) {
    for (const Collider& part : convexPartsOf(placedAt(shape, {}))) attachConvex(body, part);
}

b2Body* createObstaclePart(b2World& world, const Collider& obstacle, std::int32_t part) {
    if (obstacle.shape == Shape::plane) return createPlanePart(world, obstacle, part);
    if (obstacle.outline != Outline::none)
        return createWall(world, obstacle, static_cast<std::uint32_t>(part));
    if (obstacle.shape == Shape::mesh)
        return createSlicePart(world, obstacle, static_cast<std::uint32_t>(part));
    b2Body* body = createStaticBody(world, obstacle.centre, obstacle.axes[0]);
    if (body) attachShape(*body, obstacle);
    return body;
}

std::int32_t partOfPlaneAt(const Collider& plane, const glm::dvec3& point) {
    const double part = glm::dot(point - plane.centre, plane.axes[0]) / planePartSpacing;
    return isInRange(part) ? static_cast<std::int32_t>(std::lround(part)) : 0;
}

b2Vec2 normalOf(const b2Contact& contact) {
    b2WorldManifold manifold;
    contact.GetWorldManifold(&manifold);
    return manifold.normal;
}

bool isGhostCollision(const b2Contact& contact) {
    const b2Shape& shape = *contact.GetFixtureA()->GetShape();  // an edge always comes first
    if (shape.GetType() != b2Shape::e_edge) return false;
    const auto& edge = static_cast<const b2EdgeShape&>(shape);
    if (edge.m_oneSided) return false;  // the library sees to those
    const b2Vec2 normal = normalOf(contact);
    const auto leansAlong = [&](const b2Vec2& direction) {
        constexpr float sineTolerance = 1e-3F;
        return b2Dot(normal, direction) > sineTolerance * direction.Length();
    };
    const b2Vec2 forward = edge.m_vertex2 - edge.m_vertex1;
    return (leansAlong(forward) && leansAlong(edge.m_vertex3 - edge.m_vertex2)) ||
           (leansAlong(-forward) && leansAlong(edge.m_vertex0 - edge.m_vertex1));
}

}  // namespace arcwright::box2d
