#include "formats/csv/csv_records.h"
#include "formats/csv/csv_samples.h"
#include "formats/recordings/readers.h"
#include "scene/translation.h"

#include <utility>

namespace arcwright {
namespace {

void readCsv(TextStream& stream, const ImportOptions& options, Draft& draft) {
    const CsvLayout layout = layoutOf(findTable(stream.wholeLinesOfHead(), options), options);
    if (!layout.problem.empty()) {
        const bool hasHeader = !layout.table.titles.empty();
        refuseLine(
            layout.table.firstLine - (hasHeader ? 1 : 0),
            tr("%1; --columns, or Columns… in the editor, says which is which", layout.problem));
    }
    LineReader lines(stream);
    CsvRecords records(lines, layout.table);
    CsvSamples samples(layout, draft);
    bool isUtf8 = true;
    forEachRecord(lines, draft.warnings, [&] {
        const std::size_t line = lines.number();
        if (isUtf8 && !QByteArrayView(lines.line()).isValidUtf8()) {
            isUtf8 = false;
            draft.warnings.push_back(
                tr("line %1 is not UTF-8, so names and titles may have wrong letters; save the "
                   "file as UTF-8",
                   line));
        }
        if (line < layout.table.firstLine) return;
        const Cells cells = records.read();
        samples.read(cells, line, lines.isUnfinished());
    });
    samples.finish();
}

}  // namespace

constexpr RecordingFormat recordingFormats::csv{
    .patterns = "*.csv *.tsv *.txt *.log",
    .recognises = [](std::string_view /*head*/) { return true; },
    .read = readCsv,
    .lack = translatable("no row has a time and a position")};

}  // namespace arcwright
