#include "physics/physx/physx_capsule_contacts.h"

#include "collision/gjk.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace arcwright::physx {
namespace {

// How far a capsule may move, in margins, and turn before its points are made again. Both go by the
// number of points.
constexpr std::array capsuleShifts{0.5, 0.1, 0.75};
constexpr std::array capsuleCosines{0.9995, 0.9999, 0.9997};
constexpr double parallelAxesCosine = 0.9998;

double fractionNearest(const Segment& segment, const glm::dvec3& point) {
    const glm::dvec3 along = segment.to - segment.from;
    return squared(along) > 0.0 ? glm::dot(point - segment.from, along) / squared(along) : 0.0;
}

// Between the capsule's axis and the other shape.
ManifoldPoint nearestToAxis(const Collider& capsule, const Collider& other, double reach) {
    if (other.shape == Shape::plane) {
        const glm::dvec3& up = other.axes[1];
        const glm::dvec3 end = supportOf(capsule, -up);
        const double height = glm::dot(end - other.centre, up);
        return {end, end - up * height, up, height};
    }
    ConvexView axis(capsule);
    axis.radius = 0.0;
    const Separation found = separationOf(axis, other, reach);
    return {found.onA, found.onB, found.normal, found.distance};
}

// Of the faces that the nearest point is on, the one that best agrees with its normal.
Polygon witnessFaceOf(const Collider& other, const ManifoldPoint& nearest) {
    if (other.shape != Shape::hull) return supportingFace(other, nearest.normal);
    const glm::dvec3 point = localPoint(other, nearest.onB);
    const glm::dvec3 normal = nearest.normal * other.axes;
    const double tolerance = 0.01 * marginOf(other);
    return faceOfHull(other,
                      *std::ranges::max_element(other.hull->faces, {}, [&](const Hull::Face& face) {
                          const bool isOn = glm::dot(face.normal, point) > face.offset - tolerance;
                          return glm::dot(face.normal, normal) - (isOn ? 0.0 : 2.0);
                      }));
}

// The ends that are over the face, and then the crossings of its edges. A plane has no corners.
Candidates contactsOverFace(const Collider& capsule, const Collider& other,
                            const ManifoldPoint& nearest, double contactReach) {
    const Polygon face = other.shape == Shape::plane ? Polygon{} : witnessFaceOf(other, nearest);
    const glm::dvec3& normal = nearest.normal;
    const glm::dvec3 faceNormal = face.empty() ? normal : normalOf(face);
    const glm::dvec3 onFace = face.empty() ? nearest.onB : face[0];
    const double slope = glm::dot(faceNormal, normal);
    const double reach = capsule.radius + contactReach;
    const Segment axis = axisOf(capsule);

    Candidates found;
    for (const glm::dvec3& end : {axis.from, axis.to}) {
        const double distance = glm::dot(end - onFace, faceNormal) / slope;
        if (slope > 0.0 && distance <= reach && (face.empty() || isInPrism(end, face, normal)))
            found.push_back({end, end - normal * distance, normal, distance});
    }
    if (found.size() == 2) return found;
    for (std::size_t index = 0; index < face.size(); ++index) {
        const Segment edge{face[index], face[(index + 1) % face.size()]};
        const std::optional<ManifoldPoint> crossing = crossingOf(axis, edge, normal, 0.005);
        if (crossing && crossing->distance <= reach) found.push_back(*crossing);
    }
    if (found.empty()) found.push_back(nearest);
    return found;
}

bool isAxisInside(const Collider& capsule, const Collider& other) {
    const Segment axis = axisOf(capsule);
    return nearestSurface(other, axis.from).distance < 0.0 &&
           nearestSurface(other, axis.to).distance < 0.0;
}

// It replaces a point that is within `sameSpot`, or else the nearer of two.
void addCapsulePoint(ManifoldPoints& points, const ManifoldPoint& added, double sameSpot) {
    const auto apart = [&](const ManifoldPoint& point) { return squared(point.onB - added.onB); };
    ManifoldPoint* same = std::ranges::find_if(points, [&](const ManifoldPoint& point) {
        return std::min(apart(point), squared(point.onA - added.onA)) < sameSpot * sameSpot;
    });
    if (same != points.end()) {
        *same = added;
    } else if (points.size() < 2) {
        points.push_back(added);
    } else {
        *std::ranges::min_element(points, {}, apart) = added;
    }
}

}  // namespace

glm::dvec2 nearestFractions(const Segment& a, const Segment& b) {
    const glm::dvec3 alongB = b.to - b.from;
    const glm::dvec3 skew = glm::cross(a.to - a.from, alongB);
    const double ofLines = squared(skew) > 1e-14
                               ? glm::dot(glm::cross(b.from - a.from, alongB), skew) / squared(skew)
                               : 0.5;
    const glm::dvec3 guess = pointAlong(a, std::clamp(ofLines, 0.0, 1.0));
    const double onB = std::clamp(fractionNearest(b, guess), 0.0, 1.0);
    return {std::clamp(fractionNearest(a, pointAlong(b, onB)), 0.0, 1.0), onB};
}

