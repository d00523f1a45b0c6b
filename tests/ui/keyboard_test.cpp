// Finding one's way without the mouse.
#include "scene/world.h"
#include "timeline/lanes.h"
#include "ui/editor_fixture.h"

#include <QDockWidget>
#include <QMenuBar>
#include <QTextBrowser>

namespace arcwright::test {
namespace {

void expectDistinctLetters(const QList<QAction*>& actions) {
    QSet<QKeySequence> taken;
    for (const QAction* action : actions) {
        const QKeySequence letter = QKeySequence::mnemonic(action->text());
        EXPECT_FALSE(!letter.isEmpty() && taken.contains(letter)) << action->text().toStdString();
        taken.insert(letter);
        if (action->menu()) expectDistinctLetters(action->menu()->actions());
    }
}

TEST_F(Editor, GivesNoTwoEntriesOfAMenuTheSameLetter) {
    expectDistinctLetters(window().menuBar()->actions());
}

TEST_F(Editor, ListsEveryShortcutOnItsSheet) {
    QString sheet;
    onNextDialog([&](QWidget& dialog) {
        sheet = dialog.findChild<QTextBrowser*>()->toPlainText();
        dialog.close();
    });
    press(Qt::Key_F1);
    for (const QAction* action : allActions()) {
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        EXPECT_TRUE(keys.isEmpty() || sheet.split('\n').contains(keys))
            << action->text().toStdString();
    }
}

TEST_F(Editor, ReachesEveryPanelAndTheCameraByKeyboard) {
    QStringList visited;
    for (press(Qt::Key_F7); window().focusWidget() != &viewport() && visited.size() < 20;
         press(Qt::Key_F7)) {
        for (const QDockWidget* dock : window().findChildren<QDockWidget*>()) {
            if (dock->isAncestorOf(window().focusWidget())) visited << dock->objectName();
        }
    }
    EXPECT_EQ(visited.join(' '), "outliner presets inspector results timeline");

    const ui::Camera before = viewport().camera();
    press(Qt::CTRL | Qt::Key_Left);
    EXPECT_NE(viewport().camera().yaw, before.yaw);
    press(Qt::Key_Plus);
    EXPECT_LT(viewport().camera().distance, before.distance);
}

TEST_F(Editor, SpacePressesWhatTabHasReachedAndPlaysElsewhere) {
    find("add-preset button").setFocus(Qt::TabFocusReason);
    press(Qt::Key_Space);
    EXPECT_EQ(document().undoStack().count(), 1);
    EXPECT_FALSE(workspace().playhead.isPlaying());
    viewport().setFocus();
    press(Qt::Key_Space);
    EXPECT_TRUE(workspace().playhead.isPlaying());
}

TEST_F(Editor, TicksAnEngineZoomsTimeAndRemovesAWaypointByKeyboard) {
    press(Qt::CTRL | Qt::Key_4);
    find("engines").setFocus(Qt::TabFocusReason);
    press(Qt::Key_Return);
    EXPECT_EQ(workspace().studies.requests().drawnEngines, std::set{allEngines.front()});

    viewport().setFocus();
    const auto& lanes = find<ui::Lanes>();
    const double second = lanes.xOf(1) - lanes.xOf(0);
    press(Qt::Key_BracketRight);
    EXPECT_NEAR(lanes.xOf(1) - lanes.xOf(0), 2 * second, 1e-6);

    show(
        flightOf(piloted(jet({0, 50, 0}, 40), {{0, 80, 300}, {0, 80, 600}, {0, 0, 900}}, true), 1));
    press(Qt::SHIFT | Qt::Key_N);
    EXPECT_EQ(scene().aircraft[0].pilot.waypoints,
              (std::vector<glm::dvec3>{{0, 80, 300}, {0, 0, 900}}));
}

TEST_F(Editor, TypingThatIsNotEnteredStaysWithItsObject) {
    const auto startTyping = [this](const QString& name, const QString& text) {
        auto& field = find<QLineEdit>(name);
        field.setFocus();
        field.selectAll();
        QTest::keyClicks(&field, text);
    };
    show(volley(1, 1));
    startTyping("mass", "7");
    trigger("body");
    press(Qt::Key_Return);
    EXPECT_EQ(std::tuple(body(0).mass, body(1).mass), std::tuple(7, 1));

    // Undo drops it, even as it takes the field's object away.
    show(Scene());
    trigger("body");
    trigger("tune-aim");
    startTyping("aim.angle", "30");
    document().undoStack().undo();
    settle();
    EXPECT_EQ(std::tuple(scene().bodies.size(), document().undoStack().count()), std::tuple(0, 1));
}

TEST_F(Editor, ChangesEachOfTheSelectionByItsOwnValue) {
    show(volley(12, 1));
    press(QKeySequence::SelectAll);
    const Scene before = scene();
    type("speed", "*1.1");
    type("mass", "+=2");
    type("radius", "-50%");
    for (std::size_t index = 0; index < 12; ++index) {
        EXPECT_TRUE(isNear(body(index).velocity, before.bodies[index].velocity * 1.1, 1e-4));
        EXPECT_EQ(std::tuple(body(index).mass, body(index).radius),
                  std::tuple(3, before.bodies[index].radius / 2));
    }
    type("gravityScale", "-2");
    EXPECT_EQ(body(5).gravityScale, -2);
    EXPECT_EQ(document().undoStack().count(), 4);
}

TEST_F(Editor, SavesTheViewAsAPicture) {
    chooseFile(fileNamed("view"));
    press(Qt::Key_F12);
    const QImage picture(fileNamed("view.png"));
    ASSERT_EQ(picture.size(), viewport().size());
    EXPECT_GT(picture.pixelColor(pixelOf(sampleAt(track(), 0.7).position)).red(), 200) << "the arc";
}

}  // namespace
}  // namespace arcwright::test
