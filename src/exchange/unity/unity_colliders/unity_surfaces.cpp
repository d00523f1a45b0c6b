#include "exchange/unity/unity_colliders/unity_surfaces.h"
#include "scene/translation.h"

#include <QtEndian>

#include <utility>

namespace arcwright {
namespace {

// By their numbers in a material's file.
std::span<const CombineMode> combineModesIn(bool is2d) {
    using enum CombineMode;
    static constexpr std::array in2d{average, engineDefault, multiply, minimum, maximum};
    static constexpr std::array in3d{engineDefault, minimum, multiply, maximum};
    return is2d ? std::span<const CombineMode>(in2d) : in3d;
}

Property rigidbodyValuesOf(const UnityComponent& collider) {
    const GameObject* carrier = collider.owner->carrier();
    return carrier ? carrier->rigidbody()->values() : Property();
}

}  // namespace

Property materialReferenceOf(UnityProject& project, const UnityComponent& collider) {
    for (const Property& holder : {collider.values(), rigidbodyValuesOf(collider)}) {
        if (holder["m_Material"].reference().id != 0) return holder["m_Material"];
    }
    return project.physicsSettings(is2dComponent(*collider.object))["m_DefaultMaterial"];
}

UnityMaterial materialAt(UnityProject& project, const Property& reference) {
    static const AssetType materialType{
        translatable("physics material"),
        {".physicMaterial", ".physicsMaterial", ".physicsMaterial2D", ".asset"}};
    if (reference.reference().id == 0) return {};
    const Property values = project.objectAt(reference, materialType);
    return {values.anyOf({"m_DynamicFriction", "dynamicFriction", "friction"}),
            values.anyOf({"m_StaticFriction", "staticFriction"}),
            values.anyOf({"m_Bounciness", "bounciness"}),
            values.anyOf({"m_FrictionCombine", "frictionCombine"}),
            values.anyOf({"m_BounceCombine", "bounceCombine"})};
}

CombineMode combineModeOf(const Property& number, bool is2d) {
    if (!number) return CombineMode::engineDefault;
    const std::span<const CombineMode> modes = combineModesIn(is2d);
    const auto index = static_cast<std::size_t>(number.integer());
    if (index >= modes.size())
        refuse(number.field(), tr("must be a whole number from 0 to %1", modes.size() - 1));
    return modes[index];
}

std::optional<int> combineNumberOf(CombineMode mode, bool is2d) {
    const std::span<const CombineMode> modes = combineModesIn(is2d);
    const auto found = std::ranges::find(modes, mode);
    if (mode == CombineMode::engineDefault || found == modes.end()) return std::nullopt;
    return static_cast<int>(found - modes.begin());
}

LayerOverrides layerOverridesIn(const Property& component) {
    return {static_cast<std::uint32_t>(component["m_IncludeLayers"]["m_Bits"].integer()),
            static_cast<std::uint32_t>(component["m_ExcludeLayers"]["m_Bits"].integer())};
}

LayerOverrides layerOverridesOf(const UnityComponent& collider) {
    const LayerOverrides own = layerOverridesIn(collider.values());
    const LayerOverrides body = layerOverridesIn(rigidbodyValuesOf(collider));
    return {own.include | body.include, own.exclude | body.exclude};
}

std::array<std::uint32_t, 32> collisionMatrixOf(UnityProject& project, bool is2d) {
    std::array<std::uint32_t, 32> rows{};
    rows.fill(allLayers.bits);
    const Property matrix = project.physicsSettings(is2d)["m_LayerCollisionMatrix"];
    if (!matrix) return rows;
    const QByteArray bytes = QByteArray::fromHex(QByteArray::fromStdString(matrix.text()));
    if (std::cmp_not_equal(bytes.size(), sizeof rows))
        refuse(matrix.field(), tr("must be 256 hexadecimal digits"));
    qFromLittleEndian<quint32>(bytes.data(), rows.size(), rows.data());
    return rows;
}

std::array<std::string, 32> layerNamesOf(UnityProject& project) {
    std::array<std::string, 32> names{"Default", "TransparentFX", "Ignore Raycast",
                                      "",        "Water",         "UI"};
    const std::vector<Property> saved = project.settings("TagManager")["layers"].items();
    for (std::size_t layer = 0; layer < std::min(saved.size(), names.size()); ++layer)
        names.at(layer) = saved[layer].text();
    return names;
}

}  // namespace arcwright
