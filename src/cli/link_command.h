#pragma once

#include "cli/options.h"

namespace arcwright {

struct LinkRequest {
    std::string scenePath;
    std::string recordPath;
    std::string projectPath;
};

void addLinkCommand(CLI::App& app, LinkRequest& request, const Console& console);

}  // namespace arcwright
