// The part of `Simulation` that launches shots: later, in bursts, and from what moves.
#include "scene/launch.h"
#include "scene/shots.h"
#include "simulation/simulation.h"

namespace arcwright {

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
    m_idsByName[design.name] = ids;
    return ids.first;
}

std::optional<Muzzle> Simulation::muzzleOf(ObjectId shot) const {
    const Spawned& spawned = m_objects[shot];
    return std::holds_alternative<BodyRun*>(spawned.run) ? std::optional(spawned.muzzle)
                                                         : std::nullopt;
}

// The step that the delay counts from. There is none while the launcher isn't there.
std::optional<std::int64_t> Simulation::cueOf(const Magazine& magazine) {
    if (!magazine.launcher) return 0;
    const Spawned& launcher = m_objects[*magazine.launcher];
    const LaunchCue cue = magazine.design->launcher.on;
    const auto* body = std::get_if<BodyRun*>(&launcher.run);
    if (body ? (*body)->hasOverflowed() : !std::holds_alternative<Flight*>(launcher.run))
        return std::nullopt;
    if (cue == LaunchCue::time) return 0;
    const std::optional<std::int64_t> step = body ? (*body)->stepOf(cue, m_physics) : std::nullopt;
    return step ? std::optional(launcher.step + *step) : std::nullopt;
}

// Says whether it is empty.
bool Simulation::fireWhatIsDue(Magazine& magazine) {
    const std::optional<std::int64_t> cue = cueOf(magazine);
    if (!cue) return false;
    const Body& design = *magazine.design;
    for (; static_cast<double>(magazine.fired) < design.burst.count; ++magazine.fired) {
        const double delay =
            design.launchDelay + static_cast<double>(magazine.fired) * design.burst.interval;
        if (m_step < *cue + firstStepAfter(m_scene.world, delay)) return false;
        launch(magazine, magazine.first + magazine.fired);
    }
    return true;
}

void Simulation::launch(const Magazine& magazine, ObjectId id) {
    const Body& design = *magazine.design;
    Muzzle muzzle{.time = static_cast<double>(m_step) * m_scene.world.timestep};
    CollisionExceptions exceptions;
    if (magazine.launcher) {
        const Spawned& launcher = m_objects[*magazine.launcher];
        Sample state = *sampleOf(*magazine.launcher);
        const auto* body = std::get_if<BodyRun*>(&launcher.run);
        if (body) {
            exceptions.launcher = (*body)->id();
            if ((*body)->stepOf(LaunchCue::end, m_physics) == m_step - launcher.step)
                state.velocity = (*body)->lastVelocity();
        }
        muzzle = muzzleOn(state, design, !body);
    }
    const auto [first, isFirst] =
        m_firstShots.try_emplace(&design, static_cast<BodyId>(m_bodies.size()));
    if (!isFirst) exceptions.sibling = first->second;

    const std::size_t index = id - magazine.firstOfDesign;
    Body& shot = m_shots.emplace_back(
        firedFrom(muzzle, magazine.shotsOfDesign > 1 ? withDrawnSpread(m_scene.world, design, index)
                                                     : design));
    shot.name = shotName(design.name, index, magazine.shotsOfDesign);
    m_objects[id] = {&m_bodies.emplace_back(m_scene, *m_level, m_physics, shot, exceptions), m_step,
                     muzzle};
}

}  // namespace arcwright
