// Imports a DataTable as Unreal's editor does, by matching columns to a row struct's properties.
#pragma once

#include <stand_in/objects.h>

#include <nlohmann/json.hpp>

namespace arcwright::test {

// The rows of a CSV table, as its JSON twin has them. Every value is a text, a list or an object.
nlohmann::json rowsOfCsv(const std::string& text);

// It throws if a column or a property has no partner, or an enumerator is unknown.
template <typename Value>
void importValue(const nlohmann::json& json, Value& value) {
    const auto text = [&] { return json.is_string() ? json.get<std::string>() : json.dump(); };
    if constexpr (std::is_same_v<Value, bool>) {
        value = text() == "True" || text() == "true";
    } else if constexpr (std::is_arithmetic_v<Value>) {
        value = static_cast<Value>(std::stod(text()));
    } else if constexpr (std::is_enum_v<Value>) {
        const std::string names = ',' + std::string(EnumeratorsOf(value)) + ',';
        const std::string earlier = names.substr(0, names.find(',' + text() + ','));
        if (earlier == names) throw std::runtime_error("no enumerator " + text());
        value = static_cast<Value>(std::ranges::count(earlier, ','));
    } else if constexpr (std::is_same_v<Value, FString>) {
        value = FString::StandInFromUtf8(text());
    } else if constexpr (requires { value.Num(); }) {
        if (!json.is_array()) return;  // an empty cell
        for (const nlohmann::json& item : json) importValue(item, value.AddDefaulted_GetRef());
    } else if constexpr (requires { value.Z; }) {
        importValue(json.at("X"), value.X);
        importValue(json.at("Y"), value.Y);
        importValue(json.at("Z"), value.Z);
        if constexpr (requires { value.W; }) importValue(json.at("W"), value.W);
    } else {
        // Only within a cell may a list be left out.
        constexpr bool isRow = std::is_base_of_v<FTableRowBase, Value>;
        std::size_t used = isRow ? 1 : 0;
        auto visit = [&](const char* name, auto& property) {
            if (!isRow && requires { property.Num(); } && !json.contains(name)) return;
            importValue(json.at(name), property);
            ++used;
        };
        value.StandInVisit(visit);
        if (used != json.size()) throw std::runtime_error("a column has no property");
    }
}

template <typename Row>
UDataTable* importTable(const nlohmann::json& rows) {
    auto* table = NewObject<UDataTable>(nullptr);
    table->RowStruct = Row::StaticStruct();
    for (const nlohmann::json& json : rows) {
        const FName name(*FString::StandInFromUtf8(json.at("Name")));
        const auto row = MakeShared<Row>();
        importValue(json, *row);
        TArray<FString> problems;
        row->OnPostDataImport(table, name, problems);
        table->StandInRows.Add(name, row);
    }
    return table;
}

}  // namespace arcwright::test
