// Numbers and names as text, the same in every locale.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace arcwright {

// The shortest text that reads back as the same double.
std::string shortestText(double number);

// The number with at most this many significant digits. Nine identify a float32.
std::string roundedText(double number, int digits);

// The number with at most this many decimals, and no exponent.
std::string decimalText(double number, int decimals);

// Rounded to that many significant digits, which drops the dust that arithmetic leaves.
double withDigits(double number, int digits);

// Degrees from 0 to just under 360, with that many decimals. It rounds first, so that a heading a
// hair west of north is 0, and never 360.
double compassHeading(double degrees, int decimals);

// The shortest decimal that is the same float32, which is all that an engine keeps.
double asFloat32(double number);

// "3 m", but "45°" and "80%".
std::string withUnit(std::string number, std::string_view unit);

// Three significant digits, or more to keep the whole part, and no exponent.
std::string significantText(double number);

// For a message: "0.42 m", or "1.38 ft" if that is what the user reads lengths in.
std::string quantityText(double number, std::string_view unit);

// "bodies[2]"
std::string itemOf(const std::string& list, std::size_t index);

std::string inQuotes(std::string_view text);

// Each in quotes, and past `most` only their number: "a", "b" and 3 more. It is a message,
// in the user's language.
std::string quotedList(std::span<const std::string> names, std::size_t most);

// These know only the letters of ASCII.
constexpr char lowerCase(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}
std::string withSmallInitial(std::string text);
bool equalButForCase(std::string_view a, std::string_view b);

}  // namespace arcwright
