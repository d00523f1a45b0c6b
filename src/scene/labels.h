// The inspector's words for the keys of a scene file.
#pragma once

#include <string>
#include <string_view>

namespace arcwright {

// "Turn loss" for "aircraft[2].energy.turnLoss". Without a label, it is the path's last key.
std::string labelOfPath(std::string_view path);

}  // namespace arcwright
