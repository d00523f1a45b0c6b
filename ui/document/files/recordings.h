// Reads the files of the scene's recordings, one at a time and off the UI thread, and keeps them.
#pragma once

#include "document/document.h"
#include "document/files/loaded_recording.h"
#include "document/worker.h"

#include <atomic>
#include <list>

namespace arcwright::ui {

class Recordings : public QObject {
    Q_OBJECT

public:
    // With neither, the file is being read.
    struct Status {
        std::shared_ptr<const LoadedRecording> loaded;
        QString error;
    };

    // The start of a large file, while the rest is read. It is only drawn: it is neither in the
    // scene nor among the actors, so nothing can take it for the whole.
    struct FirstPart {
        Recording recording;  // where it lies. It has no name if it is new to the scene.
        std::shared_ptr<const LoadedRecording> loaded;
    };

    explicit Recordings(Document& document);

    Status statusOf(const Recording& recording) const;

    // Reads the file afresh, and only then changes the scene, as one undo step. The scene's
    // recording of that name gets this file and these options. Without a name, it is a new
    // recording.
    void open(Recording recording);

    bool isBusy() const { return m_job != nullptr; }
    QString fileBeingRead() const;
    double progress() const { return m_job ? m_job->progress.load() : 1.0; }
    const std::optional<FirstPart>& firstPart() const { return m_firstPart; }
    void cancel();

signals:
    void changed();  // a status
    void busyChanged();
    void firstPartRead();  // on the thread that reads
    void firstPartChanged();
    void opened(const std::string& name);  // unless it was only read again
    void refused(const QString& cause);    // a file given to `open`

private:
    struct Job {
        Recording recording;
        bool isWanted = false;  // by `open`, and not just by the scene
        std::atomic<double> progress = 0.0;
        std::shared_ptr<const LoadedRecording> firstPart;
        std::atomic<bool> hasFirstPart = false;  // which then stays as it is
    };
    struct Entry {
        std::string file;
        ImportOptions options;
        Status status;
    };

    void stopReading();
    void followScene();
    void startNext();
    Status read(Job& job, const KeepGoing& keepGoing);
    void showFirstPart();
    void dropFirstPart();
    void placeIfNew(Recording& recording, const LoadedRecording& loaded) const;
    void finish(Job& job, Status status);
    void keep(const Recording& recording, Status status);
    // The first of the scene's that lies on Earth, or null.
    const Recording* firstOnEarth() const;

    Document& m_document;
    std::vector<Entry> m_entries;
    std::list<Recording> m_wanted;
    std::shared_ptr<Job> m_job;
    std::optional<FirstPart> m_firstPart;
    Worker m_worker;
};

}  // namespace arcwright::ui
