// Keeps a copy of unsaved work, which outlives a crash and nothing else.
#pragma once

#include "document/document.h"
#include "document/worker.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

namespace arcwright::ui {

class Autosave : public QObject {
    Q_OBJECT

public:
    explicit Autosave(const Document& document);
    ~Autosave() override;

    static QString folder();

    // Brings the copy up to date, and says whether it is.
    bool flush();

signals:
    void failed(const QString& cause);

private:
    void update();

    const Document& m_document;
    QString m_file;
    QLockFile m_lock;  // tells other editors that the copy is no orphan
    QTimer m_delay;
    std::atomic<bool> m_hasFailed = false;
    Worker m_worker;
};

// The copy of an editor that is gone. While this exists, no other editor offers it.
struct Orphan {
    Scene scene;
    QString title;
    QString path;           // of the scene's own file, if it had one
    QByteArray fileDigest;  // of that file, when the work started from it
    QDateTime time;
    QString file;
    std::shared_ptr<QLockFile> lock;
    QString problem;  // why it can't be read
};

// Newest first.
std::vector<Orphan> findOrphans();

}  // namespace arcwright::ui
