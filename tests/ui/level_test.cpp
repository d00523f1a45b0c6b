// Mesh obstacles, and the handles that rotate and resize obstacles.
#include "formats/files.h"
#include "formats/scenes/scene_file.h"
#include "support/levels.h"
#include "ui/editor_fixture.h"

namespace arcwright::test {
namespace {

using testing::HasSubstr;
using ui::Grip;
using ui::Tool;

class Level : public Editor {
protected:
    Level() {
        writeFileAtomically(fileNamed("house.obj"), houseObj());
        show(sceneOf(Engine::physx, ball({20, 9, -2}, {})));
    }

    double restingHeight() { return track().samples.back().position.y; }
};

TEST_F(Level, ADroppedFileIsDrawnHitAndSavedByRelativePath) {
    drop({fileNamed("house.obj")});
    EXPECT_NEAR(restingHeight(), 4.5, 0.01);
    EXPECT_THAT(textOf("engineStatus").toStdString(), HasSubstr("Shapes"));
    const QPoint onWall = pixelOf({18, 2, -6});
    const QColor wall = viewportPixels().pixelColor(onWall);
    press(Qt::Key_H);
    EXPECT_NE(viewportPixels().pixelColor(onWall), wall);
    press(Qt::Key_H);
    type("scale", "1.1");
    EXPECT_NEAR(restingHeight(), 4.9, 0.01);

    chooseFile(fileNamed("yard.arc.json"));
    trigger("save-as");
    EXPECT_THAT(readFile(fileNamed("yard.arc.json"), 1), HasSubstr(R"("file": "house.obj")"));
    trigger("new");
    drop({fileNamed("yard.arc.json")});
    EXPECT_NEAR(restingHeight(), 4.9, 0.01);
    EXPECT_FALSE(document().isModified());
}

TEST_F(Level, ABrokenFileChangesNothing) {
    const Scene before = scene();
    writeFileAtomically(fileNamed("bad.glb"), "glTF");
    answer(QMessageBox::Ok);
    drop({fileNamed("bad.glb")});
    EXPECT_THAT(lastMessage, HasSubstr("bad.glb: it can't be read as a mesh"));
    EXPECT_EQ(scene(), before);
}

TEST_F(Level, AMissingFileLeavesTheSceneWholeAndCanBeReplaced) {
    Scene saved = scene();
    saved.obstacles = {asMesh(box("level", {0, 1, 0}, {1, 1, 1}))};
    saved.obstacles[0].file = fileNamed("gone.obj").toStdString();
    saveScene(fileNamed("yard.arc.json"), saved);
    drop({fileNamed("yard.arc.json")});
    EXPECT_THAT(textOf("warnings").toStdString(), HasSubstr("gone.obj: No such file"));
    EXPECT_EQ(scene().obstacles.at(0).position.y, 1);

    clickRow(2);
    chooseFile(fileNamed("house.obj"));
    push("file");
    EXPECT_EQ(textOf("warnings"), "");
    EXPECT_NEAR(restingHeight(), 5.5, 0.01);
}

TEST_F(Level, AFileThatIsExportedAgainIsReadAgain) {
    drop({fileNamed("house.obj")});
    writeFileAtomically(fileNamed("house.obj"), "v 0 2 -30\nv 60 2 -30\nv 0 2 60\nf 1 3 2\n");
    EXPECT_TRUE(QTest::qWaitFor([&] { return std::abs(restingHeight() - 2.5) < 0.01; }, 20'000));
}

TEST_F(Level, HandlesRotateAndResizeWithSnapping) {
    show(sceneOf(Engine::physx, ball({0, 1, 0}, {5, 5, 0}),
                 {ground(), box("crate", {4, 1, 0}, {2, 2, 2})}));
    clickRow(3);
    press(Qt::Key_R);
    const ui::Handle top = handleOf(Grip::resize, Tool::resize, 1);
    drag(viewport(), pixelOf(top.knob), pixelOf(top.knob + glm::dvec3(0, 0.6, 0)));
    const Obstacle crate = scene().obstacles[1];
    EXPECT_NEAR(crate.size.y, 2.6, 0.03);
    EXPECT_NEAR(crate.position.y - crate.size.y / 2, 0, 1e-6) << "it still stands on the ground";

    press(Qt::Key_E);
    const ui::Handle ring = handleOf(Grip::turn, Tool::turn, 2);
    const auto onRing = [&](double degrees) {
        return pixelOf(ring.origin + glm::angleAxis(glm::radians(degrees), ring.axis) *
                                         (ring.knob - ring.origin));
    };
    beginDrag(viewport(), onRing(40), onRing(66));
    EXPECT_NEAR(scene().obstacles[1].rotation.z, 26, 3.5);
    dragTo(onRing(67), Qt::ControlModifier);
    release();
    EXPECT_EQ(scene().obstacles[1].rotation, glm::dvec3(0, 0, 30));
    EXPECT_EQ(document().undoStack().count(), 2);
}

TEST_F(Level, AFileThatIsDeletedMeetsNoGoalUntilItComesBack) {
    drop({fileNamed("house.obj")});
    document().edit("Add Goal", [](Scene& scene) {
        scene.goals = {{"ball", Figure::apex, {}, 20, {}}};
    });
    const auto becomes = [&](bool isMet) {
        return QTest::qWaitFor(
            [&] {
                const auto& verdicts = workspace().studies.results().verdicts;
                return !verdicts.empty() && verdicts[0].second.isMet == isMet;
            },
            20'000);
    };
    ASSERT_TRUE(becomes(true));
    QFile::remove(fileNamed("house.obj"));
    ASSERT_TRUE(becomes(false));
    writeFileAtomically(fileNamed("house.obj"), houseObj());
    ASSERT_TRUE(becomes(true));
    EXPECT_NEAR(restingHeight(), 4.5, 0.01);
}

}  // namespace
}  // namespace arcwright::test
