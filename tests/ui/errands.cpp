#include "ui/errands.h"

#include "formats/csv/csv_rows.h"
#include "formats/files.h"
#include "formats/scenes/scene_file.h"
#include "scene/objects.h"
#include "support/scenes.h"
#include "timeline/lanes.h"

#include <QApplication>
#include <QPushButton>

namespace arcwright::test {
namespace {

void triggerIn(ui::MainWindow& window, const char* action) {
    window.findChild<QAction*>(action)->trigger();
}

void clickIfShown(ui::MainWindow& window, const char* name) {
    auto* button = window.findChild<QPushButton*>(name);
    if (button && button->isVisible()) button->click();
}

// Few of the bodies that are there would suit an errand.
void addABall(const ErrandTools& tools, double launchDelay) {
    tools.driver.document().editAndSelect("Add a Ball", [&](Scene& scene) {
        Body added = ball({0, 2, 0}, {6, 6, 0});
        added.name = freeName(namesIn(scene), added.name);
        added.launchDelay = launchDelay;
        scene.bodies.insert(scene.bodies.begin(), added);
        return Names{added.name};
    });
}

void fitToARecording(const ErrandTools& tools) {
    if (tools.driver.scene().recordings.empty()) return;
    addABall(tools, 0.0);
    triggerIn(tools.driver.window(), "tune-fit");
    tools.monkey.wait(1000);
    clickIfShown(tools.driver.window(), "applyFit");
}

void importATable(const ErrandTools& tools) {
    const std::vector<Body>& bodies = tools.driver.scene().bodies;
    if (bodies.empty()) return;
    tools.wantedFile = tools.playground.filePath("weapons.csv");
    writeFileAtomically(tools.wantedFile, "name,mass\n" + csvCell(bodies.back().name) + ',' +
                                              std::to_string(tools.random.between(0.1, 3)) + '\n');
    tools.driver.document().select({bodies.back().name});
    triggerIn(tools.driver.window(), "shot-table");
    clickIfShown(tools.driver.window(), "importWeapons");
}

void moveALaunch(const ErrandTools& tools) {
    if (tools.random.chance(0.5)) addABall(tools, 0.5);
    tools.monkey.wait(50);
    auto& lanes = *tools.driver.window().findChild<ui::Lanes*>();
    const ui::Prediction& prediction = tools.driver.workspace().predictor.prediction();
    for (std::size_t lane = 0; lane < std::min<std::size_t>(prediction.size(), 4); ++lane) {
        const std::vector<ui::LaunchMark> marks = ui::launchMarksOf(prediction, lane);
        if (marks.empty()) continue;
        const int middle = (2 * static_cast<int>(lane) + 1) * ui::Lanes::laneHeight / 2;
        return tools.monkey.dragIn(lanes, {qRound(lanes.xOf(marks.back().time)) + 2, middle});
    }
}

// As another program would.
void changeTheFile(const ErrandTools& tools) {
    const QString path = tools.driver.document().path();
    if (path.isEmpty() || !tools.driver.window().findChild<QAction*>("save")->isEnabled()) return;
    Scene changed = tools.driver.scene();
    changed.world.gravity *= 0.5;
    saveScene(path, changed);
    QTest::qWait(400);  // until the window has noticed
}

}  // namespace

const QMap<QString, void (*)(const ErrandTools&)>& errands() {
    static const QMap<QString, void (*)(const ErrandTools&)> all{
        {"Fit to Recording", fitToARecording},
        {"Import Table", importATable},
        {"Move Launch", moveALaunch},
        {"Reload", changeTheFile}};
    return all;
}

}  // namespace arcwright::test
