// Recordings for tests, from text.
#pragma once

#include "formats/recording_file.h"

namespace arcwright::test {

inline const std::string acmiHeader = "FileType=text/acmi/tacview\nFileVersion=2.2\n";

Draft draftOf(std::string_view bytes, const ImportOptions& options = {});
RecordedRun runOf(std::string_view bytes, const ImportOptions& options = {});

// The message that the file is refused with, or "accepted".
std::string refusalOf(std::string_view bytes, const ImportOptions& options = {});

// The members are names and contents. `format` is "zip" or "7zip".
std::string archiveOf(const char* format,
                      const std::vector<std::pair<std::string, std::string>>& members);

// A pilot's angles in degrees: heading, pitch (nose up) and bank (right wing down).
glm::dvec3 pilotsAngles(const glm::dquat& orientation);

// `objects` jets that circle near 46°N 7°E, ten frames a second. Each frame adds 25 of them.
std::string circlingJets(int objects, int frames);

}  // namespace arcwright::test
