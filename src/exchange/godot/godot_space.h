// Godot's axes and units. 3D is in metres with z mirrored; 2D is in pixels with y down.
#pragma once

#include "scene/parameter.h"

namespace arcwright {

struct GodotSpace {
    bool is2d = false;
    double pixelsPerMetre = 100.0;

    double scale() const { return is2d ? pixelsPerMetre : 1.0; }
    std::string suffix() const { return is2d ? "2D" : "3D"; }
    // Each of these is its own inverse.
    glm::dvec3 mirrored(const glm::dvec3& v) const {
        return is2d ? glm::dvec3(v.x, -v.y, 0.0) : glm::dvec3(v.x, v.y, -v.z);
    }
    glm::dvec3 mirroredSpin(const glm::dvec3& v) const {
        return is2d ? glm::dvec3(0.0, 0.0, -v.z) : glm::dvec3(-v.x, -v.y, v.z);
    }
    // For a single number; the air's area stays in m². Every vector has a length in its unit.
    double scaleOf(const ParameterInfo& info) const {
        const std::string_view unit = info.unit;
        return unit == "m" || unit == "m/s" || unit == "m/s²" || unit == "N" ? scale() : 1.0;
    }
};

}  // namespace arcwright
