// Low-polygon models. They point along +z, with +y up.
#pragma once

#include "track/track.h"
#include "viewport/camera.h"
#include "viewport/rendering/primitives.h"

namespace arcwright::ui {

inline constexpr double wingSpan = 9.0;  // m

// From afar a model is drawn larger than it is, so that its attitude still reads.
inline constexpr double usualLeastSpan = 60.0;  // px
double magnificationAt(const glm::dvec3& position, const Camera& camera,
                       double leastSpan = usualLeastSpan);

// Any model but the ball.
void drawModel(Model model, const Sample& pose, const QColor& color, const Camera& camera,
               std::vector<Primitive>& triangles, double leastSpan = usualLeastSpan,
               AircraftModel aircraft = AircraftModel::generic);

}  // namespace arcwright::ui
