#include "scene/text.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace arcwright {
namespace {

template <typename... Format>
std::string toText(double number, Format... format) {
    std::array<char, 352> buffer;              // the largest double has 309 digits
    const double unsignedZero = number + 0.0;  // turns -0 into 0
    char* end =
        std::to_chars(buffer.data(), buffer.data() + buffer.size(), unsignedZero, format...).ptr;
    return {buffer.data(), end};
}

}  // namespace

std::string shortestText(double number) { return toText(number); }

std::string roundedText(double number, int digits) {
    return toText(number, std::chars_format::general, digits);
}

std::string decimalText(double number, int decimals) {
    std::string text = toText(number, std::chars_format::fixed, decimals);
    if (decimals > 0) text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text == "-0" ? "0" : text;
}

std::string itemOf(const std::string& list, std::size_t index) {
    return list + '[' + std::to_string(index) + ']';
}

std::string inQuotes(std::string_view text) { return '"' + std::string(text) + '"'; }

bool equalButForCase(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lowerCase, lowerCase);
}

}  // namespace arcwright
