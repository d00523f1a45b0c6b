// View > Units, in the real window.
#include "formats/scenes/scene_file.h"
#include "panels/tune/weapon_model.h"
#include "scene/launch.h"
#include "support/exports.h"
#include "ui/controls.h"
#include "ui/editor_fixture.h"

#include <QTabBar>

namespace arcwright::test {
namespace {

using Units = Editor;

TEST_F(Units, LengthsAndSpeedsAreShownAndTypedInThem) {
    type("mass", "150 gr");
    EXPECT_DOUBLE_EQ(body().mass, 0.0097198365);
    type("position.y", "2");
    const double range = textOf("range").chopped(2).toDouble();
    const std::string before = writeScene(scene());

    trigger("units-unreal");
    EXPECT_EQ(find<QLineEdit>("position.y").text(), "200");
    EXPECT_EQ(textOf("range"), QString::number(100 * range) + " cm");
    EXPECT_EQ(writeScene(scene()), before);
    trigger("units-aviation");
    EXPECT_TRUE(textOf("impactSpeed").endsWith(" kn"));
    type("position.y", "10");
    EXPECT_EQ(body().position.y, 3.048);
    type("position.y", "4 m");
    EXPECT_EQ(body().position.y, 4.0);
}

TEST_F(Units, TheGridAndItsSnappingAreInRoundFeet) {
    trigger("units-imperial");
    const double cell = ui::gridStep(viewport().camera()) / 0.3048;
    EXPECT_NEAR(std::remainder(std::log10(cell), 1.0), 0.0, 1e-9);
    const QPoint from = pixelOf(handleOf(ui::Grip::moveY).knob);
    beginDrag(viewport(), from, from - QPoint(0, 40));
    dragTo(from - QPoint(0, 80), Qt::ControlModifier);
    release();
    EXPECT_GT(body().position.y, 2.0);
    EXPECT_NEAR(std::remainder(body().position.y / 0.3048, cell), 0.0, 1e-9);
}

TEST_F(Units, AWaypointsReadoutAgreesWithTheInspector) {
    trigger("units-aviation");
    EXPECT_EQ(ui::readoutOf(scene(), {.object = "jet", .origin = {304.8, 914.4, 0}, .waypoint = 0}),
              "waypoint 1:  x 1000  y 3000  z 0");
}

TEST_F(Units, NoResultGoalOrWarningStaysMetric) {
    static const QRegularExpression metric(R"(\d (m|km)\b|m/s)");
    std::set<QString> found;
    const auto look = [&] {
        settle();
        for (const QWidget* widget : window().findChildren<QWidget*>()) {
            // The engine lists' tips give each one's own limits, as its settings have them.
            const bool listsEngines =
                QStringList{"enginePicker", "portEngine"}.contains(widget->objectName());
            if (!widget->isVisible() || listsEngines) continue;
            for (const QString& text : textsOf(*widget).filter(metric))
                found.insert(widget->objectName() + ": " + text);
        }
    };
    trigger("units-imperial");
    for (const char* name : {"three-rifles-compared", "fighter-against-a-bomber",
                             "onto-a-roof-in-wind", "why-it-falls-short"}) {
        trigger(name);
        press(Qt::CTRL | Qt::Key_1);
        auto& tabs = *window().tuning().findChild<QTabBar*>();
        for (int tab = 0; tab < tabs.count(); ++tab) {
            tabs.setCurrentIndex(tab);
            look();
        }
    }
    press(Qt::CTRL | Qt::Key_T);
    look();
    EXPECT_THAT(found, testing::IsEmpty());
}

}  // namespace
}  // namespace arcwright::test
