#include "exchange/weapon_table/table_edits.h"

#include "formats/file_error.h"
#include "formats/recordings/scan.h"
#include "scene/objects.h"
#include "scene/text.h"
#include "scene/translation.h"
#include "scene/validation.h"
#include "scene/variants.h"

#include <unordered_map>

namespace arcwright {
namespace {

[[noreturn]] void refuseCell(const TextCell& cell, const std::string& cause) {
    throw FileError((cell.place.empty() ? "" : cell.place + ": ") +
                    tr("%1 of \"%2\": %3", cell.field->key, cell.body, cause));
}

bool holdsNumber(const ObjectField& field) {
    return field.isNumber || std::holds_alternative<std::optional<double>>(field.usual);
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
        refuseCell(cell, tr("%1 may have a decimal mark or a thousands separator; write it with "
                            "more or fewer digits",
                            text));
    std::ranges::replace(text, ',', '.');
    const std::optional<double> number = scanNumber(text);
    if (!number) refuseCell(cell, tr("must be a number, not \"%1\"", cell.text));
    const double value = cell.unitSize == 1.0 ? *number : withDigits(*number * cell.unitSize, 15);
    if (const auto cause = checkNumber(value, cell.field->info.limit)) refuseCell(cell, *cause);
    return value;
}

bool flagIn(const TextCell& cell) {
    for (const auto& [yes, no] :
         {std::pair("true", "false"), {"yes", "no"}, {"1", "0"}, {"on", "off"}}) {
        if (equalButForCase(trimmed(cell.text), yes)) return true;
        if (equalButForCase(trimmed(cell.text), no)) return false;
    }
    refuseCell(cell, tr("must be true or false, not \"%1\"", cell.text));
}

Choice choiceIn(const TextCell& cell) {
    std::string allowed;
    for (std::size_t index = 0; const Option& option : cell.field->info.options) {
        if (equalButForCase(option.id, trimmed(cell.text)) ||
            equalButForCase(option.label, trimmed(cell.text)))
            return {index};
        allowed.append(index++ == 0 ? "" : ", ").append(option.id);
    }
    refuseCell(cell, tr("must be one of %1, not \"%2\"", allowed, cell.text));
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

BodyIndices indicesOf(const Scene& scene, MoverKind kind) {
    BodyIndices indices;
    for (const Object* mover : moversOf(scene, kind)) indices.emplace(mover->name, indices.size());
    return indices;
}

template <typename AnyScene>
auto& moverAt(AnyScene& scene, MoverKind kind, std::size_t index) {
    using Base = std::conditional_t<std::is_const_v<AnyScene>, const Object, Object>;
    if (kind == MoverKind::body) return static_cast<Base&>(scene.bodies[index]);
    return kind == MoverKind::aircraft ? static_cast<Base&>(scene.aircraft[index])
                                       : scene.missiles[index];
}

// A launch's speed and angles depend on the mass, and on what is added at launch.
bool isOfAim(const TextCell& cell) {
    return cell.field->info.key == "velocity" && !cell.field->key.starts_with("velocity");
}

void addChanges(const Scene& before, const Scene& after, MoverKind kind,
                std::vector<TableChange>& changes) {
    const BodyIndices indices = indicesOf(before, kind);
    const BodyIndices bases = indicesOf(after, kind);
    for (const Object* mover : moversOf(after, kind)) {
        const auto index = indices.find(mover->name);
        const bool isNew = index == indices.end();
        const std::string& base = isNew ? static_cast<const Body*>(mover)->basedOn : mover->name;
        if (isNew) changes.push_back({mover->name, nullptr, "", base});
        const Object& was =
            isNew ? moverAt(after, kind, bases.at(base)) : moverAt(before, kind, index->second);
        if (kind == MoverKind::body &&
            static_cast<const Body&>(was) == static_cast<const Body&>(*mover))
            continue;
        for (const ObjectField& field : fieldsOf(kind)) {
            // The launch's speed and angles say the same.
            const bool isRepeat =
                field.key.starts_with("velocity.") ||
                (isNew && (field.key == "basedOn" || field.key == "ignoresBodies"));
            TableChange change{mover->name, &field, cellTextOf(before, was, field),
                               cellTextOf(after, *mover, field)};
            if (!isRepeat && change.before != change.after) changes.push_back(std::move(change));
        }
    }
}

void addNewVariants(Scene& scene, BodyIndices& indices, std::span<const TextCell> cells) {
    for (const TextCell& cell : cells) {
        if (cell.field->key != "basedOn" || cell.text.empty() || indices.contains(cell.body))
            continue;
        const auto base = indices.find(cell.text);
        if (base == indices.end())
            refuseCell(cell, tr("there is no body \"%1\" in the scene or above it", cell.text));
        scene.bodies.push_back(variantOf(scene.bodies[base->second], cell.body));
        indices.emplace(cell.body, indices.size());
    }
}

}  // namespace

Scene withCells(const Scene& scene, MoverKind kind, std::span<const TextCell> cells) {
    const DecimalMarks marks = decimalMarksIn(cells);
    Scene before = scene;
    BodyIndices indices = indicesOf(before, kind);
    addNewVariants(before, indices, cells);
    Scene after = before;
    for (const bool setsAim : {false, true}) {
        for (const TextCell& cell : cells) {
            if (isOfAim(cell) != setsAim) continue;
            const auto index = indices.find(cell.body);
            if (index == indices.end()) {
                constexpr std::array causes{
                    translatable(
                        "there is no body \"%1\"; to add it, name another in a basedOn column"),
                    translatable("there is no aircraft \"%1\""),
                    translatable("there is no missile \"%1\"")};
                throw FileError(cell.place + ": " +
                                tr(causes.at(static_cast<std::size_t>(kind)), cell.body));
            }
            const ObjectField& field = *cell.field;
            const Value present = field.get(scene.world, moverAt(before, kind, index->second));
            const Value value = valueIn(cell, present, marks);
            if (cellTextOf(field, value, cell.unitSize) !=
                cellTextOf(field, present, cell.unitSize))
                field.set(scene.world, moverAt(after, kind, index->second), value);
        }
    }
    updateVariants(before, after);
    if (const auto problem = checkScene(after))
        throw FileError(problem->key + ": " + problem->cause);
    return after;
}

std::vector<TableChange> changesBetween(const Scene& before, const Scene& after) {
    std::vector<TableChange> changes;
    addChanges(before, after, MoverKind::body, changes);
    if (before.aircraft != after.aircraft) addChanges(before, after, MoverKind::aircraft, changes);
    if (before.missiles != after.missiles) addChanges(before, after, MoverKind::missile, changes);
    return changes;
}

}  // namespace arcwright
