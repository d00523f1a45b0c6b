#include "cli/tuning_commands.h"

#include "cli/tuning_support.h"
#include "formats/csv/csv_rows.h"
#include "formats/file_error.h"
#include "formats/output_guard.h"
#include "formats/scenes/json_text.h"
#include "scene/figures.h"
#include "scene/launch.h"
#include "scene/objects.h"
#include "scene/shots.h"
#include "scene/text.h"
#include "scene/validation.h"
#include "scene/world.h"
#include "simulation/simulate.h"
#include "tuning/engine_comparison.h"
#include "tuning/fit.h"
#include "tuning/goals.h"
#include "tuning/lone_shot.h"
#include "tuning/port.h"
#include "tuning/release_point.h"

#include <nlohmann/json.hpp>

#include <ostream>

namespace arcwright {
namespace {

Json rankingEntryOf(const Candidate& candidate) {
    return {{"engine", idOf(candidate.engine)},
            {"timestep", toJson(candidate.timestep)},
            {"residual", toJson(candidate.residual)},
            {"linearDamping", toJson(candidate.linearDamping)},
            {"asGoodAsTheBest", candidate.isAsGood}};
}

// Several tracks of one name are the runs of a log whose clock starts again.
std::vector<PlacedTrack> tracksToFit(const RecordedRun& run, const TuningRequest& request) {
    const std::vector<std::string> names = trackNamesOf(run);
    const std::string& first = run.tracks.front().name;
    const bool isOneObject =
        std::ranges::count(run.tracks, first, &Track::name) == std::ssize(run.tracks);
    const std::string& wanted = !request.recordedTrack.empty() ? request.recordedTrack
                                : isOneObject                  ? first
                                                               : request.body;
    std::vector<PlacedTrack> tracks;
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (names[index] == wanted || run.tracks[index].name == wanted)
            tracks.push_back({&run.tracks[index]});
    }
    if (!tracks.empty()) return tracks;
    throw FileError(request.recording.path + ": there is no track " + inQuotes(wanted) +
                    "; choose one with --track: " + listOf(names));
}

// It gives the body that delay.
void printRelease(const Scene& scene, Body& body, const TargetPath& target,
                  const Console& console) {
    if (!hasReleasePoint(body))
        throw FileError("--release: " + inQuotes(body.name) +
                        (hasLauncher(body)
                             ? " leaves on an event of its launcher's, and not on time"
                             : " has no launcher"));
    const std::optional<ReleasePoint> release = releasePointOf(scene, body, target);
    if (!release) throw NotMet("no solution: its target is not there while it falls");
    console.results << printJson({{"launchDelay", toJson(release->delay)},
                                  {"position", toJson(release->position)},
                                  {"miss", toJson(release->miss)}});
    if (release->miss > std::max(target.radius, body.ending.blastRadius))
        throw NotMet("from the best point of its launcher's path it misses by " +
                     quantityText(release->miss, "m"));
    body.launchDelay = release->delay;
}

}  // namespace

void printAim(const TuningRequest& request, const Console& console) {
    const Scene opened = openSceneToTune(request, console);
    Scene scene = opened;
    Body& body = bodyIn(scene, request);
    RecordedTracks recorded(scene);
    const std::optional<TargetPath> target = chooseTarget(scene, body, request, recorded, console);
    if (!target)
        throw FileError(request.scenePath + ": " + inQuotes(body.name) +
                        " has no target; give --target or --target-track");
    if (request.findsRelease) {
        printRelease(scene, body, *target, console);
        return save(opened, scene, request, console);
    }
    const AimResult result = aim(scene, body, *target, request.aim);
    if (!result.shot) throw NotMet("no solution: " + result.problem);

    Json json = toJson(*result.shot);
    if (request.aim.by == AimBy::apexAndTime)
        json["gravityScale"] = toJson(result.shot->gravityScale);
    if (!result.shot->blockedBy.empty()) json["blockedBy"] = result.shot->blockedBy;
    if (result.otherArc) json["otherArc"] = toJson(*result.otherArc);
    console.results << printJson(json);
    if (!result.remark.empty()) console.warn(request.scenePath, {result.remark});
    if (!result.arrives()) throw NotMet(result.problem);
    apply(*result.shot, body);
    save(opened, scene, request, console);
}

void printRangeTable(const TuningRequest& request, const Console& console) {
    Scene scene = openScene(request.scenePath, console);
    const Body& body = movingBodyIn(scene, request);
    const std::vector<double> values =
        request.values.empty() ? usualValues(scene.world, body, request.varied) : request.values;
    warnOfBodiesLeftOut(scene, body, request, console);
    Body fastest = body;
    if (request.varied == Varied::speed) setLaunch(fastest, {std::ranges::max(values), 0.0, 0.0});
    warnOfSpeedCap(scene.world, fastest, request, console);
    console.results << rangeTableCsv(rangeTable(scene, body, request.varied, values), csvCell);
}

