#include "unreal/table_import.h"

namespace arcwright::test {
namespace {

// A struct is (X=1,Y=2), and an array (1,2).
nlohmann::json takeProperty(std::string_view& rest) {
    if (!rest.starts_with('(')) {
        const std::string_view word = rest.substr(0, rest.find_first_of(",)"));
        rest.remove_prefix(word.size());
        return word;
    }
    nlohmann::json value;
    while (!rest.starts_with(')')) {
        rest.remove_prefix(1);
        const std::size_t end = rest.find_first_of("=(,)");
        if (rest.at(end) != '=') {
            value.push_back(takeProperty(rest));
            continue;
        }
        const std::string key(rest.substr(0, end));
        rest.remove_prefix(end + 1);
        value[key] = takeProperty(rest);
    }
    rest.remove_prefix(1);
    return value;
}

std::vector<std::vector<std::string>> cellsOfCsv(const std::string& text) {
    std::vector<std::vector<std::string>> lines{{""}};
    bool isQuoted = false;
    for (char last = 0; const char letter : text) {
        isQuoted ^= letter == '"';
        if (!isQuoted && letter == '\n') {
            lines.push_back({""});
        } else if (!isQuoted && letter == ',') {
            lines.back().emplace_back();
        } else if (letter != '"' || (isQuoted && last == '"')) {
            lines.back().back() += letter;
        }
        last = letter;
    }
    lines.pop_back();
    return lines;
}

}  // namespace

nlohmann::json rowsOfCsv(const std::string& text) {
    const auto lines = cellsOfCsv(text);
    nlohmann::json rows = nlohmann::json::array();
    for (std::size_t line = 1; line < lines.size(); ++line) {
        nlohmann::json& row = rows.emplace_back();
        for (std::size_t column = 0; column < lines[line].size(); ++column) {
            const std::string title = column == 0 ? "Name" : lines[0].at(column);
            std::string_view cell = lines[line][column];
            row[title] = cell.starts_with('(') && !title.ends_with("Name") ? takeProperty(cell)
                                                                           : nlohmann::json(cell);
        }
    }
    return rows;
}

}  // namespace arcwright::test
