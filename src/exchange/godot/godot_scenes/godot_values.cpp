#include "exchange/godot/godot_scenes/godot_values.h"

#include "formats/recordings/scan.h"
#include "scene/from_chars.h"
#include "scene/text.h"
#include "scene/translation.h"

#include <QByteArray>

#include <cmath>

namespace arcwright {
namespace {

[[noreturn]] void refuseForm(const Field& field, const std::string& form) {
    refuse(field, tr("must be %1, not \"%2\"", form, excerptOf(field.text)));
}

std::string_view insideOf(const Field& field, char open, char close, std::string_view form) {
    const std::size_t start = field.text.find(open);
    if (start == std::string::npos || !field.text.ends_with(close)) refuseForm(field, tr(form));
    return trimmed(std::string_view(field.text).substr(start + 1, field.text.size() - start - 2));
}

// Takes what comes before the first separator that is outside all strings and brackets.
std::string_view takeValue(std::string_view& text, char separator) {
    std::size_t end = 0;
    bool inString = false;
    for (int depth = 0; end < text.size(); ++end) {
        const char letter = text[end];
        if (inString && letter == '\\') ++end;
        if (letter == '"') inString = !inString;
        if (inString) continue;
        if (depth == 0 && letter == separator) break;
        depth += letter == '(' || letter == '[' || letter == '{' ? 1 : 0;
        depth -= letter == ')' || letter == ']' || letter == '}' ? 1 : 0;
    }
    const std::string_view value = trimmed(text.substr(0, end));
    text = trimmed(text.substr(std::min(end + 1, text.size())));
    return value;
}

}  // namespace

std::string unquoted(std::string_view text) {
    const std::size_t open = text.find('"');
    if (open > 1) return std::string(text);  // a StringName starts with &
    text = text.substr(open + 1, text.rfind('"') - open - 1);
    if (text.find('\\') == std::string_view::npos) return std::string(text);
    const QString literal = QString::fromUtf8(text.data(), std::ssize(text));
    QString plain;
    for (qsizetype index = 0; index < literal.size(); ++index) {
        if (literal[index] != '\\' || index + 1 == literal.size()) {
            plain += literal[index];
        } else if (const QChar code = literal[++index]; code.toLower() == 'u') {
            const qsizetype digits = code == 'u' ? 4 : 6;
            plain += QChar::fromUcs4(literal.mid(index + 1, digits).toUInt(nullptr, 16));
            index += digits;
        } else {
            plain += code == 'n' ? '\n' : code == 't' ? '\t' : code == 'r' ? '\r' : code;
        }
    }
    return plain.toStdString();
}

std::string stringAt(const Record& record, std::string_view key) {
    return unquoted(textAt(record, key));
}

bool flagOf(const Field& field) {
    if (field.text == "true" || field.text == "1" || field.text == "2") return true;
    if (field.text != "false" && field.text != "0") refuseForm(field, tr("true or false"));
    return false;
}

bool flagAt(const Record& record, std::string_view key, bool otherwise) {
    const Field* field = findField(record, key);
    return field ? flagOf(*field) : otherwise;
}

int integerAt(const Record& record, std::string_view key, int otherwise, int least, int most) {
    const Field* field = findField(record, key);
    if (!field) return otherwise;
    const double number = numberIn(*field, unquoted(field->text));
    if (number < least || number > most || number != std::floor(number)) {
        refuseForm(*field, tr("a whole number from %1 to %2", least, most));
    }
    return static_cast<int>(number);
}

Flags layersAt(const Record& record, std::string_view key) {
    const Field* field = findField(record, key);
    if (!field) return {1};
    const double number = numberOf(*field);
    if (std::abs(number) > allLayers.bits || number != std::floor(number))
        refuseForm(*field, tr("a whole number of 32 bits"));
    return {static_cast<std::uint32_t>(static_cast<std::int64_t>(number))};
}

const Field* referenceAt(const Record& record, std::string_view key) {
    const Field* field = findField(record, key);
    return field && field->text != "null" ? field : nullptr;
}

std::string argumentsOf(const Field& field) {
    return unquoted(insideOf(field, '(', ')', translatable("of the form Type(...)")));
}

std::vector<double> numbersOf(const Field& field, std::size_t count) {
    std::vector<double> numbers;
    numbers.reserve(count);
    for (std::string_view rest = insideOf(field, '(', ')', translatable("of the form Type(...)"));
         !rest.empty();) {
        const std::string_view part = trimmed(takeUntil(rest, ','));
        double& number = numbers.emplace_back();
        const auto [end, error] = fromChars(part.data(), part.data() + part.size(), number);
        if (error != std::errc() || end != part.data() + part.size() || !std::isfinite(number))
            number = numberIn(field, part);
    }
    if (count != 0 && numbers.size() != count) {
        refuse(field, tr("must have %1 numbers, not %2", count, numbers.size()));
    }
    return numbers;
}

std::vector<double> groupedNumbersOf(const Field& field, std::size_t group) {
    std::vector<double> numbers = numbersOf(field, 0);
    if (numbers.size() % group != 0)
        refuse(field, tr("must have its numbers in groups of %1", group));
    return numbers;
}

std::string bytesOf(const Field& field) {
    if (insideOf(field, '(', ')', translatable("a PackedByteArray")).starts_with('"')) {
        const auto bytes = QByteArray::fromBase64Encoding(
            QByteArray::fromStdString(argumentsOf(field)), QByteArray::AbortOnBase64DecodingErrors);
        if (!bytes) refuse(field, tr("is not valid base64"));
        return bytes.decoded.toStdString();
    }
    std::string bytes;
    for (const double number : numbersOf(field, 0)) {
        if (number < 0.0 || number > 255.0) refuse(field, tr("must have numbers from 0 to 255"));
        bytes += static_cast<char>(static_cast<unsigned char>(number));
    }
    return bytes;
}

std::vector<Field> itemsOf(const Field& field) {
    if (field.text.starts_with("Array[")) {  // Array[Type]([...])
        return itemsOf({field.key, std::string(insideOf(field, '(', ')', translatable("a list"))),
                        field.file, field.line});
    }
    std::string_view rest = field.text.starts_with('[')
                                ? insideOf(field, '[', ']', translatable("a list"))
                                : insideOf(field, '(', ')', translatable("a list"));
    std::vector<Field> items;
    while (!rest.empty())
        items.push_back({field.key, std::string(takeValue(rest, ',')), field.file, field.line});
    return items;
}

Record entriesOf(const Field& field) {
    Record entries;
    const char* counted = field.text.data();
    int line = field.line;
    for (std::string_view rest = insideOf(field, '{', '}', translatable("a dictionary"));
         !rest.empty();) {
        line += static_cast<int>(std::count(counted, rest.data(), '\n'));
        counted = rest.data();
        const std::string key = unquoted(takeValue(rest, ':'));
        entries[key] = {key, std::string(takeValue(rest, ',')), field.file, line};
    }
    return entries;
}

glm::dvec3 vectorAt(const Record& record, std::string_view key, const glm::dvec3& otherwise) {
    const Field* field = findField(record, key);
    if (!field) return otherwise;
    const std::vector<double> parts = numbersOf(*field, field->text.starts_with("Vector2") ? 2 : 3);
    return {parts[0], parts[1], parts.size() == 3 ? parts[2] : otherwise.z};
}

glm::dmat4 matrixOf(const Field& field) {
    if (field.text.starts_with("Transform2D")) {
        const std::vector<double> n = numbersOf(field, 6);  // two axes, then the origin
        return {n[0], n[1], 0.0, 0.0, n[2], n[3], 0.0, 0.0,
                0.0,  0.0,  1.0, 0.0, n[4], n[5], 0.0, 1.0};
    }
    const std::vector<double> n = numbersOf(field, 12);  // three rows, then the origin
    return {n[0], n[3], n[6], 0.0, n[1], n[4],  n[7],  0.0,
            n[2], n[5], n[8], 0.0, n[9], n[10], n[11], 1.0};
}

}  // namespace arcwright
