#include "document/files/autosave.h"

#include "formats/file_error.h"
#include "formats/scenes/scene_file.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

namespace arcwright::ui {
namespace {

// The copy is a scene file, with one more key that says whose it is.
const std::vector<std::string> originKey{"autosave"};

QString lockOf(const QString& file) { return file + ".lock"; }

}  // namespace

Autosave::Autosave(const Document& document)
    : m_document(document),
      m_file(folder() + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".arc.json"),
      m_lock(lockOf(m_file)) {
    m_delay.setSingleShot(true);
    m_delay.setInterval(1000);
    connect(&m_delay, &QTimer::timeout, this,
            [this] { m_worker.isBusy() ? m_delay.start() : update(); });
    connect(&document, &Document::sceneChanged, this, [this] {
        if (!m_delay.isActive()) m_delay.start();
    });
    connect(&document, &Document::fileChanged, this, &Autosave::update);
}

Autosave::~Autosave() {
    m_worker.waitFor();
    if (std::uncaught_exceptions() == 0) QFile::remove(m_file);  // otherwise this is a crash
}

QString Autosave::folder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

bool Autosave::flush() {
    update();
    m_worker.waitFor();
    return !m_hasFailed;
}

void Autosave::update() {
    m_delay.stop();
    if (!m_document.isModified() && !m_document.inGesture()) {
        if (m_lock.isLocked())
            m_worker.start([this](const KeepGoing& /*keepGoing*/) { return QFile::remove(m_file); },
                           [](bool /*isRemoved*/) {});
        return;
    }
    if (!m_lock.isLocked() && QDir().mkpath(folder())) m_lock.tryLock();
    const QJsonObject origin{{"title", m_document.title()},
                             {"path", m_document.path()},
                             {"digest", QString(m_document.fileDigest().toHex())}};
    const auto save = [this, snapshot = m_document.snapshot(),
                       origin](const KeepGoing& /*keepGoing*/) {
        Scene scene = *snapshot;
        scene.unknownKeys[originKey] = QJsonDocument(origin).toJson().toStdString();
        QString cause;
        try {
            saveScene(m_file, std::move(scene));
        } catch (const FileError& error) {
            cause = error.what();
        }
        m_hasFailed = !cause.isEmpty();
        return cause;
    };
    m_worker.start(save, [this](const QString& cause) {
        if (!cause.isEmpty()) emit failed(cause);
    });
}

std::vector<Orphan> findOrphans() {
    std::vector<Orphan> orphans;
    const QDir folder(Autosave::folder());
    for (const QFileInfo& entry : folder.entryInfoList({"*.lock"}, QDir::Files)) {
        QLockFile lock(entry.filePath());
        lock.setStaleLockTime(0);  // it is stale when its process has gone, however old it is
        lock.tryLock();            // which clears away such a one
    }
    for (const QFileInfo& entry : folder.entryInfoList({"*.arc.json"}, QDir::Files, QDir::Time)) {
        const auto lock = std::make_shared<QLockFile>(lockOf(entry.filePath()));
        lock->setStaleLockTime(0);
        if (!lock->tryLock()) continue;
        Orphan& orphan = orphans.emplace_back();
        orphan.time = entry.lastModified();
        orphan.file = entry.filePath();
        orphan.lock = lock;
        try {
            orphan.scene = loadScene(orphan.file).scene;
            const QJsonDocument origin = QJsonDocument::fromJson(
                QByteArray::fromStdString(orphan.scene.unknownKeys[originKey]));
            orphan.scene.unknownKeys.erase(originKey);
            orphan.title = origin["title"].toString();
            orphan.path = origin["path"].toString();
            orphan.fileDigest = QByteArray::fromHex(origin["digest"].toString().toLatin1());
        } catch (const FileError& error) {
            orphan.problem = error.what();
        }
    }
    return orphans;
}

}  // namespace arcwright::ui
