#include "document/files/recordings.h"

#include "document/editing/recording_edits.h"
#include "formats/file_error.h"
#include "formats/recording_file.h"
#include "scene/objects.h"

#include <QFileInfo>

namespace arcwright::ui {
namespace {

template <typename Other>
bool readsTheSame(const Recording& recording, const Other& other) {
    return recording.file == other.file && recording.options == other.options;
}

}  // namespace

Recordings::Recordings(Document& document) : m_document(document) {
    connect(&document, &Document::wasReset, this, [this] {
        m_wanted.clear();
        m_entries.clear();
        stopReading();
    });
    connect(&document, &Document::sceneChanged, this, &Recordings::followScene);
    connect(this, &Recordings::firstPartRead, this, &Recordings::showFirstPart,
            Qt::QueuedConnection);
}

Recordings::Status Recordings::statusOf(const Recording& recording) const {
    const auto found = std::ranges::find_if(
        m_entries, [&](const Entry& entry) { return readsTheSame(recording, entry); });
    return found == m_entries.end() ? Status{} : found->status;
}

void Recordings::open(Recording recording) {
    m_wanted.push_back(std::move(recording));
    startNext();
}

QString Recordings::fileBeingRead() const {
    return m_job ? QFileInfo(QString::fromStdString(m_job->recording.file)).fileName() : QString();
}

void Recordings::cancel() {
    if (!m_job) return;
    stopReading();
    m_wanted.clear();
    for (const Recording& recording : m_document.scene().recordings) {
        const Status status = statusOf(recording);
        if (status.loaded || !status.error.isEmpty()) continue;
        keep(
            recording,
            {nullptr, tr("Reading %1 was cancelled.").arg(QString::fromStdString(recording.file))});
    }
    emit changed();
    emit busyChanged();
}

void Recordings::stopReading() {
    m_worker.cancel();
    m_job.reset();
    dropFirstPart();
}

void Recordings::followScene() {
    const auto isUsed = [this](const auto& read) {
        return std::ranges::any_of(m_document.scene().recordings, [&](const Recording& recording) {
            return readsTheSame(recording, read);
        });
    };
    std::erase_if(m_entries, std::not_fn(isUsed));
    if (m_job && !m_job->isWanted && !isUsed(m_job->recording)) {
        stopReading();
    }
    startNext();
}

void Recordings::startNext() {
    if (m_job) return;
    const std::vector<Recording>& inScene = m_document.scene().recordings;
    const auto unread = std::ranges::find_if(inScene, [this](const Recording& recording) {
        const Status status = statusOf(recording);
        return !status.loaded && status.error.isEmpty();
    });
    if (unread == inScene.end() && m_wanted.empty()) return emit busyChanged();

    m_job = std::make_shared<Job>();
    m_job->isWanted = unread == inScene.end();
    m_job->recording = m_job->isWanted ? m_wanted.front() : *unread;
    if (m_job->isWanted) m_wanted.pop_front();
    if (const Recording* neighbour = firstOnEarth(); neighbour && m_job->recording.name.empty()) {
        const GeoPoint origin = statusOf(*neighbour).loaded->run.origin.value_or(GeoPoint{});
        m_job->recording.options.originLatitude = origin.latitude;
        m_job->recording.options.originLongitude = origin.longitude;
    }
    m_worker.start(
        [this, job = m_job](const KeepGoing& keepGoing) { return read(*job, keepGoing); },
        [this, job = m_job](const Status& status) { finish(*job, status); });
    emit busyChanged();
}

// On the worker's thread.
Recordings::Status Recordings::read(Job& job, const KeepGoing& keepGoing) {
    const QString file = QString::fromStdString(job.recording.file);
    const Proceed proceed = [&](double fraction) {
        job.progress = fraction;
        return keepGoing();
    };
    const auto show = [&](RecordedRun part) {
        job.firstPart = prepareForViewing(std::move(part));
        job.hasFirstPart = true;
        emit firstPartRead();
    };
    try {
        return {
            prepareForViewing(loadRecording(file, job.recording.options, proceed, show), proceed),
            {}};
    } catch (const Cancelled&) {
        return {};
    } catch (const FileError& error) {
        return {nullptr, error.what()};
    } catch (const std::bad_alloc&) {
        return {nullptr, tr("%1: there is not enough memory for it").arg(file)};
    }
}

void Recordings::showFirstPart() {
    if (!m_job || !m_job->hasFirstPart || m_firstPart || m_job->recording.hidden) return;
    // One that is read again keeps its old tracks until the new ones are whole.
    const Recording* old = findNamed(m_document.scene().recordings, m_job->recording.name);
    if (old && statusOf(*old).loaded) return;
    m_firstPart = {m_job->recording, m_job->firstPart};
    Recording& recording = m_firstPart->recording;
    placeIfNew(recording, *m_firstPart->loaded);
    // The others make room for a new one that began before them only once it is whole.
    if (!old) recording.timeShift = std::max(recording.timeShift, 0.0);
    emit firstPartChanged();
}

void Recordings::dropFirstPart() {
    if (std::exchange(m_firstPart, std::nullopt)) emit firstPartChanged();
}

void Recordings::placeIfNew(Recording& recording, const LoadedRecording& loaded) const {
    if (!recording.name.empty()) return;
    const Recording* neighbour = firstOnEarth();
    prepareNewRecording(recording, loaded, neighbour,
                        neighbour ? statusOf(*neighbour).loaded.get() : nullptr);
}

void Recordings::finish(Job& job, Status status) {
    Recording& recording = job.recording;
    const std::shared_ptr<const LoadedRecording> loaded = status.loaded;
    const QString error = status.error;
    const bool wasShown = !recording.name.empty() && statusOf(recording).loaded;
    if (loaded) placeIfNew(recording, *loaded);
    if (loaded || !job.isWanted) keep(recording, std::move(status));
    // The job stays until the scene has changed, so that the change starts no other.
    const std::string name = loaded && job.isWanted ? putRecording(m_document, recording) : "";
    const bool isRefused = !loaded && job.isWanted;
    m_job.reset();
    emit changed();
    dropFirstPart();  // only now, or a playhead within it would be moved
    if (!name.empty() && !wasShown) emit opened(name);
    startNext();
    if (isRefused) emit refused(error);
}

void Recordings::keep(const Recording& recording, Status status) {
    std::erase_if(m_entries, [&](const Entry& entry) { return readsTheSame(recording, entry); });
    m_entries.push_back({recording.file, recording.options, std::move(status)});
}

const Recording* Recordings::firstOnEarth() const {
    for (const Recording& recording : m_document.scene().recordings) {
        const Status status = statusOf(recording);
        if (status.loaded && status.loaded->run.origin) return &recording;
    }
    return nullptr;
}

}  // namespace arcwright::ui
