// The scripts of resources/runtime that an export needs.
#pragma once

#include "exchange/export/exporter.h"

namespace arcwright {

struct RuntimeFolder {
    QString source;      // in resources/runtime
    std::string prefix;  // of their paths in the export, with its slash
};

// The files with these names, without their folders, and the scripts whose classes or file names
// those mention. One that is in the export's folder already comes too, as the game may use it. One
// that is there, and is no longer shipped, is added to the plan's removals. Paths have the prefix.
std::vector<ExportFile> planRuntime(ExportJob& job, const RuntimeFolder& folder, Names wanted);

}  // namespace arcwright
