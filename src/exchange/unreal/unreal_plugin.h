// The code that flies the tables, and what its programmer should read first.
#pragma once

#include "exchange/export/exporter.h"

namespace arcwright {

// The plugin, with only the kinds of object that are exported, and a README that fires that row.
void addUnrealPlugin(ExportJob& job, const std::string& rowName, bool isAircraft);

}  // namespace arcwright
