// Polygons and polylines. Each edit is one undo step.
#pragma once

#include "document/document.h"

namespace arcwright::ui {

using Outline = std::vector<glm::dvec2>;

// One obstacle for each, through these points of the plane z = 0.
void addOutlines(Document& document, Shape shape, const std::vector<Outline>& outlines,
                 const QString& name = {});

// The one polygon or polyline that is selected, or null.
const Obstacle* selectedOutline(const Document& document);

// Between the scene's axes and the obstacle's own.
glm::dvec3 placeOfPoint(const World& world, const Obstacle& obstacle, const glm::dvec2& point);
glm::dvec2 pointAt(const World& world, const Obstacle& obstacle, const glm::dvec3& place);

// These change the selected one. The last points that its shape needs are not removed.
void insertPoint(Document& document, std::size_t index, const glm::dvec2& point);
void removePoint(Document& document, std::size_t index);

}  // namespace arcwright::ui
