#include "physics/godot/godot_narrow_phase.h"

#include "collision/gjk.h"
#include "physics/godot/godot_separating_axes.h"

#include <utility>

namespace arcwright::godot_physics {
namespace {

glm::dvec3 footOnLine(const glm::dvec3& point, const Polygon& edge) {
    const glm::dvec3 along = edge[1] - edge[0];
    const double squared = glm::dot(along, along);
    return squared > 0.0 ? edge[0] + along * (glm::dot(point - edge[0], along) / squared) : edge[0];
}

// The two ends of the stretch that they share.
void meetParallelEdges(const Polygon& a, const Polygon& b, PointPairs& points) {
    const double length = glm::distance(a[0], a[1]);
    const glm::dvec3 along = length > 0.0 ? (a[1] - a[0]) / length : glm::dvec3(0.0);
    const double startOfB = glm::dot(b[0] - a[0], along);
    const auto [low, high] = std::minmax({startOfB, glm::dot(b[1] - a[0], along)});
    const auto [first, last] = std::minmax({std::max(low, 0.0), std::min(high, length)});
    for (const double place : {first, last})
        points.push_back({a[0] + along * place, b[0] + along * (place - startOfB)});
}

void meetEdges(const Polygon& a, const Polygon& b, PointPairs& points) {
    constexpr double parallelBelow = 1e-5;  // m⁴, so any two short edges count as parallel
    const glm::dvec3 alongA = a[1] - a[0];
    const glm::dvec3 alongB = b[1] - b[0];
    const glm::dvec3 acrossB = glm::cross(glm::cross(alongA, alongB), alongB);
    const double slope = glm::dot(alongA, acrossB);
    if (std::abs(slope) < parallelBelow) {
        meetParallelEdges(a, b, points);
        return;
    }
    const glm::dvec3 onA =
        a[0] + alongA * std::clamp(glm::dot(b[0] - a[0], acrossB) / slope, 0.0, 1.0);
    points.push_back({onA, footOnLine(onA, b)});
}

// A lone point isn't clipped, so it may press on the face's plane beyond its rim.
void meetFace(const Polygon& a, const Polygon& face, const glm::dvec3& axis, PointPairs& points) {
    const glm::dvec3 normal = normalOf(face);
    const auto footOf = [&](const glm::dvec3& point) {
        return point - normal * glm::dot(point - face[0], normal);
    };
    if (a.size() == 1) {
        points.push_back({a[0], footOf(a[0])});
        return;
    }
    for (const glm::dvec3& point : clippedToPrism(a, face, normal)) {
        const glm::dvec3 foot = footOf(point);
        if (glm::dot(point - foot, axis) < 0.0) points.push_back({point, foot});
    }
}

// Of two spheres or capsules, the nearest points of their segments.
PointPair nearestOnSegments(const Solid& a, const Solid& b) {
    const auto nearestTo = [](const Solid& capsule, const glm::dvec3& point) {
        const double half = capsule.collider.halfSize.y;
        const double place = glm::dot(point - capsule.centre, capsule.axes[1]);
        return capsule.centre + capsule.axes[1] * std::clamp(place, -half, half);
    };
    const glm::dvec3 acrossB = glm::cross(glm::cross(a.axes[1], b.axes[1]), b.axes[1]);
    const double slope = glm::dot(a.axes[1], acrossB);
    const double crossing =
        std::abs(slope) > 1e-12 ? glm::dot(b.centre - a.centre, acrossB) / slope : 0.0;
    const glm::dvec3 onB = nearestTo(b, nearestTo(a, a.centre + a.axes[1] * crossing));
    return {nearestTo(a, onB), onB};
}

// Even capsules that lie side by side have just one point.
std::optional<PointPair> meetRoundShapes(const Solid& a, const Solid& b) {
    const auto [coreA, coreB] = nearestOnSegments(a, b);
    const double distance = glm::distance(coreA, coreB);
    if (!(distance <= a.collider.radius + b.collider.radius)) return std::nullopt;
    const glm::dvec3 axis = distance < 1e-5 ? glm::dvec3(0, 1, 0) : (coreA - coreB) / distance;
    return PointPair{coreA - axis * a.collider.radius, coreB + axis * b.collider.radius};
}

// A sphere whose centre is inside is pushed away from the box's centre, not to the nearest face.
std::optional<PointPair> meetSphereAndBox(const Solid& sphere, const Solid& box) {
    const glm::dvec3 local = box.toLocal(sphere.centre);
    const glm::dvec3 nearest = glm::clamp(local, -box.collider.halfSize, box.collider.halfSize);
    if (!(glm::distance(local, nearest) <= sphere.collider.radius)) return std::nullopt;
    const glm::dvec3 inward = nearest == local ? -local : nearest - local;
    const double length = glm::length(inward);
    const glm::dvec3 direction = length > 0.0 ? box.axes * (inward / length) : -box.axes[1];
    return PointPair{sphere.centre + direction * sphere.collider.radius, box.toPair(nearest)};
}

// For a hull, EPA finds the same axis as trying every face and edge would, and much sooner.
std::optional<glm::dvec3> overlapAxisOf(const Solid& a, const Solid& b, const glm::dvec3& last) {
    if (b.collider.shape != Shape::hull) return overlapAxisOfBox(a, b, last);
    const Separation separation = separationOf(a.collider, b.collider, 0.0);
    return separation.distance <= 0.0 ? std::optional(separation.normal) : std::nullopt;
}

bool collideWithPlane(const Solid& plane, const Solid& convex, Manifold& manifold) {
    const glm::dvec3& normal = plane.axes[1];
    bool overlaps = false;
    for (const glm::dvec3& point : supportingFeature(convex, -normal)) {
        const double height = glm::dot(point - plane.centre, normal);
        if (!(height < 0.0)) continue;
        addPoint(manifold, plane, convex, {point - normal * height, point});
        overlaps = true;
    }
    return overlaps;
}

// Godot takes two shapes in this order.
int rankOf(const Solid& convex) {
    switch (convex.collider.shape) {
        case Shape::sphere: return 0;
        case Shape::box: return 1;
        case Shape::capsule: return 2;
        default: return 3;
    }
}

bool isRound(const Solid& convex) {
    return convex.collider.shape == Shape::sphere || convex.collider.shape == Shape::capsule;
}

}  // namespace

PointPairs pointsBetween(const Polygon& a, const Polygon& b, const glm::dvec3& axis) {
    // The simpler feature is laid on the other, and of two faces the first on the second.
    const bool isSwapped = b.size() < 3 && a.size() > b.size();
    const Polygon& incident = isSwapped ? b : a;
    const Polygon& reference = isSwapped ? a : b;
    PointPairs points;
    if (reference.size() > 2) {
        meetFace(incident, reference, isSwapped ? -axis : axis, points);
    } else if (incident.size() == 2) {
        meetEdges(incident, reference, points);
    } else {
        points.push_back({incident[0], reference.size() == 2 ? footOnLine(incident[0], reference)
                                                             : reference[0]});
    }
    if (isSwapped) {
        for (PointPair& point : points) std::swap(point.onA, point.onB);
    }
    return points;
}

bool collideConvex(const Solid& a, const Solid& b, Manifold& manifold) {
    if (a.collider.shape == Shape::plane) return collideWithPlane(a, b, manifold);
    const bool isSwapped = rankOf(a) > rankOf(b);
    const Solid& first = isSwapped ? b : a;
    const Solid& second = isSwapped ? a : b;
    const auto add = [&](const std::optional<PointPair>& ends) {
        if (ends) addPoint(manifold, a, b, isSwapped ? PointPair{ends->onB, ends->onA} : *ends);
        return ends.has_value();
    };
    if (isRound(first) && isRound(second)) return add(meetRoundShapes(first, second));
    if (isRound(first) && second.collider.shape == Shape::box)
        return add(meetSphereAndBox(first, second));

    const std::optional<glm::dvec3> axis = overlapAxisOf(first, second, manifold.lastAxis);
    if (!axis) return false;
    manifold.lastAxis = *axis;
    for (const PointPair& ends :
         pointsBetween(supportingFeature(first, -*axis), supportingFeature(second, *axis), *axis)) {
        add(ends);
    }
    return true;
}

}  // namespace arcwright::godot_physics
