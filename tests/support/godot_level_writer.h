// A large Godot level, for measuring.
#pragma once

#include <QString>

namespace arcwright::test {

// A project with a field of that many colliders, 4 m apart, around the origin: boxes, spheres,
// capsules and hulls in turn. Each is a static body of its own, or an instance of a prop's scene.
// It returns the level's path.
QString writeGodotLevel(const QString& folder, int colliders, bool asInstances = false);

}  // namespace arcwright::test
