#include "viewport/drawing/labels.h"

#include "document/editing/outline_edits.h"
#include "document/palette.h"
#include "scene/launch.h"
#include "scene/world.h"
#include "viewport/drawing/arc_drawing.h"
#include "viewport/drawing/hud.h"
#include "viewport/drawing/recording_drawing.h"
#include "viewport/drawing/tuning_drawing.h"
#include "widgets/display_text.h"
#include "widgets/event_text.h"
#include "widgets/theme.h"

#include <QCoreApplication>
#include <QPainter>

namespace arcwright::ui {
namespace {

constexpr std::size_t mostLabelledMovers = 12;
constexpr int mostLabelledImpacts = 6;
constexpr int margin = 8;  // px

struct Style {
    QColor text = theme::text;
    QColor fill = Qt::transparent;
};

enum class Side { above, below, right, left };

// A grid of feet has no lines at round miles.
Unit gridUnit(double step) {
    return step >= 1000.0 && distanceUnit().symbol == "km" ? distanceUnit() : shownUnit("m");
}

class Labeller {
    Q_DECLARE_TR_FUNCTIONS(Labeller)

public:
    Labeller(const Workspace& workspace, const Camera& camera)
        : m_workspace(workspace),
          m_camera(camera),
          m_project(camera),
          m_view(0, 0, static_cast<int>(camera.size.x), static_cast<int>(camera.size.y)) {}

    std::vector<Sprite> label(const LabelOptions& options) {
        m_sprites = hudOf(m_workspace, m_camera);
        m_sprites.push_back(axisIndicatorOf(m_camera));
        for (const Sprite& sprite : m_sprites) m_taken.push_back(sprite.place);
        addCaptions();
        if (options.hasHints) addHints(options);
        addHandleLabels(options);
        addDistanceApart();
        const Prediction& prediction = m_workspace.predictor.prediction();
        addFlightNames();
        const std::vector<std::size_t> movers = moversToLabel();
        for (const std::size_t index : movers) {
            const Track& track = *m_workspace.placedAt(index).track;
            if (const Body* body = prediction.as<Body>(index)) {
                addEventLabels(*body, track, prediction.measures[index]);
            } else {
                addFlightLabels(prediction.objectAt(index), track);
            }
        }
        for (const Note& note : tuningNotes(m_workspace)) {
            placeBeside(note.point, {Side::right, Side::above, Side::below, Side::left}, 12,
                        note.text, {note.color, theme::withAlpha(theme::well, 0.75)});
        }
        if (!movers.empty() && !m_camera.follows()) {
            addTickLabels(*m_workspace.placedAt(movers.front()).track, tickInterval(prediction));
        }
        addRecordedNames();
        if (m_camera.isOrthographic()) addRulers();
        return std::move(m_sprites);
    }

private:
    QSize sizeOf(const QString& text) const {
        return {m_metrics.horizontalAdvance(text) + 12, m_metrics.height() + 5};
    }

    bool place(const QRect& box, const QString& text, const Style& style) {
        if (!m_view.contains(box) || std::ranges::any_of(m_taken, [&](const QRect& taken) {
                return taken.intersects(box);
            })) {
            return false;
        }
        m_taken.push_back(box);
        m_sprites.push_back(
            {box, [local = QRect({}, box.size()), text, style, font = m_font](QPainter& painter) {
                 painter.setPen(Qt::NoPen);
                 painter.setBrush(style.fill);
                 painter.drawRoundedRect(local, 4, 4);
                 painter.setFont(font);
                 painter.setPen(style.text);
                 painter.drawText(local, Qt::AlignCenter, text);
             }});
        return true;
    }

    std::optional<QPoint> pixelOf(const glm::dvec3& point) const {
        const auto pixel = m_project(point);
        if (!pixel || !QRectF(m_view).contains(pixel->x, pixel->y)) return std::nullopt;
        return QPointF(pixel->x, pixel->y).toPoint();
    }

    // On the first of the sides where there is room.
    void placeBeside(const glm::dvec3& point, std::initializer_list<Side> sides, int gap,
                     const QString& text, const Style& style) {
        const std::optional<QPoint> pixel = pixelOf(point);
        if (!pixel) return;
        QRect box({}, sizeOf(text));
        for (const Side side : sides) {
            box.moveCenter(*pixel);
            if (side == Side::above) box.moveBottom(pixel->y() - gap);
            if (side == Side::below) box.moveTop(pixel->y() + gap);
            if (side == Side::right) box.moveLeft(pixel->x() + gap);
            if (side == Side::left) box.moveRight(pixel->x() - gap);
            if (place(box, text, style)) return;
        }
    }

