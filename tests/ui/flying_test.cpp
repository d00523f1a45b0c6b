// Aircraft and missiles in the editor, and fly mode.
#include "document/palette.h"
#include "formats/scenes/scene_file.h"
#include "timeline/plot.h"
#include "timeline/ruler.h"
#include "ui/editor_fixture.h"
#include "viewport/drawing/hud.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <QComboBox>

namespace arcwright::test {
namespace {

class Flying : public Editor {
protected:
    const Aircraft& aircraft() { return scene().aircraft.at(0); }
    ui::LiveFlight& flight() { return workspace().flight; }
    ui::Instruments instruments() {
        return ui::instrumentsOf(workspace()).value_or(ui::Instruments{});
    }

    template <typename Condition>
    void holdUntil(Qt::Key key, Condition condition) {
        QTest::keyPress(&viewport(), key);
        EXPECT_TRUE(QTest::qWaitFor(condition, 30'000));
        QTest::keyRelease(&viewport(), key);
    }
};

void expectSameBits(const Track& track, const Track& flown) {
    ASSERT_GE(track.samples.size(), flown.samples.size());
    for (std::size_t step = 0; step < flown.samples.size(); ++step) {
        ASSERT_EQ(track.samples[step].position, flown.samples[step].position) << "step " << step;
        ASSERT_EQ(track.samples[step].orientation, flown.samples[step].orientation)
            << "step " << step;
    }
}

TEST_F(Flying, FliesScrubsRetunesSavesAndReopens) {
    Scene empty;
    empty.obstacles = {ground()};
    show(empty);
    trigger("fighter");
    press(Qt::Key_T);
    ASSERT_TRUE(flight().isActive());
    EXPECT_EQ(viewport().camera().view, ui::View::chase);
    EXPECT_EQ(instruments().state, "On ground");
    holdUntil(Qt::Key_W, [&] { return instruments().speed > 60; });
    holdUntil(Qt::Key_Up, [&] { return instruments().height > 10; });
    holdUntil(Qt::Key_Right, [&] { return instruments().heading > 90; });
    EXPECT_EQ(instruments().state, "Flying");
    const Track flown = flight().track();
    const double end = flown.samples.back().time;
    press(Qt::Key_T);
    ASSERT_FALSE(flight().isActive());
    EXPECT_EQ(document().undoStack().count(), 2);  // adding it, and the flight
    expectSameBits(track(), flown);

    auto& ruler = find<ui::Ruler>();
    click(ruler, {qRound(ruler.xOf(0.5)), 10});
    EXPECT_EQ(instruments().state, "On ground");

    type("turnRate", "10");
    EXPECT_GT(glm::distance(sampleAt(flown, end).position, sampleAt(track(), end).position), 30);
    press(Qt::Key_7);
    press(Qt::Key_A);
    // How long the keys were down depends on the clock, and so does what a dot or a label covers.
    const auto showsMostOfTheEnd = [&](const Track& path, const QColor& color) {
        int seen = 0;
        for (int point = 0; point < 9; ++point) {
            seen += shows(sampleAt(path, end - 0.04 * point).position, color) ? 1 : 0;
        }
        return seen >= 5;
    };
    EXPECT_TRUE(showsMostOfTheEnd(flown, QColor(0x86, 0x8a, 0x92)));  // the ghost's grey
    EXPECT_FALSE(showsMostOfTheEnd(flown, ui::colorOf(aircraft())));
    EXPECT_TRUE(showsMostOfTheEnd(track(), ui::colorOf(aircraft())));

    const Track retuned = track();
    chooseFile(fileNamed("flight"));
    press(QKeySequence::Save);
    press(QKeySequence::New);
    chooseFile(fileNamed("flight.arc.json"));
    press(QKeySequence::Open);
    expectSameBits(track(), retuned);
}

TEST_F(Flying, TakesOverFromThePilotAtThePlayheadAndUndoesInOneStep) {
    trigger("circuit-and-landing");
    const Scene before = scene();
    Track piloted = track();
    piloted.samples.resize(1001);
    workspace().playhead.seek(20);
    press(Qt::Key_T);
    press(Qt::Key_Q);
    EXPECT_TRUE(QTest::qWaitFor([&] { return instruments().state == "Stunt"; }));
    press(Qt::Key_Escape);
    EXPECT_EQ(aircraft().pilot.kind, PilotKind::none);
    EXPECT_EQ(std::ranges::count(aircraft().inputs, Stunt::breakLeft, &Input::stunt), 1);
    expectSameBits(track(), piloted);
    press(QKeySequence::Undo);
    EXPECT_EQ(scene(), before);
}

TEST_F(Flying, StepsAtTheTimestepWhateverTheFrameRate) {
    std::vector<Track> tracks;
    for (const int framesPerSecond : {7, 240}) {
        show(flightOf(jet({0, 100, 0}, 40), 1));
        flight().begin("jet", 0);
        for (int frame = 0; frame < 3 * framesPerSecond; ++frame) {
            flight().advance(1.0 / framesPerSecond, {.turn = 1});
        }
        tracks.push_back(flight().track());
        flight().finish();
        EXPECT_EQ(scene().world.duration, 3);  // it grew to hold the flight
    }
    EXPECT_EQ(tracks[0].samples.size(), 151);
    expectSameBits(tracks[0], tracks[1]);
    expectSameBits(tracks[1], tracks[0]);
}

TEST_F(Flying, ShowsAParkedAircraftOnTheGroundBeforeItsFirstStep) {
    Scene empty;
    empty.obstacles = {ground()};
    show(empty);
    trigger("fighter");
    flight().begin(aircraft().name, 0);
    ASSERT_EQ(flight().track().samples.size(), 1);
    EXPECT_EQ(instruments().state, "On ground");
    flight().finish();
}

TEST_F(Flying, TakesAnEditWhileFlyingAndSavesTheFlightUnderWay) {
    saveScene(fileNamed("jet.arc.json"), flightOf(jet({0, 100, 0}, 40)));
    window().files().open(fileNamed("jet.arc.json"));
    settle();
    press(Qt::Key_T);
    type("cruiseSpeed", "90");
    ASSERT_TRUE(flight().isActive());
    holdUntil(Qt::Key_Left,
              [&] { return instruments().speed > 60 && instruments().heading > 180; });
    press(QKeySequence::Save);
    EXPECT_FALSE(loadScene(fileNamed("jet.arc.json")).scene.aircraft.at(0).inputs.empty());
}

TEST_F(Flying, EndsWhenTheAircraftIsDeleted) {
    show(flightOf(jet({0, 100, 0}, 40)));
    press(Qt::Key_T);
    press(Qt::Key_Delete);
    EXPECT_FALSE(flight().isActive());
    press(Qt::Key_T);
    EXPECT_FALSE(window().findChild<QAction*>("fly")->isChecked());
}

TEST_F(Flying, FliesWithAGamepad) {
    ASSERT_EQ(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER), 0);
    const int device = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick* pad = SDL_JoystickOpen(device);
    ASSERT_NE(pad, nullptr);
    show(flightOf(jet({0, 500, 0}, 40)));
    press(Qt::Key_T);
    const auto becomes = [&](const char* control, double value) {
        return QTest::qWaitFor([&] {
            const Channel* channel = findChannel(flight().track(), control);
            return channel && valueAt(*channel, time()) == value;
        });
    };
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX,
                               -18841);  // half of the way beyond the dead zone
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 32767);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, 2000);  // drift
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, -32768);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 32767);
    EXPECT_TRUE(becomes("turn", -0.5) && becomes("pitch", 1) && becomes("throttle", 1) &&
                becomes("strafe", 0));
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_Y, 1);
    EXPECT_TRUE(QTest::qWaitFor([&] { return instruments().state == "Stunt"; }));
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_START, 1);
    EXPECT_TRUE(QTest::qWaitFor([&] { return !flight().isActive(); }));
    EXPECT_EQ(std::ranges::count(aircraft().inputs, Stunt::halfLoopUp, &Input::stunt), 1);
    SDL_JoystickClose(pad);
    SDL_JoystickDetachVirtual(device);
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

