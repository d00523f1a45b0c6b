// The game's flights as the window shows them: each with its prediction, and one of them in focus.
#pragma once

#include "document/link/live_link.h"
#include "document/playhead.h"
#include "document/worker.h"
#include "link/game_comparison.h"

namespace arcwright::ui {

struct FlightCheck {
    std::shared_ptr<const Track> predicted;  // null until it is known
    double holdsUntil = -1.0;                // the prediction does
    Divergence divergence;
};

// Beyond that distance, a flight and its prediction have parted.
double toleranceFor(const GameFlight& flight);

class GameView : public QObject {
    Q_OBJECT

public:
    GameView(const Document& document, const LiveLink& link, Playhead& playhead);

    const std::deque<GameFlight>& flights() const { return m_link.flights().all(); }
    const FlightCheck& checkOf(const GameFlight& flight) const;

    // The one that was picked, or else the latest of a selected object, or else the latest.
    const GameFlight* focus() const;
    bool isPicked(const GameFlight& flight) const { return m_picked == flight.number; }
    void pick(const GameFlight* flight);

    bool isBusy() const { return m_refresh.isActive() || m_worker.isBusy(); }

signals:
    void changed();  // at a rate that the window can keep up with

private:
    struct Request {
        std::int64_t number = 0;
        FlightStart start;
        std::shared_ptr<const PlacedTrack> target;
        double seconds = 0.0;
        FlightCheck result{};
    };

    void refreshSoon();
    void refresh();
    std::optional<Request> requestFor(const GameFlight& flight) const;
    void predict(std::vector<Request> requests);

    const Document& m_document;
    const LiveLink& m_link;
    Playhead& m_playhead;
    std::map<std::int64_t, FlightCheck> m_checks;  // by the flight's number
    std::int64_t m_picked = 0;
    QTimer m_refresh;
    Worker m_worker;
};

}  // namespace arcwright::ui
