#include "viewport/drawing/hud.h"

#include "scene/launch.h"
#include "scene/text.h"
#include "viewport/drawing/combat_hud.h"
#include "viewport/drawing/recording_drawing.h"
#include "widgets/display_text.h"
#include "widgets/theme.h"

#include <QPainter>

namespace arcwright::ui {
namespace {

constexpr int hudMargin = 8;  // px

void paintPanel(QPainter& painter, const QSize& size) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::withAlpha(theme::well, 0.8));
    painter.drawRoundedRect(QRect({}, size), 6, 6);
}

QString stateOf(const Track& track, double time) {
    if (isInBand(track, BandKind::down, time))
        return firstEvent(track, EventKind::destroyed) ? QObject::tr("Shot down")
                                                       : QObject::tr("Crash");
    if (isInBand(track, BandKind::defending, time)) return QObject::tr("Defending");
    if (isInBand(track, BandKind::stunt, time)) return QObject::tr("Stunt");
    if (isInBand(track, BandKind::stall, time)) return QObject::tr("Stall");
    if (isInBand(track, BandKind::avoiding, time)) return QObject::tr("Avoiding");
    return isInBand(track, BandKind::ground, time) ? QObject::tr("On ground")
                                                   : QObject::tr("Flying");
}

using Dials = QList<std::pair<QString, QString>>;

Dials flightDialsOf(const Instruments& now) {
    return {{QObject::tr("Speed"), figureText(now.speed, 0, "m/s")},
            {QObject::tr("Above ground"), figureText(now.height, 0, "m")},
            {QObject::tr("Heading"), figureText(compassHeading(now.heading, 0), 0, "°")},
            {QObject::tr("Throttle"), figureText(100.0 * now.throttle, 0) + '%'},
            {QObject::tr("State"), now.state}};
}

// `row` counts up from the bottom. With `isInTrouble` the last dial is red.
Sprite instrumentPanel(const Dials& dials, int row, bool isInTrouble, const Camera& camera) {
    constexpr int dialWidth = 82;
    const QSize size(dialWidth * static_cast<int>(dials.size()) + 16, 42);
    const QPoint corner(
        (static_cast<int>(camera.size.x) - size.width()) / 2,
        static_cast<int>(camera.size.y) - (row + 1) * (size.height() + 3) + 3 - hudMargin);
    return {QRect(corner, size), [dials, size, isInTrouble](QPainter& painter) {
                paintPanel(painter, size);
                QFont large = theme::smallFont();
                large.setPixelSize(14);
                large.setWeight(QFont::DemiBold);
                for (int left = 6; const auto& [label, value] : dials) {
                    painter.setFont(theme::smallFont());
                    painter.setPen(theme::quiet);
                    painter.drawText(QRect(left, 4, dialWidth, 14), Qt::AlignCenter, label);
                    painter.setFont(large);
                    painter.setPen(isInTrouble && &value == &dials.back().second ? theme::danger
                                                                                 : theme::text);
                    painter.drawText(QRect(left, 18, dialWidth, 20),
                                     Qt::AlignCenter | Qt::TextDontClip, value);
                    left += dialWidth;
                }
            }};
}

// Where the nose points.
Sprite boresight(const Camera& camera) {
    const QPoint centre = QPointF(camera.size.x / 2.0, camera.size.y / 2.0).toPoint();
    return {QRect(centre - QPoint(40, 12), QSize(80, 24)), [](QPainter& painter) {
                painter.translate(40, 12);
                painter.setPen(QPen(theme::good, 1.5));
                painter.drawPolyline(
                    QPolygonF({{-38, 0}, {-14, 0}, {-7, 9}, {0, 0}, {7, 9}, {14, 0}, {38, 0}}));
            }};
}

Sprite controlsCard() {
    const QList<QStringList> rows{
        {QObject::tr("Throttle, brake"), "W  S", QObject::tr("Triggers")},
        {QObject::tr("Nose up, down"), "↑  ↓", QObject::tr("Left stick")},
        {QObject::tr("Turn"), "←  →", QObject::tr("Left stick")},
        {QObject::tr("Strafe"), "A  D", QObject::tr("Right stick")},
        {QObject::tr("Break"), "Q  E", QObject::tr("Bumpers")},
        {QObject::tr("Half loop"), "R  F", "Y  A"},
        {QObject::tr("Roll"), ",  .", QObject::tr("Pad ← →")},
        {QObject::tr("Gun, missile"), "X  C", "X  B"},
        {QObject::tr("Flare, bomb"), "Z  V", QObject::tr("Pad ↑ ↓")},
        {QObject::tr("Pause"), QObject::tr("Space"), ""},
        {QObject::tr("Leave"), QObject::tr("T  Esc"), QObject::tr("Start")}};
    constexpr int rowHeight = 16;
    const QSize size(222, rowHeight * static_cast<int>(rows.size()) + 12);
    return {QRect(QPoint(hudMargin, 60), size), [rows, size](QPainter& painter) {
                paintPanel(painter, size);
                painter.setFont(theme::smallFont());
                for (int baseline = 18; const QStringList& row : rows) {
                    painter.setPen(theme::quiet);
                    painter.drawText(10, baseline, row[0]);
                    painter.drawText(154, baseline, row[2]);
                    painter.setPen(theme::text);
                    painter.drawText(106, baseline, row[1]);
                    baseline += rowHeight;
                }
            }};
}

