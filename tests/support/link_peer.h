// The editor's end of the live link, for a test to play a game against.
#pragma once

#include "link/game_flights.h"
#include "link/link_server.h"

namespace arcwright::test {

// Runs the thread's events until that holds. False if the time runs out first.
bool pumpUntil(const std::function<bool()>& holds, double seconds = 20.0);

// It serves only while the test is in `pumpUntil`.
class LinkPeer {
public:
    explicit LinkPeer(const Scene& scene);

    QString address() const { return m_server.address(); }
    void edit(const Scene& scene) { m_server.setScene(std::make_shared<const Scene>(scene)); }
    void fire(const std::string& name) { m_server.fire(name); }

    // From the prediction for its real launch, up to that time since then.
    double greatestDistance(const GameFlight& flight, double until) const;

    std::vector<std::string> games;  // by their hellos
    std::optional<GameSettings> settings;
    std::vector<std::string> problems;
    std::vector<std::string> goodbyes;  // their reasons
    GameFlights flights{10'000, 1'000'000};

private:
    void take(const LinkEvent& event);

    std::shared_ptr<void> m_application;
    LinkServer m_server;
};

}  // namespace arcwright::test
