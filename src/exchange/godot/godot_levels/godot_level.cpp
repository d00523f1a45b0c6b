#include "exchange/levels/level_readers.h"

namespace arcwright {

void readGodotLevel(const QString& /*path*/, double /*pixelsPerMetre*/, LevelBuilder& /*level*/) {}

}  // namespace arcwright
