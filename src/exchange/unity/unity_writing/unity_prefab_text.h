// A tree of game objects, as the text of a prefab.
#pragma once

#include "exchange/game_object.h"
#include "exchange/unity/unity_writing/unity_folder.h"

#include <list>

namespace arcwright {

struct PrefabComponent {
    int classId;
    std::string type;
    std::string fields;  // after its game object
    std::string role{};  // tells it from others of its type on that object
};

struct PrefabObject {
    std::string name;  // no sibling has it
    GamePose pose{};
    glm::dvec3 scale{1.0};
    std::vector<PrefabComponent> components{};
    std::list<PrefabObject> children{};
};

// Scenes and variants refer to a component by its id, so that follows only from what it is. `path`
// is "" for the root, and "/Look" for a child.
std::int64_t prefabIdOf(const std::string& path, const std::string& type,
                        const std::string& role = {});

// All of its objects are on that layer.
void addPrefabFile(UnityFolder& folder, const PrefabObject& root, int layer = 0);

}  // namespace arcwright
