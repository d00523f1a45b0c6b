// Energy, roll and brake, against what their definitions give.
#include "support/events.h"
#include "support/expect.h"
#include "support/scenes.h"
#include "tuning/test_card.h"

namespace arcwright::test {
namespace {

class EnergyAndRoll : public testing::Test {
protected:
    EnergyAndRoll() {
        airframe.cruiseSpeed = 90;
        airframe.maxSpeed = 300;
        airframe.maxPitch = 89;
    }

    Track fly(double seconds) {
        Scene scene = flightOf(aircraft, seconds);
        scene.aircraft[0].inputs = {stick};
        return simulate(scene).tracks[0];
    }
    Sample after(double seconds) { return fly(seconds).samples.back(); }
    static double headingOf(const Sample& sample) {
        const glm::dvec3 nose = sample.orientation * glm::dvec3(0, 0, 1);
        return glm::degrees(std::atan2(nose.x, nose.z));
    }

    Aircraft aircraft = jet({0, 5000, 0}, 90);
    Airframe& airframe = aircraft.airframe;
    Input stick;
};

// The speed also returns to the cruise speed at 1/s, so it settles where the two balance.
TEST_F(EnergyAndRoll, AClimbCostsSpeedAndADiveGainsIt) {
    for (const double pitch : {1.0, -1.0}) {
        stick.pitch = pitch;
        airframe.energy.gravity = 0;
        EXPECT_NEAR(after(15).speed, 90, 1e-9);
        airframe.energy.gravity = 2;
        EXPECT_NEAR(after(15).speed, 90 - pitch * 2 * 9.81, 0.01);
    }
}

TEST_F(EnergyAndRoll, ATurnCostsSpeedByHowHardItIs) {
    airframe.energy.turnLoss = 12;
    EXPECT_NEAR(after(15).speed, 90, 1e-9);
    stick.turn = 0.5;
    EXPECT_NEAR(after(15).speed, 84, 0.01);
    stick.turn = -1;
    EXPECT_NEAR(after(15).speed, 78, 0.01);
}

TEST_F(EnergyAndRoll, ItTurnsFastestAtItsCornerSpeed) {
    EXPECT_NEAR(turnAt(airframe, 240).radius, turnAt(airframe, 60).radius, 1e-9);
    airframe.energy.cornerSpeed = 120;
    EXPECT_NEAR(turnAt(airframe, 120).rate, 40, 1e-9);
    EXPECT_NEAR(turnAt(airframe, 60).rate, 20, 1e-9);
    EXPECT_NEAR(turnAt(airframe, 240).rate, 20, 1e-9);
    EXPECT_NEAR(turnAt(airframe, 240).radius, 4 * turnAt(airframe, 120).radius, 1e-9);

    aircraft.speed = airframe.maxSpeed;
    stick.throttle = stick.turn = 1;
    EXPECT_NEAR(headingOf(after(2)), 2 * turnAt(airframe, 300).rate, 1e-6);
}

TEST_F(EnergyAndRoll, WithARollRateItMustBankBeforeItTurns) {
    stick.turn = 1;
    EXPECT_NEAR(headingOf(after(3)), 90, 1e-6);
    airframe.rollRate = 45;  // a second to its max bank angle, in which it turns half as far
    EXPECT_NEAR(headingOf(after(3)), 75, 0.5);
}

TEST_F(EnergyAndRoll, TheRollControlRollsRightRound) {
    airframe.rollRate = 90;
    stick.roll = 1;
    EXPECT_TRUE(isNear(after(2).orientation * glm::dvec3(0, 1, 0), {0, -1, 0}, 1e-6));
    EXPECT_TRUE(isNear(after(4).orientation * glm::dvec3(0, 1, 0), {0, 1, 0}, 1e-6));
}

TEST_F(EnergyAndRoll, TheBrakeIsApartFromTheThrust) {
    airframe.brake = 5;
    stick.throttle = -1;
    EXPECT_NEAR(after(2).speed, 80, 1e-9);
    stick.throttle = 1;
    EXPECT_NEAR(after(2).speed, 130, 1e-9);
    EXPECT_GT(flyTestCard(airframe, {}).landingRoll, flyTestCard({}, {}).landingRoll.value() * 3);
}

TEST_F(EnergyAndRoll, ACrashedAircraftStaysCrashed) {
    Scene scene = flightOf(jet({0, 100, 0}, 40), 30);
    scene.aircraft[0].inputs = {{}, {}};
    scene.aircraft[0].inputs[0].pitch = -1;
    Input& pullUp = scene.aircraft[0].inputs[1];
    pullUp.step = 400;
    pullUp.throttle = pullUp.pitch = 1;
    const Track track = simulate(scene).tracks[0];
    EXPECT_THAT(eventNames(scene), testing::ElementsAre("touchdown", "crash"));
    EXPECT_EQ(track.samples.back().position, track.events.back().position);
    EXPECT_TRUE(isInBand(track, BandKind::down, 29));
}

}  // namespace
}  // namespace arcwright::test
