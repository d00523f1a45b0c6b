// Bodies of other shapes, the range of their outcomes, and large levels.
#include "document/palette.h"
#include "formats/files.h"
#include "support/levels.h"
#include "ui/editor_fixture.h"

namespace arcwright::test {
namespace {

using testing::HasSubstr;

class BodyShapes : public Editor {
protected:
    BodyShapes() { show(sceneOf(Engine::physx, ball({0, 3, 0}, {4, 2, 0}), {ground(0.3, 0.6)})); }

    // Whatever its shading, the body's colour is far from the sky's and the ground's.
    bool showsBodyAt(const glm::dvec3& point) {
        const QColor found = viewportPixels().pixelColor(pixelOf(point));
        return std::abs(found.hsvHue() - ui::colorOf(body()).hsvHue()) < 12 &&
               found.hsvSaturation() > 90;
    }
};

TEST_F(BodyShapes, ACapsuleIsChosenSizedRotatedAndDrawnAsItTumbles) {
    choose("shape", "Capsule");
    EXPECT_EQ(std::tuple(body().shape, body().height), std::tuple(BodyShape::capsule, 2.0));
    EXPECT_THAT(textOf("engineStatus").toStdString(), HasSubstr("Shapes"));
    EXPECT_TRUE(showsBodyAt({-0.2, 3.7, 0}));

    press(Qt::Key_R);
    const ui::Handle top = handleOf(ui::Grip::resize, ui::Tool::resize, 1);
    drag(viewport(), pixelOf(top.knob), pixelOf(top.knob + glm::dvec3(0, 0.5, 0)));
    EXPECT_NEAR(body().height, 3, 0.1);
    EXPECT_EQ(body().position, glm::dvec3(0, 3, 0));

    press(Qt::Key_E);
    const ui::Handle ring = handleOf(ui::Grip::turn, ui::Tool::turn, 2);
    const auto onRing = [&](double degrees) {
        return pixelOf(ring.origin + glm::angleAxis(glm::radians(degrees), ring.axis) *
                                         (ring.knob - ring.origin));
    };
    drag(viewport(), onRing(40), onRing(70));
    EXPECT_NEAR(body().rotation.z, 30, 4);

    workspace().playhead.seek(1.5);
    settle();
    const Sample now = sampleAt(track(), 1.5);
    EXPECT_TRUE(showsBodyAt(now.position + now.orientation * glm::dvec3(0, 1.1, 0)));
}

TEST_F(BodyShapes, AHullAsksForItsFileAndAFlatOneIsReported) {
    writeFileAtomically(fileNamed("wedge.obj"),
                        "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 2 3\nf 1 2 4\n");
    chooseFile(fileNamed("wedge.obj"));
    choose("shape", "Convex hull");
    ASSERT_TRUE(body().mesh);
    EXPECT_NEAR(track().samples.back().position.y, 0.2, 0.06)
        << "its centre lies 0.14 or 0.25 above a face";

    writeFileAtomically(fileNamed("flat.obj"), "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    chooseFile(fileNamed("flat.obj"));
    push("file");
    EXPECT_THAT(textOf("warnings").toStdString(), HasSubstr("lie in one plane"));
}

TEST_F(BodyShapes, ContinuousDetectionStopsABulletThatWasMarkedAsPassingThrough) {
    Body bullet = ball({0, 1, 0}, {200, 0, 0});
    bullet.radius = 0.02;
    show(sceneOf(Engine::physx, bullet, {box("wall", {10, 1, 0}, {0.1, 4, 4})}));
    EXPECT_THAT(textOf("story").toStdString(), HasSubstr("passes through wall"));
    push("continuous");
    EXPECT_EQ(body().continuous, true);
    EXPECT_THAT(textOf("story").toStdString(), HasSubstr("hits wall"));
}

TEST_F(BodyShapes, ResultsSayHowSureTheEndIs) {
    Obstacle dome = box("dome", {0, 1, 0}, {});
    dome.shape = Shape::sphere;
    dome.size = glm::dvec3(1);
    Body dropped = ball({0, 3, 0}, {});
    dropped.friction = 1;
    dropped.angularDamping = 9;
    Scene yard = sceneOf(Engine::physx, dropped, {ground(0, 1), dome});
    yard.world.duration = 25;
    show(yard);
    EXPECT_THAT(textOf("certainty").toStdString(),
                testing::ContainsRegex("Comes to rest within [1-9]\\.[0-9] m of here"));
    type("position.x", "5");
    EXPECT_EQ(textOf("certainty"), "Comes to rest within 0.01 m of here");
}

TEST_F(BodyShapes, OneOfManyObstaclesIsDrawnAndPicked) {
    Scene yard = scene();
    Random random(3);
    for (int index = 0; index < 6000; ++index)
        yard.obstacles.push_back(
            box(std::to_string(index), random.vector(300) + glm::dvec3(0, 0, 400), {1, 1, 1}));
    yard.obstacles.push_back(box("pillar", {3, 3, -2}, {1, 1, 1}));
    yard.obstacles.back().shape = Shape::cylinder;
    yard.obstacles.back().color.rgb = 0x00ff00;
    show(yard);
    clickRow(1);
    press(Qt::Key_F);
    const QPoint onPillar = pixelOf({3, 2.3, -2.4});
    EXPECT_NEAR(viewportPixels().pixelColor(onPillar).hsvHue(), 120, 3);
    click(viewport(), onPillar);
    EXPECT_EQ(document().selection(), Names{"pillar"});
}

}  // namespace
}  // namespace arcwright::test