    void addCaptions() {
        const World& world = m_workspace.document.scene().world;
        const QString view = QStringList{tr("Perspective"), tr("Side"),    tr("Top"), tr("Orbit"),
                                         tr("Chase"),       tr("Cockpit"), tr("Both")}
                                 .at(static_cast<int>(m_camera.view));
        const Prediction& prediction = m_workspace.predictor.prediction();
        const double grid = gridStep(m_camera);
        const Unit unit = gridUnit(grid);
        QString scales =
            tr("%1  ·  grid %2 %3").arg(view, tickText(grid, grid, unit), toQt(unit.symbol));
        if (prediction.size() > 0)
            scales += "  ·  " + tr("a dot every %1 s").arg(tickInterval(prediction));
        place(QRect(QPoint(margin, margin), sizeOf(scales)), scales,
              {theme::quiet, theme::withAlpha(theme::well, 0.6)});
        int top = margin;
        for (const auto& [wind, unit] : {std::pair(inWorld(world, world.wind), "m/s²"),
                                         {inWorld(world, world.air.velocity), "m/s"}}) {
            if (wind != glm::dvec3(0.0)) addWind(wind, unit, top += sizeOf(scales).height() + 4);
        }
    }

    void addHints(const LabelOptions& options) {
        addToolHint(options.tool);
        if (options.isDrawing) {
            addInstruction(
                tr("Click to place each point. Enter finishes, Backspace takes one back, and Esc "
                   "cancels."));
        } else if (m_workspace.recordings.firstPart()) {
            addInstruction(
                tr("This is the first part of %1. The rest is loading…")
                    .arg(shortName(m_workspace.recordings.fileBeingRead().toStdString(), 40)));
        } else if (selectedOutline(m_workspace.document) && options.tool == Tool::move) {
            addInstruction(
                tr("Drag a point. Double-click an edge to add one, or a point to remove it."));
        } else if (m_workspace.actors.size() == 0) {
            addInvitation();
        }
    }

    void addInvitation() {
        const QString text =
            tr("Nothing moves yet. Add a body or a preset, or drop a prefab or a recording here.");
        QRect box({}, sizeOf(text) + QSize(16, 12));
        box.moveCenter({m_view.center().x(), m_view.height() / 3});
        place(box, text, {theme::text, theme::withAlpha(theme::well, 0.85)});
    }

    void addInstruction(const QString& text) {
        QRect box({}, sizeOf(text));
        box.moveCenter({m_view.center().x(), margin + 2 * box.height()});
        place(box, text, {theme::text, theme::withAlpha(theme::well, 0.85)});
    }

    void addToolHint(Tool tool) {
        const Names& selection = m_workspace.document.selection();
        if (selection.size() != 1) return;
        const Scene& scene = m_workspace.document.scene();
        const Body* body = findNamed(scene.bodies, *selection.begin());
        if (body ? body->shape == BodyShape::sphere && tool == Tool::move
                 : !findNamed(scene.obstacles, *selection.begin()))
            return;
        QPoint at(margin, m_view.bottom() - sizeOf({}).height() -
                              (m_camera.isOrthographic() ? 24 : margin));
        for (const auto& [each, text] : {std::pair(Tool::move, tr("W  Move")),
                                         {Tool::turn, tr("E  Rotate")},
                                         {Tool::resize, tr("R  Resize")}}) {
            place(QRect(at, sizeOf(text)), text,
                  each == tool ? Style{theme::text, theme::selected}
                               : Style{theme::quiet, theme::withAlpha(theme::well, 0.6)});
            at.rx() += sizeOf(text).width() + 3;
        }
    }

