#include "exchange/godot/godot_levels/godot_brush.h"
#include "exchange/godot/godot_scenes/godot_model.h"
#include "formats/file_error.h"
#include "formats/meshes/model_file.h"
#include "scene/translation.h"

#include <QtEndian>

namespace arcwright {
namespace {

// Bits of a surface's format.
constexpr std::uint64_t hasCompressedVertices = 1ULL << 29U;
constexpr std::uint64_t hasPositionsFirst = 1ULL << 35U;  // from Godot 4.2; before, interleaved

std::vector<glm::dvec3> surfaceVertices(const Record& surface, const Field& data) {
    const auto count = static_cast<std::size_t>(integerAt(surface, "vertex_count", 1, 1, INT_MAX));
    const auto format =
        static_cast<std::uint64_t>(std::clamp(numberAt(surface, "format", 0.0), 0.0, 1e15));
    const bool isCompressed = (format & hasCompressedVertices) != 0 && surface.contains("aabb");
    const std::string bytes = bytesOf(data);
    const std::size_t size = isCompressed ? 8 : 12;
    if (bytes.size() < count * size) refuse(data, tr("is too short for the vertex_count"));
    const std::size_t stride = (format & hasPositionsFirst) != 0 ? size : bytes.size() / count;
    const std::vector<double> box =
        isCompressed ? numbersOf(surface.at("aabb"), 6) : std::vector<double>();
    std::vector<glm::dvec3> vertices(count);
    for (std::size_t index = 0; index < 3 * count; ++index) {
        const std::size_t axis = index % 3;
        const char* vertex = &bytes[index / 3 * stride];
        vertices[index / 3][static_cast<int>(axis)] =
            isCompressed ? box[axis] + box[axis + 3] *
                                           qFromLittleEndian<quint16>(vertex + 2 * axis) / 65535.0
                         : qFromLittleEndian<float>(vertex + 4 * axis);
    }
    return vertices;
}

}  // namespace

Brush arrayMeshBrush(const Record& mesh) {
    constexpr double triangles = 3.0;
    const Field* surfaces = findField(mesh, "_surfaces");
    if (!surfaces) return {{}, mesh.empty() ? "" : tr("Its mesh is from Godot 3")};
    Brush brush;
    for (const Field& item : itemsOf(*surfaces)) {
        const Record surface = entriesOf(item);
        const Field* data = findField(surface, "vertex_data");
        if (!data || numberAt(surface, "primitive", triangles) != triangles) continue;
        const std::vector<glm::dvec3> vertices = surfaceVertices(surface, *data);
        const Field* indexData = findField(surface, "index_data");
        const std::string indices = indexData ? bytesOf(*indexData) : "";
        const std::size_t width = vertices.size() <= 1U << 16U ? 2 : 4;
        const auto corner = [&](std::size_t at) {
            const std::size_t index = !indexData   ? at
                                      : width == 2 ? qFromLittleEndian<quint16>(&indices[2 * at])
                                                   : qFromLittleEndian<quint32>(&indices[4 * at]);
            if (index >= vertices.size())
                refuse(item, tr("refers to a vertex that it doesn't have"));
            return vertices[index];
        };
        const std::size_t corners = indexData ? indices.size() / width : vertices.size();
        for (std::size_t at = 0; at + 2 < corners; at += 3)
            brush.faces.push_back({corner(at), corner(at + 1), corner(at + 2)});
    }
    return brush;
}

Brush objBrush(const QString& path, GodotPaths& paths) {
    const Record options = importOptionsOf(path, paths);
    const glm::dvec3 scale = vectorAt(options, "scale_mesh", glm::dvec3(1.0));
    const glm::dvec3 offset = vectorAt(options, "offset_mesh", glm::dvec3(0.0));
    Brush brush;
    try {
        const ModelFile model =
            loadModel(path, [&](const QString& file) { return paths.mayRead(file); });
        for (const ModelNode& node : model.nodes) {
            const auto corner = [&](unsigned at) {
                return glm::dvec3(node.vertices[at]) * scale + offset;
            };
            for (const glm::uvec3& each : node.triangles)
                brush.faces.push_back({corner(each.x), corner(each.y), corner(each.z)});
        }
    } catch (const FileError& error) {
        brush.problem = problemOf(error, path, paths);
    }
    return brush;
}

}  // namespace arcwright
