// What the renderer draws. Every primitive is four vectors, which the shader of the
// same name in resources/shaders unpacks. Widths and sizes are in logical pixels.
#pragma once

#include <glm/gtc/quaternion.hpp>
#include <glm/vec4.hpp>

#include <QColor>
#include <QRect>

#include <functional>
#include <map>
#include <span>
#include <vector>

class QPainter;

namespace arcwright::ui {

struct Primitive {
    glm::dvec4 a{0.0};
    glm::dvec4 b{0.0};
    glm::dvec4 c{0.0};
    glm::vec4 color{0.0F};
};

// In the order in which they are drawn.
enum class Layer {
    backdrop,
    level,  // the meshes, which are made afresh only when they change
    planes,
    boxShadows,
    roundShadows,
    boxes,
    roundSolids,
    distantRoundSolids,
    solidSpheres,
    obstacleEdges,
    planeSections,
    meshSections,  // what a 2D world touches of them
    outlines,
    heat,
    arcs,
    marks,
    dropLines,
    recordedTrails,
    recordedMarks,
    bodies,
    boxBodies,
    roundBodies,
    models,
    bodyEdges,
    trails,
    handleLines,
    handleKnobs,
    sprites,
};

using Drawing = std::map<Layer, std::vector<Primitive>>;

inline const glm::dvec3 toLight =
    glm::normalize(glm::dvec3(-0.35, 1.0, -0.5));  // as in sphere.glsl

enum class Mark { dot, ring, diamond, square };

// Two-dimensional, and painted over everything else.
struct Sprite {
    QRect place;
    std::function<void(QPainter&)> paint;  // with the origin at the place's top left
};

inline glm::vec4 vectorOf(const QColor& color) {
    return {color.redF(), color.greenF(), color.blueF(), color.alphaF()};
}

// A line may taper, which makes an arrowhead.
inline Primitive line(const glm::dvec3& from, const glm::dvec3& to, const glm::vec4& color,
                      double fromWidth, double toWidth) {
    return {glm::dvec4(from, fromWidth), glm::dvec4(to, toWidth), {}, color};
}

inline Primitive line(const glm::dvec3& from, const glm::dvec3& to, const glm::vec4& color,
                      double width) {
    return line(from, to, color, width, width);
}

inline void addPolyline(std::vector<Primitive>& layer, std::span<const glm::dvec3> points,
                        const glm::vec4& color, double width) {
    for (std::size_t index = 1; index < points.size(); ++index) {
        layer.push_back(line(points[index - 1], points[index], color, width));
    }
}

// Its points, with the first again at the end. `normal` is of length 1.
inline std::vector<glm::dvec3> circle(const glm::dvec3& centre, const glm::dvec3& normal,
                                      double radius) {
    constexpr int slices = 64;
    const glm::dvec3 aside = std::abs(normal.y) < 0.9 ? glm::dvec3(0, 1, 0) : glm::dvec3(1, 0, 0);
    const glm::dvec3 spoke = glm::normalize(glm::cross(normal, aside)) * radius;
    std::vector<glm::dvec3> points(slices + 1);
    for (int slice = 0; glm::dvec3 & point : points) {
        point = centre + glm::angleAxis(glm::radians(360.0 * slice++ / slices), normal) * spoke;
    }
    return points;
}

inline Primitive triangle(const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c,
                          const glm::vec4& color) {
    return {glm::dvec4(a, 0), glm::dvec4(b, 0), glm::dvec4(c, 0), color};
}

inline Primitive marker(const glm::dvec3& at, Mark mark, const glm::vec4& color, double size) {
    return {glm::dvec4(at, size), glm::dvec4(static_cast<double>(mark)), {}, color};
}

struct SphereStyle {
    bool patterned = false;  // so that its spin shows
    bool selected = false;
};

inline Primitive sphere(const glm::dvec3& centre, double radius, const glm::dquat& q,
                        const glm::vec4& color, SphereStyle style) {
    return {glm::dvec4(centre, radius), glm::dvec4(q.x, q.y, q.z, q.w),
            glm::dvec4(style.patterned, style.selected, 0, 0), color};
}

inline Primitive box(const glm::dvec3& centre, const glm::dquat& q, const glm::dvec3& halfSize,
                     const glm::vec4& color) {
    return {glm::dvec4(centre, 0.0), glm::dvec4(q.x, q.y, q.z, q.w), glm::dvec4(halfSize, 0.0),
            color};
}

struct RoundShape {
    double radius = 0.0;
    double halfLength = 0.0;  // of its straight part, along y
    double capHeight = 0.0;   // the radius for a capsule, and 0 for a cylinder
    bool patterned = false;
};

inline Primitive roundSolid(const glm::dvec3& centre, const glm::dquat& q, const RoundShape& shape,
                            const glm::vec4& color) {
    return {glm::dvec4(centre, 0.0),
            glm::dvec4(q.x, q.y, q.z, q.w),
            {shape.radius, shape.halfLength, shape.capHeight, shape.patterned ? 2.0 : 1.0},
            color};
}

// Of a box or a round solid, on level ground.
inline Primitive shadowOf(Primitive solid, double ground) {
    solid.a.w = ground;
    solid.color = {0.0F, 0.0F, 0.0F, 0.3F};
    return solid;
}

// Its grid runs along `right` and `forward` from `origin`.
inline Primitive plane(const glm::dvec3& origin, const glm::dvec3& right, const glm::dvec3& forward,
                       const glm::vec4& color) {
    return triangle(origin, right, forward, color);
}

// Its grid keeps to the world's axes.
inline Primitive levelPlane(double height, const glm::vec4& color) {
    return {{0.0, height, 0.0, 1.0}, {1.0, 0.0, 0.0, 0.0}, {0.0, 0.0, 1.0, 0.0}, color};
}

inline glm::vec4 faded(const QColor& color, double alpha) {
    return {glm::vec3(vectorOf(color)), alpha};
}

}  // namespace arcwright::ui
