#include "document/editing/outline_edits.h"
#include "document/palette.h"
#include "formats/files.h"
#include "ui/editor_fixture.h"

#include <QPainter>

namespace arcwright::test {
namespace {

class Terrain : public Editor {
protected:
    Terrain() {
        Scene flat;
        flat.world.engine = Engine::box2d;
        Body& shell = flat.bodies.emplace_back();
        shell.name = "shell";
        shell.radius = 0.2;
        shell.position = {-8, 6, 0};
        shell.velocity = {6, 4, 0};
        shell.ending.atFirstHit = true;
        show(flat);
    }

    const Obstacle& terrain() { return scene().obstacles.at(0); }
    glm::dvec3 pointOf(std::size_t index) {
        return ui::placeOfPoint(scene().world, terrain(), terrain().points.at(index));
    }
    double landingHeight() { return firstEvent(track(), EventKind::end)->position.y; }

    void doubleClickAt(const glm::dvec3& place) {
        QTest::mouseDClick(&viewport(), Qt::LeftButton, {}, pixelOf(place));
        settle();
    }
};

TEST_F(Terrain, IsDrawnAndEditedInTheViewport) {
    trigger("polyline");
    for (const double x : {-7.0, -3.0, 0.0, -1.0}) click(viewport(), pixelOf({x, 4, 0}));
    QTest::keyClick(&viewport(), Qt::Key_Backspace);
    QTest::keyClick(&viewport(), Qt::Key_Return);
    settle();
    ASSERT_EQ(terrain().points.size(), 3U);
    EXPECT_NEAR(landingHeight(), 4.2, 0.05);

    drag(viewport(), pixelOf(pointOf(2)), pixelOf({0, 6, 0}));
    EXPECT_LT(glm::distance(pointOf(2), {0, 6, 0}), 0.05);
    EXPECT_GT(landingHeight(), 4.6);

    doubleClickAt({-5.5, 4, 0});
    EXPECT_NEAR(pointOf(1).x, -5.5, 0.05);
    for (int removal = 0; removal < 3; ++removal) doubleClickAt(pointOf(0));
    EXPECT_EQ(terrain().points.size(), 2U);  // a line keeps its last two
}

TEST_F(Terrain, ClosesAPolygonOnItsFirstPointAndDropsOneOnEscape) {
    trigger("polygon");
    click(viewport(), pixelOf({-6, 2, 0}));
    QTest::keyClick(&viewport(), Qt::Key_Escape);
    EXPECT_TRUE(scene().obstacles.empty());
    trigger("polygon");
    for (const glm::dvec2 at : {glm::dvec2(-6, 2), {-2, 5}, {2, 2}, {-6, 2}})
        click(viewport(), pixelOf({at, 0}));
    EXPECT_EQ(terrain().shape, Shape::polygon);
    EXPECT_EQ(terrain().points.size(), 3U);
    document().undoStack().undo();
    EXPECT_TRUE(scene().obstacles.empty());
}

TEST_F(Terrain, HasADepthOnlyIn3D) {
    Scene ridged = scene();
    ridged.bodies[0].position.z = 3;
    Obstacle& ridge = ridged.obstacles.emplace_back();
    ridge.name = "ridge";
    ridge.shape = Shape::polygon;
    ridge.points = {{-9, 0}, {9, 0}, {9, 4}, {-9, 4}};
    show(ridged);
    document().select({"ridge"});
    settle();
    EXPECT_THROW(find("depth"), std::runtime_error);

    ridged.world.engine = Engine::physx;
    show(ridged);
    EXPECT_EQ(firstEvent(track(), EventKind::contact), nullptr);
    document().select({"ridge"});
    settle();
    type("depth", "8");
    EXPECT_EQ(terrain().size.z, 8);
    EXPECT_NEAR(landingHeight(), 4.2, 0.05);
}

TEST_F(Terrain, IsTracedFromAPicturesAlpha) {
    QImage picture(2000, 600, QImage::Format_ARGB32);
    picture.fill(Qt::transparent);
    QPainter(&picture).fillRect(0, 300, 2000, 300, Qt::green);
    picture.save(fileNamed("island.png"));
    onNextDialog([&](QWidget& chooser) {
        onNextDialog([](QWidget& dialog) {
            QTest::mouseClick(dialog.findChild<QPushButton*>("addTerrain"), Qt::LeftButton);
        });
        auto* name = chooser.findChild<QLineEdit*>("fileNameEdit");
        name->setText(fileNamed("island.png"));
        QTest::keyClick(name, Qt::Key_Return);
    });
    trigger("trace");
    EXPECT_EQ(terrain().name, "island");
    EXPECT_NEAR(landingHeight(), 3.2, 0.02);
}

TEST_F(Terrain, ShowsTheOutlineOfAnOpenMesh) {
    Scene sheet = scene();
    Obstacle& mesh = sheet.obstacles.emplace_back();
    mesh.name = "sheet";
    mesh.shape = Shape::mesh;
    mesh.file = fileNamed("sheet.obj").toStdString();
    writeFileAtomically(fileNamed("sheet.obj"),
                        "v -9 2 -1\nv 9 2 -1\nv 9 2 1\nv -9 2 1\nf 1 4 3 2\n");
    show(sheet);
    EXPECT_TRUE(shows({-8.4, 2, 0}, ui::colorOf(mesh).lighter(150)));
    click(viewport(), pixelOf({-8.4, 2, 0}));
    EXPECT_EQ(document().selection(), Names{"sheet"});
}

}  // namespace
}  // namespace arcwright::test
