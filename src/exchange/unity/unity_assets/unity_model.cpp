#include "exchange/unity/unity_assets/unity_model.h"

#include "exchange/export/file_names.h"
#include "exchange/levels/level_builder.h"
#include "formats/file_error.h"
#include "formats/meshes/mesh_file.h"
#include "scene/text.h"
#include "scene/translation.h"

#include <QFileInfo>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace arcwright {
namespace {

struct ModelClass {
    int id;
    const char* name;
};

constexpr ModelClass gameObjectClass{1, "GameObject"};
constexpr ModelClass transformClass{4, "Transform"};
constexpr ModelClass meshClass{43, "Mesh"};
constexpr ModelClass meshColliderClass{64, "MeshCollider"};
constexpr std::int64_t idsPerClass = 100'000;  // before ids were hashed

// The number tells apart the objects of one name.
std::int64_t hashedId(const ModelClass& type, const std::string& name, int number) {
    const std::string text =
        std::string("Type:") + type.name + "->" + name + std::to_string(number);
    return static_cast<std::int64_t>(XXH64(text.data(), text.size(), 0));
}

ModelFile readModel(UnityProject& project, const QString& path) {
    if (!isMeshFile(path)) throw UnreadAsset(tr("Its model is not an FBX, OBJ or glTF file"));
    try {
        return loadModel(path, [&](const QString& file) { return project.mayRead(file); });
    } catch (const FileError&) {
        throw UnreadAsset(tr("Its model is damaged, too large, or an FBX file from before 2011"));
    }
}

// An OBJ file may come back to a group.
void joinGroups(ModelFile& model) {
    std::vector<ModelNode> groups{{}};
    std::map<std::string, std::size_t> indices;
    for (const ModelNode& node : model.nodes) {
        if (node.triangles.empty()) continue;
        const auto [index, isNew] = indices.try_emplace(node.name, groups.size());
        if (isNew) groups.push_back({node.name, 0});
        ModelNode& group = groups[index->second];
        for (const glm::uvec3& corners : node.triangles)
            group.triangles.push_back(corners + static_cast<unsigned>(group.vertices.size()));
        group.vertices.insert(group.vertices.end(), node.vertices.begin(), node.vertices.end());
    }
    model.nodes = std::move(groups);
}

std::string inlineVector(const glm::dvec3& vector, const std::string& more = {}) {
    return "{x: " + shortestText(vector.x) + ", y: " + shortestText(vector.y) +
           ", z: " + shortestText(vector.z) + more + "}\n";
}

std::string transformValues(const glm::dmat4& transform) {
    const glm::dmat3 axes = rigidAxesOf(transform);
    const glm::dmat3 stretch = glm::transpose(axes) * glm::dmat3(transform);
    const glm::dquat turn = glm::quat_cast(axes);
    return "  m_LocalPosition: " + inlineVector(transform[3]) + "  m_LocalRotation: " +
           inlineVector({turn.x, turn.y, turn.z}, ", w: " + shortestText(turn.w)) +
           "  m_LocalScale: " + inlineVector({stretch[0].x, stretch[1].y, stretch[2].z});
}

std::string objectText(const ModelClass& type, std::int64_t id, const std::string& values) {
    return "--- !u!" + std::to_string(type.id) + " &" + std::to_string(id) + '\n' + type.name +
           ":\n" + values;
}

std::string linkText(const char* key, std::int64_t id, const std::string& more = {}) {
    return std::string("  ") + key + ": {fileID: " + std::to_string(id) + more + "}\n";
}

}  // namespace

bool generatesColliders(UnityProject& project, const QString& model) {
    const Property meta = project.metaOf(model);
    return meta["ModelImporter"]["meshes"]["addColliders"].flag() ||
           meta["ScriptedImporter"]["_generateColliders"].flag();
}

