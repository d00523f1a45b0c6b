#include "simulation/predict.h"

#include <cstdio>

int main() {
    arcwright::Body grenade;
    grenade.velocity = {8, 9, 0};
    const glm::vec3 place = arcwright::predict({}, grenade, 51).back().position;
    std::printf("after 1 s: %.3f, %.3f\n", place.x, place.y);
}
