// The units that the window shows and takes. Scenes, tables and the core stay metric.
#pragma once

#include <QString>

#include <span>

namespace arcwright::ui {

struct Unit {
    QString symbol;
    QString base;       // the scene's own unit for that kind of quantity
    double size = 1.0;  // in that
};

// All that can be typed, with the longest symbols first.
std::span<const Unit> knownUnits();

enum class UnitSystem { metric, imperial, aviation, unreal };

// It is the same in every window.
UnitSystem unitSystem();
void setUnitSystem(UnitSystem system);

// What a value in the scene's unit is shown in. Only lengths, speeds and accelerations change.
Unit shownUnit(const QString& base);

}  // namespace arcwright::ui
