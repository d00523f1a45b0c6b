#pragma once

#include "cli/options.h"
#include "cli/tuning_commands.h"

namespace arcwright {

void addTuningCommands(CLI::App& app, TuningRequest& request, const Console& console);

}  // namespace arcwright
