#include "formats/acmi/acmi_syntax.h"

#include "formats/acmi/acmi_terms.h"
#include "formats/recordings/limits.h"
#include "formats/recordings/scan.h"
#include "scene/translation.h"

#include <algorithm>
#include <array>
#include <cmath>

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

bool isPartCount(std::size_t count) { return count == 3 || count == 5 || count == 6 || count == 9; }

[[noreturn]] void refusePartCount(std::string_view transform) {
    refuseText(transform, "T", tr("3, 5, 6 or 9 numbers with | between them"));
}

// Any but a short decimal. If the parts are miscounted, that is the fault to name.
double readUnusualPart(std::string_view part, std::string_view transform) {
    if (trimmed(part).empty()) return unknown;
    if (const double number = numberOrNan(part); !std::isnan(number)) return number;
    if (!isPartCount(static_cast<std::size_t>(std::ranges::count(transform, '|')) + 1))
        refusePartCount(transform);
    return readNumber(trimmed(part), translatable("each part of T"));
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
    std::array<double, 9> parts{};
    parts.fill(unknown);
    std::size_t count = 0;
    for (std::string_view rest = value;; rest.remove_prefix(1)) {
        if (count == parts.size()) refusePartCount(value);
        const std::string_view start = rest;
        double& part = parts[count++] = takeShortDecimal(rest);
        if (!rest.empty() && rest.front() != '|') {
            const std::string_view text = start.substr(0, start.find('|'));
            part = readUnusualPart(text, value);
            rest = start.substr(text.size());
        }
        if (rest.empty()) break;
    }
    if (!isPartCount(count)) refusePartCount(value);
    const auto from = [&](std::size_t first) {
        return glm::dvec3(parts[first], parts[first + 1], parts[first + 2]);
    };
    return count >= 6 ? Transform{from(0), from(3), from(6), true}
                      : Transform{.position = from(0), .flat = from(3)};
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
