// The game objects of a scene or a prefab: their components, their children and their places.
#pragma once

#include "exchange/unity/unity_assets/unity_prefab.h"

#include <glm/mat4x4.hpp>

#include <deque>

namespace arcwright {

// In the world. Meshes follow `place`, but a primitive can't shear and follows the rest.
struct UnityPose {
    glm::dmat4 place{1.0};
    glm::dmat3 axes{1.0};   // Transform.rotation
    glm::dvec3 signs{1.0};  // which of those axes are mirrored

    // Transform.lossyScale, without its signs.
    glm::dvec3 scale() const;
    bool isSheared() const;
};

struct GameObject {
    Property values;
    std::string name;  // no sibling has it, and it has no slash
    const GameObject* parent = nullptr;
    std::vector<GameObject*> children;
    const UnityObject* transform = nullptr;
    std::vector<const UnityObject*> components;  // the others
    bool isActive = true;                        // as are all above it
    bool isLost = false;                         // it, or one above it
    mutable std::optional<UnityPose> knownPose;

    // The first of that type, or null.
    const UnityObject* component(std::string_view type) const;
    const UnityObject* rigidbody() const;
    // The nearest with a rigid body, from itself up. Null if there is none.
    const GameObject* carrier() const;
    int layer() const;
    std::string path() const;
    const UnityPose& pose() const;
};

struct UnityComponent {
    const GameObject* owner;
    const UnityObject* object;

    Property values() const { return object->values(); }
    bool isEnabled() const { return values()["m_Enabled"].flag(true); }
};

class UnityHierarchy {
public:
    // It throws a FileError.
    UnityHierarchy(UnityProject& project, UnityModels& models, const QString& path);
    UnityHierarchy(const UnityHierarchy&) = delete;
    UnityHierarchy& operator=(const UnityHierarchy&) = delete;

    // Each comes before its children.
    const std::vector<const GameObject*>& gameObjects() const { return m_ordered; }
    // Those on no game object, such as a preset.
    std::vector<const UnityObject*> assets() const;
    // The scripts of other objects that have a field for this one, or for one of its components.
    std::vector<UnityComponent> scriptsReferringTo(const GameObject& target) const;

private:
    void settle(const std::vector<GameObject*>& siblings);

    std::vector<UnityObject> m_objects;
    std::deque<GameObject> m_gameObjects;
    std::vector<GameObject*> m_byIndex;  // the one that each object is, or is on
    std::vector<const GameObject*> m_ordered;
};

// What moves with an object: its own components, and those of the children that are switched on and
// have no rigid body of their own.
std::vector<UnityComponent> componentsMovingWith(const GameObject& object);

}  // namespace arcwright
