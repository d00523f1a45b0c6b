#include "formats/meshes/model_file.h"

#include "formats/meshes/mesh_limits.h"

#include <assimp/scene.h>
#include <glm/gtc/type_ptr.hpp>

#include <deque>
#include <span>

namespace arcwright {
namespace {

// Assimp makes a chain of nodes out of an FBX node that has pivots, and names each link by this.
constexpr std::string_view linkMark = "_$AssimpFbx$_";

// A node that is yet to be read, with what the links above it have given.
struct PendingNode {
    const aiNode* source;
    ModelNode node{};
    glm::dmat4 geometry{1.0};  // moves its vertices, and not its children
};

void appendMesh(const aiMesh& mesh, const glm::dmat4& geometry, ModelNode& node) {
    const auto first = static_cast<unsigned>(node.vertices.size());
    for (const aiVector3D& vertex : std::span(mesh.mVertices, mesh.mNumVertices))
        node.vertices.emplace_back(geometry * glm::dvec4(vertex.x, vertex.y, vertex.z, 1.0));
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        if (face.mNumIndices == 3) node.triangles.push_back(glm::make_vec3(face.mIndices) + first);
    }
    node.meshName = mesh.mName.C_Str();
}

void addLink(std::string_view kind, const glm::dmat4& transform, PendingNode& pending) {
    if (kind == "RotationPivot") pending.node.pivot = transform[3];
    if (!kind.starts_with("Geometric")) {
        pending.node.transform *= transform;
    } else if (!kind.ends_with("Inverse")) {
        pending.geometry *= transform;
    }
}

ModelFile modelOf(const aiScene& file) {
    ModelFile model{file.mName.C_Str(), {}, unitOf(file), axesOf(file)};
    std::deque<PendingNode> queue{{file.mRootNode}};
    for (std::size_t triangles = 0; !queue.empty(); queue.pop_front()) {
        PendingNode& pending = queue.front();
        const aiNode& source = *pending.source;
        const std::span children(source.mChildren, source.mNumChildren);
        const std::string_view name = source.mName.C_Str();
        const glm::dmat4 transform = glm::transpose(glm::make_mat4(&source.mTransformation.a1));
        if (const std::size_t mark = name.find(linkMark); mark != std::string_view::npos) {
            addLink(name.substr(mark + linkMark.size()), transform, pending);
            for (const aiNode* child : children)
                queue.push_back({child, pending.node, pending.geometry});
            continue;
        }
        ModelNode& node = model.nodes.emplace_back(std::move(pending.node));
        node.name = name;
        node.transform *= transform;
        for (const unsigned mesh : std::span(source.mMeshes, source.mNumMeshes))
            appendMesh(*file.mMeshes[mesh], pending.geometry, node);
        checkTriangleCount(triangles += node.triangles.size());
        for (const aiNode* child : children) queue.push_back({child, {{}, model.nodes.size() - 1}});
    }
    return model;
}

}  // namespace

ModelFile loadModel(const QString& path, const MayRead& mayRead, ObjParts objParts) {
    try {
        return modelOf(*readWithAssimp(path, {.mayRead = mayRead, .objParts = objParts}));
    } catch (const FileError& error) {
        throw FileError(path.toStdString() + ": " + error.what());
    }
}

}  // namespace arcwright
