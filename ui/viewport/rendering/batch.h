// One layer's primitives in Qt 3D: one buffer, drawn as instances.
#pragma once

#include "viewport/rendering/primitives.h"

#include <span>

namespace Qt3DCore {
class QAttribute;
class QBuffer;
class QEntity;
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

// What is drawn for each instance.
enum class Geometry { quad, box, round };

class Batch {
public:
    // Adds an entity to `root`, and a branch that draws it to `frameGraph`.
    Batch(Qt3DCore::QEntity* root, Qt3DRender::QFrameGraphNode* frameGraph, const QString& shader,
          Depth depth, Geometry shape);

    // `origin` is taken from each of their positions, before they are rounded to floats.
    void setPrimitives(std::span<const Primitive> primitives, const glm::dvec3& origin);

private:
    int m_positions;  // how many of a primitive's vectors are positions
    Qt3DCore::QBuffer* m_buffer;
    std::vector<Qt3DCore::QAttribute*> m_attributes;
    Qt3DRender::QGeometryRenderer* m_renderer;
};

}  // namespace arcwright::ui
