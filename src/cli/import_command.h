#pragma once

#include "cli/options.h"
#include "exchange/import/first_throw.h"

namespace arcwright {

struct ImportRequest {
    std::string path;
    std::string outputPath;
    std::vector<std::string> projectiles;
    std::string launch;  // the name of a script's number
    LaunchKind launchKind = LaunchKind::velocity;
    double pixelsPerMetre = usualPixelsPerMetre;
    bool mayReplace = false;
};

// "import" and "add-level-exporter".
void addImportCommands(CLI::App& app, ImportRequest& request, const Console& console);

}  // namespace arcwright
