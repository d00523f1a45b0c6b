#include "cli/cli.h"

#include "cli/export_command.h"
#include "cli/import_command.h"
#include "cli/link_command.h"
#include "cli/options.h"
#include "cli/tuning_options.h"
#include "formats/file_error.h"
#include "scene/validation.h"

namespace arcwright {
namespace {

constexpr int exitNotMet = 1;
constexpr int exitBadInput = 2;

CLI::App& addRunCommand(CLI::App& app, const std::string& name, const std::string& help,
                        RunRequest& request) {
    CLI::App& command = *app.add_subcommand(name, help);
    addScene(command, request.scenePath);
    addCount(command, "--steps", request.steps, 0, limits::steps,
             "Steps to take; by default, the scene's duration")
        ->type_name("N");
    return command;
}

void addRecordingCommands(CLI::App& app, RecordingRequest& request, const Console& console) {
    CLI::App& info = *app.add_subcommand("info", "Print what a recording holds, as JSON");
    info.add_option("RECORDING", request.path, "An ACMI, CSV, IGC, GPX, KML or KMZ file")
        ->required()
        ->type_name("");
    addImportOptions(info, request.options);
    info.callback([&] { printInfo(request, console); });

    CLI::App& convert =
        *app.add_subcommand("convert", "Save a scene's run or a recording as ACMI, CSV or glTF");
    convert.add_option("IN", request.path, "A scene or a recording")->required()->type_name("");
    convert.add_option("OUT", request.outputPath, "A name that ends in .acmi, .csv or .gltf")
        ->required()
        ->type_name("");
    addImportOptions(convert, request.options);
    convert.callback([&] { convertRun(request, console); });

    CLI::App& shots = *app.add_subcommand("shots", "Print who fired what at whom, as CSV");
    shots.add_option("IN", request.path, "A scene or a recording")->required()->type_name("");
    addImportOptions(shots, request.options);
    shots.callback([&] { printShotLog(request, console); });
}

}  // namespace

int runCommandLine(int argc, const char* const* argv, std::ostream& results,
                   std::ostream& messages) {
    CLI::App app("Predicts what a game's physics engine will do with a scene.", "arcwright-cli");
    app.set_version_flag("--version", "arcwright-cli " ARCWRIGHT_VERSION);
    app.require_subcommand(0, 1);
    app.footer("Exit status: 0 done; 1 no solution, or a goal missed; 2 bad input or usage.");

    const Console console{results, messages};
    RunRequest request;
    CLI::App& simulate = addRunCommand(
        app, "simulate", "Print each moving object's state, step by step, as CSV", request);
    addCount(simulate, "--every", request.every, 1, limits::steps, "Print only steps 0, K, 2K...")
        ->type_name("K");
    simulate.callback([&] { printSamples(request, console); });
    addRunCommand(app, "events", "Print what happens to each of them, as CSV", request)
        .callback([&] { printEvents(request, console); });
    RecordingRequest recording;
    addRecordingCommands(app, recording, console);
    TuningRequest tuning;
    addTuningCommands(app, tuning, console);
    ExportRequest exporting;
    addExportCommand(app, exporting, console);
    ImportRequest importing;
    addImportCommands(app, importing, console);
    LinkRequest linking;
    addLinkCommand(app, linking, console);

    try {
        app.parse(argc, argv);
        if (app.get_subcommands().empty()) {
            messages << app.help();
            return exitBadInput;
        }
        console.flush();
    } catch (const CLI::ParseError& error) {
        return app.exit(error, results, messages) == 0 ? 0 : exitBadInput;
    } catch (const NotMet& reason) {
        messages << "arcwright-cli: " << reason.what() << '\n';
        return exitNotMet;
    } catch (const FileError& error) {
        messages << "arcwright-cli: " << error.what() << '\n';
        return exitBadInput;
    } catch (const std::bad_alloc&) {
        messages << "arcwright-cli: there is not enough memory\n";
        return exitBadInput;
    }
    return 0;
}

}  // namespace arcwright