    void addWind(const glm::dvec3& wind, const QString& unit, int top) {
        const QString text = tr("wind %1").arg(figureText(glm::length(wind), 1, unit));
        const QRect box(QPoint(margin, top), sizeOf(text));
        if (!place(box, text, {theme::text, theme::withAlpha(theme::well, 0.6)})) return;
        const glm::dvec3 seen = glm::normalize(wind) * m_camera.axes();
        m_sprites.push_back(
            {QRect(box.right() + 2, box.center().y() - 16, 32, 32), [seen](QPainter& painter) {
                 const double length = 13.0 * std::hypot(seen.x, seen.y);
                 painter.translate(16, 16);
                 painter.rotate(glm::degrees(std::atan2(-seen.y, seen.x)));
                 painter.setPen(QPen(theme::text, 1.6, Qt::SolidLine, Qt::RoundCap));
                 painter.drawLine(QPointF(-length, 0), QPointF(length, 0));
                 painter.drawPolyline(QPolygonF({{length - 5, -4}, {length, 0}, {length - 5, 4}}));
             }});
    }

    void addHandleLabels(const LabelOptions& options) {
        const Scene& scene = m_workspace.document.scene();
        const std::span<const Handle> handles = options.handles;
        for (const Handle& handle : handles) {
            if (const auto knob = pixelOf(handle.knob)) {
                m_taken.emplace_back(*knob - QPoint(9, 9), QSize(18, 18));
            }
        }
        const auto sides = {Side::left, Side::above, Side::right, Side::below};
        const Style bright{theme::well, theme::text};
        const bool isNoted = options.active && !options.dragNote.isEmpty();
        if (isNoted) {
            // A blocked shot may have lost the handle that is being dragged.
            const auto held = std::ranges::find_if(
                handles, [&](const Handle& handle) { return handle.is(options.active); });
            placeBeside(held == handles.end() ? options.active->knob : held->knob, sides, 14,
                        m_metrics.elidedText(options.dragNote, Qt::ElideRight, m_view.width() / 2),
                        bright);
        }
        for (const Handle& handle : handles) {
            if (handle.is(options.active)) {
                if (!isNoted) placeBeside(handle.knob, sides, 14, readoutOf(scene, handle), bright);
            } else if (handle.waypoint && handle.grip == Grip::moveFreely) {
                placeBeside(handle.knob, {Side::right, Side::left}, 11,
                            QString::number(*handle.waypoint + 1),
                            {theme::text, theme::withAlpha(theme::well, 0.7)});
            } else if (options.invitesDrag && handle.grip == Grip::launch &&
                       m_workspace.document.selection().size() == 1) {
                placeBeside(handle.knob, sides, 14, tr("Drag to aim"), bright);
            }
        }
    }

    // Those with emphasis come first.
    std::vector<std::size_t> moversToLabel() const {
        const Prediction& prediction = m_workspace.predictor.prediction();
        const Emphasis isEmphasised(m_workspace.document);
        std::vector<std::size_t> indices;
        for (std::size_t index = 0; index < prediction.size(); ++index) {
            const Object& mover = prediction.objectAt(index);
            const Body* body = prediction.as<Body>(index);
            const bool isProp = body && !hasLauncher(*body) &&
                                launchVelocity(prediction.scene->world, *body) == glm::dvec3(0.0);
            const bool isRound =
                body && isOnTrigger(body->launcher) && body->role != WeaponRole::bomb;
            if (!mover.hidden && !isRound &&
                (isEmphasised(mover) || (prediction.size() <= 12 && !body) ||
                 (prediction.size() <= 4 && !isProp))) {
                indices.push_back(index);
            }
        }
        std::stable_partition(indices.begin(), indices.end(), [&](std::size_t index) {
            return isEmphasised(prediction.objectAt(index));
        });
        indices.resize(std::min(indices.size(), mostLabelledMovers));
        return indices;
    }

