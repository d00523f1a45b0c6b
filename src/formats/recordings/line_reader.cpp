#include "formats/recordings/line_reader.h"

#include "formats/recordings/limits.h"
#include "formats/recordings/text_stream.h"
#include "scene/translation.h"

namespace arcwright {
namespace {

char separatorIn(std::string_view head) {
    const auto has = [&](char character) { return head.find(character) != std::string_view::npos; };
    return has('\r') && !has('\n') ? '\r' : '\n';
}

}  // namespace

void refuseLine(std::size_t line, std::string_view cause) {
    throw FileError(tr("line %1: %2", line, cause));
}

LineReader::LineReader(TextStream& stream)
    : m_stream(&stream), m_separator(separatorIn(stream.head())) {}

LineReader::LineReader(std::string_view text) : m_rest(text), m_separator(separatorIn(text)) {}

bool LineReader::next() {
    m_joined.clear();
    std::size_t end = m_rest.find(m_separator);
    while (end == std::string_view::npos) {
        m_joined += m_rest;
        if (m_joined.size() > limits::lineBytes) {
            refuseLine(m_number + 1,
                       tr("it is too long; the limit is %1 MiB", limits::lineBytes >> 20));
        }
        m_rest = m_stream ? m_stream->next() : std::string_view();
        if (m_rest.empty()) break;
        end = m_rest.find(m_separator);
    }
    const bool isFinished = end != std::string_view::npos;
    if (!isFinished && m_joined.empty()) return false;
    m_line = m_rest.substr(0, end);
    if (!m_joined.empty()) m_line = m_joined += m_line;
    m_rest.remove_prefix(isFinished ? end + 1 : 0);
    m_lineEnd = !isFinished ? "" : m_separator == '\r' ? "\r" : "\n";
    if (m_line.ends_with('\r')) {
        m_line.remove_suffix(1);
        m_lineEnd = "\r\n";
    }
    ++m_number;
    return true;
}

bool LineReader::isKnownToBeCut() const {
    return isUnfinished() && m_stream && m_stream->wasCutOff();
}

void forEachRecord(LineReader& lines, std::vector<std::string>& warnings,
                   const std::function<void()>& read) {
    while (lines.next() && !lines.isKnownToBeCut()) {
        const std::size_t first = lines.number();
        try {
            read();
        } catch (const Malformed& fault) {
            if (!lines.isUnfinished()) refuseLine(first, fault.what());
            warnings.push_back(tr("line %1 seems to be cut off, and is left out: %2", first,
                                  std::string_view(fault.what())));
        }
    }
}

}  // namespace arcwright
