#include "document/link/game_view.h"

#include <ranges>

namespace arcwright::ui {
namespace {

constexpr std::chrono::milliseconds refreshInterval{50};
constexpr std::size_t flightsInBatch = 250;

// As much of the target's track as a missile can have seen, in the missile's own time.
std::shared_ptr<const PlacedTrack> targetSeenBy(const GameFlight& missile,
                                                const GameFlight& target) {
    const double delay = target.launchTime - missile.launchTime;
    const std::span<const Sample> seen =
        std::span(target.track.samples).subspan(indexAt(target.track, -delay));
    auto copy = std::make_shared<Track>();
    copy->name = target.track.name;
    copy->samples.assign(seen.begin(), seen.end());
    return sharedWith(copy, {copy.get(), {delay}});
}

}  // namespace

double toleranceFor(const GameFlight& flight) { return flight.model == Model::ball ? 0.01 : 0.25; }

GameView::GameView(const Document& document, const LiveLink& link, Playhead& playhead)
    : m_document(document), m_link(link), m_playhead(playhead) {
    m_refresh.setSingleShot(true);
    connect(&m_refresh, &QTimer::timeout, this, &GameView::refresh);
    connect(&link, &LiveLink::flightsChanged, this, &GameView::refreshSoon);
    connect(&document, &Document::selectionChanged, this, &GameView::refreshSoon);
}

const FlightCheck& GameView::checkOf(const GameFlight& flight) const {
    static const FlightCheck none;
    const auto found = m_checks.find(flight.number);
    return found == m_checks.end() ? none : found->second;
}

const GameFlight* GameView::focus() const {
    if (const GameFlight* picked = m_link.flights().find(m_picked)) return picked;
    for (const GameFlight& flight : flights() | std::views::reverse) {
        if (m_document.selection().contains(flight.start.name)) return &flight;
    }
    return flights().empty() ? nullptr : &flights().back();
}

void GameView::pick(const GameFlight* flight) {
    m_picked = flight ? flight->number : 0;
    emit changed();
}

void GameView::refreshSoon() {
    if (!m_refresh.isActive() && !(flights().empty() && m_checks.empty()))
        m_refresh.start(refreshInterval);
}

void GameView::refresh() {
    m_checks.erase(m_checks.begin(), flights().empty()
                                         ? m_checks.end()
                                         : m_checks.lower_bound(flights().front().number));
    std::vector<Request> requests;
    double end = 0.0;
    for (const GameFlight& flight : flights() | std::views::reverse) {
        end = std::max(end, flight.track.samples.back().time);
        if (FlightCheck& check = m_checks[flight.number]; check.predicted) {
            extend(check.divergence, flight.track, *check.predicted, check.holdsUntil,
                   toleranceFor(flight));
        }
        if (m_worker.isBusy() || requests.size() == flightsInBatch) continue;
        if (std::optional<Request> request = requestFor(flight))
            requests.push_back(std::move(*request));
    }
    if (!requests.empty()) predict(std::move(requests));
    m_playhead.setGameEnd(end);
    emit changed();
}

// A prediction that a flight outlasts is made again, twice as long. One of a missile holds only as
// far as its target's real path is known.
std::optional<GameView::Request> GameView::requestFor(const GameFlight& flight) const {
    constexpr double firstOfBody = 5.0;  // s; most shots are over by then
    constexpr double never = std::numeric_limits<double>::infinity();
    const double flown = flight.track.samples.back().time;
    const GameFlight* target = flight.target ? m_link.flights().find(*flight.target) : nullptr;
    const double known = target && !target->end ? target->launchTime - flight.launchTime +
                                                      target->track.samples.back().time
                                                : never;
    const FlightCheck& check = checkOf(flight);
    if (check.predicted && check.holdsUntil >= std::min(flown, known)) return std::nullopt;

    const double duration = flight.start.scene->world.duration;
    const double first = flight.model == Model::ball ? std::min(duration, firstOfBody) : duration;
    Request request{flight.number, flight.start, target ? targetSeenBy(flight, *target) : nullptr,
                    std::min(known, std::max(first, 2.0 * flown))};
    request.result.holdsUntil = request.seconds;
    return request;
}

void GameView::predict(std::vector<Request> requests) {
    m_worker.start(
        [requests = std::move(requests)](const KeepGoing& keepGoing) {
            std::vector<Request> done = requests;
            for (auto request = done.begin(); request != done.end() && keepGoing(); ++request) {
                request->result.predicted = std::make_shared<const Track>(
                    predictFlight(sceneOfFlight(request->start, request->target),
                                  request->start.name, request->seconds, keepGoing));
            }
            return done;
        },
        [this](const std::vector<Request>& done) {
            for (const Request& request : done) {
                FlightCheck& check = m_checks[request.number];
                check.predicted = request.result.predicted;
                check.holdsUntil = request.result.holdsUntil;
            }
            refreshSoon();
        });
}

}  // namespace arcwright::ui
