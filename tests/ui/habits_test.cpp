// What a designer expects of any editor: the clipboard, groups, units, search, ghosts and pictures.
#include "document/palette.h"
#include "formats/scenes/scene_file.h"
#include "panels/outliner/outliner.h"
#include "scene/variants.h"
#include "shell/pictures/screenshot.h"
#include "support/exports.h"
#include "ui/editor_fixture.h"
#include "widgets/number_parser.h"
#include "widgets/theme.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QImageReader>

namespace arcwright::test {
namespace {

using Habits = Editor;

TEST(ParseNumber, TakesEitherDecimalMarkAndSums) {
    for (const auto& [text, value] : {std::pair("2,5", 2.5),
                                      {" -2.5e1 ", -25.0},
                                      {"1/60", 1.0 / 60},
                                      {"12*0.8", 9.6},
                                      {"2 + 3 × (4 − 1)", 11.0},
                                      {"8/2/2", 2.0},
                                      {"１２。５", 12.5},
                                      {"-.5*-4", 2.0}})
        EXPECT_EQ(ui::parseNumber(text), value) << text;
    for (const char* bad : {"", "abc", "1,000.5", "1/0", "nan", "1 2", "(1", "2*", "3 m", "1e999"})
        EXPECT_EQ(ui::parseNumber(bad), std::nullopt) << bad;
    EXPECT_EQ(ui::parseNumber(QString(100'000, '(')), std::nullopt);
}

TEST(ParseNumber, TakesTheUnitsThatSuitItsQuantity) {
    const auto parsed = [](const char* text, const char* unit) {
        return ui::parseNumber(text, {unit, unit}).value_or(-1.0);
    };
    EXPECT_EQ(parsed("2800 ft/s", "m/s"), 853.44);
    EXPECT_EQ(parsed("90KM/H", "m/s"), 25.0);
    EXPECT_DOUBLE_EQ(parsed("150 gr", "kg"), 0.0097198365);
    EXPECT_EQ(parsed("9 g", "kg"), 0.009);
    EXPECT_EQ(parsed("2 g", "m/s²"), 19.6133);
    EXPECT_EQ(parsed("1/2 ft", "m"), 0.1524);
    EXPECT_EQ(parsed("5 ft + 3 in + 1", "m"), 2.6002);
    EXPECT_EQ(parsed("7.62 mm / 2", "m"), 0.00381);
    EXPECT_EQ(parsed("100 rpm", "°/s"), 600.0);
    for (const char* bad : {"3 kg", "3 ft/s", "3 ms", "2 ft * 3 ft", "ft", "2,800 ft"})
        EXPECT_EQ(parsed(bad, "m"), -1.0) << bad;
    EXPECT_EQ((*ui::parseAdjustment("+=10%", {"ft", "m", 0.3048}))(50.0), 55.0);
    EXPECT_EQ((*ui::parseAdjustment("-=10", {"ft", "m", 0.3048}))(4.0), 0.952);
    EXPECT_EQ((*ui::parseAdjustment("*2", {"ft", "m", 0.3048}))(4.0), 8.0);
}

TEST_F(Habits, TabGoesFromFieldToFieldAndSearchesEndWithTheScene) {
    find("velocity.z").setFocus(Qt::TabFocusReason);
    press(Qt::Key_Tab);
    EXPECT_FALSE(QApplication::focusWidget()->objectName().startsWith("reset"));
    press(Qt::SHIFT | Qt::Key_Backtab);
    EXPECT_EQ(QApplication::focusWidget()->objectName(), "reset velocity");

    for (const char* search : {"inspectorSearch", "filter"})
        QTest::keyClicks(&find(search), "fuse");
    trigger("ramp-and-backspin");
    for (const char* search : {"inspectorSearch", "filter"})
        EXPECT_EQ(find<QLineEdit>(search).text(), "");
}

TEST_F(Habits, ABodyThatGetsALauncherStartsAtIt) {
    document().select({"beach ball"});
    settle();
    addSection("Launcher");
    choose("launcher.object", "grenade");
    EXPECT_EQ(std::tuple(body(1).launcher.object, body(1).position),
              std::tuple("grenade", glm::dvec3(0.0)));
}

TEST_F(Habits, ObjectsAreCopiedBetweenWindowsWithTheirWeaponsAndGoals) {
    show(example("fighter-against-a-bomber"));
    document().select({"fighter"});
    const Names armed = withPayload(scene(), {"fighter"});
    ASSERT_GT(armed.size(), 1U);
    press(QKeySequence::Copy);
    press(QKeySequence::Paste);
    ASSERT_EQ(withPayload(scene(), {"fighter 2"}), document().selection());
    EXPECT_EQ(document().selection().size(), armed.size());
    EXPECT_EQ(scene().aircraft.back().pilot.target, "bomber");
    EXPECT_EQ(std::ranges::count(scene().goals, "fighter 2", &Goal::object), 2);

    document().select({"fighter"});
    press(QKeySequence::Cut);
    EXPECT_EQ(findObject(scene(), "fighter"), nullptr);
    Driver other;
    other.press(QKeySequence::Paste);
    EXPECT_EQ(other.document().selection(), armed);
    EXPECT_EQ(other.scene().aircraft.at(0).pilot.target, "");  // there is no bomber here
    EXPECT_EQ(other.scene().goals.size(), 2U);

    QApplication::clipboard()->setText("a shopping list");
    other.press(QKeySequence::Paste);
    EXPECT_EQ(other.document().undoStack().count(), 1);
}

TEST_F(Habits, WhatIsCutAndPastedBackIsStillABaseAndATarget) {
    Scene start = volley(1, 1);
    const std::string base = start.bodies[0].name;
    addVariant(start, base);
    start.bodies[1].overrides.insert("radius");  // though it has the base's value
    start.missiles = {seeker({50, 5, 0}, {0, 50, 50})};
    start.missiles[0].target = base;
    show(start);
    const Body variant = body(1);
    press(QKeySequence::Cut);
    ASSERT_EQ(body().basedOn, "");
    const Scene without = scene();
    press(QKeySequence::Paste);
    EXPECT_EQ(body(), variant);
    EXPECT_EQ(scene().missiles[0].target, base);

    show(without);  // another scene, whose objects only have the same names
    press(QKeySequence::Paste);
    EXPECT_EQ(std::tuple(body().basedOn, body(1).name), std::tuple("", base));
}

TEST_F(Habits, APastedShotHangsOnlyOnItsLaunchersNamesakeOfTheSameKind) {
    Scene armed = flightOf(jet({0, 50, 0}, 40), 1);
    armed.bodies = {ball({0, -1, 0}, {0, 0, 9})};
    armed.bodies[0].launcher.object = "jet";
    show(armed);
    press(QKeySequence::Copy);
    show(flightOf(jet({9, 80, 0}, 50), 1));
    press(QKeySequence::Paste);
    EXPECT_EQ(body().launcher.object, "jet");

    Scene other = volley(1, 1);
    other.bodies[0].name = "jet";
    show(other);
    press(QKeySequence::Paste);
    EXPECT_EQ(body(1).launcher.object, "");
}

TEST_F(Habits, UndoDropsAnUnfinishedRenameInAGroup) {
    document().edit("Group", [](Scene& scene) { scene.bodies[1].group = "toys"; });
    document().select({"grenade"});
    type("mass", "7");
    document().select({"beach ball"});
    press(Qt::Key_F2);
    QTest::keyClicks(QApplication::focusWidget(), "dud");
    document().undoStack().undo();  // as the toolbar does, which leaves the keyboard in the row
    EXPECT_EQ(std::tuple(body(1).name, document().undoStack().count()),
              std::tuple("beach ball", 2));
    document().undoStack().redo();
    EXPECT_EQ(body().mass, 7);
}

TEST_F(Habits, ACommandMayEndARenameThatTakesItsRowAway) {
    document().edit("Group", [](Scene& scene) { scene.bodies[1].group = "toys"; });
    document().select({"beach ball"});
    window().outliner().setFilter("beach");
    press(Qt::Key_F2);
    QTest::keyClicks(QApplication::focusWidget(), "dud");
    trigger("group");
    EXPECT_EQ(body(1).name, "dud");
}

TEST_F(Habits, ARenameWaitsWhileADialogWorksOnItsObject) {
    press(Qt::CTRL | Qt::Key_1);
    press(Qt::Key_F2);
    QTest::keyClicks(QApplication::focusWidget(), "dud");
    onNextDialog([this](QWidget& dialog) {
        activate(dialog);
        dialog.findChild<QComboBox*>("dropUnit")->setCurrentIndex(1);
        EXPECT_EQ(body().name, "grenade");
        dialog.close();
    });
    find<QAbstractButton>("dropTable").click();
    press(Qt::Key_Return);
    EXPECT_EQ(body().name, "dud");
}

TEST_F(Habits, AHalfTypedNameOutlastsAnotherEdit) {
    press(Qt::Key_F2);
    QTest::keyClicks(QApplication::focusWidget(), "dud");
    document().edit("Gravity", [](Scene& scene) { scene.world.gravity *= 0.5; });
    settle();
    press(Qt::Key_Return);
    EXPECT_EQ(body().name, "dud");
}

TEST_F(Habits, ARenameThatWasEnteredIsDoneBeforeTheNextDialogOpens) {
    press(Qt::CTRL | Qt::Key_1);
    press(Qt::Key_F2);
    QTest::keyClicks(QApplication::focusWidget(), "dud\r");
    onNextDialog([](QWidget& dialog) {
        dialog.findChild<QComboBox*>("dropUnit")->setCurrentIndex(1);
        EXPECT_EQ(dialog.windowTitle(), "Drop Table of dud");
        dialog.close();
    });
    find<QAbstractButton>("dropTable").click();
}

TEST_F(Habits, ARenameKeepsTheRestOfTheSelection) {
    clickRow(4, Qt::ControlModifier);
    press(Qt::Key_F2);
    QTest::keyClicks(QApplication::focusWidget(), "fence");
    onNextDialog([](QWidget& dialog) { static_cast<QDialog&>(dialog).accept(); });
    trigger("save-preset");
    EXPECT_EQ(document().selection(), (Names{"grenade", "fence"}));
    EXPECT_TRUE(workspace().shelf.hasOwn("grenade"));
}

TEST_F(Habits, ADuplicateKeepsItsGoals) {
    show(example("charged-bow-on-a-range"));
    press(Qt::CTRL | Qt::Key_D);
    EXPECT_EQ(std::ranges::count(scene().goals, "charged bow 2", &Goal::object), 3);
    EXPECT_EQ(scene().goals.size(), 6U);
}

TEST_F(Habits, ASectionsValuesAreCopiedAndNothingElse) {
    const auto chooseFromSection = [this](int item) {
        emit find("section Contact").customContextMenuRequested({5, 5});
        auto& menu = find<QMenu>("sectionMenu");
        QTest::mouseClick(&menu, Qt::LeftButton, {},
                          menu.actionGeometry(menu.actions().at(item)).center());
        activate(window());
        settle();
    };
    type("friction", "0.123");
    chooseFromSection(0);
    clickRow(2);
    Body expected = body(1);
    chooseFromSection(1);
    expected.friction = 0.123;
    expected.restitution = body(0).restitution;
    EXPECT_EQ(body(1), expected);
}

TEST_F(Habits, AGroupIsSelectedHiddenRenamedAndSavedAsOne) {
    document().select({"wall", "crate"});
    press(Qt::CTRL | Qt::SHIFT | Qt::Key_G);
    QTest::keyClicks(QApplication::focusWidget(), "props\r");
    settle();
    ui::Outliner& outliner = window().outliner();
    const QModelIndex group = outliner.model()->index(4, 0);
    ASSERT_EQ(group.data().toString(), "props");
    ASSERT_EQ(outliner.model()->rowCount(group), 2);

    clickRow(3);
    QTest::keyClick(&outliner, Qt::Key_Down);
    EXPECT_EQ(document().selection(), (Names{"wall", "crate"}));
    press(Qt::Key_F2);
    QTest::keyClicks(QApplication::focusWidget(), "cover\r");
    settle();
    click(*outliner.viewport(), outliner.visualRect(outliner.model()->index(4, 1)).center());
    const Scene saved = readScene(writeScene(scene())).scene;
    for (const char* name : {"wall", "crate"}) {
        EXPECT_EQ(findObject(saved, name)->group, "cover");
        EXPECT_TRUE(findObject(saved, name)->hidden);
    }

    document().select({"wall", "crate", "boulder"});
    trigger("group");
    EXPECT_EQ(findObject(scene(), "boulder")->group, "cover");
    trigger("ungroup");
    EXPECT_EQ(outliner.model()->rowCount(), 7);
}

TEST_F(Habits, SelectAllKeepsToTheFilter) {
    press(QKeySequence::Find);
    QTest::keyClicks(QApplication::focusWidget(), "all\r");
    press(QKeySequence::SelectAll);
    EXPECT_EQ(document().selection(), (Names{"beach ball", "wall"}));
}

TEST_F(Habits, ThePaletteRunsACommandOrSelectsAnObject) {
    const auto run = [this](const char* typed) {
        onNextDialog([typed](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>("commandSearch"), typed);
        });
        press(Qt::CTRL | Qt::Key_K);
        activate(window());
    };
    run("boul\r");
    EXPECT_EQ(document().selection(), Names{"boulder"});
    run("add cyl\r");
    EXPECT_EQ(scene().obstacles.back().shape, Shape::cylinder);
    run("nothing of the kind\r");
    EXPECT_EQ(document().undoStack().count(), 1);
}

TEST_F(Habits, ThePalettesArrowsStopAtTheEndsOfItsList) {
    onNextDialog([](QWidget& dialog) {
        auto* field = dialog.findChild<QLineEdit*>("commandSearch");
        for (const char* typed : {"nothing of the kind", "select ball"}) {
            field->selectAll();
            QTest::keyClicks(field, typed);
            for (const Qt::Key key : {Qt::Key_Up, Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_Down})
                QTest::keyClick(field, key);
        }
        QTest::keyClick(field, Qt::Key_Return);
    });
    press(Qt::CTRL | Qt::Key_K);
    EXPECT_EQ(document().selection(), Names{"beach ball"});
}

TEST_F(Habits, TheInspectorsSearchReachesASectionThatIsNotAddedYet) {
    EXPECT_ANY_THROW(find("motor.thrust"));
    press(Qt::CTRL | Qt::SHIFT | Qt::Key_F);
    QTest::keyClicks(QApplication::focusWidget(), "THRU");
    EXPECT_ANY_THROW(find("mass"));
    type("motor.thrust", "5");
    find<QLineEdit>("inspectorSearch").clear();
    EXPECT_NO_THROW(find("mass"));
    EXPECT_EQ(find<QLineEdit>("motor.thrust").text(), "5");
}

TEST_F(Habits, AGhostIsSavedWithTheSceneAndFollowsItsObject) {
    const Track pinned = track();
    press(Qt::Key_G);
    type("speed", "12");
    const QString change = textOf("range change");
    ASSERT_TRUE(change.startsWith('-'));
    saveScene(fileNamed("ghost.arc.json"), scene());
    show(loadScene(fileNamed("ghost.arc.json")).scene);
    EXPECT_EQ(textOf("range change"), change);

    document().editAndSelect("Rename", [](Scene& edited) {
        renameObject(edited, "grenade", "egg");
        return Names{"egg"};
    });
    for (const Sample& sample : pinned.samples) {
        ASSERT_LT(glm::distance(sampleAt(workspace().pins.find("egg")->track, sample.time).position,
                                sample.position),
                  1e-4);
    }
    press(Qt::SHIFT | Qt::Key_G);
    EXPECT_TRUE(workspace().pins.all().empty());
    document().undoStack().undo();
    EXPECT_EQ(workspace().pins.all().size(), 1U);
}

TEST_F(Habits, APictureHasItsChosenSizeAndNoHandles) {
    const auto pixelsOf = [](const QImage& image, const QColor& color) {
        int count = 0;
        for (int index = 0; index < image.width() * image.height(); ++index)
            count += image.pixel(index % image.width(), index / image.width()) == color.rgb();
        return count;
    };
    const QImage shown = viewport().capture();
    onNextDialog([this](QWidget& dialog) {
        dialog.findChild<QComboBox*>("pictureSize")->setCurrentText("2000x500");
        dialog.findChild<QAbstractButton*>("pictureLabels")->click();
        chooseFile(fileNamed("wide.png"));
        dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Save)->click();
    });
    press(Qt::SHIFT | Qt::Key_F12);
    const QImage picture(fileNamed("wide.png"));
    ASSERT_EQ(picture.size(), QSize(2000, 500));
    EXPECT_GT(pixelsOf(picture, ui::colorOf(body())), 100);
    EXPECT_GT(pixelsOf(shown, ui::theme::axes[1]), 0);
    EXPECT_EQ(pixelsOf(picture, ui::theme::axes[1]), 0);
    EXPECT_EQ(viewport().capture(), shown);
}

TEST_F(Habits, AClipIsTheTrimmedTimelineAsAGif) {
    document().edit("Trim", [](Scene& edited) { edited.trim = {0.4, 0.6}; });
    onNextDialog([this](QWidget& dialog) {
        dialog.findChild<QComboBox*>("pictureSize")->setCurrentText("320 × 181");
        chooseFile(fileNamed("throw.gif"));
        dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Save)->click();
    });
    press(Qt::CTRL | Qt::Key_F12);
    EXPECT_EQ(time(), 0.0);
    QImageReader reader(fileNamed("throw.gif"));
    ASSERT_EQ(reader.imageCount(), 6);
    EXPECT_EQ(reader.loopCount(), -1);
    const ui::Frames frames = ui::framesOf(window(), {{320, 181}}, {0.4, 0.6}, 25);
    for (int index = 0; index < frames.count; ++index) {
        const QImage read = reader.read();
        const QImage drawn = frames.at(index);
        ASSERT_EQ(read.size(), drawn.size());
        int worst = 0;
        for (int pixel = 0; pixel < 320 * 181; ++pixel) {
            const QPoint at(pixel % 320, pixel / 320);
            worst = std::max(worst, std::abs(qRed(read.pixel(at)) - qRed(drawn.pixel(at))));
        }
        EXPECT_LT(worst, 48) << index;
        EXPECT_EQ(reader.nextImageDelay(), 40);
    }
}

}  // namespace
}  // namespace arcwright::test
