#include "exchange/unity/unity_writing/unity_prefab_text.h"

#include "exchange/export/file_names.h"

namespace arcwright {
namespace {

struct PrefabPlace {
    std::string path;
    std::int64_t father = 0;  // its parent's Transform
    int order = 0;            // among its siblings
};

std::string transformFields(const UnityFolder& folder, const PrefabObject& object,
                            const PrefabPlace& place) {
    const bool hasOrder = !folder.isAtLeast({2022, 3, 0});
    std::vector<std::string> children;
    children.reserve(object.children.size());
    for (const PrefabObject& child : object.children)
        children.push_back(localReference(prefabIdOf(place.path + '/' + child.name, "Transform")));
    return (hasOrder ? "" : "  serializedVersion: 2\n") +
           yamlField("m_LocalRotation", yamlRotation(object.pose.orientation)) +
           yamlField("m_LocalPosition", yamlVector(object.pose.position)) +
           yamlField("m_LocalScale", yamlVector(object.scale)) + yamlList("m_Children", children) +
           yamlField("m_Father", localReference(place.father)) +
           (hasOrder ? yamlField("m_RootOrder", std::to_string(place.order)) : "") +
           "  m_LocalEulerAnglesHint: {x: 0, y: 0, z: 0}\n";
}

std::string textOfTree(const UnityFolder& folder, const PrefabObject& object,
                       const PrefabPlace& place, int layer) {
    const std::int64_t id = prefabIdOf(place.path, "GameObject");
    std::vector<PrefabComponent> components = object.components;
    components.insert(components.begin(), {4, "Transform", transformFields(folder, object, place)});
    std::vector<std::string> listed;
    listed.reserve(components.size());
    std::string rest;
    for (const auto& [classId, type, fields, role] : components) {
        const std::int64_t own = prefabIdOf(place.path, type, role);
        listed.push_back("component: " + localReference(own));
        rest +=
            unityObject(classId, type, own, yamlField("m_GameObject", localReference(id)) + fields);
    }
    for (int order = 0; const PrefabObject& child : object.children) {
        rest += textOfTree(
            folder, child,
            {place.path + '/' + child.name, prefabIdOf(place.path, "Transform"), order++}, layer);
    }
    return unityObject(1, "GameObject", id,
                       "  serializedVersion: 6\n" + yamlList("m_Component", listed) +
                           yamlField("m_Layer", std::to_string(layer)) +
                           yamlField("m_Name", yamlText(object.name)) +
                           "  m_TagString: Untagged\n  m_Icon: {fileID: 0}\n  m_NavMeshLayer: 0\n"
                           "  m_StaticEditorFlags: 0\n  m_IsActive: 1\n") +
           rest;
}

}  // namespace

std::int64_t prefabIdOf(const std::string& path, const std::string& type, const std::string& role) {
    return std::stoll(digestOf(path + ':' + type + ':' + role, 15), nullptr, 16);
}

void addPrefabFile(UnityFolder& folder, const PrefabObject& root, int layer) {
    folder.add(root.name + ".prefab", unityFileHeader + textOfTree(folder, root, {}, layer),
               "PrefabImporter");
}

}  // namespace arcwright