TEST_F(Flying, PlacesDragsAndRemovesAWaypoint) {
    show(flightOf(jet({0, 100, 0}, 40), 30));
    press(Qt::Key_7);
    const auto doubleClick = [&](const glm::dvec3& point) {
        click(viewport(), pixelOf(point));
        QTest::mouseDClick(&viewport(), Qt::LeftButton, {}, pixelOf(point));
        settle();
    };
    doubleClick({400, 100, 500});
    ASSERT_EQ(aircraft().pilot.waypoints.size(), 1);
    const glm::dvec3 placed = aircraft().pilot.waypoints[0];
    EXPECT_TRUE(isNear(placed, {400, 100, 500}, 5));
    EXPECT_TRUE(textOf("story").contains("reaches 1 of 1"));

    beginDrag(viewport(), pixelOf(placed), pixelOf({-300, 100, 400}));
    EXPECT_TRUE(
        isNear(track().events.at(0).position, {-300, 100, 400}, 26));  // before the drag has ended
    release();
    EXPECT_EQ(document().undoStack().count(), 2);
    doubleClick(aircraft().pilot.waypoints[0]);
    EXPECT_THAT(aircraft().pilot.waypoints, testing::IsEmpty());
}

TEST_F(Flying, KeepsAWaypointsHeightInAFreeDragAndTakesItTyped) {
    trigger("circuit-and-landing");
    const glm::dvec3 before = aircraft().pilot.waypoints[1];
    drag(viewport(), pixelOf(before), pixelOf(before) - QPoint(0, 40));
    EXPECT_EQ(aircraft().pilot.waypoints[1].y, before.y);
    EXPECT_GT(aircraft().pilot.waypoints[1].z, before.z + 50);
    type("waypoint 2.y", "250");
    EXPECT_EQ(aircraft().pilot.waypoints[1].y, 250);
}

