// Random numbers that depend only on their place, and so not on threads or on the order of work.
#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <string_view>

namespace arcwright {

// SplitMix64's output at a place in its sequence, which needs no state.
inline std::uint64_t randomBits(std::uint64_t place) {
    std::uint64_t bits = place * 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

// FNV-1a, so that objects with one seed still draw differently.
inline std::uint64_t seedOf(std::string_view name) {
    std::uint64_t hash = 0xCBF29CE484222325U;
    for (const char letter : name)
        hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001B3U;
    return hash;
}

// From 0 up to 1.
inline double randomFraction(std::uint64_t place) {
    return static_cast<double>(randomBits(place) >> 11) * 0x1p-53;
}

// From the standard normal distribution, by Box and Muller's transform.
inline double randomNormal(std::uint64_t place) {
    const std::uint64_t bits = randomBits(place);
    const double radial = (static_cast<double>(bits >> 32) + 0.5) * 0x1p-32;
    const double turn = static_cast<double>(bits & 0xFFFFFFFFU) * 0x1p-32;
    return std::sqrt(-2.0 * std::log(radial)) * std::cos(2.0 * std::numbers::pi * turn);
}

}  // namespace arcwright
