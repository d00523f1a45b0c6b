#include "panels/outliner/outliner.h"
#include "support/collision_files.h"
#include "support/source_path.h"
#include "ui/exchange_fixture.h"

#include <QTableWidget>
#include <QTreeWidget>

namespace arcwright::test {
namespace {

using testing::HasSubstr;

class GameInEditor : public Exchange {
protected:
    // Its ball lands on the trigger, unless the wall is in the way.
    void showYard(double wallAt) {
        Scene scene;
        GameLevel& level = scene.levels.emplace_back();
        level.name = "yard";
        level.file = project.write("yard.collision.json", yardWithWall(wallAt)).toStdString();
        Body& ball = scene.bodies.emplace_back();
        ball.name = "ball";
        ball.position = {0, 1, 0};
        ball.velocity = {9, 9, 0};
        ball.ending.atFirstHit = true;
        scene.goals = {{"ball", Figure::range, 15, {}, {}}};
        show(scene);
    }

    std::string firstHit() { return firstEvent(track(), EventKind::contact)->other; }
    bool isMet() { return workspace().studies.results().verdicts.at(0).second.isMet; }

    void waitUntil(const std::function<bool()>& isDone) {
        EXPECT_TRUE(QTest::qWaitFor(isDone, 20'000));
        settle();
    }

    QModelIndex rowNamed(const QString& label) {
        const QAbstractItemModel& model = *window().outliner().model();
        return model.match(model.index(0, 0), Qt::DisplayRole, label, 1, Qt::MatchRecursive)
            .value(0);
    }

    void clickOn(const QModelIndex& index) {
        ui::Outliner& outliner = window().outliner();
        outliner.scrollTo(index);
        click(*outliner.viewport(), outliner.visualRect(index).center());
    }

    static void pickIn(QWidget& dialog, const char* name, const QString& label) {
        auto* list = dialog.findChild<QTreeWidget*>(name);
        const QTreeWidgetItem* item = list->findItems(label, Qt::MatchExactly).at(0);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(item).center());
    }

    void openProject(const QString& folder, const QString& level, const QString& projectile) {
        onNextDialog([&](QWidget& chooser) {
            onImportDialog([&](QWidget& dialog) {
                pickIn(dialog, "projectLevels", level);
                pickIn(dialog, "projectProjectiles", projectile);
                clickIn(dialog, "importNew");
            });
            auto* name = chooser.findChild<QLineEdit*>("fileNameEdit");
            name->setText(folder);
            QTest::keyClick(name, Qt::Key_Return);
        });
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_O);
    }
};

TEST_F(GameInEditor, ThrowsAProjectsProjectileInItsLevel) {
    openProject(sourcePath("tests/exchange/projects/unity"), "Range.unity", "Grenade.prefab");
    EXPECT_EQ(body().name, "Grenade");
    EXPECT_THAT(firstHit(), testing::StartsWith("Range/"));
    EXPECT_GT(firstEvent(track(), EventKind::contact)->time, 0.3);

    openProject(sourcePath("tests/exchange/projects/godot"), "quarry.tscn", "grenade.tscn");
    EXPECT_THAT(firstHit(), testing::StartsWith("quarry/"));
    EXPECT_GT(firstEvent(track(), EventKind::contact)->time, 0.3);
}

TEST_F(GameInEditor, FollowsTheLevelAndJudgesTheGoalsAgain) {
    showYard(30);
    EXPECT_TRUE(isMet());
    project.write("yard.collision.json", yardWithWall(10));
    waitUntil([&] { return findPart(scene(), "yard/Yard/Wall")->position.x == 10; });
    EXPECT_FALSE(isMet());
    EXPECT_FALSE(document().isModified());
    clickOn(rowNamed("yard"));
    EXPECT_THAT(textOf("levelChanges").toStdString(), HasSubstr(R"(Changed "Yard/Wall")"));

    project.write("yard.collision.json", yardWithWall(30).substr(0, 200));
    waitUntil([&] { return !scene().levels[0].contents; });
    EXPECT_FALSE(isMet());
    EXPECT_THAT(textOf("warnings").toStdString(), HasSubstr("yard.collision.json: line"));
    project.write("yard.collision.json", yardWithWall(30));
    waitUntil([&] { return scene().levels[0].contents != nullptr; });
    EXPECT_TRUE(isMet());
}

TEST_F(GameInEditor, SwitchesPartsOffInOneFoldedSearchableNode) {
    showYard(10);
    ui::Outliner& outliner = window().outliner();
    EXPECT_EQ(outliner.model()->rowCount(), 3);
    EXPECT_FALSE(outliner.isExpanded(rowNamed("yard")));
    QTest::keyClicks(&find("filter"), "wall");
    EXPECT_FALSE(rowNamed("Crate").isValid());
    EXPECT_TRUE(outliner.isExpanded(rowNamed("Yard")));

    clickOn(rowNamed("Yard").siblingAtColumn(1));
    EXPECT_EQ(firstHit(), "yard/Floor");
    clickOn(rowNamed("Wall").siblingAtColumn(1));
    EXPECT_EQ(firstHit(), "yard/Yard/Wall");
    EXPECT_THAT(scene().levels[0].switchedOff, testing::ElementsAre("Yard/Crate"));
    document().undoStack().undo();
    settle();
    EXPECT_EQ(firstHit(), "yard/Floor");
}

TEST_F(GameInEditor, PicksAPartInTheViewportAndATriggerAsTheTarget) {
    showYard(30);
    click(viewport(), pixelOf({8, 0, -3}));
    EXPECT_EQ(document().selection(), Names{"yard/Floor"});
    EXPECT_THAT(textOf("levelSummary").toStdString(), HasSubstr("Friction 0.6"));
    clickOn(rowNamed("Goal"));
    push("aimAtTrigger");
    EXPECT_EQ(body().target.track, "yard/Goal");
    EXPECT_TRUE(workspace().studies.results().pass.value_or(ui::Studies::Pass{}).hits);
}

TEST_F(GameInEditor, ComesBackWholeAfterADeleteIsUndone) {
    showYard(10);
    clickOn(rowNamed("yard"));
    trigger("delete");
    EXPECT_TRUE(scene().levels.empty());
    document().undoStack().undo();
    settle();
    EXPECT_EQ(firstHit(), "yard/Yard/Wall");
}

TEST_F(GameInEditor, ImportsAgainAndKeepsTheTuning) {
    import(writeGodotBullet(project), "importNew");
    type("restitution", "0.9");
    project.write("project.godot",
                  "config_version=5\n[physics]\ncommon/physics_ticks_per_second=50\n");
    onImportDialog([](QWidget& dialog) {
        EXPECT_EQ(dialog.findChild<QTableWidget*>("gameChanges")->item(0, 1)->text(), "Timestep");
        clickIn(dialog, "takeChanges");
    });
    trigger("import-again");
    EXPECT_EQ(scene().world.timestep, 0.02);
    EXPECT_EQ(body().restitution, 0.9);
}

TEST_F(GameInEditor, NamesASettingThatIsNotFollowed) {
    Scene game = scene();
    game.world.unsupportedSettings = {"Solver Type: <b>TGS"};
    show(game);
    EXPECT_THAT(textOf("engineStatus").toStdString(),
                HasSubstr("Not exact: doesn't follow Solver Type: &lt;b&gt;TGS"));
}

TEST_F(GameInEditor, ADragMovesNeitherALevelNorAMissileOnItsRail) {
    showYard(30);
    document().edit("Arm", [](Scene& scene) {
        scene.missiles = {seeker({0, -1, 0}, {0, 0, 50})};
        scene.missiles[0].target.clear();
        scene.missiles[0].launcher.object = "ball";
    });
    document().select(namesIn(scene()));
    settle();
    const Scene before = scene();
    const QPoint knob = pixelOf(handleOf(ui::Grip::moveY).knob);
    drag(viewport(), knob, knob - QPoint(0, 30));
    EXPECT_GT(body().position.y, before.bodies[0].position.y);
    EXPECT_EQ(std::tie(scene().levels, scene().missiles), std::tie(before.levels, before.missiles));
}

TEST_F(GameInEditor, ALevelsScaleCanBeDraggedAndPutBack) {
    show(importFile(sourcePath("tests/exchange/projects/godot/levels/cave.tscn")).scene);
    QWidget& field = find("pixelsPerMetre");
    beginDrag(field, {10, 5}, {70, 5});
    ASSERT_TRUE(scene().levels.at(0).contents);
    EXPECT_GT(scene().levels[0].contents->pixelsPerMetre, 100);
    QTest::keyClick(&field, Qt::Key_Escape);
    release();
    ASSERT_TRUE(scene().levels[0].contents);
    EXPECT_EQ(scene().levels[0].contents->pixelsPerMetre, 100);
}

TEST_F(GameInEditor, ImportingAnUnchangedGameAgainChangesNoSavedScene) {
    saveScene(fileNamed("cave.arc.json"),
              importFile(sourcePath("tests/exchange/projects/godot/levels/cave.tscn")).scene);
    window().files().open(fileNamed("cave.arc.json"));
    settle();
    trigger("import-again");
    EXPECT_FALSE(window().isWindowModified());
}

}  // namespace
}  // namespace arcwright::test
