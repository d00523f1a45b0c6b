#include "document/editing/import_edits.h"

#include "exchange/import/first_throw.h"
#include "tuning/port.h"

namespace arcwright::ui {

void addImported(Document& document, const Scene& imported) {
    document.editAndSelect(Document::tr("Import"), [&](Scene& scene) {
        const World& project = imported.world;
        scene = inEngine(std::move(scene), project.engine, project.timestep);
        World world = project;
        world.duration = scene.world.duration;
        world.unknownKeys = scene.world.unknownKeys;
        if (world.wind == glm::dvec3(0.0)) world.wind = scene.world.wind;
        scene.world = world;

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
        for (GameLevel& level : added.levels) {
            if (std::ranges::count(scene.levels, level.file, &GameLevel::file) > 0) continue;
            if (findObject(scene, level.name)) level.name = freeName(taken, level.name);
            if (names.empty()) names.insert(level.name);
            scene.levels.push_back(level);
        }
        if (!scene.obstacles.empty() && scene.levels.empty())
            std::ranges::for_each(added.bodies, liftOutOfGround);
        std::ranges::move(added.bodies, std::back_inserter(scene.bodies));
        std::ranges::move(added.aircraft, std::back_inserter(scene.aircraft));
        std::ranges::move(added.missiles, std::back_inserter(scene.missiles));
        return names;
    });
}

}  // namespace arcwright::ui
