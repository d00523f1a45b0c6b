#include "exchange/unity/unity_colliders/unity_contents.h"

#include "exchange/unity/unity_assets/unity_scripts.h"

namespace arcwright {
namespace {

// How far below another an object is. Nothing if it isn't.
std::optional<int> depthBelow(const GameObject* object, const GameObject* above) {
    int depth = 0;
    for (; object && object != above; object = object->parent) ++depth;
    return object ? std::optional(depth) : std::nullopt;
}

}  // namespace

std::vector<UnityComponent> liveCollidersIn(const UnityHierarchy& hierarchy) {
    std::vector<UnityComponent> colliders;
    for (const GameObject* object : hierarchy.gameObjects()) {
        if (!object->isActive) continue;
        for (const UnityObject* component : object->components) {
            const UnityComponent collider{object, component};
            if (!isCollider(*component) || !collider.isEnabled()) continue;
            const GameObject* carrier = is2dComponent(*component) ? object->carrier() : nullptr;
            if (!carrier || carrier->rigidbody()->values()["m_Simulated"].flag(true))
                colliders.push_back(collider);
        }
    }
    return colliders;
}

bool isMostly2d(const UnityHierarchy& hierarchy) {
    std::int64_t lead = 0;
    for (const GameObject* object : hierarchy.gameObjects()) {
        for (const UnityObject* component : object->components) {
            if (isCollider(*component) || component == object->rigidbody())
                lead += is2dComponent(*component) ? 1 : -1;
        }
    }
    return lead > 0;
}

Property designOn(UnityProject& project, const GameObject& object) {
    for (const UnityObject* component : object.components) {
        if (component->type != "MonoBehaviour") continue;
        if (const Property design = designOf(project, component->values())) return design;
    }
    return {};
}

const GameObject* projectileIn(UnityProject& project, const UnityHierarchy& hierarchy,
                               const QString& path) {
    constexpr int nearRoot = 2;
    constexpr std::size_t fewColliders = 2;
    const std::vector<const GameObject*>& objects = hierarchy.gameObjects();
    if (objects.empty() || path.endsWith(".unity")) return nullptr;
    const GameObject* root = objects.front();
    const std::vector<UnityComponent> colliders = liveCollidersIn(hierarchy);
    const auto isBody = [&](const GameObject* each) {
        return each->rigidbody() || designOn(project, *each);
    };
    const auto body = std::ranges::find_if(objects, isBody);
    if (body == objects.end()) {
        const auto hasScript = [&](const GameObject* each) {
            return each->component("MonoBehaviour") && depthBelow(each, root) <= nearRoot;
        };
        const auto isTerrain = [](const UnityComponent& each) {
            return each.object->type.starts_with("Terrain") ||
                   each.object->type.starts_with("Tilemap");
        };
        return colliders.size() <= fewColliders && std::ranges::none_of(colliders, isTerrain) &&
                       std::ranges::any_of(objects, hasScript)
                   ? root
                   : nullptr;
    }
    const auto isItsOwn = [&](const UnityComponent& collider) {
        return isTrigger(collider) || depthBelow(collider.owner, *body);
    };
    const auto isAnother = [&](const GameObject* each) {
        return isBody(each) && !depthBelow(each, *body);
    };
    return depthBelow(*body, root).value_or(nearRoot + 1) <= nearRoot &&
                   std::ranges::all_of(colliders, isItsOwn) &&
                   std::ranges::none_of(objects, isAnother)
               ? *body
               : nullptr;
}

}  // namespace arcwright
