// What was exported to a folder, and from which scenes. It is kept in that folder.
#pragma once

#include "scene/objects.h"

#include <QString>

#include <map>
#include <set>
#include <string>

namespace arcwright {

inline constexpr const char* manifestName = ".arcwright-export.json";  // engines skip a dotfile

// What belongs to one scene. The runtime scripts belong to none.
struct SceneExports {
    std::map<std::string, std::string> files;  // to their objects; empty if it has them all
    std::map<std::string, std::string> names;  // from file names, without endings, to objects

    bool operator==(const SceneExports&) const = default;
};

struct Manifest {
    std::map<std::string, std::set<std::string>> files;  // the fingerprints that each may have
    std::map<std::string, SceneExports> scenes;          // by `sceneKeyOf`
    // As `names`, from version 0.1, which didn't note the scene. The next to export one gets it.
    std::map<std::string, std::string> unclaimedNames;

    bool operator==(const Manifest&) const = default;
};

// Without a whole one, as after a merge conflict, it is empty.
Manifest readManifest(const QString& folder);
std::string textOf(const Manifest& manifest);

// It ignores line ends, which version control may have changed.
std::string fingerprintOf(std::string contents);

// Which scene an export is of.
struct SceneIdentity {
    QString path{};
    std::string draftId{};  // stands for the scene until it has a file
};

// The scene's path from the folder, which is the same in every checkout of a game.
std::string sceneKeyOf(const QString& folder, const SceneIdentity& scene);

// The key that the scene is listed under. That is an old one, if the scene has been saved for the
// first time, moved or renamed since.
std::string listedKeyOf(const Manifest& manifest, const QString& folder, const SceneIdentity& scene,
                        const Names& objects);

}  // namespace arcwright
