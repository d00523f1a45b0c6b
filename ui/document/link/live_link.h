// The window's end of the live link. The sockets and the parsing have a thread of their own.
#pragma once

#include "document/document.h"
#include "link/game_flights.h"

#include <QThread>

namespace arcwright {
class LinkServer;
}

namespace arcwright::ui {

class LiveLink : public QObject {
    Q_OBJECT

public:
    explicit LiveLink(const Document& document);
    ~LiveLink() override;

    void start();  // it throws a FileError
    void stop();
    bool isOn() const { return !m_address.isEmpty(); }
    const QString& address() const { return m_address; }

    // What the game calls itself, while one is linked.
    const std::optional<std::string>& game() const { return m_game; }
    const std::optional<GameSettings>& settings() const { return m_settings; }
    // Sentences: how the game differs from the scene, and what has gone wrong.
    std::vector<std::string> warnings() const;

    void fire(const std::string& name);

    const GameFlights& flights() const { return m_flights; }
    void clearFlights();

signals:
    void stateChanged();
    void flightsChanged();  // with each report

private:
    void take(const Hello& hello);
    void take(const GameSettings& settings);
    void take(const Report& report);
    void take(const LinkProblem& problem);
    void take(const Goodbye& goodbye);
    void sendScene();

    const Document& m_document;
    QString m_address;
    std::optional<std::string> m_game;
    std::optional<GameSettings> m_settings;
    std::string m_problem;
    GameFlights m_flights;

    QThread m_thread;
    QObject m_inThread;
    std::unique_ptr<LinkServer> m_server;  // only that thread touches it
    std::unique_ptr<QObject> m_inbox;      // events that still wait go with it
};

}  // namespace arcwright::ui
