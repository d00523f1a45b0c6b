#pragma once

#include "formats/files.h"
#include "shell/pictures/clip_file.h"

namespace arcwright::ui {

// It loops. All frames share one palette, and each holds only what has changed.
void writeGif(const Frames& frames, const Write& write);

}  // namespace arcwright::ui
