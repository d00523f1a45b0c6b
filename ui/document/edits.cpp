#include "document/edits.h"

#include "ballistics/profile.h"
#include "scene/launch.h"

namespace arcwright::ui {
namespace {

void applyEngineDefaults(World& world) {
    const EngineDefaults& defaults = profileOf(world.engine).defaults;
    world.timestep = defaults.timestep;
    world.gravity = {0.0, -defaults.gravity, 0.0};
    world.bounceThreshold.reset();
}

template <typename Owner>
Owner newObject(const Scene& scene, const QString& name) {
    const EngineDefaults& defaults = profileOf(scene.world.engine).defaults;
    Owner object;
    object.name = freeName(namesIn(scene), name.toStdString());
    object.friction = defaults.friction;
    object.restitution = defaults.restitution;
    return object;
}

Body newBody(const Scene& scene) {
    const EngineDefaults& defaults = profileOf(scene.world.engine).defaults;
    auto body = newObject<Body>(scene, Document::tr("ball"));
    body.position = {0.0, 1.5, 0.0};
    // Each flies a little differently, so that it doesn't hide behind the one before.
    body.velocity = velocityOf(
        {.speed = 14.0, .elevation = 40.0 + 6.0 * static_cast<double>(scene.bodies.size() % 7)});
    body.radius = 0.25;
    body.linearDamping = defaults.linearDamping;
    body.angularDamping = defaults.angularDamping;
    return body;
}

Obstacle newObstacle(const Scene& scene, Shape shape) {
    const QString name = shape == Shape::plane ? Document::tr("ground")
                         : shape == Shape::box ? Document::tr("box")
                                               : Document::tr("sphere");
    auto obstacle = newObject<Obstacle>(scene, name);
    obstacle.shape = shape;
    if (shape == Shape::box) obstacle.size = glm::dvec3(2.0);
    if (shape == Shape::sphere) obstacle.radius = 1.0;
    if (shape != Shape::plane)
        obstacle.position = {4.0 + 3.0 * static_cast<double>(scene.obstacles.size() % 7), 1.0, 0.0};
    return obstacle;
}

}  // namespace

Scene starterScene(Engine engine) {
    Scene scene;
    scene.world.engine = engine;
    scene.world.duration = 5.0;
    applyEngineDefaults(scene.world);
    scene.bodies.push_back(newBody(scene));
    scene.obstacles.push_back(newObstacle(scene, Shape::plane));
    return scene;
}

void addBody(Document& document) {
    document.editAndSelect(Document::tr("Add Body"), [](Scene& scene) {
        return Names{scene.bodies.emplace_back(newBody(scene)).name};
    });
}

void addObstacle(Document& document, Shape shape) {
    document.editAndSelect(Document::tr("Add Obstacle"), [shape](Scene& scene) {
        return Names{scene.obstacles.emplace_back(newObstacle(scene, shape)).name};
    });
}

void duplicateSelection(Document& document) {
    document.editAndSelect(Document::tr("Duplicate"), [&](Scene& scene) {
        Names copies = duplicateObjects(scene, document.selection());
        for (Body& body : scene.bodies) {
            if (copies.contains(body.name)) body.color = {};  // so that it gets one of its own
        }
        return copies;
    });
}

void deleteSelection(Document& document) {
    document.editAndSelect(Document::tr("Delete"), [&](Scene& scene) {
        removeObjects(scene, document.selection());
        return Names{};
    });
}

bool rename(Document& document, const std::string& from, const std::string& to) {
    if (to != from && findObject(document.scene(), to)) {
        emit document.editRefused(
            Document::tr("Another object is already named “%1”.").arg(QString::fromStdString(to)));
        return false;
    }
    return document.editAndSelect(Document::tr("Rename"), [&](Scene& scene) {
        renameObject(scene, from, to);
        return Names{to};
    });
}

void toggleHidden(Document& document, const Names& names) {
    bool hide = false;
    forEachObject(document.scene(), [&](const Object& object) {
        hide |= !object.hidden && names.contains(object.name);
    });
    document.edit(hide ? Document::tr("Hide") : Document::tr("Show"), [&](Scene& scene) {
        forEachObject(scene, [&](Object& object) {
            if (names.contains(object.name)) object.hidden = hide;
        });
    });
}

void setEngine(Document& document, Engine engine) {
    document.edit(Document::tr("Change Engine"),
                  [engine](Scene& scene) { scene.world.engine = engine; });
}

void useEngineDefaults(Document& document) {
    document.edit(Document::tr("Use Engine Defaults"),
                  [](Scene& scene) { applyEngineDefaults(scene.world); });
}

}  // namespace arcwright::ui
