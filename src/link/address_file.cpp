#include "link/address_file.h"

#include "formats/file_error.h"
#include "formats/files.h"
#include "scene/translation.h"

#include <QDir>
#include <QTemporaryFile>

namespace arcwright {

std::optional<QString> addressPathFor(const QString& pathInProject) {
    if (pathInProject.isEmpty()) return std::nullopt;
    for (QString path = realPathOf(pathInProject); !QDir(path).isRoot();
         path = QFileInfo(path).path()) {
        const QDir folder(path);
        if (folder.exists("project.godot")) return folder.filePath(".godot/arcwright_link.txt");
        if (folder.exists("ProjectSettings") && folder.exists("Assets"))
            return folder.filePath("Library/ArcwrightLink.txt");
        if (!folder.entryList({"*.uproject"}, QDir::Files).isEmpty())
            return folder.filePath("Saved/ArcwrightLink.txt");
    }
    return std::nullopt;
}

// A temporary file is private from the moment that it is made.
AddressFile::AddressFile(QString path, const QString& address)
    : m_path(std::move(path)), m_contents(address.toUtf8() + '\n') {
    makeFolder(QFileInfo(m_path).path());
    QTemporaryFile file(m_path);
    QFile::remove(m_path);
    if (!file.open() || file.write(m_contents) != m_contents.size() || !file.rename(m_path))
        throw FileError(
            tr("%1: can't be written: %2", m_path.toStdString(), file.errorString().toStdString()));
    file.setAutoRemove(false);
}

// Unless another window has written its own since.
AddressFile::~AddressFile() {
    QFile file(m_path);
    if (file.open(QIODevice::ReadOnly) && file.read(m_contents.size()) == m_contents) file.remove();
}

}  // namespace arcwright
