#include "cli/export_command.h"

#include "formats/csv/csv_rows.h"
#include "formats/file_error.h"
#include "formats/scenes/scene_file.h"
#include "scene/text.h"
#include "tuning/port.h"

namespace arcwright {
namespace {

ExportPlan planFor(const ExportRequest& request, const Console& console) {
    Scene scene = openScene(request.path, console);
    ExportOptions options = request.options;
    options.folder = QString::fromStdString(request.outputPath);
    options.title = sceneNameOf(QString::fromStdString(request.path));
    options.scene.path = QString::fromStdString(request.path);
    Names movers;
    forEachMover(scene, [&](const Object& mover) { movers.insert(mover.name); });
    try {
        for (const std::string& name : options.only) {
            if (!movers.contains(name))
                throw FileError("--only: no body, aircraft or missile is named " + inQuotes(name));
        }
        ExportPlan plan = planExport(scene, options);
        if (!request.ports || !plan.miss) return plan;
        const Port port =
            portScene(scene, plan.destination.engine, plan.destination.timestep, true);
        console.warn(request.path, port.unmatched);
        return planExport(port.scene, options);
    } catch (const FileError& error) {
        throw FileError(request.path + ": " + error.what());
    }
}

void exportScene(const ExportRequest& request, const Console& console) {
    const ExportPlan plan = planFor(request, console);
    const QString folder = QString::fromStdString(request.outputPath);
    const std::vector<std::string> foreign = foreignAmong(plan.files, statesOf(folder, plan.files));
    if (!foreign.empty() && !request.mayReplace) {
        std::string list;
        for (const std::string& path : foreign) list.append("\n  ").append(path);
        throw FileError(request.outputPath +
                        ": nothing was written. Arcwright did not write these files, or they were "
                        "edited since; --force replaces them:" +
                        list);
    }
    const std::vector<FileState> states = writeExport(folder, plan, request.mayReplace);
    console.results << "file,state\n";
    for (std::size_t index = 0; index < states.size(); ++index) {
        console.results << csvCell(plan.files[index].path)
                        << (states[index] == FileState::unchanged ? ",unchanged\n" : ",written\n");
    }
    for (const std::string& path : plan.removals) console.results << csvCell(path) << ",deleted\n";
    if (plan.miss) console.warn(request.path, {*plan.miss + " --port retunes it first."});
    for (const std::string& note : plan.notes) console.messages << "note: " << note << '\n';
    console.messages << "note: " << provenanceOf(request.options.target) << '\n';
}

}  // namespace

void addExportCommand(CLI::App& app, ExportRequest& request, const Console& console) {
    ExportOptions& options = request.options;
    CLI::App& command = *app.add_subcommand(
        "export", "Write presets for a game engine, and the scripts that they need");
    addScene(command, request.path);
    const auto readTarget = [&options](const std::string& text) {
        options.target = static_cast<ExportTarget>(readChoice("--to", text, exportTargets()));
    };
    command.add_option_function<std::string>("--to", readTarget, "The engine or format")
        ->required()
        ->type_name(idsOf(exportTargets()));
    command.add_option("-o,--output", request.outputPath, "The folder to write in")
        ->required()
        ->check([](const std::string& path) { return path.empty() ? "must name a folder" : ""; })
        ->type_name("DIR");
    command.add_option("--only", options.only, "Just this object; may be repeated")
        ->type_name("NAME")
        ->allow_extra_args(false);
    command.add_flag("--port", request.ports,
                     "Retune it for that engine first; the scene file is not changed");
    command.add_flag("--force", request.mayReplace,
                     "Also replace files that Arcwright did not write");
    const auto readVersion = [&options](const std::string& text) {
        options.unityVersion = parseUnityVersion(text);
        if (!options.unityVersion)
            throw CLI::ValidationError("--unity-version",
                                       "must be like 2022.3 or 6000.0.23f1, not " + inQuotes(text));
    };
    command
        .add_option_function<std::string>(
            "--unity-version", readVersion,
            "By default that of the project around DIR, or else " + textOf(UnityVersion{}))
        ->type_name("V");
    addScale(command, options.pixelsPerMetre, "For Godot in 2D; 100 by default");
    command.add_flag("--test-scene", options.withTestScene,
                     "For Godot: also a scene of everything, with the obstacles");
    command.callback([&] { exportScene(request, console); });
}

}  // namespace arcwright