std::map<std::int64_t, std::string> recycledNamesIn(const Property& importer) {
    std::map<std::int64_t, std::string> names;
    for (const Property& entry : importer["fileIDToRecycleName"].items()) {
        names[QByteArrayView(entry.saved()->key).toLongLong()] = entry.text();
    }
    for (const Property& entry : importer["internalIDToNameTable"].items()) {
        for (const Property& id : entry["first"].items())
            names[id.integer()] = entry["second"].text();
    }
    return names;
}

UnityModel::UnityModel(UnityProject& project, const QString& path)
    : m_path(path),
      m_model(readModel(project, path)),
      m_isGltf(QFileInfo(path).suffix().startsWith("gl", Qt::CaseInsensitive)),
      m_hasColliders(generatesColliders(project, path)) {
    const Property importer = project.metaOf(path)["ModelImporter"];
    for (const auto& [id, name] : recycledNamesIn(importer)) {
        if (id > 0 && id < 1000 * idsPerClass)
            m_recycled.try_emplace({static_cast<int>(id / idsPerClass), name}, id);
    }
    for (const Property& entry : importer["internalIDToNameTable"].items()) {
        for (const std::string_view type : entry["first"].keys())
            m_recycled.try_emplace({QByteArrayView(type).toInt(), entry["second"].text()},
                                   entry["first"][type].integer());
    }
    const bool isObj = path.endsWith(".obj", Qt::CaseInsensitive);
    if (isObj) joinGroups(m_model);
    convert(importer["meshes"]);
    numberMeshes();
    if (m_hasColliders && m_meshNodes.empty())
        throw UnreadAsset(tr("No mesh of its model could be read"));
    const auto topNodes = std::ranges::count(m_model.nodes, std::size_t{0}, &ModelNode::parent);
    if (!isObj && !m_isGltf && topNodes == 1 && !importer["meshes"]["preserveHierarchy"].flag())
        m_root = 1;
}

// Unity mirrors x, scales lengths and not scales, and puts each node's origin at its pivot. An FBX
// file's own axes turn its top nodes, unless they are baked in.
void UnityModel::convert(const Property& settings) {
    const bool usesFileScale = settings["useFileScale"].flag(!settings["globalScale"]);
    const double scale = settings["globalScale"].number(1.0) * (usesFileScale ? m_model.unit : 1.0);
    m_bakesAxes = settings["bakeAxisConversion"].flag();
    const glm::dmat4 axes(m_model.axes);
    const glm::dmat4 one(1.0);
    const glm::dmat4 toUnity = m_bakesAxes ? glm::scale(one, scale * glm::dvec3(1, 1, -1)) * axes
                                           : glm::scale(one, scale * glm::dvec3(-1, 1, 1));
    if (!m_isGltf) m_model.nodes.front().transform = one;
    for (ModelNode& node : m_model.nodes) {
        if (node.parent) {
            node.transform = glm::translate(one, -m_model.nodes[*node.parent].pivot) *
                             glm::translate(node.transform, node.pivot);
        }
        if (node.parent == std::size_t{0} && !m_bakesAxes) node.transform = axes * node.transform;
        node.transform = toUnity * node.transform * glm::inverse(toUnity);
        for (glm::vec3& vertex : node.vertices)
            vertex = toUnity * glm::dvec4(glm::dvec3(vertex) - node.pivot, 1.0);
        if (glm::determinant(toUnity) < 0.0) {
            for (glm::uvec3& corners : node.triangles) std::swap(corners.y, corners.z);
        }
        if (!std::isfinite(glm::determinant(node.transform) + glm::length(node.transform[3])))
            throw UnreadAsset(tr("Its model has a scale of 0, or a place that is not a number"));
    }
}

// A mesh is named after its node, but the importers of glTF use its own name.
void UnityModel::numberMeshes() {
    std::map<std::string, int> uses;
    for (std::size_t index = 0; index < m_model.nodes.size(); ++index) {
        const ModelNode& node = m_model.nodes[index];
        if (node.triangles.empty()) continue;
        const int number = uses[node.name]++;
        m_meshNodes.emplace(hashedId(meshClass, node.name, number), index);
        if (const auto id = recycledId(meshClass.id, node.name)) m_meshNodes.emplace(*id, index);
        if (!m_isGltf) continue;
        // Assimp adds "-1" and so on to a mesh of several primitives.
        for (const std::string& name :
             {node.meshName, node.meshName.substr(0, node.meshName.rfind('-'))})
            m_meshNodes.emplace(hashedId(meshClass, name, 0), index);
    }
    m_hasLoneMesh = uses.size() == 1 && uses.begin()->second == 1;
    if (m_hasLoneMesh) m_meshNodes.emplace(meshClass.id * idsPerClass, m_meshNodes.begin()->second);
}

