// One reader for each format. They are listed in recording_file.cpp.
#pragma once

#include "formats/recordings/draft.h"
#include "formats/recordings/text_stream.h"

namespace arcwright {

// Each throws a FileError that names the line.
void readAcmi(TextStream& stream, const ImportOptions& options, Draft& draft);
void readCsv(TextStream& stream, const ImportOptions& options, Draft& draft);
void readGpx(TextStream& stream, const ImportOptions& options, Draft& draft);
void readIgc(TextStream& stream, const ImportOptions& options, Draft& draft);
void readKml(TextStream& stream, const ImportOptions& options, Draft& draft);

// Each tells from a file's first piece whether it is in that format.
bool isAcmi(std::string_view head);
bool isGpx(std::string_view head);
bool isIgc(std::string_view head);
bool isKml(std::string_view head);

}  // namespace arcwright
