// An aircraft that is being flown by hand, with the fight around it. When the flight ends it
// becomes the aircraft's inputs.
#pragma once

#include "document/playhead.h"
#include "document/prediction/pins.h"
#include "flight/gun_sight.h"
#include "simulation/aircraft_run.h"

namespace arcwright::ui {

class LiveFlight : public QObject {
    Q_OBJECT

public:
    LiveFlight(Document& document, Playhead& playhead);
    ~LiveFlight() override;

    bool isActive() const { return m_flight != nullptr; }
    bool isFlying(const Object& object) const;
    const Track& track() const;  // only while it is active
    // The object's tracks so far, if it takes part in the flight. A shot that is still to be fired
    // has one sample, far in the future.
    std::span<const Track> tracksOf(const Object& object) const;
    std::optional<Lead> lead() const;  // for its first forward gun
    bool isChased() const;             // by a missile

    // The flight up to that step is kept, whoever flew it.
    void begin(const std::string& aircraft, std::int64_t step);
    // Takes as many whole steps as the time allows, and says how many. A stunt fires in the first.
    int advance(double seconds, Controls controls);
    // One undo step. What was flown is pinned as a ghost.
    void finish();

signals:
    void activeChanged(bool active);
    void advanced();
    void notice(const QString& text);

private:
    struct Flight;

    void step(const Controls& controls);
    void followScene();

    Document& m_document;
    Playhead& m_playhead;
    std::unique_ptr<Flight> m_flight;
};

}  // namespace arcwright::ui
