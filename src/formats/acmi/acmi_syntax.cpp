#include "formats/acmi/acmi_syntax.h"

#include "formats/acmi/acmi_terms.h"
#include "formats/recordings/limits.h"
#include "formats/recordings/scan.h"
#include "scene/translation.h"

#include <array>

namespace arcwright::acmi {
namespace {

std::size_t unescapedComma(std::string_view text) {
    std::size_t comma = text.find(',');
    while (comma != std::string_view::npos && comma > 0 && text[comma - 1] == '\\') {
        comma = text.find(',', comma + 1);
    }
    return comma;
}

// What follows a comma has no "=", so the comma is part of the value before it. After a position it
// can only be a decimal mark, or start a property that has no value.
void rejoin(Property& property, std::string_view rest) {
    if (property.isTransform() && !isDigit(trimmed(rest).front()) &&
        rest.find('|') == std::string_view::npos)
        return;
    property.value = {property.value.data(), rest.data() + rest.size()};
    if (property.isTransform()) refuseText(property.value, "T", tr("written with decimal points"));
}

}  // namespace

std::string_view joinedLine(LineReader& lines, std::string& storage) {
    if (!lines.line().ends_with('\\')) return lines.line();
    storage = lines.line();
    while (storage.ends_with('\\')) {
        storage.back() = '\n';
        if (!lines.next()) break;
        storage += lines.line();
        if (storage.size() > limits::lineBytes || lines.isKnownToBeCut()) {
            throw Malformed(tr("the lines that continue it don't end"));
        }
    }
    return storage;
}

void splitProperties(std::string_view text, std::vector<Property>& properties) {
    properties.clear();
    while (!text.empty()) {
        const std::string_view part = text.substr(0, unescapedComma(text));
        text.remove_prefix(std::min(part.size() + 1, text.size()));
        if (const std::size_t equals = part.find('='); equals != std::string_view::npos) {
            properties.push_back({trimmed(part.substr(0, equals)), part.substr(equals + 1)});
        } else if (!trimmed(part).empty()) {
            if (properties.empty()) refuseText(part, tr("a property"), tr("like Name=value"));
            rejoin(properties.back(), part);
        }
    }
}

Transform transformOf(std::string_view value) {
    // Where each part ends. They are too short for a search to pay.
    std::array<std::size_t, 10> ends{};
    std::size_t bars = 0;
    for (std::size_t at = 0; at < value.size() && bars < ends.size(); ++at) {
        ends[bars] = at;
        bars += value[at] == '|' ? 1 : 0;
    }
    const std::size_t count = bars + 1;
    if (count != 3 && count != 5 && count != 6 && count != 9) {
        refuseText(value, "T", tr("3, 5, 6 or 9 numbers with | between them"));
    }
    ends[bars] = value.size();
    const auto read = [&](glm::dvec3& vector, std::size_t first) {
        for (std::size_t index = first; index < std::min(first + 3, count); ++index) {
            const std::size_t start = index == 0 ? 0 : ends[index - 1] + 1;
            const std::string_view part = trimmed(value.substr(start, ends[index] - start));
            if (!part.empty())
                vector[static_cast<int>(index - first)] =
                    readNumber(part, translatable("each part of T"));
        }
    };
    Transform transform{.hasAngles = count >= 6};
    read(transform.position, 0);
    if (transform.hasAngles) read(transform.angles, 3);
    read(transform.flat, transform.hasAngles ? 6 : 3);
    return transform;
}

std::string unescaped(std::string_view value) {
    if (needsPadding(value) && value.ends_with(' ')) value.remove_suffix(1);
    std::string text;
    for (const char character : value) {
        if (character == ',' && text.ends_with('\\')) text.pop_back();
        text += character;
    }
    return textOf(text);
}

}  // namespace arcwright::acmi
