// One layer's primitives in Qt 3D: one buffer, drawn as instances or as plain triangles.
#pragma once

#include "viewport/rendering/primitives.h"

#include <span>

namespace Qt3DCore {
class QAttribute;
class QBuffer;
class QEntity;
class QGeometry;
}  // namespace Qt3DCore

namespace Qt3DRender {
class QFrameGraphNode;
class QGeometryRenderer;
}  // namespace Qt3DRender

namespace arcwright::ui {

enum class Depth {
    ignore,
    test,
    write,
    showHidden,  // test, and draw what fails faintly
};

// What is drawn for each primitive. A triangle is too small to be worth an instance.
enum class Geometry { quad, box, round, coarseRound, triangle };

class Batch {
public:
    // Adds an entity to `root`, and a branch that draws it to `frameGraph`.
    Batch(Qt3DCore::QEntity* root, Qt3DRender::QFrameGraphNode* frameGraph, const QString& shader,
          Depth depth, Geometry shape);

    // `origin` is taken from each of their positions, before they are rounded to floats.
    void setPrimitives(std::span<const Primitive> primitives, const glm::dvec3& origin);

private:
    void addAttributes(Qt3DCore::QGeometry* geometry, Geometry shape);
    void setTriangles(std::span<const Primitive> triangles, const glm::dvec3& origin);
    void setInstances(std::span<const Primitive> primitives, const glm::dvec3& origin);

    bool m_isInstanced;
    int m_positions;  // how many of a primitive's vectors are positions
    Qt3DCore::QBuffer* m_buffer;
    std::vector<Qt3DCore::QAttribute*> m_attributes;
    Qt3DRender::QGeometryRenderer* m_renderer;
};

}  // namespace arcwright::ui
