// How an engine makes one restitution or friction out of two materials.
#pragma once

#include "collision/material.h"

#include <algorithm>
#include <cmath>

namespace arcwright {

using CombineRule = double (*)(double body, double obstacle);

namespace combine {
inline double average(double body, double obstacle) { return (body + obstacle) / 2.0; }
inline double maximum(double body, double obstacle) { return std::max(body, obstacle); }
inline double minimum(double body, double obstacle) { return std::min(body, obstacle); }
inline double product(double body, double obstacle) { return body * obstacle; }
inline double geometricMean(double body, double obstacle) { return std::sqrt(body * obstacle); }
inline double sumUpToOne(double body, double obstacle) { return std::min(1.0, body + obstacle); }
inline double bodyOnly(double body, double /*obstacle*/) { return body; }
}  // namespace combine

inline CombineRule ruleOf(CombineMode a, CombineMode b, CombineRule engineDefault) {
    switch (std::max(a, b)) {
        case CombineMode::engineDefault:
        case CombineMode::roughOrAbsorbent: break;
        case CombineMode::average: return combine::average;
        case CombineMode::minimum: return combine::minimum;
        case CombineMode::multiply: return combine::product;
        case CombineMode::maximum: return combine::maximum;
    }
    return engineDefault;
}

// Godot negates a rough friction and an absorbent bounce, and then combines them as it does any.
inline double signedAsInGodot(double value, CombineMode mode) {
    return mode == CombineMode::roughOrAbsorbent ? -value : value;
}

struct SurfaceRules {
    double bounceThreshold = 0.0;  // m/s
    CombineRule restitution = combine::average;
    CombineRule friction = combine::average;
    double (*edgeRadius)(double smallestHalfSize) = [](double) { return 0.0; };
    // Its contacts start a step's travel away, so an edge can stop a ball that would have passed
    // it.
    bool reachesAStepAhead = false;

    double restitutionOf(const Material& body, const Material& other) const {
        if (std::max(body.restitutionCombine, other.restitutionCombine) ==
            CombineMode::roughOrAbsorbent) {
            return std::clamp(signedAsInGodot(body.restitution, body.restitutionCombine) +
                                  signedAsInGodot(other.restitution, other.restitutionCombine),
                              0.0, 1.0);
        }
        return ruleOf(body.restitutionCombine, other.restitutionCombine, restitution)(
            body.restitution, other.restitution);
    }
    double frictionOf(const Material& body, const Material& other) const {
        if (std::max(body.frictionCombine, other.frictionCombine) ==
            CombineMode::roughOrAbsorbent) {
            return std::abs(std::min(signedAsInGodot(body.friction, body.frictionCombine),
                                     signedAsInGodot(other.friction, other.frictionCombine)));
        }
        return ruleOf(body.frictionCombine, other.frictionCombine, friction)(body.friction,
                                                                             other.friction);
    }
};

}  // namespace arcwright
