// What the commands that tune a design share.
#pragma once

#include "cli/tuning_commands.h"
#include "formats/recorded_tracks.h"

#include <nlohmann/json.hpp>

namespace arcwright {

using Json = nlohmann::ordered_json;

// Numbers have nine significant digits.
Json toJson(double number);
Json toJson(const std::optional<double>& number);
Json toJson(const glm::dvec3& vector);
Json toJson(const Shot& shot);

std::string listOf(std::span<const std::string> names);

// The one that the request names, with the request's outcome if it has one.
Body& bodyIn(Scene& scene, const TuningRequest& request);
// One that moves, and is launched.
Body& movingBodyIn(Scene& scene, const TuningRequest& request);

// The options replace the target that the scene holds.
std::optional<TargetPath> chooseTarget(const Scene& scene, Body& body, const TuningRequest& request,
                                       RecordedTracks& recorded, const Console& console);

void warnOfBodiesLeftOut(const Scene& scene, const Body& body, const TuningRequest& request,
                         const Console& console);
void warnOfSpeedCap(const World& world, const Body& body, const TuningRequest& request,
                    const Console& console);

// It refuses a bad output before any work is done. The scene may be saved over itself.
Scene openSceneToTune(const TuningRequest& request, const Console& console);
// If an output was asked for. Variants follow what has changed since the scene was opened.
void save(const Scene& opened, Scene scene, const TuningRequest& request, const Console& console);

}  // namespace arcwright
