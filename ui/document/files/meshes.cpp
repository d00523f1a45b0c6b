#include "document/files/meshes.h"

#include "document/editing/edits.h"
#include "formats/file_error.h"
#include "formats/meshes/mesh_file.h"
#include "scene/objects.h"

#include <QFileInfo>

namespace arcwright::ui {

Meshes::Meshes(Document& document) : m_document(document) {
    connect(&document, &Document::wasReset, this, [this] {
        cancel();
        m_entries.clear();
        m_missing.clear();
    });
    connect(&document, &Document::sceneChanged, this, &Meshes::followScene);

    m_lookingForMissing.setInterval(500);
    connect(&m_lookingForMissing, &QTimer::timeout, this, &Meshes::lookForMissing);

    // An exporter writes a file in many pieces.
    m_settling.setSingleShot(true);
    m_settling.setInterval(400);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this](const QString& path) {
        m_rewritten.insert(path.toStdString());
        m_settling.start();
    });
    connect(&m_settling, &QTimer::timeout, this, [this] {
        for (const std::string& file : std::exchange(m_rewritten, {})) {
            if (m_entries.contains(file)) read(file, false);
        }
    });
}

void Meshes::add(const QString& path) {
    read(QFileInfo(path).absoluteFilePath().toStdString(), true);
}

std::vector<std::string> Meshes::errors() const {
    std::vector<std::string> errors;
    forEachSolid(m_document.scene(), [&](const auto& solid) {
        if (!hasFile(solid)) return;
        const std::string cause = whyUnusable(solid.file, isHull(solid));
        const bool isBody = std::is_same_v<decltype(solid), const Body&>;
        if (cause.empty()) return;
        errors.push_back((isBody ? tr("“%1” lacks its model: %2") : tr("nothing touches “%1”: %2"))
                             .arg(QString::fromStdString(solid.name), QString::fromStdString(cause))
                             .toStdString());
    });
    return errors;
}

QString Meshes::fileBeingRead() const {
    return isBusy() ? QFileInfo(QString::fromStdString(*m_reading.begin())).fileName() : QString();
}

void Meshes::cancel() {
    m_worker.cancel();
    for (const std::string& file : std::exchange(m_reading, {})) {
        m_entries.try_emplace(
            file,
            Entry{nullptr, tr("%1: reading it was cancelled").arg(file.c_str()).toStdString()});
    }
    emit changed();
}

void Meshes::read(const std::string& file, bool isNew) {
    m_reading.insert(file);
    const auto load = [file](const KeepGoing& keepGoing) {
        Entry entry;
        entry.wasMissing = !QFileInfo::exists(QString::fromStdString(file));
        try {
            entry.mesh = loadMesh(QString::fromStdString(file),
                                  [&](double /*fraction*/) { return keepGoing(); });
        } catch (const Cancelled&) {
            return entry;
        } catch (const FileError& error) {
            entry.error = error.what();
        } catch (const std::bad_alloc&) {
            entry.error =
                tr("%1: there is not enough memory for it").arg(file.c_str()).toStdString();
        }
        return entry;
    };
    m_worker.start(load, [this, file, isNew](const Entry& entry) { finish(file, isNew, entry); });
    emit changed();
}

void Meshes::finish(const std::string& file, bool isNew, const Entry& entry) {
    m_reading.erase(m_reading.find(file));
    if (entry.mesh || !isNew) m_entries[file] = entry;
    const QFileInfo info(QString::fromStdString(file));
    if (info.isNativePath() && info.exists()) m_watcher.addPath(info.filePath());
    if (!isNew && (entry.wasMissing || !info.exists())) {
        m_missing.insert(file);
        m_lookingForMissing.start();
    }
    if (isNew && entry.mesh) addLevel(m_document, file, entry.mesh);
    followScene();
    emit changed();
    if (isNew) entry.mesh ? emit added() : emit refused(QString::fromStdString(entry.error));
}

void Meshes::lookForMissing() {
    std::erase_if(m_missing, [this](const std::string& file) {
        if (!QFileInfo::exists(QString::fromStdString(file))) return false;
        m_rewritten.insert(file);
        m_settling.start();
        return true;
    });
    if (m_missing.empty()) m_lookingForMissing.stop();
}

std::string Meshes::whyUnusable(const std::string& file, bool asHull) const {
    const auto entry = m_entries.find(file);
    if (entry == m_entries.end()) return {};
    if (!entry->second.mesh || !asHull) return entry->second.error;
    return whyNoHull(m_document.scene().world, *entry->second.mesh, file).value_or("");
}

void Meshes::followScene() {
    const auto meshFor = [this](const auto& solid) -> std::shared_ptr<const Mesh> {
        if (!hasFile(solid) || !m_entries.contains(solid.file)) return nullptr;
        return whyUnusable(solid.file, isHull(solid)).empty() ? m_entries[solid.file].mesh
                                                              : nullptr;
    };
    bool isStale = false;
    forEachSolid(m_document.scene(), [&](const auto& solid) {
        isStale |= solid.mesh != meshFor(solid);
        if (hasFile(solid) && !m_entries.contains(solid.file) && !m_reading.contains(solid.file))
            read(solid.file, false);
    });
    if (!isStale) return;
    m_document.amend([&](Scene& scene) {
        forEachSolid(scene, [&](auto& solid) { solid.mesh = meshFor(solid); });
    });
}

}  // namespace arcwright::ui
