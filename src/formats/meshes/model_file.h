// A model file's tree of nodes, for an engine's own rules to place.
#pragma once

#include "formats/meshes/assimp_file.h"

#include <glm/mat4x4.hpp>

#include <optional>
#include <string>
#include <vector>

namespace arcwright {

// All is in the file's own axes and unit: right-handed, with fronts counter-clockwise.
struct ModelNode {
    std::string name;
    std::optional<std::size_t> parent;
    glm::dmat4 transform{1.0};  // within its parent
    std::vector<glm::vec3> vertices{};
    std::vector<glm::uvec3> triangles{};
    std::string meshName{};
    glm::dvec3 pivot{0.0};  // what an FBX node turns about, in the space of its vertices
};

struct ModelFile {
    std::string name;              // of a glTF's scene
    std::vector<ModelNode> nodes;  // parents first. The first is assimp's root.
    double unit = 1.0;             // m
    glm::dmat3 axes{1.0};          // from its own to right, up and toward the viewer
};

// It throws a FileError that names the file.
ModelFile loadModel(const QString& path, const MayRead& mayRead,
                    ObjParts objParts = ObjParts::groups);

}  // namespace arcwright
