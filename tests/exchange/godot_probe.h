// Plays exported scenes in the real Godot 4, through tests/godot/probe.gd.
#pragma once

#include "exchange/godot_player.h"
#include "scene/world.h"

#include <nlohmann/json.hpp>

#include <QDir>

#include <future>

namespace arcwright::test {

// Its test scene is played for the scene's duration, at the scene's tick. The job may say
// otherwise.
struct GodotCase {
    std::string title;
    Scene scene;
    nlohmann::json job = nlohmann::json::object();
};

// The scene's files go into that folder of the project, which shares one runtime among them all.
inline void addToProject(const Folder& project, const QString& folder, const Scene& scene) {
    for (const ExportFile& file :
         planExport(scene, {.target = ExportTarget::godot4, .withTestScene = true}).files) {
        const QString path = QString::fromStdString(file.path);
        const QString place =
            project.path((path.startsWith("runtime/") ? "arcwright" : folder) + '/' + path);
        QDir().mkpath(QFileInfo(place).path());
        QFile copy(place);
        copy.open(QIODevice::WriteOnly);
        copy.write(QString::fromStdString(file.contents)
                       .replace("res://arcwright/", "res://" + folder + '/')
                       .replace("res://" + folder + "/runtime/", "res://arcwright/runtime/")
                       .toUtf8());
    }
}

// What the probe prints for each job. They name their scene, their steps and their ticks a second.
inline std::vector<nlohmann::json> probeInGodot(const Folder& project, const nlohmann::json& jobs,
                                                const std::string& settings) {
    project.write("job.json", jobs.dump());
    writeGodotProject(project, "probe.gd", settings);
    std::vector<nlohmann::json> results;
    GodotProcess godot(project, {"--fixed-fps", "60"});
    for (const QString& line : godot.finish().split('\n')) {
        if (line.startsWith('{')) results.push_back(nlohmann::json::parse(line.toStdString()));
    }
    return results;
}

// The engine starts once for each of its two 3D back ends that the cases have, side by side.
inline std::vector<nlohmann::json> playInGodot(const std::vector<GodotCase>& cases) {
    std::vector<nlohmann::json> results(cases.size());
    const auto play = [&](bool isJolt) {
        const Folder project;
        nlohmann::json jobs;
        std::vector<std::size_t> played;
        for (std::size_t index = 0; index < cases.size(); ++index) {
            const World& world = cases[index].scene.world;
            if ((world.engine == Engine::godot4Jolt) != isJolt) continue;
            const std::string folder = "case" + std::to_string(index);
            addToProject(project, QString::fromStdString(folder), cases[index].scene);
            nlohmann::json& job = jobs.emplace_back(cases[index].job);
            job["scene"] = "res://" + folder + '/' + job.value("scene", "test/scene.tscn");
            job.emplace("ticks", std::llround(1.0 / world.timestep));
            job["steps"] = std::llround(world.duration * job["ticks"].get<double>());
            played.push_back(index);
        }
        if (played.empty()) return;
        const std::vector<nlohmann::json> found =
            probeInGodot(project, jobs, isJolt ? withJolt : "");
        for (std::size_t index = 0; index < played.size(); ++index)
            results[played[index]] = found.at(index);
    };
    std::future<void> jolt = std::async(std::launch::async, play, true);
    play(false);
    jolt.get();
    return results;
}

inline glm::dvec3 pointIn(const nlohmann::json& list) {
    return {list.at(0).get<double>(), list.at(1).get<double>(), list.at(2).get<double>()};
}

inline std::vector<glm::dvec3> pointsIn(const nlohmann::json& lists) {
    std::vector<glm::dvec3> points(lists.size());
    std::ranges::transform(lists, points.begin(), pointIn);
    return points;
}

// A point for each tick, from its launch.
inline std::vector<glm::dvec3> pathIn(const nlohmann::json& result, const std::string& track) {
    return pointsIn(result.at("tracks").at(track).at("points"));
}

}  // namespace arcwright::test