// What the colours of a recording's trails stand for.
Sprite trailLegend(const Actor& actor, const Camera& camera) {
    const bool isSpeed = actor.recording->trailColor == TrailColor::speed;
    const QString unit = isSpeed ? "m/s" : "m";
    const QString title =
        titleWithUnit(isSpeed ? QObject::tr("Speed") : QObject::tr("Height"), unit);
    const QSize size(170, 42);
    const QPoint corner(static_cast<int>(camera.size.x) - size.width() - hudMargin,
                        static_cast<int>(camera.size.y) - size.height() - 3 * hudMargin);
    return {QRect(corner, size), [title, unit, size, range = trailRange(actor)](QPainter& painter) {
                paintPanel(painter, size);
                const QRect text = QRect({}, size).adjusted(10, 5, -10, -20);
                const int decimals = range.high - range.low < 20.0 ? 1 : 0;
                painter.setFont(theme::smallFont());
                painter.setPen(theme::quiet);
                painter.drawText(text, Qt::AlignCenter, title);
                painter.setPen(theme::text);
                painter.drawText(text, Qt::AlignLeft | Qt::AlignVCenter,
                                 shownNumber(range.low, decimals, unit));
                painter.drawText(text, Qt::AlignRight | Qt::AlignVCenter,
                                 shownNumber(range.high, decimals, unit));
                for (int x = 0; x < text.width(); ++x) {
                    painter.fillRect(text.left() + x, 26, 1, 8,
                                     theme::trail(x / (text.width() - 1.0)));
                }
            }};
}

// Of those whose trails are coloured by a value, preferably a selected one.
const Actor* legendSubject(const Workspace& workspace) {
    const Actor* subject = nullptr;
    for (const Actor& actor : workspace.actors.recorded()) {
        if (actor.hidden || actor.recording->trailColor == TrailColor::object) continue;
        if (isSelected(workspace.document, actor)) return &actor;
        if (!subject) subject = &actor;
    }
    return subject;
}

}  // namespace

std::optional<Instruments> instrumentsOf(const Workspace& workspace) {
    const Prediction& prediction = workspace.predictor.prediction();
    const std::optional<std::size_t> focus = workspace.focus();
    const Aircraft* aircraft = focus ? prediction.as<Aircraft>(*focus) : nullptr;
    if (!aircraft) return std::nullopt;
    const Track& track = *workspace.placedAt(*focus).track;
    const double time = workspace.playhead.time();
    const Sample sample = sampleAt(track, time);
    const double ground = groundLevelAt(*prediction.level, sample.position, 0.0);
    const Channel* throttle = findChannel(track, "throttle");
    const bool isDown = isInBand(track, BandKind::down, time);
    const bool isChased = !isDown && workspace.flight.isChased();
    return Instruments{
        sample.speed,
        sample.position.y - (std::isfinite(ground) ? ground + aircraft->airframe.gearHeight : 0.0),
        compassHeading(aimOf(sample.orientation * glm::dvec3(0, 0, 1)).heading, 6),
        throttle ? valueAt(*throttle, time) : 0.0,
        isChased ? QObject::tr("Missile!") : stateOf(track, time),
        isChased || isDown || isInBand(track, BandKind::stall, time)};
}

std::vector<Sprite> hudOf(const Workspace& workspace, const Camera& camera) {
    std::vector<Sprite> sprites;
    if (const std::optional<Instruments> instruments = instrumentsOf(workspace)) {
        sprites.push_back(
            instrumentPanel(flightDialsOf(*instruments), 0, instruments->isInTrouble, camera));
        if (const Dials dials = combatDialsOf(workspace, *workspace.focus()); !dials.isEmpty())
            sprites.push_back(instrumentPanel(dials, 1, false, camera));
    }
    if (const Actor* actor = legendSubject(workspace))
        sprites.push_back(trailLegend(*actor, camera));
    if (camera.view == View::cockpit) sprites.push_back(boresight(camera));
    if (workspace.flight.isActive()) sprites.push_back(controlsCard());
    std::ranges::move(gunSightOf(workspace, camera), std::back_inserter(sprites));
    return sprites;
}

Sprite axisIndicatorOf(const Camera& camera) {
    constexpr int size = 76;
    const QRect box(static_cast<int>(camera.size.x) - size - 5, 4, size, size);
    return {
        box,
        [toCamera = glm::transpose(camera.axes()), font = theme::smallFont()](QPainter& painter) {
            std::array order{0, 1, 2};
            std::ranges::sort(order, std::greater{}, [&](int axis) { return toCamera[axis].z; });
            painter.translate(size / 2.0, size / 2.0);
            painter.setFont(font);
            for (const int axis : order) {
                const QColor color = theme::axes.at(static_cast<std::size_t>(axis));
                const QPointF tip = QPointF(toCamera[axis].x, -toCamera[axis].y) * 27.0;
                painter.setPen(QPen(color, 2));
                painter.setBrush(color);
                painter.drawLine(QPointF(), tip);
                painter.drawEllipse(tip, 7, 7);
                painter.setPen(theme::well);
                painter.drawText(QRectF(tip - QPointF(8, 9), QSizeF(16, 16)), Qt::AlignCenter,
                                 QChar('x' + axis));
            }
        }};
}

}  // namespace arcwright::ui
