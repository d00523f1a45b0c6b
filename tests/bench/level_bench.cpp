// What a game's level of 20,000 colliders costs to open and to orbit, in the real window.
#include "exchange/import/first_throw.h"
#include "shell/application.h"
#include "support/cpu_time.h"
#include "support/godot_level_writer.h"
#include "support/unity_level_writer.h"
#include "ui/driver.h"
#include "viewport/rendering/graphics.h"

#include <QApplication>
#include <QTemporaryDir>

#include <cstdio>

namespace arcwright::test {
namespace {

constexpr int colliders = 20'000;

// From the file's name to the first frame, with a ball's arc in it.
double millisecondsToOpen(Driver& driver, const QString& level) {
    return cpuMilliseconds([&] {
        Scene scene = importFile(level).scene;
        scene.bodies.emplace_back().name = "ball";
        driver.show(readyToThrow(scene));
    });
}

double millisecondsAFrame(Driver& driver) {
    constexpr int frames = 20;
    driver.beginDrag(driver.viewport(), {20, 60}, {30, 60});
    const double whole = cpuMilliseconds([&] {
        for (int frame = 0; frame < frames; ++frame) driver.dragTo({32 + 2 * frame, 60});
    });
    driver.release();
    return whole / frames;
}

void measureLevel(Driver& driver, const char* what,
                  const std::function<QString(const QString&)>& write) {
    const QTemporaryDir folder;
    const double opening = millisecondsToOpen(driver, write(folder.path()));
    const double nearby = millisecondsAFrame(driver);
    driver.document().select({driver.scene().levels.at(0).name});
    driver.trigger("frame");
    const double whole = millisecondsAFrame(driver);
    driver.trigger("hide");
    std::printf(
        "%-26s opens in %.2f s. A frame of an orbit: %.0f ms near the throw, %.0f ms of it all, "
        "%.0f ms with it hidden\n",
        what, opening / 1000.0, nearby, whole, millisecondsAFrame(driver));
}

}  // namespace
}  // namespace arcwright::test

int main(int argc, char** argv) try {
    using namespace arcwright::test;
    arcwright::ui::prepareGraphics();
    QApplication application(argc, argv);
    arcwright::ui::setUpApplication(application);
    Driver driver;
    for (const bool asInstances : {false, true}) {
        measureLevel(driver, asInstances ? "Unity, prefab instances" : "Unity, plain objects",
                     [&](const QString& folder) {
                         return writeUnityLevel(folder, colliders,
                                                asInstances ? UnityLevelForm::prefabInstances
                                                            : UnityLevelForm::plainObjects);
                     });
        measureLevel(
            driver, asInstances ? "Godot, scene instances" : "Godot, plain nodes",
            [&](const QString& folder) { return writeGodotLevel(folder, colliders, asInstances); });
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "level-bench: %s\n", error.what());
    return 1;
}
