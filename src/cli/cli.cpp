#include "cli/cli.h"

#include "cli/commands.h"
#include "formats/file_error.h"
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
