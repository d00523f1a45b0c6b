#include "cli/tuning_commands.h"

#include "formats/csv/csv_rows.h"
#include "formats/file_error.h"
#include "formats/json_text.h"
#include "formats/recorded_tracks.h"
#include "formats/scene_file.h"
#include "scene/figures.h"
#include "scene/launch.h"
#include "scene/objects.h"
#include "scene/text.h"
#include "scene/validation.h"
#include "scene/world.h"
#include "simulation/simulate.h"
#include "tuning/fit.h"
#include "tuning/goals.h"
#include "tuning/port.h"

#include <ostream>

namespace arcwright {
namespace {

using Json = nlohmann::ordered_json;

// Nine significant digits.
Json toJson(double number) {
    return std::isfinite(number) ? Json::parse(roundedText(number, 9)) : Json();
}
Json toJson(const glm::dvec3& vector) {
    return {toJson(vector.x), toJson(vector.y), toJson(vector.z)};
}

template <typename Names>
std::string listOf(const Names& names) {
    constexpr std::size_t most = 8;
    std::string list;
    for (std::size_t index = 0; index < std::min(most, names.size()); ++index) {
        list.append(index == 0 ? "" : ", ").append(inQuotes(names[index]));
    }
    return names.empty() ? "none" : names.size() > most ? list + "..." : list;
}

Body& bodyIn(Scene& scene, const TuningRequest& request) {
    if (Body* body = findNamed(scene.bodies, request.body)) return *body;
    std::vector<std::string> names(scene.bodies.size());
    std::ranges::transform(scene.bodies, names.begin(), &Body::name);
    throw FileError(request.scenePath + ": --body: there is no body " + inQuotes(request.body) +
                    "; the scene has " + listOf(names));
}

Body& movingBodyIn(Scene& scene, const TuningRequest& request) {
    Body& body = bodyIn(scene, request);
    if (!moves(body)) throw NotMet(inQuotes(body.name) + " is static, so it has no flight");
    return body;
}

// The options replace the target that the scene holds.
std::optional<TargetPath> chooseTarget(const Scene& scene, Body& body, const TuningRequest& request,
                                       RecordedTracks& recorded, const Console& console) {
    Target& target = body.target;
    if (request.target) {
        target.kind = TargetKind::point;
        target.position = *request.target;
        target.velocity = request.targetVelocity.value_or(glm::dvec3(0.0));
        if (isPlanar(scene.world) && (target.position.z != 0.0 || target.velocity.z != 0.0)) {
            console.warn(request.scenePath, {"a 2D world ignores z in the target"});
        }
    } else if (!request.targetTrack.empty()) {
        target.kind = TargetKind::track;
        target.track = request.targetTrack;
    }
    target.radius = request.targetRadius.value_or(target.radius);
    std::optional<TargetPath> path =
        targetOf(scene, body, std::bind_front(&RecordedTracks::find, &recorded));
    if (!path && target.kind == TargetKind::track) {
        throw FileError(
            request.scenePath +
            ": the target must be another body, an aircraft, a missile or a recorded track, not " +
            inQuotes(target.track));
    }
    return path;
}

void warnOfBodiesLeftOut(const Scene& scene, const Body& body, const TuningRequest& request,
                         const Console& console) {
    const auto isLeftOut = [&](const Body& other) {
        return &other != &body && moves(other) && mayMeet(scene.world, body, other);
    };
    if (std::ranges::any_of(scene.bodies, isLeftOut))
        console.warn(request.scenePath, {"these shots pass through the other bodies that move"});
}

void save(const Scene& scene, const TuningRequest& request) {
    if (const auto problem = checkScene(scene)) {
        throw FileError(request.outputPath + ": " + problem->key + ": " + problem->cause);
    }
    saveScene(QString::fromStdString(request.outputPath), scene);
}

Json toJson(const Shot& shot) {
    const Aim aim = aimOf(shot.velocity);
    return {{"velocity", toJson(shot.velocity)},
            {"time", toJson(shot.time)},
            {"speed", toJson(aim.speed)},
            {"angle", toJson(aim.elevation)}};
}

Json toJson(const Candidate& candidate) {
    return {{"engine", idOf(candidate.engine)},
            {"timestep", toJson(candidate.timestep)},
            {"residual", toJson(candidate.residual)},
            {"linearDamping", toJson(candidate.linearDamping)},
            {"asGoodAsTheBest", candidate.isAsGood}};
}

const Track& trackToFit(const RecordedRun& run, const TuningRequest& request) {
    const std::vector<std::string> names = trackNamesOf(run);
    if (names.size() == 1 && request.recordedTrack.empty()) return run.tracks.front();
    const std::string& wanted =
        request.recordedTrack.empty() ? request.body : request.recordedTrack;
    const auto found = std::ranges::find(names, wanted);
    if (found != names.end()) return run.tracks[static_cast<std::size_t>(found - names.begin())];
    throw FileError(request.recording.path + ": there is no track " + inQuotes(wanted) +
                    "; choose one with --track: " + listOf(names));
}

}  // namespace

void printAim(const TuningRequest& request, const Console& console) {
    Scene scene = openScene(request.scenePath, console);
    Body& body = bodyIn(scene, request);
    RecordedTracks recorded(scene);
    const std::optional<TargetPath> target = chooseTarget(scene, body, request, recorded, console);
    if (!target)
        throw FileError(request.scenePath + ": " + inQuotes(body.name) +
                        " has no target; give --target or --target-track");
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
    if (!request.outputPath.empty()) save(scene, request);
}

void printRangeTable(const TuningRequest& request, const Console& console) {
    Scene scene = openScene(request.scenePath, console);
    const Body& body = movingBodyIn(scene, request);
    const std::vector<double> values =
        request.values.empty() ? usualValues(scene.world, body, request.varied) : request.values;
    warnOfBodiesLeftOut(scene, body, request, console);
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
    Scatter scatter(
        scene, body,
        {static_cast<std::uint64_t>(request.seed), static_cast<unsigned>(request.threads)});
    scatter.fireUntil(static_cast<std::size_t>(request.shots));
    const SpreadSummary summary = scatter.summary(target);
    if (summary.landed == 0) throw NotMet("no shot hits an obstacle within 120 s");
    if (summary.landed < summary.shots) {
        console.warn(request.scenePath,
                     {std::to_string(summary.shots - summary.landed) +
                      " shots hit nothing within 120 s, and are not in the mean or the radii"});
    }
    Json json{{"mean", toJson(summary.mean)},
              {"radius50", toJson(summary.radius50)},
              {"radius95", toJson(summary.radius95)},
              {"shots", summary.shots},
              {"landed", summary.landed}};
    if (summary.hitShare) json["hitShare"] = toJson(*summary.hitShare);
    console.results << printJson(json);
}

void printComparison(const TuningRequest& request, const Console& console) {
    Scene scene = openScene(request.scenePath, console);
    const Body& body = movingBodyIn(scene, request);
    const std::span<const Engine> engines =
        request.engines.empty() ? std::span<const Engine>(allEngines) : request.engines;
    console.results << "engine,miss,finalMiss,range,apex,time\n";
    for (const Variant& variant : compareEngines(scene, body, engines)) {
        const std::optional<Landing>& landing = variant.measures.landing;
        console.results << idOf(variant.engine) << ',' << roundedText(variant.miss, 9) << ','
                        << roundedText(variant.finalMiss, 9) << ','
                        << (landing ? roundedText(landing->range, 9) : "") << ','
                        << roundedText(variant.measures.apex, 9) << ','
                        << (landing ? roundedText(landing->time, 9) : "") << '\n';
    }
}

void savePort(const TuningRequest& request, const Console& console) {
    const Scene scene = openScene(request.scenePath, console);
    const double timestep = request.timestep.value_or(scene.world.timestep);
    if (const auto cause =
            checkSteps(std::round(scene.world.duration / timestep), moverCount(scene))) {
        throw FileError(request.scenePath + ": --timestep: it gives " + *cause);
    }
    const Port port = portScene(scene, request.engines.front(), timestep, request.portsMaterials);
    save(port.scene, request);
    Json json{{"bodies", Json::array()}, {"unmatched", port.unmatched}};
    for (const PortedBody& body : port.bodies) {
        json["bodies"].push_back({{"name", body.name},
                                  {"missBefore", toJson(body.missBefore)},
                                  {"missAfter", toJson(body.missAfter)}});
    }
    console.results << printJson(json);
    console.warn(request.scenePath, port.unmatched);
    if (!port.flightsMatch())
        throw NotMet("not every flight can be matched within 1 cm; " + request.outputPath +
                     " holds the nearest");
}

void saveFit(const TuningRequest& request, const Console& console) {
    constexpr std::size_t shown = 10;
    Scene scene = openScene(request.scenePath, console);
    Body& body = bodyIn(scene, request);
    const RecordedRun run = openRecording(request.recording, console);
    const FitResult result =
        fitToRecording(scene.world, body, {&trackToFit(run, request)}, request.fitsGravityScale);
    if (!result.fit) throw NotMet(request.recording.path + ": " + result.problem);
    const Fit& fit = *result.fit;
    apply(fit.own, body);
    save(scene, request);

    Json json{{"velocity", toJson(body.velocity)},
              {"linearDamping", toJson(body.linearDamping)},
              {"gravityScale", toJson(body.gravityScale)},
              {"residual", toJson(fit.own.residual)},
              {"worstResidual", toJson(fit.own.worst)},
              {"samples", fit.samples},
              {"from", toJson(fit.span.from)},
              {"to", toJson(fit.span.to)},
              {"findings", fit.findings}};
    for (const Candidate& candidate : std::span(fit.ranking).first(shown))
        json["ranking"].push_back(toJson(candidate));
    console.results << printJson(json);
}

void printGoals(const TuningRequest& request, const Console& console) {
    std::size_t missed = 0;
    std::size_t count = 0;
    for (const std::string& path : request.scenePaths) {
        const Scene scene = openScene(path, console);
        if (scene.goals.empty()) {
            console.warn(path, {"it has no goals"});
            continue;
        }
        const RunOptions options{.steps = stepCount(scene.world), .keepsChannels = false};
        const Stage stage = stageOf(scene, options);
        console.warn(path, warningsOn(stage));
        // Only the tracks that goals need are kept.
        Names names;
        for (const Goal& goal : scene.goals) {
            names.insert(goal.object);
            if (const Body* body = findNamed(scene.bodies, goal.object))
                names.insert(body->target.track);
        }
        std::vector<Track> tracks;
        for (const std::string& name : names) {
            if (auto track = simulateNamed(stage, name, options))
                tracks.push_back(std::move(*track));
        }
        RecordedTracks recorded(scene);
        const std::vector<Verdict> verdicts =
            judgeGoals(scene, tracks, std::bind_front(&RecordedTracks::find, &recorded));
        for (std::size_t index = 0; index < verdicts.size(); ++index, ++count) {
            const Goal& goal = scene.goals[index];
            console.results << path << (verdicts[index].isMet ? ": met: " : ": missed: ")
                            << inQuotes(goal.object) << ' ' << conditionOf(goal) << " ("
                            << verdicts[index].outcome << ")\n";
            missed += verdicts[index].isMet ? 0 : 1;
        }
    }
    if (missed > 0)
        throw NotMet(std::to_string(missed) + " of " + std::to_string(count) + " goals missed");
}

}  // namespace arcwright
