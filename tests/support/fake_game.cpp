#include "support/fake_game.h"

#include "support/link_peer.h"

namespace arcwright::test {

FakeGame::FakeGame(const QString& address, bool saysHello) {
    QObject::connect(&socket, &QWebSocket::textMessageReceived, [this](const QString& text) {
        messages.push_back(nlohmann::json::parse(text.toStdString()));
    });
    socket.open(QUrl(address));
    if (!pumpUntil([this] { return socket.state() == QAbstractSocket::ConnectedState; }))
        throw std::runtime_error("the link did not answer");
    if (saysHello) send({{"type", "hello"}, {"protocol", 1}, {"game", "A test"}});
}

bool FakeGame::waitForRevisions(std::size_t count) {
    return pumpUntil([&] { return received("revision").size() >= count; });
}

bool FakeGame::waitForClose() {
    return pumpUntil([this] { return socket.state() == QAbstractSocket::UnconnectedState; });
}

void FakeGame::send(const nlohmann::json& message) {
    socket.sendTextMessage(QString::fromStdString(message.dump()));
    socket.flush();
}

void FakeGame::report(const std::string& name, const Track& track, double clock, const char* end) {
    nlohmann::json message{{"type", "report"}};
    message["started"].push_back(startOf(name, track.samples.front(), clock));
    for (const Sample& sample : std::span(track.samples).subspan(1))
        message["samples"].push_back(rowOf(m_lastId, sample));
    message["ended"].push_back({m_lastId, end});
    send(message);
}

nlohmann::json FakeGame::startOf(const std::string& name, const Sample& sample, double clock) {
    const auto& [time, p, v, q, speed] = sample;
    const nlohmann::json values = valuesOf(name);
    return {{"id", ++m_lastId},
            {"name", name},
            {"revision", received("revision").back()["number"]},
            {"time", clock},
            {"position", {p.x, p.y, p.z}},
            {"orientation", values.is_null() ? nlohmann::json{0, 0, 0, 1} : values["orientation"]},
            {"velocity", {v.x, v.y, v.z}}};
}

nlohmann::json FakeGame::rowOf(int id, const Sample& sample) {
    const auto& [time, p, v, q, speed] = sample;
    return {id, time, p.x, p.y, p.z, v.x, v.y, v.z};
}

std::vector<nlohmann::json> FakeGame::received(const std::string& type) const {
    std::vector<nlohmann::json> found;
    for (const nlohmann::json& message : messages) {
        if (message["type"] == type) found.push_back(message);
    }
    return found;
}

nlohmann::json FakeGame::valuesOf(const std::string& name) const {
    const auto latest = std::find_if(messages.rbegin(), messages.rend(), [&](const auto& message) {
        return message["type"] == "design" && message["name"] == name;
    });
    return latest == messages.rend() ? nlohmann::json() : (*latest)["values"];
}

}  // namespace arcwright::test
