// What the reader of each recording format provides.
#pragma once

#include "formats/recordings/draft.h"
#include "formats/recordings/text_stream.h"

namespace arcwright {

struct RecordingFormat {
    const char* patterns;
    bool (*recognises)(std::string_view head);  // from a file's first piece
    // It throws a FileError that names the line.
    void (*read)(TextStream&, const ImportOptions&, Draft&);
    std::string_view lack;  // of a file without samples, as translatable text
};

namespace recordingFormats {
#define RECORDING_FORMAT(name) extern const RecordingFormat name;
#include "formats/recordings/formats.def"
#undef RECORDING_FORMAT
}  // namespace recordingFormats

}  // namespace arcwright
