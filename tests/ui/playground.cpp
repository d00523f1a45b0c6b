#include "ui/playground.h"

#include "exchange/import/import.h"
#include "formats/scenes/scene_file.h"
#include "scene/world.h"
#include "support/scenes.h"
#include "support/source_path.h"

#include <QDir>
#include <QImage>
#include <QPainter>

#include <filesystem>

namespace arcwright::test {

void furnishPlayground(const QString& folder) {
    const QDir inside(folder);
    std::filesystem::copy(QDir(sourcePath("tests/exchange/projects")).filesystemPath(),
                          inside.filesystemPath(), std::filesystem::copy_options::recursive);
    for (const char* file : {"tests/fuzz/seeds/bare.csv", "tests/fuzz/seeds/sortie.acmi",
                             "resources/recordings/damped-grenade.csv",
                             "resources/models/arrow.obj", "resources/presets/mortar.arc.json"})
        QFile::copy(sourcePath(file), inside.filePath(QFileInfo(file).fileName()));
    QImage island(200, 60, QImage::Format_ARGB32);
    island.fill(Qt::transparent);
    QPainter(&island).fillRect(20, 30, 160, 30, Qt::green);
    island.save(inside.filePath("island.png"));
}

std::vector<Scene> scenesToPlayIn(const QString& folder) {
    std::vector<Scene> scenes{
        importFile(folder + "/unity/Assets/Scenes/Range.unity", usualPixelsPerMetre,
                   {.projectiles = {"Assets/Prefabs/Grenade.prefab"}})
            .scene,
        importFile(folder + "/godot/levels/cave.tscn").scene};
    scenes[1].bodies.push_back(ball({0, 2, 0}, {6, 6, 0}));
    for (const QFileInfo& example : QDir(":/examples").entryInfoList())
        scenes.push_back(loadScene(example.filePath()).scene);
    for (std::size_t index = 0; index < scenes.size(); index += 2) {
        Recording& log = scenes[index].recordings.emplace_back();
        log.name = "log";
        log.file = (folder + "/damped-grenade.csv").toStdString();
    }
    for (Scene& scene : scenes) {
        for (Obstacle& obstacle : scene.obstacles) obstacle.group = "scenery";
        if (!isPlanar(scene.world)) continue;
        Obstacle& ridge = scene.obstacles.emplace_back();
        ridge.name = "ridge";
        ridge.shape = Shape::polygon;
        ridge.points = {{2, 0}, {9, 0}, {7, 3}, {4, 2}};
    }
    return scenes;
}

}  // namespace arcwright::test
