#pragma once

#include <iosfwd>

namespace arcwright {

// The whole of arcwright-cli. Returns its exit status.
int runCommandLine(int argc, const char* const* argv, std::ostream& results,
                   std::ostream& messages);

}  // namespace arcwright
