// The window that Qt 3D draws in. It draws only when asked, so an idle editor does no work.
#pragma once

#include "viewport/camera.h"
#include "viewport/rendering/batch.h"

#include <QWindow>

#include <memory>

namespace Qt3DCore {
class QAspectEngine;
}

namespace Qt3DRender {
class QParameter;
class QRenderCapture;
class QRenderTargetSelector;
class QTechniqueFilter;
}  // namespace Qt3DRender

namespace arcwright::ui {

class SpriteAtlas;

class Renderer : public QWindow {
    Q_OBJECT

public:
    Renderer();
    ~Renderer() override;

    // Replaces the layers that the drawing names.
    void setDrawing(const Drawing& drawing);
    void setSprites(std::vector<Sprite> sprites);
    // Floats are too coarse far from their origin, so that stays near the camera. Returns whether
    // it has moved, in which case every layer must be set again.
    bool setCamera(Camera camera);

    // From now on it draws off screen, into that many pixels at that scale. With an empty size it
    // draws in the window again.
    void setTarget(const QSize& pixels, double scale);

    void drawFrame();
    // Draws a frame and returns it, in device pixels. It is null if nothing can be drawn.
    QImage capture();

signals:
    void needsFrame();

protected:
    void exposeEvent(QExposeEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    double pixelRatio() const {
        return m_targetSize.isEmpty() ? devicePixelRatio() : m_targetScale;
    }
    void setUniform(const QString& name, const QVariant& value);

    std::unique_ptr<Qt3DCore::QAspectEngine> m_engine;
    Qt3DCore::QEntity* m_root;  // the engine owns it from the first frame on
    Qt3DRender::QRenderTargetSelector* m_target;
    QSize m_targetSize;
    double m_targetScale = 1.0;
    Qt3DRender::QTechniqueFilter* m_uniforms;
    Qt3DRender::QRenderCapture* m_capture;
    SpriteAtlas* m_atlas;
    std::map<QString, Qt3DRender::QParameter*> m_parameters;
    std::map<Layer, Batch> m_batches;
    glm::dvec3 m_origin{0.0};
    bool m_hasDrawn = false;
};

}  // namespace arcwright::ui
