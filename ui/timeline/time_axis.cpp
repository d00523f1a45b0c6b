#include "timeline/time_axis.h"

namespace arcwright::ui {

TimeAxis::TimeAxis(const Document& document, const Playhead& playhead)
    : m_document(document), m_playhead(playhead), m_span(playhead.end()) {
    connect(&document, &Document::wasReset, this, &TimeAxis::showAll);
    const auto followEnd = [this] { m_showsAll ? showAll() : show(m_from, m_span); };
    connect(&document, &Document::sceneChanged, this, followEnd);
    connect(&playhead, &Playhead::endChanged, this, followEnd);
    connect(&playhead, &Playhead::moved, this, [this] {
        if (m_showsAll) showAll();
        const double time = m_playhead.time();
        if (time < m_from || time > m_from + m_span) show(time - m_span / 10.0, m_span);
    });
}

void TimeAxis::zoom(double factor, double around) {
    constexpr double fewestSteps = 8.0;
    const double span = std::max(m_span * factor, fewestSteps * m_document.scene().world.timestep);
    show(around - (around - m_from) * span / m_span, span);
}

void TimeAxis::shift(double seconds) { show(m_from + seconds, m_span); }

void TimeAxis::showAll() { show(0.0, m_playhead.end()); }

void TimeAxis::show(double from, double span) {
    const double end = m_playhead.end();
    m_showsAll = span >= end;
    span = std::min(span, end);
    from = std::clamp(from, 0.0, end - span);
    if (from == m_from && span == m_span) return;
    m_from = from;
    m_span = span;
    emit changed();
}

}  // namespace arcwright::ui
