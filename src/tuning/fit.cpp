#include "tuning/fit.h"

#include "physics/profile.h"
#include "physics/speed_cap.h"
#include "scene/launch.h"
#include "scene/objects.h"
#include "scene/text.h"
#include "scene/translation.h"
#include "scene/units.h"
#include "scene/world.h"
#include "tuning/flight_fitter.h"
#include "tuning/free_path.h"
#include "tuning/numerics.h"
#include "tuning/parallel.h"
#include "tuning/throws.h"

namespace arcwright {
namespace {

constexpr std::array commonRates{30.0, 50.0, 60.0, 64.0, 90.0, 100.0, 120.0};  // Hz

double tidied(double number) { return std::round(number * 1e5) / 1e5 + 0.0; }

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

Candidate withGravityFitted(FitInput input, const World& world) {
    input.fitsGravityScale = true;
    return fitUnder(input, world, input.held);
}

// A log in another length unit has its launch as far off as its gravity, and is not believed.
bool showsOtherGravity(const FitInput& input, const World& world) {
    const Candidate freer = withGravityFitted(input, world);
    const double ratio =
        freer.gravityScale / (input.design.gravityScale != 0.0 ? input.design.gravityScale : 1.0);
    const double faster =
        glm::length(freer.velocity) / glm::length(launchVelocity(world, input.design));
    const bool mayBeUnit = (ratio > 2.0 || ratio < 0.5) && std::abs(faster / ratio - 1.0) < 0.25;
    return ratio > 0.1 && ratio < 10.0 && !mayBeUnit &&
           freer.residual <= 3.0 * input.flight.noise + 0.01 &&
           isClearlyBetter(freer.residual, fitUnder(input, world, input.held).residual);
}

// As few of the design's values are set free as explain the recording.
FitInput inputFor(FitInput input, const World& world) {
    input.start = startOf(input, world);
    input.fitsGravityScale = input.fitsGravityScale || showsOtherGravity(input, world);
    if (!input.drag) return input;
    const double withDamping = fitUnder(input, world, input.held).residual;
    input.keepsDamping = true;
    input.keepsDamping = !isClearlyBetter(withDamping, fitUnder(input, world, input.held).residual);
    return input;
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
    return tr("%1 at %2", tr(profileOf(candidate.engine).label), rateText(candidate.timestep));
}

// Its size, to two digits.
std::string differenceText(double difference, std::string_view unit) {
    const double size = shownUnit(unit).size;
    return quantityText(withDigits(std::abs(difference) / size, 2) * size, unit);
}

// Whether the recording is explained as well with some of the design's values kept.
bool cannotTell(FitInput input, const World& world, const Candidate& game, bool keepsDamping,
                bool keepsLaunch) {
    input.keepsDamping |= keepsDamping;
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
    input.drag.reset();
    const Candidate design = fitUnder(input, world, input.held);
    const bool isClose = !isPoor(design.residual, input.flight) &&
                         design.residual < 0.05 + 0.02 * extentOf(input.flight);
    return isClose
               ? tr("The game flies it as this design does.")
               : tr("This design is up to %1 from the recording.", quantityText(design.worst, "m"));
}

std::optional<std::string> differenceInDrag(const Aerodynamics& design, const Aerodynamics& game) {
    const double value = dragParameterOf(game);
    const std::string_view table = game.model == DragModel::g1 ? "G1" : "G7";
    const std::string drag =
        game.model == DragModel::constant
            ? tr("a drag coefficient of %1", roundedText(value, 3))
            : tr("the %1 table with a ballistic coefficient of %2", table, roundedText(value, 3));
    if (design.model == DragModel::none)
        return tr("This log has drag that the design lacks: %1.", drag);
    if (design.model == game.model && std::abs(value - dragParameterOf(design)) <= 0.02 * value)
        return std::nullopt;
    return tr("The game's drag is not this design's: it has %1.", drag);
}

void describeDifferences(const FitInput& input, const World& world, Fit& fit) {
    std::vector<std::string>& findings = fit.findings;
    const Body& design = input.design;
    const Candidate& game = fit.own;
    if (auto drag = input.drag ? differenceInDrag(design.air, game.air) : std::nullopt)
        findings.push_back(std::move(*drag));
    const double damping = game.linearDamping - design.linearDamping;
    const bool isDampingUnclear = cannotTell(input, world, game, true, false);
    if (std::abs(damping) >= 0.005 && isDampingUnclear) {
        findings.push_back(
            tr("The recording is too short or too noisy to tell the game's damping from this "
               "design's."));
    } else if (std::abs(damping) >= 0.005) {
        const std::string gap = differenceText(damping, "");
        findings.push_back(damping > 0.0
                               ? tr("The game has %1 more damping than this design.", gap)
                               : tr("The game has %1 less damping than this design.", gap));
        const double usual = profileOf(world.engine).defaults.linearDamping;
        if (usual > 0.0 && std::abs(damping - usual) < 0.15 * usual) {
            findings.back() =
                tr("%1 That is the damping that this engine starts with.", findings.back());
        }
    }
    if (const double gravity = game.gravityScale - design.gravityScale; std::abs(gravity) >= 0.01) {
        const std::string gap = differenceText(gravity, "");
        findings.push_back(gravity > 0.0 ? tr("Its gravity scale is %1 higher in the game.", gap)
                                         : tr("Its gravity scale is %1 lower in the game.", gap));
    }
    const glm::dvec3 designed =
        cannotTell(input, world, game, false, true) ? game.velocity : launchVelocity(world, design);
    const double speed = glm::length(designed);
    if (const double faster = glm::length(game.velocity) - speed;
        std::abs(faster) >= 0.02 + 0.005 * speed) {
        const std::string gap = differenceText(faster, "m/s");
        findings.push_back(faster > 0.0 ? tr("The game launches it %1 faster.", gap)
                                        : tr("The game launches it %1 slower.", gap));
    }
    const double apart = glm::degrees(std::atan2(glm::length(glm::cross(designed, game.velocity)),
                                                 glm::dot(designed, game.velocity)));
    if (apart >= 0.3)
        findings.push_back(
            tr("The game launches it %1 off this design's direction.", quantityText(apart, "°")));
    if (const double away = glm::distance(game.start, inWorld(world, design.position));
        away >= 0.05) {
        findings.push_back(tr("The recording starts %1 from the body, which is left where it is.",
                              quantityText(away, "m")));
    }
    if (findings.empty()) findings.push_back(verdictOnDesign(input, world));
    const double topSpeed = std::max(glm::length(input.flight.firstVelocity),
                                     glm::length(launchVelocity(world, design)));
    if (const auto cap = whySpeedIsCapped(world, 0.999 * topSpeed))
        findings.push_back(tr("%1, so a faster launch makes no difference in this scene.", *cap));
    if (const std::size_t glitches = input.flight.glitches; glitches > 0) {
        findings.push_back(tr("Lone samples far off the path were left out: %1.", glitches));
    }
}

// `freer` has its gravity scale fitted too.
void describeRanking(const FitInput& input, const Candidate& freer, Fit& fit) {
    const Candidate& best = fit.ranking.front();
    const auto equals = std::ranges::count(fit.ranking, true, &Candidate::isAsGood);
    if (isPoor(best.residual, input.flight)) {
        fit.findings.insert(
            fit.findings.begin(),
            tr("No engine explains the recording well, so the game has a force that this design "
               "lacks: the RMS error is %1, and the recording's noise is %2.",
               quantityText(best.residual, "m"), quantityText(input.flight.noise, "m")));
    } else if (!fit.own.isAsGood) {
        fit.findings.push_back(tr(
            "%1 explains the recording better than this scene's engine and timestep: its RMS error "
            "is %2, against %3.",
            nameOf(best), quantityText(best.residual, "m"), quantityText(fit.own.residual, "m")));
    } else if (equals > 1) {
        fit.findings.push_back(
            tr("This scene's engine and timestep are among %1 that explain the recording equally "
               "well.",
               equals));
    }
    if (isClearlyBetter(freer.residual, best.residual)) {
        fit.findings.push_back(
            tr("A gravity scale of %1 would bring the RMS error down to %2: check the length unit, "
               "or fit the gravity scale too.",
               quantityText(freer.gravityScale, ""), quantityText(freer.residual, "m")));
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
    return tr(
        "no flight of this design is like the recording: the least RMS error is %1. Check its "
        "length unit, time unit and up axis, and the scene's gravity and wind",
        quantityText(best.residual, "m"));
}

FitResult fitOneThrow(const World& world, const Body& body, const PlacedTrack& recorded,
                      bool fitsGravityScale) {
    if (holdsTwoFlights(recorded)) {
        return {.problem =
                    tr("its rows take turns between two flights; log each with a name or an id")};
    }
    std::optional<RecordedFlight> flight = freeFlightIn(recorded, world.timestep);
    if (!flight) {
        return {.problem = tr("a fit needs %1 samples of the flight, and the recording has %2",
                              minObservations, recorded.size())};
    }
    const std::vector<Observation>& observations = flight->observations;
    if (std::ranges::all_of(observations, [&](const Observation& each) {
            return each.position == observations.front().position;
        })) {
        return {.problem = tr("nothing moves in the recording")};
    }
    const std::optional<DragModel> drag = findDrag(world, body, *flight);
    const auto held = heldToSteps(*flight, world.timestep);
    const FitInput input =
        inputFor({body, *flight, held, std::nullopt, fitsGravityScale, false, false, drag}, world);

    // A log whose clock runs far too fast is very long, so it is refused before every engine is
    // tried on it. Without damping, the scene's engine can't tell it from a feather's. Above its
    // speed cap, it can't tell the gravity.
    const Candidate freer = withGravityFitted(input, world);
    if (std::abs(freer.gravityScale) < 1e-3 && dampingFor(world, 1.0, body.motion) > 0.0 &&
        !whySpeedIsCapped(world, glm::length(input.flight.firstVelocity))) {
        if (auto problem = whyItIsMisread(input, fitUnder(input, world, held), freer))
            return {.problem = std::move(*problem)};
    }
    Fit fit{{},
            rank(input, world),
            observations.size(),
            {observations.front().time, observations.back().time},
            {}};
    fit.own = *std::ranges::find_if(fit.ranking, [&](const Candidate& each) {
        return each.engine == world.engine && each.timestep == world.timestep;
    });
    if (auto problem = whyItIsMisread(input, fit.ranking.front(), freer))
        return {.problem = std::move(*problem)};
    describeDifferences(input, world, fit);
    describeRanking(input, freer, fit);
    fit.isUsable =
        !isPoor(fit.own.residual, *flight) || fit.own.residual <= 0.05 * extentOf(*flight);
    if (!fit.isUsable) {
        fit.findings.insert(fit.findings.begin(),
                            tr("No launch in this scene's engine flies as the recording does: the "
                               "best is up to %1 off.",
                               quantityText(fit.own.worst, "m")));
    }
    return {.fit = fit};
}

// Only under the scene's own engine and timestep.
std::optional<Candidate> quickFitOf(const World& world, const Body& body, const Track& track,
                                    bool fitsGravityScale) {
    std::optional<RecordedFlight> flight = freeFlightIn({&track}, world.timestep);
    if (!flight) return std::nullopt;
    const std::optional<DragModel> drag = findDrag(world, body, *flight);
    const auto held = heldToSteps(*flight, world.timestep);
    return fitUnder(
        inputFor({body, *flight, held, std::nullopt, fitsGravityScale, false, false, drag}, world),
        world, held);
}

}  // namespace

FitResult fitToRecording(const World& world, const Body& body,
                         std::span<const PlacedTrack> recorded, bool fitsGravityScale,
                         std::size_t throwIndex) {
    constexpr std::size_t mostListed = 20;
    if (!moves(body)) return {.problem = tr("a static body has no flight to fit")};
    std::vector<Track> throws;
    for (const PlacedTrack& track : recorded)
        std::ranges::move(throwsIn(track), std::back_inserter(throws));
    if (throwIndex >= throws.size())
        return {.problem = tr("there is no throw %1; it holds %2", throwIndex + 1, throws.size())};

    FitResult result = fitOneThrow(world, body, {&throws[throwIndex]}, fitsGravityScale);
    if (!result.fit || throws.size() == 1) return result;
    const Unit unit = shownUnit("m/s");
    std::string speeds;
    for (const Track& each : std::span(throws).first(std::min(mostListed, throws.size()))) {
        const Candidate fitted =
            quickFitOf(world, body, each, fitsGravityScale).value_or(Candidate{});
        result.fit->throws.push_back(fitted);
        speeds += (speeds.empty() ? "" : ", ") +
                  significantText(glm::length(fitted.velocity) / unit.size);
    }
    result.fit->findings.push_back(
        tr("The recording holds %1 throws, launched at %2. This is the fit to throw %3.",
           throws.size(), withUnit(speeds, unit.symbol), throwIndex + 1));
    return result;
}

void apply(const Candidate& candidate, Body& body, const Muzzle& muzzle) {
    const glm::dvec3 velocity = ownVelocityOf(muzzle, candidate.velocity);
    setLaunch(body, {tidied(velocity.x), tidied(velocity.y), tidied(velocity.z)});
    if (candidate.air != body.air) {
        body.air = candidate.air;
        dragParameterOf(body.air) = withDigits(dragParameterOf(body.air), 5);
    }
    body.linearDamping = tidied(candidate.linearDamping);
    if (candidate.gravityScale != body.gravityScale)
        body.gravityScale = tidied(candidate.gravityScale);
}

std::string rateText(double timestep) { return quantityText(1.0 / timestep, "Hz"); }

}  // namespace arcwright
