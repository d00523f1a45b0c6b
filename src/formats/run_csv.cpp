#include "formats/run_csv.h"

#include "formats/csv/csv_rows.h"
#include "scene/text.h"

namespace arcwright {
namespace {

std::string numberCells(std::initializer_list<double> numbers) {
    std::string cells;
    for (const double number : numbers) (cells += ',') += roundedText(number, 9);
    return cells;
}

}  // namespace

std::string sampleCsvRow(std::string_view object, std::int64_t step, const Sample& sample) {
    const auto& [time, p, v, q, speed] = sample;
    return csvCell(object) + ',' + std::to_string(step) +
           numberCells({time, p.x, p.y, p.z, v.x, v.y, v.z, q.x, q.y, q.z, q.w, speed}) + '\n';
}

std::string eventCsvRow(std::string_view object, const Event& event) {
    const glm::dvec3& p = event.position;
    return csvCell(object) + ',' + std::to_string(event.step) + numberCells({event.time}) + ',' +
           std::string(nameOf(event.kind)) + ',' + csvCell(event.other) +
           numberCells({p.x, p.y, p.z}) + '\n';
}

}  // namespace arcwright
