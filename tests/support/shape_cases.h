// Capsules, boxes, meshes and piles recorded from the real engines, and how far we are from them.
#pragma once

#include "scene/scene.h"

#include <glm/gtc/quaternion.hpp>

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace arcwright::test {

struct RecordedState {
    std::int64_t step = 0;
    std::size_t body = 0;
    glm::vec3 position{0.0F};
    glm::vec3 velocity{0.0F};
    glm::dquat orientation{1.0, 0.0, 0.0, 0.0};
};

struct ShapeCase {
    std::string kind;
    Scene scene;
    std::vector<RecordedState> states;          // in order of step
    std::map<std::string, std::int64_t> marks;  // "first", "second", "third", "rest" and "end"
    std::map<std::string, double> nudged;       // m between the engine and itself, at each mark
};

ShapeCase loadShapeCase(const std::filesystem::path& file);

// Our state for each of the recorded ones.
std::vector<RecordedState> replay(const ShapeCase& recorded);

// Where a kind of case is judged, and how near it must be there.
struct ShapeGoal {
    std::string mark;
    double tolerance = 0.0;  // m
};
ShapeGoal goalOf(const std::string& kind);

// The largest distance of any body at the goal's mark; in free flight, at any step, and endless
// beyond 0.1° of rotation. A case has none without that mark, or if the engine parts from itself by
// more than 1 mm there.
std::optional<double> errorAtGoal(const ShapeCase& recorded);

}  // namespace arcwright::test
