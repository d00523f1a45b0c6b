#include "link/game_flights.h"

#include "collision/collider.h"
#include "exchange/game_object.h"
#include "scene/objects.h"
#include "scene/world.h"

namespace arcwright {
namespace {

constexpr std::size_t mostUnknownNames = 16;

std::optional<EventKind> eventAt(FlightEnd end, Model model) {
    switch (end) {
        case FlightEnd::hit: return model == Model::missile ? EventKind::hit : EventKind::end;
        case FlightEnd::fuse: return EventKind::end;
        case FlightEnd::crash: return EventKind::crash;
        case FlightEnd::expired: return EventKind::timeout;
        case FlightEnd::rest: return EventKind::rest;
        case FlightEnd::removed: break;
    }
    return std::nullopt;
}

}  // namespace

void GameFlights::take(const Report& report) {
    for (const FlightStart& start : report.started) begin(start);
    for (auto [id, sample] : report.samples) {
        GameFlight* flight = flying(id);
        if (!flight || sample.time <= flight->track.samples.back().time) continue;
        const bool hasOrientation = glm::length(sample.orientation) > 0.0;
        sample.orientation = hasOrientation ? sample.orientation * flight->toDesign
                                            : flight->track.samples.back().orientation;
        flight->track.samples.push_back(sample);
        ++m_samples;
    }
    for (const auto& [id, end] : report.ended) {
        GameFlight* flight = flying(id);
        if (!flight) continue;
        flight->end = end;
        flight->track.samples.shrink_to_fit();
        const Sample& last = flight->track.samples.back();
        if (const auto kind = eventAt(end, flight->model))
            flight->track.events.push_back({*kind, noStep, last.time, last.position});
        m_numbersById.erase(id);
    }
    while (m_flights.size() > m_mostFlights || m_samples > m_mostSamples) dropOldest();
}

void GameFlights::endAll() {
    for (GameFlight& flight : m_flights) flight.end = flight.end.value_or(FlightEnd::removed);
    m_numbersById.clear();
    m_clockAtZero.reset();
}

void GameFlights::clear() {
    m_flights.clear();
    m_numbersById.clear();
    m_countsByName.clear();
    m_unknownNames.clear();
    m_clockAtZero.reset();
    m_samples = 0;
    m_dropped = 0;
}

const GameFlight* GameFlights::find(std::int64_t number) const {
    const bool isKept = !m_flights.empty() && number >= m_flights.front().number &&
                        number <= m_flights.back().number;
    return isKept ? &m_flights[static_cast<std::size_t>(number - m_flights.front().number)]
                  : nullptr;
}

void GameFlights::begin(const FlightStart& start) {
    const Scene& scene = *start.scene;
    const Body* body = findNamed(scene.bodies, start.name);
    const bool isAircraft = !body && findNamed(scene.aircraft, start.name);
    if (!body && !isAircraft && !findNamed(scene.missiles, start.name)) {
        if (m_unknownNames.size() < mostUnknownNames) m_unknownNames.insert(start.name);
        return;
    }
    if (!m_clockAtZero) {
        double free = 0.0;
        for (const GameFlight& flight : m_flights)
            free = std::max(free, flight.launchTime + flight.track.samples.back().time + 1.0);
        m_clockAtZero = start.clock - free;
    }
    if (GameFlight* sameId = flying(start.id)) sameId->end = FlightEnd::removed;

    GameFlight flight{++m_lastNumber, start};
    flight.model = body ? Model::ball : isAircraft ? Model::aircraft : Model::missile;
    flight.launchTime = start.clock - *m_clockAtZero;
    if (body) {
        flight.toDesign = glm::conjugate(gameObjectOf(scene.world, *body).orientation) *
                          orientationOf(turnInWorld(scene.world, body->rotation));
    }
    flight.track.name = start.name + '#' + std::to_string(++m_countsByName[start.name]);
    flight.track.samples.emplace_back(start.state).orientation *= flight.toDesign;
    if (const GameFlight* target = start.target ? flying(*start.target) : nullptr)
        flight.target = target->number;
    m_numbersById[start.id] = flight.number;
    m_flights.push_back(std::move(flight));
    ++m_samples;
}

GameFlight* GameFlights::flying(std::int64_t id) {
    const auto found = m_numbersById.find(id);
    return found == m_numbersById.end()
               ? nullptr
               : &m_flights[static_cast<std::size_t>(found->second - m_flights.front().number)];
}

void GameFlights::dropOldest() {
    const GameFlight& oldest = m_flights.front();
    if (!oldest.end) m_numbersById.erase(oldest.start.id);
    m_samples -= oldest.track.samples.size();
    ++m_dropped;
    m_flights.pop_front();
}

RunToSave runToSave(const std::vector<const GameFlight*>& flights) {
    RunToSave run;
    double earliest = std::numeric_limits<double>::infinity();
    for (const GameFlight* flight : flights) earliest = std::min(earliest, flight->launchTime);
    run.items.reserve(flights.size());
    for (const GameFlight* flight : flights) {
        run.items.push_back({flight->track.name,
                             {typeOf(flight->model)},
                             {&flight->track, {flight->launchTime - earliest}}});
    }
    return run;
}

}  // namespace arcwright
