#pragma once

#include <string>
#include <string_view>

namespace arcwright {

// How something that a file leaves open was read.
struct Guess {
    std::string text;
    std::string_view option{};  // of the command line, that settles it
};

}  // namespace arcwright
