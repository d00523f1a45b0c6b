#include "exchange/unity/unity_writing/unity_hull_mesh.h"

#include "exchange/unity/unity_writing/unity_text.h"

#include <QByteArray>
#include <QtEndian>

namespace arcwright {
namespace {

template <typename Number>
void appendLittleEndian(QByteArray& bytes, Number number) {
    bytes.resize(bytes.size() + qsizetype{sizeof number});
    qToLittleEndian(number, bytes.end() - sizeof number);
}

// A vertex has a position and a normal, of three floats each, and none of the other channels.
std::string vertexChannels() {
    constexpr int channels = 14;
    std::string text = "    m_Channels:\n";
    for (int channel = 0; channel < channels; ++channel) {
        text.append("    - stream: 0\n")
            .append(yamlField("    offset", channel == 1 ? "12" : "0"))
            .append("      format: 0\n")
            .append(yamlField("    dimension", channel < 2 ? "3" : "0"));
    }
    return text;
}

std::string boundsFields(const Hull& hull, const std::string& indent) {
    glm::dvec3 low = hull.vertices.front();
    glm::dvec3 high = low;
    for (const glm::dvec3& vertex : hull.vertices) {
        low = glm::min(low, vertex);
        high = glm::max(high, vertex);
    }
    return yamlField(indent + "m_Center", yamlVector((low + high) / 2.0)) +
           yamlField(indent + "m_Extent", yamlVector((high - low) / 2.0));
}

}  // namespace

std::optional<Hull> unityHullOf(std::span<const glm::dvec3> points, bool is2d) {
    if (!is2d) return convexHullOf(points);
    double depth = 0.0;
    for (const glm::dvec3& point : points) depth = std::max(depth, glm::length(glm::dvec2(point)));
    std::vector<glm::dvec3> corners;
    corners.reserve(2 * points.size());
    for (const glm::dvec3& point : points) {
        corners.emplace_back(point.x, point.y, -depth / 4.0);
        corners.emplace_back(point.x, point.y, depth / 4.0);
    }
    return convexHullOf(corners);
}

std::vector<glm::dvec2> outlineOfPrism(const Hull& prism) {
    const auto cap = std::ranges::max_element(prism.faces, {},
                                              [](const Hull::Face& face) { return face.normal.z; });
    std::vector<glm::dvec2> outline;
    outline.reserve(cap->vertices.size());
    for (const std::uint32_t index : cap->vertices) outline.emplace_back(prism.vertices[index]);
    return outline;
}

std::string meshObjectOf(const Hull& hull, std::int64_t id, const std::string& name) {
    QByteArray vertices;
    QByteArray indices;
    int count = 0;
    for (const Hull::Face& face : hull.faces) {
        for (int corner = 2; corner < std::ssize(face.vertices); ++corner) {
            for (const int index : {0, corner - 1, corner})
                appendLittleEndian(indices, static_cast<quint16>(count + index));
        }
        for (const std::uint32_t index : face.vertices) {
            for (const glm::vec3 vector : {hull.vertices[index], face.normal}) {
                for (int axis = 0; axis < 3; ++axis) appendLittleEndian(vertices, vector[axis]);
            }
            ++count;
        }
    }
    return unityObject(
        43, "Mesh", id,
        yamlField("m_Name", yamlText(name)) +
            "  serializedVersion: 10\n  m_SubMeshes:\n  - serializedVersion: 2\n"
            "    firstByte: 0\n" +
            yamlField("  indexCount", std::to_string(indices.size() / 2)) +
            "    topology: 0\n    baseVertex: 0\n    firstVertex: 0\n" +
            yamlField("  vertexCount", std::to_string(count)) + "    localAABB:\n" +
            boundsFields(hull, "    ") +
            "  m_MeshCompression: 0\n  m_IsReadable: 1\n  m_KeepVertices: 1\n  m_KeepIndices: 1\n"
            "  m_IndexFormat: 0\n" +
            yamlField("m_IndexBuffer", indices.toHex().toStdString()) +
            "  m_VertexData:\n    serializedVersion: 3\n" +
            yamlField("  m_VertexCount", std::to_string(count)) + vertexChannels() +
            yamlField("  m_DataSize", std::to_string(vertices.size())) +
            yamlField("  _typelessdata", vertices.toHex().toStdString()) + "  m_LocalAABB:\n" +
            boundsFields(hull, "  ") + "  m_MeshUsageFlags: 0\n");
}

}  // namespace arcwright
