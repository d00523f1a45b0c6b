#include "exchange/godot/godot_scenes/godot_file.h"

#include "formats/recordings/scan.h"
#include "scene/text.h"
#include "scene/translation.h"

namespace arcwright {
namespace {

class Parser {
public:
    Parser(QString path, std::size_t& spent)
        : m_path(std::move(path)),
          m_text(readEngineText(m_path, translatable("Save it as text in Godot."))),
          m_spent(spent) {}

    std::vector<Section> sections() {
        std::vector<Section> all{{here(), {}, {}}};
        while (skipBlanks()) {
            if (std::string_view(m_text).substr(m_at).starts_with("<<<<<<<"))
                refuse(here(), tr("has a merge conflict"));
            if (m_text[m_at] == '[') {
                all.push_back(heading());
            } else {
                addPair("\n;", all.back().fields);
            }
        }
        return all;
    }

private:
    Field here() const { return {{}, {}, m_path, m_line}; }

    void advance() { m_line += m_text[m_at++] == '\n' ? 1 : 0; }

    // And comments. Says whether anything is left.
    bool skipBlanks() {
        for (bool inComment = false; m_at < m_text.size(); advance()) {
            const char letter = m_text[m_at];
            inComment = letter != '\n' && (inComment || letter == ';' || letter == '#');
            if (!inComment && letter != ' ' && letter != '\t' && letter != '\n') return true;
        }
        return false;
    }

    // Up to one of `ends` that is outside all strings and brackets.
    std::string until(std::string_view ends) {
        const Field start = here();
        const std::size_t from = m_at;
        int depth = 0;
        bool inString = false;
        for (; m_at < m_text.size(); advance()) {
            const char letter = m_text[m_at];
            if (inString && letter == '\\' && m_at + 1 < m_text.size()) advance();
            if (letter == '"') inString = !inString;
            if (inString) continue;
            if (depth == 0 && ends.find(letter) != std::string_view::npos) break;
            depth += letter == '(' || letter == '[' || letter == '{' ? 1 : 0;
            depth -= letter == ')' || letter == ']' || letter == '}' ? 1 : 0;
        }
        if (inString || depth != 0)
            refuse(start, tr("a quote or a bracket is not closed; the file may be cut off"));
        return std::string(trimmed(std::string_view(m_text).substr(from, m_at - from)));
    }

    void addPair(std::string_view ends, Record& record) {
        spendValues(m_spent, 1, m_path);
        Field field = here();
        field.key = unquoted(until("=\n"));
        if (m_at == m_text.size() || m_text[m_at] != '=') {
            refuse({{}, {}, m_path, field.line},
                   tr(R"(must be "key = value", not "%1")", excerptOf(field.key)));
        }
        m_at = std::min(m_text.find_first_not_of(" \t", m_at + 1), m_text.size());
        field.text = until(ends);
        if (field.text.empty()) refuse(field, tr("has no value"));
        record[field.key] = field;  // the last one counts, as in Godot
    }

    Section heading() {
        spendValues(m_spent, 1, m_path);
        Section section{here(), {}, {}};
        advance();
        skipBlanks();
        section.heading.text = until(" \t\n]");
        while (skipBlanks() && m_text[m_at] != ']') addPair(" \t\n]", section.attributes);
        if (m_at == m_text.size())
            refuse(section.heading, tr("the heading is not closed; the file may be cut off"));
        advance();
        return section;
    }

    QString m_path;
    std::string m_text;
    std::size_t& m_spent;
    std::size_t m_at = 0;
    int m_line = 1;
};

}  // namespace

std::vector<Section> readGodotFile(const QString& path, std::size_t& valuesSpent) {
    return Parser(path, valuesSpent).sections();
}

}  // namespace arcwright