std::optional<std::int64_t> UnityModel::recycledId(int classId, const std::string& name) const {
    const auto found = m_recycled.find({classId, name});
    return found == m_recycled.end() ? std::nullopt : std::optional(found->second);
}

std::shared_ptr<const Mesh> UnityModel::meshOf(std::int64_t id) {
    // Each importer of glTF numbers meshes in its own way, but a lone one can't be mistaken.
    const auto found = m_isGltf && m_hasLoneMesh ? m_meshNodes.begin() : m_meshNodes.find(id);
    if (found == m_meshNodes.end()) throw UnreadAsset(tr("Its mesh was not found in its model"));
    const auto [mesh, isNew] = m_meshes.try_emplace(found->second);
    const ModelNode& node = m_model.nodes[found->second];
    if (isNew) mesh->second = meshIfSound(node.vertices, node.triangles);
    return mesh->second;
}

std::string UnityModel::asPrefab() const {
    std::map<std::size_t, std::int64_t> meshIds;
    for (const auto& [id, node] : m_meshNodes) meshIds[node] = id;
    const std::string inThisModel = ", guid: " + guidOf(m_path);
    std::vector<std::string> paths(m_model.nodes.size());
    std::vector<std::int64_t> transforms(m_model.nodes.size());
    std::set<std::int64_t> taken;
    std::string text;
    for (std::size_t index = m_root; index < m_model.nodes.size(); ++index) {
        const ModelNode& node = m_model.nodes[index];
        const bool isRoot = index == m_root;
        const std::size_t parent = node.parent.value_or(0);
        paths[index] = isRoot ? "//RootNode/root" : paths[parent] + '/' + node.name;
        const auto idOf = [&](const ModelClass& type) {
            const std::string path =
                paths[index] + (type.id == gameObjectClass.id ? "" : '/' + std::string(type.name));
            std::int64_t id = recycledId(type.id, isRoot ? "//RootNode" : node.name)
                                  .value_or(hashedId(type, path, 0));
            for (int number = 0; !taken.insert(id).second;) id = hashedId(type, path, ++number);
            return id;
        };
        const std::int64_t object = idOf(gameObjectClass);
        const std::string owner = linkText("m_GameObject", object);
        const std::string name =
            isRoot ? QFileInfo(m_path).completeBaseName().toStdString() : node.name;
        transforms[index] = idOf(transformClass);
        text += objectText(gameObjectClass, object, "  m_Name: " + stringLiteral(name) + '\n');
        text += objectText(transformClass, transforms[index],
                           owner + transformValues(node.transform) +
                               linkText("m_Father", isRoot ? 0 : transforms[parent]));
        if (m_hasColliders && meshIds.contains(index)) {
            text += objectText(meshColliderClass, idOf(meshColliderClass),
                               owner + linkText("m_Mesh", meshIds[index], inThisModel));
        }
    }
    return text;
}

const AssetType UnityModels::type{translatable("model"),
                                  {".fbx", ".obj", ".gltf", ".glb", ".blend", ".dae", ".3ds",
                                   ".dxf", ".max", ".ma", ".mb", ".c4d", ".skp", ".spm", ".st"}};

UnityModel& UnityModels::at(const QString& path) {
    if (m_failures.contains(path)) throw UnreadAsset(m_failures[path]);
    try {
        return m_models.try_emplace(path, m_project, path).first->second;
    } catch (const UnreadAsset& failure) {
        m_failures[path] = failure.what();
        throw;
    }
}

}  // namespace arcwright
