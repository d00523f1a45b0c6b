#include "exchange/godot/godot_shape_text.h"

#include "collision/collider.h"
#include "collision/mesh_queries.h"
#include "exchange/export/file_names.h"
#include "scene/objects.h"
#include "scene/world.h"

#include <numbers>

namespace arcwright {
namespace {

constexpr int cylinderSides = 32;

// A scene file holds a mesh only in the renderer's own layout, so this makes one from the shape.
const char* const showsTriangles = R"(extends MeshInstance3D


func _ready() -> void:
	var surface := SurfaceTool.new()
	surface.begin(Mesh.PRIMITIVE_TRIANGLES)
	surface.set_smooth_group(-1)
	for corner: Vector3 in $"../Shape".shape.get_faces():
		surface.add_vertex(corner)
	surface.generate_normals()
	mesh = surface.commit()
)";

// A packed array of them, in Godot's axes and units.
std::string pointsText(std::span<const glm::dvec3> points, const GodotSpace& space) {
    std::vector<double> numbers;
    for (const glm::dvec3& point : points) {
        const glm::dvec3 each = space.mirrored(point) * space.scale() + 0.0;
        numbers.insert(numbers.end(), {each.x, each.y});
        if (!space.is2d) numbers.push_back(each.z);
    }
    return call(space.is2d ? "PackedVector2Array" : "PackedVector3Array", numbers);
}

// Counter-clockwise around a shape of a 2D world.
std::vector<glm::dvec3> outlineToWrite(const ShapeToWrite& shape) {
    std::vector<glm::dvec3> outline;
    if (shape.shape == Shape::box) {
        for (const glm::dvec3 side : {glm::dvec3(-1, -1, 0), {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}})
            outline.push_back(side * shape.size / 2.0);
    } else if (shape.shape == Shape::hull) {
        std::vector<glm::dvec3> cone = shape.corners;  // its base is the outline
        for (glm::dvec3& corner : cone) corner.z = 0.0;
        cone.push_back(cone.front() + glm::dvec3(0.0, 0.0, -1.0));
        const Hull hull = convexHullOf(cone).value_or(Hull{});
        for (const Hull::Face& face : hull.faces) {
            if (face.normal.z < 1.0 - 1e-12) continue;
            for (const std::uint32_t index : face.vertices) outline.push_back(hull.vertices[index]);
        }
    } else {
        constexpr int corners = 16;
        const double straight =
            shape.shape == Shape::capsule ? shape.height / 2.0 - shape.radius : 0.0;
        for (int corner = 0; corner < corners; ++corner) {
            const double angle = 2.0 * std::numbers::pi * (corner + 0.5) / corners;
            const glm::dvec3 point(
                shape.radius * std::cos(angle),
                shape.radius * std::sin(angle) + std::copysign(straight, std::sin(angle)), 0.0);
            outline.push_back(glm::round(point * 1e4) / 1e4);
        }
    }
    return outline;
}

// A polyline as the ends of its segments, or in 3D as the triangles of a sheet.
std::vector<glm::dvec3> sheetOf(const ShapeToWrite& line, bool is2d) {
    std::vector<glm::dvec3> points;
    const double half = line.size.z / 2.0;
    for (std::size_t index = 1; index < line.points.size(); ++index) {
        const glm::dvec2 a = line.points[index - 1];
        const glm::dvec2 b = line.points[index];
        if (is2d) {
            points.insert(points.end(), {{a, 0.0}, {b, 0.0}});
        } else {
            points.insert(points.end(),
                          {{a, -half}, {a, half}, {b, half}, {a, -half}, {b, half}, {b, -half}});
        }
    }
    return points;
}

// The name that its Shape and its Mesh share, such as "Box", and the properties that they share.
std::pair<std::string, std::string> resourceToWrite(const ShapeToWrite& shape,
                                                    const GodotSpace& space) {
    const std::string radius = property("radius", lengthText(shape.radius, space));
    switch (shape.shape) {
        case Shape::box:
            return {space.is2d ? "Rectangle" : "Box",
                    property("size", vectorText(space.mirrored(shape.size), space))};
        case Shape::sphere: return {space.is2d ? "Circle" : "Sphere", radius};
        case Shape::capsule:
            return {
                "Capsule",
                radius + property("height",
                                  lengthText(std::max(shape.height, 2.0 * shape.radius), space))};
        case Shape::cylinder:
            return {"Cylinder", radius + property("height", lengthText(shape.height, space))};
        case Shape::hull:
            return {
                "ConvexPolygon",
                property("points",
                         pointsText(space.is2d ? outlineToWrite(shape) : shape.corners, space))};
        case Shape::polyline:
            return {"ConcavePolygon",
                    property(space.is2d ? "segments" : "data",
                             pointsText(sheetOf(shape, space.is2d), space)) +
                        (space.is2d ? "" : property("backface_collision", "true"))};
        case Shape::mesh:
            return {"ConcavePolygon",
                    property(space.is2d ? "segments" : "data", pointsText(shape.corners, space))};
        default: return {"WorldBoundary", ""};
    }
}

// A stand-in for the game's own model. Empty if the shape has none.
std::string meshToWrite(GodotSceneText& scene, const ShapeToWrite& shape, const GodotSpace& space) {
    const auto [name, properties] = resourceToWrite(shape, space);
    const auto ball = [&](double radius) {
        return scene.resource("SphereMesh", property("radius", floatText(radius)) +
                                                property("height", floatText(2.0 * radius)));
    };
    switch (shape.shape) {
        case Shape::plane:
            return scene.resource("PlaneMesh", property("size", "Vector2(4000, 4000)"));
        case Shape::sphere: return ball(shape.radius);
        case Shape::box:
        case Shape::capsule: return scene.resource(name + "Mesh", properties);
        case Shape::cylinder:
            return scene.resource("CylinderMesh",
                                  property("top_radius", floatText(shape.radius)) +
                                      property("bottom_radius", floatText(shape.radius)) +
                                      property("height", floatText(shape.height)));
        case Shape::hull: {
            Aabb bounds;
            for (const glm::dvec3& corner : shape.corners) bounds = merged(bounds, corner);
            return scene.resource(
                "BoxMesh",
                property("size", vectorText(space.mirrored(bounds.high - bounds.low), space)));
        }
        default: return {};
    }
}

// Its slice is usually one segment, but a triangle that lies in the plane has three.
void addSliceOf(const Triangle& triangle, std::vector<glm::dvec3>& ends) {
    const std::optional<Triangle> slice = sliceOf(triangle);
    if (!slice) return;
    const auto& [a, b, c] = *slice;
    if (a != b && b != c && c != a) {
        ends.insert(ends.end(), {a, b, b, c, c, a});
    } else if (a != b || a != c) {
        ends.insert(ends.end(), {a, a == b ? c : b});
    }
}

}  // namespace

