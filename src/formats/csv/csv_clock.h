// Which unit a CSV file's times have, if they are plain numbers and no title says.
#pragma once

#include "formats/csv/csv_layout.h"

namespace arcwright {

double secondsIn(TimeUnit unit);

// The one that fits the other columns best. The layout must have the scales of its positions.
TimeUnit likelyTimeUnit(const CsvLayout& layout, std::span<const Title> titles);

}  // namespace arcwright
