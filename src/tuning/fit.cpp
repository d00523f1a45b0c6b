#include "tuning/fit.h"

#include "physics/profile.h"
#include "physics/speed_cap.h"
#include "scene/launch.h"
#include "scene/objects.h"
#include "scene/text.h"
#include "scene/world.h"
#include "tuning/free_path.h"
#include "tuning/parallel.h"
#include "tuning/recorded_flight.h"
#include "tuning/solvers.h"
#include "tuning/throws.h"

namespace arcwright {
namespace {

constexpr std::array commonRates{30.0, 50.0, 60.0, 64.0, 90.0, 100.0, 120.0};  // Hz

double tidied(double number) { return std::round(number * 1e5) / 1e5 + 0.0; }

// What the observations can't tell apart: a difference within three standard deviations of a fit.
bool isAsGood(double residual, double best, std::size_t samples) {
    return residual * residual <= best * best * (1.0 + 3.0 / static_cast<double>(samples)) + 1e-10;
}

struct FitInput {
    const Body& design;
    const RecordedFlight& flight;
    const std::optional<std::vector<Observation>>& held;  // to the scene's own steps
    // Where it is launched, and then the time is sought. Without it, it is launched at its first
    // observation, and the place is sought.
    std::optional<glm::dvec3> start;
    bool fitsGravityScale;
    // To see whether the design's own would do as well.
    bool keepsDamping = false;
    bool keepsLaunch = false;
};

class Fitter {
public:
    Fitter(const FitInput& input, World world, std::span<const Observation> observations)
        : m_input(input), m_world(std::move(world)), m_observations(observations) {}

