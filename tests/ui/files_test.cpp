// Opening and saving, and the whole journey from an example to a saved scene.
#include "formats/files.h"
#include "document/palette.h"
#include "formats/scenes/scene_file.h"
#include "panels/debrief/debrief_panel.h"
#include "timeline/ruler.h"
#include "timeline/timeline.h"
#include "ui/editor_fixture.h"

#include <QDockWidget>
#include <QMenu>

namespace arcwright::test {
namespace {

using testing::HasSubstr;

TEST_F(Editor, TunesScrubsUndoesSavesAndReopensAnExample) {
    trigger("grenade-round-a-wall");
    const QColor color = ui::colorOf(body());
    const QString range = textOf("range");
    const glm::dvec3 onOldArc = sampleAt(track(), 0.5).position;
    ASSERT_TRUE(shows(onOldArc, color));

    type("linearDamping", "1,5");
    EXPECT_EQ(body().linearDamping, 1.5);
    const QString dampedRange = textOf("range");
    EXPECT_LT(dampedRange.chopped(2).toDouble(), range.chopped(2).toDouble() - 1);
    EXPECT_FALSE(shows(onOldArc, color));
    EXPECT_TRUE(shows(sampleAt(track(), 0.9).position, color));

    auto& ruler = find<ui::Ruler>();
    const glm::dvec3 besideArc = sampleAt(track(), 0.9).position + glm::dvec3(0, 0.15, 0);
    const QImage atStart = viewportPixels();
    drag(ruler, {qRound(ruler.xOf(0.2)), 10}, {qRound(ruler.xOf(0.9)), 10});
    EXPECT_DOUBLE_EQ(time(), 0.9);
    EXPECT_NE(viewportPixels().pixel(pixelOf(besideArc)), atStart.pixel(pixelOf(besideArc)));

    press(QKeySequence::Undo);
    EXPECT_EQ(textOf("range"), range);
    EXPECT_TRUE(shows(onOldArc, color));
    EXPECT_FALSE(window().isWindowModified());
    press(QKeySequence::Redo);
    EXPECT_TRUE(window().isWindowModified());

    chooseFile(fileNamed("граната 1.2"));
    press(QKeySequence::Save);
    EXPECT_FALSE(window().isWindowModified());
    const Scene saved = scene();

    press(QKeySequence::New);
    ASSERT_NE(scene(), saved);
    chooseFile(fileNamed("граната 1.2.arc.json"));
    press(QKeySequence::Open);
    EXPECT_EQ(scene(), saved);
    EXPECT_EQ(textOf("range"), dampedRange);
    EXPECT_TRUE(shows(sampleAt(track(), 0.9).position, color));
}

TEST_F(Editor, OpensEveryExampleWithoutAWarning) {
    const QFileInfoList examples = QDir(":/examples").entryInfoList();
    ASSERT_GE(examples.size(), 3);
    for (const QFileInfo& example : examples) {
        trigger(example.baseName());
        EXPECT_EQ(textOf("warnings"), "") << example.baseName().toStdString();
        const Track& last =
            track(scene().bodies.empty() ? moverCount(scene()) - 1 : scene().bodies.size() - 1);
        EXPECT_FALSE(last.events.empty() && last.bands.empty()) << example.baseName().toStdString();
        EXPECT_FALSE(textOf("story").contains("crashes"));
    }
}

TEST_F(Editor, KeepsTheSceneWhenAFileIsBad) {
    type("speed", "20");
    const Scene before = scene();
    writeFileAtomically(fileNamed("bad.arc.json"), R"({"bodies": [{"name": "<b>x", "mass": 0}]})");
    answer(QMessageBox::Ok);
    window().files().open(fileNamed("bad.arc.json"));
    EXPECT_THAT(lastMessage, HasSubstr("bad.arc.json: bodies[0].mass: must be above 0"));
    EXPECT_EQ(scene(), before);
    EXPECT_TRUE(document().undoStack().canUndo());
}

TEST_F(Editor, AsksBeforeLosingChanges) {
    type("speed", "20");
    answer(QMessageBox::Cancel);
    press(QKeySequence::New);
    EXPECT_THAT(lastMessage, HasSubstr("Welcome"));
    EXPECT_EQ(body().name, "grenade");
    answer(QMessageBox::Cancel);
    EXPECT_FALSE(window().close());
    answer(QMessageBox::Discard);
    press(QKeySequence::New);
    EXPECT_EQ(body().name, "ball");
}

TEST_F(Editor, SavesWhatIsStillBeingTyped) {
    saveScene(fileNamed("a.arc.json"), volley(1, 2));
    window().files().open(fileNamed("a.arc.json"));
    click(find("linearDamping"), {10, 10});
    QTest::keyClicks(&find("linearDamping"), "0.75");
    press(QKeySequence::Save);
    EXPECT_EQ(loadScene(fileNamed("a.arc.json")).scene.bodies[0].linearDamping, 0.75);
}

TEST_F(Editor, StaysModifiedWhenSavingFails) {
    QDir().mkpath(fileNamed("gone"));
    saveScene(fileNamed("gone/a.arc.json"), volley(1, 2));
    window().files().open(fileNamed("gone/a.arc.json"));
    type("speed", "20");
    QDir(fileNamed("gone")).removeRecursively();
    answer(QMessageBox::Ok);
    press(QKeySequence::Save);
    EXPECT_THAT(lastMessage, HasSubstr("a.arc.json: can't be saved"));
    EXPECT_TRUE(window().isWindowModified());
}

TEST_F(Editor, OpensADroppedFileAndListsItAsRecent) {
    saveScene(fileNamed("r&d.arc.json"), volley(3, 2));
    drop({fileNamed("r&d.arc.json")});
    EXPECT_EQ(scene().bodies.size(), 3);

    press(QKeySequence::New);
    auto* recent = window().findChild<QMenu*>("recent");
    emit recent->aboutToShow();
    EXPECT_TRUE(recent->actions().at(0)->text().endsWith("r&&d.arc.json"));
    recent->actions().at(0)->trigger();
    EXPECT_EQ(scene().bodies.size(), 3);
}

TEST_F(Editor, RemembersItsLayout) {
    window().findChild<QDockWidget*>("outliner")->close();
    trigger("show distance");
    ASSERT_TRUE(window().close());

    ui::MainWindow next;
    next.restoreLayout();
    EXPECT_TRUE(next.findChild<QDockWidget*>("outliner")->isHidden());
    EXPECT_EQ(next.timeline().shownPlots(), QStringList({"height", "speed", "distance"}));
    next.resetLayout();
    EXPECT_FALSE(next.findChild<QDockWidget*>("outliner")->isHidden());
}

TEST_F(Editor, PanelsThatASavedLayoutLacksStillShareTheirTabs) {
    // As an earlier release, which didn't have them, saved it.
    for (const char* name : {"debrief", "liveLink"})
        window().removeDockWidget(window().findChild<QDockWidget*>(name));
    ASSERT_TRUE(window().close());

    ui::MainWindow next;
    next.restoreLayout();
    next.show();
    next.showDebrief();
    QApplication::processEvents();
    EXPECT_THAT(next.tabifiedDockWidgets(next.findChild<QDockWidget*>("presets")),
                testing::Contains(next.findChild<QDockWidget*>("debrief")));
    EXPECT_TRUE(next.debrief().isVisible());
}

}  // namespace
}  // namespace arcwright::test
