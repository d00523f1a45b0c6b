// The largest meshes that are read.
#pragma once

#include "formats/file_error.h"
#include "scene/translation.h"

#include <cstdint>

namespace arcwright {

namespace limits {
inline constexpr std::size_t triangles = 20'000'000;  // of one file, with each instance counted
inline constexpr std::size_t faceCorners = 10'000;    // cutting a face up costs their square
inline constexpr std::int64_t meshMebibytes = 2048;
}  // namespace limits

inline void checkTriangleCount(std::size_t triangles) {
    if (triangles <= limits::triangles) return;
    throw FileError(tr("it has more than %1 triangles; export only the level's collision mesh",
                       limits::triangles));
}

}  // namespace arcwright
