#include "physics/box2d/box2d_outlines.h"

#include "collision/mesh.h"
#include "collision/mesh_queries.h"
#include "physics/box2d/box2d_shapes.h"

namespace arcwright::box2d {
namespace {

constexpr std::uintptr_t backingTag = 1;  // in its fixture's user data

// An edge faces right of its way. The first and the last point are its neighbours' far ends.
void attachEdge(b2Body& body, std::array<glm::dvec3, 4> chain) {
    auto& [before, from, to, after] = chain;
    // Round a free end the chain turns back, so all of the tip is touched.
    const glm::dvec3 behind = glm::cross(glm::dvec3(0.0, 0.0, 0.01), to - from);
    if (before == from) before = to + behind;
    if (after == to) after = from + behind;
    b2EdgeShape edge;
    edge.SetOneSided(toVec2(before), toVec2(from), toVec2(to), toVec2(after));
    if (edge.m_vertex1 != edge.m_vertex2) body.CreateFixture(&edge, 0.0F);
}

glm::dvec3 frontOf(const Triangle& triangle) {
    return glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
}

// A ray from inside a polygon first meets the back of a wall.
bool isInside(const Collider& polygon, const glm::dvec3& point) {
    const glm::dvec3 direction(0.28, 0.96, 0.0);  // along no usual edge
    const std::optional<std::uint32_t> wall =
        polygon.mesh->firstOnRay((point - polygon.centre) * polygon.axes, direction * polygon.axes);
    return wall && glm::dot(frontOf(triangleOf(polygon, *wall)), direction) > 0.0;
}

}  // namespace

b2Body* createWall(b2World& world, const Collider& outline, std::uint32_t wall) {
    const Triangle triangle = triangleOf(outline, wall);
    const glm::dvec3 way = glm::cross(glm::dvec3(0.0, 0.0, 1.0), frontOf(triangle));
    auto [from, to] = std::ranges::minmax(
        triangle, {}, [&](const glm::dvec3& corner) { return glm::dot(corner, way); });
    from.z = to.z = 0.0;
    if (!isInRange(from) || !isInRange(to)) return nullptr;

    // The slice of each wall has a corner in its middle.
    const glm::dvec3 middle = (from + to) / 2.0;
    std::array chain{ghostVertexAfter(outline, middle, from), from, to,
                     ghostVertexAfter(outline, middle, to)};
    for (glm::dvec3& point : chain) point = (point - outline.centre) * outline.axes;
    b2Body* body = createStaticBody(world, outline.centre, outline.axes[0]);
    if (!body) return nullptr;
    attachEdge(*body, chain);
    std::ranges::reverse(chain);
    if (outline.outline == Outline::open) attachEdge(*body, chain);
    return body;
}

b2Body* createBacking(b2World& world, const Collider& outline, const glm::dvec3& point,
                      double radius) {
    if (outline.outline != Outline::closed || !isInside(outline, point)) return nullptr;
    const auto [depth, inward] = nearestOnMesh(outline, point);
    const double half = 2.0 * (depth + radius);
    if (!isInRange(half)) return nullptr;
    b2Body* body = createStaticBody(world, point + inward * (half - depth), inward);
    if (!body) return nullptr;
    b2PolygonShape box;
    box.SetAsBox(static_cast<float>(half), static_cast<float>(half));
    body->CreateFixture(&box, 0.0F)->GetUserData().pointer = backingTag;
    return body;
}

bool isBacking(b2Body& body) {
    b2Fixture* fixture = body.GetFixtureList();
    return fixture && fixture->GetUserData().pointer == backingTag;
}

}  // namespace arcwright::box2d