TEST_F(Flying, UpdatesTheTestCardAndRefusesAContradiction) {
    show(flightOf(jet({0, 1, 0}, 0)));
    EXPECT_EQ(textOf("turnRadius"), "76 m");
    type("turnRate", "60");
    EXPECT_EQ(textOf("turnRadius"), "38 m");
    EXPECT_EQ(textOf("halfTurnTime"), "3.0 s");
    type("takeoffSpeed", "50");
    EXPECT_EQ(aircraft().airframe.takeoffSpeed, 25);
}

TEST_F(Flying, FollowsWithTheChaseAndCockpitCameras) {
    trigger("stunt-display");
    workspace().playhead.seek(9);
    const Sample pose = sampleAt(track(), 9);
    press(Qt::Key_3);
    EXPECT_LT(glm::dot(viewport().camera().eye() - pose.position, pose.velocity), 0);
    EXPECT_TRUE(viewport().rect().contains(pixelOf(pose.position)));
    press(Qt::Key_4);
    EXPECT_TRUE(isNear(viewport().camera().eye(), pose.position, 1));
    EXPECT_TRUE(
        isNear(viewport().camera().axes()[1], pose.orientation * glm::dvec3(0, 1, 0), 1e-9));
    trigger("show turn");
    workspace().playhead.seek(22);
    EXPECT_EQ(find<ui::Plot>("plot turn").values(), std::vector{-0.8});
}

TEST_F(Flying, AimsAMissileAndPinsItsTrack) {
    trigger("lead-against-pursuit");
    clickRow(2);
    const double pursuit = textOf("hitTime").chopped(2).toDouble();
    press(Qt::Key_G);
    QTest::keyClick(&find<QComboBox>("guidance"), Qt::Key_Up);
    settle();
    EXPECT_LT(textOf("hitTime").chopped(2).toDouble(), pursuit);
    ASSERT_NE(workspace().pins.find("pursuit"), nullptr);
    EXPECT_DOUBLE_EQ(workspace().pins.find("pursuit")->ghost.figures.at(Figure::hitTime), pursuit);
    QTest::keyClick(&find<QComboBox>("target"), Qt::Key_Up);
    settle();
    EXPECT_TRUE(textOf("story").contains("has no target"));
}

}  // namespace
}  // namespace arcwright::test
