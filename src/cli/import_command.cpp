#include "cli/import_command.h"

#include "exchange/import/import_again.h"
#include "exchange/import/project_survey.h"
#include "exchange/levels/level_exporter.h"
#include "exchange/levels/level_file.h"
#include "formats/csv/csv_rows.h"
#include "formats/output_guard.h"
#include "formats/scenes/scene_file.h"
#include "scene/text.h"

#include <QDir>

namespace arcwright {
namespace {

void printRow(const Console& console, const std::string& object,
              std::initializer_list<std::string> cells) {
    console.results << csvCell(object.empty() ? "world" : object);
    for (const std::string& cell : cells) console.results << ',' << csvCell(cell);
    console.results << '\n';
}

// A folder is not enough, so this says what it has to choose from.
[[noreturn]] void refuseFolder(const QString& folder) {
    const ProjectSurvey survey = surveyProject(folder);
    std::string message =
        folder.toStdString() + ": is a folder. Name a level in it, and a --projectile.";
    for (const auto& [heading, files] :
         {std::pair("\nLevels:", &survey.levels), {"\nProjectiles:", &survey.projectiles}}) {
        message += heading;
        for (const ProjectFile& file :
             std::span(*files).first(std::min<std::size_t>(files->size(), 15)))
            message.append("\n  ").append(
                QDir(survey.root).relativeFilePath(file.path).toStdString());
    }
    throw FileError(message);
}

void applyLaunch(const ImportRequest& request, Import& import) {
    std::vector<std::string> offered;
    for (const ScriptNumber& number : import.scriptNumbers) {
        if (equalButForCase(number.name, request.launch))
            return launchBy(import, number, request.launchKind, request.pixelsPerMetre);
        offered.push_back(number.name + " = " + shortestText(number.value));
    }
    if (!request.launch.empty()) {
        throw FileError(request.path + ": --launch: no script of it has a number named " +
                        inQuotes(request.launch) +
                        (offered.empty() ? "" : "; there are " + quotedList(offered, 12)));
    }
    if (!offered.empty())
        import.unread.push_back(
            "Its launch may be a number in its scripts, which --launch takes: " +
            quotedList(offered, 12) + '.');
}

void importAfresh(const ImportRequest& request, const Console& console) {
    LevelChoices choices{.takesItsBodies = request.projectiles.empty()};
    for (const std::string& projectile : request.projectiles)
        choices.projectiles << QString::fromStdString(projectile);
    Import import =
        importFile(QString::fromStdString(request.path), request.pixelsPerMetre, choices);
    applyLaunch(request, import);
    if (!request.projectiles.empty()) import.scene = readyToThrow(std::move(import.scene));

    console.results << "object,parameter,value,source\n";
    for (const auto& [object, label, value, source] : import.findings)
        printRow(console, object, {label, value, source});
    console.warn(request.path, import.unread);
    console.flush();
    saveScene(QString::fromStdString(request.outputPath), import.scene);
}

// Whether importing into it would lose nothing that was asked for.
bool holdsAllOf(const Scene& scene, const ImportRequest& request) {
    const auto isThere = [&](const std::string& projectile) {
        return std::ranges::any_of(
                   scene.bodies,
                   [&](const Body& body) {
                       return ('/' + body.source.object).ends_with('/' + projectile) ||
                              body.source.file.ends_with('/' + projectile);
                   }) ||
               isImportedFrom(scene, QString::fromStdString(projectile));
    };
    return isImportedFrom(scene, QString::fromStdString(request.path)) &&
           std::ranges::all_of(request.projectiles, isThere);
}

void updateScene(const ImportRequest& request, const Console& console) {
    const QString output = QString::fromStdString(request.outputPath);
    std::optional<Scene> scene;
    try {
        scene = loadScene(output).scene;
    } catch (const FileError& error) {
        throw FileError(std::string(error.what()) + "; --force discards it");
    }
    if (!holdsAllOf(*scene, request))
        throw FileError(request.outputPath +
                        ": there is another scene there already; --force discards it");
    loadLevels(*scene);
    const ImportUpdate update = importAgain(*scene);

    console.results << "object,parameter,before,now,kept\n";
    for (const auto& [object, label, before, now, kept] : update.changes)
        printRow(console, object, {label, before, now, kept.value_or("")});
    for (const GameLevel& level : scene->levels) console.warn(level.file, level.contents->warnings);
    console.warn(request.path, update.unread);
    console.messages
        << "note: the scene was imported before, so its tuning is kept; --force starts afresh\n";
    console.flush();
    if (update.scene != *scene) saveScene(output, update.scene);
}

void importScene(const ImportRequest& request, const Console& console) {
    const QString path = QString::fromStdString(request.path);
    const QString output = QString::fromStdString(request.outputPath);
    if (QFileInfo(path).isDir()) refuseFolder(path);
    if (output.isEmpty()) throw CLI::RequiredError("--output");
    checkOutput(output, FileKind::scene, {path});
    if (isImportFile(output)) {
        throw FileError(request.outputPath +
                        ": is named like an engine's file; a scene ends in .arc.json");
    }
    QFileInfo(output).size() > 0 && !request.mayReplace ? updateScene(request, console)
                                                        : importAfresh(request, console);
}

void addImport(CLI::App& app, ImportRequest& request, const Console& console) {
    static constexpr std::array<Option, 2> launchKinds{{{"velocity", ""}, {"impulse", ""}}};
    CLI::App& command = *app.add_subcommand(
        "import",
        "Make a scene of a game's level or projectile, and print where each value came from");
    command.add_option("FILE", request.path, "A Unity scene, prefab or preset, or a Godot 4 scene")
        ->required()
        ->type_name("");
    command
        .add_option("-o,--output", request.outputPath,
                    "The scene to save, or to bring up to date; a FILE needs it")
        ->type_name("SCENE");
    command
        .add_option("--projectile", request.projectiles,
                    "To throw in that level: a file, or an object in the level; may be repeated")
        ->type_name("FILE|NAME")
        ->allow_extra_args(false);
    CLI::Option* launch = command
                              .add_option("--launch", request.launch,
                                          "The number in the projectile's script that launches it")
                              ->type_name("NAME");
    const auto readKind = [&request](const std::string& text) {
        request.launchKind = static_cast<LaunchKind>(readChoice("--launch-as", text, launchKinds));
    };
    command
        .add_option_function<std::string>("--launch-as", readKind,
                                          "What that number is; a velocity by default")
        ->type_name(idsOf(launchKinds))
        ->needs(launch);
    command.add_flag("--force", request.mayReplace, "Discard the scene that is there");
    addScale(command, request.pixelsPerMetre, "For a 2D Godot scene; 100 by default");
    command.callback([&] { importScene(request, console); });
}

}  // namespace

void addImportCommands(CLI::App& app, ImportRequest& request, const Console& console) {
    addImport(app, request, console);
    CLI::App& command = *app.add_subcommand(
        "add-level-exporter",
        "Give a project the editor script that writes a level's collision to a file");
    command.add_option("PROJECT", request.path, "A Unity or Godot 4 project's folder")
        ->required()
        ->type_name("");
    command.callback([&] {
        console.results << addLevelExporter(QString::fromStdString(request.path)).toStdString()
                        << '\n';
    });
}

}  // namespace arcwright
