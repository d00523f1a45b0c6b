// The game objects of a prefab: their components, their children and their places.
#pragma once

#include "exchange/unity/unity_file.h"

#include <glm/mat4x4.hpp>

namespace arcwright {

// It refers to the objects, which must outlive it.
class UnityHierarchy {
public:
    using Components = std::vector<const UnityObject*>;

    explicit UnityHierarchy(const std::vector<UnityObject>& objects);

    // These are about the game object that a component is on.
    std::string nameOf(const UnityObject& component) const;
    const UnityObject* transformOf(const UnityObject& component) const;
    glm::dmat4 placeOf(const UnityObject& component) const;

    // What moves with a rigid body: the components beside it, and those of active children that
    // have no rigid body of their own.
    Components partsOf(const UnityObject& rigidbody) const;

private:
    const UnityObject* objectAt(const Record& fields, const std::string& key) const;
    const Components& siblingsOf(const UnityObject& component) const;

    std::map<std::int64_t, const UnityObject*> m_objects;
    std::map<std::int64_t, Components> m_components;  // by game object
    std::map<std::int64_t, Components> m_children;    // transforms, by their parent
};

inline bool isRigidbody(const UnityObject& object) { return object.type.starts_with("Rigidbody"); }

}  // namespace arcwright
