// Reads the meshes of the scene's obstacles and bodies off the UI thread, and again when one
// changes.
#pragma once

#include "document/document.h"
#include "document/worker.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace arcwright::ui {

class Meshes : public QObject {
    Q_OBJECT

public:
    explicit Meshes(Document& document);

    // Reads the file, and only then adds it to the scene, as one undo step.
    void add(const QString& path);

    // One for each of the scene's files that can't be read.
    std::vector<std::string> errors() const;

    bool isBusy() const { return !m_reading.empty(); }
    QString fileBeingRead() const;
    void cancel();

signals:
    void changed();  // what is being read, or the errors
    void added();
    void refused(const QString& cause);  // a file given to `add`

private:
    struct Entry {
        std::shared_ptr<const Mesh> mesh;
        std::string error;
        bool wasMissing = false;
    };

    void read(const std::string& file, bool isNew);
    void finish(const std::string& file, bool isNew, const Entry& entry);
    std::string whyUnusable(const std::string& file, bool asHull) const;  // or else empty
    void lookForMissing();
    void followScene();

    Document& m_document;
    std::map<std::string, Entry> m_entries;
    std::multiset<std::string> m_reading;
    std::set<std::string> m_rewritten;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
    std::set<std::string> m_missing;  // no watcher can follow a file that is not there
    QTimer m_lookingForMissing;
    Worker m_worker;
};

}  // namespace arcwright::ui
