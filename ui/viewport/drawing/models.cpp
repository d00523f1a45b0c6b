#include "viewport/drawing/models.h"
#include "viewport/drawing/aircraft_models.h"

#include <array>

namespace arcwright::ui {
namespace {

std::vector<ModelFace> missileFaces() {
    const glm::dvec3 nose(0, 0, 3), side(0.32, 0, 0), along(0, 0, 1.8);
    std::vector<ModelFace> faces;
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
std::vector<ModelFace> vehicleFaces() {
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
               std::vector<Primitive>& triangles, double leastSpan, AircraftModel aircraft) {
    static const std::vector<ModelFace> missile = missileFaces();
    static const std::vector<ModelFace> vehicle = vehicleFaces();
    const double ownScale =
        model == Model::aircraft && aircraft == AircraftModel::bomber ? 2.2 : 1.0;
    const double scale =
        std::max(ownScale, magnificationAt(pose.position, camera, leastSpan * std::sqrt(ownScale)));
    const glm::dmat3 axes = glm::mat3_cast(pose.orientation);
    const glm::dvec3 toEye =
        camera.isOrthographic() ? -camera.forward() : camera.eye() - pose.position;
    for (const auto& [corners, paint] : model == Model::aircraft  ? facesOf(aircraft)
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
