#include "simulation/simulate.h"

#include "scene/launch.h"
#include "scene/objects.h"
#include "scene/shots.h"
#include "scene/text.h"
#include "scene/translation.h"
#include "scene/world.h"
#include "simulation/advice.h"
#include "simulation/simulation.h"

#include <numeric>
#include <ranges>
#include <unordered_set>
#include <utility>

namespace arcwright {
namespace {

using NameSet = std::unordered_set<std::string_view>;

bool actsOnAircraft(const Body& body) { return body.damage.amount > 0.0 || isFlare(body); }

// Aircraft meet each other, and all that can hit them or that they flee from. Says whether any is
// needed.
bool addCombatants(const Scene& scene, NameSet& needed) {
    const auto isNeeded = [&](const Object& object) { return needed.contains(object.name); };
    const auto isNeededWeapon = [&](const Body& body) {
        return actsOnAircraft(body) && isNeeded(body);
    };
    if (scene.aircraft.empty() || (std::ranges::none_of(scene.aircraft, isNeeded) &&
                                   std::ranges::none_of(scene.bodies, isNeededWeapon)))
        return false;
    for (const Aircraft& aircraft : scene.aircraft) needed.insert(aircraft.name);
    for (const Missile& missile : scene.missiles) needed.insert(missile.name);
    for (const Body& body : scene.bodies) {
        if (actsOnAircraft(body)) needed.insert(body.name);
    }
    return true;
}

// `order` has each body after its launcher.
void addInfluences(const Scene& scene, std::span<const std::size_t> order, NameSet& needed) {
    const auto addLaunchers = [&] {
        for (const std::size_t index : std::views::reverse(order)) {
            const Body& body = scene.bodies[index];
            if (hasLauncher(body) && needed.contains(body.name))
                needed.insert(body.launcher.object);
        }
    };
    for (const Missile& missile : scene.missiles) {
        if (needed.contains(missile.name)) needed.insert({missile.target, missile.launcher.object});
    }
    addLaunchers();
    const auto collides = [&](const Body& body) {
        return !body.ignoresBodies && needed.contains(body.name);
    };
    if (std::ranges::none_of(scene.bodies, collides)) return;
    for (const Body& body : scene.bodies) {
        if (!body.ignoresBodies) needed.insert(body.name);
    }
    addLaunchers();
}

// `standIn` takes the place of the scene's body of its name.
std::vector<ObjectId> spawnWithInfluences(Simulation& simulation, const Scene& scene,
                                          std::span<const std::string> names,
                                          const Body* standIn = nullptr) {
    NameSet needed(names.begin(), names.end());
    if (hasBursts(scene))
        std::ranges::transform(names, std::inserter(needed, needed.end()), withoutShotNumber);
    if (standIn) needed = {standIn->launcher.object};
    const std::vector<std::size_t> order = inOrderOfLinks(launcherIndices(scene));
    addInfluences(scene, order, needed);
    if (addCombatants(scene, needed)) addInfluences(scene, order, needed);

    std::map<std::string_view, ObjectId> spawned;
    for (const Aircraft& aircraft : scene.aircraft) {
        if (needed.contains(aircraft.name)) spawned[aircraft.name] = simulation.spawn(aircraft);
    }
    for (const std::size_t index : order) {
        const Body& body = scene.bodies[index];
        if (needed.contains(body.name))
            spawned[body.name] =
                simulation.schedule(standIn && standIn->name == body.name ? *standIn : body);
    }
    if (standIn && !spawned.contains(standIn->name))
        spawned[standIn->name] = simulation.schedule(*standIn);
    for (const Missile& missile : scene.missiles) {
        if (needed.contains(missile.name)) spawned[missile.name] = simulation.schedule(missile);
    }

    std::vector<ObjectId> ids;
    ids.reserve(names.size());
    for (const std::string& name : names) {
        const std::string_view design =
            spawned.contains(name) ? std::string_view(name) : withoutShotNumber(name);
        ids.push_back(spawned.at(design) +
                      (design == name ? 0 : std::stoul(name.substr(design.size() + 1)) - 1));
    }
    return ids;
}

const Body& designOf(const Scene& scene, const std::string& shot) {
    const Body* body = findNamed(scene.bodies, shot);
    return body ? *body : *findNamed(scene.bodies, withoutShotNumber(shot));
}

// Nothing for one that waits for a trigger, or for a missile that `adviceOn` speaks of.
std::optional<std::string> whyNotLaunched(const Scene& scene, const std::string& shot) {
    const Missile* missile = findNamed(scene.missiles, shot);
    const Launcher& launcher = missile ? missile->launcher : designOf(scene, shot).launcher;
    if (isOnTrigger(launcher) || (missile && missile->launchDelay >= scene.world.duration) ||
        (missile && launcher.object.empty()))
        return std::nullopt;
    const std::string name = inQuotes(shot);
    const std::string from = inQuotes(launcher.object);
    // If the cue hadn't come, the burst's first shot would be the one to say so.
    const bool isLaterShot = withoutShotNumber(shot) != shot && !shot.ends_with("#1");
    switch (launcher.object.empty() || isLaterShot ? LaunchCue::time : launcher.on) {
        case LaunchCue::apex:
            return tr("%1 is not launched within the duration: it waits for the apex of %2", name,
                      from);
        case LaunchCue::contact:
            return tr("%1 is not launched within the duration: it waits for the contact of %2",
                      name, from);
        case LaunchCue::end:
            return tr("%1 is not launched within the duration: it waits for the end of %2", name,
                      from);
        default: return tr("%1 is not launched within the duration", name);
    }
}

// For a track that would be empty: where the object waits, at a time that the run doesn't reach.
Sample waitingSampleOf(const Scene& scene, const std::string& name, std::int64_t steps) {
    const Missile* missile = findNamed(scene.missiles, name);
    if (missile && missile->launcher.object.empty()) return launchOf(scene.world, *missile);
    const Object* launcher = findNamed(
        scene.aircraft, missile ? missile->launcher.object : designOf(scene, name).launcher.object);
    return {static_cast<double>(steps + 1) * scene.world.timestep,
            inWorld(scene.world, launcher  ? launcher->position
                                 : missile ? missile->position
                                           : designOf(scene, name).position)};
}

// Of a burst's shots, the first that has warnings speaks for all.
void dropRepeatedWarnings(std::span<const std::string> names, std::span<Outcome> outcomes) {
    NameSet warned;
    for (auto name = names.begin(); Outcome & outcome : outcomes) {
        const std::string_view design = withoutShotNumber(*name++);
        if (!outcome.warnings.empty() && !warned.insert(design).second) outcome.warnings.clear();
    }
}

// Of one object, or of all in their order.
std::vector<Track> tracksOf(const Scene& scene, std::span<const std::string> names,
                            RunOptions options, std::vector<std::string>& warnings) {
    options.keepsLaunch = true;
    std::vector<Track> tracks(names.size());
    if (names.size() > 1) {
        auto track = tracks.begin();
        forEachTrack(scene, [&]<typename Mover>(const Mover& mover, const std::string& /*name*/) {
            bool lasts = !std::is_same_v<Mover, Missile>;
            if constexpr (std::is_same_v<Mover, Body>) lasts = !hasLauncher(mover);
            if (lasts)
                track->samples.reserve(static_cast<std::size_t>(options.steps / options.every + 1));
            ++track;
        });
    }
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
            track.samples = {waitingSampleOf(scene, track.name, options.steps)};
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
    const std::int64_t reportEvery =
        moverCount(scene) > 16 || hasBursts(scene) ? 1 : stepsPerReport;

    // Places among the ids, in order. Most of a gun's rounds are waiting or gone at any time.
    std::vector<std::size_t> waiting(ids.size());
    std::iota(waiting.begin(), waiting.end(), 0);
    std::vector<std::size_t> present;
    std::optional<std::size_t> launches;
    std::vector<char> hasBegun(ids.size(), 0);
    for (std::int64_t step = 0; !ids.empty(); ++step) {
        if (std::exchange(launches, simulation.launchCount()) != simulation.launchCount()) {
            const std::ptrdiff_t before = std::ssize(present);
            std::erase_if(waiting, [&](std::size_t index) {
                if (!simulation.isOnLauncher(ids[index])) present.push_back(index);
                return !simulation.isOnLauncher(ids[index]);
            });
            std::ranges::inplace_merge(present, present.begin() + before);
        }
        std::size_t kept = 0;
        for (const std::size_t index : present) {
            const bool isFinished = simulation.isFinished(ids[index]) ||
                                    (options.endsAtRest && simulation.isAtRest(ids[index]));
            const std::optional<Sample> sample = simulation.sampleOf(ids[index]);
            if (!isFinished || (sample && options.repeatsEnd)) present[kept++] = index;
            if (!sample) continue;
            const bool isLaunch = std::exchange(hasBegun[index], 1) == 0;
            if (step % options.every == 0 || (isLaunch && options.keepsLaunch))
                sink(index, step, *sample);
        }
        present.resize(kept);
        if (step == options.steps || (waiting.empty() && present.empty())) break;
        if ((step + 1) % reportEvery == 0 && !options.proceed(reportEvery * std::ssize(ids))) break;
        simulation.step();
    }

    std::vector<Outcome> outcomes;
    outcomes.reserve(ids.size());
    for (std::size_t index = 0; index < ids.size(); ++index) {
        Outcome& outcome = outcomes.emplace_back(simulation.outcomeOf(ids[index]));
        if (auto why = hasBegun[index] == 0 ? whyNotLaunched(scene, names[index]) : std::nullopt)
            outcome.warnings.push_back(std::move(*why));
    }
    if (hasBursts(scene)) dropRepeatedWarnings(names, outcomes);
    if (const std::optional<std::int64_t> step = simulation.overcrowdedAt()) {
        outcomes.front().warnings.push_back(
            tr("at step %1 too many bodies are in one place, and some contacts between them are "
               "left out",
               *step));
    }
    return outcomes;
}

Track simulateObject(const Scene& scene, const std::string& name, const RunOptions& options) {
    std::vector<std::string> warnings;
    return std::move(tracksOf(scene, {&name, 1}, options, warnings).front());
}

std::vector<ObjectId> spawnObjects(Simulation& simulation, const Scene& scene,
                                   std::span<const std::string> names) {
    return spawnWithInfluences(simulation, scene, names);
}

std::vector<std::string> trackNamesOf(const Scene& scene) {
    std::vector<std::string> names;
    forEachTrack(scene,
                 [&](const Object& /*mover*/, const std::string& name) { names.push_back(name); });
    return names;
}

std::optional<Muzzle> muzzleOf(const Scene& scene, const Body& body, std::int64_t steps) {
    if (!hasLauncher(body)) {
        const std::int64_t step = firstStepAfter(scene.world, body.launchDelay);
        if (step > steps) return std::nullopt;
        return Muzzle{.time = static_cast<double>(step) * scene.world.timestep};
    }
    Simulation simulation(scene, false);
    const ObjectId id = spawnWithInfluences(simulation, scene, {&body.name, 1}, &body).front();
    while (!simulation.muzzleOf(id) && simulation.steps() < steps) simulation.step();
    return simulation.muzzleOf(id);
}

std::vector<Muzzle> muzzlesOf(const Scene& scene, const Body& body, std::int64_t steps) {
    Simulation simulation(scene, false);
    const ObjectId first = spawnWithInfluences(simulation, scene, {&body.name, 1}).front();
    std::vector<Muzzle> muzzles;
    for (ObjectId id = first, last = first + shotCountOf(scene, body); id < last; ++id) {
        while (!simulation.muzzleOf(id) && simulation.steps() < steps) simulation.step();
        if (const std::optional<Muzzle> muzzle = simulation.muzzleOf(id))
            muzzles.push_back(*muzzle);
    }
    return muzzles;
}

Run simulate(const Scene& scene, const RunOptions& options) {
    const std::shared_ptr<const CollisionWorld> level = levelOf(scene);
    Run run{{}, adviceOn(scene, *level, options.warnsByLabel)};
    run.tracks = tracksOf(scene, trackNamesOf(scene), options, run.warnings);
    return run;
}

Run simulate(const Scene& scene) { return simulate(scene, {.steps = stepCount(scene.world)}); }

}  // namespace arcwright
