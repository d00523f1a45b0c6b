#include "formats/files.h"
#include "panels/tune/weapon_model.h"
#include "scene/launch.h"
#include "timeline/lanes.h"
#include "ui/editor_fixture.h"
#include "widgets/theme.h"

#include <QClipboard>
#include <QHeaderView>
#include <QMenu>
#include <QTableWidget>
#include <QToolButton>

namespace arcwright::test {
namespace {

class Weapons : public Editor {
protected:
    bool isShown(const QString& widget) {
        return std::ranges::any_of(window().findChildren<QWidget*>(widget), &QWidget::isVisible);
    }

    static void pressIn(QWidget& dialog, const char* button) {
        QTest::mouseClick(dialog.findChild<QPushButton*>(button), Qt::LeftButton);
    }

    glm::dvec3 explosion() { return firstEvent(track(), EventKind::end)->position; }

    void showGrenade() {
        Body grenade = ball({0, 1.6, 0}, {7, 6, 0});
        grenade.radius = 0.2;
        grenade.restitution = grenade.friction = 0.5;
        grenade.ending = {false, 2.5, 2};
        show(sceneOf(Engine::physx, grenade, {ground(0.5, 0.5)}));
    }
};

TEST_F(Weapons, ASectionShowsOnlyOnceItIsAdded) {
    const Body before = body();
    EXPECT_FALSE(isShown("air.model"));
    addSection("Air");
    EXPECT_EQ(body().air.model, DragModel::constant);
    type("air.dragCoefficient", "0.2");
    EXPECT_EQ(body().air.dragCoefficient, 0.2);
    push("remove Air");
    EXPECT_EQ(body(), before);
    EXPECT_FALSE(isShown("air.model"));
}

TEST_F(Weapons, ALaunchIsDraggedOnTheTimeline) {
    addSection("Launcher");
    addSection("Burst");
    ASSERT_EQ(workspace().predictor.prediction().shotsOf(0).size(), 3);
    auto& lanes = find<ui::Lanes>();
    const auto markAt = [&](double time) {
        return QPoint(qRound(lanes.xOf(time)) + 2, ui::Lanes::laneHeight / 2);
    };
    const int steps = document().undoStack().count();
    drag(lanes, markAt(0.5), markAt(1.0));
    EXPECT_NEAR(body().launchDelay, 1.0, 0.021);
    EXPECT_EQ(document().undoStack().count(), steps + 1);
    drag(lanes, markAt(body().launchDelay + 0.2), markAt(body().launchDelay + 0.8));
    EXPECT_NEAR(body().burst.interval, 0.4, 0.021);
}

TEST_F(Weapons, TheExplosionIsDraggedToWhereItShouldBe) {
    showGrenade();
    const glm::dvec3 wanted = explosion() + glm::dvec3(-3, 0, 2);
    drag(viewport(), pixelOf(handleOf(ui::Grip::stop).knob), pixelOf({wanted.x, 0, wanted.z}));
    EXPECT_TRUE(isNear(explosion(), wanted, 0.4));
}

TEST_F(Weapons, SeveralBodiesAreAimedAtOnceEachAtItsOwnAngle) {
    Scene pair = sceneOf(Engine::physx, ball({0, 1, 0}, velocityOf({10, 30})), {ground()});
    pair.bodies[0].target = {TargetKind::point, {25, 0.5, 3}, {}, "", 1};
    pair.bodies.push_back(ball({0, 1, 5}, velocityOf({10, 60})));
    pair.bodies[1].name = "lob";
    pair.bodies[1].ignoresBodies = true;
    show(pair);
    document().select({"ball", "lob"});
    trigger("tune-aim");
    EXPECT_EQ(find<QPushButton>("aim").text(), "Aim 2 bodies");
    push("aim");
    for (const ShotMeasures& measures : workspace().predictor.prediction().measures)
        EXPECT_TRUE(isNear(measures.landing.value().position, {25, 0.5, 3}, 0.02));
    EXPECT_NEAR(aimOf(body(1).velocity).elevation, 60, 1e-3);
}

TEST_F(Weapons, ABombShowsItsReleasePointAndHasItsHandlesOnItsLauncher) {
    trigger("bomb-run-on-a-runway");
    const double delay = body().launchDelay;
    document().select({body().name});
    type("launchDelay", "0.2");
    EXPECT_TRUE(isNear(handleOf(ui::Grip::launch).origin, track().samples.front().position, 1e-3));
    trigger("tune-aim");
    push("release");
    EXPECT_NEAR(body().launchDelay, delay, 0.021);
}

TEST_F(Weapons, TheChargeCurveIsDraggedAndMadeEven) {
    addSection("Charge");
    trigger("tune-aim");
    auto& curve = find("chargeCurve");
    drag(curve, {8, 90}, {8, 71});
    EXPECT_NEAR(body().charge.curve.at(0), 0.5, 0.02);
    document().edit("", [](Scene& edited) { edited.obstacles.resize(1); });
    document().edit("", [](Scene& edited) { edited.bodies.resize(1); });
    settle();
    push("evenCharge");
    const auto& fan = workspace().studies.results().chargeFan;
    const auto rangeOf = [&](std::size_t arc) {
        return fan.at(arc).row.flight.landing.value().range;
    };
    EXPECT_NEAR(rangeOf(5), (rangeOf(0) + rangeOf(10)) / 2, 0.02);
}

TEST_F(Weapons, ARifleIsZeroedInItsDropTable) {
    trigger("three-rifles-compared");
    trigger("tune-aim");
    onNextDialog([](QWidget& dialog) {
        auto& distance = *dialog.findChild<QLineEdit*>("zeroDistance");
        const QTableWidget& table = *dialog.findChild<QTableWidget*>();
        activate(dialog);
        distance.setFocus();
        distance.selectAll();
        QTest::keyClicks(&distance, table.item(3, 0)->text().chopped(2) + '\r');
        pressIn(dialog, "zero");
        dialog.findChild<QComboBox*>("dropUnit")->setCurrentIndex(2);
        EXPECT_EQ(table.item(3, 1)->text(), "0.00 MOA");
        dialog.close();
    });
    push("dropTable");
    EXPECT_EQ(document().undoStack().undoText(), "Zero");
}

TEST_F(Weapons, SolveShowsBeforeAndAfterAndIsOneUndoStep) {
    showGrenade();
    document().edit("", [](Scene& edited) {
        edited.goals = {{"ball", Figure::range, 20, 21, {}}};
    });
    settle();
    const Scene before = scene();
    for (const bool keeps : {false, true}) {
        onNextDialog([&](QWidget& dialog) {
            pressIn(dialog, "solve");
            const QTableWidget& goals = *dialog.findChild<QTableWidget*>("solveGoalList");
            EXPECT_THAT(goals.item(0, 1)->text().toStdString(), testing::HasSubstr("under"));
            EXPECT_THAT(goals.item(0, 2)->text().toStdString(), testing::StartsWith("20."));
            EXPECT_NE(scene(), before);
            keeps ? pressIn(dialog, "keepSolution") : void(dialog.close());
        });
        push("solveGoals");
        EXPECT_EQ(workspace().studies.results().verdicts.at(0).second.isMet, keeps);
    }
    document().undoStack().undo();
    EXPECT_EQ(scene(), before);
}

TEST_F(Weapons, AVariantFollowsItsBaseUntilItOverrides) {
    press(Qt::CTRL | Qt::SHIFT | Qt::Key_D);
    type("mass", "7");
    document().select({"grenade"});
    type("mass", "2");
    type("friction", "0.25");
    EXPECT_EQ(std::pair(body(1).mass, body(1).friction), std::pair(7.0, 0.25));
    document().select({body(1).name});
    settle();
    EXPECT_FALSE(isShown("reset friction"));
    find<QToolButton>("reset mass").click();
    EXPECT_EQ(body(1).mass, 2);
}

class WeaponTable : public Weapons {
protected:
    WeaponTable() {
        press(Qt::CTRL | Qt::Key_T);
        activate(*table().window());
        table().setFocus();
        wait();
    }

