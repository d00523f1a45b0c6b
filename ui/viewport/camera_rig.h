// Decides where the camera is: where the user put it, round the whole scene, or behind an object.
#pragma once

#include "document/workspace.h"
#include "viewport/camera.h"

namespace arcwright::ui {

class CameraRig : public QObject {
    Q_OBJECT

public:
    explicit CameraRig(const Workspace& workspace);

    const Camera& camera() const { return m_camera; }

    void setView(View view);
    // The side view, with x across it, and holding still.
    void faceThePlane();
    void frameSelection() { frameObjects(m_workspace.document.selection()); }
    void frameAll() { frameObjects({}); }

    void resize(const glm::dvec2& size) { m_camera.size = size; }
    void keepShotInView();
    void drag(const glm::dvec2& pixels, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
    void zoomBy(double notches, const glm::dvec2& pixel);

    // Catches up with the prediction and the playhead. Call it before drawing.
    void update();

signals:
    void moved();
    void viewChanged(arcwright::ui::View view);

private:
    void frameObjects(const Names& names);
    void showRecording(const std::string& name);
    void followScene();
    void followFlight(bool active);
    void movedByUser();

    const Workspace& m_workspace;
    Camera m_camera;
    Camera m_freeCamera;           // to come back to from following
    std::size_t m_followed = 0;    // it stays while something else is selected
    bool m_keepsAllInView = true;  // until the user edits the scene or moves the camera
    bool m_isUsers = false;        // they have panned or zoomed since the last framing
    bool m_isPlanar = false;
    std::size_t m_flights = 0;
};

}  // namespace arcwright::ui
