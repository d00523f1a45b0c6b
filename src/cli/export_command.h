#pragma once

#include "cli/options.h"
#include "exchange/export/export.h"

namespace arcwright {

struct ExportRequest {
    std::string path;
    std::string outputPath;
    ExportOptions options;
    bool ports = false;
    bool mayReplace = false;
};

void addExportCommand(CLI::App& app, ExportRequest& request, const Console& console);

}  // namespace arcwright
