#include "tuning/fit.h"

#include "ballistics/profile.h"
#include "scene/launch.h"
#include "scene/objects.h"
#include "scene/text.h"
#include "scene/world.h"
#include "tuning/free_path.h"
#include "tuning/parallel.h"
#include "tuning/recorded_flight.h"
#include "tuning/solvers.h"

namespace arcwright {
namespace {

constexpr std::array commonRates{30.0, 50.0, 60.0, 64.0, 90.0, 100.0, 120.0};  // Hz

// What the sightings can't tell apart: a difference within three standard deviations of a fit.
bool isAsGood(double residual, double best, std::size_t samples) {
    return residual * residual <= best * best * (1.0 + 3.0 / static_cast<double>(samples)) + 1e-10;
}

struct Question {
    const Body& design;
    const RecordedFlight& flight;
    // Where it is launched, and then the time is sought. Without it, it is launched at its first
    // sighting, and the place is sought.
    std::optional<glm::dvec3> start;
    bool fitsGravityScale;
};

class Fitter {
public:
    Fitter(const Question& question, World world, std::span<const Sighting> sightings)
        : m_question(question), m_world(std::move(world)), m_sightings(sightings) {}

    Candidate fit() const {
        const RecordedFlight& flight = m_question.flight;
        Candidate best{.engine = m_world.engine,
                       .timestep = m_world.timestep,
                       .velocity = flight.firstVelocity,
                       .linearDamping = m_question.design.linearDamping,
                       .gravityScale = m_question.design.gravityScale,
                       .start = m_question.start.value_or(flight.firstPosition),
                       .launchTime = m_sightings.front().time};
        const double squaredSpeed = glm::dot(best.velocity, best.velocity);
        if (squaredSpeed > 1.0)
            best.launchTime -=
                glm::dot(flight.firstPosition - best.start, best.velocity) / squaredSpeed;
        const bool hasDamping = dampingFor(m_world, 1.0) > 0.0;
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
            std::fmin(std::sqrt(best.residual / static_cast<double>(m_sightings.size())), 1e30);
        return best;
    }

private:
    Numbers errorsOf(const Candidate& candidate) const {
        Body body = m_question.design;
        apply(candidate, body);
        body.position = candidate.start;
        const FreePath path(
            m_world, body,
            std::min(m_sightings.back().time - candidate.launchTime, 3.0 * longestFlight));
        Numbers errors;
        errors.reserve(3 * m_sightings.size());
        for (const auto& [time, position] : m_sightings) {
            glm::dvec3 error = path.at(time - candidate.launchTime) - position;
            if (isPlanar(m_world)) error.z = candidate.start.z - position.z;
            errors.insert(errors.end(), {error.x, error.y, error.z});
        }
        return errors;
    }

