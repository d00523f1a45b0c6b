#include "scene/units.h"

#include "scene/text.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <numbers>
#include <sstream>
#include <vector>

namespace arcwright {
namespace {

std::atomic<UnitSystem> chosenSystem = UnitSystem::metric;  // workers write messages too

struct SystemSymbols {
    std::string_view length;
    std::string_view speed;
    std::string_view acceleration;
    std::string_view distance;
};

const SystemSymbols& chosenSymbols() {
    static constexpr std::array<SystemSymbols, 4> systems{{{"m", "m/s", "m/s²", "km"},
                                                           {"ft", "ft/s", "ft/s²", "mi"},
                                                           {"ft", "kn", "ft/s²", "nmi"},
                                                           {"cm", "cm/s", "cm/s²", "km"}}};
    return systems.at(static_cast<std::size_t>(unitSystem()));
}

std::vector<Unit> listUnits() {
    // All of these are exact by definition.
    constexpr double foot = 0.3048;
    constexpr double inch = 0.0254;
    constexpr double mile = 1609.344;
    constexpr double nauticalMile = 1852.0;
    constexpr double pound = 0.45359237;
    constexpr double gravity = 9.80665;
    constexpr double hour = 3600.0;
    constexpr double radian = 180.0 / std::numbers::pi;
    std::vector<Unit> units;
    const auto add = [&](const char* base,
                         std::initializer_list<std::pair<const char*, double>> others) {
        units.push_back({base, base});
        for (const auto& [symbols, size] : others) {
            std::istringstream words(symbols);
            for (std::string symbol; words >> symbol;) units.push_back({symbol, base, size});
        }
    };
    add("m", {{"米", 1.0},
              {"km 千米 公里", 1e3},
              {"cm uu 厘米", 0.01},
              {"mm 毫米", 1e-3},
              {"ft feet '", foot},
              {"in \"", inch},
              {"yd", 3.0 * foot},
              {"mi", mile},
              {"nmi", nauticalMile}});
    add("m/s", {{"米/秒", 1.0},
                {"km/h kph 公里/小时", 1e3 / hour},
                {"cm/s uu/s", 0.01},
                {"ft/s fps", foot},
                {"ft/min fpm", foot / 60.0},
                {"mph", mile / hour},
                {"kn kt kts knots", nauticalMile / hour}});
    add("m/s²", {{"m/s2", 1.0}, {"cm/s² cm/s2", 0.01}, {"ft/s² ft/s2", foot}, {"g", gravity}});
    add("kg", {{"千克 公斤", 1.0},
               {"g 克", 1e-3},
               {"t", 1e3},
               {"lb lbs", pound},
               {"oz", pound / 16.0},
               {"gr", pound / 7000.0}});
    add("s", {{"秒", 1.0}, {"ms 毫秒", 1e-3}, {"min", 60.0}, {"h", hour}});
    add("°", {{"deg 度", 1.0}, {"rad", radian}, {"mrad mil", radian / 1e3}, {"moa", 1.0 / 60.0}});
    add("°/s", {{"deg/s", 1.0}, {"rad/s", radian}, {"rpm", 6.0}});
    add("rad/s", {{"°/s deg/s", 1.0 / radian}, {"rpm", 6.0 / radian}});
    add("N", {{"kN", 1e3}, {"lbf", pound * gravity}});
    add("m²", {{"m2", 1.0},
               {"cm² cm2", 1e-4},
               {"mm² mm2", 1e-6},
               {"ft² ft2", foot * foot},
               {"in² in2", inch * inch}});
    for (const char* alone : {"N·s", "kg/m³", "lb/in²", "1/m"}) add(alone, {});
    std::ranges::stable_sort(units, std::greater{},
                             [](const Unit& unit) { return unit.symbol.size(); });
    return units;
}

}  // namespace

std::span<const Unit> knownUnits() {
    static const std::vector<Unit> units = listUnits();
    return units;
}

std::optional<Unit> findUnit(std::string_view symbol, std::string_view base) {
    if (equalButForCase(symbol, base)) return Unit{std::string(base), std::string(base)};
    for (const Unit& unit : knownUnits()) {
        if (unit.base == base && equalButForCase(unit.symbol, symbol)) return unit;
    }
    return std::nullopt;
}

UnitSystem unitSystem() { return chosenSystem; }
void setUnitSystem(UnitSystem system) { chosenSystem = system; }

Unit shownUnit(std::string_view base) {
    const SystemSymbols& symbols = chosenSymbols();
    return *findUnit(base == "m"      ? symbols.length
                     : base == "m/s"  ? symbols.speed
                     : base == "m/s²" ? symbols.acceleration
                                      : base,
                     base);
}

Unit distanceUnit() { return *findUnit(chosenSymbols().distance, "m"); }

}  // namespace arcwright
