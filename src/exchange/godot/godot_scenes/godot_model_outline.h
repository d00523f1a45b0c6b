// A model's nodes as Godot names them, before its import options apply.
#pragma once

#include "exchange/godot/godot_scenes/godot_paths.h"
#include "exchange/import/record.h"
#include "formats/meshes/model_file.h"

namespace arcwright {

struct OutlineNode {
    std::string name;
    glm::dmat4 transform{1.0};  // in Godot's axes, in metres
    std::vector<std::size_t> children{};
    std::optional<std::string> meshName{};  // if it has a mesh
};

// Most models have no collision, so a glTF's triangles are read only when they are asked for. Each
// function throws a FileError.
class ModelOutline {
public:
    ModelOutline(QString path, const Record& options, GodotPaths& paths);

    // The first is the root.
    const std::vector<OutlineNode>& nodes() const { return m_nodes; }
    bool hasPhysicsExtension() const { return m_hasPhysicsExtension; }
    // In the file's own axes and unit.
    const ModelNode& geometryOf(std::size_t node);
    double unit() const { return m_model ? m_model->unit : 1.0; }

private:
    void load();
    void readGltf(const Record& options);
    void readOther(const Record& options);

    QString m_path;
    GodotPaths& m_paths;
    std::vector<OutlineNode> m_nodes;
    bool m_hasPhysicsExtension = false;
    std::optional<ModelFile> m_model;
    // For each of the file's nodes, in order, its children that are the file's too.
    std::vector<std::vector<std::size_t>> m_gltfChildren;
    std::map<std::size_t, std::size_t> m_inModel;  // from our nodes to those of m_model
};

}  // namespace arcwright
