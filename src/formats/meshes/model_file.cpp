#include "formats/meshes/model_file.h"

#include "formats/meshes/mesh_limits.h"

#include <assimp/scene.h>
#include <glm/gtc/type_ptr.hpp>

#include <span>

namespace arcwright {
namespace {

void appendMesh(const aiMesh& mesh, ModelNode& node) {
    const auto first = static_cast<unsigned>(node.vertices.size());
    for (const aiVector3D& vertex : std::span(mesh.mVertices, mesh.mNumVertices))
        node.vertices.emplace_back(vertex.x, vertex.y, vertex.z);
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        if (face.mNumIndices == 3) node.triangles.push_back(glm::make_vec3(face.mIndices) + first);
    }
}

ModelFile modelOf(const aiScene& file) {
    ModelFile model{file.mName.C_Str(), {}, unitOf(file)};
    std::vector<std::pair<const aiNode*, std::optional<std::size_t>>> pending{{file.mRootNode, {}}};
    for (std::size_t index = 0, triangles = 0; index < pending.size(); ++index) {
        const auto [source, parent] = pending[index];
        ModelNode node{source->mName.C_Str(), parent,
                       glm::transpose(glm::make_mat4(&source->mTransformation.a1))};
        for (const unsigned mesh : std::span(source->mMeshes, source->mNumMeshes))
            appendMesh(*file.mMeshes[mesh], node);
        checkTriangleCount(triangles += node.triangles.size());
        model.nodes.push_back(std::move(node));
        for (const aiNode* child : std::span(source->mChildren, source->mNumChildren))
            pending.emplace_back(child, index);
    }
    return model;
}

}  // namespace

ModelFile loadModel(const QString& path, const MayRead& mayRead) {
    try {
        return modelOf(*readWithAssimp(path, {.mayRead = mayRead, .keepsNodes = true}));
    } catch (const FileError& error) {
        throw FileError(path.toStdString() + ": " + error.what());
    }
}

}  // namespace arcwright
