// std::from_chars, also with a libc++ that has it only for integers, as macOS's does.
#pragma once

#include <charconv>

#ifndef __cpp_lib_to_chars
#include <fast_float/fast_float.h>
#endif

namespace arcwright {

template <typename Number>
std::from_chars_result fromChars(const char* first, const char* last, Number& number) {
#ifdef __cpp_lib_to_chars
    return std::from_chars(first, last, number);
#else
    const auto [end, error] = fast_float::from_chars(first, last, number);
    return {end, error};
#endif
}

}  // namespace arcwright
