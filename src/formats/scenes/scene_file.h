// The *.arc.json file. What can't be read or saved throws a FileError.
#pragma once

#include "scene/scene.h"

#include <QString>

#include <string_view>

namespace arcwright {

inline constexpr std::string_view sceneFormat = "arcwright-scene";
inline constexpr int sceneVersion = 1;

struct LoadedScene {
    Scene scene;
    std::vector<std::string> warnings;
};

LoadedScene readScene(std::string_view text);

// Keys that have their default are left out, and the order of the others never changes.
std::string writeScene(const Scene& scene);

// The files that a scene refers to have relative paths on disk, and absolute ones once loaded.
LoadedScene loadScene(const QString& path);
void saveScene(const QString& path, Scene scene);

// "duel" from "scenes/duel.arc.json".
std::string sceneNameOf(const QString& path);

}  // namespace arcwright
