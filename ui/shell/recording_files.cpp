#include "shell/recording_files.h"

#include "document/editing/recording_edits.h"
#include "formats/file_error.h"
#include "formats/recording_file.h"
#include "formats/run_file.h"
#include "panels/recordings/import_dialog.h"
#include "scene/objects.h"
#include "shell/scene_files.h"
#include "widgets/actions.h"
#include "widgets/dialogs.h"
#include "widgets/display_text.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMainWindow>
#include <QProgressBar>
#include <QProgressDialog>
#include <QSettings>
#include <QStatusBar>

namespace arcwright::ui {
namespace {

const char* const folderKey = "recordingFolder";

QString lastFolder() { return QSettings().value(folderKey, SceneFiles::lastFolder()).toString(); }
void rememberFolder(const QString& path) {
    QSettings().setValue(folderKey, QFileInfo(path).absolutePath());
}

QString nameFilters() {
    return RecordingFiles::tr("Recordings (%1);;All files (*)").arg(recordingPatterns().join(' '));
}

// The place and the date are those of the first recording in it that has them.
RunToSave shownRun(const Workspace& workspace, bool onlySelected) {
    const Prediction& prediction = workspace.predictor.prediction();
    RunToSave run;
    run.inputs = workspace.document.files();
    run.span = spanOf(workspace.document.scene().trim);
    bool isOnEarth = false;
    for (std::size_t index = 0; index < workspace.actors.size(); ++index) {
        const Actor& actor = workspace.actors[index];
        if (onlySelected ? !isSelected(workspace.document, actor) : actor.hidden) continue;
        if (!actor.recording) {
            for (const Track& shot : prediction.shotsOf(index)) {
                if (!isLaunchedIn(prediction.scene->world, shot)) continue;
                run.items.push_back(std::visit(
                    [&](const auto* mover) {
                        return itemToSave(prediction.scene->world, *mover, shot);
                    },
                    prediction.movers[index]));
            }
            continue;
        }
        const Track& track = *actor.track.track;
        const RecordedRun& source = actor.source->run;
        const bool isAlone = source.tracks.size() == 1;
        Look look = track.look;
        look.rgb = actor.color.rgb() & 0xFFFFFFU;
        if (look.type.empty() || actor.recording->model != Model::automatic)
            look.type = typeOf(actor.model);
        run.items.push_back({isAlone ? actor.name : track.name, look, actor.track});
        if (source.origin && !std::exchange(isOnEarth, true)) run.origin = *source.origin;
        if (source.epoch && !run.epoch)
            run.epoch = *source.epoch + source.clockAtStart - actor.track.placement.delay;
    }
    if (!onlySelected) run.landmarks = workspace.actors.landmarks();
    std::ranges::copy_if(
        workspace.actors.generalEvents(), std::back_inserter(run.events), [&](const Event& event) {
            return !onlySelected || (event.kind == EventKind::bookmark && !event.acmi);
        });
    return run;
}

}  // namespace

Recording recordingOf(const QString& path) {
    Recording recording;
    recording.file = QFileInfo(path).absoluteFilePath().toStdString();
    return recording;
}

RecordingFiles::RecordingFiles(Workspace& workspace, QMainWindow* window)
    : m_workspace(workspace), m_window(window) {
    m_actions = {
        makeAction(this, "align", tr("&Align to the Prediction"), {Qt::SHIFT | Qt::Key_C},
                   [&] { alignSelection(workspace); }),
        makeAction(this, "import-options", tr("Columns and &Units…"), {},
                   [this] {
                       if (const Recording* recording = selectedRecording(m_workspace.document))
                           askAndOpen(*recording, true);
                   }),
        makeAction(this, "reload", tr("Re&load"), {Qt::Key_F5}, [this] { reload(); }),
        makeAction(this, "locate", tr("L&ocate…"), {}, [this] { locate(); })};
    m_actions.options->setIconText(tr("Columns…"));
    m_actions.locate->setIconText(tr("Locate…"));
    connect(&workspace.document, &Document::selectionChanged, this, &RecordingFiles::enableActions);
    connect(&workspace.actors, &ActorList::changed, this, &RecordingFiles::enableActions);
    connect(&workspace.recordings, &Recordings::refused, this, [this](const QString& cause) {
        showError(m_window, tr("That recording can't be opened."), cause);
    });
}

void RecordingFiles::open(const QString& path) {
    const Recording fresh = recordingOf(path);
    const std::vector<Recording>& inScene = m_workspace.document.scene().recordings;
    const auto known = std::ranges::find(inScene, fresh.file, &Recording::file);
    askAndOpen(known == inScene.end() ? fresh : *known, false);
    rememberFolder(path);
}

void RecordingFiles::chooseAndOpen() {
    for (const QString& path : QFileDialog::getOpenFileNames(m_window, tr("Open Recording"),
                                                             lastFolder(), nameFilters())) {
        open(path);
    }
}

void RecordingFiles::askAndOpen(Recording recording, bool insists) {
    const QString path = toQt(recording.file);
    try {
        if (std::optional<CsvTable> table = previewTable(path, recording.options)) {
            const CsvLayout layout = layoutOf(*table, recording.options);
            const bool isSettled = layout.guesses.empty() || !recording.options.columns.empty();
            // Columns that were chosen for an older file may be gone.
            if (!layout.problem.empty()) recording.options.columns.clear();
            if (insists || !isSettled || !layout.problem.empty()) {
                ImportDialog dialog(QFileInfo(path).fileName(), std::move(*table),
                                    recording.options, m_window);
                if (dialog.exec() != QDialog::Accepted) return;
                recording.options = dialog.options();
            }
        }
    } catch (const FileError& error) {
        return showError(m_window, tr("That recording can't be opened."), error.what());
    }
    m_workspace.recordings.open(std::move(recording));
}

void RecordingFiles::locate() {
    const Recording* selected = selectedRecording(m_workspace.document);
    if (!selected) return;
    Recording recording = *selected;
    const QFileInfo old(toQt(recording.file));
    const QString path =
        QFileDialog::getOpenFileName(m_window, tr("Locate %1").arg(old.fileName()),
                                     old.dir().exists() ? old.path() : lastFolder(), nameFilters());
    if (path.isEmpty()) return;
    recording.file = recordingOf(path).file;
    askAndOpen(std::move(recording), false);
}

// The selected one, or else all.
void RecordingFiles::reload() {
    const Document& document = m_workspace.document;
    const bool isAnySelected =
        std::ranges::any_of(document.scene().recordings,
                            [&](const Recording& each) { return document.isSelected(each); });
    for (const Recording& recording : document.scene().recordings) {
        if (!isAnySelected || document.isSelected(recording))
            m_workspace.recordings.open(recording);
    }
}

void RecordingFiles::enableActions() {
    const Recording* recording = selectedRecording(m_workspace.document);
    const std::span<const Actor> recorded = m_workspace.actors.recorded();
    const bool isLoaded = recording && m_workspace.recordings.statusOf(*recording).loaded;
    const auto isElsewhere = [&](const Actor& actor) {
        return actor.object->name != recording->name;
    };
    m_actions.align->setEnabled(isLoaded && (m_workspace.actors.size() > recorded.size() ||
                                             std::ranges::any_of(recorded, isElsewhere)));
    const bool hasPrediction =
        m_workspace.actors.size() > recorded.size() || !m_actions.align->isEnabled();
    m_actions.align->setText(hasPrediction ? tr("&Align to the Prediction")
                                           : tr("&Align to Another Recording"));
    m_actions.options->setEnabled(
        recording &&
        (!isLoaded || m_workspace.recordings.statusOf(*recording).loaded->run.isTable));
    m_actions.reload->setEnabled(!m_workspace.document.scene().recordings.empty());
    m_actions.locate->setEnabled(recording != nullptr);
}

void RecordingFiles::saveRun(bool onlySelected) {
    m_workspace.document.finishEdits();
    QFileDialog dialog(m_window, tr("Save Run"),
                       QDir(lastFolder())
                           .filePath(QString(m_workspace.document.title())
                                         .remove(".arc.json")
                                         .toLower()
                                         .replace(' ', '-')),
                       tr("Tacview ACMI (*.acmi);;CSV (*.csv);;glTF animation (*.gltf)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("acmi");
    connect(&dialog, &QFileDialog::filterSelected, this, [&](const QString& filter) {
        dialog.setDefaultSuffix(filter.section('.', -1).chopped(1));
    });
    if (dialog.exec() != QDialog::Accepted) return;
    const QString path = dialog.selectedFiles().front();

    QProgressDialog progress(tr("Saving the run…"), tr("Cancel"), 0, 101, m_window);
    progress.findChild<QProgressBar*>()->setTextVisible(false);
    progress.setWindowModality(Qt::WindowModal);
    progress.setMinimumDuration(300);
    if (m_workspace.predictor.wasCancelled()) m_workspace.predictor.restart();
    while (m_workspace.isBusy() && !progress.wasCanceled()) {
        progress.show();
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    try {
        const Proceed proceed = [&](double fraction) {
            progress.setValue(qRound(100 * fraction));
            return !progress.wasCanceled();
        };
        report(proceed, 0.0);
        if (!m_workspace.predictor.isCurrent()) throw Cancelled();
        const Scene& scene = m_workspace.document.scene();
        if (const auto cause = whyLevelIsMissing(scene); cause && moverCount(scene) > 0)
            throw FileError(*cause);
        // The progress dialog lets events through, and one of them may bring a new prediction.
        std::set<std::shared_ptr<const void>> keptAlive;
        for (std::size_t index = 0; index < m_workspace.actors.size(); ++index)
            keptAlive.insert(m_workspace.actors.ownerOf(m_workspace.actors[index]));
        arcwright::saveRun(path, shownRun(m_workspace, onlySelected), proceed);
        rememberFolder(path);
        m_window->statusBar()->showMessage(tr("Saved %1").arg(QDir::toNativeSeparators(path)),
                                           5000);
    } catch (const Cancelled&) {
        return;
    } catch (const FileError& error) {
        progress.reset();
        showError(m_window, tr("The run was not saved."), error.what());
    }
}

}  // namespace arcwright::ui
