// Each face is split along the faces of the other solid that meet it. What lies just in front of a
// piece and just behind it then decides whether it is part of the new surface.
#include "collision/csg.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <span>

namespace arcwright {
namespace {

constexpr double csgTolerance = 1e-5;  // m; above the rounding of a level's float32 places
constexpr double csgSampleOffset = 5.0 * csgTolerance;

using Faces = std::vector<const CsgFace*>;

Aabb boundsOfSolid(const CsgSolid& solid) {
    Aabb bounds;
    for (const CsgFace& face : solid) bounds = merged(bounds, face.bounds);
    return bounds;
}

Faces facesMeeting(const Faces& faces, const Aabb& box) {
    Faces found;
    std::ranges::copy_if(faces, std::back_inserter(found),
                         [&](const CsgFace* face) { return overlap(face->bounds, box); });
    return found;
}

// All that is in the box or above it.
Aabb columnOver(Aabb box) {
    box.high.y = 1e300;
    return box;
}

double heightOver(const CsgFace& plane, const glm::dvec3& point) {
    return glm::dot(point - plane.corners[0], plane.normal);
}

// The lowest and the highest of its corners.
std::pair<double, double> heightsOver(const CsgFace& plane, const CsgFace& face) {
    std::pair range(1e300, -1e300);
    for (const glm::dvec3& corner : face.corners) {
        const double height = heightOver(plane, corner);
        range = {std::min(range.first, height), std::max(range.second, height)};
    }
    return range;
}

// `side` is 1 for the part in front of the plane, and -1 for that behind it.
CsgFace partBeside(const CsgFace& face, const CsgFace& plane, double side) {
    CsgFace part{{}, face.normal, {}, face.isMarked};
    for (glm::dvec3 from = face.corners.back(); const glm::dvec3& to : face.corners) {
        const double start = side * heightOver(plane, from);
        const double end = side * heightOver(plane, to);
        if (std::min(start, end) < -csgTolerance && std::max(start, end) > csgTolerance)
            part.corners.push_back(from + (to - from) * (start / (start - end)));
        if (end >= -csgTolerance) part.corners.push_back(to);
        from = to;
    }
    for (const glm::dvec3& corner : part.corners) part.bounds = merged(part.bounds, corner);
    return part;
}

CsgSolid piecesOf(const CsgFace& face, const Faces& others) {
    CsgSolid pieces{face};
    for (const CsgFace* cutter : facesMeeting(others, inflated(face.bounds, csgSampleOffset))) {
        const auto [lowest, highest] = heightsOver(face, *cutter);
        if (lowest > csgSampleOffset || highest < -csgSampleOffset) continue;
        const Aabb reach = inflated(cutter->bounds, csgSampleOffset);
        for (std::size_t index = 0, count = pieces.size(); index < count; ++index) {
            if (!overlap(pieces[index].bounds, reach)) continue;
            const auto [behind, before] = heightsOver(*cutter, pieces[index]);
            if (behind >= -csgTolerance || before <= csgTolerance) continue;
            pieces.push_back(partBeside(pieces[index], *cutter, 1.0));
            pieces[index] = partBeside(pieces[index], *cutter, -1.0);
        }
    }
    return pieces;
}

// Uneven weights keep it off the diagonals and the centre lines, where other edges tend to be.
glm::dvec3 pointWithin(const CsgFace& face) {
    glm::dvec3 sum(0.0);
    double total = 0.0;
    for (double count = 2.0; const glm::dvec3& corner : face.corners) {
        const double weight = std::log(++count);
        sum += weight * corner;
        total += weight;
    }
    return sum / total;
}

// By the faces that a ray straight up from the point leaves and enters through.
bool holds(const Faces& solid, const glm::dvec3& point) {
    const Aabb ray = columnOver({point, point});
    int exits = 0;
    for (const CsgFace* face : solid) {
        if (!overlap(face->bounds, ray) || heightOver(*face, point) * face->normal.y >= 0.0)
            continue;
        bool isUnder = false;
        for (glm::dvec3 from = face->corners.back(); const glm::dvec3& to : face->corners) {
            if ((from.z > point.z) != (to.z > point.z) &&
                point.x < from.x + (to.x - from.x) * (point.z - from.z) / (to.z - from.z))
                isUnder = !isUnder;
            from = to;
        }
        if (isUnder) exits += face->normal.y > 0.0 ? 1 : -1;
    }
    return exits > 0;
}

// Is told whether the other solid is behind a piece, and whether it is in front of it.
using Keeps = bool (*)(bool isBehind, bool isInFront);

// Appends what is kept of the face: all of it in one piece, if that is so.
void keepPieces(const CsgFace& face, const Faces& other, Keeps keeps, CsgSolid& result) {
    const Faces above = facesMeeting(other, columnOver(inflated(face.bounds, csgSampleOffset)));
    CsgSolid pieces = piecesOf(face, above);
    const std::size_t dropped = std::erase_if(pieces, [&](const CsgFace& piece) {
        const glm::dvec3 point = pointWithin(piece);
        const glm::dvec3 offset = piece.normal * csgSampleOffset;
        return !keeps(holds(above, point - offset), holds(above, point + offset));
    });
    if (dropped == 0) return result.push_back(face);
    std::ranges::move(pieces, std::back_inserter(result));
}

Faces facesOver(const CsgSolid& solid, const Aabb& box) {
    Faces faces;
    for (const CsgFace& face : solid) {
        if (overlap(face.bounds, columnOver(box))) faces.push_back(&face);
    }
    return faces;
}

}  // namespace

std::optional<CsgFace> csgFaceOf(std::vector<glm::dvec3> corners, bool isMarked) {
    CsgFace face{std::move(corners), glm::dvec3(0.0), {}, isMarked};
    const std::span points(face.corners);
    for (std::size_t index = 2; index < points.size(); ++index)
        face.normal += glm::cross(points[index - 1] - points[0], points[index] - points[0]);
    if (!(glm::length(face.normal) > csgTolerance * csgTolerance)) return std::nullopt;
    face.normal = glm::normalize(face.normal);
    for (const glm::dvec3& point : points) face.bounds = merged(face.bounds, point);
    return face;
}

void turnOver(CsgFace& face) {
    std::ranges::reverse(face.corners);
    face.normal = -face.normal;
}

double volumeOf(const CsgSolid& solid) {
    double sixfold = 0.0;
    for (const CsgFace& face : solid) {
        const std::span points(face.corners);
        for (std::size_t index = 2; index < points.size(); ++index)
            sixfold += glm::dot(points[0], glm::cross(points[index - 1], points[index]));
    }
    return sixfold / 6.0;
}

CsgSolid combined(CsgSolid first, const CsgSolid& second, CsgOperation operation) {
    // Where faces of both coincide, that of the first is the one that stays.
    Keeps keepsFirst = [](bool isBehind, bool) { return !isBehind; };
    Keeps keepsSecond = [](bool isBehind, bool isInFront) { return isBehind && isInFront; };
    if (operation == CsgOperation::unite) {
        keepsFirst = [](bool, bool isInFront) { return !isInFront; };
        keepsSecond = [](bool isBehind, bool isInFront) { return !isBehind && !isInFront; };
    } else if (operation == CsgOperation::intersect) {
        keepsFirst = [](bool isBehind, bool) { return isBehind; };
    }

    const Aabb reach = inflated(boundsOfSolid(second), csgSampleOffset);
    const Faces firstFaces = facesOver(first, reach);
    const Faces secondFaces = facesOver(second, reach);
    CsgSolid pieces;
    for (const CsgFace& face : second) keepPieces(face, firstFaces, keepsSecond, pieces);
    if (operation == CsgOperation::subtract) std::ranges::for_each(pieces, turnOver);
    std::erase_if(first, [&](const CsgFace& face) {
        if (!overlap(face.bounds, reach)) return !keepsFirst(false, false);
        keepPieces(face, secondFaces, keepsFirst, pieces);
        return true;
    });
    std::ranges::move(pieces, std::back_inserter(first));
    return first;
}

}  // namespace arcwright
