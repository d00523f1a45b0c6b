#include "exchange/unity/unity_writing/unity_rigidbody.h"

#include "exchange/unity/unity_body.h"
#include "exchange/unity/unity_colliders/unity_surfaces.h"
#include "scene/text.h"

namespace arcwright {
namespace {

using RigidbodySettings = std::vector<std::pair<std::string_view, std::string>>;

constexpr UnityVersion renamedDamping3d{6000, 1, 0};
constexpr UnityVersion renamedDamping2d{6000, 0, 11};

// As the game had it when the body was imported. A scene file can hold any text there.
std::string keptSetting(const Body& body, const char* key, const std::string& otherwise) {
    const auto kept = body.source.settings.find(key);
    if (kept == body.source.settings.end()) return otherwise;
    bool isNumber = false;
    const double number = QByteArray::fromStdString(kept->second).toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? shortestText(number) : otherwise;
}

// One that was saved as it is held stays so, as the game lets go of it.
std::string typeNumberOf(const Body& body, bool is2d) {
    if (!isDynamic(body)) return is2d ? std::to_string(static_cast<int>(body.type)) : "1";
    return keptSetting(body, is2d ? "m_BodyType" : "m_IsKinematic", "0");
}

std::string detectionNumberOf(const Body& body) {
    return body.continuous.value_or(false) ? keptSetting(body, "m_CollisionDetection", "1") : "0";
}

std::string combineText(CombineMode mode, bool is2d, const std::string& otherwise) {
    const std::optional<int> number = combineNumberOf(mode, is2d);
    return number ? std::to_string(*number) : otherwise;
}

// By default both are averaged with the other surface's.
std::string materialFields3d(const Body& body, bool isRenamed) {
    const std::string friction = shortestText(body.friction);
    return (isRenamed ? "  serializedVersion: 2\n" : "") +
           yamlField(isRenamed ? "m_DynamicFriction" : "dynamicFriction", friction) +
           yamlField(isRenamed ? "m_StaticFriction" : "staticFriction",
                     keptSetting(body, "m_StaticFriction", friction)) +
           yamlField(isRenamed ? "m_Bounciness" : "bounciness", shortestText(body.restitution)) +
           yamlField(isRenamed ? "m_FrictionCombine" : "frictionCombine",
                     combineText(body.frictionCombine, false, "0")) +
           yamlField(isRenamed ? "m_BounceCombine" : "bounceCombine",
                     combineText(body.restitutionCombine, false, "0"));
}

// By default as in Box2D: the geometric mean of the frictions, and the greater bounciness.
std::string materialFields2d(const Body& body, bool hasCombineModes) {
    std::string fields = yamlField("friction", shortestText(body.friction)) +
                         yamlField("bounciness", shortestText(body.restitution));
    if (!hasCombineModes) return fields;
    return fields + yamlField("m_FrictionCombine", combineText(body.frictionCombine, true, "1")) +
           yamlField("m_BounceCombine", combineText(body.restitutionCombine, true,
                                                    keptSetting(body, "m_BounceCombine", "4")));
}

RigidbodySettings settingsIn3d(const UnityFolder& folder, const Body& body) {
    const bool isRenamed = folder.isAtLeast(renamedDamping3d);
    return {{"m_Mass", shortestText(body.mass)},
            {isRenamed ? "m_LinearDamping" : "m_Drag", shortestText(body.linearDamping)},
            {isRenamed ? "m_AngularDamping" : "m_AngularDrag", shortestText(body.angularDamping)},
            {"m_UseGravity", keptSetting(body, "m_UseGravity", yamlFlag(body.gravityScale != 0.0))},
            {"m_IsKinematic", typeNumberOf(body, false)},
            {"m_Interpolate", keptSetting(body, "m_Interpolate", "0")},
            {"m_Constraints",
             std::to_string(constraintsNumberOf(folder.job().scene.world, body, false))},
            {"m_CollisionDetection", detectionNumberOf(body)}};
}

RigidbodySettings settingsIn2d(const UnityFolder& folder, const Body& body,
                               const std::string& material) {
    const bool isRenamed = folder.isAtLeast(renamedDamping2d);
    const std::string mass = shortestText(body.mass);
    return {
        {"m_BodyType", typeNumberOf(body, true)},
        {"m_Simulated", keptSetting(body, "m_Simulated", "1")},
        {"m_UseFullKinematicContacts", yamlFlag(body.fullKinematicContacts)},
        {"m_UseAutoMass", yamlFlag(keptSetting(body, "autoMass", {}) == mass)},
        {"m_Mass", mass},
        {isRenamed ? "m_LinearDamping" : "m_LinearDrag", shortestText(body.linearDamping)},
        {isRenamed ? "m_AngularDamping" : "m_AngularDrag", shortestText(body.angularDamping)},
        {"m_GravityScale", keptSetting(body, "m_GravityScale", shortestText(body.gravityScale))},
        {"m_Material", material},
        {"m_Interpolate", keptSetting(body, "m_Interpolate", "0")},
        {"m_SleepingMode", body.canSleep ? keptSetting(body, "m_SleepingMode", "1") : "0"},
        {"m_CollisionDetection", detectionNumberOf(body)},
        {"m_Constraints",
         std::to_string(constraintsNumberOf(folder.job().scene.world, body, true))}};
}

std::string presetTypeOf(const char* key, const char* classId) {
    return "  " + std::string(key) + ":\n    m_NativeTypeID: " + classId +
           "\n    m_ManagedTypePPtr: {fileID: 0}\n    m_ManagedTypeFallback: \n";
}

}  // namespace

std::string addUnityMaterial(UnityFolder& folder, const Body& body, const std::string& name) {
    const std::string title = yamlField("m_Name", yamlText(name));
    if (folder.is2d()) {
        constexpr std::int64_t id = 6200000;
        const std::string fields = materialFields2d(body, folder.isAtLeast({6000, 0, 14}));
        return folder.addAsset(name + ".physicsMaterial2D", id,
                               unityObject(62, "PhysicsMaterial2D", id, title + fields));
    }
    constexpr std::int64_t id = 13400000;
    const bool isRenamed = folder.isAtLeast({6000, 0, 0});
    return folder.addAsset(name + ".physicMaterial", id,
                           unityObject(134, isRenamed ? "PhysicsMaterial" : "PhysicMaterial", id,
                                       title + materialFields3d(body, isRenamed)));
}

void addUnityPreset(UnityFolder& folder, const Body& body, const std::string& name,
                    const std::string& material) {
    constexpr std::int64_t id = 2655988077585873504;
    std::string fields = yamlField("m_Name", yamlText(name)) +
                         presetTypeOf("m_TargetType", folder.is2d() ? "50" : "54") +
                         "  m_Properties:\n";
    for (const auto& [key, value] :
         folder.is2d() ? settingsIn2d(folder, body, material) : settingsIn3d(folder, body)) {
        const bool isReference = key == "m_Material";
        fields.append("  - target: {fileID: 0}\n")
            .append(yamlField("  propertyPath", std::string(key)))
            .append(yamlField("  value", isReference ? "" : value))
            .append(yamlField("  objectReference", isReference ? value : noReference));
    }
    fields += "  m_ExcludedProperties: []\n";
    if (folder.isAtLeast({6000, 0, 0}))
        fields.append(presetTypeOf("m_CoupledType", "0")).append("  m_CoupledProperties: []\n");
    folder.addAsset(name + ".preset", id, unityObject(181963792, "Preset", id, fields));
}

std::string rigidbodyFields(const UnityFolder& folder, const Body& body, bool is2d,
                            const std::string& material) {
    const bool hasLayers = folder.isAtLeast({2022, 2, 0});
    const bool isRenamed = folder.isAtLeast(is2d ? renamedDamping2d : renamedDamping3d);
    std::string fields = yamlField("serializedVersion", isRenamed           ? "5"
                                                        : is2d || hasLayers ? "4"
                                                                            : "2");
    for (const auto& [key, value] :
         is2d ? settingsIn2d(folder, body, material) : settingsIn3d(folder, body)) {
        if (hasLayers && key == (is2d ? "m_Interpolate" : "m_UseGravity")) {
            fields.append(yamlLayers("m_IncludeLayers", body.includeLayers.bits))
                .append(yamlLayers("m_ExcludeLayers", ~body.collisionMask.bits))
                .append(is2d ? "" : "  m_ImplicitCom: 1\n  m_ImplicitTensor: 1\n");
        }
        fields += yamlField(key, value);
    }
    return fields;
}

}  // namespace arcwright
