#include "support/collision_files.h"

#include "scene/text.h"

namespace arcwright::test {
namespace {

std::string numbersOf(const glm::dvec3& v) {
    return shortestText(v.x) + ", " + shortestText(v.y) + ", " + shortestText(v.z);
}

}  // namespace

std::string boxCollider(const std::string& name, const glm::dvec3& centre, const glm::dvec3& size,
                        const std::string& more) {
    return R"({"name": ")" + name + R"(", "shape": "box", "size": [)" + numbersOf(size) +
           R"(], "transform": [1, 0, 0, 0, 1, 0, 0, 0, 1, )" + numbersOf(centre) + ']' + more + '}';
}

std::string collisionFile(const std::vector<std::string>& colliders, const std::string& more) {
    std::string list;
    for (const std::string& collider : colliders)
        list.append(list.empty() ? "" : ",\n").append(collider);
    return R"({"format": "arcwright-collision", "version": 1, "colliders": [)" + list + ']' + more +
           '}';
}

std::string yardWithWall(double wallAt) {
    return collisionFile({boxCollider("Floor", {0, -1, 0}, {100, 2, 100}, R"(, "friction": 0.6)"),
                          boxCollider("Yard/Wall", {wallAt, 5, 0}, {1, 10, 10}, R"(, "layers": 4)"),
                          boxCollider("Yard/Crate", {0, 0.5, 8}, {1, 1, 1}),
                          boxCollider("Goal", {19, 1, 0}, {6, 2, 6}, R"(, "trigger": true)")},
                         R"(, "layerNames": ["Default", "", "Walls"])");
}

}  // namespace arcwright::test
