// The moment that the viewport, the lanes and the plots show.
#pragma once

#include "document/document.h"
#include "track/track.h"

#include <QElapsedTimer>
#include <QTimer>

namespace arcwright::ui {

class Playhead : public QObject {
    Q_OBJECT

public:
    explicit Playhead(const Document& document);

    double time() const { return m_time; }
    double end() const;
    TimeSpan trimmedSpan() const;  // from the in point to the out point, which is what is played
    std::int64_t step() const;     // the nearest
    bool isPlaying() const { return m_ticker.isActive(); }

    void seek(double time);
    void seekNearestStep(double time);
    // The timeline lasts until the recordings end, if that is later.
    void setRecordedEnd(double time);
    // And until the linked game's flights do.
    void setGameEnd(double time);
    // A live flight may go on past the duration.
    void overrunTo(double time);
    void endOverrun(double time);
    void stepBy(int steps);  // and pause
    void setPlaying(bool playing);
    void setLooping(bool looping) { m_looping = looping; }
    void setSpeed(double speed) { m_speed = speed; }

signals:
    void moved();
    void endChanged();  // by the recordings or the game
    void playingChanged(bool playing);

private:
    double timestep() const { return m_document.scene().world.timestep; }
    void tick();

    const Document& m_document;
    double m_time = 0.0;
    double m_recordedEnd = 0.0;
    double m_gameEnd = 0.0;
    double m_overrun = 0.0;
    double m_speed = 1.0;
    bool m_looping = false;
    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
};

}  // namespace arcwright::ui
