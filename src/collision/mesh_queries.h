// What only a mesh is asked. A mesh is a sheet with no inside, and is touched from either side. In
// a 2D world it is its slice at z = 0.
#pragma once

#include "collision/casts.h"
#include "collision/triangle.h"

namespace arcwright {

// Where it is in the scene.
Triangle triangleOf(const Collider& mesh, std::uint32_t index);

// In order of index: every triangle within `radius` of the point, and perhaps a few more.
void findTrianglesNear(const Collider& mesh, const glm::dvec3& point, double radius,
                       std::vector<std::uint32_t>& triangles);

// At most the distance from the point to any collider, and not much less. Far from a fine mesh this
// costs much less than the distance itself.
double clearanceOf(const Collider& collider, const glm::dvec3& point);

bool isWithin(const Collider& mesh, const glm::dvec3& point, double reach);

// The faces, edges and corners within `reach` that a ball around the point could press on, nearest
// first. The seams of a flat or convex patch add none.
std::vector<Surface> surfacesWithin(const Collider& mesh, const glm::dvec3& point, double reach);

struct Crossing {
    double distance = 0.0;   // along the ray
    glm::dvec3 normal{0.0};  // on the side that the ray comes from
};
std::optional<Crossing> firstCrossing(const Collider& mesh, const Ray& ray);

// If a straight move passes through one face and no other, that face as seen from behind it, where
// the move ends. So its distance is negative.
std::optional<Surface> faceSunkInto(const Collider& mesh, const glm::dvec3& from,
                                    const glm::dvec3& to);

// As `sweep`, but a face counts only if the move closes on it.
std::optional<double> sweepMesh(const Collider& mesh, const glm::dvec3& from, const glm::dvec3& to,
                                double reach, double tolerance);

// As `firstTouch` of any collider.
std::optional<double> firstTouchOfMesh(const Collider& mesh, const glm::dvec3& from,
                                       const glm::dvec3& to, double radius);

// A box around the mesh, turned as the mesh is.
Collider boxAround(const Collider& mesh);

}  // namespace arcwright
