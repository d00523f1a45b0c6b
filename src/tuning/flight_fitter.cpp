#include "tuning/flight_fitter.h"

#include "physics/script/script_forces.h"
#include "scene/launch.h"
#include "scene/objects.h"
#include "scene/world.h"
#include "tuning/free_path.h"
#include "tuning/solver.h"

namespace arcwright {
namespace {

// Drag is in proportion to the drag coefficient, or to the inverse of the ballistic one.
double dragStrengthOf(const Aerodynamics& air) {
    return air.model == DragModel::constant ? air.dragCoefficient : 1.0 / air.ballisticCoefficient;
}

void setDragStrength(Aerodynamics& air, double strength) {
    dragParameterOf(air) =
        air.model == DragModel::constant ? strength : 1.0 / std::max(strength, 1e-9);
}

// The strength with which a body at that speed loses it at a rate of 1/s.
double unitDragStrength(const World& world, Body body, double speed) {
    setDragStrength(body.air, 1.0);
    std::optional<ScriptForces> script = scriptForcesOf(world, body);
    if (!script) return 1.0;
    script->maxResistance = std::numeric_limits<float>::max();
    return body.mass /
           std::max(script->resistanceAt(static_cast<float>(std::max(speed, 1.0))), 1e-20F);
}

class Fitter {
public:
    Fitter(const FitInput& input, World world, std::span<const Observation> observations)
        : m_input(input), m_world(std::move(world)), m_observations(observations) {}

    Candidate fit(const std::optional<Candidate>& guess = {}) const {
        const bool hasDamping =
            !m_input.keepsDamping && dampingFor(m_world, 1.0, m_input.design.motion) > 0.0;
        Candidate best = refined(guess ? *guess : firstGuess(hasDamping), hasDamping);
        best.residual = best.worst = 0.0;
        const Numbers errors = errorsOf(best);
        for (std::size_t index = 0; index < errors.size(); index += 3) {
            const double distance = std::hypot(errors[index], errors[index + 1], errors[index + 2]);
            best.residual += distance * distance;
            best.worst = std::max(best.worst, distance);
        }
        best.residual =
            std::fmin(std::sqrt(best.residual / static_cast<double>(m_observations.size())), 1e30);
        return best;
    }

    Numbers errorsOf(const Candidate& candidate) const {
        Body body = m_input.design;
        setLaunch(body, candidate.velocity);
        body.linearDamping = candidate.linearDamping;
        body.gravityScale = candidate.gravityScale;
        body.position = candidate.start;
        body.air = candidate.air;
        const FreePath path(
            m_world, body,
            std::min(m_observations.back().time - candidate.launchTime, 3.0 * longestFlight));
        Numbers errors;
        errors.reserve(3 * m_observations.size());
        for (const auto& [time, position] : m_observations) {
            glm::dvec3 error = path.at(time - candidate.launchTime) - position;
            if (isPlanar(m_world)) error.z = candidate.start.z - position.z;
            errors.insert(errors.end(), {error.x, error.y, error.z});
        }
        return errors;
    }

private:
    double unitStrengthOf(const Candidate& candidate) const {
        Body body = m_input.design;
        body.air = candidate.air;
        return unitDragStrength(m_world, body, glm::length(candidate.velocity));
    }

    Candidate firstGuess(bool hasDamping) const {
        const RecordedFlight& flight = m_input.flight;
        const Body& design = m_input.design;
        Candidate guess{.engine = m_world.engine,
                        .timestep = m_world.timestep,
                        .velocity = flight.firstVelocity,
                        .linearDamping = design.linearDamping,
                        .gravityScale = design.gravityScale,
                        .start = m_input.start.value_or(flight.firstPosition),
                        .launchTime = m_observations.front().time,
                        .air = design.air};
        const double squaredSpeed = glm::dot(guess.velocity, guess.velocity);
        if (squaredSpeed > 1.0)
            guess.launchTime -=
                glm::dot(flight.firstPosition - guess.start, guess.velocity) / squaredSpeed;
        if (m_input.keepsLaunch) guess.velocity = launchVelocity(m_world, design);
        const double decayRate = std::max(flight.decayRate, 0.01);
        if (m_input.drag) {
            guess.air.model = *m_input.drag;
            setDragStrength(guess.air, decayRate * unitStrengthOf(guess));
        } else if (hasDamping) {
            guess.linearDamping = dampingFor(m_world, decayRate, design.motion);
        }
        return guess;
    }

