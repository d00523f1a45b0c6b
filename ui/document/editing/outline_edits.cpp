#include "document/editing/outline_edits.h"

#include "collision/collider.h"
#include "document/editing/edits.h"
#include "scene/world.h"

namespace arcwright::ui {
namespace {

glm::dvec2 toMillimetres(const glm::dvec2& point) { return glm::round(point * 1e3) / 1e3 + 0.0; }

void editPoints(Document& document, const QString& description,
                const std::function<void(Outline&)>& edit) {
    const Obstacle* outline = selectedOutline(document);
    if (!outline) return;
    document.edit(description, [&, name = outline->name](Scene& scene) {
        edit(findNamed(scene.obstacles, name)->points);
    });
}

}  // namespace

void addOutlines(Document& document, Shape shape, const std::vector<Outline>& outlines,
                 const QString& name) {
    document.editAndSelect(
        shape == Shape::polygon ? Document::tr("Add Polygon") : Document::tr("Add Polyline"),
        [&](Scene& scene) {
            Names names;
            for (const Outline& outline : outlines) {
                Obstacle obstacle = newObstacle(scene, shape);
                if (!name.isEmpty()) obstacle.name = freeName(namesIn(scene), name.toStdString());
                // Its handles are at its origin, so that is put among its points.
                glm::dvec2 middle(0.0);
                for (const glm::dvec2& point : outline)
                    middle += point / static_cast<double>(outline.size());
                middle = glm::round(middle) + 0.0;
                obstacle.position = {middle, 0.0};
                for (const glm::dvec2& point : outline)
                    obstacle.points.push_back(toMillimetres(point - middle));
                names.insert(scene.obstacles.emplace_back(std::move(obstacle)).name);
            }
            return names;
        });
}

const Obstacle* selectedOutline(const Document& document) {
    const Obstacle* obstacle =
        document.selection().size() == 1
            ? findNamed(document.scene().obstacles, *document.selection().begin())
            : nullptr;
    return obstacle && hasPoints(*obstacle) && !obstacle->hidden ? obstacle : nullptr;
}

glm::dvec3 placeOfPoint(const World& world, const Obstacle& obstacle, const glm::dvec2& point) {
    return inWorld(world, obstacle.position) +
           orientationOf(turnInWorld(world, obstacle.rotation)) * glm::dvec3(point, 0.0);
}

glm::dvec2 pointAt(const World& world, const Obstacle& obstacle, const glm::dvec3& place) {
    return toMillimetres(glm::conjugate(orientationOf(turnInWorld(world, obstacle.rotation))) *
                         (place - inWorld(world, obstacle.position)));
}

void insertPoint(Document& document, std::size_t index, const glm::dvec2& point) {
    editPoints(document, Document::tr("Add Point"), [&](Outline& points) {
        points.insert(points.begin() + static_cast<std::ptrdiff_t>(index), point);
    });
}

void removePoint(Document& document, std::size_t index) {
    editPoints(document, Document::tr("Remove Point"), [&](Outline& points) {
        points.erase(points.begin() + static_cast<std::ptrdiff_t>(index));
    });
}

}  // namespace arcwright::ui
