#include "document/prediction/live_flight.h"

#include "scene/shots.h"
#include "scene/validation.h"
#include "simulation/simulate.h"
#include "simulation/simulation.h"

namespace arcwright::ui {
namespace {

constexpr std::size_t maxLiveSamples =
    1'000'000;  // of one aircraft, five and a half hours at 50 Hz
constexpr int mostStepsAtOnce = 5'000;
constexpr double notYet = 1e15;  // s; the time of a shot that is still to be fired

// The aircraft, and all that they may fire or be hit by.
std::vector<std::string> namesInFight(const Scene& scene) {
    std::vector<std::string> names;
    forEachTrack(scene, [&]<typename Mover>(const Mover& mover, const std::string& name) {
        if constexpr (std::is_same_v<Mover, Body>) {
            if (!hasLauncher(mover) && mover.damage.amount == 0.0) return;
        }
        names.push_back(name);
    });
    return names;
}

}  // namespace

struct LiveFlight::Flight {
    Flight(std::shared_ptr<const Scene> snapshot, const Aircraft& aircraft)
        : scene(std::move(snapshot)),
          index(static_cast<std::size_t>(&aircraft - scene->aircraft.data())),
          names(namesInFight(*scene)),
          own(static_cast<std::size_t>(std::ranges::find(names, aircraft.name) - names.begin())),
          simulation(*scene),
          ids(spawnObjects(simulation, *scene, names)),
          tracks(names.size()),
          isOver(names.size()) {
        for (std::size_t each = 0; each < names.size(); ++each) {
            tracks[each] = {names[each], {{notYet}}, {}, {}, {}};
            const std::string design(
                findObject(*scene, names[each]) ? names[each] : withoutShotNumber(names[each]));
            const auto [shots, isNew] = tracksByDesign.try_emplace(design, &tracks[each], 0);
            shots->second = {shots->second.data(), shots->second.size() + 1};
        }
        keepSamples();
    }

    Track& track() { return tracks[own]; }

    void keepSamples() {
        for (std::size_t each = 0; each < ids.size(); ++each) {
            const std::optional<Sample> sample =
                isOver[each] ? std::nullopt : simulation.sampleOf(ids[each]);
            if (!sample) continue;
            std::vector<Sample>& samples = tracks[each].samples;
            if (samples.front().time == notYet) samples.clear();
            samples.push_back(*sample);
            ++sampleCount;
            isOver[each] = simulation.isFinished(ids[each]) || simulation.isAtRest(ids[each]);
            changed.insert(each);
        }
    }

    void keepOutcomes() {
        for (const std::size_t each : std::exchange(changed, {})) {
            Outcome outcome = simulation.outcomeOf(ids[each]);
            tracks[each].events = std::move(outcome.events);
            tracks[each].bands = std::move(outcome.bands);
            tracks[each].channels = std::move(outcome.channels);
        }
    }

