#include "tuning/drop_table.h"

#include "scene/launch.h"
#include "scene/text.h"
#include "scene/world.h"
#include "tuning/free_path.h"
#include "tuning/numerics.h"

namespace arcwright {
namespace {

constexpr double longestTabled = 20.0;  // s

glm::dvec3 lineOfSightOf(const World& world, const Body& body) {
    return velocityOf({1.0, 0.0, aimOf(launchVelocity(world, body)).heading});
}

// Over a few steps, since one step's move is coarsely rounded far from the origin.
glm::dvec3 velocityOn(const FreePath& path, double time, double timestep) {
    const double reach = std::min(time, std::max(timestep, 0.004));
    return (path.at(time + reach) - path.at(time - reach)) / (2.0 * reach);
}

}  // namespace

AimResult zeroAt(World world, const Body& body, const Sight& sight, double distance) {
    world.wind = world.air.velocity = glm::dvec3(0.0);
    Body straight = body;
    straight.air.magnus = 0.0;
    const glm::dvec3 point =
        body.position + lineOfSightOf(world, body) * distance + glm::dvec3(0.0, sight.height, 0.0);
    const Aim own = aimOf(launchVelocity(world, body));
    AimResult result = aimInFreeFlight(world, straight, steadyTarget(point), {.speed = own.speed});
    if (result.shot)
        result.shot->velocity =
            velocityOf({own.speed, aimOf(result.shot->velocity).elevation, own.heading});
    return result;
}

std::vector<DropRow> dropTable(const World& world, const Body& body, const Sight& sight,
                               std::span<const double> distances) {
    const FreePath path(world, body, longestTabled);
    const glm::dvec3 ahead = lineOfSightOf(world, body);
    const glm::dvec3 right(ahead.z, 0.0, -ahead.x);
    std::vector<DropRow> rows;
    for (const double distance : distances) {
        const Curve beyond = [&](double time) {
            return glm::dot(path.at(time) - path.at(0.0), ahead) - distance;
        };
        double late = world.timestep;
        while (late < longestTabled && beyond(late) < 0.0)
            late = std::min(1.3 * late, longestTabled);
        if (!(distance > 0.0 && beyond(late) >= 0.0)) continue;
        const double time = findRoot(beyond, 0.0, late);
        const glm::dvec3 offset = path.at(time) - path.at(0.0);
        const double speed = glm::length(velocityOn(path, time, world.timestep));
        rows.push_back({distance, sight.height - offset.y, glm::dot(offset, right),
                        sight.targetSpeed * time, time, speed, 0.5 * body.mass * speed * speed});
    }
    return rows;
}

std::vector<double> usualDistances(const World& world, const Body& body) {
    const FreePath path(world, body, longestTabled);
    const double launch = glm::length(launchVelocity(world, body));
    double time = world.timestep;
    while (time < longestTabled) {
        const Aim now = aimOf(velocityOn(path, time, world.timestep));
        if (now.speed < 0.4 * launch || now.elevation < -10.0) break;
        time *= 1.1;
    }
    const double tenth =
        std::clamp(glm::dot(path.at(time) - path.at(0.0), lineOfSightOf(world, body)), 1.0, 1e5) /
        10.0;
    const double power = std::pow(10.0, std::floor(std::log10(tenth)));
    const double step = power * (tenth < 1.5 * power   ? 1.0
                                 : tenth < 3.5 * power ? 2.0
                                 : tenth < 7.0 * power ? 5.0
                                                       : 10.0);
    std::vector<double> distances(10);
    std::ranges::generate(distances,
                          [step, count = 0]() mutable { return asFloat32(++count * step); });
    return distances;
}

double inUnit(double length, double distance, DropUnit unit) {
    if (unit == DropUnit::metres) return length;
    const double radians = std::atan2(length, distance);
    return unit == DropUnit::mils ? 1e3 * radians : 60.0 * glm::degrees(radians);
}

std::string dropTableCsv(std::span<const DropRow> rows, DropUnit unit) {
    std::string text = "distance,drop,drift,lead,time,speed,energy\n";
    for (const DropRow& row : rows) {
        text += roundedText(row.distance, 9);
        for (const double length : {row.drop, row.drift, row.lead})
            (text += ',') += decimalText(inUnit(length, row.distance, unit), 5);
        for (const double figure : {row.time, row.speed, row.energy})
            (text += ',') += roundedText(figure, 6);
        text += '\n';
    }
    return text;
}

}  // namespace arcwright
