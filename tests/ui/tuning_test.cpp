// Aim, spread, fit, port and goals.
#include "document/palette.h"
#include "formats/files.h"
#include "formats/scenes/scene_file.h"
#include "scene/launch.h"
#include "support/real_engines.h"
#include "support/source_path.h"
#include "ui/editor_fixture.h"
#include "widgets/theme.h"

#include <QDockWidget>
#include <QListWidget>
#include <QTableWidget>

namespace arcwright::test {
namespace {

using testing::HasSubstr;
using ui::Grip;

class Tuning : public Editor {
protected:
    // A house whose roof is at y = 5, and a throw in wind that falls short of it.
    void showYard(Engine engine = Engine::physx) {
        Body grenade = ball({0, 1.5, 0}, {9, 9, 0});
        grenade.radius = 0.25;
        grenade.linearDamping = 0.2;
        Scene yard = sceneOf(engine, grenade, {ground(), box("house", {20, 2.5, 0}, {7, 5, 8})});
        yard.world.wind = {-1.5, 0, 2};
        yard.world.duration = 3;
        show(yard);
    }

    const Landing& landing() {
        return workspace().predictor.prediction().measures[0].landing.value();
    }
    double apex() { return workspace().predictor.prediction().measures[0].apex; }
    std::string note(const QString& name) { return textOf(name).toStdString(); }
    int undoSteps() { return document().undoStack().count(); }
};

TEST_F(Tuning, TheToolbarBringsThePanelForwardBeforeItClosesIt) {
    trigger("tune");
    trigger("search-presets");
    trigger("tune");
    EXPECT_NO_THROW(find("tuneTabs"));
    trigger("tune");
    EXPECT_TRUE(window().tuning().isHidden());
}

TEST_F(Tuning, ADragWhoseReleaseWasLostEndsAtTheNextMove) {
    const QPoint knob = pixelOf(handleOf(Grip::launch).knob);
    beginDrag(viewport(), knob, knob + QPoint(20, -20));
    const Scene dragged = scene();
    QMouseEvent move(QEvent::MouseMove, knob, viewport().mapToGlobal(knob), {}, {}, {});
    QApplication::sendEvent(&viewport(), &move);
    EXPECT_FALSE(document().inGesture());
    EXPECT_EQ(scene(), dragged);
    release();
}

TEST_F(Tuning, DragsTheLandingPointOntoARoofInWind) {
    showYard();
    drag(viewport(), {60, 60}, {60, 130});  // to look down on the roof
    const Scene before = scene();
    ASSERT_EQ(landing().surface, "ground");
    const glm::dvec3 onRoof(21, 5, 1);
    const double pixel = viewport().camera().metresPerPixel(onRoof);
    drag(viewport(), pixelOf(landing().position), pixelOf(onRoof));

    EXPECT_EQ(landing().surface, "house");
    EXPECT_NEAR(landing().position.y, 5.25, 0.001);
    EXPECT_TRUE(isNear(landing().position, onRoof + glm::dvec3(0, 0.25, 0), 3 * pixel));
    EXPECT_LT(body().velocity.z, -1) << "it is thrown into the wind";
    EXPECT_NEAR(aimOf(body().velocity).elevation, 45, 0.01);
    EXPECT_TRUE(shows(sampleAt(track(), 0.9).position, ui::colorOf(body())));
    EXPECT_EQ(undoSteps(), 1);
    press(QKeySequence::Undo);
    EXPECT_EQ(scene(), before);
}

TEST_F(Tuning, ALandingBehindTheHouseIsReachedOverIt) {
    showYard(Engine::box2d);
    press(Qt::Key_A);
    turnWheel(viewport(), viewport().rect().center(), -3);
    drag(viewport(), pixelOf(landing().position), pixelOf({25, 2, 0}));
    EXPECT_EQ(landing().surface, "ground");
    EXPECT_NEAR(landing().position.x, 25, 0.1);
}

TEST_F(Tuning, DraggingTheApexKeepsTheLanding) {
    showYard();
    const glm::dvec3 before = landing().position;
    const glm::dvec3 top = handleOf(Grip::apex).knob;
    drag(viewport(), pixelOf(top), pixelOf(top + glm::dvec3(0, 1.5, 0)));
    EXPECT_NEAR(apex(), top.y + 1.5, 0.1);
    EXPECT_TRUE(isNear(landing().position, before, 0.01));
    EXPECT_EQ(undoSteps(), 1);
}

TEST_F(Tuning, ThePanelSolvesSaysWhyNotAndOffersTheOtherArc) {
    showYard();
    press(Qt::CTRL | Qt::Key_1);
    const glm::dvec3 before = landing().position;
    choose("aimBy", "Flight time");
    type("aim.time", "1,4");
    EXPECT_NEAR(landing().time, 1.4, 0.002);
    EXPECT_TRUE(isNear(landing().position, before, 0.01));

    choose("aimBy", "Range, apex, time");
    type("aim.range", "10");
    type("aim.apex", "8");
    EXPECT_NEAR(landing().range, 10, 0.01);
    EXPECT_NEAR(apex(), 8, 0.01);
    EXPECT_NEAR(landing().time, 1.4, 0.002);
    EXPECT_GT(body().gravityScale, 2);

    push("placeTarget");
    type("gravityScale", "1");
    type("target.position.x", "28");
    choose("aimBy", "Speed, low arc");
    const int steps = undoSteps();
    type("aim.speed", "10");
    EXPECT_THAT(note("aimOutcome"), HasSubstr("Needs at least"));
    EXPECT_EQ(undoSteps(), steps);
    type("aim.speed", "30");
    EXPECT_THAT(note("aimOutcome"), HasSubstr("blocked by \"house\""));
    push("otherArc");
    EXPECT_TRUE(isNear(landing().position, body().target.position, 0.01));
}

TEST_F(Tuning, TheRangeTableIsSeenAndSaved) {
    showYard();
    trigger("tune-aim");
    onNextDialog([&](QWidget& dialog) {
        EXPECT_EQ(dialog.findChild<QTableWidget*>()->item(8, 2)->text(), textOf("range"));
        chooseFile(fileNamed("table.csv"));
        dialog.findChild<QPushButton*>("saveTable")->click();
        dialog.close();
    });
    push("rangeTable");
    EXPECT_THAT(readFile(fileNamed("table.csv"), 1),
                testing::StartsWith("angle,speed,range,apex,time,surface\n5,"));
}

TEST_F(Tuning, SpreadDrawsAHeatMapThatRefinesAndMapsTheHits) {
    showYard();
    press(Qt::Key_7);
    trigger("tune-spread");
    const auto redBeside = [&] {
        return viewportPixels()
            .pixelColor(pixelOf(landing().position + glm::dvec3(0, -0.25, 0.6)))
            .red();
    };
    const int bare = redBeside();
    std::set<std::size_t> counts;
    const auto counting = QObject::connect(&workspace().studies, &ui::Studies::changed, [&] {
        if (const auto& map = workspace().studies.results().heatMap)
            counts.insert(map->summary.shots);
    });
    type("spread.angle", "4");
    QObject::disconnect(counting);
    EXPECT_GE(counts.size(), 3);
    EXPECT_GT(redBeside(), bare + 80);
    EXPECT_LT(textOf("radius50").chopped(2).toDouble(), textOf("radius95").chopped(2).toDouble());

    auto& map = find("hitMap");
    click(map, {map.width() * 3 / 4, 40});
    EXPECT_GT(aimOf(body().velocity).elevation, 55);
    EXPECT_GT(glm::length(body().velocity), 14);
}

TEST_F(Tuning, FitsALogFromTheRealBox2d) {
    Scene design = sceneOf(Engine::box2d, ball({0, 1.5, 0}, {12, 13, 0}), {groundBox(0.5, 0.2)});
    design.bodies[0].linearDamping = 0.05;
    Scene game = design;
    game.bodies[0].linearDamping = 0.15;
    writeFileAtomically(fileNamed("shot.csv"), csvOf(logOf(game, {.duration = 4})));
    show(design);
    press(Qt::CTRL | Qt::Key_3);
    onNextDialog([](QWidget& dialog) { dynamic_cast<QDialog&>(dialog).accept(); });  // its axes
    drop({fileNamed("shot.csv")});
    EXPECT_EQ(note("fitVerdict"), "The game has 0.1 more damping than this design.");
    EXPECT_THAT(note("fitDetails"), HasSubstr("RMS error is 1"));
    EXPECT_NE(find<QTableWidget>("fitRanking").item(0, 0)->text(), "");

    push("applyFit");
    EXPECT_NEAR(body().linearDamping, 0.15, 0.003);
    EXPECT_TRUE(isNear(landing().position,
                       measureShot(simulate(game).tracks[0]).landing.value().position, 0.03));
    EXPECT_EQ(note("fitVerdict"), "The game flies it as this design does.");
    press(QKeySequence::Undo);
    EXPECT_EQ(body().linearDamping, 0.05);
}

TEST_F(Tuning, DrawsOtherEnginesAndPortsToOne) {
    showYard();
    trigger("tune-port");
    auto& engines = find<QTableWidget>("engines");
    const int unreal = static_cast<int>(Engine::unreal);
    EXPECT_GT(engines.item(unreal, 1)->text().chopped(2).toDouble(), 3);
    click(*engines.viewport(),
          engines.visualItemRect(engines.item(unreal, 0)).topLeft() + QPoint(10, 10));
    EXPECT_EQ(engines.item(unreal, 0)->checkState(), Qt::Checked);
    const auto& path = workspace().studies.results().variants.at(unreal).path;
    EXPECT_TRUE(shows(std::ranges::max(path, {}, [](const glm::dvec3& point) { return point.y; }),
                      ui::colorOf(Engine::unreal), 45));

    const glm::dvec3 before = landing().position;
    choose("portEngine", "Bullet (Blender, Panda3D)");
    push("port");
    EXPECT_EQ(scene().world.engine, Engine::bullet);
    EXPECT_DOUBLE_EQ(scene().world.timestep, 1.0 / 60);
    EXPECT_TRUE(isNear(landing().position, before, 0.01));
    EXPECT_THAT(note("portOutcome"), HasSubstr("within 0.0"));
    EXPECT_EQ(undoSteps(), 1);
}

TEST_F(Tuning, AGoalIsSetAndJudgedOnEveryEdit) {
    showYard();
    onNextDialog([](QWidget& dialog) {
        dialog.findChild<QLineEdit*>("least")->clear();
        auto* most = dialog.findChild<QLineEdit*>("most");
        most->clear();
        QTest::keyClicks(most, "6\r");
    });
    QTest::mouseDClick(&find<QLabel>("apex"), Qt::LeftButton);
    settle();
    auto& goals = find<QListWidget>("goals");
    EXPECT_EQ(goals.item(0)->text(), "apex at most 6 m");
    type("elevation", "80");
    EXPECT_THAT(goals.item(0)->text().toStdString(), HasSubstr("6 m, but is 8."));

    onNextDialog([](QWidget& dialog) { dialog.findChild<QPushButton*>("removeGoal")->click(); });
    click(*goals.viewport(), {30, 8});
    EXPECT_THAT(scene().goals, testing::IsEmpty());
    EXPECT_FALSE(goals.isVisible());
}

TEST_F(Tuning, ABlastIsDrawnWhereTheBodyEnds) {
    showYard();
    type("end.fuse", "1");
    type("end.blastRadius", "2");
    EXPECT_THAT(note("story"), HasSubstr("ends on its fuse"));
    const glm::dvec3 end = track().samples.back().position;
    EXPECT_TRUE(shows(end + glm::dvec3(2, 0, 0), ui::colorOf(body()), 70));
}

TEST_F(Tuning, ResultsComeFromBeyondTheDuration) {
    show(loadScene(sourcePath("tests/cli/faults/apex.arc.json")).scene);
    EXPECT_THAT(note("apex"), testing::StartsWith("1146"));
    EXPECT_THAT(note("flightTime"), testing::StartsWith("30.5"));
}

TEST_F(Tuning, ASpeedCapIsShownBesideTheSpeed) {
    show(loadScene(sourcePath("tests/cli/faults/capped.arc.json")).scene);
    EXPECT_THAT(note("inspectorWarning"), HasSubstr("caps speed at 100 m/s"));
    type("speed", "90");
    EXPECT_THROW(find("inspectorWarning"), std::runtime_error);
}

}  // namespace
}  // namespace arcwright::test
