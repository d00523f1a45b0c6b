#include "viewport/handles/outline_pen.h"

#include "viewport/handles/picking.h"
#include "widgets/display_text.h"
#include "widgets/theme.h"

namespace arcwright::ui {
namespace {

constexpr double penReach = 8.0;  // px

}  // namespace

void OutlinePen::moveTo(const Camera& camera, const glm::dvec2& pixel, bool snap) {
    m_tip.reset();
    const auto place = camera.crossing(camera.rayThrough(pixel), glm::dvec3(0.0), {0.0, 0.0, 1.0});
    if (!place) return;
    const double step = snap ? gridStep(camera) / 2.0 : fineStep(camera, *place);
    m_tip = glm::round(glm::dvec2(*place) / step) * step;
}

bool OutlinePen::click(const Camera& camera) {
    if (!m_tip) return false;
    const glm::dvec2 tip = *m_tip;
    const auto isAt = [&](const glm::dvec2& point) {
        return glm::distance(point, tip) < penReach * camera.metresPerPixel({tip, 0.0});
    };
    if (m_shape == Shape::polygon && m_points.size() >= 3 && isAt(m_points.front())) return true;
    if (m_points.empty() || !isAt(m_points.back())) m_points.push_back(tip);
    return false;
}

void OutlinePen::takeBack() {
    if (!m_points.empty()) m_points.pop_back();
}

void OutlinePen::finish(Document& document) const {
    if (m_points.size() >= (m_shape == Shape::polygon ? 3U : 2U))
        addOutlines(document, m_shape, {m_points});
}

void OutlinePen::draw(Drawing& drawing) const {
    std::vector<glm::dvec3> path;
    for (const glm::dvec2& point : m_points) path.emplace_back(point, 0.0);
    if (m_tip) path.emplace_back(*m_tip, 0.0);
    addPolyline(drawing[Layer::handleLines], path, vectorOf(theme::accent), 2.0);
    if (m_shape == Shape::polygon && path.size() > 2)
        drawing[Layer::handleLines].push_back(
            line(path.back(), path.front(), faded(theme::accent, 0.4), 1.5));
    for (const glm::dvec3& point : path)
        drawing[Layer::handleKnobs].push_back(
            marker(point, Mark::square, vectorOf(theme::text), 9.0));
}

bool insertPointAt(Document& document, const Camera& camera, const glm::dvec2& pixel) {
    const Obstacle* outline = selectedOutline(document);
    if (!outline) return false;
    const Projection project(camera);
    const Outline& points = outline->points;
    std::optional<std::pair<std::size_t, glm::dvec2>> best;
    double nearest = penReach;
    for (std::size_t end = 1; end < points.size() + (outline->shape == Shape::polygon ? 1 : 0);
         ++end) {
        const glm::dvec3 from = placeOfPoint(document.scene().world, *outline, points[end - 1]);
        const glm::dvec3 to =
            placeOfPoint(document.scene().world, *outline, points[end % points.size()]);
        const auto a = project(from);
        const auto b = project(to);
        if (!a || !b || *a == *b || distanceToSegment(pixel, *a, *b) >= nearest) continue;
        nearest = distanceToSegment(pixel, *a, *b);
        const double along =
            std::clamp(glm::dot(pixel - *a, *b - *a) / glm::dot(*b - *a, *b - *a), 0.0, 1.0);
        best = {end, pointAt(document.scene().world, *outline, glm::mix(from, to, along))};
    }
    if (best) insertPoint(document, best->first, best->second);
    return best.has_value();
}

}  // namespace arcwright::ui
