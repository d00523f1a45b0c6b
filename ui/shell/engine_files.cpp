#include "shell/engine_files.h"

#include "formats/file_error.h"
#include "panels/exchange/export_dialog.h"
#include "widgets/dialogs.h"
#include "widgets/display_text.h"

#include <QApplication>
#include <QDir>
#include <QMainWindow>
#include <QStatusBar>

namespace arcwright::ui {
namespace {

QWidget* frontOf(QWidget* window) {
    return QApplication::activeModalWidget() ? QApplication::activeModalWidget() : window;
}

bool mayReplace(QWidget* window, const std::vector<std::string>& paths) {
    constexpr std::size_t mostListed = 8;
    QStringList lines;
    for (const std::string& path : std::span(paths).first(std::min(paths.size(), mostListed)))
        lines << toQt(path);
    if (paths.size() > mostListed)
        lines << EngineFiles::tr("and %1 more").arg(paths.size() - mostListed);
    return confirm(
        window,
        EngineFiles::tr("Arcwright didn't write these files, or they were edited since:") + "\n\n" +
            lines.join('\n'),
        EngineFiles::tr("Replace Them"));
}

}  // namespace

EngineFiles::EngineFiles(Document& document, SceneFiles& scenes, QMainWindow* window)
    : m_document(document), m_window(window) {
    connect(&document, &Document::wasReset, this, [this] {
        m_last = lastExportOf(m_document.path());
        emit folderChanged();
    });
    connect(&scenes, &SceneFiles::saved, this, [this](bool isCopy) {
        if (m_last && isCopy) m_last->repeatsOnSave = false;  // an experiment stays out of the game
        remember();
        if (m_last && m_last->repeatsOnSave) exportAgain();
    });
}

void EngineFiles::chooseAndExport() {
    m_document.finishEdits();
    const ExportTarget target = likelyTarget(m_document.scene().world.engine);
    ExportChoice choice = m_last.value_or(ExportChoice{});
    if (!m_last || isPortedElsewhere())
        choice.options = {.target = target, .folder = lastExportFolder(target)};
    choice.options.title = sceneNameOf(m_document.title());
    std::erase_if(choice.options.only,
                  [&](const std::string& name) { return !findObject(m_document.scene(), name); });
    ExportDialog(
        m_document, choice, [this](const ExportChoice& chosen) { return write(chosen); }, m_window)
        .exec();
}

void EngineFiles::exportAgain() {
    const auto isGone = [this](const std::string& name) {
        return !findObject(m_document.scene(), name);
    };
    if (!m_last || isPortedElsewhere() || std::ranges::any_of(m_last->options.only, isGone))
        return chooseAndExport();
    m_document.finishEdits();
    write(*m_last);
}

// Then the old export must not quietly get values that were tuned for another engine.
bool EngineFiles::isPortedElsewhere() const {
    const Engine engine = m_document.scene().world.engine;
    return m_last && m_last->engine != engine && m_last->options.target != ExportTarget::gltf &&
           m_last->options.target != likelyTarget(engine);
}

bool EngineFiles::write(const ExportChoice& choice) {
    ExportOptions options = choice.options;
    options.title = sceneNameOf(m_document.title());
    try {
        const std::optional<ExportPlan> planned =
            planPatiently(m_document, options, frontOf(m_window));
        if (!planned) return false;
        const ExportPlan& plan = *planned;
        const std::vector<std::string> foreign =
            foreignAmong(plan.files, statesOf(options.folder, plan.files));
        if (!foreign.empty() && !mayReplace(frontOf(m_window), foreign)) return false;
        const std::vector<FileState> states = writeExport(options.folder, plan, !foreign.empty());
        const auto unchanged = std::ranges::count(states, FileState::unchanged);
        m_window->statusBar()->showMessage(
            (plan.removals.empty() ? tr("Exported to the folder “%1”: %2 written, %3 unchanged. %4")
                                   : tr("Exported to the folder “%1”: %2 written, %3 unchanged, "
                                        "old files deleted. %4"))
                .arg(QDir(options.folder).dirName(),
                     QString::number(std::ssize(states) - unchanged), QString::number(unchanged),
                     oneLine(plan.miss.value_or(""))),
            8000);
    } catch (const FileError& error) {
        showError(frontOf(m_window), tr("The export failed."), error.what());
        return false;
    }
    m_last = choice;
    m_last->engine = m_document.scene().world.engine;
    rememberExportFolder(options);
    remember();
    emit folderChanged();
    return true;
}

void EngineFiles::remember() const {
    if (m_last && !m_document.path().isEmpty()) rememberLastExport(m_document.path(), *m_last);
}

}  // namespace arcwright::ui