    QTableView& table() { return find<QTableView>("shots"); }
    ui::WeaponModel& model() { return dynamic_cast<ui::WeaponModel&>(*table().model()); }

    void wait() {
        settle();
        ASSERT_TRUE(QTest::qWaitFor([&] { return !model().isBusy(); }, 60'000));
    }

    QModelIndex cell(int row, const char* key) {
        return model().index(
            row, 1 + static_cast<int>(std::ranges::find(model().columns(), key, &TableColumn::key) -
                                      model().columns().begin()));
    }

    void clickCell(const QModelIndex& index, Qt::KeyboardModifiers modifiers = {}) {
        click(*table().viewport(), table().visualRect(index).center(), modifiers);
    }

    void paste(const QString& text) {
        QGuiApplication::clipboard()->setText(text);
        QTest::keyClick(&table(), Qt::Key_V, Qt::ControlModifier);
        wait();
    }
};

TEST_F(WeaponTable, IsEditedInPlaceSortsAndIsColouredByGoals) {
    click(*table().horizontalHeader()->viewport(),
          {table().visualRect(cell(0, "apex")).center().x(), 8});
    EXPECT_EQ(model().row(0).name, "beach ball");
    clickCell(cell(1, "angle"));
    QTest::keyClick(&table(), Qt::Key_5);
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
    QApplication::processEvents();
    wait();
    EXPECT_NEAR(aimOf(body().velocity).elevation, 5, 1e-4);
    EXPECT_EQ(model().row(0).name, "grenade");

    document().edit("", [](Scene& edited) {
        edited.goals = {{"grenade", Figure::apex, {}, 3, {}},
                        {"beach ball", Figure::apex, 50, {}, {}}};
    });
    wait();
    EXPECT_EQ(cell(0, "apex").data(Qt::BackgroundRole).value<QColor>().rgb(),
              ui::theme::good.rgb());
    EXPECT_EQ(cell(1, "apex").data(Qt::BackgroundRole).value<QColor>().rgb(),
              ui::theme::danger.rgb());
}

TEST_F(WeaponTable, AHalfTypedValueOutlastsTheResultsOfTheEditBefore) {
    clickCell(cell(0, "mass"));
    document().edit("Gravity", [](Scene& edited) { edited.world.gravity *= 0.5; });
    QTest::keyClick(&table(), Qt::Key_1);
    wait();
    QTest::keyClicks(QApplication::focusWidget(), "2\r");
    QApplication::processEvents();
    EXPECT_EQ(body().mass, 12);
}

TEST_F(WeaponTable, CopiesAndPastesWithASpreadsheet) {
    const Scene before = scene();
    QTest::keyClick(&table(), Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&table(), Qt::Key_C, Qt::ControlModifier);
    const QString whole = QGuiApplication::clipboard()->text();
    EXPECT_THAT(
        whole.toStdString(),
        testing::MatchesRegex("name\tspeed\tangle\t[^\n]*\ngrenade\t[^\n]*\nbeach ball\t[^\n]*\n"));
    paste(whole);
    EXPECT_EQ(scene(), before);

    clickCell(cell(0, "speed"));
    paste("20\t30,5\r\n21\t31\r\n");
    EXPECT_TRUE(isNear(body(0).velocity,
                       velocityOf({20, 30.5, aimOf(before.bodies[0].velocity).heading}), 1e-4));
    EXPECT_NEAR(aimOf(body(1).velocity).speed, 21, 1e-4);
    clickCell(cell(0, "mass"));
    clickCell(cell(1, "mass"), Qt::ShiftModifier);
    paste("3");
    EXPECT_EQ(body(0).mass + body(1).mass, 6);
    paste("4\n-1\n");
    EXPECT_THAT(textOf("shotNote").toStdString(),
                testing::HasSubstr("mass of \"beach ball\": must be above 0"));
    EXPECT_EQ(body(0).mass, 3);
}

TEST_F(WeaponTable, ShowsTakesAndCopiesTheChosenUnits) {
    trigger("units-imperial");
    activate(*table().window());
    table().setFocus();
    EXPECT_EQ(model().headerData(cell(0, "speed").column(), Qt::Horizontal, Qt::DisplayRole),
              "Launch\nspeed ft/s");
    clickCell(cell(0, "speed"));
    QTest::keyClick(&table(), Qt::Key_5);
    QTest::keyClicks(QApplication::focusWidget(), "0\r");
    wait();
    EXPECT_NEAR(aimOf(body().velocity).speed, 15.24, 1e-4);
    EXPECT_EQ(cell(0, "speed").data().toString(), "50");
    paste("100");
    EXPECT_NEAR(aimOf(body().velocity).speed, 30.48, 1e-4);

    // What was copied names its units, so it means the same in any.
    const Scene before = scene();
    QTest::keyClick(&table(), Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&table(), Qt::Key_C, Qt::ControlModifier);
    const QString whole = QGuiApplication::clipboard()->text();
    EXPECT_THAT(whole.toStdString(), testing::StartsWith("name\tspeed (ft/s)\tangle\t"));
    trigger("units-unreal");
    activate(*table().window());
    paste(whole);
    EXPECT_EQ(scene(), before);
    paste("name\tspeed (kn)\ngrenade\t36\n");
    EXPECT_EQ(cell(0, "speed").data().toString(), "1852");
}

TEST_F(WeaponTable, AnOpenListKeepsItsChoiceWhenResultsArrive) {
    model().showColumn(*findTableColumn(MoverKind::body, "air.model"), true);
    document().edit("Gravity", [](Scene& edited) { edited.world.gravity *= 0.5; });
    table().edit(cell(0, "air.model"));
    auto& list = *table().findChild<QComboBox*>();
    QTest::keyClick(&list, Qt::Key_Space);
    list.setCurrentIndex(2);
    wait();
    emit model().dataChanged(cell(0, "air.model"), cell(0, "air.model"));
    EXPECT_EQ(list.currentIndex(), 2);
    list.hidePopup();
}

TEST_F(WeaponTable, ExportsAndImportsCsvWithAPreview) {
    chooseFile(fileNamed("weapons"));
    push("saveShots");
    EXPECT_THAT(readFile(fileNamed("weapons.csv"), 1),
                testing::MatchesRegex("name,speed,angle,.*\ngrenade,.*\nbeach ball,[^\n]*\n"));
    writeFileAtomically(fileNamed("weapons.csv"), "name;mass\ngrenade;1,5\n");
    onNextDialog([&](QWidget& files) {
        onNextDialog([](QWidget& preview) {
            EXPECT_EQ(preview.findChild<QTableWidget*>("tableChanges")->item(0, 3)->text(), "1.5");
            pressIn(preview, "takeChanges");
        });
        auto* name = files.findChild<QLineEdit*>("fileNameEdit");
        name->setText(fileNamed("weapons.csv"));
        QTest::keyClick(name, Qt::Key_Return);
    });
    push("importWeapons");
    EXPECT_EQ(body().mass, 1.5);

    choose("shotSource", "The presets");
    wait();
    EXPECT_EQ(model().row(0).name, "arrow");
    EXPECT_FALSE(model().flags(cell(0, "mass")).testFlag(Qt::ItemIsEditable));
}

}  // namespace
}  // namespace arcwright::test
