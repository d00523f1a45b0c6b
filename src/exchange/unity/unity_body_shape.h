// A body's shape and its place, from a game object's colliders.
#pragma once

#include "exchange/import/importer.h"
#include "exchange/unity/unity_colliders/unity_shapes.h"

namespace arcwright {

// As a body's colliders, in the axes of a game object and from its pivot. A polygon that is not
// convex becomes triangles. What a body can't have is said in `notes`.
std::vector<BodyCollider> bodyCollidersOf(std::span<const PlacedShape> shapes,
                                          const glm::dmat4& pivot, bool is2d,
                                          std::set<BodyRemark>& notes);

// A game object's place, without its scale. In 2D it is turned only about z.
glm::dmat4 pivotOf(const GameObject& object, bool is2d);

// Sets the shape, the position, the rotation, and where the pivot is from there. A lone primitive
// is the body's own shape, and anything else is a compound.
void takeShape(ImportBuilder<Body>& body, const World& world, std::vector<BodyCollider> colliders,
               const GameObject& object, const Property& firstCollider);

// In m², of a 2D collider.
double areaOf(const BodyCollider& collider);

}  // namespace arcwright
