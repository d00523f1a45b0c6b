#include "exchange/unity/unity_hierarchy.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <set>

namespace arcwright {
namespace {

bool isTransform(const UnityObject* object) { return object->type.ends_with("Transform"); }

glm::dmat4 localPlaceOf(const Record& transform) {
    const glm::dquat turn(numberAt(transform, "m_LocalRotation.w", 1.0),
                          vectorAt(transform, "m_LocalRotation"));
    return glm::scale(glm::translate(glm::dmat4(1.0), vectorAt(transform, "m_LocalPosition")) *
                          glm::mat4_cast(glm::normalize(turn)),
                      vectorAt(transform, "m_LocalScale", glm::dvec3(1.0)));
}

}  // namespace

UnityHierarchy::UnityHierarchy(const std::vector<UnityObject>& objects) {
    for (const UnityObject& object : objects) {
        m_objects[object.id] = &object;
        m_components[idAt(object.fields, "m_GameObject")].push_back(&object);
        if (isTransform(&object)) m_children[idAt(object.fields, "m_Father")].push_back(&object);
    }
    m_components.erase(0);
}

std::string UnityHierarchy::nameOf(const UnityObject& component) const {
    const UnityObject* owner = objectAt(component.fields, "m_GameObject");
    return textAt((owner ? *owner : component).fields, "m_Name");
}

const UnityObject* UnityHierarchy::transformOf(const UnityObject& component) const {
    const Components& siblings = siblingsOf(component);
    const auto found = std::ranges::find_if(siblings, isTransform);
    return found == siblings.end() ? nullptr : *found;
}

glm::dmat4 UnityHierarchy::placeOf(const UnityObject& component) const {
    constexpr int deepest = 1000;
    glm::dmat4 place(1.0);
    int depth = 0;
    for (const UnityObject* each = transformOf(component); each;
         each = objectAt(each->fields, "m_Father")) {
        if (++depth > deepest)
            refuse(each->heading, "is its own ancestor, or has over 1000 of them");
        place = localPlaceOf(each->fields) * place;
    }
    return place;
}

UnityHierarchy::Components UnityHierarchy::partsOf(const UnityObject& rigidbody) const {
    Components parts = siblingsOf(rigidbody);
    std::set<std::int64_t> seen{idAt(rigidbody.fields, "m_GameObject")};
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const auto children = m_children.find(parts[index]->id);
        if (children == m_children.end()) continue;
        for (const UnityObject* child : children->second) {
            const Components& more = siblingsOf(*child);
            const bool movesAlone = std::ranges::any_of(
                more, [](const UnityObject* each) { return isRigidbody(*each); });
            const UnityObject* owner = objectAt(child->fields, "m_GameObject");
            const bool isActive = !owner || textAt(owner->fields, "m_IsActive") != "0";
            if (isActive && !movesAlone &&
                seen.insert(idAt(child->fields, "m_GameObject")).second) {
                parts.insert(parts.end(), more.begin(), more.end());
            }
        }
    }
    return parts;
}

const UnityObject* UnityHierarchy::objectAt(const Record& fields, const std::string& key) const {
    const auto found = m_objects.find(idAt(fields, key));
    return found == m_objects.end() || found->first == 0 ? nullptr : found->second;
}

const UnityHierarchy::Components& UnityHierarchy::siblingsOf(const UnityObject& component) const {
    static const Components none;
    const auto found = m_components.find(idAt(component.fields, "m_GameObject"));
    return found == m_components.end() ? none : found->second;
}

}  // namespace arcwright
