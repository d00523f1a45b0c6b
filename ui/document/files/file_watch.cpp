#include "document/files/file_watch.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace arcwright::ui {
namespace {

// Empty if it can't be read.
QByteArray digestOf(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha1);
    const bool isRead =
        QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file);
    return isRead ? hash.result() : QByteArray();
}

}  // namespace

FileWatch::FileWatch() {
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(300);
    const auto lookSoon = [this] {
        if (!m_quiet.isActive()) m_quiet.start();
    };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &FileWatch::lookAgainSoon);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, lookSoon);
    connect(&m_quiet, &QTimer::timeout, this, [this] {
        // A file that was replaced is a new one to the watcher.
        if (QFileInfo::exists(m_path)) m_watcher.addPath(m_path);
        if (const QByteArray now = digestOf(m_path); now != m_known && now != m_acknowledged)
            emit changed();
    });
}

void FileWatch::watch(const QString& path) {
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    m_path = path;
    m_known = m_acknowledged = digestOf(path);
    if (!path.isEmpty()) m_watcher.addPaths({path, QFileInfo(path).path()});
}

bool FileWatch::hasChanged() const { return digestOf(m_path) != m_known; }

void FileWatch::acknowledge() { m_acknowledged = digestOf(m_path); }

}  // namespace arcwright::ui
