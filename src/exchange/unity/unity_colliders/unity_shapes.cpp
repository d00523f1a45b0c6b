#include "exchange/unity/unity_colliders/unity_shapes.h"

#include "exchange/unity/unity_colliders/unity_built_in_meshes.h"
#include "scene/translation.h"

namespace arcwright {
namespace {

PlacedShape primitiveAt(Shape shape, const UnityPose& pose, const Property& collider) {
    PlacedShape primitive{shape, glm::dmat4(pose.axes)};
    primitive.place[3] = pose.place * glm::dvec4(collider["m_Center"].vector(), 1.0);
    return primitive;
}

PlacedShape boxOf(const UnityPose& pose, const Property& collider) {
    PlacedShape box = primitiveAt(Shape::box, pose, collider);
    box.size = glm::abs(collider["m_Size"].vector(glm::dvec3(1.0))) * pose.scale();
    return box;
}

PlacedShape sphereOf(const UnityPose& pose, const Property& collider) {
    PlacedShape sphere = primitiveAt(Shape::sphere, pose, collider);
    const glm::dvec3 scale = pose.scale();
    sphere.radius =
        std::abs(collider["m_Radius"].number(0.5)) * std::max({scale.x, scale.y, scale.z});
    return sphere;
}

PlacedShape capsuleOf(const UnityPose& pose, const Property& collider) {
    const std::int64_t direction = collider["m_Direction"].integer(1);
    if (direction < 0 || direction > 2)
        refuse(collider["m_Direction"].field(), tr("must be 0, 1 or 2"));
    const auto axis = static_cast<int>(direction);
    const glm::dvec3 scale = pose.scale();
    PlacedShape capsule = primitiveAt(Shape::capsule, pose, collider);
    capsule.radius = std::abs(collider["m_Radius"].number(0.5)) *
                     std::max(scale[(axis + 1) % 3], scale[(axis + 2) % 3]);
    capsule.height = std::abs(collider["m_Height"].number(2.0)) * scale[axis];
    if (axis != 1) {  // a quarter turn lays y along it
        capsule.place[1] = glm::dvec4(pose.axes[axis], 0.0);
        capsule.place[axis] = glm::dvec4(-pose.axes[1], 0.0);
    }
    return capsule;
}

// It stays upright however its object is turned.
PlacedShape controllerOf(const UnityPose& pose, const Property& controller) {
    PlacedShape capsule = capsuleOf(pose, controller);
    for (int axis = 0; axis < 3; ++axis) capsule.place[axis] = glm::dmat4(1.0)[axis];
    return capsule;
}

ColliderShapes meshShapesOf(UnityAssets& assets, const UnityComponent& collider) {
    const UnityPose& pose = collider.owner->pose();
    ColliderShapes found;
    PlacedShape& shape = found.shapes.emplace_back(PlacedShape{Shape::mesh, pose.place});
    shape.mesh = meshOfCollider(assets, collider, found.notes);
    if (!shape.mesh) throw UnreadAsset(tr("Its mesh is empty or damaged"));
    const auto [id, guid] = collider.values()["m_Mesh"].reference();
    if (id == builtInCube && guid == builtInGuid && !pose.isSheared()) {
        shape = boxOf(pose, {});
    } else if (collider.values()["m_Convex"].flag() && shape.mesh->hull()) {
        shape.shape = Shape::hull;  // Unity gives a flat one next to no thickness
    }
    return found;
}

ColliderShapes shapesOf3d(UnityAssets& assets, const UnityComponent& collider) {
    const std::string_view type = collider.object->type;
    if (type == "MeshCollider") return meshShapesOf(assets, collider);
    if (type == "TerrainCollider")
        throw UnreadAsset(
            tr("Terrain is stored in binary, but the level exporter script can write it"));
    const auto shapeOf = type == "BoxCollider"           ? boxOf
                         : type == "SphereCollider"      ? sphereOf
                         : type == "CapsuleCollider"     ? capsuleOf
                         : type == "CharacterController" ? controllerOf
                                                         : nullptr;
    if (!shapeOf) throw UnreadAsset(tr("A %1 is not read", type));
    const UnityPose& pose = collider.owner->pose();
    ColliderShapes found{{shapeOf(pose, collider.values())}};
    if (pose.isSheared())
        found.notes.insert(
            tr("A collider that is turned under an unevenly scaled parent is approximate"));
    return found;
}

}  // namespace

bool isCollider(const UnityObject& component) {
    return component.type.find("Collider") != std::string_view::npos ||
           component.type == "CharacterController";
}

std::optional<UnityComponent> compositeOver(const UnityComponent& collider) {
    if (!is2dComponent(*collider.object) || collider.object->type == "CompositeCollider2D" ||
        !collider.values().anyOf({"m_CompositeOperation", "m_UsedByComposite"}).flag())
        return std::nullopt;
    const GameObject* carrier = collider.owner->carrier();
    const UnityObject* composite = carrier ? carrier->component("CompositeCollider2D") : nullptr;
    return composite ? std::optional(UnityComponent{carrier, composite}) : std::nullopt;
}

bool hasCompositePaths(const UnityComponent& collider) {
    return !collider.values()["m_CompositePaths"]["m_Paths"].items().empty();
}

ColliderShapes shapesOf(UnityAssets& assets, const UnityComponent& collider) {
    if (collider.owner->isLost)
        return {.shapes = {},
                .unread = {tr("It hangs on a part of a prefab or model that was not found")}};
    try {
        return is2dComponent(*collider.object) ? shapesOf2d(assets.project, collider)
                                               : shapesOf3d(assets, collider);
    } catch (const UnreadAsset& unread) {
        return {.shapes = {}, .unread = {unread.what()}};
    }
}

}  // namespace arcwright
