#include "formats/scenes/json_text.h"

#include "formats/file_error.h"
#include "scene/text.h"
#include "scene/translation.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace arcwright {
namespace {

using Json = nlohmann::json;

constexpr std::size_t maxDepth = 32;
constexpr std::size_t maxKeysInObject = 1000;
constexpr std::size_t maxValues = 10'000'000;

[[noreturn]] void refuseAt(std::string_view text, std::size_t position, const std::string& cause) {
    throw FileError(
        tr("line %1: %2", std::ranges::count(text.substr(0, position), '\n') + 1, cause));
}

// A pass over the text that builds nothing, so that an absurd file is refused before it takes
// any memory.
class Inspection final : public Json::json_sax_t {
public:
    explicit Inspection(std::string_view text) : m_text(text) {}

    bool null() override { return value(); }
    bool boolean(bool /*value*/) override { return value(); }
    bool number_integer(number_integer_t /*value*/) override { return value(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return value(); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override {
        return value();
    }
    bool string(string_t& /*value*/) override { return value(); }
    bool binary(binary_t& /*value*/) override { return value(); }
    bool start_object(std::size_t /*size*/) override { return open(false); }
    bool start_array(std::size_t /*size*/) override { return open(true); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& key) override {
        Level& level = m_levels.back();
        level.key = key;
        if (!level.keys.insert(key).second) refuse(tr("this key is given twice; keep one"));
        if (level.keys.size() > maxKeysInObject)
            refuse(tr("at most %1 keys in one object are allowed", maxKeysInObject));
        return true;
    }

    bool parse_error(std::size_t position, const std::string& token,
                     const Json::exception& error) override {
        constexpr int numberOverflow = 406;
        if (error.id == numberOverflow) {
            refuseAt(m_text, position - 1,
                     path() + ": " +
                         tr("must fit in float32 (within ±3.4e38), not %1", token.substr(0, 40)));
        }
        if (position > m_text.size())
            refuseAt(m_text, position - 1, tr("the JSON is cut off: the file ends too soon"));
        // The library's message reads "[id] ... while parsing X - cause; last read: 'text'".
        std::string_view cause = error.what();
        cause = cause.substr(cause.find(" - ") + 3);
        cause = cause.substr(0, cause.find("; last read"));
        refuseAt(m_text, position - 1,
                 tr("not valid JSON: %1 (the file must be UTF-8, with no comments and no trailing "
                    "commas)",
                    cause));
    }

private:
    struct Level {
        bool isList = false;
        std::size_t count = 0;
        std::string key{};
        std::set<std::string> keys{};
    };

    bool value() {
        if (++m_values > maxValues)
            refuse(tr("at most %1 values in a file are allowed", maxValues));
        if (!m_levels.empty()) ++m_levels.back().count;
        return true;
    }

    bool open(bool isList) {
        if (m_levels.size() == maxDepth)
            refuse(tr("at most %1 levels of nesting are allowed", maxDepth));
        m_levels.push_back({isList});
        return true;
    }

    bool close() {
        m_levels.pop_back();
        return value();
    }

    std::string path() const {
        std::string path;
        for (const Level& level : m_levels) {
            path += level.isList ? '[' + std::to_string(level.count) + ']'
                                 : (path.empty() ? "" : ".") + level.key;
        }
        return path;
    }

    [[noreturn]] void refuse(const std::string& cause) const {
        throw FileError(path() + ": " + cause);
    }

    std::string_view m_text;
    std::vector<Level> m_levels;
    std::size_t m_values = 0;
};

void print(const nlohmann::ordered_json& json, const std::string& indent, std::string& text) {
    if (!json.is_structured() || json.empty()) {
        text += json.is_number_float() ? shortestText(json.get<double>()) : json.dump();
        return;
    }
    const bool oneLine =
        std::all_of(json.begin(), json.end(), [](const auto& item) { return item.is_number(); });
    const std::string inner = indent + "  ";
    text += json.is_array() ? '[' : '{';
    for (auto item = json.begin(); item != json.end(); ++item) {
        if (item != json.begin()) text += oneLine ? ", " : ",";
        if (!oneLine) text += '\n' + inner;
        if (json.is_object()) text += Json(item.key()).dump() + ": ";
        print(*item, inner, text);
    }
    if (!oneLine) text += '\n' + indent;
    text += json.is_array() ? ']' : '}';
}

}  // namespace

Json parseJson(std::string_view text) {
    if (text.find_first_not_of(" \t\r\n\xEF\xBB\xBF") == std::string_view::npos) {
        refuseAt(text, 0, tr("the file is empty; it must hold a JSON object"));
    }
    // The library would take a zero byte for the end of the file.
    if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos) {
        refuseAt(text, zero,
                 tr("not valid JSON: it has a zero byte (the file must be UTF-8 text)"));
    }
    Inspection inspection(text);
    Json::sax_parse(text, &inspection);
    return Json::parse(text);
}

std::string printJson(const nlohmann::ordered_json& json) {
    std::string text;
    print(json, "", text);
    return text + '\n';
}

}  // namespace arcwright
