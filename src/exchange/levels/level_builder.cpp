#include "exchange/levels/level_builder.h"

#include "collision/collider.h"
#include "formats/meshes/mesh_limits.h"
#include "scene/text.h"
#include "scene/translation.h"
#include "scene/validation.h"

#include <QDateTime>
#include <QFileInfo>

namespace arcwright {
namespace {

constexpr double farthestPart = 1e9;  // m
constexpr double thinnest = 1e-4;     // m; what a box of no thickness gets

bool isSound(const glm::dmat4& place) {
    return glm::length(place[0]) + glm::length(place[1]) + glm::length(place[2]) +
               glm::length(place[3]) <
           farthestPart;
}

// The mesh's own, with each vertex through the matrix. A mirror leaves its fronts on the outside.
std::shared_ptr<const Mesh> stretched(const Mesh& mesh, const glm::dmat3& stretch) {
    std::vector<glm::vec3> vertices;
    vertices.reserve(mesh.vertices().size());
    for (const glm::vec3& vertex : mesh.vertices())
        vertices.emplace_back(stretch * glm::dvec3(vertex));
    std::vector<glm::uvec3> triangles(mesh.triangles().begin(), mesh.triangles().end());
    if (glm::determinant(stretch) < 0.0) {
        for (glm::uvec3& corners : triangles) std::swap(corners.y, corners.z);
    }
    return meshIfSound(std::move(vertices), std::move(triangles));
}

}  // namespace

std::size_t stampOf(const QString& file) {
    const QFileInfo info(file);
    return info.exists()
               ? qHashMulti(0, info.size(), info.lastModified(), info.metadataChangeTime())
               : 0;
}

glm::dvec3 scaleOf(const glm::dmat4& place) {
    const glm::dmat3 axes(place);
    return {glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])};
}

glm::dmat3 rigidAxesOf(const glm::dmat4& place) {
    const glm::dmat3 axes(place);
    // An axis that is scaled to nothing follows from the other two, or else from the world's.
    const auto firstDirection = [](std::initializer_list<glm::dvec3> candidates) {
        return glm::normalize(*std::ranges::find_if(
            candidates, [](const glm::dvec3& each) { return glm::length(each) > 1e-30; }));
    };
    const glm::dvec3 y = firstDirection({axes[1], glm::cross(axes[2], axes[0]), {0, 1, 0}});
    const glm::dvec3 x = firstDirection({glm::cross(y, axes[2]),
                                         glm::cross(y, glm::cross(axes[0], y)),
                                         glm::cross(y, {0, 0, 1}),
                                         {1, 0, 0}});
    return {x, y, glm::cross(x, y)};
}

std::shared_ptr<const Mesh> meshIfSound(std::vector<glm::vec3> vertices,
                                        std::vector<glm::uvec3> triangles) {
    const auto isNear = [](const glm::vec3& vertex) { return glm::length(vertex) < farthestPart; };
    const auto hasItsVertices = [&](const glm::uvec3& corners) {
        return std::max({corners.x, corners.y, corners.z}) < vertices.size();
    };
    if (triangles.empty() || !std::ranges::all_of(vertices, isNear) ||
        !std::ranges::all_of(triangles, hasItsVertices))
        return nullptr;
    return std::make_shared<const Mesh>(std::move(vertices), std::move(triangles));
}

std::shared_ptr<const Mesh> pointCloudOf(std::vector<glm::vec3> points) {
    return meshIfSound(std::move(points), {{0, 1, 2}});
}

LevelBuilder::LevelBuilder(QString path, Proceed proceed)
    : m_path(std::move(path)), m_proceed(std::move(proceed)) {
    dependOn(m_path);
}

