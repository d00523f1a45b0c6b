// The sky, the grid and the visible obstacles with their shadows.
#pragma once

#include "document/document.h"
#include "viewport/camera.h"
#include "viewport/drawing/shape_drawing.h"

namespace arcwright::ui {

// A level is too large to draw again after every edit, so this remembers what it has drawn.
class ObstacleDrawing {
public:
    // Sets those of the layers from `backdrop` to `meshSections` that have changed.
    void update(const Document& document, Drawing& drawing);
    // Of very many capsules and cylinders, only those near the camera's target are drawn finely.
    // This sets their two layers, if the camera has moved on or they have changed.
    void followCamera(const Camera& camera, Drawing& drawing);

private:
    std::shared_ptr<const Scene> m_scene;
    Names m_selected;                 // obstacles, and parts of levels
    std::vector<GameLevel> m_levels;  // those in view, each with all that is absent switched off
    std::vector<Primitive> m_roundSolids;
    std::optional<glm::dvec3> m_finestAround;
    std::vector<Obstacle> m_meshes;  // and hulls, polygons and polylines
};

}  // namespace arcwright::ui
