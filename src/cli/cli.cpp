#include "cli/cli.h"

#include "cli/commands.h"
#include "formats/file_error.h"
#include "formats/recordings/scan.h"
#include "scene/text.h"
#include "scene/validation.h"

#include <CLI/CLI.hpp>

#include <charconv>

namespace arcwright {
namespace {

constexpr int exitBadInput = 2;

// In decimal only: CLI11's own conversion reads 010 as 8.
template <typename Target>
CLI::Option* addCount(CLI::App& command, const std::string& name, Target& target,
                      std::int64_t least, const std::string& help) {
    const auto read = [&target, name, least](const std::string& text) {
        std::int64_t count = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
        if (error != std::errc{} || end != text.data() + text.size() || count < least ||
            count > limits::steps) {
            throw CLI::ValidationError(name, "must be a whole number from " +
                                                 std::to_string(least) + " to " +
                                                 std::to_string(limits::steps) + ", not " + text);
        }
        target = count;
    };
    return command.add_option_function<std::string>(name, read, help);
}

CLI::App& addRunCommand(CLI::App& app, const std::string& name, const std::string& help,
                        RunRequest& request) {
    CLI::App& command = *app.add_subcommand(name, help);
    command.add_option("SCENE", request.scenePath, "A scene file (*.arc.json)")
        ->required()
        ->type_name("");
    addCount(command, "--steps", request.steps, 0,
             "Steps to take; by default, the scene's duration")
        ->type_name("N");
    return command;
}

// It takes the ids that the scene file has for the same choice.
void addChoice(CLI::App& command, const std::string& names, std::string_view key,
               ImportOptions& options) {
    const Parameter<Recording>& parameter = *std::ranges::find(
        parametersOf<Recording>(), key, [](const auto& each) { return each.info.key; });
    std::string ids;
    for (const Option& option : parameter.info.options) {
        if (option.id != "auto") (ids += ids.empty() ? "" : "|") += option.id;
    }
    const auto read = [&parameter, &options, names, ids](const std::string& text) {
        const std::vector<Option>& known = parameter.info.options;
        const auto found = std::ranges::find_if(
            known, [&](const Option& option) { return equalButForCase(option.id, text); });
        if (found == known.end())
            throw CLI::ValidationError(names, "must be " + ids + ", not " + text);
        Recording recording;
        recording.options = options;
        parameter.set(recording, Choice{static_cast<std::size_t>(found - known.begin())});
        options = recording.options;
    };
    command.add_option_function<std::string>(names, read, std::string(parameter.info.help))
        ->type_name(ids);
}

void addImportOptions(CLI::App& command, ImportOptions& options) {
    addChoice(command, "--altitude-unit,--length-unit", "import.lengthUnit", options);
    addChoice(command, "--time-unit", "import.timeUnit", options);
    addChoice(command, "--angle-unit", "import.angleUnit", options);
    addChoice(command, "--up", "import.up", options);
    addChoice(command, "--handedness", "import.handedness", options);
    const auto readColumns = [&options](const std::string& list) {
        std::string_view rest = list;
        for (int number = 1; !rest.empty(); ++number) {
            const std::string item(trimmed(takeUntil(rest, ',')));
            const std::size_t equals = item.find('=');
            const std::string role = item.substr(0, equals);
            if (!role.empty() && role != "-") {
                options.columns[role] =
                    equals == std::string::npos ? std::to_string(number) : item.substr(equals + 1);
            }
        }
    };
    command
        .add_option_function<std::string>(
            "--columns", readColumns,
            "A CSV file's columns in order (time,-,x,y,z), or by title or number (time=Zeit,x=3)")
        ->type_name("ROLES");
}

void addRecordingCommands(CLI::App& app, RecordingRequest& request, const Console& console) {
    CLI::App& info = *app.add_subcommand("info", "Print what a recording holds, as JSON");
    info.add_option("RECORDING", request.path, "An ACMI, CSV, IGC, GPX, KML or KMZ file")
        ->required()
        ->type_name("");
    addImportOptions(info, request.options);
    info.callback([&] { printInfo(request, console); });

    CLI::App& convert =
        *app.add_subcommand("convert", "Save a scene's run or a recording as ACMI or CSV");
    convert.add_option("IN", request.path, "A scene or a recording")->required()->type_name("");
    convert.add_option("OUT", request.outputPath, "A name that ends in .acmi or .csv")
        ->required()
        ->type_name("");
    addImportOptions(convert, request.options);
    convert.callback([&] { convertRun(request, console); });
}

}  // namespace

int runCommandLine(int argc, const char* const* argv, std::ostream& results,
                   std::ostream& messages) {
    CLI::App app("Predicts what a game's physics engine will do with a scene.", "arcwright-cli");
    app.set_version_flag("--version", "arcwright-cli " ARCWRIGHT_VERSION);
    app.require_subcommand(0, 1);
    app.footer("Exit status: 0 done; 2 bad input or usage.");

    const Console console{results, messages};
    RunRequest request;
    CLI::App& simulate = addRunCommand(
        app, "simulate", "Print each moving object's state, step by step, as CSV", request);
    addCount(simulate, "--every", request.every, 1, "Print only steps 0, K, 2K...")->type_name("K");
    simulate.callback([&] { printSamples(request, console); });
    addRunCommand(app, "events", "Print what happens to each of them, as CSV", request)
        .callback([&] { printEvents(request, console); });
    RecordingRequest recording;
    addRecordingCommands(app, recording, console);

    try {
        app.parse(argc, argv);
        if (app.get_subcommands().empty()) {
            messages << app.help();
            return exitBadInput;
        }
        if (!results.flush()) throw FileError("the results could not be written");
    } catch (const CLI::ParseError& error) {
        return app.exit(error, results, messages) == 0 ? 0 : exitBadInput;
    } catch (const FileError& error) {
        messages << "arcwright-cli: " << error.what() << '\n';
        return exitBadInput;
    }
    return 0;
}

}  // namespace arcwright
