#include "exchange/unity/unity_assets/unity_hierarchy.h"
#include "scene/translation.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <unordered_set>

namespace arcwright {
namespace {

constexpr int deepestHierarchy = 1000;

glm::dmat3 diagonalOf(const glm::dvec3& values) { return glm::scale(glm::dmat4(1.0), values); }

UnityPose poseWithin(const UnityPose& parent, const Property& transform) {
    const Property rotation = transform["m_LocalRotation"];
    const glm::dmat3 turn =
        glm::mat3_cast(glm::normalize(glm::dquat(rotation["w"].number(1.0), rotation.vector())));
    const glm::dvec3 scale = transform["m_LocalScale"].vector(glm::dvec3(1.0));
    glm::dmat4 local(turn * diagonalOf(scale));
    local[3] = glm::dvec4(transform["m_LocalPosition"].vector(), 1.0);
    const glm::dmat3 mirror = diagonalOf(parent.signs);
    return {parent.place * local, parent.axes * mirror * turn * mirror,
            parent.signs * (2.0 * glm::step(0.0, scale) - 1.0)};
}

// The second "Crate" becomes "Crate (2)", unless a sibling has that name already.
void numberNamesakes(const std::vector<GameObject*>& siblings) {
    if (siblings.size() < 2) return;
    std::unordered_set<std::string> taken;
    std::vector<GameObject*> namesakes;
    for (GameObject* each : siblings) {
        if (!taken.insert(each->name).second) namesakes.push_back(each);
    }
    std::unordered_map<std::string, int> lastNumbers;
    for (GameObject* each : namesakes) {
        const std::string name = each->name;
        int& number = lastNumbers.try_emplace(name, 1).first->second;
        while (!taken.insert(each->name).second)
            each->name = name + " (" + std::to_string(++number) + ')';
    }
}

void checkAncestry(const GameObject& object) {
    int depth = 0;
    for (const GameObject* each = &object; each->parent; each = each->parent) {
        if (++depth <= deepestHierarchy) continue;
        refuse(each->transform->values().field(),
               tr("is its own ancestor, or has over %1 of them", deepestHierarchy));
    }
}

}  // namespace

glm::dvec3 UnityPose::scale() const {
    const glm::dmat3 stretch = glm::transpose(axes) * glm::dmat3(place);
    return glm::abs(glm::dvec3(stretch[0].x, stretch[1].y, stretch[2].z));
}

bool UnityPose::isSheared() const {
    constexpr double slack = 1.0001;  // an axis that leans by under a degree is straight
    const glm::dvec3 lengths(glm::length(place[0]), glm::length(place[1]), glm::length(place[2]));
    return glm::any(glm::greaterThan(lengths, scale() * slack));
}

const UnityObject* GameObject::component(std::string_view type) const {
    const auto found = std::ranges::find(components, type, &UnityObject::type);
    return found == components.end() ? nullptr : *found;
}

const UnityObject* GameObject::rigidbody() const {
    const UnityObject* body = component("Rigidbody");
    return body ? body : component("Rigidbody2D");
}

const GameObject* GameObject::carrier() const {
    const GameObject* each = this;
    while (each && !each->rigidbody()) each = each->parent;
    return each;
}

int GameObject::layer() const {
    const std::int64_t layer = values["m_Layer"].integer();
    if (layer < 0 || layer > 31) refuse(values["m_Layer"].field(), tr("must be from 0 to 31"));
    return static_cast<int>(layer);
}

std::string GameObject::path() const { return parent ? parent->path() + '/' + name : name; }

// Only on demand, as most objects have no collider and some have a place that is not a number.
const UnityPose& GameObject::pose() const {
    if (!knownPose) {
        knownPose = poseWithin(parent ? parent->pose() : UnityPose(),
                               transform ? transform->values() : Property());
    }
    return *knownPose;
}

UnityHierarchy::UnityHierarchy(UnityProject& project, UnityModels& models, const QString& path)
    : m_objects(wholePrefabOf(project, models, path)), m_byIndex(m_objects.size()) {
    std::set<const GameObject*> removed;
    for (std::size_t index = 0; index < m_objects.size(); ++index) {
        const UnityObject& object = m_objects[index];
        if (object.type != "GameObject") continue;
        GameObject& made = *(m_byIndex[index] = &m_gameObjects.emplace_back());
        made.values = object.values();
        made.name = made.values["m_Name"].text();
        if (made.name.empty()) made.name = "GameObject";
        std::ranges::replace(made.name, '/', '_');
        made.isLost = object.isLost;
        if (object.isRemoved) removed.insert(&made);
    }
    for (std::size_t index = 0; index < m_objects.size(); ++index) {
        const UnityObject& object = m_objects[index];
        if (!object.owner || object.isRemoved) continue;
        if (m_objects[*object.owner].type != "GameObject")
            refuse(object.values()["m_GameObject"].field(), tr("must refer to a GameObject"));
        GameObject& owner = *(m_byIndex[index] = m_byIndex[*object.owner]);
        if (object.isTransform()) {
            owner.transform = &object;
        } else {
            owner.components.push_back(&object);
        }
    }
    std::vector<GameObject*> roots;
    for (GameObject& object : m_gameObjects) {
        GameObject* parent = object.transform && object.transform->parent
                                 ? m_byIndex[*object.transform->parent]
                                 : nullptr;
        object.parent = parent;
        if (!removed.contains(&object)) (parent ? parent->children : roots).push_back(&object);
    }
    for (const GameObject& object : m_gameObjects) checkAncestry(object);
    settle(roots);
}

void UnityHierarchy::settle(const std::vector<GameObject*>& siblings) {
    numberNamesakes(siblings);
    for (GameObject* object : siblings) {
        const GameObject* parent = object->parent;
        object->isActive = object->values["m_IsActive"].flag(true) && (!parent || parent->isActive);
        object->isLost = object->isLost || (parent && parent->isLost);
        m_ordered.push_back(object);
        settle(object->children);
    }
}

std::vector<const UnityObject*> UnityHierarchy::assets() const {
    std::vector<const UnityObject*> assets;
    for (const UnityObject& object : m_objects) {
        if (!object.owner && object.type != "GameObject") assets.push_back(&object);
    }
    return assets;
}

std::vector<UnityComponent> UnityHierarchy::scriptsReferringTo(const GameObject& target) const {
    const auto isTarget = [&](std::size_t index) { return m_byIndex[index] == &target; };
    std::vector<UnityComponent> scripts;
    for (const GameObject* object : m_ordered) {
        for (const UnityObject* script : object->components) {
            if (object != &target && std::ranges::any_of(script->references, isTarget))
                scripts.push_back({object, script});
        }
    }
    return scripts;
}

std::vector<UnityComponent> componentsMovingWith(const GameObject& object) {
    std::vector<UnityComponent> components;
    std::vector<const GameObject*> parts{&object};
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const GameObject* part = parts[index];
        for (const UnityObject* each : part->components) components.push_back({part, each});
        for (const GameObject* child : part->children) {
            if (child->values["m_IsActive"].flag(true) && !child->rigidbody())
                parts.push_back(child);
        }
    }
    return components;
}

}  // namespace arcwright
