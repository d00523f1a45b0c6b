// A folder with a file of each kind that the editor opens, which a test may spoil.
#pragma once

#include "scene/scene.h"

#include <QString>

namespace arcwright::test {

// With copies of a Unity and a Godot project, in `unity` and `godot`.
void furnishPlayground(const QString& folder);

// The examples, and what they lack: those projects' levels, a CSV log, a group and terrain.
std::vector<Scene> scenesToPlayIn(const QString& folder);

}  // namespace arcwright::test
