#include "timeline/game_strips.h"

#include "timeline/event_marks.h"
#include "timeline/lanes.h"
#include "widgets/display_text.h"
#include "widgets/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace arcwright::ui {

GameLanes::GameLanes(Workspace& workspace, TimeAxis& axis)
    : TimeStrip(workspace, axis), m_scrollBar(new QScrollBar(this)) {
    setMinimumHeight(Lanes::laneHeight);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("The game's flights"));
    m_scrollBar->setSingleStep(Lanes::laneHeight / 2);
    connect(m_scrollBar, &QScrollBar::valueChanged, this, &GameLanes::invalidate);
    connect(&workspace.game, &GameView::changed, this, [this] {
        updateScrollBar();
        invalidate();
    });
}

QSize GameLanes::sizeHint() const { return {600, 3 * Lanes::laneHeight}; }

void GameLanes::paintContent(QPainter& painter) {
    paintTimeGrid(painter);
    const GameFlight* focus = workspace().game.focus();
    for (int row = m_scrollBar->value() / Lanes::laneHeight; flightIn(row); ++row) {
        const QRect lane(0, row * Lanes::laneHeight - m_scrollBar->value(), width(),
                         Lanes::laneHeight);
        if (lane.top() > height()) break;
        const GameFlight& flight = *flightIn(row);
        if (&flight == focus) {
            const bool isPicked = workspace().game.isPicked(flight);
            painter.fillRect(lane, theme::withAlpha(theme::selected, isPicked ? 0.9 : 0.4));
        }
        paintName(painter, flight, lane);
        paintFlight(painter, flight, lane);
    }
    painter.fillRect(QRect(0, 0, width(), 1), theme::line);
}

void GameLanes::paintName(QPainter& painter, const GameFlight& flight, const QRect& lane) const {
    theme::icon("link").paint(&painter, QRect(8, lane.top() + 4, 14, 14));
    const FlightCheck& check = workspace().game.checkOf(flight);
    const QString distance = check.predicted ? errorText(check.divergence.greatest) : QString();
    QRect box(28, lane.top(), headerWidth - 34, lane.height());
    painter.setPen(check.divergence.partsAt ? theme::caution : theme::good);
    painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter, distance);
    box.setRight(box.right() - fontMetrics().horizontalAdvance(distance) - 6);
    painter.setPen(theme::text);
    painter.drawText(
        box, Qt::AlignVCenter,
        fontMetrics().elidedText(oneLine(flight.track.name), Qt::ElideMiddle, box.width()));
}

void GameLanes::paintFlight(QPainter& painter, const GameFlight& flight, const QRect& lane) const {
    const FlightCheck& check = workspace().game.checkOf(flight);
    const double middle = QRectF(lane).center().y();
    const auto paintBar = [&](double from, double to, double y, double thickness,
                              const QColor& color) {
        const auto x = [&](double time) { return std::clamp<double>(xOf(time), 0.0, width()); };
        painter.fillRect(QRectF(x(from), y - thickness / 2.0, x(to) - x(from), thickness), color);
    };
    painter.setClipRect(timeArea());
    if (check.predicted)
        paintBar(0.0, check.predicted->samples.back().time, middle + 6.0, 1.5, theme::quiet);
    const double flown = flight.track.samples.back().time;
    paintBar(0.0, flown, middle, 4.0, theme::game);
    if (const std::optional<double> parting = check.divergence.partsAt) {
        paintBar(*parting, flown, middle + 6.0, 2.5, theme::caution);
        painter.fillRect(QRectF(xOf(*parting) - 1.0, middle - 7.0, 2.0, 14.0), theme::caution);
    }
    paintMarks(
        painter, flight.track.events, [&](const Event& event) { return xOf(event.time); }, lane,
        theme::game);
    painter.setClipping(false);
}

