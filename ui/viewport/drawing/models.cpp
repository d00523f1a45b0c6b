#include "viewport/drawing/models.h"

#include <array>

namespace arcwright::ui {
namespace {

// The hull is pale, to stand out from the arc that runs through it.
enum class Paint { livery, hull, glass, wingTip };

// Of the right half: the left is its mirror image.
struct Face {
    std::array<glm::dvec3, 3> corners;
    Paint paint = Paint::livery;
};

std::vector<Face> aircraftFaces() {
    const glm::dvec3 nose(0, -0.1, 5), back(0, 0.95, 1.2), flank(0.9, 0, 1.2), belly(0, -0.9, 1.2);
    const glm::dvec3 tailTop(0, 0.55, -4.2), tailSide(0.5, 0, -4.2), tailBottom(0, -0.45, -4.2);
    const glm::dvec3 wingFront(0.6, 0, 1.9), wingBack(0.45, 0, -1.7), bendFront(3.7, 0.2, -0.7),
        bendBack(3.7, 0.2, -1.9);
    const glm::dvec3 tipFront(4.5, 0.3, -1.35), tipBack(4.5, 0.3, -1.95);
    const glm::dvec3 canopy(0, 1.55, 1.5), canopySide(0.52, 0.35, 1.7);
    return {{{nose, back, flank}, Paint::hull},
            {{nose, flank, belly}, Paint::hull},
            {{back, tailTop, tailSide}, Paint::hull},
            {{back, tailSide, flank}, Paint::hull},
            {{belly, flank, tailSide}, Paint::hull},
            {{belly, tailSide, tailBottom}, Paint::hull},
            {{tailTop, tailBottom, tailSide}, Paint::glass},
            {{wingFront, wingBack, bendBack}},
            {{wingFront, bendBack, bendFront}},
            {{bendFront, bendBack, tipBack}, Paint::wingTip},
            {{bendFront, tipBack, tipFront}, Paint::wingTip},
            {{{{0.4, 0.05, -2.7}, {0.35, 0.05, -4.2}, {2.1, 0.1, -4.6}}}},
            {{{{0, 0.45, -2.0}, {0, 2.8, -4.6}, {0.14, 0.35, -4.0}}}},
            {{{{0, 2.8, -4.6}, tailTop, {0.14, 0.35, -4.0}}}},
            {{{{0, 0.35, 3.4}, canopy, canopySide}}, Paint::glass},
            {{{canopy, {0, 0.8, -0.7}, canopySide}}, Paint::glass}};
}

std::vector<Face> missileFaces() {
    const glm::dvec3 nose(0, 0, 3), side(0.32, 0, 0), along(0, 0, 1.8);
    std::vector<Face> faces;
    for (const double up : {0.32, -0.32}) {
        const glm::dvec3 top(0, up, 0), fin = (side + top) / 2.0;
        faces.push_back({{nose, top + along, side + along}});
        faces.push_back({{top + along, top - 1.4 * along, side - 1.4 * along}, Paint::hull});
        faces.push_back({{top + along, side - 1.4 * along, side + along}, Paint::hull});
        faces.push_back({{fin - 0.5 * along, fin - 1.4 * along, 6.0 * fin - 1.55 * along}});
    }
    return faces;
}

// A hull with a bridge, which will do for a ship or a tank.
std::vector<Face> vehicleFaces() {
    const glm::dvec3 bow(0, 0.8, 3.6), shoulder(1.1, 0.7, 1.4), corner(1.1, 0.7, -3),
        stern(0, 0.7, -3);
    const glm::dvec3 foot(0, 0, 2.8), heel(0.8, 0, -2.8), keel(0, 0, -2.8);
    const glm::dvec3 mast(0, 2.2, -0.8), bridge(0.7, 0.7, -0.8);
    return {{{bow, shoulder, corner}},
            {{bow, corner, stern}},
            {{bow, foot, shoulder}},
            {{shoulder, foot, heel}},
            {{shoulder, heel, corner}},
            {{corner, heel, keel}},
            {{corner, keel, stern}},
            {{mast, bridge, {0, 0.7, 1.0}}, Paint::hull},
            {{mast, bridge, {0, 0.7, -1.8}}, Paint::hull}};
}

// Red to port and green to starboard, as on a real aircraft.
QColor paintColor(Paint paint, const QColor& livery, double side) {
    switch (paint) {
        case Paint::livery: return livery;
        case Paint::hull: return {0xf2, 0xf4, 0xf8};
        case Paint::glass: return {0x27, 0x3a, 0x57};
        case Paint::wingTip:
            return side < 0.0 ? QColor(0xff, 0x55, 0x55) : QColor(0x55, 0xe8, 0x7a);
    }
    return livery;
}

}  // namespace

double magnificationAt(const glm::dvec3& position, const Camera& camera, double leastSpan) {
    return std::max(1.0, leastSpan * camera.metresPerPixel(position) / wingSpan);
}

void drawModel(Model model, const Sample& pose, const QColor& color, const Camera& camera,
               std::vector<Primitive>& triangles, double leastSpan) {
    static const std::vector<Face> aircraft = aircraftFaces();
    static const std::vector<Face> missile = missileFaces();
    static const std::vector<Face> vehicle = vehicleFaces();
    const double scale = magnificationAt(pose.position, camera, leastSpan);
    const glm::dmat3 axes = glm::mat3_cast(pose.orientation);
    const glm::dvec3 toEye =
        camera.isOrthographic() ? -camera.forward() : camera.eye() - pose.position;
    for (const auto& [corners, paint] : model == Model::aircraft  ? aircraft
                                        : model == Model::missile ? missile
                                                                  : vehicle) {
        for (const double side : {1.0, -1.0}) {
            const auto placed = [&](const glm::dvec3& corner) {
                return axes * (corner * glm::dvec3(side, 1.0, 1.0)) * scale;
            };
            const glm::dvec3 a = placed(corners[0]), b = placed(corners[1]), c = placed(corners[2]);
            glm::dvec3 normal = glm::normalize(glm::cross(b - a, c - a));
            if (glm::dot(normal, toEye) < 0.0) normal = -normal;
            // The underside is dark whatever the light, so that upside down looks it.
            const auto light = static_cast<float>(0.7 + 0.12 * glm::dot(normal, toLight) +
                                                  0.2 * glm::dot(normal, axes[1]));
            const glm::vec4 tint =
                vectorOf(paintColor(paint, color, side)) * glm::vec4(light, light, light, 1.0F);
            triangles.push_back(
                triangle(pose.position + a, pose.position + b, pose.position + c, tint));
        }
    }
}

}  // namespace arcwright::ui
