// The scene of each body, aircraft and missile in a Godot export.
#pragma once

#include "exchange/export/exporter.h"
#include "exchange/godot/godot_text.h"
#include "exchange/script_fields.h"

#include <array>

namespace arcwright {

// Of an entry of an aircraft's inputs, beside its step and its stunt.
inline constexpr std::array inputControls{"throttle", "strafe",  "turn", "pitch", "roll",
                                          "gun",      "missile", "bomb", "flare"};

// A body's node is turned along its launch. This property has the turn back from that, in our axes.
inline constexpr const char* unaimedKey = "metadata/arcwright_unaimed";

// What the writers of one export share.
struct GodotExport {
    const ExportJob& job;
    GodotSpace space;
    std::string folder;  // that the paths of its files start with
    // From object to scene file, also for those that were exported before and are not chosen now.
    std::map<std::string, std::string> files;
};

std::string objectSceneText(const GodotExport& into, const Body& body);
std::string objectSceneText(const GodotExport& into, const Aircraft& aircraft);
std::string objectSceneText(const GodotExport& into, const Missile& missile);

// A missile's `velocity` is the one that it has in flight, so its design's has another name.
std::string propertyPathOf(const ScriptField& field);

// As the weapon's script numbers them.
enum class WeaponMount { muzzle, offset, worldOffset };

// Of a weapon that fires that scene on its design's cue.
std::string weaponProperties(GodotSceneText& scene, const std::string& file, WeaponMount mount);

}  // namespace arcwright
