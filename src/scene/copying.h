// Copying objects, and one section's values, from a scene to the same or another.
#pragma once

#include "scene/objects.h"

namespace arcwright {

// A valid scene of these objects with their goals and ghosts, and of all that they refer to.
Scene excerptOf(const Scene& scene, const Names& names);

// Adds those of the excerpt's objects, with their goals, and returns the names that they get. What
// they refer to is looked for among them, and then in the scene, by its name and its kind. One
// whose name is taken is treated as a duplicate is.
Names pasteObjects(Scene& scene, Scene excerpt, const Names& names);

// The other objects that refer to these: their variants, and what aims at them.
Names referrersOf(const Scene& scene, const Names& names);
// Once objects that were cut have returned, what referred to them `before` does so again, unless it
// has been given another.
void restoreReferences(Scene& scene, const Scene& before, const Names& returned);

// Gives these objects the values that `source` has in that section of the inspector, if they are of
// its kind. Without a source it is the world's section.
void pasteSection(Scene& scene, const Names& names, const Scene& excerpt, const std::string& source,
                  std::string_view section);

}  // namespace arcwright