    void addEventLabels(const Body& body, const Track& track, const ShotMeasures& measures) {
        const Style strong{colorOf(body).lighter(115), theme::withAlpha(theme::well, 0.85)};
        const Style plain{colorOf(body), theme::withAlpha(theme::well, 0.55)};
        if (const Event* tunnel = firstEvent(track, EventKind::tunnel)) {
            placeBeside(tunnel->position, {Side::above, Side::below}, 13,
                        tr("passes through %1").arg(shortObstacleName(tunnel->other, 16)),
                        {theme::danger.lighter(120), theme::withAlpha(theme::well, 0.85)});
        }
        const auto apex = std::ranges::find_if(track.events, [&](const Event& event) {
            return event.kind == EventKind::apex && event.position.y == measures.apex;
        });
        if (apex != track.events.end()) {
            placeBeside(apex->position, {Side::above, Side::below}, 11,
                        tr("apex %1").arg(figureText(apex->position.y, 2, "m")), strong);
        }
        if (!measures.landing) return;
        const Landing& landing = *measures.landing;
        placeBeside(landing.position, {Side::below, Side::right, Side::left, Side::above}, 11,
                    figureText(landing.range, 2, "m") + "  ·  " +
                        figureText(landing.time - measures.launchTime, 2, "s"),
                    strong);
        if (!Emphasis(m_workspace.document)(body)) return;
        for (int impacts = 1; const Event& event : track.events) {
            if (!event.impact || event.impact->time <= landing.time) continue;
            if (++impacts > mostLabelledImpacts) break;
            placeBeside(
                placeOf(event), {Side::below}, 10,
                figureText(levelDistance(track.samples.front().position, placeOf(event)), 1, "m"),
                plain);
        }
    }

    void addFlightLabels(const Object& mover, const Track& track) {
        for (const Event& event :
             std::span(track.events).first(std::min<std::size_t>(track.events.size(), 50))) {
            if (event.kind == EventKind::waypoint) continue;
            const QString what = event.kind == EventKind::miss
                                     ? tr("misses by %1").arg(figureText(event.distance, 1, "m"))
                                 : event.kind == EventKind::waypointSkipped
                                     ? tr("skips waypoint %1").arg(toQt(event.other))
                                     : wordOf(event.kind);
            placeBeside(event.position, {Side::above, Side::below}, 12,
                        what + "  ·  " + figureText(event.time, 1, "s"),
                        {event.kind == EventKind::crash ? theme::danger : colorOf(mover),
                         theme::withAlpha(theme::well, 0.8)});
        }
    }

    static QString withHeightAndSpeed(const QString& name, const Sample& now) {
        return name + "  ·  " + figureText(now.position.y, 0, "m") + "  ·  " +
               figureText(now.speed, 0, "m/s");
    }

    // Of aircraft, and of a selected missile, where they are now.
    void addFlightNames() {
        constexpr std::size_t mostNames = 24;
        const Prediction& prediction = m_workspace.predictor.prediction();
        const double time = m_workspace.playhead.time();
        const std::optional<std::size_t> followed =
            m_camera.isRiding() ? m_workspace.focus() : std::nullopt;
        for (std::size_t index = prediction.scene->bodies.size(), tried = 0;
             index < prediction.size() && tried < mostNames; ++index) {
            const Actor& actor = m_workspace.actors[index];
            const PlacedTrack track = m_workspace.placedAt(index);
            const bool isWanted =
                actor.model == Model::aircraft || isSelected(m_workspace.document, actor);
            if (actor.hidden || !isWanted || index == followed || !track.existsAt(time)) continue;
            ++tried;
            placeBeside(track.at(time).position,
                        {Side::above, Side::below, Side::right, Side::left}, 22,
                        withHeightAndSpeed(m_metrics.elidedText(actor.label, Qt::ElideMiddle, 120),
                                           track.at(time)),
                        {actor.color, theme::withAlpha(theme::well, 0.7)});
        }
    }

    void addTickLabels(const Track& track, double betweenDots) {
        const double interval = 5.0 * betweenDots;
        // Only in the air: along the ground they would crowd the impacts.
        const Event* impact = firstEvent(track, EventKind::contact);
        const double until = impact ? momentOf(*impact) : track.samples.back().time;
        for (int tick = 1; tick < 20 && tick * interval < until; ++tick) {
            const Sample sample = sampleAt(track, tick * interval);
            if (sample.speed < 0.5 || tick * interval < track.samples.front().time) continue;
            const bool goesRight = glm::dot(sample.velocity, m_camera.axes()[0]) > 0.0;
            const Side inside = goesRight == (sample.velocity.y > 0.0) ? Side::right : Side::left;
            placeBeside(
                sample.position + glm::dvec3(0, -7, 0) * m_camera.metresPerPixel(sample.position),
                {inside}, 2, QString::number(tick * interval) + " s", {theme::quiet});
        }
    }

