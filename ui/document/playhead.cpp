#include "document/playhead.h"

#include "scene/world.h"

#include <cmath>

namespace arcwright::ui {

Playhead::Playhead(const Document& document) : m_document(document) {
    m_ticker.setTimerType(Qt::PreciseTimer);
    m_ticker.setInterval(16);
    connect(&m_ticker, &QTimer::timeout, this, &Playhead::tick);
    connect(&document, &Document::sceneChanged, this, [this] { seek(m_time); });
    connect(&document, &Document::wasReset, this, [this] {
        setPlaying(false);
        seek(0.0);
    });
}

double Playhead::end() const {
    const Scene& scene = m_document.scene();
    const bool isOnlyRecorded = moverCount(scene) == 0 && m_recordedEnd > 0.0;
    const auto steps = static_cast<double>(isOnlyRecorded ? 1 : stepCount(scene.world));
    return std::max({m_overrun, m_recordedEnd, m_gameEnd, steps * timestep()});
}

TimeSpan Playhead::trimmedSpan() const {
    const Trim& trim = m_document.scene().trim;
    const TimeSpan span{std::max(trim.in.value_or(0.0), 0.0),
                        std::min(trim.out.value_or(end()), end())};
    return span.from < span.to ? span : TimeSpan{0.0, end()};
}

void Playhead::setRecordedEnd(double time) {
    if (std::exchange(m_recordedEnd, time) == time) return;
    emit endChanged();
    seek(m_time);
}

void Playhead::setGameEnd(double time) {
    if (time <= end() && time >= m_gameEnd / 3.0) return;
    m_gameEnd = 1.5 * time;  // in strides, so that the ruler mostly stands still
    emit endChanged();
    seek(m_time);
}

std::int64_t Playhead::step() const { return std::llround(std::min(m_time / timestep(), 1e18)); }

void Playhead::seek(double time) {
    time = std::clamp(time, 0.0, end());
    if (std::exchange(m_time, time) != time) emit moved();
}

void Playhead::seekNearestStep(double time) { seek(std::round(time / timestep()) * timestep()); }

void Playhead::overrunTo(double time) {
    setPlaying(false);
    if (time > end()) m_overrun = 1.5 * time;  // in strides, so that the ruler mostly stands still
    seek(time);
}

void Playhead::endOverrun(double time) {
    m_overrun = 0.0;
    m_time = std::min(time, end());
    emit moved();
}

void Playhead::stepBy(int steps) {
    setPlaying(false);
    seek(static_cast<double>(step() + steps) * timestep());
}

void Playhead::setPlaying(bool playing) {
    if (playing == isPlaying()) return;
    if (playing) {
        const auto [from, to] = trimmedSpan();
        if (m_time < from || m_time >= to - timestep() / 2.0) seek(from);
        m_sinceTick.start();
        m_ticker.start();
    } else {
        m_ticker.stop();
        seekNearestStep(m_time);
    }
    emit playingChanged(playing);
}

// By the clock, so that a slow frame doesn't slow the flight.
void Playhead::tick() {
    const double time = m_time + m_speed * static_cast<double>(m_sinceTick.nsecsElapsed()) / 1e9;
    m_sinceTick.start();
    const auto [from, to] = trimmedSpan();
    seek(m_looping ? from + std::fmod(std::max(time - from, 0.0), to - from) : std::min(time, to));
    if (!m_looping && time >= to) setPlaying(false);
}

}  // namespace arcwright::ui
