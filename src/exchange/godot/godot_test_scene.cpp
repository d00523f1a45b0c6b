#include "exchange/godot/godot_test_scene.h"

#include "collision/collider.h"
#include "exchange/export/export_claims.h"
#include "exchange/export/file_names.h"
#include "exchange/godot/godot_shape_text.h"
#include "scene/world.h"

namespace arcwright {
namespace {

void addObstacle(GodotSceneText& scene, const World& world, Obstacle obstacle,
                 const std::string& name, const GodotSpace& space) {
    scene.node(name, ofType("StaticBody" + space.suffix()), "Obstacles",
               placeProperties(obstacle.position,
                               orientationOf(turnInWorld(world, obstacle.rotation)), space) +
                   property("physics_material_override",
                            scene.resource("PhysicsMaterial", materialProperties(obstacle))));
    obstacle.position = obstacle.rotation = glm::dvec3(0.0);
    addShapeNodes(scene, {obstacle}, "Obstacles/" + name, "", space);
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

}  // namespace

void addGodotTestScene(ExportJob& job, GodotSceneText scene, const GodotSpace& space) {
    const std::string group = ofType("Node" + space.suffix());
    scene.node("TestScene", group, "", "");
    scene.node("Obstacles", group, ".", "");
    std::vector<std::string> names(job.scene.obstacles.size());
    std::ranges::transform(job.scene.obstacles, names.begin(), &Object::name);
    names = safeAndDistinct(names, safeNodeName);
    std::vector<std::string> meshes;
    for (std::size_t index = 0; index < names.size(); ++index) {
        const Obstacle& obstacle = job.scene.obstacles[index];
        if (obstacle.shape == Shape::mesh || obstacle.shape == Shape::hull) {
            meshes.push_back(obstacle.name);
        } else {
            addObstacle(scene, job.scene.world, obstacle, names[index], space);
        }
    }
    for (const GameLevel& level : job.scene.levels) meshes.push_back(level.name);
    job.noteWithNames("The test scene leaves out what comes from a model file or a game's level",
                      meshes);

    scene.node("Designs", group, ".", "");
    std::vector<std::string> files;
    // Also those that were exported before, and are not chosen now.
    std::map<std::string, std::string> exported = job.fileNames;
    for (const auto& [object, name] : job.earlierNames) {
        if (job.plan.exports.files.contains(name + ".tscn")) exported.emplace(object, name);
    }
    forEachMover(job.scene, [&](const Object& mover) {
        if (exported.contains(mover.name)) files.push_back(exported[mover.name]);
    });
    names = safeAndDistinct(files, safeNodeName);
    for (std::size_t index = 0; index < files.size(); ++index) {
        scene.node(names[index],
                   "instance=" + scene.external("PackedScene", files[index] + ".tscn"), "Designs",
                   "");
    }
    addCamera(job, scene, space);
    job.addForScene(scenePathOf(job, "test/scene", ".tscn"), scene.text());
}

}  // namespace arcwright
