#include "exchange/unity/unity_assets/unity_yaml.h"

#include "exchange/import/record.h"
#include "scene/translation.h"

#include <algorithm>

namespace arcwright {
namespace {

using Kind = YamlNode::Kind;

constexpr bool isYamlBlank(char letter) { return letter == ' ' || letter == '\t'; }
constexpr bool endsWord(char letter) { return isYamlBlank(letter) || letter == '\n'; }

class YamlParser {
public:
    YamlParser(std::string_view text, const QString& file, int firstLine)
        : m_text(text), m_file(file), m_line(firstLine) {
        constexpr std::size_t bytesPerNode = 16;
        m_nodes.reserve(std::min<std::size_t>(text.size() / bytesPerNode + 2, 1000));
    }

    std::vector<YamlNode> parse() {
        skipSpace();
        open({});
        if (!isAtEnd()) readMap();
        if (!isAtEnd()) fail(tr("its indent fits no line above it"));
        close();
        return std::move(m_nodes);
    }

private:
    bool isAtEnd() const { return m_at >= m_text.size(); }
    char peek(std::size_t ahead = 0) const {
        return m_at + ahead < m_text.size() ? m_text[m_at + ahead] : '\n';
    }
    bool isAtDash() const { return peek() == '-' && endsWord(peek(1)); }
    bool isAtQuote() const { return peek() == '"' || peek() == '\''; }
    bool isAtBracket() const { return peek() == '{' || peek() == '['; }
    std::ptrdiff_t column() const {
        return isAtEnd() ? -1 : static_cast<std::ptrdiff_t>(m_at - m_lineStart);
    }
    YamlNode& node() { return m_nodes[m_open]; }

    [[noreturn]] void fail(const std::string& cause) const {
        const bool isLastLine = m_text.find('\n', m_at) == std::string_view::npos;
        refuse({{}, {}, m_file, m_line},
               isLastLine ? tr("is not valid YAML: %1; the file may be cut off", cause)
                          : tr("is not valid YAML: %1", cause));
    }

    void open(std::string_view key) {
        constexpr int deepest = 100;
        if (++m_depth > deepest) fail(tr("it is nested too deeply"));
        m_nodes.push_back(
            {key, {}, m_line, 1, static_cast<std::uint32_t>(m_nodes.size() - m_open)});
        m_open = m_nodes.size() - 1;
    }

    void close() {
        node().size = static_cast<std::uint32_t>(m_nodes.size() - m_open);
        m_open -= node().toParent;
        --m_depth;
    }

    void step() {
        if (m_text[m_at++] != '\n') return;
        m_lineStart = m_at;
        ++m_line;
    }

    void skipBlanks() {
        while (isYamlBlank(peek())) ++m_at;
    }

    // Comments and line ends too.
    void skipSpace() {
        for (skipBlanks(); !isAtEnd() && (peek() == '\n' || peek() == '#'); skipBlanks()) {
            while (peek() != '\n') ++m_at;
            if (!isAtEnd()) step();
        }
    }

    std::string_view textFrom(std::size_t start) const {
        std::size_t end = m_at;
        while (end > start && isYamlBlank(m_text[end - 1])) --end;
        return m_text.substr(start, end - start);
    }

    // The length of the key that starts here, if one does.
    std::optional<std::size_t> keyLength() const {
        if (isAtBracket()) return std::nullopt;
        std::size_t length = 0;
        if (isAtQuote()) {
            for (++length; peek(length) != peek() && peek(length) != '\n';) ++length;
            return peek(length) == peek() && peek(length + 1) == ':' ? std::optional(length + 1)
                                                                     : std::nullopt;
        }
        for (; peek(length) != '\n'; ++length) {
            if (peek(length) == ':' && endsWord(peek(length + 1))) return length;
        }
        return std::nullopt;
    }

    // Each of the block's readers ends at the first letter of the next line that has one.
    void readMap() {
        node().kind = Kind::map;
        for (const std::ptrdiff_t indent = column(); column() == indent && !isAtDash();) {
            const std::optional<std::size_t> length = keyLength();
            if (!length) fail(tr("a key and a colon are missing"));
            const std::size_t start = m_at;
            const bool isQuoted = isAtQuote();
            m_at += *length;
            open(isQuoted ? m_text.substr(start + 1, *length - 2) : textFrom(start));
            ++m_at;
            readValue(indent, true);
            close();
        }
    }

    void readList() {
        node().kind = Kind::list;
        for (const std::ptrdiff_t indent = column(); column() == indent && isAtDash();) {
            open({});
            ++m_at;
            readValue(indent, false);
            close();
        }
    }

