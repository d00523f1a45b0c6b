#include "exchange/godot/godot_scenes/godot_shape.h"

#include "collision/polygon.h"
#include "exchange/levels/level_builder.h"
#include "scene/translation.h"
#include "scene/validation.h"

#include <glm/gtc/matrix_transform.hpp>

namespace arcwright {
namespace {

using Shapes = std::vector<GodotShape>;

std::vector<glm::vec3> mirroredVertices(const Field* field, std::size_t group) {
    const std::vector<double> n = field ? groupedNumbersOf(*field, group) : std::vector<double>();
    std::vector<glm::vec3> vertices;
    for (std::size_t at = 0; at < n.size(); at += 3)
        vertices.emplace_back(n[at], n[at + 1], -n[at + 2]);
    return vertices;
}

std::vector<glm::dvec2> uprightPoints(const Field* field) {
    std::vector<glm::dvec2> points = field ? pointsOf(*field) : std::vector<glm::dvec2>();
    for (glm::dvec2& point : points) point.y = 0.0 - point.y;
    return points;
}

// Godot's fronts are clockwise, which the mirror turns into ours.
Shapes concaveShape(const Record& fields) {
    std::vector<glm::vec3> vertices = mirroredVertices(findField(fields, "data"), 9);
    if (vertices.empty()) return {};
    const bool hasBacks = flagAt(fields, "backface_collision");
    std::vector<glm::uvec3> triangles;
    for (unsigned first = 0; first < vertices.size(); first += 3) {
        triangles.emplace_back(first, first + 1, first + 2);
        if (hasBacks) triangles.emplace_back(first, first + 2, first + 1);
    }
    return {{.kind = Shape::mesh, .mesh = meshIfSound(std::move(vertices), std::move(triangles))}};
}

Shapes convexShape(const Record& fields) {
    const std::vector<glm::vec3> points = mirroredVertices(findField(fields, "points"), 3);
    if (points.empty()) return {};
    GodotShape shape = hullShape(points);
    shape.source = findField(fields, "points");
    return {shape};
}

Shapes heightMap(const Record& fields) {
    const auto width = static_cast<unsigned>(integerAt(fields, "map_width", 2, 1, 1 << 14));
    const auto depth = static_cast<unsigned>(integerAt(fields, "map_depth", 2, 1, 1 << 14));
    const Field* data = findField(fields, "map_data");
    if (!data && width * depth > 1U << 20U)
        return {{.problem = tr("Its height map has no heights")}};
    std::vector<double> heights(data ? 0 : std::size_t{width} * depth);
    if (data) {
        for (const Field& item : itemsOf(*data))  // a hole is not a number
            heights.push_back(item.text == "nan" ? NAN : numberOf(item));
        if (heights.size() != std::size_t{width} * depth)
            refuse(*data, tr("must have map_width times map_depth numbers"));
    }
    std::vector<glm::vec3> vertices;
    std::vector<glm::uvec3> triangles;
    for (unsigned at = 0; at < heights.size(); ++at) {
        const unsigned column = at % width;
        const unsigned row = at / width;
        vertices.emplace_back(column - (width - 1) / 2.0, std::isnan(heights[at]) ? 0 : heights[at],
                              (depth - 1) / 2.0 - row);
        if (column + 1 == width || row + 1 == depth) continue;
        for (const glm::uvec3 corners :
             {glm::uvec3(at, at + 1, at + width), glm::uvec3(at + 1, at + width + 1, at + width)}) {
            if (!std::isnan(heights[corners.x] + heights[corners.y] + heights[corners.z]))
                triangles.push_back(corners);
        }
    }
    return {{.kind = Shape::mesh, .mesh = meshIfSound(std::move(vertices), std::move(triangles))}};
}

Shapes boundary(const glm::dvec3& normal, double distance) {
    if (normal == glm::dvec3(0.0)) return {{.problem = tr("Its plane has no normal")}};
    glm::dmat4 place(1.0);
    place[1] = glm::dvec4(normal, 0.0);
    place = glm::dmat4(rigidAxesOf(place));
    place[3] = glm::dvec4(glm::normalize(normal) * distance, 1.0);
    return {{.kind = Shape::plane, .place = place}};
}

// Segments that follow on from each other become one polyline.
Shapes segments(const std::vector<glm::dvec2>& ends) {
    Shapes lines;
    for (std::size_t at = 0; at + 1 < ends.size(); at += 2) {
        if (lines.empty() || lines.back().points.back() != ends[at] ||
            lines.back().points.size() == limits::outlinePoints)
            lines.push_back({.kind = Shape::polyline, .points = {ends[at]}});
        lines.back().points.push_back(ends[at + 1]);
    }
    return lines;
}

Shapes shapesIn(const GodotResource& resource, const GodotProject& project) {
    const auto& [type, fields, problem] = resource;
    const bool is2d = type.ends_with("2D");
    // Binary resources from Godot 3 have no "3D" in their types.
    const std::string name = type.substr(0, type.find("Shape"));
    const auto round = [&, &fields = fields](Shape kind) -> Shapes {
        return {{.kind = kind,
                 .radius = numberAt(fields, "radius", is2d ? 10.0 : 0.5),
                 .height = numberAt(fields, "height", is2d ? 30.0 : 2.0),
                 .source = findField(fields, "radius")}};
    };
    if (name == "Box" || name == "Rectangle") {
        const glm::dvec3 half = vectorAt(fields, "extents", glm::dvec3(is2d ? 10.0 : 0.5));
        return {
            {.size = vectorAt(fields, "size", 2.0 * half), .source = findField(fields, "size")}};
    }
    if (name == "Sphere" || name == "Circle") return round(Shape::sphere);
    if (name == "Capsule") return round(Shape::capsule);
    if (name == "Cylinder") return round(Shape::cylinder);
    if (name == "HeightMap") return heightMap(fields);
    if (type == "WorldBoundaryShape3D") {
        const Field* plane = findField(fields, "plane");
        const std::vector<double> n =
            plane ? numbersOf(*plane, 4) : std::vector{0.0, 1.0, 0.0, 0.0};
        // Up to Godot 4.6, Jolt takes the distance the other way.
        const bool isReversed = project.usesJolt({}) && project.minorVersion().value_or(7) < 7;
        return boundary({n[0], n[1], -n[2]}, isReversed ? -n[3] : n[3]);
    }
    if (type == "WorldBoundaryShape2D") {
        const glm::dvec3 normal = vectorAt(fields, "normal", {0.0, -1.0, 0.0});
        return boundary({normal.x, -normal.y, 0.0}, numberAt(fields, "distance", 0.0));
    }
    if (type == "SegmentShape2D") {
        const glm::dvec3 a = vectorAt(fields, "a", glm::dvec3(0.0));
        const glm::dvec3 b = vectorAt(fields, "b", {0.0, 10.0, 0.0});
        return segments({{a.x, -a.y}, {b.x, -b.y}});
    }
    if (type == "ConcavePolygonShape2D")
        return segments(uprightPoints(findField(fields, "segments")));
    if (type == "ConvexPolygonShape2D") {
        const Field* points = findField(fields, "points");
        if (!points) return {};
        return {{.kind = Shape::polygon, .points = uprightPoints(points), .source = points}};
    }
    if (name == "ConvexPolygon") return convexShape(fields);
    if (name == "ConcavePolygon") return concaveShape(fields);
    return {{.problem = tr("A %1 is not read", type)}};
}

}  // namespace

const Shapes& GodotShapes::of(const Field& reference) {
    const GodotResource resource = m_resources.resourceOf(reference);
    if (!resource.problem.empty())
        return m_byProblem[resource.problem] = {{.problem = resource.problem}};
    const auto [entry, isNew] = m_byResource.try_emplace(&resource.fields);
    if (isNew) entry->second = shapesIn(resource, m_resources.project());
    return entry->second;
}

Shapes GodotShapes::of(const GodotNode& node) {
    const bool isPolygon = node.type.starts_with("CollisionPolygon");
    const bool holdsShape =
        node.type.starts_with("CollisionShape") || node.type.starts_with("ShapeCast");
    if ((!isPolygon && !holdsShape) || flagAt(node.fields, "disabled")) return {};
    if (holdsShape) {
        if (node.shape && !node.fields.contains("shape")) return {*node.shape};
        const Field* reference = referenceAt(node.fields, "shape");
        return reference ? of(*reference) : Shapes();
    }
    const Field* polygon = findField(node.fields, "polygon");
    std::vector<glm::dvec2> points = uprightPoints(polygon);
    const bool isHollow = integerAt(node.fields, "build_mode", 0, 0, 1) == 1;
    if (points.size() < (isHollow ? 2U : 3U)) return {};
    if (isHollow) points.push_back(points.front());
    if (!is3dNode(node)) {
        return {{.kind = isHollow ? Shape::polyline : Shape::polygon,
                 .points = std::move(points),
                 .source = polygon}};
    }
    const double depth = numberAt(node.fields, "depth", 1.0);
    const auto [entry, isNew] = m_prisms.try_emplace({polygon->text, depth});
    GodotShape& prism = entry->second;
    if (!isNew) return {prism};
    prism = {.size = {1.0, 1.0, depth}, .points = pointsOf(*polygon), .source = polygon};
    const auto isFar = [](const glm::dvec2& point) { return glm::length(point) > 1e9; };
    if (points.size() > limits::outlinePoints || std::ranges::any_of(points, isFar) ||
        std::abs(depth) > 1e9) {
        prism.problem = tr("Its polygon is too large");
    } else {
        prism.kind = isConvex(prism.points) ? Shape::hull : Shape::mesh;
        prism.mesh = extrudePolygon(prism.points, std::abs(depth));
    }
    return {prism};
}

GodotShape hullShape(const std::vector<glm::vec3>& points) {
    const std::shared_ptr<const Mesh> cloud = pointCloudOf(points);
    if (!cloud || cloud->hull()) return {.kind = Shape::hull, .mesh = cloud};
    // Godot collides with a flat one, such as that of a floor's plane, so it gets some thickness.
    const float half = std::max(5e-4F, 2e-5F * glm::distance(cloud->low(), cloud->high()));
    std::vector<glm::vec3> corners;
    for (const glm::vec3& point : points) {
        for (const glm::vec3 way : {glm::vec3(1, 1, 1), {1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}})
            corners.push_back(point + half * way);
    }
    return {.kind = Shape::hull, .mesh = pointCloudOf(std::move(corners))};
}

std::vector<glm::dvec2> pointsOf(const Field& field) {
    const std::vector<double> numbers = groupedNumbersOf(field, 2);
    std::vector<glm::dvec2> points;
    for (std::size_t at = 0; at < numbers.size(); at += 2)
        points.emplace_back(numbers[at], numbers[at + 1]);
    return points;
}

}  // namespace arcwright
