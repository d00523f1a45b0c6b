#include "formats/scenes/ghost_json.h"

#include "formats/scenes/json_values.h"
#include "scene/figures.h"
#include "scene/text.h"
#include "scene/translation.h"
#include "scene/validation.h"

#include <nlohmann/json.hpp>

namespace arcwright {
namespace {

bool isGhostNumber(const nlohmann::json& json) {
    return json.is_number() && !checkNumber(json.get<double>(), Limit::none);
}

}  // namespace

Ghost takeGhost(Members& members) {
    using Json = nlohmann::json;
    Ghost ghost;
    const Json object = members.take("object").value_or(Json());
    if (!object.is_string()) refuseValue(members.pathOf("object"), tr("a name"), object);
    ghost.object = object.get<std::string>();

    for (const FigureInfo& info : allFigures()) {
        const std::string key = "figures." + std::string(info.id);
        const std::optional<Json> figure = members.take(key);
        if (!figure) continue;
        if (!isGhostNumber(*figure))
            refuseValue(members.pathOf(key), tr("a number that fits in float32"), *figure);
        ghost.figures[info.figure] = figure->get<double>();
    }

    const Json samples = members.take("samples").value_or(Json());
    if (!samples.is_array() || samples.empty() || samples.size() > limits::ghostSamples) {
        refuseValue(members.pathOf("samples"),
                    tr("a list of 1 to %1 samples", limits::ghostSamples), samples);
    }
    for (const Json& row : samples) {
        if (!row.is_array() || row.size() != std::tuple_size_v<GhostSample> ||
            !std::ranges::all_of(row, isGhostNumber) ||
            (!ghost.samples.empty() && row[0] < ghost.samples.back()[0])) {
            refuseValue(itemOf(members.pathOf("samples"), ghost.samples.size()),
                        tr("12 numbers, which start with a time that is not before the last one"),
                        row);
        }
        ghost.samples.push_back(row.get<GhostSample>());
    }
    members.keepTheRest(ghost.unknownKeys);
    return ghost;
}

nlohmann::ordered_json ghostToJson(const Ghost& ghost) {
    nlohmann::ordered_json json{{"object", ghost.object}};
    for (const auto& [figure, value] : ghost.figures)
        json["figures"][std::string(infoOf(figure).id)] = value;
    json["samples"] = ghost.samples;
    return json;
}

}  // namespace arcwright