    void readValue(std::ptrdiff_t indent, bool isAfterKey) {
        const int line = m_line;
        skipSpace();
        const bool isBelow = m_line != line || isAtEnd();
        if (isBelow && isAfterKey && column() == indent && isAtDash()) return readList();
        if (isBelow && column() <= indent) return;
        if (isBelow || !isAfterKey) {
            if (isAtDash()) return readList();
            if (keyLength()) return readMap();
        }
        if (!isAtBracket() && !isAtQuote()) return readPlain(indent);
        readInline();
        skipBlanks();
        if (peek() != '\n' && peek() != '#') fail(tr("something follows the value"));
        skipSpace();
    }

    void readPlain(std::ptrdiff_t indent) {
        for (const std::size_t start = m_at;;) {
            while (peek() != '\n' && !(peek() == ' ' && peek(1) == '#')) ++m_at;
            node().raw = textFrom(start);
            skipSpace();
            if (column() <= indent) return;
            if (keyLength()) fail(tr("its indent fits no line above it"));
        }
    }

    // A value in quotes or brackets, or one within brackets.
    void readInline() {
        if (isAtQuote()) return readQuoted();
        if (isAtBracket()) return readBracketed();
        node().raw = readWord(false);
    }

    std::string_view readWord(bool isKey) {
        const std::size_t start = m_at;
        for (char letter = peek(); letter != ',' && letter != '}' && letter != ']' &&
                                   letter != '\n' && (letter != ':' || !(isKey || peek(1) == ' '));
             letter = peek())
            ++m_at;
        return textFrom(start);
    }

    void readQuoted() {
        const char quote = peek();
        const std::size_t start = ++m_at;
        for (; peek() != quote || (quote == '\'' && peek(1) == quote); step()) {
            if (peek() == quote || (quote == '"' && peek() == '\\')) ++m_at;
            if (isAtEnd()) fail(tr("a quote is not closed"));
        }
        node().kind = quote == '"' ? Kind::doubleQuoted : Kind::singleQuoted;
        node().raw = m_text.substr(start, m_at++ - start);
    }

    void readBracketed() {
        const bool isMap = peek() == '{';
        const char closer = isMap ? '}' : ']';
        node().kind = isMap ? Kind::map : Kind::list;
        for (++m_at, skipSpace(); peek() != closer; skipSpace()) {
            open(isMap ? readWord(true) : std::string_view());
            if (!isMap || peek() == ':') {
                m_at += isMap ? 1 : 0;
                skipSpace();
                readInline();
            }
            close();
            skipSpace();
            if (peek() == closer) break;
            if (peek() != ',') fail(tr("a comma or a %1 is missing", std::string(1, closer)));
            ++m_at;
        }
        ++m_at;
    }

    std::string_view m_text;
    const QString& m_file;
    int m_line;
    std::size_t m_at = 0;
    std::size_t m_lineStart = 0;
    std::vector<YamlNode> m_nodes;
    std::size_t m_open = 0;  // the node that is being read
    int m_depth = 0;
};

// Takes the escape from the front of `rest`, which starts just after the backslash.
QString takeEscape(QStringView& rest) {
    static const QString letters = "0abtnvfreN_LP";
    static constexpr std::u16string_view meanings{u"\0\a\b\t\n\v\f\r\x1B\x85\xA0\x2028\x2029", 13};
    const QChar letter = rest.front();
    rest = rest.mid(1);
    if (letter == '\n') {
        while (rest.startsWith(' ')) rest = rest.mid(1);
        return {};
    }
    if (const qsizetype index = letters.indexOf(letter); index >= 0)
        return QChar(meanings[static_cast<std::size_t>(index)]);
    const qsizetype digits = letter == 'x' ? 2 : letter == 'u' ? 4 : letter == 'U' ? 8 : 0;
    if (digits == 0) return letter;
    const char32_t code = rest.left(digits).toUInt(nullptr, 16);
    rest = rest.mid(digits);
    return digits == 8 ? QString::fromUcs4(&code, 1) : QChar(static_cast<char16_t>(code));
}

}  // namespace

std::vector<YamlNode> parseYaml(std::string_view text, const QString& file, int firstLine) {
    return YamlParser(text, file, firstLine).parse();
}

std::string scalarOf(const YamlNode& node) {
    if (node.raw.find_first_of("\n\\'") == std::string_view::npos) return std::string(node.raw);
    const QString raw = QString::fromUtf8(node.raw);
    QString text;
    for (QStringView rest = raw; !rest.isEmpty();) {
        const QChar letter = rest.front();
        rest = rest.mid(1);
        if (letter == '\\' && node.kind == Kind::doubleQuoted) {
            text += takeEscape(rest);
        } else if (letter == '\n') {  // one line end is a space, and each further one is itself
            qsizetype further = 0;
            for (; rest.startsWith(' ') || rest.startsWith('\n'); rest = rest.mid(1))
                further += rest.startsWith('\n') ? 1 : 0;
            text += further == 0 ? QString(' ') : QString(further, '\n');
        } else {
            text += letter;
            if (letter == '\'' && node.kind == Kind::singleQuoted) rest = rest.mid(1);
        }
    }
    return text.toStdString();
}

}  // namespace arcwright
