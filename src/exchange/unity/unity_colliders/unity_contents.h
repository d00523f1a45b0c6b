// What a scene or a prefab is, taken as a whole.
#pragma once

#include "exchange/unity/unity_colliders/unity_shapes.h"

namespace arcwright {

// Those that the physics has as the scene starts: switched on, on an active object, and simulated.
std::vector<UnityComponent> liveCollidersIn(const UnityHierarchy& hierarchy);

// Whether more of its colliders and rigid bodies are 2D than 3D.
bool isMostly2d(const UnityHierarchy& hierarchy);

// The design asset that one of its components has, if it is one of our exports.
Property designOn(UnityProject& project, const GameObject& object);

// The object that a prefab is all about, if it is one thrown thing and no level. Null otherwise.
const GameObject* projectileIn(UnityProject& project, const UnityHierarchy& hierarchy,
                               const QString& path);

}  // namespace arcwright
