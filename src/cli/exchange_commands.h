#pragma once

#include "cli/options.h"
#include "exchange/export/export.h"

namespace arcwright {

struct ExchangeRequest {
    std::string path;
    std::string outputPath;
    ExportOptions options;
    bool ports = false;
    bool mayReplace = false;
};

// "export" and "import".
void addExchangeCommands(CLI::App& app, ExchangeRequest& request, const Console& console);

}  // namespace arcwright
