#include "exchange/presets/shot_table.h"

#include "formats/csv/csv_rows.h"
#include "scene/launch.h"
#include "scene/text.h"
#include "tuning/range_table.h"

namespace arcwright {

ShotRow shotRowOf(const World& world, const Body& body, const ShotMeasures& measures) {
    const Aim aim = aimOf(launchVelocity(world, body));
    const std::optional<Landing>& landing = measures.landing;
    return {body.name,
            {aim.speed, aim.elevation, body.mass,
             landing ? std::optional(landing->range) : std::nullopt, measures.apex,
             landing ? std::optional(landing->time) : std::nullopt}};
}

std::optional<ShotRow> shotRowOf(const World& world, const Preset& preset) {
    if (!std::holds_alternative<Body>(preset.design)) return std::nullopt;
    Scene scene;
    scene.world = world;
    addPreset(scene, preset);
    scene.obstacles.emplace_back();
    return shotRowIn(scene.world.wind, scene, scene.bodies.front());
}

ShotRow shotRowIn(const glm::dvec3& wind, Scene scene, const Body& body) {
    scene.world.wind = wind;
    const double speed = glm::length(launchVelocity(scene.world, body));
    const RangeRow flight = rangeTable(scene, body, Varied::speed, {&speed, 1}).front();
    ShotMeasures measures;
    measures.apex = flight.apex;
    measures.landing = flight.landing;
    return shotRowOf(scene.world, body, measures);
}

std::string shotTableCsv(std::span<const ShotRow> rows) {
    std::string text = "name";
    for (const ShotColumn& column : shotColumns) (text += ',') += column.id;
    for (const auto& [name, figures] : rows) {
        (text += '\n') += csvCell(name);
        for (const std::optional<double>& figure : figures)
            (text += ',') += figure ? roundedText(*figure, 9) : "";
    }
    return text + '\n';
}

}  // namespace arcwright
