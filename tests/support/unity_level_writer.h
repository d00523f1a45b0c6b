// Unity's text for scenes and prefabs, and a project with a level of any size.
#pragma once

#include <QString>
#include <glm/vec3.hpp>

#include <cstdint>
#include <string>

namespace arcwright::test {

inline const std::string unityHeader = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";

// "{x: 1, y: 2, z: 3}"
std::string unityVector(const glm::dvec3& vector);

enum class UnityLevelForm { plainObjects, prefabInstances };

// Boxes, spheres and capsules on a square grid, 4 m apart and about the origin, each turned and
// scaled in its own way. Every object has all the lines that Unity saves. Returns the scene's path.
QString writeUnityLevel(const QString& projectFolder, int colliders, UnityLevelForm form);

}  // namespace arcwright::test