    Candidate refined(Candidate candidate, bool fitsDamping) const {
        std::vector<double*> unknowns{&candidate.velocity.x, &candidate.velocity.y};
        if (!isPlanar(m_world)) unknowns.push_back(&candidate.velocity.z);
        if (fitsDamping) unknowns.push_back(&candidate.linearDamping);
        if (m_question.fitsGravityScale) unknowns.push_back(&candidate.gravityScale);
        if (m_question.start) unknowns.push_back(&candidate.launchTime);
        if (!m_question.start)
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

    const Question& m_question;
    World m_world;
    std::span<const Sighting> m_sightings;
};

Candidate fitUnder(const Question& question, const World& world,
                   const std::optional<std::vector<Sighting>>& held) {
    Candidate candidate = Fitter(question, world, held ? *held : question.flight.sightings).fit();
    candidate.isHeld = held.has_value();
    return candidate;
}

// The design's own start is believed if the recording bears it out: then the recording may begin
// at any moment after the launch.
std::optional<glm::dvec3> startOf(Question question, const World& world) {
    question.fitsGravityScale = true;
    const auto held = heldToSteps(question.flight, world.timestep);
    const double anywhere = fitUnder(question, world, held).residual;
    question.start = inWorld(world, question.design.position);
    const Candidate fromDesign = fitUnder(question, world, held);
    const bool isInTime = fromDesign.launchTime < question.flight.sightings.front().time + 0.1;
    const bool agrees = isInTime && isAsGood(fromDesign.residual - 1e-3, anywhere,
                                             question.flight.sightings.size() / 2);
    return agrees ? question.start : question.flight.waitedAt;
}

std::vector<Candidate> rank(const Question& question, const World& own) {
    Numbers timesteps{own.timestep};
    for (const double rate : commonRates) {
        if (std::abs(rate * own.timestep - 1.0) > 1e-3) timesteps.push_back(1.0 / rate);
    }
    std::vector<Candidate> ranking(timesteps.size() * allEngines.size());
    inParallel(timesteps.size(), threadCount(0), [&](std::size_t task, unsigned /*thread*/) {
        World world = own;
        world.timestep = timesteps[task];
        if (isPlanar(own)) world.dimensions = Dimensions::two;
        const auto held = heldToSteps(question.flight, world.timestep);
        for (std::size_t index = 0; index < allEngines.size(); ++index) {
            world.engine = allEngines.at(index);
            ranking[task * allEngines.size() + index] = fitUnder(question, world, held);
        }
    });
    std::ranges::stable_sort(ranking, {}, &Candidate::residual);
    for (Candidate& candidate : ranking) {
        candidate.isAsGood = isAsGood(candidate.residual, ranking.front().residual,
                                      question.flight.sightings.size());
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

void describeDifferences(const World& world, const Body& design, Fit& fit) {
    std::vector<std::string>& findings = fit.findings;
    const Candidate& game = fit.own;
    const double damping = game.linearDamping - design.linearDamping;
    if (std::abs(damping) >= 0.005) {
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
    const glm::dvec3 designed = launchVelocity(world, design);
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
    if (findings.empty()) findings.emplace_back("The game flies it as this design does.");
}

void describeRanking(const Question& question, const World& world, Fit& fit) {
    const Candidate& best = fit.ranking.front();
    const auto equals = std::ranges::count(fit.ranking, true, &Candidate::isAsGood);
    if (!fit.own.isAsGood) {
        fit.findings.push_back(
            nameOf(best) +
            " explains the recording better than this scene's engine and timestep: " +
            quantityText(best.residual, "m") + " is left over, against " +
            quantityText(fit.own.residual, "m") + '.');
    } else if (equals > 1) {
        fit.findings.push_back(
            "This scene's engine and timestep explain the recording as well as any. So do " +
            std::to_string(equals - 1) + " others, which its noise doesn't tell apart.");
    }
    if (question.fitsGravityScale) return;
    Question freer = question;
    freer.fitsGravityScale = true;
    const Candidate other = fitUnder(freer, world, heldToSteps(question.flight, world.timestep));
    if (other.residual < 0.7 * best.residual - 1e-3) {
        fit.findings.push_back("A gravity scale of " + quantityText(other.gravityScale, "") +
                               " would leave only " + quantityText(other.residual, "m") +
                               " over: fit the gravity scale too.");
    }
}

}  // namespace

FitResult fitToRecording(const World& world, const Body& body, const PlacedTrack& recorded,
                         bool fitsGravityScale) {
    if (!moves(body)) return {.problem = "a static body has no flight to fit"};
    const std::optional<RecordedFlight> flight = freeFlightIn(recorded);
    if (!flight) {
        return {.problem = "a fit needs " + std::to_string(fewestSightings) +
                           " samples of the flight, and the recording has " +
                           std::to_string(recorded.size())};
    }
    const std::vector<Sighting>& sightings = flight->sightings;
    if (std::ranges::all_of(sightings, [&](const Sighting& each) {
            return each.position == sightings.front().position;
        })) {
        return {.problem = "nothing moves in the recording"};
    }
    Question question{body, *flight, std::nullopt, fitsGravityScale};
    question.start = startOf(question, world);

    Fit fit{{},
            rank(question, world),
            sightings.size(),
            {sightings.front().time, sightings.back().time},
            {}};
    fit.own = *std::ranges::find_if(fit.ranking, [&](const Candidate& each) {
        return each.engine == world.engine && each.timestep == world.timestep;
    });
    describeDifferences(world, body, fit);
    describeRanking(question, world, fit);
    return {.fit = fit};
}

void apply(const Candidate& candidate, Body& body) {
    const glm::dvec3& velocity = candidate.velocity;
    setLaunch(body, {asFloat32(velocity.x), asFloat32(velocity.y), asFloat32(velocity.z)});
    body.linearDamping = asFloat32(candidate.linearDamping);
    if (candidate.gravityScale != body.gravityScale)
        body.gravityScale = asFloat32(candidate.gravityScale);
}

std::string rateText(double timestep) { return quantityText(1.0 / timestep, "Hz"); }

}  // namespace arcwright
