#include "document/editing/edits.h"
#include "exchange/import/import.h"
#include "exchange/import/project_survey.h"
#include "formats/meshes/mesh_file.h"
#include "formats/output_guard.h"
#include "formats/recording_file.h"
#include "formats/scenes/scene_file.h"
#include "shell/application.h"
#include "shell/language.h"
#include "shell/main_window.h"
#include "shell/pictures/screenshot.h"
#include "shell/recovery.h"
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
    std::string picture;
    std::string clip;
    double at = 0.0;
    std::string size;
    bool hidesLabels = false;
    int framesPerSecond = Frames{}.perSecond;

    bool savesAndExits() const { return !(screenshot + picture + clip).empty(); }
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

int savePictures(const Opening& opening, const Options& options) {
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
    const QStringList inputs = window.workspace().document.files();
    const auto sizeOr = [&](const QSize& usual) {
        return PictureOptions{parseSize(QString::fromStdString(options.size)).value_or(usual),
                              !options.hidesLabels};
    };
    if (!options.screenshot.empty())
        savePicture(QString::fromStdString(options.screenshot), image, inputs);
    if (!options.picture.empty()) {
        savePicture(QString::fromStdString(options.picture),
                    window.viewport().picture(sizeOr({1920, 1080})), inputs);
    }
    if (!options.clip.empty()) {
        saveClip(QString::fromStdString(options.clip),
                 framesOf(window, sizeOr({960, 540}), window.workspace().playhead.trimmedSpan(),
                          options.framesPerSecond),
                 inputs);
    }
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
    std::vector<Opening> openings = openingsOf(options.files);
    if (options.savesAndExits()) {
        QStringList inputs = filesOf(openings.front().loaded.scene);
        for (const std::string& file : options.files) inputs << QString::fromStdString(file);
        for (const std::string& path : {options.screenshot, options.picture}) {
            if (!path.empty()) checkOutput(QString::fromStdString(path), FileKind::picture, inputs);
        }
        if (!options.clip.empty()) checkClipOutput(QString::fromStdString(options.clip), inputs);
    }
    prepareGraphics();
    int argc = 1;
    const QtMessageHandler usual = qInstallMessageHandler(explainMissingDisplay);
    QApplication application(argc, argv);
    qInstallMessageHandler(usual);
    setUpApplication(application);
    const Language language = preferredLanguage();
    const Translations translations(language);
    for (Opening& opening : openings) {  // the terminal has had its warnings in English
        if (language != Language::english && !opening.loaded.warnings.empty())
            opening.loaded = loadScene(opening.path);
    }
    if (const std::optional<QString> missing = missingGraphics()) {
        fail(missing->toStdString());
        const bool isSeen =
            !options.savesAndExits() &&
            !QStringList{"offscreen", "minimal"}.contains(QApplication::platformName());
        if (isSeen) QMessageBox::critical(nullptr, {}, *missing);
        return exitBadInput;
    }
    return options.savesAndExits() ? savePictures(openings.front(), options) : edit(openings);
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
    app.add_option("--screenshot", options.screenshot,
                   "Save the first window as a picture, and exit")
        ->type_name("OUT.png");
    app.add_option("--picture", options.picture, "Save its view, without handles, and exit")
        ->type_name("OUT.png");
    CLI::Option* clip =
        app.add_option("--clip", options.clip, "Save its timeline as a .gif or an .mp4, and exit")
            ->type_name("OUT");
    const CLI::Option* at =
        app.add_option("--at", options.at, "Where the playhead is in the screenshot or the picture")
            ->type_name("SECONDS");
    const CLI::Option* size =
        app.add_option("--size", options.size, "Of the picture or the clip")->type_name("WxH");
    app.add_flag("--no-labels", options.hidesLabels, "Leave the labels out of them");
    app.add_option("--fps", options.framesPerSecond, "The clip's frames a second")
        ->check(CLI::Range(1, 50))
        ->needs(clip);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : arcwright::ui::exitBadInput;
    }
    if (!(options.at >= 0.0)) return arcwright::ui::fail("--at: must be 0 or more");
    if (*at && (options.screenshot + options.picture).empty())
        return arcwright::ui::fail("--at requires --screenshot or --picture");
    if ((*size || options.hidesLabels) && (options.picture + options.clip).empty())
        return arcwright::ui::fail("--size and --no-labels require --picture or --clip");
    if (*size && !arcwright::ui::parseSize(QString::fromStdString(options.size)))
        return arcwright::ui::fail("--size: must be such as 1920x1080, from 64 to 8192 each way");
    return arcwright::ui::run(options, argv);
} catch (const std::exception& error) {
    return arcwright::ui::fail(error.what());
}
