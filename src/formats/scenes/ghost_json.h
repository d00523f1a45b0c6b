// A scene's ghosts to and from JSON.
#pragma once

#include "formats/scenes/json_members.h"

namespace arcwright {

// It throws a FileError that names the key.
Ghost takeGhost(Members& members);
// But for its unknown keys.
nlohmann::ordered_json ghostToJson(const Ghost& ghost);

}  // namespace arcwright