void printSpread(const TuningRequest& request, const Console& console) {
    Scene scene = openScene(request.scenePath, console);
    Body& body = movingBodyIn(scene, request);
    RecordedTracks recorded(scene);
    const std::optional<TargetPath> target = chooseTarget(scene, body, request, recorded, console);
    if (request.targetRadius && !target)
        throw FileError(request.scenePath + ": --target-radius: " + inQuotes(body.name) +
                        " has no target; give --target");
    warnOfBodiesLeftOut(scene, body, request, console);
    const SpreadOptions options{static_cast<std::uint64_t>(request.seed),
                                static_cast<unsigned>(request.threads)};
    Scatter scatter(scene, body, options);
    scatter.fireUntil(static_cast<std::size_t>(request.shots));
    const SpreadSummary summary = scatter.summary(target);
    if (summary.landed == 0 && !(summary.hitShare > 0.0))
        throw NotMet(scatter.bounces() ? "no shot stops within 120 s"
                                       : "no shot hits an obstacle within 120 s");
    warnOfSpeedCap(scene.world, body, request, console);
    if (summary.landed < summary.shots) {
        console.warn(request.scenePath,
                     {std::to_string(summary.shots - summary.landed) +
                      (scatter.bounces() ? " shots don't stop" : " shots hit nothing") +
                      " within 120 s; they are not in the "
                      "mean, and are outside the radii"});
    }
    Json json{{"mean", summary.landed > 0 ? toJson(summary.mean) : Json()},
              {"radius50", toJson(summary.radius50)},
              {"radius95", toJson(summary.radius95)},
              {"shots", summary.shots},
              {"landed", summary.landed}};
    if (summary.hitShare) json["hitShare"] = toJson(*summary.hitShare);
    if (target && body.damage.amount > 0.0)
        json["expectedDamage"] =
            toJson(expectedDamageOf(scene, body, *target, summary.shots, options));
    console.results << printJson(json);
}

void printComparison(const TuningRequest& request, const Console& console) {
    Scene scene = openScene(request.scenePath, console);
    const Body& body = movingBodyIn(scene, request);
    const std::span<const Engine> engines =
        request.engines.empty() ? std::span<const Engine>(allEngines) : request.engines;
    std::map<std::string, std::vector<std::string>> engineNotes;
    console.results << "engine,miss,finalMiss,range,apex,time\n";
    for (const Variant& variant : compareEngines(scene, body, engines)) {
        const std::string engine(idOf(variant.engine));
        console.results << engine << ',' << roundedText(variant.miss, 9) << ','
                        << roundedText(variant.finalMiss, 9);
        for (const Measurement* figure : {&variant.range, &variant.apex, &variant.flightTime})
            console.results << ',' << (figure->value ? roundedText(*figure->value, 9) : "");
        console.results << '\n';
        for (const Measurement* figure : {&variant.range, &variant.apex}) {
            if (!figure->value)
                engineNotes[inQuotes(body.name) + ' ' + figure->problem].push_back(engine);
        }
        if (!variant.bothStop)
            engineNotes["finalMiss is taken at the end of the duration, since it doesn't stop"]
                .push_back(engine);
        World world = scene.world;
        world.engine = variant.engine;
        warnOfSpeedCap(world, body, request, console);
    }
    for (const auto& [note, ids] : engineNotes)
        console.warn(request.scenePath, {(note + " in ").append(quotedList(ids, 3))});
}

void savePort(const TuningRequest& request, const Console& console) {
    const Scene scene = openSceneToTune(request, console);
    Scene judged = scene;
    for (Body& body : judged.bodies) body.outcome = request.outcome.value_or(body.outcome);
    const double timestep = request.timestep.value_or(scene.world.timestep);
    if (const auto cause =
            checkSteps(std::round(scene.world.duration / timestep), trackCount(scene))) {
        throw FileError(request.scenePath + ": --timestep: it gives " + *cause);
    }
    Port port = portScene(judged, request.engines.front(), timestep, request.portsMaterials);
    for (auto own = scene.bodies.begin(); Body & body : port.scene.bodies)
        body.outcome = own++->outcome;
    Json json{{"bodies", Json::array()}, {"unmatched", port.unmatched}};
    for (const PortedBody& body : port.bodies) {
        json["bodies"].push_back({{"name", body.name},
                                  {"missBefore", toJson(body.missBefore)},
                                  {"missAfter", toJson(body.missAfter)}});
        if (body.endMiss) json["bodies"].back()["endMiss"] = toJson(body.endMiss);
    }
    console.results << printJson(json);
    console.warn(request.scenePath, port.unmatched);
    if (port.flightsMatch() && port.endsMatch()) return save(scene, port.scene, request, console);

    const std::string problem = port.flightsMatch()
                                    ? "not every body ends within 0.25 m of where it did"
                                    : "not every flight can be matched within 1 cm";
    if (isSameFile(QString::fromStdString(request.outputPath),
                   QString::fromStdString(request.scenePath)))
        throw NotMet(problem +
                     ", so the scene is unchanged; give -o another name to save the nearest");
    save(scene, port.scene, request, console);
    throw NotMet(problem + "; " + request.outputPath + " holds the nearest");
}

