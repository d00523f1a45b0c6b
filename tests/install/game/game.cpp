#include "simulation/predict.h"

#include <cstdio>

int main() {
    arcwright::Body grenade;
    grenade.velocity = {8, 9, 0};
    arcwright::Scene level;
    arcwright::Obstacle& floor = level.obstacles.emplace_back();
    floor.shape = arcwright::Shape::mesh;
    floor.mesh = arcwright::makeMesh({{-50, -1, -50}, {0, -1, 50}, {50, -1, -50}}, {{0, 1, 2}});
    const glm::vec3 place = arcwright::predict(level, grenade, 51).back().position;
    std::printf("after 1 s: %.3f, %.3f\n", place.x, place.y);
}
