// Which names in an export folder a scene may use, and which of its old files go.
#pragma once

#include "exchange/export/exporter.h"

namespace arcwright {

// Finds the scene in the folder's manifest, and gives each object to export its file name.
void claimFileNames(ExportJob& job);

// The path for a file that holds the whole scene: the two joined, with a mark between them if
// another scene has that.
std::string scenePathOf(const ExportJob& job, const std::string& start, const std::string& end);

// Each scene has its own, and a README.md of the user's is left alone.
std::string readmePathOf(const ExportJob& job);

// For the files of the objects that the scene no longer has, unless they were edited.
void planRemovals(ExportJob& job);

}  // namespace arcwright