void LevelBuilder::add(LevelPart part) {
    checkCancelled();
    if (m_contents.parts.size() == limits::obstacles) {
        throw FileError(
            tr("%1: has more than %2 colliders", m_path.toStdString(), limits::obstacles));
    }
    if (part.name.empty()) part.name = "collider";
    const std::string path = part.name;
    for (int& uses = m_uses[path]; ++uses > 1;) {
        part.name = path + '/' + std::to_string(uses);
        if (m_uses.try_emplace(part.name, 1).second) break;
    }
    m_contents.parts.push_back(std::move(part));
}

void LevelBuilder::addSized(LevelPart part, const glm::dmat4& place, double smallestLength) {
    if (!isSound(place) || !(glm::length(part.size) + part.radius + part.height < farthestPart))
        return addUnread(part.name, tr("It is larger or farther away than 1e9 m"), {}, {});
    if (smallestLength <= 0.0) return addUnread(part.name, tr("It has no size"), {}, {});
    part.position = place[3];
    part.rotation = rotationOf(rigidAxesOf(place));
    if (m_contents.is2d) {
        const glm::dvec3 up = rigidAxesOf(place)[1];
        part.position.z = 0.0;
        part.rotation = {0.0, 0.0, glm::degrees(std::atan2(0.0 - up.x, up.y))};
    }
    add(std::move(part));
}

void LevelBuilder::addBox(LevelPart part, const glm::dmat4& place, const glm::dvec3& size) {
    part.shape = Shape::box;
    part.size = glm::max(glm::abs(size), thinnest);
    if (m_contents.is2d) part.size.z = 1.0;
    addSized(std::move(part), place, glm::length(size));
}

void LevelBuilder::addSphere(LevelPart part, const glm::dmat4& place, double radius) {
    part.shape = Shape::sphere;
    part.radius = radius;
    addSized(std::move(part), place, radius);
}

void LevelBuilder::addCapsule(LevelPart part, const glm::dmat4& place, double radius,
                              double height) {
    part.shape = height > 2.0 * radius ? Shape::capsule : Shape::sphere;
    part.radius = radius;
    part.height = std::max(height, 2.0 * radius);
    addSized(std::move(part), place, radius);
}

void LevelBuilder::addCylinder(LevelPart part, const glm::dmat4& place, double radius,
                               double height) {
    part.shape = Shape::cylinder;
    part.radius = radius;
    part.height = std::max(height, thinnest);
    addSized(std::move(part), place, radius);
}

void LevelBuilder::addPlane(LevelPart part, const glm::dmat4& place) {
    part.shape = Shape::plane;
    addSized(std::move(part), place, 1.0);
}

void LevelBuilder::addMesh(LevelPart part, const glm::dmat4& place,
                           const std::shared_ptr<const Mesh>& mesh) {
    part.shape = Shape::mesh;
    addStretched(std::move(part), place, mesh);
}

void LevelBuilder::addHull(LevelPart part, const glm::dmat4& place,
                           const std::shared_ptr<const Mesh>& mesh) {
    part.shape = Shape::hull;
    addStretched(std::move(part), place, mesh);
}

// An obstacle has a rotation and one scale, so the rest of the matrix goes into its vertices.
void LevelBuilder::addStretched(LevelPart part, const glm::dmat4& place,
                                const std::shared_ptr<const Mesh>& mesh) {
    const glm::dvec3 scale = scaleOf(place);
    part.scale = std::max({scale.x, scale.y, scale.z});
    if (!isSound(place) || part.scale == 0.0) return addSized(std::move(part), place, 0.0);

    constexpr double steps = 1e6;  // stretches that differ by less are the same
    const glm::dmat3 stretch = glm::transpose(rigidAxesOf(place)) * glm::dmat3(place) / part.scale;
    std::array<long, 9> key{};
    for (int index = 0; long& each : key) {
        each = std::lround((stretch - glm::dmat3(1.0))[index / 3][index % 3] * steps);
        ++index;
    }
    part.mesh = mesh;
    if (mesh && key != decltype(key){}) {
        const auto [entry, isNew] = m_stretched.try_emplace({mesh, key});
        if (isNew)
            m_stretchedTriangles += std::max(mesh->triangles().size(), mesh->vertices().size());
        if (m_stretchedTriangles > limits::triangles) {
            throw FileError(tr("%1: its unevenly scaled meshes have more than %2 triangles",
                               m_path.toStdString(), limits::triangles));
        }
        if (isNew) entry->second = stretched(*mesh, stretch);
        part.mesh = entry->second;
    }
    if (!part.mesh) return addUnread(part.name, tr("Its mesh is empty or damaged"), {}, place);
    if (part.shape == Shape::hull && !part.mesh->hull())
        return addUnread(part.name, tr("Its convex hull is flat"), {}, place);
    addSized(std::move(part), place, 1.0);
}

