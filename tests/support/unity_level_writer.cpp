#include "support/unity_level_writer.h"

#include "formats/files.h"
#include "scene/text.h"

#include <array>
#include <cmath>

namespace arcwright::test {
namespace {

struct UnityPlacement {
    glm::dvec3 position{0.0};
    double yaw = 0.0;  // rad
    glm::dvec3 scale{1.0};
};

constexpr int colliderKinds = 3;

std::string floatText(double number) { return shortestText(asFloat32(number)); }
std::string localLink(std::int64_t id) { return "{fileID: " + std::to_string(id) + "}\n"; }
std::string guidOfKind(int kind) { return std::string(31, 'a') + std::to_string(kind); }

std::string objectStart(int classId, std::int64_t id, const std::string& type) {
    return "--- !u!" + std::to_string(classId) + " &" + std::to_string(id) + '\n' + type +
           ":\n  m_ObjectHideFlags: 0\n  m_CorrespondingSourceObject: {fileID: 0}\n"
           "  m_PrefabInstance: {fileID: 0}\n  m_PrefabAsset: {fileID: 0}\n";
}

// A game object, and its transform and collider at the next two ids.
std::string plainObject(std::int64_t id, const std::string& name, int kind,
                        const UnityPlacement& at) {
    struct Kind {
        int classId;
        const char* type;
        const char* values;
    };
    static constexpr std::array<Kind, colliderKinds> kinds{
        {{65, "BoxCollider", "  m_Size: {x: 1, y: 1, z: 1}\n"},
         {135, "SphereCollider", "  m_Radius: 0.5\n"},
         {136, "CapsuleCollider", "  m_Radius: 0.5\n  m_Height: 2\n  m_Direction: 1\n"}}};
    const auto& [classId, type, values] = kinds.at(static_cast<std::size_t>(kind));
    const std::string owner = "  m_GameObject: " + localLink(id);
    return objectStart(1, id, "GameObject") + "  serializedVersion: 6\n  m_Component:\n" +
           "  - component: " + localLink(id + 1) + "  - component: " + localLink(id + 2) +
           "  m_Layer: 0\n  m_Name: " + name +
           "\n  m_TagString: Untagged\n  m_Icon: {fileID: 0}\n  m_NavMeshLayer: 0\n"
           "  m_StaticEditorFlags: 0\n  m_IsActive: 1\n" +
           objectStart(4, id + 1, "Transform") + owner +
           "  serializedVersion: 2\n  m_LocalRotation: {x: 0, y: " +
           floatText(std::sin(at.yaw / 2)) + ", z: 0, w: " + floatText(std::cos(at.yaw / 2)) +
           "}\n  m_LocalPosition: " + unityVector(at.position) +
           "\n  m_LocalScale: " + unityVector(at.scale) +
           "\n  m_ConstrainProportionsScale: 0\n  m_Children: []\n  m_Father: {fileID: 0}\n"
           "  m_LocalEulerAnglesHint: {x: 0, y: 0, z: 0}\n" +
           objectStart(classId, id + 2, type) + owner +
           "  m_Material: {fileID: 0}\n  m_IncludeLayers:\n    serializedVersion: 2\n    m_Bits: "
           "0\n"
           "  m_ExcludeLayers:\n    serializedVersion: 2\n    m_Bits: 0\n"
           "  m_LayerOverridePriority: 0\n  m_IsTrigger: 0\n  m_ProvidesContacts: 0\n"
           "  m_Enabled: 1\n  serializedVersion: 3\n" +
           values + "  m_Center: {x: 0, y: 0, z: 0}\n";
}

std::string prefabInstance(std::int64_t id, const std::string& name, int kind,
                           const UnityPlacement& at) {
    const std::string inPrefab = ", guid: " + guidOfKind(kind) + ", type: 3}\n";
    std::string text = "--- !u!1001 &" + std::to_string(id) +
                       "\nPrefabInstance:\n  m_ObjectHideFlags: 0\n  serializedVersion: 2\n"
                       "  m_Modification:\n    serializedVersion: 3\n"
                       "    m_TransformParent: {fileID: 0}\n    m_Modifications:\n";
    const auto modify = [&](const char* target, const std::string& path, const std::string& value) {
        text.append("    - target: {fileID: ").append(target).append(inPrefab);
        text.append("      propertyPath: ").append(path).append("\n      value: ").append(value);
        text += "\n      objectReference: {fileID: 0}\n";
    };
    modify("1", "m_Name", name);
    modify("2", "m_LocalRotation.w", floatText(std::cos(at.yaw / 2)));
    for (const auto& [key, vector] : {std::pair<std::string, glm::dvec3>("m_LocalScale.", at.scale),
                                      {"m_LocalPosition.", at.position},
                                      {"m_LocalRotation.", {0, std::sin(at.yaw / 2), 0}},
                                      {"m_LocalEulerAnglesHint.", {0, 0, 0}}}) {
        for (int axis = 0; axis < 3; ++axis)
            modify("2", key + static_cast<char>('x' + axis), floatText(vector[axis]));
    }
    return text +
           "    m_RemovedComponents: []\n    m_RemovedGameObjects: []\n    m_AddedGameObjects: []\n"
           "    m_AddedComponents: []\n  m_SourcePrefab: {fileID: 100100000" +
           inPrefab;
}

}  // namespace

std::string unityVector(const glm::dvec3& vector) {
    return "{x: " + floatText(vector.x) + ", y: " + floatText(vector.y) +
           ", z: " + floatText(vector.z) + '}';
}

QString writeUnityLevel(const QString& projectFolder, int colliders, UnityLevelForm form) {
    makeFolder(projectFolder + "/ProjectSettings");
    makeFolder(projectFolder + "/Assets");
    writeFileAtomically(projectFolder + "/ProjectSettings/ProjectVersion.txt",
                        "m_EditorVersion: 2022.3.62f1\n");
    for (int kind = 0; kind < colliderKinds; ++kind) {
        const QString prefab = projectFolder + "/Assets/Prop" + QString::number(kind) + ".prefab";
        writeFileAtomically(prefab, unityHeader + plainObject(1, "Prop", kind, {}));
        writeFileAtomically(prefab + ".meta",
                            "fileFormatVersion: 2\nguid: " + guidOfKind(kind) + '\n');
    }
    const auto side = static_cast<int>(std::ceil(std::sqrt(colliders)));
    const auto write = form == UnityLevelForm::plainObjects ? plainObject : prefabInstance;
    std::string scene = unityHeader;
    for (int index = 0; index < colliders; ++index) {
        const glm::ivec3 cell(index % side - side / 2, 0, index / side - side / 2);
        const UnityPlacement at{4.0 * glm::dvec3(cell),
                                0.37 * index,
                                {1.0 + 0.1 * (index % 7), 1.0 + 0.2 * (index % 11), 1.0}};
        scene += write(100 + 3 * std::int64_t{index}, "Prop " + std::to_string(index),
                       index % colliderKinds, at);
    }
    QString path = projectFolder + "/Assets/Field.unity";
    writeFileAtomically(path, scene);
    return path;
}

}  // namespace arcwright::test
