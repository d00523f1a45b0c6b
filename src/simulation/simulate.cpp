#include "simulation/simulate.h"

#include "scene/objects.h"
#include "scene/world.h"
#include "simulation/advice.h"
#include "simulation/simulation.h"

#include <unordered_set>

namespace arcwright {
namespace {

// Spawns the objects and all that can act on them, in the scene's order. Returns their ids.
std::vector<ObjectId> spawnWithInfluences(Simulation& simulation, const Scene& scene,
                                          std::span<const std::string> names) {
    std::unordered_set<std::string_view> needed(names.begin(), names.end());
    for (const Missile& missile : scene.missiles) {
        if (needed.contains(missile.name)) needed.insert(missile.target);
    }
    const bool needsColliding = std::ranges::any_of(scene.bodies, [&](const Body& body) {
        return !body.ignoresBodies && needed.contains(body.name);
    });
    for (const Body& body : scene.bodies) {
        if (needsColliding && !body.ignoresBodies) needed.insert(body.name);
    }

    std::map<std::string_view, ObjectId> spawned;
    forEachMover(scene, [&](const auto& mover) {
        if (needed.contains(mover.name)) spawned[mover.name] = simulation.spawn(mover);
    });
    std::vector<ObjectId> ids;
    ids.reserve(names.size());
    for (const std::string& name : names) ids.push_back(spawned.at(name));
    return ids;
}

std::vector<Track> tracksOf(const Scene& scene, std::span<const std::string> names,
                            const RunOptions& options, std::vector<std::string>& warnings) {
    std::vector<Track> tracks(names.size());
    const std::size_t reserved =
        names.size() == 1 ? 0 : scene.bodies.size() + scene.aircraft.size();
    for (Track& track : std::span(tracks).first(reserved))
        track.samples.reserve(static_cast<std::size_t>(options.steps / options.every + 1));
    std::vector<Outcome> outcomes = simulateObjects(
        scene, names, options, [&](std::size_t index, std::int64_t /*step*/, const Sample& sample) {
            tracks[index].samples.push_back(sample);
        });

    for (std::size_t index = 0; index < names.size(); ++index) {
        Track& track = tracks[index];
        Outcome& outcome = outcomes[index];
        track = {names[index], std::move(track.samples), std::move(outcome.events),
                 std::move(outcome.bands), std::move(outcome.channels)};
        if (track.samples.empty())
            track.samples = {launchOf(scene.world, *findNamed(scene.missiles, track.name))};
        std::ranges::move(outcome.warnings, std::back_inserter(warnings));
    }
    return tracks;
}

}  // namespace

std::vector<Outcome> simulateObjects(const Scene& scene, std::span<const std::string> names,
                                     const RunOptions& options, const SampleSink& sink) {
    constexpr std::int64_t stepsPerReport = 64;
    Simulation simulation(scene, options.keepsChannels);
    const std::vector<ObjectId> ids = spawnWithInfluences(simulation, scene, names);
    const std::int64_t reportEvery = moverCount(scene) > 16 ? 1 : stepsPerReport;

    std::vector<char> wasFinished(ids.size(), 0);
    for (std::int64_t step = 0; !ids.empty(); ++step) {
        bool anyGoesOn = false;
        for (std::size_t index = 0; index < ids.size(); ++index) {
            if (wasFinished[index] != 0 && !options.repeatsEnd) continue;
            wasFinished[index] = static_cast<char>(simulation.isFinished(ids[index]));
            const std::optional<Sample> sample = simulation.sampleOf(ids[index]);
            anyGoesOn |= wasFinished[index] == 0 || (sample && options.repeatsEnd);
            if (sample && step % options.every == 0) sink(index, step, *sample);
        }
        if (step == options.steps || !anyGoesOn) break;
        if ((step + 1) % reportEvery == 0 && !options.proceed(reportEvery * std::ssize(ids))) break;
        simulation.step();
    }

    std::vector<Outcome> outcomes;
    outcomes.reserve(ids.size());
    for (const ObjectId id : ids) outcomes.push_back(simulation.outcomeOf(id));
    if (const std::optional<std::int64_t> step = simulation.overcrowdedAt()) {
        outcomes.front().warnings.push_back(
            "at step " + std::to_string(*step) +
            " too many bodies are in one place, and some contacts between them are left out");
    }
    return outcomes;
}

Track simulateObject(const Scene& scene, const std::string& name, const RunOptions& options) {
    std::vector<std::string> warnings;
    return std::move(tracksOf(scene, {&name, 1}, options, warnings).front());
}

std::vector<std::string> moverNamesOf(const Scene& scene) {
    std::vector<std::string> names;
    forEachMover(scene, [&](const Object& mover) { names.push_back(mover.name); });
    return names;
}

Run simulate(const Scene& scene, const RunOptions& options) {
    const std::shared_ptr<const CollisionWorld> level = levelOf(scene);
    Run run{{}, adviceOn(scene, *level)};
    run.tracks = tracksOf(scene, moverNamesOf(scene), options, run.warnings);
    return run;
}

Run simulate(const Scene& scene) { return simulate(scene, {.steps = stepCount(scene.world)}); }

}  // namespace arcwright
