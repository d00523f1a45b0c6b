// Reading recordings: ACMI, CSV, IGC, GPX and KML, plain or in an archive. What can't be read
// throws a FileError, which names the file if there is a path.
#pragma once

#include "formats/csv/csv_layout.h"
#include "formats/recordings/draft.h"

#include <QStringList>

class QIODevice;

namespace arcwright {

// Is given the paths in a large file's first part, once, before the rest is read. The rest may yet
// be refused, or change how the first part is understood.
using ShowFirstPart = std::function<void(RecordedRun part)>;

// The format is told from the contents, which have at least one sample.
Draft readDraft(QIODevice& device, const ImportOptions& options, bool keepsColumns,
                const Proceed& proceed = {}, const ShowFirstPart& show = {});
Draft loadDraft(const QString& path, const ImportOptions& options, bool keepsColumns,
                const Proceed& proceed = {}, const ShowFirstPart& show = {});

RecordedRun loadRecording(const QString& path, const ImportOptions& options = {},
                          const Proceed& proceed = {}, const ShowFirstPart& show = {});

// The first rows of a CSV file, to choose its options by. Nothing for another format.
std::optional<CsvTable> previewTable(const QString& path, const ImportOptions& options);

// For a file dialog: "*.acmi" and so on.
QStringList recordingPatterns();
// A scene is JSON, whatever it is called, and anything else may be a recording.
bool isSceneFile(const QString& path);
// "sortie" from "logs/sortie.txt.acmi".
std::string recordingNameOf(const QString& path);

}  // namespace arcwright
