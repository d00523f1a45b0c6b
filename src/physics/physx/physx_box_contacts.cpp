#include "physics/physx/physx_box_contacts.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace arcwright::physx {
namespace {

constexpr float axisPadding = 1e-6F;  // added to each cosine, against parallel edges

// The face that the other box is clipped to, as a frame whose z points into its own box.
struct ReferenceFace {
    glm::dvec3 centre;
    glm::dmat3 axes;
    glm::dvec2 halfSize;
};

// In the reference face's axes, so z is a corner's depth.
struct IncidentFace {
    std::array<glm::dvec3, 4> corners;
    glm::dvec3 normal;
};

using ClippedPoints = FixedList<glm::dvec3, 16>;

glm::mat3 paddedCosines(const glm::dmat3& axes) {
    return {glm::abs(glm::vec3(axes[0])) + axisPadding, glm::abs(glm::vec3(axes[1])) + axisPadding,
            glm::abs(glm::vec3(axes[2])) + axisPadding};
}

// Along each of a's axes. Between boxes that lie face to face it is the rounding to float32 that
// picks the reference face, so this rounds as the engine does.
glm::vec3 faceOverlaps(const Collider& a, const Collider& b, double contactReach) {
    const glm::mat3 cosines = paddedCosines(glm::transpose(b.axes) * a.axes);
    const glm::vec3 offset(localPoint(a, b.centre));
    glm::vec3 overlaps;
    for (int axis = 0; axis < 3; ++axis) {
        const glm::vec3 parts = cosines[axis] * glm::vec3(b.halfSize);
        const float both = static_cast<float>(a.halfSize[axis]) + (parts.x + (parts.y + parts.z));
        overlaps[axis] = (both - std::abs(offset[axis])) + static_cast<float>(contactReach);
    }
    return overlaps;
}

bool isPartedAcrossEdges(const Collider& a, const Collider& b, double contactReach) {
    for (int edge = 0; edge < 9; ++edge) {
        const glm::dvec3 axis = glm::cross(a.axes[edge / 3], b.axes[edge % 3]);
        const double both = glm::dot(glm::abs(axis * a.axes), a.halfSize) +
                            glm::dot(glm::abs(axis * b.axes), b.halfSize);
        if (std::abs(glm::dot(axis, b.centre - a.centre)) > both + contactReach) return true;
    }
    return false;
}

ReferenceFace referenceFaceOf(const Collider& box, int axis, const glm::dvec3& toward) {
    const double sign = glm::dot(toward - box.centre, box.axes[axis]) > 0.0 ? -1.0 : 1.0;
    const glm::dvec3 inward = box.axes[axis] * sign;
    const glm::dvec3 centre = box.centre - inward * box.halfSize[axis];
    if (axis == 0) {
        return {centre,
                {glm::cross(box.axes[1], inward), box.axes[1], inward},
                {box.halfSize.z, box.halfSize.y}};
    }
    return {centre,
            {box.axes[0], glm::cross(inward, box.axes[0]), inward},
            {box.halfSize.x, box.halfSize[3 - axis]}};
}

IncidentFace incidentFaceOf(const Collider& box, const ReferenceFace& reference) {
    const glm::dmat3 axes = glm::transpose(reference.axes) * box.axes;
    const glm::dvec3 slope = glm::abs(glm::dvec3(axes[0].z, axes[1].z, axes[2].z));
    const int axis = slope.x >= slope.y && slope.x >= slope.z ? 0 : slope.y >= slope.z ? 1 : 2;
    const int first = axis == 0 ? 1 : 0;
    const int second = axis == 2 ? 1 : 2;
    const glm::dvec3 normal = axes[axis].z < 0.0 ? -axes[axis] : axes[axis];
    const glm::dvec3 middle =
        (box.centre - reference.centre) * reference.axes + normal * box.halfSize[axis];
    const glm::dvec3 u = axes[first] * box.halfSize[first];
    const glm::dvec3 v = axes[second] * box.halfSize[second];
    return {{middle + (u + v), middle + (u - v), middle - (u + v), middle - (u - v)}, normal};
}

bool isWithinReach(const glm::dvec3& point, double contactReach) { return -point.z < contactReach; }

bool isCornerContact(const glm::dvec3& corner, const glm::dvec2& half, double contactReach) {
    return isWithinReach(corner, contactReach) && std::abs(corner.x) <= half.x &&
           std::abs(corner.y) <= half.y;
}

void addReferenceCorners(const IncidentFace& face, const glm::dvec2& half, double contactReach,
                         ClippedPoints& points) {
    const glm::dvec3& origin = face.corners[0];
    for (const double x : {half.x, -half.x}) {
        for (const double y : {half.y, -half.y}) {
            const double depth =
                glm::dot(face.normal, origin - glm::dvec3(x, y, 0.0)) / face.normal.z;
            const glm::dvec3 point(x, y, depth);
            const auto isBeside = [&](const glm::dvec3& edge) {
                const double along = glm::dot(point - origin, edge);
                return along >= 0.0 && along <= squared(edge);
            };
            if (isWithinReach(point, contactReach) && isBeside(face.corners[1] - origin) &&
                isBeside(face.corners[3] - origin)) {
                points.push_back(point);
            }
        }
    }
}

// The fractions at which an edge enters and leaves the space over the reference face that is
// within reach of it.
std::optional<glm::dvec2> spanOverFace(const glm::dvec3& from, const glm::dvec3& edge,
                                       const glm::dvec2& half, double contactReach) {
    const glm::dvec3 low(-half, -clippingReachOf(contactReach));
    const glm::dvec3 high(half, std::numeric_limits<double>::max());
    glm::dvec2 span(0.0, 1.0);
    for (int axis = 0; axis < 3; ++axis) {
        if (std::abs(edge[axis]) < 1e-6) {
            if (from[axis] < low[axis] || from[axis] > high[axis]) return std::nullopt;
            continue;
        }
        const double toLow = (low[axis] - from[axis]) / edge[axis];
        const double toHigh = (high[axis] - from[axis]) / edge[axis];
        span = {std::max(span.x, std::min(toLow, toHigh)),
                std::min(span.y, std::max(toLow, toHigh))};
    }
    return span.x <= span.y ? std::optional(span) : std::nullopt;
}

ClippedPoints clipIncidentFace(const IncidentFace& face, const glm::dvec2& half,
                               double contactReach) {
    ClippedPoints points;
    for (const glm::dvec3& corner : face.corners) {
        if (isCornerContact(corner, half, contactReach)) points.push_back(corner);
    }
    if (points.size() == 4) return points;
    if (std::isfinite(half.x)) addReferenceCorners(face, half, contactReach, points);
    for (std::size_t index = 0; index < 4; ++index) {
        const glm::dvec3& from = face.corners[index];
        const glm::dvec3& to = face.corners[(index + 3) % 4];
        if (!isWithinReach(from, contactReach) && !isWithinReach(to, contactReach)) continue;
        const std::optional<glm::dvec2> span = spanOverFace(from, to - from, half, contactReach);
        if (!span) continue;
        if (!isCornerContact(from, half, contactReach))
            points.push_back(from + (to - from) * span->x);
        if (!isCornerContact(to, half, contactReach))
            points.push_back(from + (to - from) * span->y);
    }
    return points;
}

void addFaceContacts(const ReferenceFace& reference, const Collider& incident, bool isReferenceA,
                     double contactReach, Candidates& found) {
    const glm::dvec3& inward = reference.axes[2];
    for (const glm::dvec3& point :
         clipIncidentFace(incidentFaceOf(incident, reference), reference.halfSize, contactReach)) {
        const glm::dvec3 onIncident = reference.centre + reference.axes * point;
        const glm::dvec3 onReference = onIncident - inward * point.z;
        found.push_back(isReferenceA ? ManifoldPoint{onReference, onIncident, inward, -point.z}
                                     : ManifoldPoint{onIncident, onReference, -inward, -point.z});
    }
}

}  // namespace

bool findBoxContacts(const Collider& a, const Collider& b, double contactReach, Candidates& found) {
    if (b.shape == Shape::plane) {
        const ReferenceFace top{b.centre,
                                {b.axes[0], b.axes[2], -b.axes[1]},
                                glm::dvec2(std::numeric_limits<double>::infinity())};
        addFaceContacts(top, a, false, contactReach, found);
        return !found.empty();
    }
    const glm::vec3 ofA = faceOverlaps(a, b, contactReach);
    const glm::vec3 ofB = faceOverlaps(b, a, contactReach);
    const std::array overlaps{ofA.x, ofA.y, ofA.z, ofB.x, ofB.y, ofB.z};
    const auto least = std::ranges::min_element(overlaps);
    if (!(*least >= 0.0F) || isPartedAcrossEdges(a, b, contactReach)) return false;

    const auto face = static_cast<int>(least - overlaps.begin());
    if (face < 3) {
        addFaceContacts(referenceFaceOf(a, face, b.centre), b, true, contactReach, found);
    } else {
        addFaceContacts(referenceFaceOf(b, face - 3, a.centre), a, false, contactReach, found);
    }
    return true;
}

}  // namespace arcwright::physx
