// The units that values are shown and typed in. A scene itself is always metric.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace arcwright {

struct Unit {
    std::string symbol;
    std::string base;   // the scene's own unit for that kind of quantity
    double size = 1.0;  // in that
};

// All that can be typed, with the longest symbols first.
std::span<const Unit> knownUnits();

// In any letter case. "g" is a mass or an acceleration, so the base says which.
std::optional<Unit> findUnit(std::string_view symbol, std::string_view base);

enum class UnitSystem { metric, imperial, aviation, unreal };

// It is the same in every window and message, and metric until a program sets another.
UnitSystem unitSystem();
void setUnitSystem(UnitSystem system);

// What a value in the scene's unit is shown in. Only lengths, speeds and accelerations change.
Unit shownUnit(std::string_view base);

// What a long way is shown in: kilometres, miles or nautical miles.
Unit distanceUnit();

}  // namespace arcwright
