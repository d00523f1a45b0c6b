#include "exchange/godot/godot_scenes/godot_scale.h"

#include "exchange/levels/level_builder.h"
#include "scene/translation.h"

#include <glm/gtc/matrix_transform.hpp>

#include <numbers>

namespace arcwright {
namespace {

bool isSheared(const glm::dmat4& place) {
    constexpr double tolerance = 1e-4;
    const glm::dvec3 scale = scaleOf(place);
    return std::ranges::any_of(std::array{0, 1, 2}, [&](int axis) {
        const int next = (axis + 1) % 3;
        return std::abs(glm::dot(place[axis], place[next])) > tolerance * scale[axis] * scale[next];
    });
}

bool isRound(const GodotShape& shape) {
    return shape.kind == Shape::sphere || shape.kind == Shape::capsule ||
           shape.kind == Shape::cylinder;
}

bool isUnevenFor(const GodotShape& round, const glm::dvec3& scale) {
    const auto differ = [](double a, double b) { return std::abs(a - b) > 1e-3 * std::max(a, b); };
    return differ(scale.x, scale.z) || (round.kind != Shape::cylinder && differ(scale.x, scale.y));
}

double meanOf(const glm::dvec3& scale) { return (scale.x + scale.y + scale.z) / 3.0; }

GodotShape cornersOf(GodotShape box, bool is2d) {
    std::vector<glm::vec3> corners;
    for (const glm::dvec2 side : {glm::dvec2(-1, -1), {1, -1}, {1, 1}, {-1, 1}}) {
        box.points.push_back(side * glm::dvec2(box.size) / 2.0);
        for (const double z : {-0.5, 0.5}) corners.emplace_back(box.points.back(), z * box.size.z);
    }
    box.kind = is2d ? Shape::polygon : Shape::hull;
    if (!is2d) box.mesh = pointCloudOf(std::move(corners));
    return box;
}

// With about as many points as a hull can have.
GodotShape pointsAround(GodotShape round, bool is2d) {
    constexpr double pi = std::numbers::pi;
    constexpr double goldenAngle = 2.0 * pi / (std::numbers::phi * std::numbers::phi);
    const int count = is2d ? 64 : 240;
    const double straight =
        round.kind == Shape::capsule ? std::max(round.height / 2.0 - round.radius, 0.0) : 0.0;
    std::vector<glm::vec3> points;
    for (int index = 0; index < count; ++index) {
        const double share = (index + 0.5) / count;
        const double y = is2d ? std::sin(2.0 * pi * share) : 2.0 * share - 1.0;
        const double ring = round.radius * std::sqrt(1.0 - y * y);
        const double height = round.radius * y + std::copysign(straight, y);
        if (is2d) {
            round.points.emplace_back(round.radius * std::cos(2.0 * pi * share), height);
        } else if (round.kind == Shape::cylinder) {
            const double angle = 2.0 * pi * (index - index % 2) / count;
            points.emplace_back(round.radius * std::cos(angle), (index % 2 - 0.5) * round.height,
                                round.radius * std::sin(angle));
        } else {
            points.emplace_back(ring * std::cos(index * goldenAngle), height,
                                ring * std::sin(index * goldenAngle));
        }
    }
    round.kind = is2d ? Shape::polygon : Shape::hull;
    if (!is2d) round.mesh = pointCloudOf(std::move(points));
    return round;
}

// Jolt holds a rotation and a scale, so each axis loses what it has of those before it.
glm::dmat4 withoutShear(glm::dmat4 place) {
    for (const auto& [axis, earlier] : {std::pair(1, 0), {2, 0}, {2, 1}}) {
        place[axis] -= place[earlier] * (glm::dot(place[axis], place[earlier]) /
                                         glm::dot(place[earlier], place[earlier]));
    }
    return place;
}

glm::dmat4 placeInJolt(const GodotTree& tree, const GodotNode& body, GodotShapes& shapes) {
    const glm::dmat4 place = isSheared(body.place) ? withoutShear(body.place) : body.place;
    const glm::dvec3 scale = scaleOf(place);
    if (!isUnevenFor({}, scale)) return place;
    std::size_t count = 0;
    bool hasShear = false;
    bool hasUnevenRound = false;
    for (const std::size_t child : body.children) {
        for (const GodotShape& shape : shapes.of(tree[child])) {
            const glm::dmat4 whole = place * tree[child].ownPlace;
            ++count;
            hasShear = hasShear || isSheared(whole);
            hasUnevenRound =
                hasUnevenRound || (isRound(shape) && isUnevenFor(shape, scaleOf(whole)));
        }
    }
    return hasShear || (hasUnevenRound && count > 1) ? glm::scale(place, meanOf(scale) / scale)
                                                     : place;
}

}  // namespace

glm::dmat4 placeOfShapes(const GodotTree& tree, const GodotNode& body, GodotShapes& shapes,
                         const GodotProject& project) {
    if (glm::determinant(body.place) == 0.0) return body.place;
    if (project.usesJolt({!is3dNode(body)})) return placeInJolt(tree, body, shapes);
    const bool isSimulated = isRigidBody(body) || body.type == "VehicleBody3D";
    return isSimulated ? glm::scale(body.place, 1.0 / scaleOf(body.place)) : body.place;
}

GodotShape scaledShape(GodotShape shape, const glm::dmat4& place, bool is2d, RoundShapes round) {
    shape.place = place * shape.place;
    glm::dvec3 scale = scaleOf(shape.place);
    if (is2d) scale.z = (scale.x + scale.y) / 2.0;
    if (shape.kind == Shape::box) {
        if (isSheared(shape.place)) return cornersOf(std::move(shape), is2d);
        shape.size *= scale;
    } else if (isRound(shape)) {
        if (isSheared(shape.place) || isUnevenFor(shape, scale)) {
            shape.note =
                tr("Godot doesn't support an uneven scale on a round shape, so bounces may differ");
            if (round == RoundShapes::stretch) return pointsAround(std::move(shape), is2d);
        }
        const bool isCylinder = shape.kind == Shape::cylinder;
        shape.radius *= isCylinder ? (scale.x + scale.z) / 2.0 : meanOf(scale);
        shape.height *= isCylinder ? scale.y : meanOf(scale);
    } else if (shape.kind == Shape::plane) {  // a normal goes by the inverse transpose
        shape.place[1] = {glm::transpose(glm::inverse(glm::dmat3(shape.place)))[1], 0.0};
    }
    return shape;
}

}  // namespace arcwright
