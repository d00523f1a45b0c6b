// Several convex colliders on one body, and how each engine shares the mass out among them.
#pragma once

#include "collision/collider.h"

namespace arcwright {

// Places are in the body's own axes, from its centre of mass.
struct Compound {
    struct Part {
        Collider shape;
        double share = 0.0;  // of the mass
        // Where the engine takes that mass to be. Godot's own physics takes a hull's origin.
        glm::dvec3 massCentre{0.0};
    };

    std::vector<Part> parts;
    glm::dvec3 centreOfMass{0.0};  // where it is among the positions of `Body::colliders`
    Aabb bounds;
    double outerRadius = 0.0;
    double innerRadius = 0.0;  // of the thinnest part
};

inline bool isCompound(const Body& body) {
    return body.shape == BodyShape::compound && !body.colliders.empty();
}

Compound compoundOf(const World& world, const Body& body);

// From a body's own axes to the world's.
Collider placedIn(const Collider& body, Collider part);

// The least that `cast` returns for any of a compound's placed parts.
template <typename Cast>
std::optional<double> earliestAmongParts(const Collider& body, const Cast& cast) {
    std::optional<double> earliest;
    for (const Compound::Part& part : body.compound->parts) {
        const std::optional<double> hit = cast(placedIn(body, part.shape));
        if (hit && (!earliest || *hit < *earliest)) earliest = hit;
    }
    return earliest;
}

// A body of its own, with the collider's shape, at its centre of volume in the compound's axes.
Body bodyLike(const World& world, const BodyCollider& collider);

// A hull's points that have no volume, or in a 2D world no area, are given at least this much.
inline constexpr double flatHullThickness = 0.002;  // m
bool isFlatHull(const World& world, const BodyCollider& collider);

}  // namespace arcwright
