#include "document/editing/import_edits.h"

#include "document/editing/edits.h"
#include "scene/launch.h"
#include "tuning/port.h"

namespace arcwright::ui {
namespace {

void liftOutOfGround(Body& body) {
    constexpr double shoulder = 1.5;  // m
    if (body.position.y < body.radius) body.position.y = std::max(shoulder, 2.0 * body.radius);
}

}  // namespace

Scene readyToThrow(Scene scene) {
    if (scene.bodies.size() == 1 && isDynamic(scene.bodies[0]) &&
        launchVelocity(scene.world, scene.bodies[0]) == glm::dvec3(0.0)) {
        scene.bodies[0].position = glm::dvec3(0.0);
        scene.bodies[0].velocity = velocityOf({.speed = 14.0, .elevation = 40.0});
    }
    scene.obstacles.push_back(newObstacle(scene, Shape::plane));
    std::ranges::for_each(scene.bodies, liftOutOfGround);
    return scene;
}

void addImported(Document& document, const Scene& imported) {
    document.editAndSelect(Document::tr("Import"), [&](Scene& scene) {
        const World& project = imported.world;
        scene = inEngine(std::move(scene), project.engine, project.timestep);
        scene.world.gravity = project.gravity;
        scene.world.dimensions = project.dimensions;
        scene.world.bounceThreshold = project.bounceThreshold;
        scene.world.maxAngularSpeed = project.maxAngularSpeed;
        scene.world.godotVersion = project.godotVersion;
        if (project.wind != glm::dvec3(0.0)) scene.world.wind = project.wind;

        Scene added = imported;
        Names taken = namesIn(scene);
        taken.merge(namesIn(imported));
        Names names;
        forEachMover(imported, [&](const Object& mover) {
            const std::string name =
                findObject(scene, mover.name) ? freeName(taken, mover.name) : mover.name;
            renameObject(added, mover.name, name);
            taken.insert(name);
            names.insert(name);
        });
        if (!scene.obstacles.empty()) std::ranges::for_each(added.bodies, liftOutOfGround);
        std::ranges::move(added.bodies, std::back_inserter(scene.bodies));
        std::ranges::move(added.aircraft, std::back_inserter(scene.aircraft));
        std::ranges::move(added.missiles, std::back_inserter(scene.missiles));
        return names;
    });
}

}  // namespace arcwright::ui
