// The 3D view. It takes all input itself, and tells the renderer what to draw.
#pragma once

#include "viewport/camera_rig.h"
#include "viewport/drawing/arc_drawing.h"
#include "viewport/drawing/obstacle_drawing.h"
#include "viewport/handles/handle_drag.h"
#include "viewport/handles/outline_pen.h"
#include "viewport/handles/picking.h"

#include <QTimer>
#include <QWidget>

namespace arcwright::ui {

class Renderer;

struct PictureOptions {
    QSize size{1920, 1080};
    bool hasLabels = true;
};

class Viewport : public QWidget {
    Q_OBJECT

public:
    explicit Viewport(Workspace& workspace);

    CameraRig& rig() { return m_rig; }
    const Camera& camera() const { return m_rig.camera(); }

    void setTool(Tool tool);
    // From now on each click places a point of a new polygon or polyline.
    void startDrawing(Shape shape);

    // Makes the scene's geometry afresh and hands it to Qt 3D. A frame does so after any change.
    void rebuildScene();
    // What is on screen, in device pixels. It is null until the window is shown.
    QImage capture();
    // The same view at any size, without handles or hints. It is null if nothing can be drawn.
    QImage picture(const PictureOptions& options);

signals:
    void frameDrawn();

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    // A press becomes a drag once the pointer has moved a little, and is a click otherwise.
    struct Press {
        Qt::MouseButton button = Qt::LeftButton;
        glm::dvec2 last{0.0};
        bool isDragging = false;
        std::optional<HandleDrag> drag{};
    };

    std::optional<Handle> grabbableAt(const glm::dvec2& pixel) const;
    void hover(const glm::dvec2& pixel);
    void click(const glm::dvec2& pixel, Qt::KeyboardModifiers modifiers);

    void stopDrawing(bool keepsIt);
    bool takePenKey(int key);

    void requestFrame(int withinMilliseconds = 0);
    void prepareFrame(const PictureOptions* picture = nullptr);

    Workspace& m_workspace;
    Renderer* m_renderer;
    CameraRig m_rig{m_workspace};
    QTimer m_frameTimer;
    bool m_isSceneStale = true;
    ObstacleDrawing m_obstacles;
    Tool m_tool = Tool::move;
    bool m_hasAimed = false;
    std::string m_deselected;  // by the last click
    std::optional<Handle> m_active;
    std::optional<Press> m_press;
    std::optional<OutlinePen> m_pen;
};

}  // namespace arcwright::ui
