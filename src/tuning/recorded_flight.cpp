#include "tuning/recorded_flight.h"

#include "tuning/free_path.h"
#include "tuning/numerics.h"

#include <algorithm>
#include <array>
#include <span>

namespace arcwright {
namespace {

constexpr std::size_t maxObservations = 2000;
constexpr double quiet = 0.002;  // m; a smaller error is the engine's corners and rounding

// Air and motors are left to the fit itself. This is any steady push with any linear drag: p + v (1
// - e^-rt) / r + a (t - (1 - e^-rt) / r) / r.
struct Smooth {
    double start = 0.0;
    double rate = 0.0;
    std::array<glm::dvec3, 3> terms{};  // p, v and a
    double error = 0.0;                 // root mean square

    Numbers weightsAt(double time) const {
        const double t = time - start;
        if (std::abs(rate * t) < 1e-5) return {1.0, t, t * t / 2.0};
        const double carried = -std::expm1(-rate * t) / rate;
        return {1.0, carried, (t - carried) / rate};
    }

    glm::dvec3 at(double time) const {
        const Numbers weights = weightsAt(time);
        return terms[0] + terms[1] * weights[1] + terms[2] * weights[2];
    }
};

Smooth smoothAtRate(std::span<const Observation> observations, double rate) {
    Smooth smooth{observations.front().time, rate};
    std::vector<Numbers> weights;
    std::vector<Numbers> positions;
    weights.reserve(observations.size());
    positions.reserve(observations.size());
    for (const auto& [time, position] : observations) {
        weights.push_back(smooth.weightsAt(time));
        positions.push_back({position.x, position.y, position.z});
    }
    std::ranges::transform(solveLinear(weights, positions), smooth.terms.begin(),
                           [](const Numbers& row) { return glm::dvec3(row[0], row[1], row[2]); });
    double sum = 0.0;
    for (const auto& [time, position] : observations)
        sum += std::pow(glm::distance(smooth.at(time), position), 2.0);
    smooth.error =
        std::sqrt(sum / (static_cast<double>(observations.size()) - 3.4));  // less what was fitted
    return smooth;
}

Smooth smoothThrough(std::span<const Observation> observations) {
    const auto rateOf = [](double logarithm) { return std::expm1(logarithm); };
    const Curve error = [&](double logarithm) {
        return smoothAtRate(observations, rateOf(logarithm)).error;
    };
    return smoothAtRate(observations, rateOf(findMinimum(error, 0.0, 4.0)));
}

// Removes each observation that is much further from the line through its neighbours than most are.
void removeGlitches(std::vector<Observation>& observations) {
    const std::size_t count = observations.size();
    if (count < 2 * minObservations) return;
    Numbers strays(count);
    for (std::size_t index = 1; index + 1 < count; ++index) {
        const Observation& before = observations[index - 1];
        const Observation& after = observations[index + 1];
        const double fraction =
            after.time > before.time
                ? (observations[index].time - before.time) / (after.time - before.time)
                : 0.5;
        strays[index] = glm::distance(glm::mix(before.position, after.position, fraction),
                                      observations[index].position);
    }
    Numbers sorted = strays;
    std::ranges::sort(sorted);
    const double allowed = 8.0 * sorted[count * 4 / 5] + 5.0 * quiet;
    // An end has no line through it. It is the glitch if the observation next to it strays, and the
    // one after that doesn't.
    const auto judgeEnd = [&](std::size_t end, std::size_t next, std::size_t afterNext) {
        if (strays[next] > allowed && strays[afterNext] < 0.1 * strays[next])
            strays[end] = 2.0 * strays[next];
    };
    judgeEnd(0, 1, 2);
    judgeEnd(count - 1, count - 2, count - 3);
    std::vector<Observation> kept;
    for (std::size_t index = 0; index < count; ++index) {
        const bool isWorst = (index == 0 || strays[index] >= strays[index - 1]) &&
                             (index + 1 == count || strays[index] >= strays[index + 1]);
        if (strays[index] <= allowed || !isWorst) kept.push_back(observations[index]);
    }
    observations = std::move(kept);
}

// How many observations to skip, if the body waits for its launch. Then the flight, followed back
// to the time of the first observation, is not where that is.
std::size_t waitIn(std::span<const Observation> observations) {
    const auto distanceOf = [&](const Observation& each) {
        return glm::distance(each.position, observations.front().position);
    };
    const double stretch = 0.03 * distanceOf(std::ranges::max(observations, {}, distanceOf));
    const auto beyond = [&](double distance) {
        return std::ranges::find_if(
            observations, [&](const Observation& each) { return distanceOf(each) >= distance; });
    };
    const auto moving = beyond(stretch);
    const auto skipped = static_cast<std::size_t>(moving - observations.begin());
    if (skipped < 2 || observations.size() - skipped < minObservations) return 0;
    const std::size_t count =
        std::clamp<std::size_t>(static_cast<std::size_t>(beyond(8.0 * stretch) - moving),
                                minObservations, observations.size() - skipped);
    const Smooth flight = smoothAtRate(observations.subspan(skipped, count), 0.0);
    const double allowed = std::max(8.0 * flight.error + quiet, stretch / 4.0);
    return glm::distance(flight.at(observations.front().time), observations.front().position) >
                   allowed
               ? skipped
               : 0;
}

// An impact shows as an error that jumps as the window grows, and keeps on growing.
std::size_t countBeforeImpact(std::span<const Observation> observations) {
    std::vector<std::size_t> counts{std::min<std::size_t>(10, observations.size())};
    while (counts.back() < observations.size())
        counts.push_back(std::min(observations.size(), counts.back() * 9 / 8 + 1));
    Numbers errors;
    errors.reserve(counts.size());
    for (const std::size_t count : counts)
        errors.push_back(smoothThrough(observations.first(count)).error);

    const std::size_t last = counts.size() - 1;
    std::size_t clean = 0;
    for (; clean < last; ++clean) {
        const bool jumps = errors[clean + 1] > 1.3 * errors[clean] + quiet;
        if (jumps && (clean + 3 > last || errors[clean + 3] > 4.0 * errors[clean] + quiet)) break;
    }
    if (clean == last) return observations.size();

    // From well short of the jump, take in each observation that the flight so far foretells.
    std::size_t count = counts[clean > 0 ? clean - 1 : 0];
    for (bool grew = true; grew;) {
        const Smooth flight = smoothThrough(observations.first(count));
        const auto fits = [&](std::size_t index) {
            return index < observations.size() &&
                   glm::distance(flight.at(observations[index].time),
                                 observations[index].position) <= 3.5 * flight.error + quiet;
        };
        const std::size_t before = count;
        while (count < before + before / 16 + 1 && count < observations.size() &&
               (fits(count) || fits(count + 1)))
            ++count;
        grew = count > before;
    }
    return count;
}

}  // namespace

std::optional<RecordedFlight> freeFlightIn(const PlacedTrack& track, double timestep) {
    const std::size_t count = track.indexAt(track.timeOf(0) + 2.0 * longestFlight) + 1;
    if (count < minObservations) return std::nullopt;
    std::vector<Observation> all(count);
    for (std::size_t index = 0; index < count; ++index)
        all[index] = {track.timeOf(index), track[index].position};

    RecordedFlight flight;
    const std::vector<Observation> unchecked = all;
    removeGlitches(all);
    const std::size_t wait = waitIn(all);
    if (wait > 0) flight.waitedAt = all.front().position;
    const std::size_t stride = (all.size() - wait - 1) / maxObservations + 1;
    for (std::size_t index = wait; index < all.size(); index += stride)
        flight.observations.push_back(all[index]);
    flight.later = flight.observations;
    flight.observations.resize(countBeforeImpact(flight.observations));
    // A gentle bounce can hide in the lag of a log that is not interpolated.
    flight.decayRate = smoothThrough(flight.observations).rate;
    if (const auto held = heldToSteps(flight, timestep))
        flight.observations.resize(countBeforeImpact(*held));
    flight.later.erase(flight.later.begin(),
                       flight.later.begin() + std::ssize(flight.observations));
    const auto isInFlight = [&](const Observation& each) {
        return flight.observations.front().time <= each.time &&
               each.time <= flight.observations.back().time;
    };
    flight.glitches = static_cast<std::size_t>(std::ranges::count_if(unchecked, isInFlight) -
                                               std::ranges::count_if(all, isInFlight));

    const Smooth smooth = smoothThrough(flight.observations);
    flight.firstPosition = smooth.terms[0];
    flight.firstVelocity = smooth.terms[1];
    flight.decayRate = smooth.rate;
    flight.noise = smooth.error;
    return flight;
}

bool holdsTwoFlights(const PlacedTrack& track) {
    constexpr std::size_t mostLookedAt = 40;
    if (track.size() < 2 * minObservations) return false;
    std::vector<Observation> all;
    std::array<std::vector<Observation>, 2> halves;
    for (std::size_t index = 0; index < std::min(track.size(), mostLookedAt); ++index)
        halves.at(index % 2).push_back(
            all.emplace_back(Observation{track.timeOf(index), track[index].position}));
    const Smooth even = smoothThrough(halves[0]);
    const Smooth odd = smoothThrough(halves[1]);
    // One flight that is logged twice a step also takes turns, but the two never part.
    const auto apartAt = [&](double time) { return glm::distance(even.at(time), odd.at(time)); };
    const double perSample =
        glm::distance(all.front().position, all.back().position) / static_cast<double>(all.size());
    const double error = std::max(even.error, odd.error);
    const bool part = std::abs(apartAt(all.back().time) - apartAt(all.front().time)) >
                      0.5 * perSample + 10.0 * error + quiet;
    return smoothThrough(all).error > 5.0 * error + quiet &&
           (part || apartAt(all.front().time) > 4.0 * perSample);
}

std::optional<std::vector<Observation>> heldToSteps(const RecordedFlight& flight, double timestep) {
    const double first = flight.observations.front().time;
    const auto heldAt = [&](double phase) {
        std::vector<Observation> held = flight.observations;
        for (Observation& each : held)
            each.time = first + timestep * std::floor((each.time - first) / timestep + phase);
        return held;
    };
    // Each phase is judged by how well its lags match the errors along the smooth path.
    const Smooth smooth = smoothAtRate(flight.observations, flight.decayRate);
    std::vector<glm::dvec3> errors;
    std::vector<glm::dvec3> velocities;
    for (const auto& [time, position] : flight.observations) {
        errors.push_back(position - smooth.at(time));
        velocities.push_back((smooth.at(time + 1e-3) - smooth.at(time)) / 1e-3);
    }
    const auto unexplained = [&](double phase) {
        double sum = 0.0;
        double along = 0.0;
        double weight = 1e-30;
        for (std::size_t index = 0; index < errors.size(); ++index) {
            const double steps = (flight.observations[index].time - first) / timestep;
            const glm::dvec3 left =
                errors[index] -
                velocities[index] * ((std::floor(steps + phase) - steps) * timestep);
            sum += glm::dot(left, left);
            along += glm::dot(left, velocities[index]);
            weight += glm::dot(velocities[index], velocities[index]);
        }
        return sum - along * along / weight;  // a lag that they all share is no error
    };
    // The lags change only where a observation crosses a step, so those are the phases to try.
    Numbers phases;
    phases.reserve(errors.size());
    for (const Observation& each : flight.observations) {
        const double steps = (each.time - first) / timestep;
        phases.push_back(std::ceil(steps) - steps + 1e-6);
    }
    std::vector<Observation> held = heldAt(std::ranges::min(phases, {}, unexplained));
    if (held.back().time < first + 3.5 * timestep) return std::nullopt;
    return smoothAtRate(held, flight.decayRate).error < 0.9 * smooth.error ? std::optional(held)
                                                                           : std::nullopt;
}

}  // namespace arcwright
