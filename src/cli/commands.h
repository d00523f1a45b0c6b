// What each command prints. Bad input throws a FileError.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>

namespace arcwright {

struct Console {
    std::ostream& results;
    std::ostream& messages;
};

struct RunRequest {
    std::string scenePath;
    std::optional<std::int64_t> steps;
    std::int64_t every = 1;
};

void printSamples(const RunRequest& request, const Console& console);
void printEvents(const RunRequest& request, const Console& console);

}  // namespace arcwright
