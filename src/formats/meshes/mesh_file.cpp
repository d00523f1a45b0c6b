#include "formats/meshes/mesh_file.h"

#include "formats/file_error.h"
#include "formats/meshes/assimp_file.h"
#include "formats/meshes/mesh_limits.h"
#include "scene/objects.h"
#include "scene/text.h"
#include "scene/translation.h"
#include "scene/world.h"

#include <assimp/scene.h>
#include <QDir>
#include <glm/common.hpp>

#include <algorithm>
#include <map>

namespace arcwright {
namespace {

constexpr float farthest = 1e9F;

struct Instance {
    const aiMesh* mesh;
    aiMatrix4x4 placement;
};

// FBX says which of its axes are to the right, up and toward the viewer. Later versions of assimp
// apply that themselves, to the root, so the root's own transform is replaced.
aiMatrix4x4 rootPlacementOf(const aiScene& file) {
    if (!file.mMetaData || !file.mMetaData->HasKey("UpAxisSign"))
        return file.mRootNode->mTransformation;
    const glm::mat3 axes = axesOf(file) * unitOf(file);
    return aiMatrix4x4(aiMatrix3x3(axes[0].x, axes[1].x, axes[2].x, axes[0].y, axes[1].y, axes[2].y,
                                   axes[0].z, axes[1].z, axes[2].z));
}

std::vector<Instance> instancesIn(const aiScene& file) {
    std::vector<Instance> instances;
    std::vector<std::pair<const aiNode*, aiMatrix4x4>> pending{
        {file.mRootNode, rootPlacementOf(file)}};
    std::size_t faces = 0;
    while (!pending.empty()) {
        const auto [node, placement] = pending.back();
        pending.pop_back();
        for (const unsigned index : std::span(node->mMeshes, node->mNumMeshes)) {
            instances.push_back({file.mMeshes[index], placement});
            faces += instances.back().mesh->mNumFaces;
        }
        checkTriangleCount(faces);
        for (const aiNode* child : std::span(node->mChildren, node->mNumChildren)) {
            pending.emplace_back(child, placement * child->mTransformation);
        }
    }
    return instances;
}

std::shared_ptr<const Mesh> meshOf(const aiScene& file) {
    std::vector<glm::vec3> vertices;
    std::vector<glm::uvec3> triangles;
    for (const auto& [mesh, placement] : instancesIn(file)) {
        const auto first = static_cast<unsigned>(vertices.size());
        for (const aiVector3D& vertex : std::span(mesh->mVertices, mesh->mNumVertices)) {
            const aiVector3D placed = placement * vertex;
            if (!(placed.Length() < farthest)) {
                throw FileError(tr("a vertex is not a number, or is beyond 1e9 of the origin"));
            }
            vertices.emplace_back(placed.x, placed.y, -placed.z);
        }
        for (const aiFace& face : std::span(mesh->mFaces, mesh->mNumFaces)) {
            if (face.mNumIndices != 3) continue;  // a point or a line
            triangles.push_back(glm::uvec3(face.mIndices[0], face.mIndices[2], face.mIndices[1]) +
                                first);
        }
    }
    if (triangles.empty()) throw FileError(tr("it holds no triangles"));
    return std::make_shared<const Mesh>(std::move(vertices), std::move(triangles));
}

}  // namespace

std::shared_ptr<const Mesh> loadMesh(const QString& path, const Proceed& proceed) {
    try {
        return meshOf(*readWithAssimp(path, {proceed}));
    } catch (const FileError& error) {
        throw FileError(path.toStdString() + ": " + error.what());
    }
}

void loadMeshes(Scene& scene) {
    std::map<std::string, std::shared_ptr<const Mesh>> loaded;
    const auto loadAll = [&](auto& objects, const std::string& key) {
        for (std::size_t index = 0; index < objects.size(); ++index) {
            auto& object = objects[index];
            if (!hasFile(object)) continue;
            try {
                std::shared_ptr<const Mesh>& mesh = loaded[object.file];
                if (!mesh) mesh = loadMesh(QString::fromStdString(object.file));
                const auto cause =
                    isHull(object) ? whyNoHull(scene.world, *mesh, object.file) : std::nullopt;
                if (cause) throw FileError(*cause);
                object.mesh = mesh;
            } catch (const FileError& error) {
                throw FileError(itemOf(key, index) + ".file: " + error.what());
            }
        }
    };
    loadAll(scene.obstacles, "obstacles");
    loadAll(scene.bodies, "bodies");
}

std::optional<std::string> whyNoHull(const World& world, const Mesh& mesh,
                                     const std::string& file) {
    if (isPlanar(world) ? mesh.outline() : mesh.hull()) return std::nullopt;
    return file + ": " +
           (isPlanar(world) ? tr("seen along z its vertices lie on a line, so they make no polygon")
                            : tr("its vertices lie in one plane, so they make no convex hull"));
}

QStringList meshPatterns() { return {"*.gltf", "*.glb", "*.obj", "*.fbx"}; }

bool isMeshFile(const QString& path) {
    return QDir::match(meshPatterns(), QFileInfo(path).fileName());
}

}  // namespace arcwright
