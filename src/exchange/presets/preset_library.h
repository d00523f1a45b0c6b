// The built-in presets, and the user's own in a folder of files.
#pragma once

#include "exchange/presets/presets.h"

namespace arcwright {

std::vector<Preset> builtInPresets();

struct PresetFolder {
    std::vector<Preset> presets;        // by name
    std::vector<std::string> problems;  // one for each file that can't be read
};

PresetFolder readPresetFolder(const QString& folder);

// These throw a FileError. One of the same name is replaced, and no other file is touched.
void storePresets(const QString& folder, const std::vector<Preset>& presets);
void removePreset(const Preset& preset);

}  // namespace arcwright
