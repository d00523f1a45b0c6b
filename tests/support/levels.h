// Meshes for tests and benchmarks.
#pragma once

#include "scene/scene.h"

#include <QString>

#include <functional>

namespace arcwright::test {

// "level": a square around the origin, of 2 * cells * cells triangles.
Obstacle terrain(int cells, double width,
                 const std::function<double(double x, double z)>& heightAt);

// A tumbling capsule that bounces over 32,768 triangles, for 250 PhysX steps.
Scene capsuleOverHills();

// A box's twelve triangles, as a mesh.
Obstacle asMesh(const Obstacle& box);

// An OBJ file of a floor at y = 0, 80 m wide, and a house from x = 16 to 24 whose flat roof is at
// y = 4 and runs from z = -6 to 2 in the scene.
std::string houseObj();

// Has assimp write an OBJ text as "gltf2" or "glb2".
void convertObj(const std::string& obj, const char* format, const QString& path);

}  // namespace arcwright::test