    Candidate fit() const {
        const RecordedFlight& flight = m_input.flight;
        Candidate best{.engine = m_world.engine,
                       .timestep = m_world.timestep,
                       .velocity = flight.firstVelocity,
                       .linearDamping = m_input.design.linearDamping,
                       .gravityScale = m_input.design.gravityScale,
                       .start = m_input.start.value_or(flight.firstPosition),
                       .launchTime = m_observations.front().time};
        const double squaredSpeed = glm::dot(best.velocity, best.velocity);
        if (squaredSpeed > 1.0)
            best.launchTime -=
                glm::dot(flight.firstPosition - best.start, best.velocity) / squaredSpeed;
        if (m_input.keepsLaunch) best.velocity = launchVelocity(m_world, m_input.design);
        const bool hasDamping = !m_input.keepsDamping && dampingFor(m_world, 1.0) > 0.0;
        if (hasDamping) best.linearDamping = dampingFor(m_world, std::max(flight.decayRate, 0.01));
        best = refined(best, hasDamping);
        if (best.linearDamping < 0.0) {
            best.linearDamping = 0.0;
            best = refined(best, false);
        }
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

private:
    Numbers errorsOf(const Candidate& candidate) const {
        Body body = m_input.design;
        setLaunch(body, candidate.velocity);
        body.linearDamping = candidate.linearDamping;
        body.gravityScale = candidate.gravityScale;
        body.position = candidate.start;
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

    Candidate refined(Candidate candidate, bool fitsDamping) const {
        std::vector<double*> unknowns;
        for (int axis = 0; axis < (isPlanar(m_world) ? 2 : 3) && !m_input.keepsLaunch; ++axis)
            unknowns.push_back(&candidate.velocity[axis]);
        if (fitsDamping) unknowns.push_back(&candidate.linearDamping);
        if (m_input.fitsGravityScale) unknowns.push_back(&candidate.gravityScale);
        if (m_input.start) unknowns.push_back(&candidate.launchTime);
        if (!m_input.start)
            unknowns.insert(unknowns.end(),
                            {&candidate.start.x, &candidate.start.y, &candidate.start.z});

        Numbers values(unknowns.size());
        std::ranges::transform(unknowns, values.begin(),
                               [](const double* unknown) { return *unknown; });
        const auto errorsWith = [&](const Numbers& tried) {
            for (std::size_t index = 0; index < tried.size(); ++index)
                *unknowns[index] = tried[index];
            return errorsOf(candidate);
        };
        errorsWith(leastSquares(errorsWith, values, Numbers(values.size(), 2e-3)));
        candidate.velocity = inWorld(m_world, candidate.velocity);
        return candidate;
    }

    const FitInput& m_input;
    World m_world;
    std::span<const Observation> m_observations;
};

Candidate fitUnder(const FitInput& input, const World& world,
                   const std::optional<std::vector<Observation>>& held) {
    return Fitter(input, world, held ? *held : input.flight.observations).fit();
}

// The design's own start is believed if the recording bears it out: then the recording may begin
// at any moment after the launch.
std::optional<glm::dvec3> startOf(FitInput input, const World& world) {
    input.fitsGravityScale = true;
    const double anywhere = fitUnder(input, world, input.held).residual;
    input.start = inWorld(world, input.design.position);
    const Candidate fromDesign = fitUnder(input, world, input.held);
    const bool isInTime = fromDesign.launchTime < input.flight.observations.front().time + 0.1;
    const bool agrees = isInTime && isAsGood(std::max(0.0, fromDesign.residual - 1e-3), anywhere,
                                             input.flight.observations.size() / 2);
    return agrees ? input.start : input.flight.waitedAt;
}

std::vector<Candidate> rank(const FitInput& input, const World& own) {
    Numbers timesteps{own.timestep};
    for (const double rate : commonRates) {
        if (std::abs(rate * own.timestep - 1.0) > 1e-3) timesteps.push_back(1.0 / rate);
    }
    std::vector<Candidate> ranking(timesteps.size() * allEngines.size());
    inParallel(timesteps.size(), threadCount(0), [&](std::size_t task, unsigned /*thread*/) {
        World world = own;
        world.timestep = timesteps[task];
        if (isPlanar(own)) world.dimensions = Dimensions::two;
        const auto held = heldToSteps(input.flight, world.timestep);
        for (std::size_t index = 0; index < allEngines.size(); ++index) {
            world.engine = allEngines.at(index);
            ranking[task * allEngines.size() + index] = fitUnder(input, world, held);
        }
    });
    std::ranges::stable_sort(ranking, {}, &Candidate::residual);
    for (Candidate& candidate : ranking) {
        candidate.isAsGood = isAsGood(candidate.residual, ranking.front().residual,
                                      input.flight.observations.size());
    }
    return ranking;
}

std::string nameOf(const Candidate& candidate) {
    return std::string(profileOf(candidate.engine).label) + " at " + rateText(candidate.timestep);
}

std::string moreOrLess(double difference, std::string_view unit, const char* more,
                       const char* less) {
    const double scale = std::pow(10.0, 1.0 - std::floor(std::log10(std::abs(difference))));
    return quantityText(std::round(std::abs(difference) * scale) / scale, unit) + ' ' +
           (difference > 0.0 ? more : less);
}

// Whether the recording is explained as well with some of the design's values kept.
bool cannotTell(FitInput input, const World& world, const Candidate& game, bool keepsDamping,
                bool keepsLaunch) {
    input.keepsDamping = keepsDamping;
    input.keepsLaunch = keepsLaunch;
    const std::size_t samples = input.flight.observations.size();
    return isAsGood(fitUnder(input, world, input.held).residual, game.residual,
                    keepsLaunch ? samples / 2 : samples);
}

bool isPoor(double residual, const RecordedFlight& flight) {
    return residual > 3.0 * flight.noise + 0.01;
}

double extentOf(const RecordedFlight& flight) {
    return glm::distance(flight.observations.front().position, flight.observations.back().position);
}

// From how far the design, just as it is, flies from the recording.
std::string verdictOnDesign(FitInput input, const World& world) {
    input.keepsDamping = input.keepsLaunch = true;
    input.fitsGravityScale = false;
    const Candidate design = fitUnder(input, world, input.held);
    const bool isClose = !isPoor(design.residual, input.flight) &&
                         design.residual < 0.05 + 0.02 * extentOf(input.flight);
    return isClose
               ? "The game flies it as this design does."
               : "This design is up to " + quantityText(design.worst, "m") + " from the recording.";
}

void describeDifferences(const FitInput& input, const World& world, Fit& fit) {
    std::vector<std::string>& findings = fit.findings;
    const Body& design = input.design;
    const Candidate& game = fit.own;
    const double damping = game.linearDamping - design.linearDamping;
    const bool isDampingUnclear = cannotTell(input, world, game, true, false);
    if (std::abs(damping) >= 0.005 && isDampingUnclear) {
        findings.emplace_back(
            "The recording is too short or too noisy to tell the game's damping from this "
            "design's.");
    } else if (std::abs(damping) >= 0.005) {
        findings.push_back("The game has " + moreOrLess(damping, "", "more", "less") +
                           " damping than this design.");
        const double usual = profileOf(world.engine).defaults.linearDamping;
        if (usual > 0.0 && std::abs(damping - usual) < 0.15 * usual) {
            findings.back() += " That is the damping that this engine starts with.";
        }
    }
    if (const double gravity = game.gravityScale - design.gravityScale; std::abs(gravity) >= 0.01) {
        findings.push_back("Its gravity scale is " + moreOrLess(gravity, "", "higher", "lower") +
                           " in the game.");
    }
    const glm::dvec3 designed =
        cannotTell(input, world, game, false, true) ? game.velocity : launchVelocity(world, design);
    const double speed = glm::length(designed);
    if (const double faster = glm::length(game.velocity) - speed;
        std::abs(faster) >= 0.02 + 0.005 * speed) {
        findings.push_back("The game launches it " +
                           moreOrLess(faster, "m/s", "faster.", "slower."));
    }
    const double apart = glm::degrees(std::atan2(glm::length(glm::cross(designed, game.velocity)),
                                                 glm::dot(designed, game.velocity)));
    if (apart >= 0.3)
        findings.push_back("The game launches it " + quantityText(apart, "°") +
                           " off this design's direction.");
    if (const double away = glm::distance(game.start, inWorld(world, design.position));
        away >= 0.05) {
        findings.push_back("The recording starts " + quantityText(away, "m") +
                           " from the body, which is left where it is.");
    }
    if (findings.empty()) findings.push_back(verdictOnDesign(input, world));
    const double topSpeed = std::max(glm::length(input.flight.firstVelocity),
                                     glm::length(launchVelocity(world, design)));
    if (const auto cap = whySpeedIsCapped(world, 0.999 * topSpeed))
        findings.push_back(*cap + ", so a faster launch makes no difference in this scene.");
    if (const std::size_t glitches = input.flight.glitches; glitches > 0) {
        findings.push_back(
            "Lone samples far off the path were left out: " + std::to_string(glitches) + '.');
    }
}

// `freer` has its gravity scale fitted too.
void describeRanking(const FitInput& input, const Candidate& freer, Fit& fit) {
    const Candidate& best = fit.ranking.front();
    const auto equals = std::ranges::count(fit.ranking, true, &Candidate::isAsGood);
    if (isPoor(best.residual, input.flight)) {
        fit.findings.insert(fit.findings.begin(),
                            "No engine explains the recording well, so the game has a force that "
                            "this design lacks: " +
                                quantityText(best.residual, "m") +
                                " is left over, and its noise is " +
                                quantityText(input.flight.noise, "m") + '.');
    } else if (!fit.own.isAsGood) {
        fit.findings.push_back(
            nameOf(best) +
            " explains the recording better than this scene's engine and timestep: " +
            quantityText(best.residual, "m") + " is left over, against " +
            quantityText(fit.own.residual, "m") + '.');
    } else if (equals > 1) {
        fit.findings.push_back("This scene's engine and timestep are among " +
                               std::to_string(equals) +
                               " that explain the recording equally well.");
    }
    if (freer.residual < 0.7 * best.residual - 1e-3) {
        fit.findings.push_back("A gravity scale of " + quantityText(freer.gravityScale, "") +
                               " would leave only " + quantityText(freer.residual, "m") +
                               " over: fit the gravity scale too.");
    }
}

// A log in other units or axes falls at an absurd rate, or in the wrong direction.
std::optional<std::string> whyItIsMisread(const FitInput& input, const Candidate& best,
                                          const Candidate& freer) {
    const double extent = extentOf(input.flight);
    const double ratio =
        input.design.gravityScale != 0.0 ? freer.gravityScale / input.design.gravityScale : 1.0;
    const bool isPlausible = ratio > 0.1 && ratio < 10.0 && !isPoor(freer.residual, input.flight);
    const bool isFarOff = isPoor(best.residual, input.flight) && best.residual > 0.02 * extent;
    const bool isMuchTooSlow = std::abs(ratio) < 1e-3 && freer.residual < 0.5 * best.residual;
    if (input.fitsGravityScale || isPlausible || !(isFarOff || isMuchTooSlow)) return std::nullopt;
    return "no flight of this design is like the recording: the best leaves " +
           quantityText(best.residual, "m") +
           " over. Check its length unit, time unit and up axis, and the scene's gravity and wind";
}

FitResult fitOneThrow(const World& world, const Body& body, const PlacedTrack& recorded,
                      bool fitsGravityScale) {
    if (holdsTwoFlights(recorded)) {
        return {.problem =
                    "its rows take turns between two flights; log each with a name or an id"};
    }
    const std::optional<RecordedFlight> flight = freeFlightIn(recorded, world.timestep);
    if (!flight) {
        return {.problem = "a fit needs " + std::to_string(minObservations) +
                           " samples of the flight, and the recording has " +
                           std::to_string(recorded.size())};
    }
    const std::vector<Observation>& observations = flight->observations;
    if (std::ranges::all_of(observations, [&](const Observation& each) {
            return each.position == observations.front().position;
        })) {
        return {.problem = "nothing moves in the recording"};
    }
    const auto held = heldToSteps(*flight, world.timestep);
    FitInput input{body, *flight, held, std::nullopt, fitsGravityScale};
    input.start = startOf(input, world);

    Fit fit{{},
            rank(input, world),
            observations.size(),
            {observations.front().time, observations.back().time},
            {}};
    fit.own = *std::ranges::find_if(fit.ranking, [&](const Candidate& each) {
        return each.engine == world.engine && each.timestep == world.timestep;
    });
    const Candidate freer = fitUnder({body, *flight, held, input.start, true}, world, held);
    if (auto problem = whyItIsMisread(input, fit.ranking.front(), freer))
        return {.problem = std::move(*problem)};
    describeDifferences(input, world, fit);
    describeRanking(input, freer, fit);
    fit.isUsable =
        !isPoor(fit.own.residual, *flight) || fit.own.residual <= 0.05 * extentOf(*flight);
    if (!fit.isUsable) {
        fit.findings.insert(
            fit.findings.begin(),
            "No launch in this scene's engine flies as the recording does: the best is up to " +
                quantityText(fit.own.worst, "m") + " off.");
    }
    return {.fit = fit};
}

// Only under the scene's own engine and timestep.
std::optional<Candidate> quickFitOf(const World& world, const Body& body, const Track& track,
                                    bool fitsGravityScale) {
    const std::optional<RecordedFlight> flight = freeFlightIn({&track}, world.timestep);
    if (!flight) return std::nullopt;
    const auto held = heldToSteps(*flight, world.timestep);
    FitInput input{body, *flight, held, std::nullopt, fitsGravityScale};
    input.start = startOf(input, world);
    return fitUnder(input, world, held);
}

}  // namespace

FitResult fitToRecording(const World& world, const Body& body,
                         std::span<const PlacedTrack> recorded, bool fitsGravityScale,
                         std::size_t throwIndex) {
    constexpr std::size_t mostListed = 20;
    if (!moves(body)) return {.problem = "a static body has no flight to fit"};
    std::vector<Track> throws;
    for (const PlacedTrack& track : recorded)
        std::ranges::move(throwsIn(track), std::back_inserter(throws));
    const std::string count = std::to_string(throws.size());
    if (throwIndex >= throws.size())
        return {.problem =
                    "there is no throw " + std::to_string(throwIndex + 1) + "; it holds " + count};

    FitResult result = fitOneThrow(world, body, {&throws[throwIndex]}, fitsGravityScale);
    if (!result.fit || throws.size() == 1) return result;
    std::string speeds;
    for (const Track& each : std::span(throws).first(std::min(mostListed, throws.size()))) {
        const Candidate fitted =
            quickFitOf(world, body, each, fitsGravityScale).value_or(Candidate{});
        result.fit->throws.push_back(fitted);
        speeds += (speeds.empty() ? "" : ", ") + roundedText(glm::length(fitted.velocity), 3);
    }
    result.fit->findings.push_back("The recording holds " + count + " throws, launched at " +
                                   speeds + " m/s. This is the fit to throw " +
                                   std::to_string(throwIndex + 1) + '.');
    return result;
}

void apply(const Candidate& candidate, Body& body) {
    const glm::dvec3& velocity = candidate.velocity;
    setLaunch(body, {tidied(velocity.x), tidied(velocity.y), tidied(velocity.z)});
    body.linearDamping = tidied(candidate.linearDamping);
    if (candidate.gravityScale != body.gravityScale)
        body.gravityScale = tidied(candidate.gravityScale);
}

std::string rateText(double timestep) { return quantityText(1.0 / timestep, "Hz"); }

}  // namespace arcwright
