#include "collision/mesh.h"

#include <embree3/rtcore.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <limits>
#include <new>

namespace arcwright {
namespace {

constexpr double farthest = 1e15;  // Embree takes no coordinate beyond 1.8e18

RTCDevice device() {
    // One kind of hierarchy on every processor, so that they all pick the same triangles.
    static RTCDevice shared = rtcNewDevice("max_isa=sse2");
    return shared;
}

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

}  // namespace

Mesh::Mesh(std::vector<glm::vec3> vertices, std::vector<glm::uvec3> triangles)
    : m_vertices(std::move(vertices)),
      m_triangles(std::move(triangles)),
      m_low(m_vertices.front()),
      m_high(m_low),
      m_hierarchy(rtcNewScene(device()), rtcReleaseScene) {
    for (const glm::vec3& vertex : m_vertices) {
        m_low = glm::min(m_low, vertex);
        m_high = glm::max(m_high, vertex);
    }
    const std::unique_ptr<RTCGeometryTy, void (*)(RTCGeometry)> geometry(
        rtcNewGeometry(device(), RTC_GEOMETRY_TYPE_TRIANGLE), rtcReleaseGeometry);
    copyInto(geometry.get(), RTC_BUFFER_TYPE_VERTEX, RTC_FORMAT_FLOAT3, m_vertices);
    copyInto(geometry.get(), RTC_BUFFER_TYPE_INDEX, RTC_FORMAT_UINT3, m_triangles);
    rtcCommitGeometry(geometry.get());
    rtcAttachGeometry(m_hierarchy.get(), geometry.get());
    rtcSetSceneFlags(m_hierarchy.get(), RTC_SCENE_FLAG_ROBUST);  // no ray slips through a seam
    rtcCommitScene(m_hierarchy.get());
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
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    rtcIntersect1(m_hierarchy.get(), &context, &cast);
    if (cast.hit.geomID == RTC_INVALID_GEOMETRY_ID) return std::nullopt;
    return cast.hit.primID;
}

}  // namespace arcwright
