#include "viewport/drawing/aircraft_models.h"

#include <glm/trigonometric.hpp>

namespace arcwright::ui {
namespace {

std::vector<ModelFace> lightJetFaces() {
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

// A slice through a fuselage, a canopy or an engine.
struct Station {
    double z;
    double y;
    double halfWidth;
    double halfHeight;
};

class ModelBuilder {
public:
    void addPanel(const std::array<glm::dvec3, 4>& corners, Paint paint = Paint::livery) {
        const auto& [a, b, c, d] = corners;
        if (a != b && b != c) faces.push_back({{a, b, c}, paint});
        if (c != d && d != a) faces.push_back({{a, c, d}, paint});
    }

    // Six-sided, from the nose back. One on the centre line needs only its right half.
    void addHull(std::initializer_list<Station> stations, Paint paint, double x = 0.0) {
        const auto corner = [x](const Station& station, int index) {
            const double angle = glm::radians(60.0 * index);
            return glm::dvec3(x + station.halfWidth * std::sin(angle),
                              station.y + station.halfHeight * std::cos(angle), station.z);
        };
        for (const Station* front = stations.begin(); front + 1 != stations.end(); ++front) {
            for (int side = 0; side < (x == 0.0 ? 3 : 6); ++side)
                addPanel({corner(front[0], side), corner(front[0], side + 1),
                          corner(front[1], side + 1), corner(front[1], side)},
                         paint);
        }
    }

    // From its leading edge at the root and at the tip, and its chords there.
    void addWing(const glm::dvec3& root, double rootChord, const glm::dvec3& tip, double tipChord,
                 bool hasLights = false) {
        const auto edgeAt = [&](double share, double back) {
            return glm::mix(root, tip, share) -
                   glm::dvec3(0.0, 0.0, back * std::lerp(rootChord, tipChord, share));
        };
        const double bend = hasLights ? 0.86 : 1.0;
        addPanel({edgeAt(0, 0), edgeAt(bend, 0), edgeAt(bend, 1), edgeAt(0, 1)});
        if (hasLights)
            addPanel({edgeAt(bend, 0), edgeAt(1, 0), edgeAt(1, 1), edgeAt(bend, 1)},
                     Paint::wingTip);
    }

    std::vector<ModelFace> faces;
};

// A long nose, a delta wing with canards, two engines and two fins.
std::vector<ModelFace> fighterFaces() {
    ModelBuilder model;
    model.addHull(
        {{6.4, -0.1, 0, 0}, {4.2, 0, 0.45, 0.42}, {1.5, 0.05, 0.75, 0.6}, {-3.6, 0, 0.8, 0.45}},
        Paint::hull);
    model.addHull({{4.2, 0.35, 0, 0}, {2.9, 0.55, 0.36, 0.45}, {0.6, 0.55, 0, 0}}, Paint::glass);
    model.addHull({{1.6, -0.3, 0.4, 0.4}, {-4.0, -0.1, 0.52, 0.48}}, Paint::hull, 0.6);
    model.addHull({{-4.0, -0.1, 0.52, 0.48}, {-4.8, -0.1, 0.36, 0.34}, {-4.6, -0.1, 0, 0}},
                  Paint::glass, 0.6);
    model.addWing({0.7, 0, 1.4}, 4.9, {4.5, -0.05, -2.7}, 0.9, true);
    model.addWing({0.5, 0.15, 3.2}, 1.1, {1.8, 0.2, 2.1}, 0.35);
    model.addWing({0.75, 0.3, -1.9}, 2.1, {1.35, 2.4, -3.9}, 0.7);
    return model.faces;
}

// A long straight wing with four engines, and a twin tail.
std::vector<ModelFace> bomberFaces() {
    ModelBuilder model;
    model.addHull({{3.5, -0.05, 0, 0}, {3.0, 0, 0.36, 0.34}}, Paint::glass);
    model.addHull({{3.0, 0, 0.36, 0.34},
                   {2.0, 0.04, 0.46, 0.46},
                   {-0.6, 0.04, 0.46, 0.44},
                   {-3.4, 0.18, 0.15, 0.15}},
                  Paint::hull);
    model.addHull({{-3.4, 0.18, 0.15, 0.15}, {-3.75, 0.18, 0, 0}}, Paint::glass);
    model.addHull({{2.6, 0.34, 0, 0}, {2.1, 0.42, 0.28, 0.24}, {1.2, 0.45, 0, 0}}, Paint::glass);
    model.addWing({0.3, 0.15, 1.25}, 1.5, {4.5, 0.4, 0.7}, 0.55, true);
    for (const double x : {1.2, 2.3}) {
        model.addHull({{1.9, 0.15, 0, 0}, {1.7, 0.15, 0.22, 0.2}}, Paint::glass, x);
        model.addHull({{1.7, 0.15, 0.22, 0.2}, {0.8, 0.13, 0.22, 0.2}, {-0.1, 0.18, 0, 0}},
                      Paint::hull, x);
    }
    model.addWing({0.1, 0.25, -2.55}, 0.8, {1.45, 0.3, -2.8}, 0.5);
    model.addWing({1.45, -0.1, -2.65}, 0.75, {1.47, 0.95, -2.85}, 0.5);
    return model.faces;
}

// A round cowling, a propeller, a low wing and a bubble canopy.
std::vector<ModelFace> propPlaneFaces() {
    ModelBuilder model;
    model.addHull({{3.9, 0, 0, 0}, {3.3, 0, 0.24, 0.22}}, Paint::glass);
    model.addHull({{3.3, 0, 0, 0}, {3.3, 0, 0.58, 0.55}, {2.2, 0, 0.72, 0.68}}, Paint::livery);
    model.addHull(
        {{2.2, 0, 0.72, 0.68}, {0.0, 0, 0.66, 0.68}, {-3.9, 0.2, 0.1, 0.2}, {-4.0, 0.2, 0, 0}},
        Paint::hull);
    model.addHull({{1.5, 0.55, 0, 0}, {0.6, 0.7, 0.42, 0.48}, {-1.2, 0.55, 0, 0}}, Paint::glass);
    for (const double up : {1.0, -1.0})
        model.addPanel(
            {{{0, 0, 3.45}, {0.8, 1.05 * up, 3.45}, {1.1, 1.1 * up, 3.45}, {1.05, 0.8 * up, 3.45}}},
            Paint::glass);
    model.addWing({0.4, -0.4, 2.0}, 2.2, {4.5, 0.05, 1.45}, 1.1, true);
    model.addWing({0.1, 0.25, -2.8}, 1.1, {1.8, 0.28, -3.2}, 0.6);
    model.addWing({0.03, 0.3, -2.6}, 1.5, {0.0, 1.75, -3.4}, 0.6);
    return model.faces;
}

}  // namespace

const std::vector<ModelFace>& facesOf(AircraftModel model) {
    static const std::array all{lightJetFaces(), fighterFaces(), bomberFaces(), propPlaneFaces()};
    return all.at(static_cast<std::size_t>(model));
}

}  // namespace arcwright::ui
