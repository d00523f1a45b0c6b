#include "tuning/range_table.h"

#include "collision/collision_world.h"
#include "scene/launch.h"
#include "scene/objects.h"
#include "scene/text.h"
#include "scene/validation.h"
#include "simulation/simulate.h"
#include "tuning/free_path.h"
#include "tuning/lone_shot.h"

namespace arcwright {
namespace {

// The shot is the last of the scene's bodies.
RangeRow rowOf(Scene& scene, const Muzzle& muzzle, Body design, const Aim& aim,
               const std::function<bool()>& proceed) {
    setLaunch(design, velocityOf(aim));
    Body& body = scene.bodies.back() = firedFrom(muzzle, design);
    body.ending.atFirstHit = true;
    RangeRow row{aim.elevation, aim.speed, body.position.y, {}};
    std::optional<Landing> level;
    Sample start;
    Sample before;
    const auto watch = [&](std::size_t /*index*/, std::int64_t step, const Sample& sample) {
        if (step == 0) start = before = sample;
        row.apex = std::max(row.apex, sample.position.y);
        const double height = start.position.y;
        if (!level && before.position.y > height && sample.position.y <= height) {
            const double fraction =
                (before.position.y - height) / (before.position.y - sample.position.y);
            level.emplace().position = glm::mix(before.position, sample.position, fraction);
            level->range = levelDistance(start.position, level->position);
            if (isBackwards(level->position - start.position, body.velocity)) level->range *= -1.0;
            level->time = std::lerp(before.time, sample.time, fraction);
        }
        before = sample;
    };
    const double steps =
        std::min<double>(std::ceil(longestFlight / scene.world.timestep), limits::steps);
    const Outcome outcome =
        simulateObjects(scene, {&body.name, 1},
                        {.steps = static_cast<std::int64_t>(steps),
                         .proceed = [&](std::int64_t /*steps*/) { return proceed(); },
                         .repeatsEnd = false},
                        watch)
            .front();
    row.landing = measureShot({{}, {start}, outcome.events, {}, {}}).landing;
    if (!row.landing) row.landing = level;
    return row;
}

}  // namespace

std::vector<double> usualValues(const World& world, const Body& body, Varied varied) {
    const bool isAngle = varied == Varied::angle;
    const double step = isAngle ? 5.0 : glm::length(launchVelocity(world, body)) / 10.0;
    std::vector<double> values(isAngle ? 17 : 15);
    std::ranges::generate(values, [&, count = 0]() mutable { return asFloat32(++count * step); });
    return values;
}

std::vector<RangeRow> rangeTable(const Scene& scene, const Body& body, Varied varied,
                                 std::span<const double> values,
                                 const std::function<bool()>& proceed) {
    Scene alone = scene;
    std::erase_if(alone.bodies, [&](const Body& other) {
        return moves(other) || hasLauncher(other) || other.name == body.name ||
               other.name == body.launcher.object;
    });
    const Muzzle muzzle = firstMuzzleOf(scene, body).value_or(Muzzle{});
    alone.bodies.push_back(body);
    const std::shared_ptr<const CollisionWorld> level = levelOf(alone);  // for every row
    Aim aim = aimOf(launchVelocity(scene.world, body));
    std::vector<RangeRow> rows;
    rows.reserve(values.size());
    for (const double value : values) {
        (varied == Varied::angle ? aim.elevation : aim.speed) = value;
        rows.push_back(rowOf(alone, muzzle, body, aim, proceed));
    }
    return rows;
}

std::string rangeTableCsv(std::span<const RangeRow> rows, std::string (*cell)(std::string_view)) {
    std::string text = "angle,speed,range,apex,time,surface\n";
    const auto add = [&](bool exists, double number) {
        text.append(exists ? roundedText(number, 9) : "") += ',';
    };
    for (const RangeRow& row : rows) {
        const Landing landing = row.landing.value_or(Landing{});
        add(true, row.angle);
        add(true, row.speed);
        add(row.landing.has_value(), landing.range);
        add(true, row.apex);
        add(row.landing.has_value(), landing.time);
        text.append(cell(landing.surface)) += '\n';
    }
    return text;
}

}  // namespace arcwright