void saveFit(const TuningRequest& request, const Console& console) {
    constexpr std::size_t shown = 10;
    const Scene opened = openSceneToTune(request, console);
    Scene scene = opened;
    Body& body = bodyIn(scene, request);
    const RecordedRun run = openRecording(request.recording, console);
    const Muzzle muzzle = firstMuzzleOf(scene, body).value_or(Muzzle{});
    const FitResult result =
        fitToRecording(scene.world, firedFrom(muzzle, body), tracksToFit(run, request),
                       request.fitsGravityScale, static_cast<std::size_t>(request.throwNumber - 1));
    if (!result.fit) throw NotMet(request.recording.path + ": " + result.problem);
    const Fit& fit = *result.fit;
    apply(fit.own, body, muzzle);

    Json json{{"velocity", toJson(body.velocity)},
              {"linearDamping", toJson(body.linearDamping)},
              {"gravityScale", toJson(body.gravityScale)},
              {"residual", toJson(fit.own.residual)},
              {"worstResidual", toJson(fit.own.worst)},
              {"samples", fit.samples},
              {"from", toJson(fit.span.from)},
              {"to", toJson(fit.span.to)},
              {"findings", fit.findings}};
    if (body.air.model != DragModel::none) {
        const bool isConstant = body.air.model == DragModel::constant;
        json["air"] = {{"model", parameterOf<Body>("air.model")
                                     .info.options.at(static_cast<std::size_t>(body.air.model))
                                     .id},
                       {isConstant ? "dragCoefficient" : "ballisticCoefficient",
                        toJson(dragParameterOf(body.air))}};
    }
    for (const Candidate& candidate : std::span(fit.ranking).first(shown))
        json["ranking"].push_back(rankingEntryOf(candidate));
    for (const Candidate& each : fit.throws) {
        json["throws"].push_back({{"velocity", toJson(each.velocity)},
                                  {"linearDamping", toJson(each.linearDamping)},
                                  {"residual", toJson(each.residual)}});
    }
    console.results << printJson(json);
    if (!fit.throws.empty()) {
        console.warn(request.recording.path,
                     {"it holds several throws; the body gets throw " +
                      std::to_string(request.throwNumber) + ", and --throw chooses another"});
    }
    if (!fit.isUsable)
        throw NotMet(request.recording.path + ": the best fit is up to " +
                     quantityText(fit.own.worst, "m") + " off, so nothing is saved");
    save(opened, scene, request, console);
}

void printGoals(const TuningRequest& request, const Console& console) {
    std::size_t missed = 0;
    std::size_t count = 0;
    std::string unclear;
    for (const std::string& path : request.scenePaths) {
        const Scene scene = openScene(path, console);
        if (const auto cause = whyGoalsAreUnclear(scene)) {
            unclear.append(unclear.empty() ? "" : "\n").append(path).append(": ").append(*cause);
            continue;
        }
        RecordedTracks recorded(scene);
        FigureEvaluator evaluator(scene, std::bind_front(&RecordedTracks::find, &recorded));
        const std::vector<Verdict> verdicts = checkGoals(scene, evaluator);
        console.warn(path, evaluator.warnings());
        for (std::size_t index = 0; index < verdicts.size(); ++index, ++count) {
            const Goal& goal = scene.goals[index];
            console.results << path << (verdicts[index].isMet ? ": met: " : ": missed: ")
                            << inQuotes(goal.object) << ' ' << conditionOf(goal) << " ("
                            << verdicts[index].outcome << ")\n";
            missed += verdicts[index].isMet ? 0 : 1;
        }
    }
    if (!unclear.empty()) throw FileError(unclear);
    if (missed > 0)
        throw NotMet(std::to_string(missed) + " of " + std::to_string(count) + " goals missed");
}

}  // namespace arcwright
