// Groups, which only order the outliner. A group is the objects that have its name.
#pragma once

#include "document/document.h"

namespace arcwright::ui {

// Levels and recordings can't be in one, as they fold out themselves.
template <typename Kind>
inline constexpr bool canBeGrouped =
    !std::is_same_v<Kind, GameLevel> && !std::is_same_v<Kind, Recording>;

// Into a new group. If the selection has all of one group, the rest joins that.
void groupSelection(Document& document);
void ungroupSelection(Document& document);
// To another group's name, it joins that one.
bool renameGroup(Document& document, const std::string& from, const std::string& to);

}  // namespace arcwright::ui
