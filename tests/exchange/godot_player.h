// Runs an export in the real Godot 4. tests/godot/probe.gd does the job, and prints what it sees.
#pragma once

#include "formats/files.h"
#include "scene/world.h"
#include "support/exports.h"
#include "support/source_path.h"

#include <nlohmann/json.hpp>

namespace arcwright::test {

// In the scene's axes and units.
struct GodotOutput {
    std::map<std::string, std::vector<glm::dvec3>>
        points;  // by label: "at 0", "shot", "line" or "line 0"
    std::string log;
    bool refusesTheImpossible = false;
};

// With some sets of files this build crashes as it starts, whatever they hold. One more cures it.
inline QString runGodot(const Folder& project, int ticks, bool mayRetry = true) {
    try {
        return outputOf("node", {sourcePath("tests/godot/run.mjs"), project.path(), "--timeout",
                                 "200", "--fixed-fps", QString::number(ticks)});
    } catch (const std::runtime_error& error) {
        if (!mayRetry || !QString(error.what()).contains("cannot run: null function")) throw;
        project.write("padding", "");
        return runGodot(project, ticks, false);
    }
}

// `settings` are those of [physics]; with none, the project has Godot's defaults.
inline GodotOutput playInGodot(const Folder& folder, const World& world, nlohmann::json job,
                               const std::string& settings, int ticks) {
    job.emplace("scene", "res://arcwright/test/scene.tscn");
    job.emplace("steps", std::llround(world.duration * ticks));
    job.emplace("properties", nlohmann::json::object());
    folder.write("job.json", job.dump());
    folder.write("probe.gd", readFile(sourcePath("tests/godot/probe.gd"), 1));
    folder.write(
        "main.tscn",
        "[gd_scene format=3]\n[ext_resource type=\"Script\" path=\"res://probe.gd\" id=\"1\"]\n"
        "[node name=\"Probe\" type=\"Node\"]\nscript = ExtResource(\"1\")\n");
    folder.write(
        "project.godot",
        "config_version=5\n[application]\nrun/main_scene=\"res://main.tscn\"\n[physics]\n" +
            settings);
    const glm::dvec3 axes = isPlanar(world) ? glm::dvec3(0.01, -0.01, 0) : glm::dvec3(1, 1, -1);
    GodotOutput output;
    for (const QString& line : runGodot(folder, ticks).split('\n')) {
        const auto number = [&](int fromEnd) {
            return line.section(' ', fromEnd, fromEnd).toDouble();
        };
        output.refusesTheImpossible |= line == "none true";
        if (line.startsWith("log ")) {
            output.log += line.mid(4).toStdString() + '\n';
        } else {
            output.points[line.section(' ', 0, -4).toStdString()].push_back(
                glm::dvec3(number(-3), number(-2), number(-1)) * axes);
        }
    }
    return output;
}

inline GodotOutput playInGodot(const Scene& scene,
                               const nlohmann::json& job = nlohmann::json::object(),
                               const std::string& settings = {}, int ticks = 60) {
    const Folder folder;
    exportTo(scene, {.target = ExportTarget::godot4,
                     .folder = folder.path("arcwright"),
                     .withTestScene = true});
    return playInGodot(folder, scene.world, job, settings, ticks);
}

}  // namespace arcwright::test