std::optional<ManifoldPoint> crossingOf(const Segment& axis, const Segment& edge,
                                        const glm::dvec3& normal, double slack) {
    const glm::dvec3 alongEdge = edge.to - edge.from;
    const glm::dvec3 sideways = glm::cross(alongEdge, normal);
    const double before = glm::dot(axis.from - edge.from, sideways);
    const double after = glm::dot(axis.to - edge.from, sideways);
    if (before * after > 0.0 || before == after) return std::nullopt;

    const glm::dvec3 onAxis = pointAlong(axis, before / (before - after));
    const glm::dvec3 across = glm::cross(normal, axis.to - axis.from);
    const double fraction = glm::dot(onAxis - edge.from, across) / glm::dot(alongEdge, across);
    if (!(fraction >= -slack && fraction <= 1.0 + slack)) return std::nullopt;
    const glm::dvec3 onEdge = pointAlong(edge, fraction);
    return ManifoldPoint{onAxis, onEdge, normal, glm::dot(onAxis - onEdge, normal)};
}

bool isInPrism(const glm::dvec3& point, const Polygon& face, const glm::dvec3& direction) {
    bool isLeft = false;
    bool isRight = false;
    for (std::size_t index = 0; index < face.size(); ++index) {
        const glm::dvec3 edge = face[(index + 1) % face.size()] - face[index];
        const double side = glm::dot(glm::cross(edge, point - face[index]), direction);
        isLeft |= side > 0.0;
        isRight |= side < 0.0;
    }
    return isLeft != isRight;
}

// Side by side, they touch at each end that lies beside the other capsule.
void collideCapsules(const Collider& a, const Collider& b, double contactReach,
                     ContactPatches& patches) {
    ContactPatch patch{};
    const auto touch = [&](const glm::dvec3& onA, const glm::dvec3& onB) {
        const double distance = glm::distance(onA, onB);
        const double gap = distance - a.radius - b.radius;
        if (!(gap < contactReach)) return;
        const glm::dvec3 normal = distance > 1e-9 ? (onA - onB) / distance : a.axes[0];
        if (patch.points.empty()) patch.normal = normal;
        patch.points.push_back({onA - normal * a.radius, gap});
    };
    const Segment axisA = axisOf(a);
    const Segment axisB = axisOf(b);
    if (std::min(a.halfSize.y, b.halfSize.y) > 0.0 &&
        std::abs(glm::dot(a.axes[1], b.axes[1])) > parallelAxesCosine) {
        for (const glm::dvec3& end : {axisB.from, axisB.to}) {
            const double fraction = fractionNearest(axisA, end);
            if (fraction >= 0.0 && fraction <= 1.0) touch(pointAlong(axisA, fraction), end);
        }
        for (const glm::dvec3& end : {axisA.from, axisA.to}) {
            const double fraction = fractionNearest(axisB, end);
            if (fraction >= 0.0 && fraction <= 1.0) touch(end, pointAlong(axisB, fraction));
        }
    }
    if (patch.points.empty()) {
        const glm::dvec2 fractions = nearestFractions(axisA, axisB);
        touch(pointAlong(axisA, fractions.x), pointAlong(axisB, fractions.y));
    }
    if (!patch.points.empty()) patches.push_back(patch);
}

// All points are made again only if there were none, one was lost, or the whole axis has sunk in.
// Otherwise a move adds just the nearest point.
void collideCapsuleWithFaces(const PosedShape& capsule, const PosedShape& other,
                             double contactReach, Manifold& manifold, ContactPatches& patches) {
    const Collider& a = capsule.shape;
    const Collider& b = other.shape;
    ManifoldPoints& points = manifold.points;
    const double margin = std::min(marginOf(a), marginOf(b));
    const bool keptAll = refreshPoints(points, a, b, 0.8 * margin);
    const PairPose pose = pairPoseOf(capsule, other);
    if (keptAll && manifold.madeAt &&
        !hasMoved(*manifold.madeAt, pose, margin * capsuleShifts[points.size()],
                  capsuleCosines[points.size()])) {
        if (!points.empty()) addPatch(points, meanNormalOf(points, b), a, b, contactReach, patches);
        return;
    }
    manifold.madeAt = pose;
    const ManifoldPoint nearest = nearestToAxis(a, b, a.radius + contactReach);
    if (!(nearest.distance <= a.radius + contactReach)) return;
    if (keptAll && !points.empty() && !(nearest.distance < 0.0 && isAxisInside(a, b))) {
        addCapsulePoint(points, keptPoint(nearest, a, b), 0.1 * margin);
    } else {
        points = reducedTo(2, contactsOverFace(a, b, nearest, contactReach), contactReach);
        for (ManifoldPoint& point : points) point = keptPoint(point, a, b);
    }
    addPatch(points, nearest.normal, a, b, contactReach, patches);
}

}  // namespace arcwright::physx
