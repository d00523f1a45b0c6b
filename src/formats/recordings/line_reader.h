// Text as lines, with the rule for a file that was cut off.
#pragma once

#include "formats/file_error.h"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace arcwright {

class TextStream;

// Something wrong in a record. Whoever knows its line catches this, and names the line.
class Malformed : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

[[noreturn]] void refuseLine(std::size_t line, std::string_view cause);

class LineReader {
public:
    explicit LineReader(TextStream& stream);
    explicit LineReader(std::string_view text);

    bool next();

    std::string_view line() const { return m_line; }  // valid until the next call
    std::string_view lineEnd() const { return m_lineEnd; }
    std::size_t number() const { return m_number; }
    bool isUnfinished() const { return m_lineEnd.empty(); }
    // Whether bytes of this line are known to be lost, so that it can't be trusted if it parses.
    bool isKnownToBeCut() const;

private:
    TextStream* m_stream = nullptr;
    std::string_view m_rest;
    std::string m_joined;  // a line that lies in several pieces
    std::string_view m_line;
    std::string_view m_lineEnd;
    std::size_t m_number = 0;
    char m_separator;
};

// Calls `read` at the first line of each record; it may take further lines. A malformed record is
// refused, unless it is the last and has no line end: then it is left out, with a warning.
void forEachRecord(LineReader& lines, std::vector<std::string>& warnings,
                   const std::function<void()>& read);

}  // namespace arcwright
