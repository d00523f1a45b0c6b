#include "viewport/rendering/renderer.h"

#include "viewport/rendering/sprite_atlas.h"

#include <glm/gtc/type_ptr.hpp>

#include <QCoreApplication>
#include <QMatrix4x4>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QCoreAspect>
#include <Qt3DCore/QCoreSettings>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetOutput>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QTechniqueFilter>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QViewport>

namespace arcwright::ui {
namespace {

using namespace Qt3DRender;

struct LayerStyle {
    Layer layer;
    const char* shader;
    Depth depth;
    Geometry geometry = Geometry::quad;
};

constexpr std::array<LayerStyle, 28> layerStyles{{
    {Layer::backdrop, "backdrop", Depth::ignore},
    {Layer::level, "triangle", Depth::write, Geometry::triangle},
    {Layer::planes, "plane", Depth::write},
    {Layer::boxShadows, "solid", Depth::test, Geometry::box},
    {Layer::roundShadows, "solid", Depth::test, Geometry::round},
    {Layer::boxes, "solid", Depth::write, Geometry::box},
    {Layer::roundSolids, "solid", Depth::write, Geometry::round},
    {Layer::distantRoundSolids, "solid", Depth::write, Geometry::coarseRound},
    {Layer::solidSpheres, "sphere", Depth::write},
    {Layer::obstacleEdges, "line", Depth::test},
    {Layer::planeSections, "section", Depth::ignore},
    {Layer::meshSections, "line", Depth::ignore},
    {Layer::outlines, "line", Depth::test},
    {Layer::heat, "triangle", Depth::test, Geometry::triangle},
    {Layer::arcs, "line", Depth::showHidden},
    {Layer::marks, "marker", Depth::showHidden},
    {Layer::dropLines, "line", Depth::test},
    {Layer::recordedTrails, "line", Depth::showHidden},
    {Layer::recordedMarks, "marker", Depth::showHidden},
    {Layer::bodies, "sphere", Depth::showHidden},
    {Layer::boxBodies, "solid", Depth::write, Geometry::box},
    {Layer::roundBodies, "solid", Depth::write, Geometry::round},
    {Layer::models, "triangle", Depth::write, Geometry::triangle},
    {Layer::bodyEdges, "line", Depth::showHidden},
    {Layer::trails, "triangle", Depth::test, Geometry::triangle},
    {Layer::handleLines, "line", Depth::ignore},
    {Layer::handleKnobs, "marker", Depth::ignore},
    {Layer::sprites, "sprite", Depth::ignore},
}};

QVector3D toQt(const glm::vec3& v) { return {v.x, v.y, v.z}; }

}  // namespace

Renderer::Renderer()
    : m_engine(std::make_unique<Qt3DCore::QAspectEngine>()),
      m_root(new Qt3DCore::QEntity),
      m_atlas(new SpriteAtlas) {
    setSurfaceType(QSurface::OpenGLSurface);
    setFlag(Qt::WindowTransparentForInput);  // the viewport widget takes it all
    m_engine->setRunMode(Qt3DCore::QAspectEngine::Manual);
    m_engine->registerAspect(new Qt3DCore::QCoreAspect);
    m_engine->registerAspect(new QRenderAspect);

    auto* surface = new QRenderSurfaceSelector;
    surface->setSurface(this);
    m_target = new QRenderTargetSelector(surface);
    m_uniforms = new QTechniqueFilter(new QViewport(m_target));
    auto* clear = new QClearBuffers(m_uniforms);
    clear->setBuffers(QClearBuffers::ColorDepthBuffer);
    new QNoDraw(clear);
    for (const auto& [layer, shader, depth, geometry] : layerStyles) {
        m_batches.try_emplace(layer, m_root, m_uniforms, shader, depth, geometry);
    }
    m_capture = new QRenderCapture(m_uniforms);
    new QNoDraw(m_capture);

    auto* settings = new QRenderSettings;
    settings->setActiveFrameGraph(surface);
    m_root->addComponent(settings);
    auto* coreSettings = new Qt3DCore::QCoreSettings;
    coreSettings->setBoundingVolumesEnabled(false);
    m_root->addComponent(coreSettings);

    auto* texture = new QTexture2D(m_root);
    texture->addTextureImage(m_atlas);
    setUniform("uAtlas", QVariant::fromValue(texture));
}

Renderer::~Renderer() {
    if (!m_hasDrawn) delete m_root;
}

void Renderer::setDrawing(const Drawing& drawing) {
    for (const auto& [layer, primitives] : drawing)
        m_batches.at(layer).setPrimitives(primitives, m_origin);
}

void Renderer::setSprites(std::vector<Sprite> sprites) {
    m_batches.at(Layer::sprites).setPrimitives(m_atlas->pack(std::move(sprites), pixelRatio()), {});
}

// The shaders take our own matrix, in the scene's axes, so Qt 3D's camera plays no part.
bool Renderer::setCamera(Camera camera) {
    const glm::dvec3 below(camera.target.x, 0.0, camera.target.z);
    const bool moves = glm::distance(below, m_origin) > 200.0 * camera.distance;
    if (moves) m_origin = below;
    const double step = gridStep(camera);
    setUniform("uOrigin", toQt(m_origin));
    setUniform("uOriginInGrid", toQt(glm::mod(m_origin, 10.0 * step)));
    camera.target -= m_origin;

    const glm::mat4 matrix(camera.viewProjection());
    const glm::dmat3 axes = camera.axes();
    setUniform("uViewProjection", QMatrix4x4(glm::value_ptr(matrix)).transposed());
    setUniform("uEye", toQt(camera.eye()));
    setUniform("uRight", toQt(axes[0]));
    setUniform("uUp", toQt(axes[1]));
    setUniform("uForward", toQt(axes[2]));
    setUniform("uDistance", static_cast<float>(camera.distance));
    setUniform("uTanHalfFov", static_cast<float>(camera.tanHalfFov()));
    setUniform("uReach", static_cast<float>(camera.reach()));
    setUniform("uOrthographic", camera.isOrthographic() ? 1.0F : 0.0F);
    const QSize pixels = m_targetSize.isEmpty() ? size() * devicePixelRatio() : m_targetSize;
    setUniform("uViewSize", QVector2D(QPoint(pixels.width(), pixels.height())));
    setUniform("uPixelRatio", static_cast<float>(pixelRatio()));
    setUniform("uGridStep", static_cast<float>(step));
    return moves;
}

void Renderer::setTarget(const QSize& pixels, double scale) {
    m_targetSize = pixels;
    m_targetScale = scale;
    const std::unique_ptr<QRenderTarget> old(m_target->target());
    auto* target = pixels.isEmpty() ? nullptr : new QRenderTarget(m_root);
    const auto attach = [&](QRenderTargetOutput::AttachmentPoint point,
                            QAbstractTexture::TextureFormat format) {
        auto* output = new QRenderTargetOutput(target);
        auto* texture = new QTexture2D(output);
        texture->setSize(pixels.width(), pixels.height());
        texture->setFormat(format);
        output->setAttachmentPoint(point);
        output->setTexture(texture);
        target->addOutput(output);
    };
    if (target) {
        attach(QRenderTargetOutput::Color0, QAbstractTexture::RGBA8_UNorm);
        // Never read. Qt 6.7.0 to 6.7.2 switch off a lone colour attachment (QTBUG-126251).
        attach(QRenderTargetOutput::Color1, QAbstractTexture::R8_UNorm);
        attach(QRenderTargetOutput::Depth, QAbstractTexture::D24);
    }
    m_target->setTarget(target);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);  // Qt 3D learns of new nodes so
}

void Renderer::drawFrame() {
    if (!isExposed()) return;
    if (!std::exchange(m_hasDrawn, true)) {
        m_engine->setRootEntity(Qt3DCore::QEntityPtr(m_root));
        // The first frames only compile the shaders.
        m_engine->processFrame();
        m_engine->processFrame();
    }
    m_engine->processFrame();
}

QImage Renderer::capture() {
    constexpr int maxFrames = 20;
    if (!isExposed()) return {};
    drawFrame();
    const std::unique_ptr<QRenderCaptureReply> reply(m_capture->requestCapture());
    for (int frame = 0; frame < maxFrames && !reply->isComplete(); ++frame) drawFrame();
    return reply->image();
}

void Renderer::exposeEvent(QExposeEvent* /*event*/) { emit needsFrame(); }
void Renderer::resizeEvent(QResizeEvent* /*event*/) { emit needsFrame(); }

void Renderer::setUniform(const QString& name, const QVariant& value) {
    QParameter*& parameter = m_parameters[name];
    if (!parameter) {
        parameter = new QParameter(name, value);
        m_uniforms->addParameter(parameter);
    }
    parameter->setValue(value);
}

}  // namespace arcwright::ui
