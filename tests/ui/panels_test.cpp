// The inspector, the outliner and the status bar.
#include "document/palette.h"
#include "panels/outliner/outliner.h"
#include "scene/launch.h"
#include "scene/parameter.h"
#include "scene/world.h"
#include "ui/editor_fixture.h"
#include "widgets/display_text.h"

#include <QComboBox>
#include <QToolButton>

namespace arcwright::test {
namespace {

TEST_F(Editor, ShowsAFieldWithHelpForEveryParameter) {
    EXPECT_ANY_THROW(find("collisionMask"));  // until there is a level to have layers
    Scene withLevel = scene();
    GameLevel& level = withLevel.levels.emplace_back();
    Body& loaded = withLevel.bodies[0];  // with every section
    loaded.basedOn = withLevel.bodies[1].name;
    loaded.air.model = DragModel::constant;
    loaded.launchDelay = loaded.maxSpeed = loaded.motor.thrust = 1;
    loaded.burst.count = loaded.charge.time = loaded.damage.amount = 2;
    level.name = "level";
    level.file = fileNamed("level.tscn").toStdString();
    show(withLevel);

    const auto expectFields = [&](auto parameters, const auto& owner) {
        for (const auto& parameter : parameters) {
            if (parameter.info.group.empty() || !parameter.matters(owner)) continue;
            const bool isVector = std::holds_alternative<glm::dvec3>(parameter.defaultValue());
            const QWidget& field = find(ui::toQt(parameter.info.key) + (isVector ? ".z" : ""));
            EXPECT_TRUE((isVector ? field.parentWidget() : &field)
                            ->toolTip()
                            .contains(ui::toQt(parameter.info.help).toHtmlEscaped()));
        }
    };
    expectFields(parametersOf<Body>(), body());
    clickRow(4);
    expectFields(parametersOf<Obstacle>(), scene().obstacles[1]);
    clickRow(0);
    expectFields(parametersOf<World>(), scene().world);
}

TEST_F(Editor, OffersNoShapeToABodyAndAnObstacleTogether) {
    document().select({body().name, scene().obstacles[1].name});
    settle();
    EXPECT_NO_THROW(find("frictionCombine"));
    EXPECT_ANY_THROW(find("shape"));
}

TEST_F(Editor, EditsALaunchByAnglesOrAsAVector) {
    type("speed", "10 m/s");
    type("elevation", "30");
    type("heading", "0");
    EXPECT_TRUE(isNear(body().velocity, {0, 5, 8.660254}, 1e-5));
    type("velocity.z", "-12");
    EXPECT_EQ(find<QLineEdit>("speed").text(), "13");
}

TEST_F(Editor, KeepsTheAnglesThroughNoSpeedAndAVerticalShot) {
    type("heading", "30");
    type("speed", "0");
    type("speed", "16");
    EXPECT_NEAR(aimOf(body().velocity).elevation, 50, 1e-3);
    type("elevation", "90");
    type("elevation", "45");
    EXPECT_NEAR(aimOf(body().velocity).heading, 30, 1e-3);
}

TEST_F(Editor, HasOneAngleAllTheWayRoundIn2D) {
    trigger("2d-artillery-duel-in-wind");
    type("speed", "10");
    type("elevation", "150");
    EXPECT_EQ(body().velocity, glm::dvec3(-8.660254, 5, 0));
}

TEST_F(Editor, DragsDifferingValuesByTheSameAmount) {
    clickRow(2, Qt::ControlModifier);
    drag(find("linearDamping"), {20, 10}, {40, 10});
    EXPECT_EQ(body(0).linearDamping, 0.25);
    EXPECT_EQ(body(1).linearDamping, 0.7);
}

TEST_F(Editor, MakesOneUndoStepOfADragAndShowsWhatChanged) {
    const Scene before = scene();
    beginDrag(find("linearDamping"), {20, 10}, {80, 10});
    EXPECT_DOUBLE_EQ(body().linearDamping, 0.45);
    EXPECT_TRUE(textOf("range change").startsWith('-'));
    release();
    EXPECT_EQ(textOf("range change"), "");
    EXPECT_EQ(document().undoStack().count(), 1);
    press(QKeySequence::Undo);
    EXPECT_EQ(scene(), before);
}

TEST_F(Editor, StopsADragAtItsLimitAndCancelsItOnEscape) {
    const Scene before = scene();
    beginDrag(find("speed"), {100, 10}, {-900, 10});
    EXPECT_EQ(body().velocity, glm::dvec3(0));
    dragTo({-800, 10});
    EXPECT_NEAR(aimOf(body().velocity).elevation, 50, 1e-3);  // the direction outlives a speed of 0
    press(Qt::Key_Escape);
    release();
    EXPECT_EQ(scene(), before);
    EXPECT_EQ(document().undoStack().count(), 0);
}

TEST_F(Editor, RefusesValuesThatMakeNoSense) {
    const Scene before = scene();
    for (const char* text : {"0", "heavy", "1e39"}) {
        type("mass", text);
        press(Qt::Key_Escape);
    }
    clickRow(0);
    type("timestep", "1e-9");
    EXPECT_EQ(scene(), before);
    type("timestep", "1/60");
    EXPECT_EQ(scene().world.timestep, 1.0 / 60);
}

TEST_F(Editor, AppliesAnEditToTheWholeSelectionAndResetsIt) {
    clickRow(2, Qt::ControlModifier);
    EXPECT_EQ(find<QLineEdit>("linearDamping").text(), "");  // they differ
    type("position.y", "4");
    EXPECT_EQ(body(0).position, glm::dvec3(0, 4, -3));
    EXPECT_EQ(body(1).position, glm::dvec3(3, 4, 6));
    click(find("reset linearDamping"), {5, 5});
    EXPECT_EQ(body(0).linearDamping + body(1).linearDamping, 0);

    clickRow(4, Qt::ControlModifier);
    type("friction", "0.33");
    EXPECT_EQ(body(1).friction, 0.33);
    EXPECT_EQ(scene().obstacles[1].friction, 0.33);
    EXPECT_NE(scene().obstacles[0].friction, 0.33);
}

TEST_F(Editor, SwitchesEngineAndSaysHowExactItIs) {
    const QString range = textOf("range");
    EXPECT_TRUE(textOf("engineStatus").contains("measured bit-identical"));
    QTest::keyClicks(&find<QComboBox>("enginePicker"), "Unr");
    settle();
    EXPECT_EQ(scene().world.engine, Engine::unreal);
    EXPECT_NE(textOf("range"), range);
    EXPECT_TRUE(textOf("engineStatus").contains("from documentation"));
    EXPECT_TRUE(textOf("warnings").contains("ignores \"Linear damping\""));
    EXPECT_FALSE(find("linearDamping").isEnabled());

    clickRow(0);
    click(find("engineDefaults"), {5, 5});
    EXPECT_EQ(scene().world.gravity.y, -9.8);
}

TEST_F(Editor, AddsDuplicatesRenamesHidesAndDeletes) {
    const Scene before = scene();
    trigger("box");
    EXPECT_EQ(document().selection(), Names{"box"});
    clickRow(1);
    press(Qt::CTRL | Qt::Key_D);
    EXPECT_EQ(body(1).name, "grenade 2");
    EXPECT_NE(ui::colorOf(body(1)), ui::colorOf(body(0)));

    for (const char* name : {"wall", "<i>dud"}) {  // the first is taken
        press(Qt::Key_F2);
        QTest::keyClicks(QApplication::focusWidget(), name);
        press(Qt::Key_Return);
    }
    EXPECT_EQ(body(1).name, "<i>dud");
    EXPECT_EQ(document().selection(), Names{"<i>dud"});

    const glm::dvec3 onArc = sampleAt(track(2), 1.3).position;
    ASSERT_TRUE(shows(onArc, ui::colorOf(body(2)), 50));
    ui::Outliner& outliner = window().outliner();
    click(*outliner.viewport(), outliner.visualRect(outliner.model()->index(3, 1)).center());
    EXPECT_TRUE(body(2).hidden);
    EXPECT_FALSE(shows(onArc, ui::colorOf(body(2)), 50));

    press(Qt::Key_Delete);
    EXPECT_EQ(scene().bodies.size(), 2);
    ASSERT_EQ(document().undoStack().count(), 5);
    for (int step = 0; step < 5; ++step) press(QKeySequence::Undo);
    EXPECT_EQ(scene(), before);
}

TEST_F(Editor, LetsTheNewestEditOvertakeALongPrediction) {
    Scene slow = volley(20, 200'000);
    document().reset(slow, "Slow", {});
    ASSERT_TRUE(QTest::qWaitFor(
        [&] { return window().findChild<QToolButton*>("cancelWork")->isVisible(); }));
    click(find("cancelWork"), {5, 5});
    EXPECT_TRUE(textOf("timing").startsWith("Cancelled"));

    document().edit("Longer", [](Scene& scene) { scene.world.duration = 199'000; });
    document().edit("Shorter", [](Scene& scene) { scene.world.duration = 2; });
    settle();
    EXPECT_EQ(track().samples.size(), 101);
    EXPECT_TRUE(textOf("timing").startsWith("Predicted"));
}

TEST_F(Editor, GivesNoTwoActionsTheSameShortcut) {
    QSet<QKeySequence> taken;
    for (const QAction* action : allActions()) {
        for (const QKeySequence& keys : action->shortcuts()) {
            EXPECT_FALSE(taken.contains(keys)) << keys.toString().toStdString();
            taken.insert(keys);
        }
    }
    EXPECT_GT(taken.size(), 20);
}

}  // namespace
}  // namespace arcwright::test
