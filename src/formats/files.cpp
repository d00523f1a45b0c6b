#include "formats/files.h"

#include "formats/file_error.h"
#include "scene/translation.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <filesystem>

namespace arcwright {
namespace {

[[noreturn]] void fail(const QString& path, const std::string& cause) {
    throw FileError(path.toStdString() + ": " + cause);
}

}  // namespace

std::string readFile(const QString& path, qint64 maxMebibytes) {
    constexpr qint64 mebibyte = 1 << 20;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        fail(path, tr("can't be read: %1", file.errorString().toStdString()));
    // In pieces, because a pipe doesn't know its size.
    std::string bytes;
    while (std::max<qint64>(file.size(), std::ssize(bytes)) <= maxMebibytes * mebibyte) {
        const QByteArray piece = file.read(mebibyte);
        if (file.error() != QFile::NoError)
            fail(path, tr("can't be read: %1", file.errorString().toStdString()));
        if (piece.isEmpty()) return bytes;
        bytes.append(piece.begin(), piece.end());
    }
    fail(path, tr("is too large; at most %1 MiB are allowed", maxMebibytes));
}

QString realPathOf(const QString& path) {
    namespace fs = std::filesystem;
    if (!QFileInfo(path).isNativePath()) return path;  // built into the program
    std::error_code error;
    const fs::path real =
        fs::weakly_canonical(fs::absolute(QFileInfo(path).filesystemFilePath(), error), error);
    const QFileInfo found = error ? QFileInfo(path) : QFileInfo(real);
    // A link that is left leads to a file that isn't there yet.
    return found.isSymLink() ? found.symLinkTarget() : found.absoluteFilePath();
}

bool isInside(const QString& folder, const QString& path) {
    const QString relative = QDir(realPathOf(folder)).relativeFilePath(realPathOf(path));
    return QDir::isRelativePath(relative) && relative.section('/', 0, 0) != "..";
}

void makeFolder(const QString& path) {
    std::error_code error;
    std::filesystem::create_directories(QFileInfo(path).filesystemFilePath(), error);
    if (error) fail(path, tr("the folder can't be made: %1", error.message()));
}

void writeFileAtomically(const QString& path, std::string_view bytes) {
    writeFileAtomically(path, [&](const Write& write) { write(bytes); });
}

void writeFileAtomically(const QString& path, const std::function<void(const Write&)>& produce) {
    QSaveFile file(path);
    const auto check = [&](bool succeeded) {
        if (!succeeded) fail(path, tr("can't be saved: %1", file.errorString().toStdString()));
    };
    check(file.open(QIODevice::WriteOnly));
    produce([&](std::string_view bytes) {
        check(file.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes));
    });
    check(file.flush());  // in Qt 6.4, commit() misses a disk that fills with the last bytes
    check(file.commit());
}

}  // namespace arcwright
