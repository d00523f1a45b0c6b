#include "simulation/simulation.h"
#include "scene/objects.h"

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
      m_physics(scene.world, *m_level),
      m_stepsPerLook(std::max<std::int64_t>(
          1, std::llround(std::min(lookInterval / scene.world.timestep, 1e9)))) {}

ObjectId Simulation::spawn(const Body& body) {
    BodyRun& run = m_bodies.emplace_back(m_scene, *m_level, m_physics, body);
    m_liveBodies.push_back(&run);
    if (body.damage.amount > 0.0) m_rounds.push_back({&run, nullptr, run.sample().position});
    return add(body, &run);
}

ObjectId Simulation::spawn(const Aircraft& aircraft) {
    m_flights.push_back({{m_scene.world, *m_level, aircraft},
                         m_objects.size(),
                         aircraft.airframe,
                         &m_scene,
                         m_level});
    Flight& flight = m_flights.back();
    flight.before = flight.atLastLook = flight.run.moving();
    flight.health = {"health", {}, aircraft.health};
    m_hasCombatPilots |= fights(aircraft.pilot);
    return add(aircraft, &flight);
}

ObjectId Simulation::spawn(const Missile& missile) {
    m_chases.push_back({{m_scene.world, missile}});
    m_liveChases.push_back(&m_chases.back());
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

const AircraftRun& Simulation::runOf(ObjectId aircraft) const {
    return std::get<Flight*>(m_objects.at(aircraft).run)->run;
}

void Simulation::retune(ObjectId aircraft, const Airframe& airframe, const Scene& edited) {
    Flight& flight = *std::get<Flight*>(m_objects.at(aircraft).run);
    flight.airframe = airframe;
    flight.scene = &edited;
    flight.level = levelOf(edited);
}

void Simulation::step() {
    for (Chase* chase : m_liveChases) {
        chase->targetBefore = targetOf(*chase);
        if (chase->flare)
            chase->flareBefore = isFinished(*chase->flare) ? std::nullopt : movingOf(*chase->flare);
    }
    if (m_step % m_stepsPerLook == 0 && !m_flights.empty()) lookAround();

    m_physics.step();
    if (m_physics.isOvercrowded() && !m_overcrowdedAt) m_overcrowdedAt = m_step + 1;
    std::erase_if(m_liveBodies, [](const BodyRun* body) { return body->isOver(); });
    for (BodyRun* body : m_liveBodies) body->beginStep(m_physics);
    for (BodyRun* body : m_liveBodies) body->finishStep(m_physics, m_bodies);
    for (Flight& flight : m_flights) fly(flight);
    ++m_step;
    collideAircraft();
    if (!m_flights.empty() && !m_rounds.empty()) hitAircraft();
    advanceMissiles();

    for (Magazine& magazine : m_magazines) {
        if (fireWhatIsDue(magazine)) magazine.design = nullptr;
    }
    std::erase_if(m_magazines, [](const Magazine& magazine) { return !magazine.design; });
    for (Rail& rail : m_rails) {
        if (fireIfDue(rail)) rail.design = nullptr;
    }
    std::erase_if(m_rails, [](const Rail& rail) { return !rail.design; });
}

void Simulation::fly(Flight& flight) const {
    flight.before = flight.run.moving();
    if (flight.byHand) {
        flight.run.advance(*flight.byHand, flight.airframe, *flight.level);
    } else {
        flight.run.advance();
    }
    if (m_keepsChannels) recordControls(flight.channels, time(), flight.run.controls());
}

void Simulation::advanceMissiles() {
    std::erase_if(m_liveChases,
                  [](const Chase* chase) { return chase->run.isOver() && !chase->run.isFlying(); });
    for (Chase* chase : m_liveChases) {
        const std::optional<Moving> target = targetOf(*chase);
        std::optional<MissileRun::TargetMove> move;
        if (chase->targetBefore && target) move = {*chase->targetBefore, *target};
        chase->run.advance(m_scene, *m_level, move, chase->flareBefore);
        Flight* victim =
            move && chase->target && chase->run.hasHit() ? flightOf(*chase->target) : nullptr;
        const Missile& missile = chase->run.missile();
        if (victim) damage(*victim, missile.damage.value_or(0.0), missile.name);
    }
}

std::optional<Moving> Simulation::targetOf(Chase& chase) const {
    const std::string& name = chase.run.missile().target;
    if (chase.run.isOver() || name.empty()) return std::nullopt;
    if (const PlacedTrack* track = chase.run.missile().recordedTarget.get()) {
        if (!track->existsAt(time())) return std::nullopt;
        const Sample sample = track->at(time());
        return Moving{sample.position, sample.velocity};
    }
    if (!chase.target) {
        const auto found = m_idsByName.find(name);
        if (found == m_idsByName.end()) return std::nullopt;
        chase.target = found->second.first;
    }
    return movingOf(*chase.target);
}

Simulation::Flight* Simulation::flightOf(ObjectId id) const {
    const auto* flight = std::get_if<Flight*>(&m_objects[id].run);
    return flight ? *flight : nullptr;
}

std::optional<Moving> Simulation::movingOf(ObjectId id) const {
    if (const Flight* flight = flightOf(id)) return flight->run.moving();
    const std::optional<Sample> sample = sampleOf(id);
    return sample ? std::optional(Moving{sample->position, sample->velocity}) : std::nullopt;
}

std::optional<Sample> Simulation::sampleOf(ObjectId id) const {
    const auto& run = m_objects[id].run;
    if (std::holds_alternative<std::monostate>(run)) return std::nullopt;
    Sample sample;
    if (const auto* body = std::get_if<BodyRun*>(&run)) {
        const bool isGone =
            m_objects[id].vanishes && m_objects[id].step + (*body)->steps() < m_step;
        if ((*body)->hasOverflowed() || isGone) return std::nullopt;
        sample = (*body)->sample();
    } else if (const auto* chase = std::get_if<Chase*>(&run)) {
        if (!(*chase)->run.isFlying()) return std::nullopt;
        sample = (*chase)->run.sample();
    } else {
        sample = std::get<Flight*>(run)->run.sample();
    }
    sample.time = time();
    return sample;
}

bool Simulation::isFinished(ObjectId id) const {
    const auto& run = m_objects[id].run;
    if (const auto* body = std::get_if<BodyRun*>(&run))
        return (*body)->hasEnded() || (*body)->hasOverflowed();
    const auto* chase = std::get_if<Chase*>(&run);
    return chase && (*chase)->run.isOver();
}

bool Simulation::isHoming(ObjectId id) const {
    const auto* chase = std::get_if<Chase*>(&m_objects[id].run);
    return chase && (*chase)->run.isHoming();
}

bool Simulation::isAtRest(ObjectId id) const {
    const auto* body = std::get_if<BodyRun*>(&m_objects[id].run);
    return body && (*body)->isAtRest();
}

Outcome Simulation::outcomeOf(ObjectId id) const {
    const auto& run = m_objects[id].run;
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
        if (!flight.health.changes.empty()) outcome.channels.push_back(flight.health);
    }
    delay(outcome, m_objects[id].step, m_scene.world.timestep);
    return outcome;
}

}  // namespace arcwright
