#include "tuning/miss_distances.h"

#include "flight/homing.h"

#include <glm/geometric.hpp>

#include <algorithm>

namespace arcwright {
namespace {

float missOnArrival(const TargetPath& target, const Arrival& arrival) {
    return arrival.happens()
               ? static_cast<float>(distanceTo(target, toDouble(arrival.position), arrival.time))
               : std::numeric_limits<float>::infinity();
}

// The target over some steps of a batch.
struct TargetLeg {
    TargetLeg(const TargetPath& target, double start, double timestep, std::size_t steps) {
        for (std::size_t step = 0; step <= steps; ++step) {
            positions.at(step) = target.at(start + static_cast<double>(step) * timestep);
            stray = std::max(stray, glm::distance(positions[step], positions[0]));
        }
        if (!target.trigger) return;
        const Aabb box = aabbOf(*target.trigger);
        stray = glm::distance(box.low, box.high) / 2.0;
    }

    std::array<glm::dvec3, ShotBatch::maxSteps + 1> positions{};
    double stray = 0.0;  // from the first, of any part of it
};

void passTarget(const Volley& volley, const TargetPath& target, std::span<const Float3> velocities,
                std::span<const Arrival> arrivals, double enough, std::span<float> distances) {
    const double dt = volley.timestep;
    const auto endOf = [&](const Arrival& arrival) {
        return std::min(target.life.to,
                        arrival.happens() ? arrival.time : static_cast<double>(volley.steps) * dt);
    };
    const double end = endOf(std::ranges::max(arrivals, {}, endOf));

    const bool isAffine = volley.flight->isAffine();
    ShotBatch batch{};
    for (std::size_t shot = 0; shot < velocities.size(); ++shot) {
        batch.trail[0].set(shot, volley.start);
        batch.velocity.set(shot, velocities[shot]);
    }
    BatchSteps leg;
    for (std::size_t taken = 0; static_cast<double>(taken) * dt < end;) {
        volley.flight->fly(batch, leg, batch.velocity);
        const double start = static_cast<double>(taken) * dt;
        const TargetLeg path(target, start, dt, leg.steps);
        for (std::size_t shot = 0; shot < velocities.size(); ++shot) {
            const auto offsetAt = [&](std::size_t step) {
                return toDouble(batch.trail[step][shot]) - path.positions[step];
            };
            // With an affine step, a shot is fastest at one end of a leg.
            const std::size_t stride = isAffine ? std::max<std::size_t>(leg.steps - 1, 1) : 1;
            float longestSquared = 0.0F;
            for (std::size_t step = 0; step < leg.steps; step += stride) {
                longestSquared =
                    std::max(longestSquared,
                             lengthSquared(batch.trail[step + 1][shot] - batch.trail[step][shot]));
            }
            const float longestMove = std::sqrt(longestSquared);
            const double least = glm::length(offsetAt(0)) - path.stray -
                                 1.1 * longestMove * static_cast<double>(leg.steps);
            if (least > std::min<double>(enough, distances[shot])) continue;
            for (std::size_t step = 0; step < leg.steps; ++step) {
                const double time = start + static_cast<double>(step) * dt;
                const double from = std::max(0.0, (target.life.from - time) / dt);
                const double to = std::min(1.0, (endOf(arrivals[shot]) - time) / dt);
                if (from > to) continue;
                const glm::dvec3 last = glm::mix(offsetAt(step), offsetAt(step + 1), to);
                const double distance =
                    target.trigger
                        ? distanceToTrigger(*target.trigger, last + path.positions[0])
                        : passOf(glm::mix(offsetAt(step), offsetAt(step + 1), from), last, 0.0)
                              .distance;
                if (distance < std::min<double>(distances[shot], 1e30))
                    distances[shot] = static_cast<float>(distance);
            }
        }
        batch.trail[0] = batch.trail[leg.steps];
        taken += leg.steps;
        leg = {.steps = ShotBatch::maxSteps, .taken = static_cast<std::int64_t>(taken)};
    }
}

}  // namespace

void findMissDistances(const Volley& volley, const TargetPath& target,
                       std::span<const Float3> velocities, std::span<const Arrival> arrivals,
                       double enough, std::span<float> distances) {
    std::ranges::transform(arrivals, distances.begin(),
                           [&](const Arrival& arrival) { return missOnArrival(target, arrival); });
    if (target.isOnSurface) return;
    for (std::size_t first = 0; first < arrivals.size(); first += ShotBatch::size) {
        const std::size_t count = std::min(ShotBatch::size, arrivals.size() - first);
        passTarget(volley, target, velocities.subspan(first, count), arrivals.subspan(first, count),
                   enough, distances.subspan(first, count));
    }
}

}  // namespace arcwright
