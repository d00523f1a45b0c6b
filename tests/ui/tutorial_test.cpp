// docs/tutorial.md, step by step, and other whole tasks. With ARCWRIGHT_PICTURES, which `./run
// docs` sets to a folder, it also saves the manual's pictures.
#include "document/editing/edits.h"
#include "formats/scenes/scene_file.h"
#include "panels/combat/envelope_view.h"
#include "panels/tune/weapon_model.h"
#include "shell/pictures/screenshot.h"
#include "ui/exchange_fixture.h"

#include <QDockWidget>
#include <QListWidget>
#include <QTableWidget>

namespace arcwright::test {
namespace {

using testing::HasSubstr;

class Tutorial : public Exchange {
protected:
    static void keep(const QString& name, const std::function<QImage()>& take) {
        const QString folder = qEnvironmentVariable("ARCWRIGHT_PICTURES");
        if (!folder.isEmpty()) ui::savePicture(folder + '/' + name + ".png", take(), {});
    }
    void picture(const QString& name) {
        keep(name, [this] { return ui::takeScreenshot(window(), time()); });
    }

    // It shows a game's folder, and not that of the test.
    static void exportPicture(const QString& name, QWidget& dialog, const QString& place) {
        auto* folder = dialog.findChild<QLineEdit*>("exportFolder");
        const QString own = folder->text();
        folder->setText("/games/siege/" + place);
        QTest::qWait(300);
        keep(name, [&] { return dialog.grab().toImage(); });
        folder->setText(own);
    }

