#include "simulation/simulation.h"

namespace arcwright {
namespace {

// From an object's own clock to the simulation's.
void delay(Outcome& outcome, std::int64_t steps, double timestep) {
    const double seconds = static_cast<double>(steps) * timestep;
    for (Event& event : outcome.events) {
        event.step += steps;
        event.time += seconds;
        if (event.impact) event.impact->time += seconds;
    }
    for (Band& band : outcome.bands) band = {band.kind, band.from + seconds, band.to + seconds};
}

}  // namespace

Simulation::Simulation(const Scene& scene, bool keepsChannels)
    : m_scene(scene),
      m_level(levelOf(scene)),
      m_keepsChannels(keepsChannels),
      m_physics(scene.world, *m_level) {}

ObjectId Simulation::spawn(const Body& body) {
    return add(body, &m_bodies.emplace_back(m_scene, *m_level, m_physics, body));
}

ObjectId Simulation::spawn(const Aircraft& aircraft) {
    m_flights.push_back(
        {{m_scene.world, *m_level, aircraft}, aircraft.airframe, &m_scene, m_level});
    return add(aircraft, &m_flights.back());
}

ObjectId Simulation::spawn(const Missile& missile) {
    m_chases.push_back({{m_scene.world, missile}});
    return add(missile, &m_chases.back());
}

ObjectId Simulation::add(const Object& object, decltype(Spawned::run) run) {
    m_objects.push_back({run, m_step});
    m_idsByName[object.name] = {m_objects.size() - 1, 1};
    return m_objects.size() - 1;
}

void Simulation::setControls(ObjectId aircraft, const Controls& controls) {
    std::get<Flight*>(m_objects.at(aircraft).run)->byHand = controls;
}

const Controls& Simulation::controlsOf(ObjectId aircraft) const {
    return std::get<Flight*>(m_objects.at(aircraft).run)->run.controls();
}

void Simulation::retune(ObjectId aircraft, const Airframe& airframe, const Scene& edited) {
    Flight& flight = *std::get<Flight*>(m_objects.at(aircraft).run);
    flight.airframe = airframe;
    flight.scene = &edited;
    flight.level = levelOf(edited);
}

void Simulation::step() {
    for (Chase& chase : m_chases) chase.targetBefore = targetOf(chase);

    m_physics.step();
    if (m_physics.isOvercrowded() && !m_overcrowdedAt) m_overcrowdedAt = m_step + 1;
    for (BodyRun& body : m_bodies) body.beginStep(m_physics);
    for (BodyRun& body : m_bodies) body.finishStep(m_physics, m_bodies);
    for (Flight& flight : m_flights) fly(flight);
    ++m_step;
    for (Magazine& magazine : m_magazines) {
        if (fireWhatIsDue(magazine)) magazine.design = nullptr;
    }
    std::erase_if(m_magazines, [](const Magazine& magazine) { return !magazine.design; });

    for (Chase& chase : m_chases) {
        const std::optional<Moving> target = targetOf(chase);
        std::optional<MissileRun::TargetMove> move;
        if (chase.targetBefore && target) move = {*chase.targetBefore, *target};
        chase.run.advance(m_scene, *m_level, move);
    }
}

void Simulation::fly(Flight& flight) const {
    if (flight.byHand) {
        flight.run.advance(*flight.byHand, flight.airframe, *flight.level);
    } else {
        flight.run.advance();
    }
    if (m_keepsChannels)
        recordControls(flight.channels, static_cast<double>(m_step) * m_scene.world.timestep,
                       flight.run.controls());
}

std::optional<Moving> Simulation::targetOf(Chase& chase) const {
    if (chase.run.isOver()) return std::nullopt;
    if (!chase.target) {
        const auto found = m_idsByName.find(chase.run.missile().target);
        if (found == m_idsByName.end() || found->first.empty()) return std::nullopt;
        chase.target = found->second.first;
    }
    const std::optional<Sample> sample = sampleOf(*chase.target);
    return sample ? std::optional(Moving{sample->position, sample->velocity}) : std::nullopt;
}

std::optional<Sample> Simulation::sampleOf(ObjectId id) const {
    const auto& run = m_objects[id].run;
    if (std::holds_alternative<std::monostate>(run)) return std::nullopt;
    Sample sample;
    if (const auto* body = std::get_if<BodyRun*>(&run)) {
        if ((*body)->hasOverflowed()) return std::nullopt;
        sample = (*body)->sample();
    } else if (const auto* chase = std::get_if<Chase*>(&run)) {
        if (!(*chase)->run.isFlying()) return std::nullopt;
        sample = (*chase)->run.sample();
    } else {
        sample = std::get<Flight*>(run)->run.sample();
    }
    sample.time = static_cast<double>(m_step) * m_scene.world.timestep;
    return sample;
}

bool Simulation::isFinished(ObjectId id) const {
    const auto& run = m_objects[id].run;
    if (const auto* body = std::get_if<BodyRun*>(&run))
        return (*body)->hasEnded() || (*body)->hasOverflowed();
    const auto* chase = std::get_if<Chase*>(&run);
    return chase && (*chase)->run.isOver();
}

bool Simulation::isAtRest(ObjectId id) const {
    const auto* body = std::get_if<BodyRun*>(&m_objects[id].run);
    return body && (*body)->isAtRest();
}

Outcome Simulation::outcomeOf(ObjectId id) const {
    const auto& [run, spawnedAt, muzzle] = m_objects[id];
    Outcome outcome;
    if (std::holds_alternative<std::monostate>(run)) return outcome;
    if (const auto* body = std::get_if<BodyRun*>(&run)) {
        outcome = (*body)->outcome();
    } else if (const auto* chase = std::get_if<Chase*>(&run)) {
        outcome = (*chase)->run.outcome();
    } else {
        const Flight& flight = *std::get<Flight*>(run);
        outcome = {flight.run.log().events(*flight.scene), flight.run.log().bands(),
                   flight.channels};
    }
    delay(outcome, spawnedAt, m_scene.world.timestep);
    return outcome;
}

}  // namespace arcwright
