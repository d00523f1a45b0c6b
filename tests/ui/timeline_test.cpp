#include "timeline/lanes.h"
#include "timeline/plot.h"
#include "timeline/ruler.h"
#include "ui/editor_fixture.h"

#include <QComboBox>

namespace arcwright::test {
namespace {

TEST_F(Editor, StepsByTickAndJumpsBetweenEvents) {
    press(Qt::Key_Right);
    press(Qt::Key_Right);
    press(Qt::Key_Left);
    EXPECT_EQ(time(), 0.02);
    press(Qt::SHIFT | Qt::Key_Right);
    press(Qt::SHIFT | Qt::Key_Right);
    EXPECT_EQ(time(), track().events[1].time);
    press(Qt::SHIFT | Qt::Key_Left);
    EXPECT_EQ(time(), track().events[0].time);
    press(Qt::Key_End);
    EXPECT_EQ(time(), 6);
}

TEST_F(Editor, JumpsToAClickedEventAndSelectsAClickedLane) {
    auto& lanes = find<ui::Lanes>();
    const double contact = track(1).events[1].time;
    click(lanes, {qRound(lanes.xOf(contact)) + 5, ui::Lanes::laneHeight * 3 / 2});
    EXPECT_EQ(time(), contact);
    click(lanes, {50, ui::Lanes::laneHeight * 3 / 2});
    EXPECT_EQ(document().selection(), Names{"beach ball"});
}

TEST_F(Editor, PlaysToTheEndOrLoops) {
    show(volley(1, 0.4));
    find<QComboBox>("playbackSpeed").setCurrentText("4× speed");
    const ui::Playhead& playhead = workspace().playhead;
    press(Qt::Key_Space);
    EXPECT_TRUE(QTest::qWaitFor([&] { return !playhead.isPlaying(); }));
    EXPECT_EQ(time(), 0.4);

    press(Qt::Key_L);
    press(Qt::Key_Space);
    double previous = 0.0;
    EXPECT_TRUE(QTest::qWaitFor([&] { return std::exchange(previous, time()) > time(); }));
    EXPECT_TRUE(playhead.isPlaying());
    press(Qt::Key_Space);
    EXPECT_EQ(time(), static_cast<double>(playhead.step()) * 0.02);
}

TEST_F(Editor, ZoomsTheRulerLanesAndPlotsTogether) {
    auto& ruler = find<ui::Ruler>();
    const int x = qRound(ruler.xOf(2));
    const double second = ruler.xOf(3) - ruler.xOf(2);
    turnWheel(ruler, {x, 10}, 5);
    EXPECT_NEAR(ruler.xOf(2), x, 2);
    EXPECT_GT(ruler.xOf(3) - ruler.xOf(2), 2 * second);
    EXPECT_EQ(find<ui::Plot>("plot speed").xOf(2.5), ruler.xOf(2.5));
    EXPECT_EQ(find<ui::Lanes>().xOf(2.5), ruler.xOf(2.5));
}

TEST_F(Editor, PlotsTheValuesAtThePlayhead) {
    trigger("show climb");
    auto& plot = find<ui::Plot>("plot climb");
    click(plot, {qRound(plot.xOf(1)), 10});
    const Sample& sample = track().samples[50];
    EXPECT_EQ(plot.values(), std::vector{sample.velocity.y});
    EXPECT_EQ(find<ui::Plot>("plot height").values(), std::vector{sample.position.y});
}

}  // namespace
}  // namespace arcwright::test
