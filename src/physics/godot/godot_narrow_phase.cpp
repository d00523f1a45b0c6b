#include "physics/godot/godot_narrow_phase.h"

#include "collision/gjk.h"
#include "physics/godot/godot_separating_axes.h"

#include <utility>

namespace arcwright::godot_physics {
namespace {

glm::vec3 footOnLine(const glm::vec3& point, const Feature& edge) {
    const glm::vec3 along = edge[1] - edge[0];
    const float squared = glm::dot(along, along);
    return squared > 0.0F ? edge[0] + along * (glm::dot(point - edge[0], along) / squared)
                          : edge[0];
}

// The two ends of the stretch that they share.
void meetParallelEdges(const Feature& a, const Feature& b, Touches& points) {
    const float length = glm::distance(a[0], a[1]);
    const glm::vec3 along = length > 0.0F ? (a[1] - a[0]) / length : glm::vec3(0.0F);
    const float startOfB = glm::dot(b[0] - a[0], along);
    const auto [low, high] = std::minmax({startOfB, glm::dot(b[1] - a[0], along)});
    const auto [first, last] = std::minmax({std::max(low, 0.0F), std::min(high, length)});
    for (const float place : {first, last})
        points.push_back({a[0] + along * place, b[0] + along * (place - startOfB)});
}

void meetEdges(const Feature& a, const Feature& b, Touches& points) {
    constexpr float parallelBelow = 1e-5F;  // m⁴, so any two short edges count as parallel
    const glm::vec3 alongA = a[1] - a[0];
    const glm::vec3 alongB = b[1] - b[0];
    const glm::vec3 acrossB = glm::cross(glm::cross(alongA, alongB), alongB);
    const float slope = glm::dot(alongA, acrossB);
    if (std::abs(slope) < parallelBelow) {
        meetParallelEdges(a, b, points);
        return;
    }
    const glm::vec3 onA =
        a[0] + alongA * std::clamp(glm::dot(b[0] - a[0], acrossB) / slope, 0.0F, 1.0F);
    points.push_back({onA, footOnLine(onA, b)});
}

// Sutherland-Hodgman: the part of an edge or a face that is behind a plane.
Feature partBehind(const Feature& feature, const glm::vec3& normal, float offset) {
    Feature kept;
    for (std::size_t i = 0; i < feature.size(); ++i) {
        const glm::vec3& from = feature[i];
        const glm::vec3& to = feature[i + 1 < feature.size() ? i + 1 : 0];
        const float height = glm::dot(normal, from) - offset;
        if (height <= 0.0F) kept.push_back(from);
        const bool isWayBack = feature.size() == 2 && i == 1;
        if (isWayBack || !(height * (glm::dot(normal, to) - offset) < 0.0F)) continue;
        const float fraction = -height / glm::dot(normal, to - from);
        kept.push_back(std::isfinite(fraction) ? from + (to - from) * fraction : from);
    }
    return kept;
}

// A lone point isn't clipped, so it may press on the face's plane beyond its rim.
void meetFace(const Feature& a, const Feature& face, const glm::vec3& axis, Touches& points) {
    const glm::vec3 normal = unitOf(glm::cross(face[0] - face[2], face[0] - face[1]));
    const float offset = glm::dot(normal, face[0]);
    const auto footOf = [&](const glm::vec3& point) {
        return point - normal * (glm::dot(normal, point) - offset);
    };
    if (a.size() == 1) {
        points.push_back({a[0], footOf(a[0])});
        return;
    }
    Feature clipped = a;
    for (std::size_t i = 0; i < face.size(); ++i) {
        const glm::vec3 outward = unitOf(glm::cross(face[i] - face[(i + 1) % face.size()], normal));
        clipped = partBehind(clipped, outward, glm::dot(outward, face[i]));
    }
    for (const glm::vec3& point : clipped) {
        const glm::vec3 foot = footOf(point);
        if (glm::dot(axis, point) < glm::dot(axis, foot)) points.push_back({point, foot});
    }
}

// Of two spheres or capsules, the nearest points of their segments.
Touch nearestOnSegments(const Solid& a, const Solid& b) {
    const auto nearestTo = [](const Solid& capsule, const glm::vec3& point) {
        const float half = capsule.halfSize.y;
        const float place = glm::dot(point - capsule.centre, capsule.axes[1]);
        return capsule.centre + capsule.axes[1] * std::clamp(place, -half, half);
    };
    const glm::vec3 acrossB = glm::cross(glm::cross(a.axes[1], b.axes[1]), b.axes[1]);
    const float slope = glm::dot(a.axes[1], acrossB);
    const float crossing =
        std::abs(slope) > 1e-10F ? glm::dot(b.centre - a.centre, acrossB) / slope : 0.0F;
    const glm::vec3 onB = nearestTo(b, nearestTo(a, a.centre + a.axes[1] * crossing));
    return {nearestTo(a, onB), onB};
}

// Even capsules that lie side by side have just one point.
std::optional<Touch> meetRoundShapes(const Solid& a, const Solid& b) {
    const auto [coreA, coreB] = nearestOnSegments(a, b);
    const float distance = glm::distance(coreA, coreB);
    if (!(distance <= a.radius + b.radius)) return std::nullopt;
    const glm::vec3 axis = distance < 1e-5F ? glm::vec3(0, 1, 0) : (coreA - coreB) / distance;
    return Touch{coreA - axis * a.radius, coreB + axis * b.radius};
}

// A sphere whose centre is inside is pushed away from the box's centre, not to the nearest face.
std::optional<Touch> meetSphereAndBox(const Solid& sphere, const Solid& box) {
    const glm::vec3 local = box.toLocal(sphere.centre);
    const glm::vec3 nearest = glm::clamp(local, -box.halfSize, box.halfSize);
    if (!(glm::distance(local, nearest) <= sphere.radius)) return std::nullopt;
    const glm::vec3 inward = nearest == local ? -local : nearest - local;
    const float length = glm::length(inward);
    const glm::vec3 direction = length > 0.0F ? box.axes * (inward / length) : -box.axes[1];
    return Touch{sphere.centre + direction * sphere.radius, box.toPair(nearest)};
}

// For a hull, EPA finds the same axis as trying every face and edge would, and much sooner.
std::optional<glm::vec3> overlapAxisOf(const Solid& a, const Solid& b, const glm::vec3& last) {
    if (b.collider.shape != Shape::hull) return overlapAxisOfBox(a, b, last);
    const Separation separation = separationOf(a.collider, b.collider, 0.0);
    return separation.distance <= 0.0 ? std::optional<glm::vec3>(separation.normal) : std::nullopt;
}

bool collideWithPlane(const Solid& plane, const Solid& convex, Manifold& manifold) {
    const glm::vec3& normal = plane.axes[1];
    bool overlaps = false;
    for (const glm::vec3& point : supportingFeature(convex, -normal)) {
        const float height = glm::dot(point - plane.centre, normal);
        if (!(height < 0.0F)) continue;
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

Touches pointsBetween(const Feature& a, const Feature& b, const glm::vec3& axis) {
    // The simpler feature is laid on the other, and of two faces the first on the second.
    const bool isSwapped = b.size() < 3 && a.size() > b.size();
    const Feature& incident = isSwapped ? b : a;
    const Feature& reference = isSwapped ? a : b;
    Touches points;
    if (reference.size() > 2) {
        meetFace(incident, reference, isSwapped ? -axis : axis, points);
    } else if (incident.size() == 2) {
        meetEdges(incident, reference, points);
    } else {
        points.push_back({incident[0], reference.size() == 2 ? footOnLine(incident[0], reference)
                                                             : reference[0]});
    }
    if (isSwapped) {
        for (Touch& point : points) std::swap(point.onA, point.onB);
    }
    return points;
}

bool collideConvex(const Solid& a, const Solid& b, Manifold& manifold) {
    if (a.collider.shape == Shape::plane) return collideWithPlane(a, b, manifold);
    const bool isSwapped = rankOf(a) > rankOf(b);
    const Solid& first = isSwapped ? b : a;
    const Solid& second = isSwapped ? a : b;
    const auto add = [&](const std::optional<Touch>& ends) {
        if (ends) addPoint(manifold, a, b, isSwapped ? Touch{ends->onB, ends->onA} : *ends);
        return ends.has_value();
    };
    if (isRound(first) && isRound(second)) return add(meetRoundShapes(first, second));
    if (isRound(first) && second.collider.shape == Shape::box)
        return add(meetSphereAndBox(first, second));

    const std::optional<glm::vec3> axis = overlapAxisOf(first, second, manifold.lastAxis);
    if (!axis) return false;
    manifold.lastAxis = *axis;
    for (const Touch& ends :
         pointsBetween(supportingFeature(first, -*axis), supportingFeature(second, *axis), *axis)) {
        add(ends);
    }
    return true;
}

}  // namespace arcwright::godot_physics
