#include "formats/recording_file.h"

#include "formats/file_error.h"
#include "formats/recordings/readers.h"
#include "formats/recordings/restarts.h"
#include "formats/recordings/stray_fixes.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

namespace arcwright {
namespace {

constexpr std::array formats{
#define RECORDING_FORMAT(name) &recordingFormats::name,
#include "formats/recordings/formats.def"
#include "scene/translation.h"
#undef RECORDING_FORMAT
};

const RecordingFormat& formatOf(const TextStream& stream) {
    return **std::ranges::find_if(
        formats, [&](const RecordingFormat* format) { return format->recognises(stream.head()); });
}

template <typename Read>
auto withFile(const QString& path, Read read) {
    try {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly)) {
            throw FileError(tr("can't be read: %1", file.errorString().toStdString()));
        }
        return read(file);
    } catch (const FileError& error) {
        throw FileError(path.toStdString() + ": " + error.what());
    }
}

// One stage of the work, as a part of all of it.
Proceed stage(const Proceed& proceed, double from, double to) {
    return [=](double fraction) { return !proceed || proceed(glm::mix(from, to, fraction)); };
}

}  // namespace

Draft readDraft(QIODevice& device, const ImportOptions& options, bool keepsColumns,
                const Proceed& proceed) {
    TextStream stream(device, proceed);
    if (stream.head().empty() && !stream.wasCutOff())
        throw FileError(tr("it is empty, with no time or position"));
    if (stream.head().empty())
        throw FileError(tr("the archive is cut off before its first sample"));
    const RecordingFormat& format = formatOf(stream);
    Draft draft;
    draft.keepsColumns = keepsColumns;
    format.read(stream, options, draft);
    // A simulator's recording, or one of our own, has no receiver to go wrong.
    if (!draft.marksAllGaps) dropStrayFixes(draft);
    if (draft.unorderedLine > 0) splitAtRestarts(draft);
    if (draft.unorderedLine > 0 && !std::ranges::all_of(draft.tracks, &DraftTrack::isInOrder)) {
        draft.warnings.push_back(
            tr("line %1: the time goes back, so the rows are sorted by it", draft.unorderedLine));
    }
    if (stream.wasCutOff()) {
        draft.warnings.push_back(tr("the archive is cut off; what is whole before that is kept"));
    }
    if (draft.fixCount() == 0) {
        std::string cause = tr("it has no samples: %1", tr(format.lack));
        for (const std::string& warning : draft.warnings) cause = tr("%1; %2", cause, warning);
        throw FileError(cause);
    }
    if (!draft.isTable && options.lengthUnit > LengthUnit::metres) {
        draft.warnings.push_back(
            tr("this format is always in metres, so the unit given is ignored"));
    }
    // A track that is alone and has no name takes the file's.
    if (const auto* file = qobject_cast<QFile*>(&device);
        file && draft.tracks.size() == 1 && draft.tracks.front().name.empty()) {
        draft.tracks.front().name = recordingNameOf(file->fileName());
    }
    return draft;
}

Draft loadDraft(const QString& path, const ImportOptions& options, bool keepsColumns,
                const Proceed& proceed) {
    return withFile(path,
                    [&](QFile& file) { return readDraft(file, options, keepsColumns, proceed); });
}

RecordedRun loadRecording(const QString& path, const ImportOptions& options,
                          const Proceed& proceed) {
    constexpr double readingFraction = 0.65;
    return finish(loadDraft(path, options, true, stage(proceed, 0.0, readingFraction)), options,
                  stage(proceed, readingFraction, 1.0));
}

std::optional<CsvTable> previewTable(const QString& path, const ImportOptions& options) {
    return withFile(path, [&](QFile& file) -> std::optional<CsvTable> {
        const TextStream stream(file, {});
        if (&formatOf(stream) != &recordingFormats::csv) return std::nullopt;
        return findTable(stream.wholeLinesOfHead(), options);
    });
}

QStringList recordingPatterns() {
    QStringList patterns;
    for (const RecordingFormat* format : formats) patterns += QString(format->patterns).split(' ');
    return patterns << "*.zip"
                    << "*.7z";
}

bool isSceneFile(const QString& path) {
    if (path.endsWith(".collision.json", Qt::CaseInsensitive)) return false;
    if (path.endsWith(".json", Qt::CaseInsensitive)) return true;
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && QString(file.peek(256)).trimmed().startsWith('{');
}

std::string recordingNameOf(const QString& path) {
    static const QRegularExpression wrapping(R"((?<=.)\.(txt|zip|7z)$)",
                                             QRegularExpression::CaseInsensitiveOption);
    const QString name = QFileInfo(path).completeBaseName().remove(wrapping).left(200);
    return name.isEmpty() ? "recording" : name.toStdString();
}

}  // namespace arcwright
