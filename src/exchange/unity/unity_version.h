#pragma once

#include <array>
#include <compare>
#include <optional>
#include <string>
#include <string_view>

namespace arcwright {

struct UnityVersion {
    static constexpr int latestPatch = 9999;

    int year = 6000;
    int stream = 3;
    int patch = latestPatch;

    auto operator<=>(const UnityVersion&) const = default;
};

// Those with long-term support, newest first.
inline constexpr std::array<UnityVersion, 4> usualUnityVersions{
    {{6000, 3}, {6000, 0}, {2022, 3}, {2021, 3}}};

// From "2022.3", "6000.0.23f1" or "6.1".
std::optional<UnityVersion> parseUnityVersion(std::string_view text);
std::string textOf(const UnityVersion& version);

}  // namespace arcwright
