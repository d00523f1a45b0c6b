#pragma once

#include "scene/units.h"

namespace arcwright::test {

// The user's choice, for as long as it lives.
class ChosenUnits {
public:
    explicit ChosenUnits(UnitSystem system) { setUnitSystem(system); }
    ChosenUnits(const ChosenUnits&) = delete;
    ChosenUnits& operator=(const ChosenUnits&) = delete;
    ~ChosenUnits() { setUnitSystem(UnitSystem::metric); }
};

}  // namespace arcwright::test
