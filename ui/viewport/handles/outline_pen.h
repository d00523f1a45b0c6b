// Drawing a polygon or a polyline in the viewport, and adding points to one.
#pragma once

#include "document/editing/outline_edits.h"
#include "viewport/camera.h"
#include "viewport/rendering/primitives.h"

namespace arcwright::ui {

// It draws in the plane z = 0.
class OutlinePen {
public:
    explicit OutlinePen(Shape shape) : m_shape(shape) {}

    void moveTo(const Camera& camera, const glm::dvec2& pixel, bool snap);
    // Places a point where it is. Says whether that closed the polygon, by meeting its first point.
    bool click(const Camera& camera);
    void takeBack();
    // Adds the obstacle, if it has points enough.
    void finish(Document& document) const;

    void draw(Drawing& drawing) const;

private:
    Shape m_shape;
    Outline m_points;
    std::optional<glm::dvec2> m_tip;
};

// On the edge of the selected outline that is under the pixel. Says whether there is one.
bool insertPointAt(Document& document, const Camera& camera, const glm::dvec2& pixel);

}  // namespace arcwright::ui