    void addGoal(const QString& figure, const QString& least, const QString& most) {
        onNextDialog([&](QWidget& dialog) {
            auto* figures = dialog.findChild<QComboBox*>("figure");
            figures->setCurrentIndex(figures->findText(figure));
            for (const auto& [name, text] : {std::pair("least", least), {"most", most}}) {
                auto* field = dialog.findChild<QLineEdit*>(name);
                field->selectAll();
                QTest::keyClick(field, Qt::Key_Delete);
                QTest::keyClicks(field, text);
            }
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        press(Qt::CTRL | Qt::Key_G);
    }

    auto goalsMet() {
        return std::ranges::count_if(workspace().studies.results().verdicts,
                                     [](const auto& each) { return each.second.isMet; });
    }
};

TEST_F(Tutorial, FromAPresetThroughAWindowToGodot) {
    press(QKeySequence::New);
    press(Qt::Key_Delete);
    press(Qt::CTRL | Qt::Key_P);
    QTest::keyClicks(&find("presetFilter"), "grenade");
    push("add-preset button");

    press(Qt::CTRL | Qt::Key_1);
    choose("aimBy", "Range and apex");
    type("aim.range", "25");
    type("aim.apex", "5.5");
    addGoal("Range", "24.9", "25.1");
    addGoal("Apex", "", "6");
    EXPECT_EQ(goalsMet(), 2) << writeScene(scene());
    EXPECT_TRUE(viewport().rect().contains(pixelOf({25, 0, 0}))) << "the view follows the shot";
    EXPECT_TRUE(viewport().rect().contains(pixelOf(track().samples.back().position)))
        << "and its explosion";
    EXPECT_GT(window().tuning().height(), 400);
    picture("tutorial-aim");

    trigger("window");
    clickRow(1);
    type("end.fuse", "3");
    type("restitution", "0.6");
    addGoal("Hits the target", "", "");
    addGoal("Bounces", "2", "2");
    EXPECT_EQ(goalsMet(), 4);
    press(Qt::Key_F);
    workspace().playhead.seek(1.2);
    picture("tutorial-window");

    exportTo("Godot", project.path("arcwright"), [&](QWidget& dialog) {
        exportPicture("tutorial-export", dialog, "arcwright");
        clickIn(dialog, "portFirst");
    });
    EXPECT_EQ(std::tuple(scene().world.engine, goalsMet()), std::tuple(Engine::godot4, 4));
    EXPECT_EQ(body().velocity.z, 0.0) << "the solver leaves no dust";
    EXPECT_TRUE(QFile::exists(project.path("arcwright/grenade.tscn")));
}

TEST_F(Tutorial, FromTheExportDialogToUnityAndUnreal) {
    exportTo("Unity", project.path("unity"),
             [](QWidget& dialog) { exportPicture("export-unity", dialog, "Assets/Arcwright"); });
    EXPECT_TRUE(QFile::exists(project.path("unity/grenade.prefab")));
    exportTo("Unreal", project.path("unreal"),
             [](QWidget& dialog) { exportPicture("export-unreal", dialog, "Plugins/Arcwright"); });
    EXPECT_TRUE(QFile::exists(project.path("unreal/Arcwright.uplugin")));
}

TEST_F(Tutorial, FromAFightToItsDebrief) {
    trigger("fighter-against-a-bomber");
    press(Qt::Key_B);
    auto& log = find<QListWidget>("shotLog");
    ASSERT_TRUE(QTest::qWaitFor([&] { return log.count() > 2; }, 60'000));
    click(*log.viewport(), log.visualItemRect(log.item(2)).center());
    EXPECT_GT(time(), 1);
    picture("debrief");

    document().select({"left missile"});
    press(Qt::CTRL | Qt::Key_1);
    const auto& view = dynamic_cast<ui::EnvelopeView&>(find("envelope"));
    ASSERT_TRUE(QTest::qWaitFor([&] { return !view.envelope().cells.empty(); }, 60'000));
    EXPECT_EQ(view.envelope().target, "bomber");
    picture("envelope");
}

TEST_F(Tutorial, FromTheTableToSolve) {
    trigger("three-rifles-compared");
    document().edit("", [](Scene& edited) { edited.goals.at(0).most = 0.25; });
    press(Qt::CTRL | Qt::Key_T);
    auto& table = find<QTableView>("shots");
    ASSERT_TRUE(QTest::qWaitFor(
        [&] { return !dynamic_cast<ui::WeaponModel&>(*table.model()).isBusy(); }, 60'000));
    EXPECT_EQ(goalsMet(), 3);
    table.window()->resize(table.window()->width(), 210);
    keep("weapon-table", [&] { return table.window()->grab().toImage(); });
    table.window()->close();
    activate(window());

    onNextDialog([](QWidget& dialog) {
        clickIn(dialog, "solve");
        dialog.resize(dialog.width(), 380);
        keep("solve", [&] { return dialog.grab().toImage(); });
        clickIn(dialog, "keepSolution");
    });
    press(Qt::CTRL | Qt::Key_5);
    EXPECT_EQ(goalsMet(), 4);
}

TEST_F(Tutorial, AfterAPortTheOldExportIsNotRepeated) {
    project.write("ProjectSettings/ProjectVersion.txt", "m_EditorVersion: 2022.3.1f1\n");
    exportTo("Unity", project.path());
    const std::string forUnity = project.read("Assets/Arcwright/grenade.asset");
    press(Qt::CTRL | Qt::Key_4);
    choose("portEngine", "Godot 4 (GodotPhysics)");
    push("port");
    onNextDialog([](QWidget& dialog) {
        EXPECT_EQ(dialog.findChild<QComboBox*>("exportTarget")->currentText(), "Godot 4");
        dialog.close();
    });
    press(Qt::Key_F6);
    EXPECT_EQ(project.read("Assets/Arcwright/grenade.asset"), forUnity);
}

TEST_F(Tutorial, TheTableShowsWhatWindDoesToAShot) {
    trigger("2d-artillery-duel-in-wind");
    press(Qt::CTRL | Qt::Key_T);
    choose("shotSource", "One body in each wind");
    const auto& table = dynamic_cast<const ui::WeaponModel&>(*find<QTableView>("shots").model());
    ASSERT_TRUE(QTest::qWaitFor([&] { return !table.isBusy(); }, 60'000));
    const auto rangeIn = [&table](const QString& wind) {
        const int row =
            table.match(table.index(0, 0), Qt::DisplayRole, wind, 1, Qt::MatchEndsWith).at(0).row();
        return table.row(row).figures.at(Figure::range).value.value();
    };
    EXPECT_NEAR(rangeIn("headwind 2.0 m/s²"), textOf("range").chopped(2).toDouble(), 0.005);
    EXPECT_GT(rangeIn("calm"), textOf("range").chopped(2).toDouble() + 10);
}

TEST_F(Tutorial, AFlakGunKeepsItsSpeedAndSaysThatItHits) {
    Scene sky = flightOf(jet({-200, 150, 300}, 40), 8);
    sky.bodies = {ball({0, 1, 0}, {0, 150, 200})};
    sky.bodies[0].target = {TargetKind::track, {}, {}, "jet", 3};
    show(sky);
    EXPECT_THAT(textOf("story").toStdString(), HasSubstr("misses jet by"));
    press(Qt::CTRL | Qt::Key_1);
    push("aim");
    EXPECT_NEAR(glm::length(body().velocity), 250, 1e-3);
    EXPECT_THAT(textOf("story").toStdString(), HasSubstr("hits jet at 1."));
}

TEST_F(Tutorial, ResultsCompareWithAPinnedGhost) {
    press(Qt::Key_G);
    type("speed", "*1.1");
    EXPECT_TRUE(textOf("range change").startsWith("+3."));
    press(Qt::SHIFT | Qt::Key_G);
    EXPECT_EQ(textOf("range change"), "");
}

TEST_F(Tutorial, AWaypointJoinsItsLegAndTheTimelineSaysWhyTheNavigatorSwerves) {
    Scene field = flightOf(piloted(jet({0, 60, 0}, 40), {{0, 60, 900}}), 30);
    field.obstacles.push_back(box("tower", {10, 75, 450}, {90, 150, 60}));
    show(field);
    const auto isAvoiding = [](const Band& band) { return band.kind == BandKind::avoiding; };
    ASSERT_TRUE(std::ranges::any_of(track().bands, isAvoiding));
    EXPECT_LT(sampleAt(track(), std::ranges::find_if(track().bands, isAvoiding)->from).position.z,
              420);

    ui::addWaypoint(document(), glm::dvec3(-160, 60, 450));
    settle();
    EXPECT_EQ(scene().aircraft[0].pilot.waypoints.front().x, -160);
    EXPECT_TRUE(std::ranges::none_of(track().bands, isAvoiding));
}

}  // namespace
}  // namespace arcwright::test
