// A game's end of the live link, which a test plays by hand.
#pragma once

#include "scene/scene.h"
#include "track/track.h"

#include <nlohmann/json.hpp>

#include <QWebSocket>

namespace arcwright::test {

class FakeGame {
public:
    // It connects, and says hello unless it is told not to.
    explicit FakeGame(const QString& address, bool saysHello = true);

    // Until the editor has sent that many revisions in all.
    bool waitForRevisions(std::size_t count);
    bool waitForClose();

    void send(const nlohmann::json& message);
    // A whole flight of that design, launched at that time on the game's clock.
    void report(const std::string& name, const Track& track, double clock = 0.0,
                const char* end = "removed");
    // The `started` entry of a flight that begins with that sample. It takes the next id.
    nlohmann::json startOf(const std::string& name, const Sample& sample, double clock);
    static nlohmann::json rowOf(int id, const Sample& sample);

    std::vector<nlohmann::json> received(const std::string& type) const;
    nlohmann::json valuesOf(const std::string& name) const;  // the latest

    QWebSocket socket;
    std::vector<nlohmann::json> messages;

private:
    int m_lastId = 0;
};

}  // namespace arcwright::test
