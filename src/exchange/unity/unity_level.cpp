#include "exchange/levels/level_readers.h"

namespace arcwright {

void readUnityLevel(const QString& /*path*/, LevelBuilder& /*level*/) {}

}  // namespace arcwright
