// Notices when another program changes a file.
#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace arcwright::ui {

class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch();

    // Takes the file as it is now for known. An empty path watches nothing.
    void watch(const QString& path);
    // The digest of the contents that are known. An empty one matches none.
    const QByteArray& known() const { return m_known; }
    void setKnown(const QByteArray& digest) { m_known = digest; }

    // Whether it has other contents than are known, or has gone.
    bool hasChanged() const;
    // Keeps `changed` quiet about the file as it is now, which stays unknown.
    void acknowledge();
    // As if the file had just been touched.
    void lookAgainSoon() { m_quiet.start(); }

signals:
    // Once it has been left alone for a moment, as a pull writes in several steps.
    void changed();

private:
    QString m_path;
    QByteArray m_known;  // digests
    QByteArray m_acknowledged;
    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
};

}  // namespace arcwright::ui