ShapeToWrite shapeToWrite(const BodyCollider& collider) {
    ShapeToWrite shape;
    shape.position = collider.position;
    shape.rotation = collider.rotation;
    shape.shape = collider.shape == BodyShape::box                               ? Shape::box
                  : collider.shape == BodyShape::capsule                         ? Shape::capsule
                  : collider.points.empty() || collider.shape != BodyShape::hull ? Shape::sphere
                                                                                 : Shape::hull;
    shape.size = collider.size;
    shape.radius = collider.radius;
    shape.height = collider.height;
    shape.corners = collider.points;
    if (shape.shape != Shape::hull) return shape;
    const glm::dvec3& first = collider.points[0];
    if (collider.points == cylinderPoints(first.x, 2.0 * first.y)) {
        shape.shape = Shape::cylinder;
        shape.radius = first.x;
        shape.height = 2.0 * first.y;
    }
    return shape;
}

ShapeToWrite shapeToWrite(const World& world, Obstacle obstacle) {
    obstacle.position = obstacle.rotation = glm::dvec3(0.0);
    ShapeToWrite shape{obstacle};
    if (!hasFile(obstacle)) return shape;
    const Collider collider = colliderOf(world, obstacle);
    shape.shape = collider.shape;
    if (collider.hull) {
        for (const glm::dvec3& vertex : collider.hull->vertices)
            shape.corners.push_back(collider.axes * vertex);
    }
    const std::size_t count = collider.mesh ? collider.mesh->triangles().size() : 0;
    for (std::uint32_t index = 0; index < count; ++index) {
        const Triangle triangle = triangleOf(collider, index);
        if (isPlanar(world)) {
            addSliceOf(triangle, shape.corners);
        } else {
            shape.corners.insert(shape.corners.end(), triangle.begin(), triangle.end());
        }
    }
    return shape;
}

void addShapeNodes(GodotSceneText& scene, const ShapeToWrite& shape, const std::string& parent,
                   const std::string& number, const GodotSpace& space) {
    if (space.is2d && shape.shape == Shape::cylinder) {
        ShapeToWrite box = shape;
        box.shape = Shape::box;
        box.size = {2.0 * shape.radius, shape.height, 1.0};
        return addShapeNodes(scene, box, parent, number, space);
    }
    const bool isMoved = shape.position != glm::dvec3(0.0) || glm::length(shape.rotation) > 1e-12;
    const std::string place =
        isMoved ? placeProperties(shape.position, orientationOf(shape.rotation), space) : "";
    const auto add = [&](const char* name, const std::string& type, const std::string& properties) {
        scene.node(name + number, ofType(type), parent, place + properties);
    };
    if (shape.shape == Shape::polygon) {
        std::vector<glm::dvec3> points;  // in 3D too, a Vector2 each
        points.reserve(shape.points.size());
        for (const glm::dvec2& point : shape.points)
            points.emplace_back(point.x, space.is2d ? point.y : -point.y, 0.0);
        return add("Shape", "CollisionPolygon" + space.suffix(),
                   (space.is2d ? "" : property("depth", floatText(shape.size.z))) +
                       property("polygon", pointsText(points, {true, space.scale()})));
    }
    const auto [name, properties] = resourceToWrite(shape, space);
    add("Shape", "CollisionShape" + space.suffix(),
        property("shape", scene.resource(name + "Shape" + space.suffix(), properties)));
    if (shape.shape == Shape::mesh) {
        if (space.is2d || shape.corners.empty()) return;
        const std::string source = property("script/source", stringLiteral(showsTriangles));
        add("Mesh", "MeshInstance3D", property("script", scene.resource("GDScript", source)));
    } else if (!space.is2d) {
        if (const std::string mesh = meshToWrite(scene, shape, space); !mesh.empty())
            add("Mesh", "MeshInstance3D", property("mesh", mesh));
    } else if (shape.shape != Shape::plane && shape.shape != Shape::polyline) {
        add("Polygon", "Polygon2D", property("polygon", pointsText(outlineToWrite(shape), space)));
    }
}

std::vector<glm::dvec3> cylinderPoints(double radius, double height) {
    std::vector<glm::dvec3> points;
    for (int side = 0; side < cylinderSides; ++side) {
        const double angle = 2.0 * std::numbers::pi * side / cylinderSides;
        for (const double y : {height / 2.0, -height / 2.0})
            points.emplace_back(radius * std::cos(angle), y, radius * std::sin(angle));
    }
    return points;
}

}  // namespace arcwright
