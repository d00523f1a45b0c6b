// The objects of a scene or a prefab, with those of all the prefabs and models within it.
#pragma once

#include "exchange/unity/unity_assets/unity_model.h"

namespace arcwright {

// Objects refer to each other by their index, as the ids of different instances may clash.
struct UnityObject {
    // A component of this type stands for something that could not be read.
    static constexpr std::string_view gap = "Gap";

    std::string_view type;
    const YamlNode* saved = nullptr;
    const QString* file = nullptr;
    std::vector<PropertyOverride> overrides{};
    std::optional<std::size_t> owner{};     // a component's game object
    std::optional<std::size_t> parent{};    // a transform's
    std::vector<std::size_t> references{};  // what a script's own fields point at
    std::string whyUnread{};                // a gap's
    bool isRemoved = false;
    bool isLost = false;  // a game object that things hang on, but whose place is unknown

    Property values() const { return {saved, file, overrides}; }
    bool isTransform() const { return type.ends_with("Transform"); }
};

// It throws a FileError for a cycle of prefabs, and for a file that is damaged or cut off.
std::vector<UnityObject> wholePrefabOf(UnityProject& project, UnityModels& models,
                                       const QString& path);

}  // namespace arcwright
