// What the link takes from a game, as docs/link-protocol.md states it.
#pragma once

#include <chrono>
#include <cstddef>

namespace arcwright {

inline constexpr int linkProtocol = 1;

namespace limits {
inline constexpr std::size_t linkMessageBytes = std::size_t{1} << 20U;
inline constexpr double linkMessagesPerSecond = 1000.0;
inline constexpr double linkBytesPerSecond = 16.0 * linkMessageBytes;
inline constexpr std::chrono::seconds linkRateWindow{5};
inline constexpr std::size_t linkTextBytes = 1000;  // of what a game gives the editor to show
}  // namespace limits

}  // namespace arcwright
