#include "tuning/aim_task.h"

#include "physics/speed_cap.h"
#include "scene/launch.h"
#include "scene/objects.h"
#include "scene/translation.h"
#include "scene/units.h"
#include "scene/world.h"
#include "tuning/free_path.h"
#include "tuning/numerics.h"

namespace arcwright {
namespace {

constexpr int fanSize = 60;

// The launches that meet the request, from the lowest arc, or the slowest, at 0 to the other at 1.
glm::dvec3 launchInFan(const AimTask& task, double place) {
    const AimRequest& request = task.request;
    const glm::dvec3 offset =
        task.targetAt(task.span().from) - inWorld(task.world, task.body.position);
    const Aim straight = aimOf(offset);
    const double speed = 0.3 * std::pow(1e4, place);
    if (request.by == AimBy::speed)
        return velocityOf({request.speed, std::lerp(-89.0, 89.0, place), straight.heading});
    if (request.by == AimBy::angle) return velocityOf({speed, request.angle, straight.heading});
    const double gravity = std::max(1.0, glm::length(task.world.gravity * task.body.gravityScale));
    if (request.by == AimBy::apex) {
        // From the rise in a vacuum, scaled by how far the real flight falls short.
        const double height = std::max(1e-3, request.apex - task.body.position.y);
        const double rise = std::sqrt(2.0 * gravity * height);
        Shot shot{velocityOf({speed, 0.0, straight.heading}), task.body.gravityScale};
        double factor = 1.0;
        for (int round = 0; round < 5; ++round) {
            shot.velocity.y = factor * rise - task.inherited.y;
            const double reached = FreePath(task.world, task.bodyWith(shot),
                                            std::min(2.0 * rise / gravity, longestFlight))
                                       .highest() -
                                   task.body.position.y;
            factor *= std::pow(std::clamp(height / std::max(reached, 1e-3), 0.2, 5.0), 0.6);
        }
        return shot.velocity;
    }
    const glm::dvec3 inVacuum =
        ClosedForm(task.world, task.body).velocityTo(task.targetAt(request.time), request.time);
    return inVacuum * (0.05 * std::pow(400.0, place)) - task.inherited;
}

}  // namespace

glm::dvec3 AimTask::targetAt(double time) const { return inWorld(world, target.at(time)); }

TimeSpan AimTask::span() const {
    return {std::max(target.life.from, 1e-5), std::min(target.life.to, longestFlight)};
}

Body AimTask::bodyWith(const Shot& shot) const {
    Body launched = body;
    apply({shot.velocity + inherited, shot.gravityScale}, launched);
    return launched;
}

std::optional<double> AimTask::speedCap() const {
    return isMovedByScript(body) ? std::nullopt : speedCapOf(world);
}

std::optional<std::string> AimTask::whyItCannotReach(double speed) const {
    const std::optional<double> cap = speedCap();
    return cap && speed > *cap ? whySpeedIsCapped(world, speed) : std::nullopt;
}

AimGuesses guessFromFan(const AimTask& task) {
    const AimRequest& request = task.request;
    const bool hasTime = request.by == AimBy::time || request.by == AimBy::apexAndTime;
    const auto passAt = [&](double place) {
        Shot shot{launchInFan(task, place), task.body.gravityScale, request.time};
        const Body body = task.bodyWith(shot);
        if (hasTime)
            return std::pair(glm::distance(FreePath(task.world, body, shot.time).at(shot.time),
                                           task.targetAt(shot.time)),
                             shot);
        const Approach pass = closestApproach(
            task.world, body, std::bind_front(&AimTask::targetAt, &task), task.span());
        shot.time = std::max(pass.time, task.world.timestep / 2.0);
        return std::pair(pass.distance, shot);
    };
    Numbers misses(fanSize + 1);
    for (int index = 0; double& miss : misses) miss = passAt(1.0 * index++ / fanSize).first;

    std::vector<std::pair<double, Shot>> dips;
    for (std::size_t index = 0; index <= fanSize; ++index) {
        const std::size_t before = std::max<std::size_t>(index, 1) - 1;
        const std::size_t after = std::min<std::size_t>(index + 1, fanSize);
        if (!(misses[index] <= misses[before] && misses[index] <= misses[after]) ||
            misses[before] == misses[after])
            continue;
        const double place = findMinimum([&](double at) { return passAt(at).first; },
                                         static_cast<double>(before) / fanSize,
                                         static_cast<double>(after) / fanSize);
        dips.push_back(passAt(place));
        // The low and the high arc may both lie in this one dip.
        if (request.by == AimBy::speed) {
            dips.push_back(passAt(std::max(0.0, place - 1.5 / fanSize)));
            dips.push_back(passAt(std::min(1.0, place + 1.5 / fanSize)));
        }
    }
    constexpr std::size_t mostGuesses = 9;
    std::ranges::stable_sort(dips, {}, [](const auto& dip) { return dip.first; });
    AimGuesses guesses{.problem = tr("it never comes near the target")};
    for (const auto& [miss, shot] : std::span(dips).first(std::min(dips.size(), mostGuesses)))
        guesses.shots.push_back(shot);
    return guesses;
}

double roundedUp(double value, std::string_view unit) {
    const double size = shownUnit(unit).size;
    const double number = value / size;
    const double scale =
        std::pow(10.0, std::max(0.0, 2.0 - std::floor(std::log10(std::abs(number) + 1e-4))));
    return std::ceil(number * scale) / scale * size;
}

}  // namespace arcwright
