#pragma once

#include <stdexcept>

namespace arcwright {

// A file that can't be read, understood or written. The message is ready to show to the user.
class FileError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace arcwright
