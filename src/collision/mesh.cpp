#include "collision/mesh.h"

#include "collision/embree_device.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <limits>
#include <new>
#include <numeric>
#include <tuple>

namespace arcwright {
namespace {

constexpr double farthest = 1e15;  // Embree takes no coordinate beyond 1.8e18

template <typename Item>
void copyInto(RTCGeometry geometry, RTCBufferType type, RTCFormat format,
              const std::vector<Item>& items) {
    void* buffer = rtcSetNewGeometryBuffer(geometry, type, 0, format, sizeof(Item), items.size());
    if (!buffer) throw std::bad_alloc();
    std::ranges::copy(items, static_cast<Item*>(buffer));
}

struct Search {
    const Mesh::Visit& visit;
    double slack;  // for the rounding of the point and the radius to float32

    float radiusFor(double radius) const {
        return radius < 0.0 ? 0.0F
                            : static_cast<float>(std::min(radius * 1.000001 + slack, farthest));
    }
};

// For each vertex, the first one at the same place.
std::vector<std::uint32_t> weld(std::span<const glm::vec3> vertices) {
    std::vector<std::uint32_t> order(vertices.size());
    std::iota(order.begin(), order.end(), 0U);
    std::ranges::sort(order, {}, [&](std::uint32_t index) {
        return std::tuple(vertices[index].x, vertices[index].y, vertices[index].z, index);
    });
    std::vector<std::uint32_t> welded(vertices.size());
    std::uint32_t first = order.front();
    for (const std::uint32_t index : order) {
        if (vertices[index] != vertices[first]) first = index;
        welded[index] = first;
    }
    return welded;
}

std::vector<std::array<std::uint32_t, 3>> adjacencyOf(const Mesh& mesh) {
    const std::vector<std::uint32_t> welded = weld(mesh.vertices());
    std::vector<std::pair<std::uint64_t, std::uint32_t>> edges;  // both ends; 3 * triangle + edge
    edges.reserve(3 * mesh.triangles().size());
    for (const glm::uvec3& corners : mesh.triangles()) {
        for (int edge = 0; edge < 3; ++edge) {
            const auto [low, high] =
                std::minmax(welded[corners[edge]], welded[corners[(edge + 1) % 3]]);
            edges.emplace_back(std::uint64_t{low} << 32U | high, edges.size());
        }
    }
    std::ranges::sort(edges);
    std::vector adjacency(mesh.triangles().size(),
                          std::array{Mesh::noTriangle, Mesh::noTriangle, Mesh::noTriangle});
    for (std::size_t index = 1; index < edges.size(); ++index) {
        if (edges[index - 1].first != edges[index].first) continue;
        const std::uint32_t a = edges[index - 1].second;
        const std::uint32_t b = edges[index].second;
        adjacency[a / 3][a % 3] = b / 3;
        adjacency[b / 3][b % 3] = a / 3;
    }
    return adjacency;
}

}  // namespace

Mesh::Mesh(std::vector<glm::vec3> vertices, std::vector<glm::uvec3> triangles)
    : m_vertices(std::move(vertices)),
      m_triangles(std::move(triangles)),
      m_low(m_vertices.front()),
      m_high(m_low),
      m_hierarchy(rtcNewScene(embreeDevice()), rtcReleaseScene) {
    for (const glm::vec3& vertex : m_vertices) {
        m_low = glm::min(m_low, vertex);
        m_high = glm::max(m_high, vertex);
    }
    const std::unique_ptr<RTCGeometryTy, void (*)(RTCGeometry)> geometry(
        rtcNewGeometry(embreeDevice(), RTC_GEOMETRY_TYPE_TRIANGLE), rtcReleaseGeometry);
    copyInto(geometry.get(), RTC_BUFFER_TYPE_VERTEX, RTC_FORMAT_FLOAT3, m_vertices);
    copyInto(geometry.get(), RTC_BUFFER_TYPE_INDEX, RTC_FORMAT_UINT3, m_triangles);
    rtcCommitGeometry(geometry.get());
    rtcAttachGeometry(m_hierarchy.get(), geometry.get());
    rtcSetSceneFlags(m_hierarchy.get(), RTC_SCENE_FLAG_ROBUST);  // no ray slips through a seam
    rtcCommitScene(m_hierarchy.get());
    checkEmbree();
}

void Mesh::visitNear(const glm::dvec3& point, double radius, const Visit& visit) const {
    if (!(glm::length(point) < farthest)) return;
    Search search{visit, 2e-7 * glm::length(point)};
    const glm::vec3 centre(point);
    RTCPointQuery query{centre.x, centre.y, centre.z, 0.0F, search.radiusFor(radius)};
    RTCPointQueryContext context;
    rtcInitPointQueryContext(&context);
    const auto onTriangle = [](RTCPointQueryFunctionArguments* found) {
        const auto& state = *static_cast<const Search*>(found->userPtr);
        const float next = state.radiusFor(state.visit(found->primID));
        const bool shrinks = next < found->query->radius;
        if (shrinks) found->query->radius = next;
        return shrinks;
    };
    rtcPointQuery(m_hierarchy.get(), &query, &context, onTriangle, &search);
}

std::optional<std::uint32_t> Mesh::firstOnRay(const glm::dvec3& origin,
                                              const glm::dvec3& direction) const {
    if (!(glm::length(origin) + glm::length(direction) < farthest)) return std::nullopt;
    const glm::vec3 from(origin);
    const glm::vec3 along(direction);
    RTCRayHit cast{};
    cast.ray = {from.x,  from.y,  from.z,
                0.0F,    along.x, along.y,
                along.z, 0.0F,    std::numeric_limits<float>::infinity(),
                ~0U,     0,       0};
    cast.hit.geomID = RTC_INVALID_GEOMETRY_ID;
    RayContext context;
    traceRay(m_hierarchy.get(), cast, context);
    if (cast.hit.geomID == RTC_INVALID_GEOMETRY_ID) return std::nullopt;
    return cast.hit.primID;
}

const std::array<std::uint32_t, 3>& Mesh::adjacentTo(std::uint32_t triangle) const {
    std::call_once(m_adjacency.made, [&] { m_adjacency.value = adjacencyOf(*this); });
    return m_adjacency.value[triangle];
}

const Hull* Mesh::hull() const {
    std::call_once(m_hull.made, [&] {
        m_hull.value = convexHullOf(std::vector<glm::dvec3>(m_vertices.begin(), m_vertices.end()));
    });
    return m_hull.value ? &*m_hull.value : nullptr;
}

const Hull* Mesh::outline() const {
    std::call_once(m_outline.made, [&] {
        const double depth = glm::distance(m_low, m_high);
        std::vector<glm::dvec3> points;
        for (const glm::vec3& vertex : m_vertices) {
            for (const double z : {-depth, depth}) points.emplace_back(vertex.x, vertex.y, z);
        }
        m_outline.value = convexHullOf(points);
    });
    return m_outline.value ? &*m_outline.value : nullptr;
}

}  // namespace arcwright
