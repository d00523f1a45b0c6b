#include "ArcwrightModule.h"

#include "Modules/ModuleManager.h"

DEFINE_LOG_CATEGORY(LogArcwright);

IMPLEMENT_MODULE(FDefaultModuleImpl, Arcwright)
