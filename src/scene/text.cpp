#include "scene/text.h"

#include <array>
#include <charconv>

namespace arcwright {
namespace {

template <typename... Format>
std::string toText(double number, Format... format) {
    std::array<char, 32> buffer{};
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

std::string itemOf(const std::string& list, std::size_t index) {
    return list + '[' + std::to_string(index) + ']';
}

std::string inQuotes(std::string_view text) { return '"' + std::string(text) + '"'; }

}  // namespace arcwright