    std::shared_ptr<const Scene> scene;  // as the flight began
    std::shared_ptr<const Scene> edited{};
    std::size_t index;  // among the scene's aircraft
    std::vector<std::string> names;
    std::size_t own;  // among the names
    Simulation simulation;
    std::vector<ObjectId> ids;
    std::vector<Track> tracks;
    std::vector<bool> isOver;
    std::map<std::string, std::span<const Track>> tracksByDesign{};
    std::set<std::size_t> changed{};
    std::size_t sampleCount = 0;
    InputRecorder recorder{};
    std::int64_t firstStep = 0;
    double ahead = 0.0;  // s by which the last step is ahead of the clock
    bool wasRetuned = false;
};

LiveFlight::LiveFlight(Document& document, Playhead& playhead)
    : m_document(document), m_playhead(playhead) {
    connect(&document, &Document::sceneChanged, this, &LiveFlight::followScene);
    connect(&document, &Document::finishingEdits, this, &LiveFlight::finish);
}

LiveFlight::~LiveFlight() = default;

bool LiveFlight::isFlying(const Object& object) const {
    return m_flight && track().name == object.name;
}

const Track& LiveFlight::track() const { return m_flight->track(); }

std::span<const Track> LiveFlight::tracksOf(const Object& object) const {
    if (!m_flight) return {};
    if (isFlying(object)) return {&track(), 1};
    const auto found = m_flight->tracksByDesign.find(object.name);
    return found == m_flight->tracksByDesign.end() ? std::span<const Track>() : found->second;
}

std::optional<Lead> LiveFlight::lead() const {
    if (!m_flight) return std::nullopt;
    const ObjectId id = m_flight->ids[m_flight->own];
    const AircraftRun& run = m_flight->simulation.runOf(id);
    const std::optional<Sighting> target = m_flight->simulation.targetInSight(id);
    for (const SightedWeapon& weapon : run.weapons()) {
        if (target && !run.isDown() && weapon.design->role == WeaponRole::gun &&
            weapon.sight.muzzleVelocity.z > 0.0)
            return leadOn(weapon.sight, run.moving(), run.sample().orientation, *target);
    }
    return std::nullopt;
}

bool LiveFlight::isChased() const {
    return m_flight && m_flight->simulation.isChased(m_flight->ids[m_flight->own]);
}

void LiveFlight::begin(const std::string& aircraft, std::int64_t step) {
    finish();
    const Aircraft* found = findNamed(m_document.scene().aircraft, aircraft);
    if (!found) return;
    m_flight = std::make_unique<Flight>(m_document.snapshot(), *found);
    const auto mostSteps =
        static_cast<std::int64_t>(maxLiveSamples / m_flight->scene->aircraft.size());
    m_flight->firstStep = std::min(step, mostSteps / 2);

    // The controls are taken from whoever flew it, and flown again by hand, as a replay will be.
    Simulation earlier(*m_flight->scene, false);
    const ObjectId id = spawnObjects(earlier, *m_flight->scene, m_flight->names)[m_flight->own];
    while (earlier.steps() < m_flight->firstStep) {
        earlier.step();
        this->step(earlier.controlsOf(id));
    }
    m_playhead.setPlaying(false);
    emit activeChanged(true);
    advance(0.0, {});
}

int LiveFlight::advance(double seconds, Controls controls) {
    if (!m_flight) return 0;
    Flight& flight = *m_flight;
    const double dt = flight.scene->world.timestep;
    int steps = 0;
    // It stays up to a step ahead, so that the picture can be interpolated for the present.
    flight.ahead -= seconds;
    for (; flight.ahead < -1e-9 * dt && steps < mostStepsAtOnce; ++steps) {
        flight.ahead += dt;
        step(controls);
        controls.stunt = Stunt::none;
    }
    flight.ahead = std::max(flight.ahead, 0.0);
    flight.keepOutcomes();
    m_playhead.overrunTo(flight.track().samples.back().time - flight.ahead);
    emit advanced();
    // While there is still room to store it.
    const auto soon = static_cast<double>(flight.simulation.steps() + mostStepsAtOnce);
    if (soon > maxLiveSamples || flight.sampleCount > 4 * maxLiveSamples ||
        checkSteps(soon, trackCount(m_document.scene())))
        finish();
    return steps;
}

void LiveFlight::finish() {
    const std::unique_ptr<Flight> flight = std::move(m_flight);
    if (!flight) return;
    const Track& track = flight->track();
    const double end = track.samples.back().time;
    if (flight->simulation.steps() > flight->firstStep &&
        findNamed(m_document.scene().aircraft, track.name)) {
        flight->recorder.releaseAll(flight->simulation.steps());
        const std::vector<Input>& old = flight->scene->aircraft[flight->index].inputs;
        const bool replacesInputs = !old.empty() && old.back().step > flight->firstStep;
        m_document.edit(tr("Fly"), [&](Scene& scene) {
            Aircraft& aircraft = *findNamed(scene.aircraft, track.name);
            aircraft.inputs = flight->recorder.inputs();
            aircraft.pilot.kind = PilotKind::none;
            scene.world.duration = std::max(scene.world.duration, std::ceil(end));
            if (scene.ghosts.size() < limits::ghosts) pinTrack(scene, *levelOf(scene), track);
        });
        if (replacesInputs) {
            emit notice(
                tr("This flight replaces the inputs from where you took over. Undo brings them "
                   "back."));
        }
        if (flight->wasRetuned) {
            emit notice(tr(
                "The inputs are flown again with the final values. The ghost is what you flew."));
        }
    }
    m_playhead.endOverrun(end);
    emit activeChanged(false);
}

void LiveFlight::step(const Controls& controls) {
    Flight& flight = *m_flight;
    flight.recorder.record(flight.simulation.steps(), controls);
    flight.simulation.setControls(flight.ids[flight.own], controls);
    flight.simulation.step();
    flight.keepSamples();
}

// An edit of its airframe or of the level takes effect from the next step.
void LiveFlight::followScene() {
    if (!m_flight) return;
    Flight& flight = *m_flight;
    const Scene& scene = m_document.scene();
    const Aircraft* aircraft = findNamed(scene.aircraft, flight.track().name);
    if (!aircraft && scene.aircraft.size() == flight.scene->aircraft.size()) {
        aircraft = &scene.aircraft[flight.index];  // renamed
    }
    if (!aircraft) return finish();
    flight.track().name = aircraft->name;
    const Scene& atStart = *flight.scene;
    Aircraft unnamed = *aircraft;
    unnamed.name = atStart.aircraft[flight.index].name;
    flight.wasRetuned |= unnamed != atStart.aircraft[flight.index] ||
                         scene.obstacles != atStart.obstacles || scene.levels != atStart.levels ||
                         scene.bodies != atStart.bodies || scene.missiles != atStart.missiles ||
                         scene.world.timestep != atStart.world.timestep;
    flight.edited = m_document.snapshot();
    flight.simulation.retune(flight.ids[flight.own], aircraft->airframe, *flight.edited);
}

}  // namespace arcwright::ui
