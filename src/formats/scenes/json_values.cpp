#include "formats/scenes/json_values.h"

#include "formats/file_error.h"
#include "scene/text.h"
#include "scene/translation.h"

#include <QString>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace arcwright {
namespace {

using Json = nlohmann::json;

// Each overload reads the type of the value that it is given.
struct ValueReader {
    const Json& json;
    const ParameterInfo& info;
    const std::string& path;

    Value operator()(double /*like*/) const {
        if (!json.is_number()) refuseValue(path, tr("a number"), json);
        return json.get<double>();
    }

    Value operator()(std::optional<double> /*like*/) const {
        return std::optional(std::get<double>((*this)(0.0)));
    }

    Value operator()(bool /*like*/) const {
        if (!json.is_boolean()) refuseValue(path, tr("true or false"), json);
        return json.get<bool>();
    }

    Value operator()(std::optional<bool> /*like*/) const {
        return std::optional(std::get<bool>((*this)(false)));
    }

    Value operator()(const glm::dvec3& /*like*/) const {
        const bool isVector = json.is_array() && json.size() == 3 &&
                              std::all_of(json.begin(), json.end(), std::mem_fn(&Json::is_number));
        if (!isVector) refuseValue(path, tr("a list of three numbers, [x, y, z]"), json);
        return glm::dvec3(json[0].get<double>(), json[1].get<double>(), json[2].get<double>());
    }

    Value operator()(Choice /*like*/) const {
        std::string allowed;
        for (std::size_t index = 0; index < info.options.size(); ++index) {
            const Json option = valueToJson(Choice{index}, info);
            const bool bothText = json.is_string() && option.is_string();
            if (bothText ? equalButForCase(json.get<std::string>(), info.options[index].id)
                         : json == option) {
                return Choice{index};
            }
            allowed += (index == 0 ? "" : ", ") + option.dump();
        }
        refuseValue(path, tr("one of %1", allowed), json);
    }

    Value operator()(Flags /*like*/) const {
        if (info.options.empty()) {
            if (!isWholeNumber(json, allLayers.bits))
                refuseValue(path, tr("a whole number of 32 bits, one for each layer"), json);
            return Flags{json.get<std::uint32_t>()};
        }
        if (!json.is_array()) refuseValue(path, tr("a list, [ ... ]"), json);
        Flags flags;
        for (const Json& each : json)
            flags.bits |= 1U << std::get<Choice>(ValueReader{each, info, path}(Choice{})).index;
        return flags;
    }

    Value operator()(const std::string& /*like*/) const {
        if (!json.is_string()) refuseValue(path, tr("a name"), json);
        return json.get<std::string>();
    }

    Value operator()(Color /*like*/) const {
        const std::string text = json.is_string() ? json.get<std::string>() : "";
        const char* end = text.data() + text.size();
        std::uint32_t rgb = 0;
        if (text.size() != 7 || text[0] != '#' ||
            std::from_chars(&text[1], end, rgb, 16).ptr != end) {
            refuseValue(path, tr("a colour such as \"#ff8800\""), json);
        }
        return Color{rgb};
    }
};

struct ValueWriter {
    using Ordered = nlohmann::ordered_json;

    const ParameterInfo& info;

    Ordered operator()(double number) const { return number; }
    Ordered operator()(bool flag) const { return flag; }
    Ordered operator()(std::optional<bool> flag) const { return flag ? Ordered(*flag) : Ordered(); }
    Ordered operator()(const std::string& name) const { return name; }
    Ordered operator()(std::optional<double> number) const {
        return number ? Ordered(*number) : Ordered();
    }
    Ordered operator()(const glm::dvec3& vector) const { return {vector.x, vector.y, vector.z}; }

    // An id that is a number, as the dimensions are, is written as one.
    Ordered operator()(Choice choice) const {
        const std::string_view id = info.options.at(choice.index).id;
        const bool isNumber = id.find_first_not_of("0123456789") == std::string_view::npos;
        return isNumber ? Ordered::parse(id) : Ordered(id);
    }

    Ordered operator()(Flags flags) const {
        if (info.options.empty()) return flags.bits;
        Ordered ids = Ordered::array();
        for (int bit = 0; const Option& option : info.options) {
            if (flags.has(bit++)) ids.push_back(option.id);
        }
        return ids;
    }

    Ordered operator()(Color color) const {
        return color.rgb ? Ordered(QString::asprintf("#%06x", *color.rgb).toStdString())
                         : Ordered();
    }
};

}  // namespace

void refuseValue(const std::string& path, const std::string& allowed, const Json& found) {
    constexpr qsizetype longestQuote = 60;
    QString quote = QString::fromStdString(found.dump());
    if (quote.size() > longestQuote) quote = quote.left(longestQuote) + "...";
    throw FileError(path + ": " + tr("must be %1, not %2", allowed, quote.toStdString()));
}

bool isWholeNumber(const Json& json, double most) {
    const double number = json.is_number() ? json.get<double>() : -1.0;
    return number >= 0.0 && number <= most && number == std::floor(number);
}

Value valueFromJson(const Json& json, const ParameterInfo& info, const Value& like,
                    const std::string& path) {
    return std::visit(ValueReader{json, info, path}, like);
}

nlohmann::ordered_json valueToJson(const Value& value, const ParameterInfo& info) {
    return std::visit(ValueWriter{info}, value);
}

}  // namespace arcwright
