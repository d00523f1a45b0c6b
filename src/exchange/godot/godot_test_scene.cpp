#include "exchange/godot/godot_test_scene.h"

#include "collision/collider.h"
#include "exchange/export/export_claims.h"
#include "exchange/export/file_names.h"
#include "exchange/godot/godot_shape_text.h"
#include "scene/translation.h"
#include "scene/world.h"

namespace arcwright {
namespace {

void addObstacle(GodotSceneText& scene, const World& world, const Obstacle& obstacle,
                 const std::string& name, const GodotSpace& space) {
    scene.node(name, ofType("StaticBody" + space.suffix()), "Obstacles",
               placeProperties(obstacle.position,
                               orientationOf(turnInWorld(world, obstacle.rotation)), space) +
                   property("physics_material_override",
                            scene.resource("PhysicsMaterial", materialProperties(obstacle))));
    addShapeNodes(scene, shapeToWrite(world, obstacle), "Obstacles/" + name, "", space);
}

// Behind the first thing that moves.
void addCamera(const ExportJob& job, GodotSceneText& scene, const GodotSpace& space) {
    std::optional<glm::dvec3> start;
    job.forEach([&](const Object& mover, const std::string& /*name*/) {
        start = start.value_or(mover.position);
    });
    const glm::dvec3 place = start.value_or(glm::dvec3(0.0)) + glm::dvec3(10.0, 5.0, -25.0);
    const std::string zoom =
        property("zoom", call("Vector2", std::vector(2, 15.0 / space.scale())));
    scene.node("Camera", ofType("Camera" + space.suffix()), ".",
               placeProperties(place, orientationOf({}), space) + (space.is2d ? zoom : ""));
    if (!space.is2d)
        scene.node("Sun", ofType("DirectionalLight3D"), ".",
                   placeProperties({}, orientationOf({50.0, 30.0, 0.0}), space));
}

// What has a launcher is on that already. What leaves late or in a burst needs a weapon.
void addDesigns(const GodotExport& into, GodotSceneText& scene) {
    std::vector<std::string> objects;
    forEachMover(into.job.scene, [&]<typename Mover>(const Mover& mover) {
        if constexpr (!std::is_same_v<Mover, Aircraft>) {
            if (!mover.launcher.object.empty()) return;
        }
        if (into.files.contains(mover.name)) objects.push_back(mover.name);
    });
    const std::vector<std::string> names = safeAndDistinct(objects, safeNodeName);
    for (std::size_t index = 0; index < objects.size(); ++index) {
        const std::string& file = into.files.at(objects[index]);
        const Body* body = findNamed(into.job.scene.bodies, objects[index]);
        if (body && (body->launchDelay > 0.0 || body->burst.count > 1.0)) {
            scene.node(names[index], ofType("Node"), "Designs",
                       weaponProperties(scene, file, WeaponMount::offset) +
                           property("frees_shots", "false"));
        } else {
            scene.node(names[index], "instance=" + scene.external("PackedScene", file), "Designs",
                       "");
        }
    }
}

}  // namespace

void addGodotTestScene(ExportJob& job, const GodotExport& into) {
    const GodotSpace& space = into.space;
    GodotSceneText scene(into.folder.empty() ? "../" : into.folder);
    const std::string group = ofType("Node" + space.suffix());
    scene.node("TestScene", group, "", "");
    scene.node("Obstacles", group, ".", "");
    std::vector<std::string> names(job.scene.obstacles.size());
    std::ranges::transform(job.scene.obstacles, names.begin(), &Object::name);
    names = safeAndDistinct(names, safeNodeName);
    for (std::size_t index = 0; index < names.size(); ++index)
        addObstacle(scene, job.scene.world, job.scene.obstacles[index], names[index], space);
    std::vector<std::string> levels(job.scene.levels.size());
    std::ranges::transform(job.scene.levels, levels.begin(), &Object::name);
    job.noteWithNames(tr("The test scene leaves out a game's own levels"), levels);

    scene.node("Designs", group, ".", "");
    addDesigns(into, scene);
    addCamera(job, scene, space);
    job.addForScene(scenePathOf(job, "test/scene", ".tscn"), scene.text());
}

}  // namespace arcwright
