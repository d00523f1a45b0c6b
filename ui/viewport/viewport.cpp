#include "viewport/viewport.h"

#include "document/editing/edits.h"
#include "scene/world.h"
#include "viewport/drawing/body_drawing.h"
#include "viewport/drawing/flight_drawing.h"
#include "viewport/drawing/game_drawing.h"
#include "viewport/drawing/labels.h"
#include "viewport/drawing/recording_drawing.h"
#include "viewport/drawing/tuning_drawing.h"
#include "viewport/rendering/renderer.h"
#include "widgets/theme.h"

#include <QMouseEvent>
#include <QVBoxLayout>

namespace arcwright::ui {
namespace {

// After an edit a frame waits this long for the prediction, so that a quick one is drawn only once.
constexpr int predictionPatience = 40;  // ms

glm::dvec2 pixelOf(const QSinglePointEvent* event) {
    return {event->position().x(), event->position().y()};
}

Drawing emptyLayers(Layer first, Layer last) {
    Drawing drawing;
    for (int layer = static_cast<int>(first); layer <= static_cast<int>(last); ++layer) {
        drawing[static_cast<Layer>(layer)];
    }
    return drawing;
}

}  // namespace

Viewport::Viewport(Workspace& workspace) : m_workspace(workspace), m_renderer(new Renderer) {
    // A window container's own focus is unreliable, so this widget takes the input in its place.
    QWidget* container = createWindowContainer(m_renderer, this);
    container->setAttribute(Qt::WA_TransparentForMouseEvents);
    container->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(container);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(240, 160);
    setAccessibleName(tr("Viewport"));

    m_frameTimer.setSingleShot(true);
    connect(&m_frameTimer, &QTimer::timeout, this, [this] {
        prepareFrame();
        m_renderer->drawFrame();
        emit frameDrawn();
    });
    const auto invalidate = [this](int patience) {
        m_isSceneStale = true;
        requestFrame(patience);
    };
    const Document& document = workspace.document;
    connect(m_renderer, &Renderer::needsFrame, this, [this] { requestFrame(); });
    connect(&workspace.playhead, &Playhead::moved, this, [this] { requestFrame(); });
    connect(&document, &Document::selectionChanged, this, [=] { invalidate(0); });
    connect(&workspace.actors, &ActorList::changed, this, [=] { invalidate(0); });
    connect(&document, &Document::sceneChanged, this, [=] { invalidate(predictionPatience); });
    connect(&workspace.comparer, &Comparer::changed, this, [this] { requestFrame(); });
    connect(&workspace.game, &GameView::changed, this, [this] { requestFrame(); });
    connect(&workspace.studies, &Studies::changed, this, [=] { invalidate(0); });
    connect(&workspace.meshes, &Meshes::added, &m_rig, &CameraRig::frameSelection);
    connect(&document, &Document::wasReset, this, [this] { stopDrawing(false); });
    connect(&workspace.pins, &Pins::changed, this, [=] { invalidate(0); });
    connect(&m_rig, &CameraRig::viewChanged, this, [=] { invalidate(0); });
    connect(&m_rig, &CameraRig::moved, this, [this] { requestFrame(); });
    connect(&workspace.flight, &LiveFlight::activeChanged, this, [=, this](bool active) {
        if (active) setFocus();
        invalidate(0);
    });
}

void Viewport::setTool(Tool tool) {
    m_tool = tool;
    m_active.reset();
    requestFrame();
}

void Viewport::startDrawing(Shape shape) {
    m_workspace.document.select({});
    m_pen.emplace(shape);
    m_rig.faceThePlane();
    setCursor(Qt::CrossCursor);
    setFocus();
    requestFrame();
}

void Viewport::stopDrawing(bool keepsIt) {
    const std::optional<OutlinePen> pen = std::exchange(m_pen, std::nullopt);
    if (pen && keepsIt) pen->finish(m_workspace.document);
    unsetCursor();
    requestFrame();
}

bool Viewport::takePenKey(int key) {
    if (!m_pen) return false;
    if (key == Qt::Key_Backspace) {
        m_pen->takeBack();
        requestFrame();
    } else if (key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter) {
        stopDrawing(key != Qt::Key_Escape);
    } else {
        return false;
    }
    return true;
}

void Viewport::rebuildScene() {
    Drawing drawing = emptyLayers(Layer::outlines, Layer::marks);
    m_obstacles.update(m_workspace.document, drawing);
    drawTuning(m_workspace, camera(), drawing);
    drawArcs(m_workspace, camera().view == View::cockpit ? m_workspace.focus() : std::nullopt,
             drawing);
    if (!camera().isRiding()) drawRecordedPaths(m_workspace, drawing);
    m_renderer->setDrawing(drawing);
    m_isSceneStale = false;
}

QImage Viewport::capture() {
    prepareFrame();
    return m_renderer->capture();
}

// A large one is drawn as on a sharper screen, so that its lines and labels keep their weight.
QImage Viewport::picture(const PictureOptions& options) {
    const QSize& size = options.size;
    const double scale = std::max(1.0, std::min(size.width() / 1280.0, size.height() / 720.0));
    m_renderer->setTarget(size, scale);
    m_rig.resize(glm::dvec2(size.width(), size.height()) / scale);
    prepareFrame(&options);
    QImage image = m_renderer->capture().convertToFormat(QImage::Format_RGB32);
    m_renderer->setTarget({}, 1.0);
    m_rig.resize({width(), height()});
    requestFrame();
    return image;
}

bool Viewport::event(QEvent* event) {
    // No shortcut may change the scene under a drag.
    if (event->type() == QEvent::ShortcutOverride && m_press && m_press->drag) event->accept();
    if (event->type() == QEvent::ShortcutOverride && m_pen &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Backspace)
        event->accept();
    if (event->type() == QEvent::Leave && !m_press) hover(glm::dvec2(-1e6));
    return QWidget::event(event);
}

void Viewport::resizeEvent(QResizeEvent* /*event*/) {
    m_rig.resize({width(), height()});
    m_rig.keepShotInView();
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    if (m_press) return;
    const glm::dvec2 pixel = pixelOf(event);
    m_press = Press{event->button(), pixel};
    if (event->button() != Qt::LeftButton ||
        event->modifiers().testAnyFlags(Qt::AltModifier | Qt::ShiftModifier)) {
        return;
    }
    if (const std::optional<Handle> handle = grabbableAt(pixel)) {
        m_press->drag.emplace(m_workspace, *handle, camera(), pixel);
    }
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    const glm::dvec2 pixel = pixelOf(event);
    // A dialog that opens during a drag takes the release.
    if (m_press && !event->buttons().testFlag(m_press->button)) {
        m_press.reset();
        m_workspace.document.endGesture();
    }
    if (m_pen) {
        m_pen->moveTo(camera(), pixel, event->modifiers().testFlag(Qt::ControlModifier));
        requestFrame();
    }
    if (!m_press) return hover(pixel);
    Press& press = *m_press;
    if (!press.isDragging && glm::distance(pixel, press.last) < theme::dragThreshold) return;
    const bool isFirstMove = !std::exchange(press.isDragging, true);
    if (!press.drag) {
        return m_rig.drag(pixel - std::exchange(press.last, pixel), press.button,
                          event->modifiers());
    }

    Document& document = m_workspace.document;
    if (isFirstMove) document.beginGesture(press.drag->description());
    m_active = press.drag->handle();
    m_hasAimed |= m_active->grip == Grip::launch;
    const bool snap = event->modifiers().testFlag(Qt::ControlModifier);
    if (const auto edit = press.drag->editFor(pixel, document.selection(), snap)) {
        document.updateGesture(*edit);
    } else {
        requestFrame();  // for the note that says why
    }
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    if (!m_press || event->button() != m_press->button) return;
    const Press press = *m_press;
    m_press.reset();
    const bool isOnHandle = press.drag && (press.drag->handle().grip != Grip::moveFreely ||
                                           press.drag->handle().waypoint);
    if (press.isDragging && press.drag) m_workspace.document.endGesture();
    if (!press.isDragging && !isOnHandle && press.button == Qt::LeftButton) {
        click(pixelOf(event), event->modifiers());
    }
    hover(pixelOf(event));
}

// Places a waypoint of the selected aircraft or a point of the selected outline, or removes the one
// that is there.
void Viewport::mouseDoubleClickEvent(QMouseEvent* event) {
    Document& document = m_workspace.document;
    const glm::dvec2 pixel = pixelOf(event);
    if (event->button() != Qt::LeftButton || m_workspace.flight.isActive()) {
        return mousePressEvent(event);
    }
    if (m_pen) return stopDrawing(true);
    const std::optional<Handle> handle = grabbableAt(pixel);
    if (handle && handle->waypoint)
        return removeWaypoint(document, handle->object, *handle->waypoint);
    if (handle && handle->grip == Grip::point)
        return removePoint(document, static_cast<std::size_t>(handle->component));
    if (insertPointAt(document, camera(), pixel)) return;
    if (findNamed(document.scene().aircraft, m_deselected)) {
        document.select({m_deselected});  // the first click's doing
    }
    const Aircraft* aircraft = selectedAircraft(document);
    if (!aircraft) return mousePressEvent(event);
    const Ray ray = camera().rayThrough(pixel);
    // At the route's height if the pointer is over that level, or else as far off as the view's
    // middle.
    const glm::dvec3 beside =
        ray.origin + ray.direction * glm::dot(camera().target - ray.origin, ray.direction);
    const auto level =
        camera().crossing(ray, {0.0, nextWaypointHeight(*aircraft), 0.0}, {0.0, 1.0, 0.0});
    addWaypoint(document, glm::round(level.value_or(beside)));
}

void Viewport::wheelEvent(QWheelEvent* event) {
    if (m_press && m_press->drag) return;
    m_rig.zoomBy(event->angleDelta().y() / 120.0, pixelOf(event));
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    constexpr double stride = 30.0;  // px of the drag that an arrow stands for
    Document& document = m_workspace.document;
    const auto dragBy = [&](double x, double y) {
        const bool pans = event->modifiers().testFlag(Qt::ShiftModifier);
        m_rig.drag(glm::dvec2(x, y) * stride, Qt::LeftButton,
                   pans ? Qt::ShiftModifier : Qt::AltModifier);
    };
    if (takePenKey(event->key())) return;
    if (event->key() == Qt::Key_Escape)
        return document.inGesture() ? document.cancelGesture() : document.select({});
    if (m_press) return;
    switch (event->key()) {
        case Qt::Key_Left: return dragBy(1.0, 0.0);
        case Qt::Key_Right: return dragBy(-1.0, 0.0);
        case Qt::Key_Up: return dragBy(0.0, 1.0);
        case Qt::Key_Down: return dragBy(0.0, -1.0);
        case Qt::Key_Plus:
        case Qt::Key_Equal: return m_rig.zoomBy(1.0, camera().size / 2.0);
        case Qt::Key_Minus: return m_rig.zoomBy(-1.0, camera().size / 2.0);
        default: QWidget::keyPressEvent(event);
    }
}

// A handle, or an object that is selected already.
std::optional<Handle> Viewport::grabbableAt(const glm::dvec2& pixel) const {
    const Document& document = m_workspace.document;
    if (m_pen) return std::nullopt;
    if (auto handle = handleAt(handlesOf(m_workspace, camera(), m_tool), camera(), pixel))
        return handle;
    const std::optional<Pick> picked = pickDraggable(m_workspace, camera(), pixel);
    const Object* object = picked ? findObject(document.scene(), picked->name) : nullptr;
    if (!object || !document.isSelected(*object)) return std::nullopt;
    const glm::dvec3 position = inWorld(document.scene().world, object->position);
    return Handle{Grip::moveFreely, object->name, position, position};
}

void Viewport::hover(const glm::dvec2& pixel) {
    const std::optional<Handle> handle = grabbableAt(pixel);
    if (handle ? handle->is(m_active) : !m_active) return;
    m_active = handle;
    setCursor(handle ? Qt::OpenHandCursor : Qt::ArrowCursor);
    requestFrame();
}

void Viewport::click(const glm::dvec2& pixel, Qt::KeyboardModifiers modifiers) {
    if (m_pen) {
        m_pen->moveTo(camera(), pixel, modifiers.testFlag(Qt::ControlModifier));
        return m_pen->click(camera()) ? stopDrawing(true) : requestFrame();
    }
    const Aircraft* aircraft = selectedAircraft(m_workspace.document);
    m_deselected = aircraft ? aircraft->name : "";
    const bool extends = modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    Names selection = extends ? m_workspace.document.selection() : Names{};
    const std::optional<Pick> picked = pick(m_workspace, camera(), pixel);
    const Actor* actor = picked ? m_workspace.actors.find(picked->name) : nullptr;
    // The prediction may still show what has just been deleted.
    const Scene& scene = m_workspace.document.scene();
    if (picked &&
        (findObject(scene, actor ? actor->object->name : picked->name) ||
         findPart(scene, picked->name)) &&
        selection.erase(picked->name) == 0) {
        selection.insert(picked->name);
    }
    m_workspace.document.select(std::move(selection));
}

void Viewport::requestFrame(int withinMilliseconds) {
    if (!m_frameTimer.isActive() || m_frameTimer.remainingTime() > withinMilliseconds) {
        m_frameTimer.start(withinMilliseconds);
    }
}

void Viewport::prepareFrame(const PictureOptions* picture) {
    m_rig.update();
    const bool originHasMoved = m_renderer->setCamera(camera());
    if (originHasMoved) m_obstacles = {};
    if (m_isSceneStale || originHasMoved) rebuildScene();
    Drawing drawing = emptyLayers(Layer::dropLines, Layer::handleKnobs);
    m_obstacles.followCamera(camera(), drawing);
    drawBodies(m_workspace, camera(), drawing);
    drawFlights(m_workspace, camera(), drawing);
    drawRecorded(m_workspace, camera(), drawing);
    drawComparison(m_workspace, drawing);
    drawGameFlights(m_workspace, camera(), drawing);
    drawTarget(m_workspace, camera(), drawing);
    if (picture) {
        m_renderer->setDrawing(drawing);
        return m_renderer->setSprites(picture->hasLabels
                                          ? labelsOf(m_workspace, camera(), {.hasHints = false})
                                          : std::vector<Sprite>());
    }
    drawFirstPart(m_workspace, drawing);
    const std::vector<Handle> handles = handlesOf(m_workspace, camera(), m_tool);
    drawHandles(m_workspace.document.scene(), handles, camera(), m_active, drawing);
    if (m_pen) m_pen->draw(drawing);
    m_renderer->setDrawing(drawing);
    const bool invitesDrag = !m_hasAimed && m_workspace.document.path().isEmpty();
    const QString dragNote = m_press && m_press->drag ? m_press->drag->note() : QString();
    m_renderer->setSprites(
        labelsOf(m_workspace, camera(),
                 {handles, m_active, dragNote, m_tool, invitesDrag, m_pen.has_value()}));
}

}  // namespace arcwright::ui
