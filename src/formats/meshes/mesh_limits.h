// The largest meshes that are read.
#pragma once

#include "formats/file_error.h"

#include <cstdint>
#include <string>

namespace arcwright {

namespace limits {
inline constexpr std::size_t triangles = 20'000'000;  // of one file, with each instance counted
inline constexpr std::size_t faceCorners = 10'000;    // cutting a face up costs their square
inline constexpr std::int64_t meshMebibytes = 2048;
}  // namespace limits

inline void checkTriangleCount(std::size_t triangles) {
    if (triangles <= limits::triangles) return;
    throw FileError("it has more than " + std::to_string(limits::triangles) +
                    " triangles; export only the level's collision mesh");
}

}  // namespace arcwright
