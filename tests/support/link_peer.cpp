#include "support/link_peer.h"

#include "link/game_comparison.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QTimer>

namespace arcwright::test {
namespace {

// The core's tests have none otherwise. Peers share one, which goes with the last of them.
std::shared_ptr<void> sharedApplication() {
    static std::weak_ptr<QCoreApplication> shared;
    static int argumentCount = 0;
    if (QCoreApplication::instance()) return shared.lock();
    auto application = std::make_shared<QCoreApplication>(argumentCount, nullptr);
    shared = application;
    return application;
}

}  // namespace

bool pumpUntil(const std::function<bool()>& holds, double seconds) {
    const QDeadlineTimer deadline(static_cast<qint64>(1000.0 * seconds));
    QTimer wakeUp;
    wakeUp.start(5);
    while (!holds()) {
        if (deadline.hasExpired()) return false;
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    return true;
}

LinkPeer::LinkPeer(const Scene& scene)
    : m_application(sharedApplication()),
      m_server(std::make_shared<const Scene>(scene),
               [this](const LinkEvent& event) { take(event); }) {}

double LinkPeer::greatestDistance(const GameFlight& flight, double until) const {
    const GameFlight* target = flight.target ? flights.find(*flight.target) : nullptr;
    const Scene scene = sceneOfFlight(
        flight.start,
        target ? sharedWith({}, {&target->track, {target->launchTime - flight.launchTime}})
               : nullptr);
    Divergence divergence;
    extend(divergence, flight.track,
           predictFlight(scene, flight.start.name, until, [] { return true; }), until, 0.0);
    return divergence.greatest;
}

void LinkPeer::take(const LinkEvent& event) {
    if (const auto* hello = std::get_if<Hello>(&event)) games.push_back(hello->game);
    if (const auto* found = std::get_if<GameSettings>(&event)) settings = *found;
    if (const auto* report = std::get_if<Report>(&event)) flights.take(*report);
    if (const auto* problem = std::get_if<LinkProblem>(&event)) problems.push_back(problem->text);
    if (const auto* goodbye = std::get_if<Goodbye>(&event)) {
        goodbyes.push_back(goodbye->reason);
        flights.endAll();
    }
}

}  // namespace arcwright::test