    Candidate refined(Candidate candidate, bool fitsDamping) const {
        std::vector<double*> values;
        SolverProblem problem{.unknowns = {}, .residualsOf = {}, .nudges = {2e-3}};
        const auto vary = [&](double& value, double scale = 1.0, double low = Unknown{}.low) {
            values.push_back(&value);
            problem.unknowns.push_back({value, scale, low});
        };
        const double speed = 1.0 + glm::length(candidate.velocity) / 20.0;
        for (int axis = 0; axis < (isPlanar(m_world) ? 2 : 3) && !m_input.keepsLaunch; ++axis)
            vary(candidate.velocity[axis], speed);
        if (fitsDamping) vary(candidate.linearDamping, 1.0, 0.0);
        if (m_input.fitsGravityScale) vary(candidate.gravityScale);
        double drag = dragStrengthOf(candidate.air);
        if (m_input.drag) vary(drag, unitStrengthOf(candidate), 0.0);
        if (m_input.start) vary(candidate.launchTime, 1.0 / speed);
        for (int axis = 0; axis < 3 && !m_input.start; ++axis) vary(candidate.start[axis], speed);

        problem.residualsOf = [&](const Numbers& tried) {
            for (std::size_t index = 0; index < tried.size(); ++index)
                *values[index] = tried[index];
            if (m_input.drag) setDragStrength(candidate.air, drag);
            return errorsOf(candidate);
        };
        problem.residualsOf(minimise(problem, valuesOf(problem.unknowns)).values);
        candidate.velocity = inWorld(m_world, candidate.velocity);
        return candidate;
    }

    const FitInput& m_input;
    World m_world;
    std::span<const Observation> m_observations;
};

// Each fit foretells a few more, until an impact ends that.
Candidate followWithDrag(const World& world, const FitInput& input, RecordedFlight& flight) {
    constexpr double quiet = 0.003;  // m
    for (std::optional<Candidate> last;;) {
        const Fitter fitter(input, world, flight.observations);
        const Candidate fitted = *(last = fitter.fit(last));
        const std::span next =
            std::span(flight.later)
                .first(std::min(flight.later.size(), flight.observations.size() / 8 + 2));
        if (next.empty()) return fitted;
        const Numbers errors = Fitter(input, world, next).errorsOf(fitted);
        const auto fits = [&](std::size_t index) {
            return index < next.size() &&
                   std::hypot(errors[3 * index], errors[3 * index + 1], errors[3 * index + 2]) <=
                       3.5 * fitted.residual + quiet;
        };
        std::ptrdiff_t count = 0;
        while (fits(static_cast<std::size_t>(count)) || fits(static_cast<std::size_t>(count) + 1))
            ++count;
        if (count == 0) return fitted;
        flight.observations.insert(flight.observations.end(), next.begin(), next.begin() + count);
        flight.later.erase(flight.later.begin(), flight.later.begin() + count);
    }
}

}  // namespace

Candidate fitUnder(const FitInput& input, const World& world,
                   const std::optional<std::vector<Observation>>& held) {
    return Fitter(input, world, held ? *held : input.flight.observations).fit();
}

bool isAsGood(double residual, double best, std::size_t samples) {
    return residual * residual <= best * best * (1.0 + 3.0 / static_cast<double>(samples)) + 1e-10;
}

bool isClearlyBetter(double residual, double other) { return residual < 0.7 * other - 1e-3; }

std::optional<DragModel> findDrag(const World& world, const Body& design, RecordedFlight& flight) {
    if (!isDynamic(design)) return std::nullopt;
    const std::optional<std::vector<Observation>> unheld;
    const auto inputFor = [&](const RecordedFlight& observed, std::optional<DragModel> model) {
        return FitInput{design, observed, unheld, std::nullopt, true, false, false, model};
    };
    // The design's own model comes first, and then the simplest.
    std::vector models{DragModel::constant, DragModel::g1, DragModel::g7};
    std::ranges::stable_partition(models,
                                  [&](DragModel model) { return model == design.air.model; });
    std::optional<RecordedFlight> best;
    Candidate bestFit;
    for (const DragModel model : models) {
        RecordedFlight longer = flight;
        const Candidate fitted = followWithDrag(world, inputFor(longer, model), longer);
        const std::size_t count = longer.observations.size();
        if (best && count <= best->observations.size() * 11 / 10 &&
            (count < best->observations.size() ||
             !isClearlyBetter(fitted.residual, bestFit.residual)))
            continue;
        best = std::move(longer);
        bestFit = fitted;
    }
    const bool isNew = isClearlyBetter(
        bestFit.residual, fitUnder(inputFor(*best, std::nullopt), world, unheld).residual);
    if (!isNew && !hasScriptForces(design)) return std::nullopt;
    const bool isLonger = best->observations.size() > flight.observations.size();
    best->noise = isLonger ? std::min(bestFit.residual, 2.0 * flight.noise + 0.003)
                           : std::min(bestFit.residual, flight.noise);
    flight = *best;
    return isNew || design.air.model != DragModel::none ? std::optional(bestFit.air.model)
                                                        : std::nullopt;
}

}  // namespace arcwright
