// The most that a recording may hold.
#pragma once

#include <cstddef>
#include <cstdint>

namespace arcwright::limits {

inline constexpr std::size_t samples = 50'000'000;
inline constexpr std::size_t tracks = 500'000;
inline constexpr std::size_t events = 1'000'000;
inline constexpr std::size_t columns = 2000;  // of a CSV file, or numeric ACMI properties
inline constexpr std::size_t columnValues = 100'000'000;  // kept for plotting
inline constexpr std::size_t lineBytes = 4 << 20;         // also of a tag or a comment in XML
inline constexpr std::size_t xmlNesting = 200;
inline constexpr double seconds = 1e12;
inline constexpr double metres = 1e15;

inline constexpr std::int64_t unpackedBytes = std::int64_t{4} << 30;
// Flight logs pack to a tenth or so. Up to the allowance, any ratio will do.
inline constexpr std::int64_t packingRatio = 200;
inline constexpr std::int64_t packingAllowance = 64 << 20;
inline constexpr std::size_t archiveMembers = 10'000;

}  // namespace arcwright::limits
