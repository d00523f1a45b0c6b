// What the editor says to a game.
#pragma once

#include "scene/scene.h"

namespace arcwright {

struct SceneUpdate {
    std::vector<std::string> messages;  // without the revision's
    std::vector<std::string> tooLarge;  // the objects that were left out
};

// What a game that has `before` needs to have `now`. It has nothing yet if that is null.
SceneUpdate updateBetween(const Scene* before, const Scene& now);

std::string revisionMessage(std::int64_t number);
std::string receiptMessage(std::int64_t bytes);
std::string fireMessage(const std::string& name);

}  // namespace arcwright
