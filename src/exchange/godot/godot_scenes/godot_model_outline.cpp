#include "exchange/godot/godot_scenes/godot_model_outline.h"

#include "exchange/godot/godot_scenes/godot_values.h"
#include "formats/file_error.h"
#include "scene/translation.h"

#include <QFile>
#include <QFileInfo>
#include <QtEndian>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <nlohmann/json.hpp>

namespace arcwright {
namespace {

// Godot makes a name valid, and then unique in the whole file: "Rock", "Rock2", "Rock3".
class NodeNames {
public:
    std::string claim(std::string name) {
        std::ranges::replace_if(
            name,
            [](char letter) {
                return std::string_view(".:@/\"%").find(letter) != std::string::npos;
            },
            '_');
        std::string unique = name;
        for (int& last = m_lastNumber.try_emplace(name, 1).first->second;
             !m_taken.insert(unique).second;)
            unique = name + std::to_string(++last);
        return unique;
    }

private:
    std::set<std::string> m_taken{"Skeleton3D"};
    std::map<std::string, int> m_lastNumber;
};

nlohmann::json gltfJsonOf(const QString& path) {
    constexpr qint64 headerBytes = 20;  // of a .glb, with that of its first chunk
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw FileError(tr("%1: can't be read", path.toStdString()));
    qint64 length = file.size();
    if (file.peek(4) == "glTF" && length >= headerBytes)
        length = std::min<qint64>(length,
                                  qFromLittleEndian<quint32>(file.read(headerBytes).data() + 12));
    const QByteArray text = file.read(std::min<qint64>(length, qint64{1} << 30));
    return nlohmann::json::parse(text.begin(), text.end());
}

glm::dmat4 gltfTransformOf(const nlohmann::json& node) {
    if (node.contains("matrix"))
        return glm::make_mat4(node["matrix"].get<std::array<double, 16>>().data());
    const auto move = node.value("translation", std::array{0.0, 0.0, 0.0});
    const auto turn = node.value("rotation", std::array{0.0, 0.0, 0.0, 1.0});
    const auto scale = node.value("scale", std::array{1.0, 1.0, 1.0});
    return glm::scale(
        glm::translate(glm::dmat4(1.0), glm::make_vec3(move.data())) *
            glm::mat4_cast(glm::normalize(glm::dquat(turn[3], turn[0], turn[1], turn[2]))),
        glm::make_vec3(scale.data()));
}

}  // namespace

ModelOutline::ModelOutline(QString path, const Record& options, GodotPaths& paths)
    : m_path(std::move(path)), m_paths(paths) {
    if (!hasSuffix(m_path, {"glb", "gltf"})) {
        readOther(options);
        return;
    }
    try {
        readGltf(options);
    } catch (const nlohmann::json::exception&) {
        throw FileError(tr("%1: is not valid glTF, or is cut off", m_path.toStdString()));
    }
}

void ModelOutline::load() {
    m_model = loadModel(
        m_path, [&](const QString& file) { return m_paths.mayRead(file); }, ObjParts::objects);
}

// The file's node i is ours at i + 1.
void ModelOutline::readGltf(const Record& options) {
    using Json = nlohmann::json;
    using Indices = std::vector<std::size_t>;
    const Json gltf = gltfJsonOf(m_path);
    const Json& scene = gltf.at("scenes").at(gltf.value("scene", std::size_t{0}));
    const Json nodes = gltf.value("nodes", Json::array());
    const auto extensions = gltf.value("extensionsUsed", std::set<std::string>());
    m_hasPhysicsExtension = std::ranges::any_of(extensions, [](const std::string& name) {
        return name.starts_with("OMI_physics") || name == "OMI_collider";
    });

    // Before Godot 4.2 the scene took a name too, and a node without one took two.
    const bool hasOldNames = !options.empty() && numberAt(options, "gltf/naming_version", 0) == 0;
    NodeNames names;
    const std::string sceneName = scene.value("name", "");
    if (hasOldNames) {
        names.claim(sceneName.empty() || sceneName.starts_with("Scene")
                        ? QFileInfo(m_path).completeBaseName().toStdString()
                        : sceneName);
    }
    std::vector<bool> hasParent(nodes.size());
    const auto childrenIn = [&](const Json& owner, const char* key) {
        Indices children = owner.value(key, Indices());
        for (std::size_t& child : children) {
            if (child >= nodes.size() || hasParent[child])
                throw FileError(tr("%1: its nodes are not a tree", m_path.toStdString()));
            hasParent[child++] = true;
        }
        return children;
    };
    m_nodes.push_back({.name = {}, .children = childrenIn(scene, "nodes")});
    for (const Json& node : nodes) {
        std::string name = node.value("name", "");
        if (name.empty()) {
            name = node.contains("mesh") ? "Mesh" : node.contains("camera") ? "Camera" : "Node";
            if (hasOldNames) name = names.claim(name);
        }
        m_nodes.push_back({names.claim(name), gltfTransformOf(node), childrenIn(node, "children")});
        if (node.contains("mesh"))
            m_nodes.back().meshName =
                gltf.at("meshes").at(node["mesh"].get<std::size_t>()).value("name", "");
    }
    for (const OutlineNode& node : m_nodes) m_gltfChildren.push_back(node.children);

    std::set<std::size_t> joints;
    for (const Json& skin : gltf.value("skins", Json::array())) {
        for (const std::size_t joint : skin.value("joints", Indices())) joints.insert(joint + 1);
    }
    for (std::size_t index = 0; index < m_gltfChildren.size(); ++index) {
        const auto isJoint = [&](std::size_t node) { return joints.contains(node); };
        if (isJoint(index) || std::ranges::none_of(m_gltfChildren[index], isJoint)) continue;
        m_nodes[index].children.push_back(m_nodes.size());
        m_nodes.push_back({"Skeleton3D"});
    }
    if (extensions.contains("GODOT_single_root") && m_nodes[0].children.size() == 1) {
        const OutlineNode root = m_nodes[m_nodes[0].children[0]];
        m_nodes[0].transform = root.transform;
        m_nodes[0].children = root.children;
    }
}

void ModelOutline::readOther(const Record& options) {
    load();
    // FBX2glTF, the only importer before Godot 4.3, keeps the file's root as a node.
    const bool keepsRoot = hasSuffix(m_path, {"fbx"}) && !options.empty() &&
                           numberAt(options, "fbx/importer", 1.0) == 1.0;
    if (keepsRoot) m_nodes.push_back({.name = {}, .children = {1}});
    const std::size_t first = m_nodes.size();
    NodeNames names;
    for (const ModelNode& source : m_model->nodes) {
        if (source.parent) m_nodes[first + *source.parent].children.push_back(m_nodes.size());
        m_inModel[m_nodes.size()] = m_nodes.size() - first;
        OutlineNode& node = m_nodes.emplace_back();
        node.name = names.claim(source.parent ? source.name : "RootNode");
        node.transform =
            source.parent ? source.transform : glm::dmat4(m_model->axes) * source.transform;
        node.transform[3] *= glm::dvec4(glm::dvec3(unit()), 1.0);
        if (!source.triangles.empty()) node.meshName = "";
    }
}

const ModelNode& ModelOutline::geometryOf(std::size_t node) {
    if (!m_model) {
        load();
        // Assimp keeps the order of children, and makes a lone top node its root.
        m_inModel[m_gltfChildren[0].size() == 1 ? m_gltfChildren[0][0] : 0] = 0;
        std::vector<std::size_t> ours{m_inModel.begin()->first};
        std::vector<std::size_t> childrenSeen(m_model->nodes.size());
        for (std::size_t index = 1; index < m_model->nodes.size(); ++index) {
            const std::size_t parent = m_model->nodes[index].parent.value_or(0);
            const std::vector<std::size_t>& siblings = m_gltfChildren[ours[parent]];
            if (childrenSeen[parent] == siblings.size()) break;
            ours.push_back(siblings[childrenSeen[parent]++]);
            m_inModel[ours.back()] = index;
        }
    }
    const auto found = m_inModel.find(node);
    if (found == m_inModel.end())
        throw FileError(tr("%1: a mesh can't be read", m_path.toStdString()));
    return m_model->nodes[found->second];
}

}  // namespace arcwright
