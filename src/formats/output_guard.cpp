#include "formats/output_guard.h"

#include "formats/file_error.h"
#include "formats/files.h"
#include "formats/scenes/scene_file.h"
#include "scene/level.h"
#include "scene/translation.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTextStream>

#include <filesystem>

namespace arcwright {
namespace {

constexpr qint64 headBytes = 4096;

// A scene with a mistake or a merge conflict in it is still a scene.
bool isScene(const QString& path, const QString& head) {
    if (!head.contains('{')) return false;
    if (path.endsWith(".arc.json", Qt::CaseInsensitive) || head.contains(sceneFormat.data()))
        return true;
    try {
        loadScene(path);
        return true;
    } catch (const FileError&) {
        return false;
    }
}

// `path` has no link in it, so its ending is the file's own.
bool isOfKind(const QString& path, FileKind kind) {
    static const QRegularExpression notATable(R"(^\s*(\{|<|FileType=)|\x00)");
    static const QRegularExpression ownAnimation(R"("generator"\s*:\s*"Arcwright")");
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) return false;
    const QByteArray bytes = file.read(headBytes);
    const QString head = QTextStream(bytes).readAll();
    switch (kind) {
        case FileKind::scene: return isScene(path, head);
        case FileKind::csv:
            return path.endsWith(".csv", Qt::CaseInsensitive) && !head.contains(notATable);
        case FileKind::acmi:
            return head.contains("text/acmi", Qt::CaseInsensitive) ||
                   (path.endsWith(".acmi", Qt::CaseInsensitive) &&
                    (bytes.startsWith("PK") || bytes.startsWith("7z")));
        case FileKind::animation: return head.contains(ownAnimation);
        case FileKind::picture: return bytes.startsWith("\x89PNG");
        case FileKind::gif: return bytes.startsWith("GIF8");
        case FileKind::video: return bytes.mid(4, 4) == "ftyp";
    }
    return false;
}

std::string nameOf(FileKind kind) {
    switch (kind) {
        case FileKind::scene: return tr("a scene");
        case FileKind::csv: return tr("a CSV table");
        case FileKind::acmi: return tr("an ACMI recording");
        case FileKind::animation: return tr("a glTF animation from Arcwright");
        case FileKind::picture: return tr("a PNG picture");
        case FileKind::gif: return tr("a GIF");
        case FileKind::video: return tr("an MP4 video");
    }
    return "";
}

}  // namespace

QStringList filesOf(const Scene& scene) {
    QStringList files;
    const auto add = [&](const std::string& file) {
        if (!file.empty()) files.push_back(QString::fromStdString(file));
    };
    for (const Obstacle& obstacle : scene.obstacles) add(obstacle.file);
    for (const Body& body : scene.bodies) add(body.file);
    for (const GameLevel& level : scene.levels) {
        add(level.file);
        if (level.contents) std::ranges::for_each(level.contents->files, add);
    }
    for (const Recording& recording : scene.recordings) add(recording.file);
    files.removeDuplicates();
    return files;
}

bool isSameFile(const QString& a, const QString& b) {
    std::error_code missing;
    return std::filesystem::equivalent(QFileInfo(a).filesystemFilePath(),
                                       QFileInfo(b).filesystemFilePath(), missing) ||
           (missing && realPathOf(a) == realPathOf(b));
}

void checkNotAnInput(const QString& path, const QStringList& inputs) {
    for (const QString& input : inputs) {
        if (input.isEmpty() || !isSameFile(path, input)) continue;
        throw FileError(tr("%1: that would replace the input %2; choose another name",
                           path.toStdString(), input.toStdString()));
    }
}

void checkOutput(const QString& path, FileKind kind, const QStringList& inputs) {
    checkNotAnInput(path, inputs);
    const QFileInfo old(realPathOf(path));
    if (!old.exists() || (old.isFile() && (old.size() == 0 || isOfKind(old.filePath(), kind))))
        return;
    throw FileError(tr("%1: what is there is not %2, so it is not replaced; choose another name",
                       path.toStdString(), nameOf(kind)));
}

}  // namespace arcwright
