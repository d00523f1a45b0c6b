// One row for each body, with its parameters and figures as columns.
#pragma once

#include "scene/fields.h"
#include "tuning/figure_evaluator.h"

namespace arcwright {

// A parameter's or a figure's.
struct TableColumn {
    std::string_view key;
    std::string_view label;
    std::string_view unit;
    std::string_view help;
    const Field* field = nullptr;
    std::optional<Figure> figure{};
};

std::span<const TableColumn> allTableColumns();
// By its key or its label, in any letter case. Null if there is none.
const TableColumn* findTableColumn(std::string_view title);

// The launch and the flight, with what any of the scene's bodies adds to those, and its goals.
std::vector<const TableColumn*> usualTableColumns(const Scene& scene);

// A number has seven digits, which is all that an engine keeps, and a choice is its id.
std::string cellTextOf(const Field& field, const Value& value);
std::string cellTextOf(const Scene& scene, const Body& body, const Field& field);

// The titles are the keys. A figure that has no value is empty.
std::string weaponTableCsv(const Scene& scene, std::span<const TableColumn* const> columns,
                           FigureEvaluator& evaluator);

}  // namespace arcwright
