#include "viewport/camera_rig.h"

#include "scene/world.h"
#include "viewport/bounds.h"

namespace arcwright::ui {
namespace {

constexpr double chaseDistance = 22.0;  // m

// A fight or a flight across country is nearly flat, and is best seen from higher up.
constexpr double overviewPitch = 30.0;

bool runMostlyAlongZ(std::span<const glm::dvec3> points) {
    glm::dvec3 spread(0.0);
    for (const glm::dvec3& point : points) spread = glm::max(spread, glm::abs(point - points[0]));
    return spread.z > spread.x;
}

}  // namespace

CameraRig::CameraRig(const Workspace& workspace) : m_workspace(workspace) {
    connect(&workspace.document, &Document::sceneChanged, this, &CameraRig::followScene);
    connect(&workspace.predictor, &Predictor::changed, this, &CameraRig::keepShotInView);
    connect(&workspace.flight, &LiveFlight::activeChanged, this, &CameraRig::followFlight);
    connect(&workspace.recordings, &Recordings::opened, this, &CameraRig::showRecording);
    // The shorter of the two says how much there is to see.
    connect(&workspace.comparer, &Comparer::aligned, this, [this] {
        const Comparison& comparison = m_workspace.document.scene().comparison;
        const auto lasts = [&](const std::string& name) {
            const Actor* actor = m_workspace.actors.find(name);
            return actor ? actor->track.life().to : 0.0;
        };
        const double first = lasts(comparison.first);
        const double second = lasts(comparison.second);
        frameObjects(first > 4.0 * second   ? Names{comparison.second}
                     : second > 4.0 * first ? Names{comparison.first}
                                            : Names{comparison.first, comparison.second});
    });
    connect(&workspace.document, &Document::wasReset, this, [this] {
        m_camera = {.size = m_camera.size};
        if (m_workspace.document.scene().aircraft.size() > 1) m_camera.pitch = overviewPitch;
        m_keepsAllInView = true;
        m_isUsers = m_isPlanar = false;
        emit viewChanged(m_camera.view);
    });
}

void CameraRig::setView(View view) {
    const bool follows = Camera{.view = view}.follows();
    if (follows && !m_camera.follows()) m_freeCamera = m_camera;
    if (!follows && m_camera.follows()) {
        m_freeCamera.size = m_camera.size;
        m_camera = m_freeCamera;
    }
    if (follows) m_camera.distance = view == View::orbit ? 2.0 * chaseDistance : chaseDistance;
    // The side view looks across the flight.
    m_camera.sideShowsZ =
        !m_isPlanar && runMostlyAlongZ(boundsOf(m_workspace, m_workspace.document.selection()));
    m_camera.view = view;
    keepShotInView();
    emit viewChanged(view);
}

void CameraRig::faceThePlane() {
    setView(View::side);
    m_camera.sideShowsZ = false;
    movedByUser();
}

// Unity pans with the middle button and Blender with Shift, so both do. A flat view is panned,
// unless Alt or the right button asks for an orbit in a 3D world.
void CameraRig::drag(const glm::dvec2& pixels, Qt::MouseButton button,
                     Qt::KeyboardModifiers modifiers) {
    const bool asksToOrbit =
        modifiers.testFlag(Qt::AltModifier) || (button == Qt::RightButton && !m_isPlanar);
    const bool pans = button == Qt::MiddleButton || modifiers.testFlag(Qt::ShiftModifier) ||
                      (m_camera.isOrthographic() && !asksToOrbit);
    const View before = m_camera.view;
    pans ? pan(m_camera, pixels) : orbit(m_camera, pixels);
    if (m_camera.view != before) emit viewChanged(m_camera.view);
    m_isUsers |= pans;
    movedByUser();
}

void CameraRig::zoomBy(double notches, const glm::dvec2& pixel) {
    constexpr double perNotch = 0.85;
    zoom(m_camera, std::pow(perNotch, notches), pixel);
    m_isUsers = true;
    movedByUser();
}

void CameraRig::update() {
    const ActorList& actors = m_workspace.actors;
    if (!m_camera.follows()) {
        if (m_keepsAllInView) frame(m_camera, boundsOf(m_workspace, {}));
    } else if (m_camera.view == View::both) {
        frame(m_camera, boundsOfPair(m_workspace));
    } else if (actors.size() > 0) {
        m_followed = std::min(m_workspace.focus().value_or(m_followed), actors.size() - 1);
        follow(m_camera, m_workspace.placedAt(m_followed), m_workspace.playhead.time(),
               actors[m_followed].model == Model::ball);
    }
}

void CameraRig::frameObjects(const Names& names) {
    if (m_camera.follows()) setView(m_freeCamera.view);
    frame(m_camera, boundsOf(m_workspace, names));
    m_isUsers = false;
    movedByUser();
}

void CameraRig::showRecording(const std::string& name) {
    frameObjects({name});
    if (m_camera.distance < 2000.0 || m_camera.pitch >= overviewPitch) return;
    m_camera.pitch = overviewPitch;
    frameObjects({name});
}

void CameraRig::followScene() {
    const Document& document = m_workspace.document;
    if (document.hasBeenEdited()) m_keepsAllInView = false;
    // A new aircraft needs far more room than the shots that the view was set for.
    const std::size_t flights = document.scene().aircraft.size() + document.scene().missiles.size();
    if (std::exchange(m_flights, flights) < flights) m_keepsAllInView = true;
    const bool planar = isPlanar(document.scene().world);
    if (std::exchange(m_isPlanar, planar) != planar) {
        setView(planar ? View::side : View::perspective);
    }
}

// If an edit or a wider panel puts the selected shot's first flight or its explosion out of view,
// the view widens. It holds still in a drag, and once the user has panned or zoomed to a detail.
void CameraRig::keepShotInView() {
    const Document& document = m_workspace.document;
    const std::string& name = m_workspace.studies.subject();
    const Actor* shot =
        document.selection().contains(name) ? m_workspace.actors.find(name) : nullptr;
    const ShotMeasures* measures =
        shot ? m_workspace.predictor.prediction().measuresOf(name) : nullptr;
    if (m_isUsers || m_keepsAllInView || m_camera.follows() || document.inGesture() || !measures ||
        !measures->landing)
        return;
    const auto isInView = [&](double time) {
        const auto pixel = Projection(m_camera)(shot->track.at(time).position);
        return pixel && *pixel == glm::clamp(*pixel, glm::dvec2(0.0), m_camera.size);
    };
    const double landing = measures->landing->time;
    const Event* end = firstEvent(*shot->track.track, EventKind::end);
    if (!std::ranges::all_of(std::array{0.0, landing / 2.0, landing, end ? end->time : landing},
                             isInView))
        frameObjects(document.selection());
}

// A flight is chased, and afterwards shown whole.
void CameraRig::followFlight(bool active) {
    if (active != m_camera.follows()) setView(active ? View::chase : m_freeCamera.view);
    m_keepsAllInView = !active;
}

void CameraRig::movedByUser() {
    m_keepsAllInView = false;
    emit moved();
}

}  // namespace arcwright::ui
