// What the numbers in a CSV file's first rows show, where its titles don't say.
#pragma once

#include "formats/csv/csv_layout.h"

namespace arcwright {

void addGuess(CsvLayout& layout, std::string_view text, std::string_view option = {});

// Those that a column has in the first rows, without their units.
std::vector<double> numbersIn(const CsvLayout& layout, std::optional<std::size_t> column);

// Sets the layout's decimal mark, with a guess if a number could be read in two ways.
void settleDecimalMark(CsvLayout& layout, DecimalMark chosen);

// The column that tells objects apart, which a title alone doesn't prove.
std::optional<std::size_t> objectColumn(const CsvLayout& layout, std::span<const Title> titles);

// Sets how the latitude and the longitude are written: their scale, and where their signs are.
void settleCoordinates(CsvLayout& layout, std::span<const Title> titles);

}  // namespace arcwright