// A second click on its name lets the focus follow the latest flight again.
void GameLanes::mousePressEvent(QMouseEvent* event) {
    GameView& game = workspace().game;
    const GameFlight* flight =
        flightIn((event->pos().y() + m_scrollBar->value()) / Lanes::laneHeight);
    if (flight && event->button() == Qt::LeftButton)
        game.pick(game.isPicked(*flight) && event->pos().x() < headerWidth ? nullptr : flight);
    TimeStrip::mousePressEvent(event);
}

void GameLanes::keyPressEvent(QKeyEvent* event) {
    const GameFlight* focus = workspace().game.focus();
    if (!focus || (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down))
        return TimeStrip::keyPressEvent(event);
    const std::int64_t row = m_latest - focus->number + (event->key() == Qt::Key_Up ? -1 : 1);
    if (row >= 0 && !flightIn(row)) return;
    workspace().game.pick(flightIn(row));
    const int top = static_cast<int>(std::max<std::int64_t>(row, 0)) * Lanes::laneHeight;
    m_scrollBar->setValue(
        std::clamp(m_scrollBar->value(), std::min(top, top + Lanes::laneHeight - height()), top));
}

void GameLanes::wheelEvent(QWheelEvent* event) {
    if (!m_scrollBar->isVisible() || event->modifiers() != Qt::NoModifier)
        return TimeStrip::wheelEvent(event);
    m_scrollBar->setValue(m_scrollBar->value() - event->angleDelta().y() * Lanes::laneHeight / 120);
}

void GameLanes::resizeEvent(QResizeEvent* /*event*/) { updateScrollBar(); }

// Once it has been scrolled, new flights don't push the lanes in view away.
void GameLanes::updateScrollBar() {
    const std::deque<GameFlight>& flights = workspace().game.flights();
    const std::int64_t before =
        std::exchange(m_latest, flights.empty() ? 0 : flights.back().number);
    const int needed = static_cast<int>(flights.size()) * Lanes::laneHeight;
    const int added = static_cast<int>(std::clamp<std::int64_t>(m_latest - before, 0, needed));
    m_scrollBar->setGeometry(width() - 10, 0, 10, height());
    m_scrollBar->setRange(0, std::max(0, needed - height()));
    m_scrollBar->setPageStep(height());
    m_scrollBar->setVisible(needed > height());
    if (m_scrollBar->value() > 0)
        m_scrollBar->setValue(m_scrollBar->value() + added * Lanes::laneHeight);
}

const GameFlight* GameLanes::flightIn(std::int64_t row) const {
    return row < 0 ? nullptr : workspace().link.flights().find(m_latest - row);
}

GameErrorPlot::GameErrorPlot(Workspace& workspace, TimeAxis& axis)
    : Plot(workspace, axis, tr("Game to prediction"), "m") {
    connect(&workspace.game, &GameView::changed, this, &GameErrorPlot::invalidate);
}

std::vector<Plot::Curve> GameErrorPlot::curves() const {
    const GameFlight* flight = workspace().game.focus();
    if (!flight) return {};
    const Track& track = flight->track;
    const std::vector<float>& distances = workspace().game.checkOf(*flight).divergence.distances;
    if (distances.empty()) return {};
    const auto at = [&](double time) {
        const bool isKnown = time <= track.samples[distances.size() - 1].time + 1e-6;
        return isKnown
                   ? double{distances[std::min(indexAt(track, time + 1e-6), distances.size() - 1)]}
                   : qQNaN();
    };
    return {{{distances.size(), [&](std::size_t index) { return track.samples[index].time; },
              [&](std::size_t index) { return double{distances[index]}; }, at},
             theme::game}};
}

double GameErrorPlot::leastTop() const {
    const GameFlight* flight = workspace().game.focus();
    return flight ? 2.0 * toleranceFor(*flight) : 0.0;
}

void GameErrorPlot::paintContent(QPainter& painter) {
    Plot::paintContent(painter);
    if (const GameFlight* flight = workspace().game.focus()) {
        paintThreshold(painter, toleranceFor(*flight),
                       workspace().game.checkOf(*flight).divergence.partsAt);
    }
}

}  // namespace arcwright::ui
