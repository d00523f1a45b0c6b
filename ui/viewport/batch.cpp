#include "viewport/batch.h"

#include <QFile>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QLayer>
#include <Qt3DRender/QLayerFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>

#include <array>

namespace arcwright::ui {
namespace {

using namespace Qt3DRender;
using Qt3DCore::QAttribute;

using Instance = std::array<glm::vec4, 4>;

int positionsIn(const QString& shader) {
    if (shader == "backdrop" || shader == "sprite") return 0;
    return shader == "triangle" ? 3 : shader == "line" ? 2 : 1;
}

QByteArray bytesOf(std::span<const std::byte> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)};
}

QByteArray shaderSource(const QString& name) {
    QFile file(":/shaders/" + name + ".glsl");
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

// One file holds both stages of a shader.
QShaderProgram* makeProgram(const QString& shader) {
    const QByteArray source = shaderSource("common") + shaderSource(shader);
    auto* program = new QShaderProgram;
    program->setVertexShaderCode("#version 330 core\n#define VERTEX\n" + source);
    program->setFragmentShaderCode("#version 330 core\n" + source);
    return program;
}

QRenderPass* makePass(QShaderProgram* program, QDepthTest::DepthFunction function, bool writesDepth,
                      float opacity) {
    auto* pass = new QRenderPass;
    pass->setShaderProgram(program);
    pass->addParameter(new QParameter("uOpacity", opacity));
    auto* depthTest = new QDepthTest;
    depthTest->setDepthFunction(function);
    pass->addRenderState(depthTest);
    if (!writesDepth) pass->addRenderState(new QNoDepthMask);
    auto* culling = new QCullFace;
    culling->setMode(QCullFace::NoCulling);
    pass->addRenderState(culling);
    auto* blending = new QBlendEquationArguments;  // of premultiplied colours
    blending->setSourceRgba(QBlendEquationArguments::One);
    blending->setDestinationRgba(QBlendEquationArguments::OneMinusSourceAlpha);
    pass->addRenderState(blending);
    return pass;
}

QMaterial* makeMaterial(const QString& shader, Depth depth) {
    auto* technique = new QTechnique;
    QGraphicsApiFilter* api = technique->graphicsApiFilter();
    api->setApi(QGraphicsApiFilter::OpenGL);
    api->setProfile(QGraphicsApiFilter::CoreProfile);
    api->setMajorVersion(3);
    api->setMinorVersion(3);
    QShaderProgram* program = makeProgram(shader);
    if (depth == Depth::showHidden) {
        technique->addRenderPass(makePass(program, QDepthTest::Greater, false, 0.3F));
    }
    technique->addRenderPass(
        makePass(program, depth == Depth::ignore ? QDepthTest::Always : QDepthTest::LessOrEqual,
                 depth == Depth::write, 1.0F));

    auto* material = new QMaterial;
    material->setEffect(new QEffect);
    material->effect()->addTechnique(technique);
    return material;
}

}  // namespace

Batch::Batch(Qt3DCore::QEntity* root, QFrameGraphNode* frameGraph, const QString& shader,
             Depth depth)
    : m_positions(positionsIn(shader)),
      m_buffer(new Qt3DCore::QBuffer),
      m_renderer(new QGeometryRenderer) {
    static constexpr std::array<float, 12> quad{-1, -1, 0, 1, -1, 0, -1, 1, 0, 1, 1, 0};
    auto* geometry = new Qt3DCore::QGeometry(m_renderer);
    auto* corners = new Qt3DCore::QBuffer(geometry);
    corners->setData(bytesOf(std::as_bytes(std::span(quad))));
    geometry->addAttribute(new QAttribute(corners, QAttribute::defaultPositionAttributeName(),
                                          QAttribute::Float, 3, 4));

    m_buffer->setParent(geometry);
    m_buffer->setUsage(Qt3DCore::QBuffer::DynamicDraw);
    for (uint offset = 0; const char* name : {"a", "b", "c", "color"}) {
        auto* attribute =
            new QAttribute(m_buffer, name, QAttribute::Float, 4, 0, offset, sizeof(Instance));
        attribute->setDivisor(1);
        geometry->addAttribute(attribute);
        m_attributes.push_back(attribute);
        offset += sizeof(glm::vec4);
    }
    m_renderer->setGeometry(geometry);
    m_renderer->setPrimitiveType(QGeometryRenderer::TriangleStrip);
    m_renderer->setVertexCount(shader == "triangle" ? 3 : 4);

    auto* layer = new QLayer(root);
    (new QLayerFilter(frameGraph))->addLayer(layer);
    auto* entity = new Qt3DCore::QEntity(root);
    entity->addComponent(m_renderer);
    entity->addComponent(makeMaterial(shader, depth));
    entity->addComponent(layer);
    setPrimitives({}, {});
}

// The data and both counts change together: Qt 3D crashes on a count that outlives its data.
void Batch::setPrimitives(std::span<const Primitive> primitives, const glm::dvec3& origin) {
    const auto shiftOf = [&](int vector) {
        return vector < m_positions ? glm::dvec4(origin, 0.0) : glm::dvec4(0.0);
    };
    const std::array shifts{shiftOf(0), shiftOf(1), shiftOf(2)};
    std::vector<Instance> instances;
    instances.reserve(primitives.size());
    for (const auto& [a, b, c, color] : primitives) {
        instances.push_back({a - shifts[0], b - shifts[1], c - shifts[2], color});
    }
    m_buffer->setData(bytesOf(std::as_bytes(std::span(instances))));
    for (QAttribute* attribute : m_attributes) {
        attribute->setCount(static_cast<uint>(primitives.size()));
    }
    m_renderer->setInstanceCount(static_cast<int>(primitives.size()));
    m_renderer->setEnabled(!primitives.empty());
}

}  // namespace arcwright::ui
