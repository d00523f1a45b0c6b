#include "exchange/godot/godot_levels/godot_brush.h"

#include "collision/polygon.h"
#include "exchange/godot/godot_scenes/godot_shape.h"
#include "scene/translation.h"
#include "scene/validation.h"

#include <numbers>

namespace arcwright {
namespace {

constexpr double fullTurn = 2.0 * std::numbers::pi;
constexpr int mostSides = 512;

using Outline = std::vector<glm::dvec2>;
// Puts a point of the outline in one of the rings.
using RingPlace = std::function<glm::dvec3(const glm::dvec2& point, int ring)>;

// The walls between one ring and the next, and with `hasCaps` the first and the last ring filled.
BrushFaces swept(Outline outline, int steps, bool hasCaps, const RingPlace& place) {
    if (signedAreaOf(outline) < 0.0) std::ranges::reverse(outline);
    BrushFaces faces;
    for (int ring = 0; ring < steps; ++ring) {
        for (glm::dvec2 from = outline.back(); const glm::dvec2& to : outline) {
            faces.push_back(
                {place(from, ring), place(to, ring), place(to, ring + 1), place(from, ring + 1)});
            from = to;
        }
    }
    if (!hasCaps) return faces;
    for (const glm::uvec3& corners : triangulate(outline)) {
        const std::array points{outline[corners.x], outline[corners.y], outline[corners.z]};
        faces.push_back({place(points[2], 0), place(points[1], 0), place(points[0], 0)});
        faces.push_back(
            {place(points[0], steps), place(points[1], steps), place(points[2], steps)});
    }
    return faces;
}

BrushFaces pulled(const Outline& outline, double front, double back) {
    return swept(outline, 1, true, [&](const glm::dvec2& point, int ring) {
        return glm::dvec3(point, ring == 0 ? front : back);
    });
}

// About y, from the direction of x at `start` = 0 toward -z.
BrushFaces spun(const Outline& outline, int sides, double start, double angle = fullTurn) {
    const bool isWhole = angle >= fullTurn;
    return swept(outline, sides, !isWhole, [&](const glm::dvec2& point, int ring) {
        const double turn = start + angle * (isWhole ? ring % sides : ring) / sides;
        return glm::dvec3(point.x * std::cos(turn), point.y, -point.x * std::sin(turn));
    });
}

constexpr double fromX = 0.0;
constexpr double fromZ = -fullTurn / 4.0;

BrushFaces boxFaces(const Record& fields) {
    const glm::dvec3 half = vectorAt(fields, "size", glm::dvec3(1.0)) / 2.0;
    return pulled({{-half.x, -half.y}, {half.x, -half.y}, {half.x, half.y}, {-half.x, half.y}},
                  half.z, -half.z);
}

Outline coneOutline(double bottom, double top, double height) {
    return {
        {0.0, -height / 2.0}, {bottom, -height / 2.0}, {top, height / 2.0}, {0.0, height / 2.0}};
}

Outline sphereOutline(double radius, double height, int bands) {
    Outline outline;
    for (int band = 0; band <= bands; ++band) {
        const double angle = std::numbers::pi * band / bands;
        outline.emplace_back(band == bands ? 0.0 : radius * std::sin(angle),
                             height / 2.0 * std::cos(angle));
    }
    return outline;
}

int sidesAt(const Record& fields, const char* key, int usual) {
    return integerAt(fields, key, usual, 1, mostSides);
}

BrushFaces torusFaces(const Record& fields) {
    const double inner = numberAt(fields, "inner_radius", 0.5);
    const double outer = numberAt(fields, "outer_radius", 1.0);
    Outline ring;
    for (int side = 0, sides = sidesAt(fields, "ring_sides", 6); side < sides; ++side) {
        const double angle = fullTurn * side / sides;
        ring.push_back(glm::dvec2(std::cos(angle), std::sin(angle)) * std::abs(outer - inner) /
                           2.0 +
                       glm::dvec2((inner + outer) / 2.0, 0.0));
    }
    return spun(ring, sidesAt(fields, "sides", 8), fromX);
}

Brush polygonBrush(const Record& fields) {
    enum { depth, spin, path };
    const Field* points = findField(fields, "polygon");
    const Outline outline = points ? pointsOf(*points) : Outline{{0, 0}, {0, 1}, {1, 1}, {1, 0}};
    if (outline.size() < 3) return {};
    if (outline.size() > limits::outlinePoints) return {{}, tr("Its polygon is too large")};
    switch (integerAt(fields, "mode", depth, depth, path)) {
        case depth: return {pulled(outline, 0.0, -numberAt(fields, "depth", 1.0))};
        case spin:
            return {spun(outline, sidesAt(fields, "spin_sides", 8), fromX,
                         fullTurn * (numberAt(fields, "spin_degrees", 360.0) / 360.0))};
        default: return {{}, tr("A CSG polygon along a path is not read")};
    }
}

Brush meshBrush(const Field& reference, GodotResources& resources) {
    if (!reference.text.starts_with("Sub")) {
        const QString file = resources.locate(reference).file;
        if (hasSuffix(file, {"obj"})) return objBrush(file, resources.project().paths());
    }
    const auto [type, fields, problem] = resources.resourceOf(reference);
    if (!problem.empty()) return {{}, problem};
    if (type == "ArrayMesh") return arrayMeshBrush(fields);
    if (type == "BoxMesh") return {boxFaces(fields)};
    if (type == "PrismMesh") {
        const glm::dvec3 half = vectorAt(fields, "size", glm::dvec3(1.0)) / 2.0;
        const double ridge = (2.0 * numberAt(fields, "left_to_right", 0.5) - 1.0) * half.x;
        return {pulled({{-half.x, -half.y}, {half.x, -half.y}, {ridge, half.y}}, half.z, -half.z)};
    }
    if (type == "CylinderMesh") {
        return {
            spun(coneOutline(numberAt(fields, "bottom_radius", 0.5),
                             numberAt(fields, "top_radius", 0.5), numberAt(fields, "height", 2.0)),
                 sidesAt(fields, "radial_segments", 64), fromZ)};
    }
    if (type == "SphereMesh" && !flagAt(fields, "is_hemisphere")) {
        return {spun(sphereOutline(numberAt(fields, "radius", 0.5), numberAt(fields, "height", 1.0),
                                   sidesAt(fields, "rings", 32) + 1),
                     sidesAt(fields, "radial_segments", 64), fromZ)};
    }
    return {{}, tr("CSG of a %1 is not read", type)};
}

}  // namespace

Brush brushOf(const GodotNode& node, GodotResources& resources) {
    const Record& fields = node.fields;
    if (node.type == "CSGBox3D") return {boxFaces(fields)};
    if (node.type == "CSGTorus3D") return {torusFaces(fields)};
    if (node.type == "CSGPolygon3D") return polygonBrush(fields);
    const double radius = numberAt(fields, "radius", 0.5);
    if (node.type == "CSGCylinder3D") {
        return {spun(coneOutline(radius, flagAt(fields, "cone") ? 0.0 : radius,
                                 numberAt(fields, "height", 2.0)),
                     sidesAt(fields, "sides", 8), fromX)};
    }
    if (node.type == "CSGSphere3D") {
        return {spun(sphereOutline(radius, 2.0 * radius, sidesAt(fields, "rings", 6)),
                     sidesAt(fields, "radial_segments", 12), fromZ)};
    }
    const Field* mesh = node.type == "CSGMesh3D" ? referenceAt(fields, "mesh") : nullptr;
    return mesh ? meshBrush(*mesh, resources) : Brush();
}

}  // namespace arcwright
