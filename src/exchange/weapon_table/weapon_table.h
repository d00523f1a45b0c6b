// One row for each body, aircraft or missile, with its parameters and figures as columns.
#pragma once

#include "exchange/presets/presets.h"
#include "scene/fields.h"
#include "tuning/figure_evaluator.h"

namespace arcwright {

// A parameter's or a figure's.
struct TableColumn {
    std::string_view key;
    std::string_view label;
    std::string_view unit;
    std::string_view help;
    const ObjectField* field = nullptr;
    std::optional<Figure> figure{};
};

std::span<const TableColumn> allTableColumns(MoverKind kind);
// By its key or its label, in any letter case. Null if there is none.
const TableColumn* findTableColumn(MoverKind kind, std::string_view title);

// The main ones, with those of the sections that the scene uses, and of its goals.
std::vector<const TableColumn*> usualTableColumns(const Scene& scene, MoverKind kind);

// A number has seven digits, which is all that an engine keeps, and a choice is its id.
std::string cellTextOf(const ObjectField& field, const Value& value, double unitSize);
// These give it in the unit that the user has chosen.
std::string cellTextOf(const Scene& scene, const Object& object, const ObjectField& field);

struct WeaponRow {
    std::string name;
    std::shared_ptr<const Scene> scene;  // that it flies in
    const Object* object;
    std::map<Figure, Measurement> figures{};
};

std::vector<WeaponRow> weaponRowsOf(const std::shared_ptr<const Scene>& scene, MoverKind kind);
// Each preset of a body, as it would fly over level ground if it were added to that world.
std::vector<WeaponRow> weaponRowsOf(const World& world, std::span<const Preset> presets);

// Gives the rows the figures of those columns.
void measureRows(std::span<WeaponRow> rows, std::span<const TableColumn* const> columns,
                 const FindRecorded& findRecorded = {}, const std::function<bool()>& proceed = {});

// It is empty for a figure that has no value.
std::string cellTextOf(const WeaponRow& row, const TableColumn& column);

// Its key, with the unit if that isn't the scene's own: "speed (ft/s)".
std::string csvTitleOf(const TableColumn& column);

std::string weaponTableCsv(std::span<const WeaponRow> rows,
                           std::span<const TableColumn* const> columns);

}  // namespace arcwright
