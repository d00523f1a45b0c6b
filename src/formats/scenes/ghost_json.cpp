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

Ghost ghostFromJson(const nlohmann::json& json, const std::string& path) {
    using Json = nlohmann::json;
    if (!json.is_object()) refuseValue(path, tr("an object, { ... }"), json);
    Ghost ghost;
    const Json object = json.value("object", Json());
    if (!object.is_string()) refuseValue(path + ".object", tr("a name"), object);
    ghost.object = object.get<std::string>();

    const Json figures = json.value("figures", Json::object());
    if (!figures.is_object() || !std::ranges::all_of(figures, isGhostNumber))
        refuseValue(path + ".figures", tr("an object of numbers"), figures);
    for (const FigureInfo& info : allFigures()) {
        if (const auto found = figures.find(std::string(info.id)); found != figures.end())
            ghost.figures[info.figure] = found->get<double>();
    }

    const Json samples = json.value("samples", Json());
    if (!samples.is_array() || samples.empty() || samples.size() > limits::ghostSamples) {
        refuseValue(path + ".samples", tr("a list of 1 to %1 samples", limits::ghostSamples),
                    samples);
    }
    for (const Json& row : samples) {
        if (!row.is_array() || row.size() != std::tuple_size_v<GhostSample> ||
            !std::ranges::all_of(row, isGhostNumber) ||
            (!ghost.samples.empty() && row[0] < ghost.samples.back()[0])) {
            refuseValue(itemOf(path + ".samples", ghost.samples.size()),
                        tr("12 numbers, which start with a time that is not before the last one"),
                        row);
        }
        ghost.samples.push_back(row.get<GhostSample>());
    }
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
