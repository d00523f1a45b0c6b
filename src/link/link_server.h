// The editor's end of the live link. It belongs to one thread, which needs an event loop.
#pragma once

#include "link/game_messages.h"
#include "link/link_gate.h"

#include <QElapsedTimer>
#include <QWebSocket>
#include <QWebSocketServer>

namespace arcwright {

class LinkServer {
public:
    // It throws a FileError.
    LinkServer(std::shared_ptr<const Scene> scene, std::function<void(LinkEvent)> notify);
    ~LinkServer();

    QString address() const { return m_gate.address(); }

    void setScene(std::shared_ptr<const Scene> scene);
    void fire(const std::string& name);

private:
    struct Game {
        QWebSocket* socket = nullptr;  // null if none has said hello
        std::map<std::int64_t, std::shared_ptr<const Scene>> revisions{};  // that it may still use
        // What it may send before it is too fast, as shares of what the rate window holds.
        double messageAllowance = 1.0;
        double byteAllowance = 1.0;
        QElapsedTimer sinceMessage{};
        std::int64_t bytesReceived = 0;
    };

    void welcome(QWebSocket* socket);
    void receive(QWebSocket* socket, const QByteArray& text);
    bool isWithinRate(qsizetype bytes);
    void findScenesOf(Report& report);
    void sendScene();
    void send(const std::string& message) const;
    bool isStalled() const;
    void dismiss(QWebSocket* socket, int closeCode, const CloseReason& reason);

    std::shared_ptr<const Scene> m_scene;
    std::function<void(LinkEvent)> m_notify;
    std::int64_t m_revision = 0;
    Game m_game;
    QWebSocketServer m_upgrader{"Arcwright", QWebSocketServer::NonSecureMode};
    LinkGate m_gate;
};

}  // namespace arcwright
