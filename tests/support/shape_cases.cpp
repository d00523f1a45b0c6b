#include "support/shape_cases.h"

#include "formats/meshes/mesh_file.h"
#include "formats/scenes/scene_file.h"
#include "physics/physics_world.h"
#include "scene/objects.h"

#include <nlohmann/json.hpp>

#include <fstream>
#include <limits>

namespace arcwright::test {

ShapeCase loadShapeCase(const std::filesystem::path& file) {
    const auto json = nlohmann::json::parse(std::ifstream(file));
    ShapeCase loaded{json.at("kind"), readScene(json.at("scene").dump()).scene, {}, {}, {}};
    for (Obstacle& obstacle : loaded.scene.obstacles) {
        if (hasFile(obstacle)) obstacle.file = (file.parent_path() / obstacle.file).string();
    }
    loadMeshes(loaded.scene);
    loaded.marks = json.value("marks", loaded.marks);
    loaded.nudged = json.value("nudged", loaded.nudged);
    loaded.marks["end"] = json.at("through");
    loaded.nudged["end"] = json.value("nudgedAtEnd", 0.0);

    const std::vector<Body>& bodies = loaded.scene.bodies;
    for (const auto& row : json.at("samples")) {
        const auto at = [&](std::size_t column) { return row.at(column).get<float>(); };
        const Body* body =
            row.size() > 11 ? findNamed(bodies, row[11].get<std::string>()) : bodies.data();
        loaded.states.push_back({row[0],
                                 static_cast<std::size_t>(body - bodies.data()),
                                 {at(1), at(2), at(3)},
                                 {at(4), at(5), at(6)},
                                 {at(10), at(7), at(8), at(9)}});
    }
    return loaded;
}

std::vector<RecordedState> replay(const ShapeCase& recorded) {
    const CollisionWorld level(recorded.scene);
    PhysicsWorld physics(recorded.scene.world, level);
    for (const Body& body : recorded.scene.bodies) physics.add(body);

    std::vector<RecordedState> states;
    std::int64_t step = 0;
    for (const RecordedState& wanted : recorded.states) {
        for (; step < wanted.step; ++step) physics.step();
        const BodyState& state = physics.body(static_cast<BodyId>(wanted.body)).state;
        states.push_back({step, wanted.body, toDouble(state.position), toDouble(state.velocity),
                          state.orientation});
    }
    return states;
}

ShapeGoal goalOf(const std::string& kind) {
    static const std::map<std::string, ShapeGoal> goals{
        {"tumble", {"end", 0.0}},       {"shape", {"third", 0.01}},
        {"mesh", {"second", 0.01}},     {"continuous", {"second", 0.01}},
        {"sleep", {"rest", 0.02}},      {"pile", {"second", 0.02}},
        {"compound", {"second", 0.01}}, {"mixed", {"second", 0.01}},
        {"hull", {"second", 0.01}},     {"locked", {"second", 0.01}},
        {"settings", {"third", 0.01}},  {"threshold", {"rest", 0.02}},
        {"outline", {"second", 0.01}}};
    return goals.at(kind);
}

std::optional<double> errorAtGoal(const ShapeCase& recorded) {
    const std::string mark = goalOf(recorded.kind).mark;
    if (!recorded.marks.contains(mark) || recorded.nudged.at(mark) > 1e-3) return std::nullopt;
    const bool isFreeFlight = recorded.kind == "tumble";
    const std::vector<RecordedState> ours = replay(recorded);
    double error = 0.0;
    for (std::size_t index = 0; index < ours.size(); ++index) {
        const RecordedState& theirs = recorded.states[index];
        if (!isFreeFlight && theirs.step != recorded.marks.at(mark)) continue;
        const double distance = glm::distance(ours[index].position, theirs.position);
        const glm::dquat turn = ours[index].orientation * glm::conjugate(theirs.orientation);
        const double angle = 2.0 * glm::length(glm::dvec3(turn.x, turn.y, turn.z));
        if (std::isnan(distance) || (isFreeFlight && angle > glm::radians(0.1)))
            return std::numeric_limits<double>::infinity();
        error = std::max(error, distance);
    }
    return error;
}

}  // namespace arcwright::test
