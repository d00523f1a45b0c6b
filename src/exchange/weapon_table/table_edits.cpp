#include "exchange/weapon_table/table_edits.h"

#include "formats/file_error.h"
#include "formats/recordings/scan.h"
#include "scene/objects.h"
#include "scene/text.h"
#include "scene/validation.h"
#include "scene/variants.h"

#include <unordered_map>

namespace arcwright {
namespace {

[[noreturn]] void refuseCell(const TextCell& cell, const std::string& cause) {
    throw FileError((cell.place.empty() ? "" : cell.place + ": ") + cell.field->key + " of " +
                    inQuotes(cell.body) + ": " + cause);
}

bool holdsNumber(const ObjectField& field) {
    return field.isNumber || std::holds_alternative<std::optional<double>>(
                                 parameterOf<Body>(field.info.key).defaultValue());
}

// As in 1,200, which may be 1.2.
bool mayPartThousands(std::string_view number, char mark) {
    if (number.starts_with('-') || number.starts_with('+')) number.remove_prefix(1);
    const std::size_t at = number.find(mark);
    return at >= 1 && at <= 3 && number.front() != '0' && number.size() == at + 4 &&
           scanDigits(number.substr(at + 1));
}

// Which marks some cell can only mean as its decimal mark.
struct DecimalMarks {
    bool comma = false;
    bool point = false;
};

DecimalMarks decimalMarksIn(std::span<const TextCell> cells) {
    DecimalMarks marks;
    for (const TextCell& cell : cells) {
        if (!holdsNumber(*cell.field)) continue;
        const auto shows = [&](char mark) {
            return cell.text.find(mark) != std::string::npos &&
                   !mayPartThousands(trimmed(cell.text), mark);
        };
        marks = {marks.comma || shows(','), marks.point || shows('.')};
    }
    return marks;
}

double numberIn(const TextCell& cell, DecimalMarks marks) {
    std::string text(trimmed(cell.text));
    if (text.starts_with("−")) text.replace(0, std::string_view("−").size(), "-");
    if ((mayPartThousands(text, ',') && (marks.point || !marks.comma)) ||
        (mayPartThousands(text, '.') && marks.comma))
        refuseCell(cell, text +
                             " may have a decimal mark or a thousands separator; write it with "
                             "more or fewer digits");
    std::ranges::replace(text, ',', '.');
    const std::optional<double> number = scanNumber(text);
    if (!number) refuseCell(cell, "must be a number, not " + inQuotes(cell.text));
    if (const auto cause = checkNumber(*number, cell.field->info.limit)) refuseCell(cell, *cause);
    return *number;
}

bool flagIn(const TextCell& cell) {
    for (const auto& [yes, no] :
         {std::pair("true", "false"), {"yes", "no"}, {"1", "0"}, {"on", "off"}}) {
        if (equalButForCase(trimmed(cell.text), yes)) return true;
        if (equalButForCase(trimmed(cell.text), no)) return false;
    }
    refuseCell(cell, "must be true or false, not " + inQuotes(cell.text));
}

Choice choiceIn(const TextCell& cell) {
    std::string allowed;
    for (std::size_t index = 0; const Option& option : cell.field->info.options) {
        if (equalButForCase(option.id, trimmed(cell.text)) ||
            equalButForCase(option.label, trimmed(cell.text)))
            return {index};
        allowed.append(index++ == 0 ? "" : ", ").append(option.id);
    }
    refuseCell(cell, "must be one of " + allowed + ", not " + inQuotes(cell.text));
}

Value valueIn(const TextCell& cell, const Value& present, DecimalMarks marks) {
    const bool isEmpty = trimmed(cell.text).empty();
    if (std::holds_alternative<std::string>(present)) return cell.text;
    if (std::holds_alternative<std::optional<double>>(present))
        return isEmpty ? std::nullopt : std::optional(numberIn(cell, marks));
    if (std::holds_alternative<std::optional<bool>>(present))
        return isEmpty ? std::nullopt : std::optional(flagIn(cell));
    if (isEmpty) return present;
    if (std::holds_alternative<double>(present)) return numberIn(cell, marks);
    return std::holds_alternative<bool>(present) ? Value(flagIn(cell)) : Value(choiceIn(cell));
}

using BodyIndices = std::unordered_map<std::string, std::size_t>;

BodyIndices indicesOfBodies(const Scene& scene) {
    BodyIndices indices;
    for (const Body& body : scene.bodies) indices.emplace(body.name, indices.size());
    return indices;
}

void addNewVariants(Scene& scene, BodyIndices& indices, std::span<const TextCell> cells) {
    for (const TextCell& cell : cells) {
        if (cell.field->key != "basedOn" || cell.text.empty() || indices.contains(cell.body))
            continue;
        const auto base = indices.find(cell.text);
        if (base == indices.end())
            refuseCell(cell,
                       "there is no body " + inQuotes(cell.text) + " in the scene or above it");
        scene.bodies.push_back(variantOf(scene.bodies[base->second], cell.body));
        indices.emplace(cell.body, indices.size());
    }
}

}  // namespace

Scene withCells(const Scene& scene, std::span<const TextCell> cells) {
    const DecimalMarks marks = decimalMarksIn(cells);
    Scene before = scene;
    BodyIndices indices = indicesOfBodies(before);
    addNewVariants(before, indices, cells);
    Scene after = before;
    for (const TextCell& cell : cells) {
        const auto index = indices.find(cell.body);
        if (index == indices.end()) {
            throw FileError(cell.place + ": there is no body " + inQuotes(cell.body) +
                            "; to add it, name another in a basedOn column");
        }
        const ObjectField& field = *cell.field;
        const Value present = field.get(scene.world, before.bodies[index->second]);
        const Value value = valueIn(cell, present, marks);
        if (cellTextOf(field, value) != cellTextOf(field, present))
            field.set(scene.world, after.bodies[index->second], value);
    }
    updateVariants(before, after);
    if (const auto problem = checkScene(after))
        throw FileError(problem->key + ": " + problem->cause);
    return after;
}

std::vector<TableChange> changesBetween(const Scene& before, const Scene& after) {
    const BodyIndices indices = indicesOfBodies(before);
    const BodyIndices bases = indicesOfBodies(after);
    std::vector<TableChange> changes;
    for (const Body& body : after.bodies) {
        const auto index = indices.find(body.name);
        const bool isNew = index == indices.end();
        if (isNew) changes.push_back({body.name, nullptr, "", body.basedOn});
        const Body& was =
            isNew ? after.bodies[bases.at(body.basedOn)] : before.bodies[index->second];
        if (was == body) continue;
        const auto differs = [&](const ObjectField& field) {
            return cellTextOf(before, was, field) != cellTextOf(after, body, field);
        };
        for (const ObjectField& field : fieldsOf<Body>()) {
            // The launch's speed and angles say the same.
            const bool isRepeat =
                field.key.starts_with("velocity.") ||
                (isNew && (field.key == "basedOn" || field.key == "ignoresBodies"));
            if (!isRepeat && differs(field))
                changes.push_back({body.name, &field, cellTextOf(before, was, field),
                                   cellTextOf(after, body, field)});
        }
    }
    return changes;
}

}  // namespace arcwright
