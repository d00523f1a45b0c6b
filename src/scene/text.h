// Numbers and names as text, the same in every locale.
#pragma once

#include <string>
#include <string_view>

namespace arcwright {

// The shortest text that reads back as the same double.
std::string shortestText(double number);

// The number with at most this many significant digits. Nine identify a float32.
std::string roundedText(double number, int digits);

// "bodies[2]"
std::string itemOf(const std::string& list, std::size_t index);

std::string inQuotes(std::string_view text);

}  // namespace arcwright
