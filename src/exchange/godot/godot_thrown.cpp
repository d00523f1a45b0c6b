#include "exchange/godot/godot_thrown.h"

namespace arcwright {
namespace {

bool canFly(const GodotNode& node) {
    return isRigidBody(node) || isCharacterBody(node) || isExported(node);
}

}  // namespace

const GodotNode* thrownNodeOf(const GodotTree& tree, GodotScripts& scripts) {
    const GodotNode& root = tree.front();
    if (canFly(root)) return &root;

    std::vector<const GodotNode*> bodies;
    std::vector<const GodotNode*> areas;
    std::vector<bool> isCarried(tree.size());  // by a body
    for (std::size_t index = 0; index < tree.size(); ++index) {
        const GodotNode& node = tree[index];
        isCarried[index] = isCarried[node.parent] || canFly(node);
        if (index > 0 && isCarried[node.parent]) continue;
        const GodotScript* script = scripts.of(node);
        // What is missing may be a level, unless the root says what the scene is.
        if (isScenery(node) || (script && script->makesCollision) ||
            (!node.problem.empty() && !isArea(root) && !canFly(node)))
            return nullptr;
        if (canFly(node)) bodies.push_back(&node);
        if (isArea(node)) areas.push_back(&node);
    }
    if (isArea(root)) return &root;
    const GodotScript* script = scripts.of(root);
    const auto has = [&](const char* type) {
        return std::ranges::any_of(
            tree, [&](const GodotNode& node) { return node.type.starts_with(type); });
    };
    // A game whose script adds its level is small too.
    const bool addsScenes = script && script->addsScenes;
    if (!bodies.empty())
        return bodies.size() == 1 && !(addsScenes && has("Camera")) ? bodies[0] : nullptr;
    const bool hasSensor = !areas.empty() || has("RayCast") || has("ShapeCast");
    if (!hasSensor && (addsScenes || has("Camera"))) return nullptr;
    if (!script) return areas.size() == 1 ? areas[0] : nullptr;
    const bool hasPlace = root.type.ends_with("2D") || root.type.ends_with("3D");
    return hasPlace && tree.size() <= mostNodesOfProjectile ? &root : nullptr;
}

}  // namespace arcwright
