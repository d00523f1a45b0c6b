// A scene as the files that make it fly in a game. Nothing is written here.
#pragma once

#include "exchange/export/export_folder.h"
#include "exchange/unity/unity_version.h"
#include "scene/objects.h"
#include "scene/parameter.h"

namespace arcwright {

namespace limits {
inline constexpr std::size_t exportedObjects = 10'000;
}

inline constexpr double usualPixelsPerMetre = 100.0;  // Godot's 2D gravity is 980
inline constexpr Range pixelsPerMetreRange{0.001, 100'000.0};

enum class ExportTarget {
#define EXPORT_TARGET(name) name,
#include "exchange/targets.def"
#undef EXPORT_TARGET
};

std::vector<Option> exportTargets();
// What such an export was tried in, and what it wasn't.
std::string_view provenanceOf(ExportTarget target);

struct ExportOptions {
    ExportTarget target = ExportTarget::unity;
    QString folder{};
    std::optional<UnityVersion> unityVersion{};  // by default that of the project, or the newest
    double pixelsPerMetre = usualPixelsPerMetre;
    bool withTestScene = false;  // for Godot: everything together, with the obstacles
    Names only{};                // if empty, all that moves
    std::string title = "run";   // names a file that holds the whole scene
    SceneIdentity scene{};
    std::function<bool()> proceed = [] { return true; };  // after a false, the plan is of no use
};

// Where an export will run: in the project around its folder, if there is one.
struct Destination {
    Engine engine = Engine::physx;
    double timestep = 0.02;
    QString project{};
    std::optional<double> bounceThreshold{};
    UnityVersion unityVersion{};
};

struct ExportPlan : FolderUpdate {
    Destination destination;
    // These are sentences: what the target can't express, and what its project must have.
    std::vector<std::string> notes;
    // How far the arcs will be from the editor's, unless the scene is ported to the destination.
    std::optional<std::string> miss;
};

// Each throws a FileError.
Destination destinationOf(const World& world, const ExportOptions& options);
ExportPlan planExport(const Scene& scene, const ExportOptions& options);

}  // namespace arcwright
