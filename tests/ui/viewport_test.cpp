#include "document/palette.h"
#include "scene/launch.h"
#include "ui/editor_fixture.h"

#include <QSignalSpy>

namespace arcwright::test {
namespace {

using ui::Grip;

glm::dvec3 knobOf(Driver& driver, Grip grip) {
    for (const ui::Handle& handle :
         ui::handlesOf(driver.workspace(), driver.viewport().camera(), ui::Tool::move)) {
        if (handle.grip == grip) return handle.knob;
    }
    throw std::runtime_error("there is no such handle");
}

TEST(Camera, ProjectsAndCastsConsistentlyAndFramesEveryPoint) {
    Random random(1);
    for (int trial = 0; trial < 90; ++trial) {
        ui::Camera camera{.view = static_cast<ui::View>(trial % 3),
                          .yaw = random.between(-180, 180),
                          .pitch = random.between(-80, 80)};
        const glm::dvec3 centre = random.vector(1000);
        const std::vector points{centre + random.vector(50), centre + random.vector(50),
                                 centre + random.vector(50)};
        ui::frame(camera, points);
        for (const glm::dvec3& point : points) {
            const glm::dvec2 pixel = ui::Projection(camera)(point).value_or(glm::dvec2(-1));
            EXPECT_TRUE(QRectF(0, 0, 800, 600).contains(pixel.x, pixel.y)) << trial;
            const Ray ray = camera.rayThrough(pixel);
            EXPECT_LT(glm::length(glm::cross(point - ray.origin, ray.direction)), 1e-6) << trial;
        }
    }
}

TEST_F(Editor, DrawsTheWorldUnmirrored) {
    press(Qt::Key_7);
    const QPoint origin = pixelOf({0, 0, 0});
    EXPECT_GT(pixelOf({1, 0, 0}).x(), origin.x());
    EXPECT_LT(pixelOf({0, 0, 1}).y(), origin.y());  // from above, forward is up the screen
    press(Qt::Key_1);
    EXPECT_LT(pixelOf({0, 1, 0}).y(), pixelOf({0, 0, 0}).y());
    EXPECT_TRUE(shows(sampleAt(track(), 1.7).position, ui::colorOf(body())));
}

TEST_F(Editor, LooksAcrossTheShotInTheSideView) {
    type("heading", "0");
    press(Qt::Key_1);
    EXPECT_GT(pixelOf({0, 0, 1}).x(), pixelOf({0, 0, 0}).x());
}

TEST_F(Editor, OpensA2DWorldInTheSideView) {
    trigger("2d-artillery-duel-in-wind");
    EXPECT_EQ(viewport().camera().view, ui::View::side);
    EXPECT_THROW(find("heading"), std::runtime_error);
    trigger("welcome");
    EXPECT_EQ(viewport().camera().view, ui::View::perspective);
}

TEST_F(Editor, SelectsWhatIsClicked) {
    click(viewport(), pixelOf(scene().obstacles[1].position));
    EXPECT_EQ(document().selection(), Names{"wall"});
    click(viewport(), pixelOf(sampleAt(track(1), 1.3).position), Qt::ShiftModifier);
    EXPECT_EQ(document().selection(), (Names{"wall", "beach ball"}));
    press(Qt::Key_Escape);
    EXPECT_EQ(document().selection(), Names{});
}

TEST_F(Editor, SwingsTheLaunchAndLeavesAGhostWhileDragging) {
    const Aim before = aimOf(body().velocity);
    const glm::dvec3 onOldArc = sampleAt(track(), 1.7).position;
    const QPoint knob = pixelOf(knobOf(*this, Grip::launch));
    const QColor ghost(0x72, 0x76, 0x7e);
    beginDrag(viewport(), knob, knob + QPoint(5, 40));
    EXPECT_LE((pixelOf(knobOf(*this, Grip::launch)) - knob - QPoint(5, 40)).manhattanLength(), 2);
    EXPECT_TRUE(shows(onOldArc, ghost, 20));
    release();
    EXPECT_FALSE(shows(onOldArc, ghost, 20));

    const Aim after = aimOf(body().velocity);
    EXPECT_LT(after.elevation, before.elevation - 5);
    EXPECT_EQ(after.heading, before.heading);
    EXPECT_EQ(document().undoStack().count(), 1);
}

TEST_F(Editor, TurnsTheLaunchWithTheRing) {
    const glm::dvec3 knob = knobOf(*this, Grip::heading);
    const glm::dvec3 start = body().position;
    drag(viewport(), pixelOf(knob), pixelOf(start + glm::dvec3(0, 0, -glm::distance(knob, start))));
    EXPECT_NEAR(std::abs(aimOf(body().velocity).heading), 180, 2);
    EXPECT_NEAR(aimOf(body().velocity).speed, 16, 1e-4);
}

TEST_F(Editor, MovesTheSelectionAlongAnArrowOrFreely) {
    clickRow(4);
    const glm::dvec3 start = scene().obstacles[1].position;
    const glm::dvec3 onArrow = glm::mix(start, knobOf(*this, Grip::moveY), 0.8);
    drag(viewport(), pixelOf(onArrow), pixelOf(onArrow + glm::dvec3(0, 2, 0)));
    const glm::dvec3 raised = scene().obstacles[1].position;
    EXPECT_NEAR(raised.y, start.y + 2, 0.1);
    EXPECT_EQ(glm::dvec3(raised.x, start.y, raised.z), start);

    press(Qt::Key_7);
    const glm::dvec3 onWall = raised + glm::dvec3(0, 0, -2);
    drag(viewport(), pixelOf(onWall), pixelOf(onWall + glm::dvec3(3, 0, 1)));
    EXPECT_TRUE(isNear(scene().obstacles[1].position, raised + glm::dvec3(3, 0, 1), 0.1));
}

TEST_F(Editor, OrbitsPansZoomsAndFrames) {
    const ui::Camera start = viewport().camera();
    drag(viewport(), {400, 40}, {500, 60}, Qt::RightButton);
    EXPECT_GT(viewport().camera().yaw, start.yaw);

    const QPoint target = pixelOf(start.target);
    drag(viewport(), {400, 40}, {450, 70}, Qt::MiddleButton);
    EXPECT_EQ(pixelOf(start.target), target + QPoint(50, 30));

    turnWheel(viewport(), pixelOf(start.target), 3);
    EXPECT_LT(viewport().camera().distance, start.distance);
    EXPECT_LE((pixelOf(start.target) - target - QPoint(50, 30)).manhattanLength(), 1);

    clickRow(5);
    press(Qt::Key_F);
    EXPECT_TRUE(isNear(viewport().camera().target, scene().obstacles[2].position, 0.3));
    EXPECT_EQ(document().undoStack().count(), 0);
}

TEST_F(Editor, DrawsNothingWhileIdle) {
    QTest::qWait(100);
    const QSignalSpy frames(&viewport(), &ui::Viewport::frameDrawn);
    QTest::qWait(300);
    EXPECT_EQ(frames.count(), 0);
}

TEST_F(Editor, DrawsEmptyAndExtremeScenes) {
    show({});
    EXPECT_EQ(textOf("range"), QString(u'—'));
    Scene extreme = sceneOf(Engine::godot4, ball({1e30, 1e30, 0}, {3e38, -3e38, 0}),
                            {ground(), box("slab", {0, 0, 0}, {3e38, 1e-30, 3e38})});
    extreme.bodies[0].radius = 1e-30;
    show(extreme);
    press(Qt::Key_1);
    press(Qt::Key_F);
    EXPECT_TRUE(textOf("warnings").contains("overflows"));
    for (const QLabel* label : window().findChildren<QLabel*>()) {
        EXPECT_FALSE(label->text().contains("nan")) << label->text().toStdString();
    }
}

}  // namespace
}  // namespace arcwright::test
