// Where the CPU time of a frame goes while a value is dragged, and what an idle editor uses.
#include "shell/application.h"
#include "support/cpu_time.h"
#include "support/levels.h"
#include "support/scenes.h"
#include "ui/driver.h"
#include "viewport/rendering/graphics.h"

#include <QApplication>
#include <QSignalSpy>

#include <cstdio>

namespace arcwright::test {
namespace {

Scene amongBoxes(int count) {
    Scene scene = volley(1, 5);
    for (int index = 0; index < count; ++index) {
        const auto [row, column] = std::div(index, 500);
        scene.obstacles.push_back(
            box("box " + std::to_string(index), {4 * column, 1, 20 + 4 * row}, {1, 2, 1}));
    }
    return scene;
}

// Gravity is dragged, so that all arcs change and all have ghosts.
void measureDrag(Driver& driver, const char* what, const Scene& scene, int moves) {
    driver.show(scene);
    driver.clickRow(0);
    driver.beginDrag(driver.find("gravity.y"), {20, 10}, {30, 10});
    const QSignalSpy frames(&driver.viewport(), &ui::Viewport::frameDrawn);
    double whole = 0.0;
    double simulating = 0.0;
    double rebuilding = 0.0;
    for (int move = 0; move < moves; ++move) {
        whole += cpuMilliseconds([&] { driver.dragTo({31 + move % 20, 10}); });
        // The same two calls that the frame has just made, again on their own.
        simulating += cpuMilliseconds([&] { ui::predictScene(driver.document().snapshot()); });
        rebuilding += cpuMilliseconds([&] { driver.viewport().rebuildScene(); });
    }
    driver.release();
    std::printf("Dragging %s: %d moves, %d frames\n", what, moves,
                static_cast<int>(frames.count()) - 1);
    std::printf("  CPU per frame %.1f ms, simulating %.2f ms, rebuilding geometry %.2f ms\n",
                whole / moves, simulating / moves, rebuilding / moves);
    std::printf("%6.1f%%  of a frame's CPU time is simulating and rebuilding\n",
                100.0 * (simulating + rebuilding) / whole);
}

// How long the window can't respond, by the clock: predicting happens on another thread.
void measureWaypointDrag(Driver& driver, double duration) {
    constexpr int moves = 60;
    Scene scene = flightOf(piloted(jet({0, 200, 0}, 40), {}), duration);
    std::vector<glm::dvec3>& waypoints = scene.aircraft[0].pilot.waypoints;
    for (int lap = 0; lap < 15; ++lap) {
        waypoints.insert(waypoints.end(), {{0, 200, 600}, {600, 300, 300}, {100, 200, 0}});
    }
    waypoints.front().x = -400;
    driver.show(scene);
    const QPoint knob = driver.pixelOf(waypoints.front());
    driver.beginDrag(driver.viewport(), knob, knob + QPoint(10, 0));
    QElapsedTimer timer;
    timer.start();
    double predicting = 0.0;
    for (int move = 0; move < moves; ++move) {
        driver.dragTo(knob + QPoint(12 + move % 20, 0));
        predicting += driver.workspace().predictor.prediction().milliseconds;
    }
    const auto whole = static_cast<double>(timer.elapsed());
    driver.release();
    std::printf(
        "Dragging a waypoint of a %.0f s flight: %.1f ms a move, of which %.1f ms predict off the "
        "window's thread\n",
        duration, whole / moves, predicting / moves);
}

void measureIdle() {
    constexpr int milliseconds = 3000;
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    std::printf("%6.2f%%  of one core is used while idle\n",
                100.0 * cpuMilliseconds([&] { loop.exec(); }) / milliseconds);
}

}  // namespace
}  // namespace arcwright::test

int main(int argc, char** argv) try {
    arcwright::ui::prepareGraphics();
    QApplication application(argc, argv);
    arcwright::ui::setUpApplication(application);
    arcwright::test::Driver driver;
    arcwright::test::measureDrag(driver, "20 bodies over 10 s", arcwright::test::volley(20, 10),
                                 150);
    arcwright::test::measureDrag(driver, "a capsule on mesh terrain",
                                 arcwright::test::capsuleOverHills(), 150);
    arcwright::test::measureDrag(driver, "a ball among 200,000 boxes",
                                 arcwright::test::amongBoxes(199'999), 10);
    for (const double duration : {60.0, 600.0}) {
        arcwright::test::measureWaypointDrag(driver, duration);
    }
    arcwright::test::measureIdle();
} catch (const std::exception& error) {
    std::fprintf(stderr, "editor-bench: %s\n", error.what());
    return 1;
}