void LevelBuilder::addPolygon(LevelPart part, const glm::dmat4& place,
                              std::span<const glm::dvec2> points) {
    part.shape = Shape::polygon;
    addOutline(std::move(part), place, points);
}

void LevelBuilder::addPolyline(LevelPart part, const glm::dmat4& place,
                               std::span<const glm::dvec2> points) {
    part.shape = Shape::polyline;
    addOutline(std::move(part), place, points);
}

void LevelBuilder::addOutline(LevelPart part, const glm::dmat4& place,
                              std::span<const glm::dvec2> points) {
    if (points.size() > limits::outlinePoints)
        return addUnread(
            part.name, tr("Its outline has more than %1 points", limits::outlinePoints), {}, place);
    for (const glm::dvec2& point : points) {
        part.points.emplace_back(place * glm::dvec4(point, 0.0, 0.0));
        if (!(glm::length(part.points.back()) < farthestPart))
            return addUnread(part.name, tr("It is larger or farther away than 1e9 m"), {}, {});
    }
    glm::dmat4 unturned(1.0);
    unturned[3] = place[3];
    const bool hasEnough = points.size() >= (part.shape == Shape::polygon ? 3U : 2U);
    addSized(std::move(part), unturned, hasEnough ? 1.0 : 0.0);
}

void LevelBuilder::addUnread(const std::string& path, const std::string& reason, const Field& where,
                             const std::optional<glm::dmat4>& place) {
    addNote(path, reason, where);
    m_warnings[reason].isUnread = true;
    if (!place || !isSound(*place)) return;
    LevelPart placeholder;
    placeholder.name = path;
    placeholder.role = PartRole::placeholder;
    addBox(std::move(placeholder), *place, glm::dvec3(1.0));
}

void LevelBuilder::addNote(const std::string& path, const std::string& note, const Field& where) {
    Warning& warning = m_warnings[note];
    if (warning.paths.empty()) warning.first = {{}, {}, where.file, where.line};
    warning.paths.push_back(path);
}

void LevelBuilder::dependOn(const QString& file) {
    const auto [entry, isNew] = m_stamps.try_emplace(file.toStdString());
    if (isNew) entry->second = stampOf(file);
}

LevelContents LevelBuilder::finish() {
    std::ranges::sort(m_contents.parts, {}, &Object::name);
    for (const auto& [file, stamp] : m_stamps) {
        m_contents.files.push_back(file);
        m_contents.fileStamps.push_back(stamp);
    }
    for (const bool isUnread : {true, false}) {
        for (const auto& [reason, warning] : m_warnings) {
            if (warning.isUnread != isUnread) continue;
            const auto& [key, text, file, line] = warning.first;
            const std::string cause = file.isEmpty()
                                          ? reason
                                          : tr("%1 (%2, line %3)", reason,
                                               QFileInfo(file).fileName().toStdString(), line);
            const std::string sentence = tr("%1: %2.", cause, quotedList(warning.paths, 8));
            const std::size_t count = warning.paths.size();
            m_contents.warnings.push_back(!isUnread ? sentence
                                          : count == 1
                                              ? tr("1 object is left out. %1", sentence)
                                              : tr("%1 objects are left out. %2", count, sentence));
        }
    }
    return std::move(m_contents);
}

}  // namespace arcwright
