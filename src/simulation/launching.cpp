// The part of `Simulation` that launches shots: later, in bursts, and from what moves.
#include "physics/profile.h"
#include "scene/launch.h"
#include "scene/objects.h"
#include "scene/shots.h"
#include "simulation/simulation.h"

namespace arcwright {
namespace {

constexpr double missileInterval = 1.0;  // s, while the trigger is held

// From the engine's own free flight, as it leaves the aircraft in level flight.
GunSight gunSightOf(World world, Body design, const Airframe& airframe) {
    constexpr std::int64_t mostPoints = 48;
    const double longest = design.role == WeaponRole::bomb ? 30.0 : 2.0;
    const double duration =
        design.ending.fuse > 0.0 ? std::min(design.ending.fuse, longest) : longest;
    world.timestep = std::max(world.timestep, duration / 1e4);  // a sight needs no finer one
    const std::int64_t steps = std::max<std::int64_t>(1, firstStepAfter(world, duration));
    const std::int64_t stride = (steps + mostPoints - 1) / mostPoints;
    GunSight sight{design.position,
                   launchVelocity(world, design),
                   design.launcher.inheritVelocity,
                   static_cast<double>(stride) * world.timestep,
                   {{}}};

    const glm::dvec3 launch =
        sight.muzzleVelocity + glm::dvec3(0.0, 0.0, airframe.cruiseSpeed * sight.inheritVelocity);
    const glm::dvec3 level(launch.x, 0.0, launch.z);
    setLaunch(design, launch);
    const std::unique_ptr<FreeFlight> flight = freeFlightOf(world, design);
    Motion<float> motion{{}, toFloat(launch)};
    flight->launch(motion);
    std::vector<Float3> path(static_cast<std::size_t>(steps), motion.position);
    flight->fly(motion, 1, std::span(path).subspan(1));
    for (std::int64_t step = stride; step <= steps; step += stride) {
        const glm::dvec3 moved = toDouble(path[static_cast<std::size_t>(step - 1)]);
        const double carry = glm::length(level) > 1.0
                                 ? glm::dot(moved, level) / glm::dot(level, level)
                                 : static_cast<double>(step) * world.timestep;
        sight.points.push_back({carry, moved - launch * carry});
    }
    return sight;
}

double triggerFor(WeaponRole role, const Controls& controls) {
    if (role == WeaponRole::gun) return controls.gun;
    return role == WeaponRole::bomb ? controls.bomb : controls.flare;
}

}  // namespace

ObjectId Simulation::schedule(const Body& design) {
    if (!hasLauncher(design) && design.launchDelay == 0.0 && design.burst.count == 1.0)
        return spawn(design);
    const auto found =
        hasLauncher(design) ? m_idsByName.find(design.launcher.object) : m_idsByName.end();
    const std::size_t launchers = found == m_idsByName.end() ? 1 : found->second.count;
    const auto inBurst = static_cast<std::size_t>(design.burst.count);
    const IdRange ids{m_objects.size(), launchers * inBurst};
    m_objects.resize(ids.first + ids.count);
    for (std::size_t index = 0; index < launchers; ++index) {
        Magazine magazine{&design, std::nullopt, ids.first, ids.count, ids.first + index * inBurst};
        if (found != m_idsByName.end()) magazine.launcher = found->second.first + index;
        if (!fireWhatIsDue(magazine)) m_magazines.push_back(magazine);
    }
    Flight* flight = found == m_idsByName.end() ? nullptr : flightOf(found->second.first);
    if (flight && isOnTrigger(design.launcher) && design.role != WeaponRole::flare)
        flight->run.arm({&design, gunSightOf(m_scene.world, design, flight->airframe)});
    m_idsByName[design.name] = ids;
    return ids.first;
}

ObjectId Simulation::schedule(const Missile& design) {
    const auto launcher = m_idsByName.find(design.launcher.object);
    if (design.launcher.object.empty() || launcher == m_idsByName.end()) return spawn(design);
    const Rail rail{&design, launcher->second.first, add(design, {})};
    if (!fireIfDue(rail)) m_rails.push_back(rail);
    return rail.id;
}

std::optional<Muzzle> Simulation::muzzleOf(ObjectId shot) const {
    const Spawned& spawned = m_objects[shot];
    return std::holds_alternative<std::monostate>(spawned.run) ? std::nullopt
                                                               : std::optional(spawned.muzzle);
}

// The step that the delay counts from. There is none while the launcher isn't there, or is down.
std::optional<std::int64_t> Simulation::cueOf(ObjectId launcher, LaunchCue cue) {
    const Spawned& spawned = m_objects[launcher];
    const auto* body = std::get_if<BodyRun*>(&spawned.run);
    const Flight* flight = flightOf(launcher);
    if (body ? (*body)->hasOverflowed() : !flight || flight->run.isDown()) return std::nullopt;
    if (cue == LaunchCue::time) return 0;
    const std::optional<std::int64_t> step = body ? (*body)->stepOf(cue, m_physics) : std::nullopt;
    return step ? std::optional(spawned.step + *step) : std::nullopt;
}

Muzzle Simulation::muzzleOnLauncher(ObjectId launcher, const Launcher& mount) {
    const Spawned& spawned = m_objects[launcher];
    const auto* body = std::get_if<BodyRun*>(&spawned.run);
    Sample state = body ? (*body)->sample() : flightOf(launcher)->run.sample();
    state.time = time();
    if (body && (*body)->stepOf(LaunchCue::end, m_physics) == m_step - spawned.step)
        state.velocity = (*body)->lastVelocity();
    return muzzleOn(state, mount, !body);
}

// Says whether it is empty.
bool Simulation::fireWhatIsDue(Magazine& magazine) {
    const Body& design = *magazine.design;
    const auto isEmpty = [&] { return static_cast<double>(magazine.fired) >= design.burst.count; };
    if (isOnTrigger(design.launcher)) {
        fireOnTrigger(magazine);
        return isEmpty();
    }
    const std::optional<std::int64_t> cue =
        magazine.launcher ? cueOf(*magazine.launcher, design.launcher.on) : 0;
    for (; cue && !isEmpty(); ++magazine.fired) {
        const double delay =
            design.launchDelay + static_cast<double>(magazine.fired) * design.burst.interval;
        if (m_step < *cue + firstStepAfter(m_scene.world, delay)) return false;
        launch(magazine, magazine.first + magazine.fired);
    }
    return isEmpty();
}

// While the trigger is held it keeps its rate of fire, whatever the timestep.
void Simulation::fireOnTrigger(Magazine& magazine) {
    const Body& design = *magazine.design;
    const Flight* flight = magazine.launcher ? flightOf(*magazine.launcher) : nullptr;
    magazine.readyAt = std::max(magazine.readyAt, design.launchDelay);
    if (!flight || flight->run.isDown() || triggerFor(design.role, flight->run.controls()) <= 0.0) {
        magazine.readyAt = std::max(magazine.readyAt, time() + m_scene.world.timestep);
        return;
    }
    for (; static_cast<double>(magazine.fired) < design.burst.count &&
           m_step >= firstStepAfter(m_scene.world, magazine.readyAt);
         ++magazine.fired) {
        launch(magazine, magazine.first + magazine.fired);
        magazine.readyAt += design.burst.interval;
    }
}

void Simulation::launch(const Magazine& magazine, ObjectId id) {
    const Body& design = *magazine.design;
    Muzzle muzzle{.time = time()};
    CollisionExceptions exceptions;
    if (magazine.launcher) {
        muzzle = muzzleOnLauncher(*magazine.launcher, design.launcher);
        if (const auto* body = std::get_if<BodyRun*>(&m_objects[*magazine.launcher].run))
            exceptions.launcher = (*body)->id();
    }
    const auto [first, isFirst] =
        m_firstShots.try_emplace(&design, static_cast<BodyId>(m_bodies.size()));
    if (!isFirst) exceptions.sibling = first->second;

    const std::size_t index = id - magazine.firstOfDesign;
    Body& shot = m_shots.emplace_back(
        firedFrom(muzzle, magazine.shotsOfDesign > 1 ? withDrawnSpread(m_scene.world, design, index)
                                                     : design));
    shot.name = shotName(design.name, index, magazine.shotsOfDesign);
    BodyRun& run = m_bodies.emplace_back(m_scene, *m_level, m_physics, shot, exceptions);
    m_liveBodies.push_back(&run);
    m_objects[id] = {&run, m_step, muzzle, isOnTrigger(design.launcher)};
    if (shot.damage.amount > 0.0)
        m_rounds.push_back(
            {&run, magazine.launcher ? flightOf(*magazine.launcher) : nullptr, shot.position});
    if (isFlare(design) && magazine.launcher) offerFlare(id, *magazine.launcher);
}

// Says whether it has left.
bool Simulation::fireIfDue(const Rail& rail) {
    const Missile& design = *rail.design;
    Flight* flight = flightOf(rail.launcher);
    std::optional<std::int64_t> cue;
    if (design.launcher.on != LaunchCue::trigger) {
        cue = cueOf(rail.launcher, design.launcher.on);
    } else if (flight && flight->run.controls().missile > 0.0 && !flight->run.isDown() &&
               m_step >= flight->nextMissileStep) {
        cue = 0;
    }
    if (!cue || m_step < *cue + firstStepAfter(m_scene.world, design.launchDelay)) return false;

    const Muzzle muzzle = muzzleOnLauncher(rail.launcher, design.launcher);
    Missile& missile = m_firedMissiles.emplace_back(firedFrom(muzzle, design));
    if (flight) {
        flight->nextMissileStep = m_step + firstStepAfter(m_scene.world, missileInterval);
        if (missile.target.empty()) missile.target = flight->run.aircraft().pilot.target;
        const Flight* ahead = missile.target.empty() ? nearestToNose(*flight) : nullptr;
        if (ahead) missile.target = ahead->run.aircraft().name;
    }
    m_chases.push_back({{m_scene.world, missile, muzzle.orientation}, flight});
    m_liveChases.push_back(&m_chases.back());
    m_objects[rail.id] = {&m_chases.back(), m_step, muzzle};
    return true;
}

}  // namespace arcwright