    void addDistanceApart() {
        const auto ends = comparedPositions(m_workspace);
        if (!ends) return;
        placeBeside(((*ends)[0] + (*ends)[1]) / 2.0,
                    {Side::above, Side::below, Side::right, Side::left}, 14,
                    tr("%1 apart").arg(lengthText(glm::distance((*ends)[0], (*ends)[1]))),
                    {theme::text, theme::withAlpha(theme::well, 0.85)});
    }

    // The selected first, and then the nearest, for as long as there is room.
    void addRecordedNames() {
        const std::vector<const Actor*> present = presentActors(m_workspace);
        const bool isCrowded = present.size() > mostModels;
        const std::size_t mostNames = isCrowded ? 10 : 24;
        constexpr std::size_t mostTries = 300;
        std::vector<std::tuple<bool, double, const Actor*>> inView;
        const double time = m_workspace.playhead.time();
        for (const Actor* actor : present) {
            const glm::dvec3 position = actor->track.at(time).position;
            const double distance = glm::distance(position, m_camera.target);
            const bool isFollowed = m_camera.follows() && distance < m_camera.distance;
            if (!pixelOf(position) || isFollowed) continue;
            inView.emplace_back(!m_workspace.document.selection().contains(actor->name), distance,
                                actor);
        }
        std::ranges::sort(inView);
        inView.resize(std::min(inView.size(), mostTries));
        if (inView.size() <= mostNames) {  // and then no name covers an object
            for (const auto& [isOther, distance, actor] : inView) {
                const QPoint centre = pixelOf(actor->track.at(time).position).value_or(QPoint());
                m_taken.emplace_back(centre - QPoint(12, 6), QSize(24, 12));
            }
        }
        const std::size_t mostSprites = m_sprites.size() + mostNames;
        for (const auto& [isOther, distance, actor] : inView) {
            if (m_sprites.size() == mostSprites) return;
            const QString name = m_metrics.elidedText(actor->label, Qt::ElideMiddle, 170);
            const bool flies = actor->model == Model::aircraft || actor->model == Model::missile;
            placeBeside(actor->track.at(time).position,
                        {Side::above, Side::below, Side::right, Side::left},
                        isCrowded && isOther ? 4 : 18,
                        flies && (!isOther || inView.size() <= 12)
                            ? withHeightAndSpeed(name, actor->track.at(time))
                            : name,
                        {actor->color, theme::withAlpha(theme::well, isOther ? 0.55 : 0.9)});
        }
        for (const Landmark& landmark : m_workspace.actors.landmarks()) {
            if (m_sprites.size() == mostSprites) return;
            placeBeside(landmark.position, {Side::above}, 8, shortName(landmark.name, 24),
                        {theme::quiet});
        }
    }

    // Coordinates along the bottom and the left edge.
    void addRulers() {
        const double scale = m_camera.metresPerPixel(m_camera.target);
        constexpr double leastPixels = 50.0;
        const double step = std::max(gridStep(m_camera), roundStep(leastPixels * scale, "m"));
        const Unit unit = gridUnit(step);
        const glm::dvec3 centre = m_camera.target * m_camera.axes();
        for (int axis = 0; axis < 2; ++axis) {
            const int reach = static_cast<int>(m_camera.size[axis] / 2.0 * scale / step) + 1;
            for (int index = -reach; index <= reach; ++index) {
                const double value = (std::round(centre[axis] / step) + index) * step;
                const int offset = qRound((value - centre[axis]) / scale);
                const QString text =
                    tickText(value, step, unit) + (unit.symbol == "km" ? " km" : "");
                QRect box({}, sizeOf(text));
                box.moveCenter(m_view.center() +
                               (axis == 0 ? QPoint(offset, 0) : QPoint(0, -offset)));
                axis == 0 ? box.moveBottom(m_view.bottom()) : box.moveLeft(0);
                place(box, text, {theme::quiet});
            }
        }
    }

    const Workspace& m_workspace;
    const Camera& m_camera;
    Projection m_project;
    QRect m_view;
    QFont m_font = theme::smallFont();
    QFontMetrics m_metrics{m_font};
    std::vector<QRect> m_taken;
    std::vector<Sprite> m_sprites;
};

}  // namespace

std::vector<Sprite> labelsOf(const Workspace& workspace, const Camera& camera,
                             const LabelOptions& options) {
    return Labeller(workspace, camera).label(options);
}

}  // namespace arcwright::ui
