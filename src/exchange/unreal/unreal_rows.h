// An object as a row of a DataTable. The columns are the properties in the plugin's
// ArcwrightRows.h.
#pragma once

#include "scene/scene.h"

#include <nlohmann/json.hpp>

namespace arcwright {

using UnrealRow = nlohmann::ordered_json;

// In centimetres, with x forward, y right and z up.
UnrealRow unrealRowOf(const Scene& scene, const Body& body);
UnrealRow unrealRowOf(const Scene& scene, const Aircraft& aircraft);
UnrealRow unrealRowOf(const Scene& scene, const Missile& missile);

// The name that such a row, or one read back from JSON, is of.
std::string objectNameIn(const UnrealRow& row);

// A value as Unreal reads it from a CSV file.
std::string unrealCellOf(const UnrealRow& value);

}  // namespace arcwright
