// Arming an aircraft, and marking the timeline. Each is one undo step.
#pragma once

#include "document/document.h"

namespace arcwright::ui {

enum class Armament { gun, missile, bombs, flares };

// Hangs it on the trigger of each selected aircraft, with values that suit the aircraft's speed.
void addArmament(Document& document, Armament armament);

// The scene keeps them in order of time. Returns the new one's index.
std::size_t addBookmark(Document& document, double time);
// One that would cross the other point clears that.
void setInPoint(Document& document, double time);
void setOutPoint(Document& document, double time);
void clearInAndOut(Document& document);

}  // namespace arcwright::ui
