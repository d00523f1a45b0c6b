#include "formats/csv/csv_rows.h"

#include "formats/recordings/limits.h"
#include "formats/recordings/scan.h"
#include "scene/text.h"
#include "scene/translation.h"

namespace arcwright {
namespace {

// Also after apostrophes of its own, so that taking one off is always right.
bool looksLikeFormula(std::string_view text) {
    const std::size_t first = text.find_first_not_of('\'');
    return first != std::string_view::npos && first == text.find_first_of("=+-@\t\r");
}

}  // namespace

Cells CsvRows::read() {
    m_cells.clear();
    std::string_view rest = m_lines.line();
    if (m_separator == ' ' || rest.find('"') != std::string_view::npos) {
        splitQuoted(rest);
    } else {
        const bool endsInEmptyCell = rest.ends_with(m_separator);
        while (!rest.empty()) m_cells.push_back(trimmed(takeUntil(rest, m_separator)));
        if (endsInEmptyCell) m_cells.push_back(rest);
    }
    return m_cells;
}

void CsvRows::splitQuoted(std::string_view rest) {
    m_text.clear();
    m_ends.clear();
    for (bool isLast = false; !isLast;) {
        skipBlanks(rest);
        if (rest.starts_with('"')) takeQuoted(rest);
        isLast = rest.find(m_separator) == std::string_view::npos;
        m_text += trimmed(takeUntil(rest, m_separator));
        m_ends.push_back(m_text.size());
        m_text += m_separator;  // so that neighbouring cells can be joined again
    }
    for (std::size_t start = 0; const std::size_t end : m_ends) {
        m_cells.push_back(std::string_view(m_text).substr(start, end - start));
        start = end + 1;
    }
}

void CsvRows::takeQuoted(std::string_view& rest) {
    const std::size_t firstLine = m_lines.number();
    // A stray quote must not swallow rows in silence, so this is never taken for a cut.
    const auto refuse = [&] { refuseLine(firstLine, tr("a quote opens here and is not closed")); };
    for (rest.remove_prefix(1);;) {
        const bool hasQuote = rest.find('"') != std::string_view::npos;
        m_text += takeUntil(rest, '"');
        if (hasQuote && !rest.starts_with('"')) break;
        if (hasQuote) {
            m_text += '"';
            rest.remove_prefix(1);
            continue;
        }
        if (m_lines.isUnfinished() && m_lines.number() == firstLine) {
            throw Malformed(tr("it ends within quotes"));
        }
        m_text += m_lines.lineEnd();
        if (m_text.size() > limits::lineBytes || !m_lines.next()) refuse();
        rest = m_lines.line();
    }
    const bool isCellOver = trimmed(rest.substr(0, rest.find(m_separator))).empty();
    if (m_lines.number() != firstLine && !isCellOver) refuse();
}

void CsvRows::skipBlanks(std::string_view& rest) const {
    rest.remove_prefix(
        std::min(rest.find_first_not_of(m_separator == '\t' ? " " : " \t"), rest.size()));
}

std::size_t filledWidth(Cells cells) {
    std::size_t width = cells.size();
    while (width > 0 && cells[width - 1].empty()) --width;
    return width;
}

std::string csvCell(std::string_view text) {
    std::string cell = looksLikeFormula(text) ? "'" : "";
    for (const char character : text) cell.append(character == '"' ? 2 : 1, character);
    return text.find_first_of(",;\"\r\n") == std::string_view::npos && trimmed(text) == text
               ? cell
               : inQuotes(cell);
}

std::string csvValueCell(std::string_view text) {
    return trimmed(text) == text && scanNumber(text) ? std::string(text) : csvCell(text);
}

std::string_view withoutGuard(std::string_view cell) {
    return cell.substr(cell.starts_with('\'') && looksLikeFormula(cell) ? 1 : 0);
}

}  // namespace arcwright
