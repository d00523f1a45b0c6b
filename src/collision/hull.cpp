#include "collision/hull.h"

#include <libqhull_r/qhull_ra.h>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <string>

namespace arcwright {
namespace {

// Qhull reports a flat input on stderr and then fails, so that case is found first.
bool isFlat(std::span<const glm::dvec3> points) {
    if (points.size() < 4) return true;
    const glm::dvec3 origin = points.front();
    std::array<glm::dvec3, 3> axes{};
    double extent = 0.0;
    for (glm::dvec3& axis : axes) {  // Gram-Schmidt, toward the farthest point each time
        glm::dvec3 farthest(0.0);
        for (const glm::dvec3& point : points) {
            glm::dvec3 offset = point - origin;
            for (const glm::dvec3& earlier : axes) offset -= earlier * glm::dot(offset, earlier);
            if (glm::dot(offset, offset) > glm::dot(farthest, farthest)) farthest = offset;
        }
        extent = std::max(extent, glm::length(farthest));
        if (!(glm::length(farthest) > 1e-5 * extent)) return true;
        axis = glm::normalize(farthest);
    }
    return false;
}

void sortAroundNormal(Hull::Face& face, std::span<const glm::dvec3> vertices) {
    glm::dvec3 centre(0.0);
    for (const std::uint32_t vertex : face.vertices) centre += vertices[vertex];
    centre /= static_cast<double>(face.vertices.size());
    const glm::dvec3 first = vertices[std::ranges::min(face.vertices)] - centre;
    const glm::dvec3 second = glm::cross(face.normal, first);
    std::ranges::sort(face.vertices, {}, [&](std::uint32_t vertex) {
        const glm::dvec3 offset = vertices[vertex] - centre;
        return std::atan2(glm::dot(offset, second), glm::dot(offset, first));
    });
}

std::vector<Hull::Edge> edgesOf(std::span<const Hull::Face> faces) {
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::size_t> indices;
    std::vector<Hull::Edge> edges;
    for (std::uint32_t face = 0; face < faces.size(); ++face) {
        std::uint32_t from = faces[face].vertices.back();
        for (const std::uint32_t to : faces[face].vertices) {
            const auto [found, isNew] = indices.emplace(std::minmax(from, to), edges.size());
            if (isNew) edges.push_back({{from, to}, {face, face}});
            edges[found->second].faces[1] = face;
            from = to;
        }
    }
    return edges;
}

Hull hullIn(qhT* qh) {
    Hull hull;
    std::map<unsigned, std::uint32_t> indexById;
    for (const vertexT* vertex = qh->vertex_list; vertex->next; vertex = vertex->next) {
        indexById[vertex->id] = static_cast<std::uint32_t>(hull.vertices.size());
        hull.vertices.emplace_back(vertex->point[0], vertex->point[1], vertex->point[2]);
    }
    for (const facetT* facet = qh->facet_list; facet->next; facet = facet->next) {
        Hull::Face face{{facet->normal[0], facet->normal[1], facet->normal[2]}, -facet->offset, {}};
        const auto count = static_cast<std::size_t>(qh_setsize(qh, facet->vertices));
        for (const setelemT& element : std::span(&facet->vertices->e[0], count)) {
            face.vertices.push_back(indexById[static_cast<const vertexT*>(element.p)->id]);
        }
        sortAroundNormal(face, hull.vertices);
        hull.faces.push_back(std::move(face));
    }
    hull.edges = edgesOf(hull.faces);
    return hull;
}

}  // namespace

std::optional<Hull> convexHullOf(std::span<const glm::dvec3> points) {
    if (isFlat(points)) return std::nullopt;
    std::vector<coordT> coordinates;
    coordinates.reserve(3 * points.size());
    for (const glm::dvec3& point : points)
        coordinates.insert(coordinates.end(), {point.x, point.y, point.z});

    // Merge faces within 0.1° of each other, say nothing of thin shapes, and stop at the limit
    // after adding the farthest points first.
    std::string options = "qhull A0.9999985 Pp Q9 Q12 TA" + std::to_string(maxHullVertices - 4);
    qhT qh;
    qh_zero(&qh, stderr);
    const int error = qh_new_qhull(&qh, 3, static_cast<int>(points.size()), coordinates.data(),
                                   False, options.data(), nullptr, stderr);
    std::optional<Hull> hull;
    if (error == 0) hull = hullIn(&qh);
    qh_freeqhull(&qh, False);
    int blocksLeft = 0;
    int bytesLeft = 0;
    qh_memfreeshort(&qh, &blocksLeft, &bytesLeft);
    return hull;
}

Hull transformed(Hull hull, double scale, const glm::dvec3& shift) {
    for (glm::dvec3& vertex : hull.vertices) vertex = vertex * scale + shift;
    for (Hull::Face& face : hull.faces)
        face.offset = face.offset * scale + glm::dot(face.normal, shift);
    return hull;
}

// Sums the tetrahedra between one vertex and each triangle of each face.
MassProperties massPropertiesOf(const Hull& hull) {
    const glm::dvec3 apex = hull.vertices.front();
    double volume = 0.0;
    glm::dvec3 moment(0.0);
    glm::dmat3 covariance(0.0);
    for (const Hull::Face& face : hull.faces) {
        for (std::size_t corner = 2; corner < face.vertices.size(); ++corner) {
            const glm::dvec3 a = hull.vertices[face.vertices[0]] - apex;
            const glm::dvec3 b = hull.vertices[face.vertices[corner - 1]] - apex;
            const glm::dvec3 c = hull.vertices[face.vertices[corner]] - apex;
            const glm::dvec3 sum = a + b + c;
            const double part = glm::dot(a, glm::cross(b, c)) / 6.0;
            volume += part;
            moment += sum * (part / 4.0);
            covariance += (glm::outerProduct(a, a) + glm::outerProduct(b, b) +
                           glm::outerProduct(c, c) + glm::outerProduct(sum, sum)) *
                          (part / 20.0);
        }
    }
    const glm::dvec3 centre = moment / volume;
    covariance = covariance / volume - glm::outerProduct(centre, centre);
    const double trace = covariance[0][0] + covariance[1][1] + covariance[2][2];
    return {apex + centre, glm::dmat3(trace) - covariance, volume};
}

}  // namespace arcwright
