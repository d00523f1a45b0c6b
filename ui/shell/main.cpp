#include "document/editing/edits.h"
#include "exchange/import/import.h"
#include "exchange/import/project_survey.h"
#include "formats/meshes/mesh_file.h"
#include "formats/output_guard.h"
#include "formats/recording_file.h"
#include "formats/scenes/scene_file.h"
#include "shell/application.h"
#include "shell/main_window.h"
#include "shell/recovery.h"
#include "shell/screenshot.h"
#include "viewport/rendering/graphics.h"

#include <CLI/CLI.hpp>

#include <QApplication>
#include <QFileInfo>
#include <QMessageBox>
#include <QSettings>

#include <iostream>
#include <list>

namespace arcwright::ui {
namespace {

constexpr int exitBadInput = 2;

struct Options {
    std::vector<std::string> files;
    std::string screenshot;
    double at = 0.0;
};

int fail(const std::string& message) {
    std::cerr << "arcwright: " << message << '\n';
    return exitBadInput;
}

// Without a display, Qt aborts inside the application's constructor. Its last words arrive here.
void explainMissingDisplay(QtMsgType type, const QMessageLogContext& /*context*/,
                           const QString& message) {
    if (type == QtWarningMsg) std::cerr << message.toStdString() << '\n';
    if (type != QtFatalMsg) return;
    std::_Exit(
        fail("the editor needs a display, and none could be opened. Start it from a desktop, check "
             "DISPLAY, or use xvfb-run. arcwright-cli works without one."));
}

// What one window opens with.
struct Opening {
    LoadedScene loaded;
    QString path{};
    QStringList others{};  // recordings and levels
};

// Each scene has a window, and the other files join the first. A bad scene, or a recording that
// isn't there, is refused before any window opens.
std::vector<Opening> openingsOf(const std::vector<std::string>& files) {
    std::vector<Opening> openings;
    QStringList others;
    for (const std::string& file : files) {
        const QString path = QString::fromStdString(file);
        if (QFileInfo(path).isDir()) {
            others.push_back(requireProjectAround(path).root);
            continue;
        }
        if (isMeshFile(path) || !isSceneFile(path)) {
            if (isImportFile(path)) importFile(path);
            if (!isMeshFile(path) && !isImportFile(path)) previewTable(path, {});
            others.push_back(path);
            continue;
        }
        for (const std::string& warning :
             openings.emplace_back(Opening{loadScene(path), path}).loaded.warnings) {
            std::cerr << file << ": warning: " << warning << '\n';
        }
    }
    if (files.empty())
        openings.push_back({loadScene(SceneFiles::welcomePath()), SceneFiles::welcomePath()});
    if (openings.empty()) openings.push_back({{groundScene(), {}}});
    openings.front().others = others;
    return openings;
}

int saveScreenshot(const Opening& opening, const Options& options) {
    MainWindow window;
    window.files().adopt(opening.loaded, opening.path);
    // With nobody to ask, guesses stand and errors go to the terminal.
    Recordings& recordings = window.workspace().recordings;
    Meshes& meshes = window.workspace().meshes;
    QString refusal;
    const auto refuse = [&](const QString& cause) { refusal = cause; };
    QObject::disconnect(&recordings, &Recordings::refused, nullptr, nullptr);
    QObject::disconnect(&meshes, &Meshes::refused, nullptr, nullptr);
    QObject::connect(&recordings, &Recordings::refused, refuse);
    QObject::connect(&meshes, &Meshes::refused, refuse);
    for (const QString& path : opening.others)
        isMeshFile(path) ? meshes.add(path) : recordings.open(recordingOf(path));
    window.show();
    const QImage image = takeScreenshot(window, options.at);
    if (!refusal.isEmpty()) return fail(refusal.toStdString());
    for (const std::string& error : meshes.errors()) std::cerr << "warning: " << error << '\n';
    for (const std::string& warning : window.workspace().levels.warnings())
        std::cerr << "warning: " << warning << '\n';
    savePicture(QString::fromStdString(options.screenshot), image,
                window.workspace().document.files());
    return 0;
}

int edit(const std::vector<Opening>& openings) {
    std::list<MainWindow> windows;
    const auto openWindow = [&]() -> MainWindow& {
        windows.emplace_back().restoreLayout();
        windows.back().show();
        return windows.back();
    };
    // A recovered scene takes the place of its own file, or of the welcome scene.
    const auto windowFor = [&](const QString& path) -> MainWindow& {
        const auto free = std::ranges::find_if(windows, [&](MainWindow& window) {
            const Document& document = window.workspace().document;
            return !document.isModified() && (document.path().isEmpty() || document.path() == path);
        });
        return free == windows.end() ? openWindow() : *free;
    };
    for (const Opening& opening : openings)
        openWindow().files().adopt(opening.loaded, opening.path);
    MainWindow& first = windows.front();
    QTimer::singleShot(0, &first, [&] {
        offerRecovery(&first, windowFor);
        first.openFiles(openings.front().others);
    });
    return QApplication::exec();
}

int run(const Options& options, char** argv) {
    const std::vector<Opening> openings = openingsOf(options.files);
    if (!options.screenshot.empty()) {
        QStringList inputs = filesOf(openings.front().loaded.scene);
        for (const std::string& file : options.files) inputs << QString::fromStdString(file);
        checkOutput(QString::fromStdString(options.screenshot), FileKind::picture, inputs);
    }
    prepareGraphics();
    int argc = 1;
    const QtMessageHandler usual = qInstallMessageHandler(explainMissingDisplay);
    QApplication application(argc, argv);
    qInstallMessageHandler(usual);
    setUpApplication(application);
    if (const std::optional<QString> missing = missingGraphics()) {
        fail(missing->toStdString());
        const bool isSeen =
            options.screenshot.empty() &&
            !QStringList{"offscreen", "minimal"}.contains(QApplication::platformName());
        if (isSeen) QMessageBox::critical(nullptr, {}, *missing);
        return exitBadInput;
    }
    return options.screenshot.empty() ? edit(openings) : saveScreenshot(openings.front(), options);
}

}  // namespace
}  // namespace arcwright::ui

int main(int argc, char** argv) try {
    arcwright::ui::Options options;
    CLI::App app("Tune a projectile, and see the arc that your game's engine will produce.",
                 "arcwright");
    app.set_version_flag("--version", "arcwright " ARCWRIGHT_VERSION);
    app.add_option("FILE", options.files,
                   "Scenes (*.arc.json), each in a window of its own, and recordings, levels and "
                   "game projects, which join the first")
        ->type_name("");
    CLI::Option* screenshot = app.add_option("--screenshot", options.screenshot,
                                             "Save the first window as a picture, and exit")
                                  ->type_name("OUT.png");
    app.add_option("--at", options.at, "Where the playhead is in the screenshot")
        ->type_name("SECONDS")
        ->needs(screenshot);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : arcwright::ui::exitBadInput;
    }
    if (!(options.at >= 0.0)) return arcwright::ui::fail("--at: must be 0 or more");
    return arcwright::ui::run(options, argv);
} catch (const std::exception& error) {
    return arcwright::ui::fail(error.what());
}
