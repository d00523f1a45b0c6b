// Levels as our editor scripts write them.
#pragma once

#include <glm/vec3.hpp>

#include <string>
#include <vector>

namespace arcwright::test {

// One collider, as JSON. `more` is further members, each after a comma.
std::string boxCollider(const std::string& name, const glm::dvec3& centre, const glm::dvec3& size,
                        const std::string& more = {});

std::string collisionFile(const std::vector<std::string>& colliders, const std::string& more = {});

// A floor whose top is at y = 0, a wall across x = `wallAt`, and a trigger on the floor at x = 19.
std::string yardWithWall(double wallAt);

}  // namespace arcwright::test
