#include "document/prediction/live_flight.h"

#include "scene/shots.h"
#include "scene/validation.h"
#include "simulation/simulation.h"

namespace arcwright::ui {
namespace {

constexpr std::int64_t maxSteps = 1'000'000;  // five and a half hours at 50 Hz
constexpr int mostStepsAtOnce = 5'000;

}  // namespace

struct LiveFlight::Flight {
    Flight(std::shared_ptr<const Scene> snapshot, const Aircraft& aircraft)
        : scene(std::move(snapshot)),
          index(static_cast<std::size_t>(&aircraft - scene->aircraft.data())),
          simulation(*scene, false),
          id(simulation.spawn(aircraft)) {
        track.name = aircraft.name;
        keepSample();
    }

    void keepSample() { track.samples.push_back(simulation.sampleOf(id).value_or(Sample{})); }

    std::shared_ptr<const Scene> scene;  // as the flight began
    std::shared_ptr<const Scene> edited{};
    std::size_t index;
    Simulation simulation;
    ObjectId id;
    InputRecorder recorder{};
    Track track{};
    std::int64_t firstStep = 0;
    double ahead = 0.0;  // s by which the last step is ahead of the clock
    bool wasRetuned = false;
};

LiveFlight::LiveFlight(Document& document, Playhead& playhead, Pins& pins)
    : m_document(document), m_playhead(playhead), m_pins(pins) {
    connect(&document, &Document::sceneChanged, this, &LiveFlight::followScene);
    connect(&document, &Document::finishingEdits, this, &LiveFlight::finish);
}

LiveFlight::~LiveFlight() = default;

bool LiveFlight::isFlying(const Object& object) const {
    return m_flight && m_flight->track.name == object.name;
}

const Track& LiveFlight::track() const { return m_flight->track; }

void LiveFlight::begin(const std::string& aircraft, std::int64_t step) {
    finish();
    const Aircraft* found = findNamed(m_document.scene().aircraft, aircraft);
    if (!found) return;
    m_flight = std::make_unique<Flight>(m_document.snapshot(), *found);
    m_flight->firstStep = std::min(step, maxSteps / 2);
    // The controls are taken from whoever flew it, and flown again by hand, as a replay will be.
    Simulation earlier(*m_flight->scene, false);
    const ObjectId id = earlier.spawn(*found);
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
    Outcome outcome = flight.simulation.outcomeOf(flight.id);
    flight.track.events = std::move(outcome.events);
    flight.track.bands = std::move(outcome.bands);
    m_playhead.overrunTo(flight.track.samples.back().time - flight.ahead);
    emit advanced();
    // While there is still room to store it.
    const auto soon = static_cast<double>(flight.simulation.steps() + mostStepsAtOnce);
    if (soon > maxSteps || checkSteps(soon, trackCount(m_document.scene()))) finish();
    return steps;
}

void LiveFlight::finish() {
    const std::unique_ptr<Flight> flight = std::move(m_flight);
    if (!flight) return;
    const double end = flight->track.samples.back().time;
    if (flight->simulation.steps() > flight->firstStep &&
        findNamed(m_document.scene().aircraft, flight->track.name)) {
        // The last input lets go of everything, and so marks where the flight ended.
        std::vector<Input> inputs = flight->recorder.inputs();
        inputs.push_back({flight->simulation.steps(), 0.0, 0.0, 0.0, 0.0, Stunt::none, {}});
        const std::vector<Input>& old = flight->scene->aircraft[flight->index].inputs;
        const bool replacesInputs = !old.empty() && old.back().step > flight->firstStep;
        m_document.edit(tr("Fly"), [&](Scene& scene) {
            Aircraft& aircraft = *findNamed(scene.aircraft, flight->track.name);
            aircraft.inputs = inputs;
            aircraft.pilot.kind = PilotKind::none;
            scene.world.duration = std::max(scene.world.duration, std::ceil(end));
        });
        m_pins.pin(std::move(flight->track));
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
    recordControls(flight.track.channels, flight.track.samples.back().time, controls);
    flight.simulation.setControls(flight.id, controls);
    flight.simulation.step();
    flight.keepSample();
}

// An edit takes effect from the next step.
void LiveFlight::followScene() {
    if (!m_flight) return;
    Flight& flight = *m_flight;
    const Scene& scene = m_document.scene();
    const Aircraft* aircraft = findNamed(scene.aircraft, flight.track.name);
    if (!aircraft && scene.aircraft.size() == flight.scene->aircraft.size()) {
        aircraft = &scene.aircraft[flight.index];  // renamed
    }
    if (!aircraft) return finish();
    flight.track.name = aircraft->name;
    const Aircraft& atStart = flight.scene->aircraft[flight.index];
    flight.wasRetuned |=
        aircraft->airframe != atStart.airframe || aircraft->position != atStart.position ||
        aircraft->heading != atStart.heading || aircraft->speed != atStart.speed ||
        scene.obstacles != flight.scene->obstacles || scene.levels != flight.scene->levels ||
        scene.world.timestep != flight.scene->world.timestep;
    flight.edited = m_document.snapshot();
    flight.simulation.retune(flight.id, aircraft->airframe, *flight.edited);
}

}  // namespace arcwright::ui
