#include "panels/table_file.h"

#include "formats/file_error.h"
#include "formats/files.h"
#include "formats/output_guard.h"
#include "widgets/dialogs.h"
#include "widgets/notes.h"

#include <QDir>
#include <QLabel>

namespace arcwright::ui {

void saveTable(const std::string& csv, const QString& suggestion, const Scene& scene,
               QLabel& note) {
    const QString path = askWhereToSave(note.window(), QObject::tr("Save the Table"), suggestion,
                                        QObject::tr("CSV (*.csv)"), ".csv");
    if (path.isEmpty()) return;
    try {
        checkOutput(path, FileKind::csv, filesOf(scene));
        // Without a byte order mark, Excel takes names for text in the system's old code page.
        const bool isAscii =
            std::ranges::all_of(csv, [](unsigned char byte) { return byte < 128; });
        writeFileAtomically(path, isAscii ? csv : "\xEF\xBB\xBF" + csv);
        showNote(note, QObject::tr("Saved as %1").arg(QDir::toNativeSeparators(path)));
    } catch (const FileError& error) {
        showNote(note, QObject::tr("Not saved. %1").arg(error.what()), "warning");
    }
}

}  // namespace arcwright::ui
