// A preset is one object's design, with all that it launches, away from any scene. Its file
// is a scene that holds only those.
#pragma once

#include "scene/objects.h"

#include <QString>

#include <variant>

namespace arcwright {

namespace limits {
inline constexpr std::size_t presetsInFile = 1000;
}

struct Preset {
    World world;  // that it was tuned in
    std::variant<Body, Aircraft, Missile> design;
    QString path{};                   // of its file, if it has one
    std::vector<Body> payload{};      // each after its launcher
    std::vector<Missile> missiles{};  // on its rails

    bool operator==(const Preset&) const = default;

    const std::string& name() const;
    void rename(const std::string& name);
    bool isBuiltIn() const { return path.startsWith(":/"); }
};

// One for each of these objects that moves or, with no names, for all but those that another
// launches. What belongs to the scene is left behind: its place on the map, its target, its route
// and its recorded flight.
std::vector<Preset> presetsOf(const Scene& scene, const Names& names = {});

// These throw a FileError.
std::vector<Preset> loadPresets(const QString& path);
void savePreset(const QString& path, const Preset& preset);

// A scene that has no wind takes the preset's. Each of the functions below does so.
bool bringsWind(const Preset& preset, const World& world);

// At a free spot, and the scene is made long enough for it. Returns its name there.
std::string addPreset(Scene& scene, const Preset& preset);

// To those of the objects that are of its kind. They keep their names, places, headings, colours,
// targets, launchers and routes. Says whether there were any.
bool applyPreset(Scene& scene, const Preset& preset, const Names& names);

}  // namespace arcwright
