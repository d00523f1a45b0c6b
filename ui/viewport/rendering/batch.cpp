#include "viewport/rendering/batch.h"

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
#include <numbers>

namespace arcwright::ui {
namespace {

using namespace Qt3DRender;
using Qt3DCore::QAttribute;

using Instance = std::array<glm::vec4, 4>;

struct Vertex {
    glm::vec3 position;
    glm::vec4 color;
};

int positionsIn(const QString& shader) {
    if (shader == "backdrop" || shader == "sprite") return 0;
    return shader == "line" ? 2 : 1;
}

void addQuad(std::vector<glm::vec3>& triangles, const std::array<glm::vec3, 4>& strip) {
    triangles.insert(triangles.end(), {strip[0], strip[1], strip[2], strip[1], strip[2], strip[3]});
}

// In the form that solid.glsl unpacks.
std::vector<glm::vec3> boxTriangles() {
    std::vector<glm::vec3> triangles;
    const glm::mat3 axes(1.0F);
    for (int axis = 0; axis < 3; ++axis) {
        const glm::vec3& u = axes[(axis + 1) % 3];
        const glm::vec3& v = axes[(axis + 2) % 3];
        for (const glm::vec3& face : {2.0F * axes[axis], -2.0F * axes[axis]})
            addQuad(triangles, {face - u - v, face + u - v, face - u + v, face + u + v});
    }
    return triangles;
}

// `latitudes` are those of the rings of a cap, from its tip.
std::vector<glm::vec3> roundTriangles(int slices, std::initializer_list<float> latitudes) {
    std::vector<glm::vec2> profile;  // radius and y, from the bottom tip to the top one
    for (const float degrees : latitudes)
        profile.emplace_back(std::cos(glm::radians(degrees)),
                             -1.0F - std::sin(glm::radians(degrees)));
    for (std::size_t row = profile.size(); row > 0; --row)
        profile.push_back(profile[row - 1] * glm::vec2(1.0F, -1.0F));

    std::vector<glm::vec3> triangles;
    const auto vertex = [&](std::size_t row, int slice) {
        const float angle = 2.0F * std::numbers::pi_v<float> * static_cast<float>(slice) /
                            static_cast<float>(slices);
        return glm::vec3(profile[row].x * std::cos(angle), profile[row].y,
                         profile[row].x * std::sin(angle));
    };
    for (std::size_t row = 1; row < profile.size(); ++row) {
        for (int slice = 0; slice < slices; ++slice)
            addQuad(triangles, {vertex(row - 1, slice), vertex(row - 1, slice + 1),
                                vertex(row, slice), vertex(row, slice + 1)});
    }
    return triangles;
}

std::vector<glm::vec3> verticesOf(Geometry shape) {
    if (shape == Geometry::quad) return {{-1, -1, 0}, {1, -1, 0}, {-1, 1, 0}, {1, 1, 0}};
    if (shape == Geometry::box) return boxTriangles();
    return shape == Geometry::round ? roundTriangles(24, {90.0F, 65.0F, 40.0F, 18.0F, 0.1F, 0.0F})
                                    : roundTriangles(8, {90.0F, 40.0F, 0.0F});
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
             Depth depth, Geometry shape)
    : m_isInstanced(shape != Geometry::triangle),
      m_positions(positionsIn(shader)),
      m_buffer(new Qt3DCore::QBuffer),
      m_renderer(new QGeometryRenderer) {
    auto* geometry = new Qt3DCore::QGeometry(m_renderer);
    m_buffer->setParent(geometry);
    m_buffer->setUsage(Qt3DCore::QBuffer::DynamicDraw);
    addAttributes(geometry, shape);
    m_renderer->setGeometry(geometry);
    m_renderer->setPrimitiveType(shape == Geometry::quad ? QGeometryRenderer::TriangleStrip
                                                         : QGeometryRenderer::Triangles);

    auto* layer = new QLayer(root);
    (new QLayerFilter(frameGraph))->addLayer(layer);
    auto* entity = new Qt3DCore::QEntity(root);
    entity->addComponent(m_renderer);
    entity->addComponent(makeMaterial(shader, depth));
    entity->addComponent(layer);
    setPrimitives({}, {});
}

void Batch::addAttributes(Qt3DCore::QGeometry* geometry, Geometry shape) {
    const QString position = QAttribute::defaultPositionAttributeName();
    if (m_isInstanced) {
        const std::vector<glm::vec3> vertices = verticesOf(shape);
        auto* corners = new Qt3DCore::QBuffer(geometry);
        corners->setData(bytesOf(std::as_bytes(std::span(vertices))));
        geometry->addAttribute(new QAttribute(corners, position, QAttribute::Float, 3,
                                              static_cast<uint>(vertices.size())));
        m_renderer->setVertexCount(static_cast<int>(vertices.size()));
        for (uint offset = 0; const char* name : {"a", "b", "c", "color"}) {
            m_attributes.push_back(
                new QAttribute(m_buffer, name, QAttribute::Float, 4, 0, offset, sizeof(Instance)));
            m_attributes.back()->setDivisor(1);
            offset += sizeof(glm::vec4);
        }
    } else {
        m_attributes = {
            new QAttribute(m_buffer, position, QAttribute::Float, 3, 0, 0, sizeof(Vertex)),
            new QAttribute(m_buffer, "color", QAttribute::Float, 4, 0, offsetof(Vertex, color),
                           sizeof(Vertex))};
    }
    for (QAttribute* attribute : m_attributes) geometry->addAttribute(attribute);
}

// The data and both counts change together: Qt 3D crashes on a count that outlives its data.
void Batch::setPrimitives(std::span<const Primitive> primitives, const glm::dvec3& origin) {
    m_isInstanced ? setInstances(primitives, origin) : setTriangles(primitives, origin);
    const std::size_t count = primitives.size() * (m_isInstanced ? 1 : 3);
    for (QAttribute* attribute : m_attributes) attribute->setCount(static_cast<uint>(count));
    m_isInstanced ? m_renderer->setInstanceCount(static_cast<int>(count))
                  : m_renderer->setVertexCount(static_cast<int>(count));
    m_renderer->setEnabled(!primitives.empty());
}

void Batch::setTriangles(std::span<const Primitive> triangles, const glm::dvec3& origin) {
    std::vector<Vertex> vertices;
    vertices.reserve(3 * triangles.size());
    for (const auto& [a, b, c, color] : triangles) {
        for (const glm::dvec4& corner : {a, b, c})
            vertices.push_back({glm::dvec3(corner) - origin, color});
    }
    m_buffer->setData(bytesOf(std::as_bytes(std::span(vertices))));
}

void Batch::setInstances(std::span<const Primitive> primitives, const glm::dvec3& origin) {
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
}

}  // namespace arcwright::ui
