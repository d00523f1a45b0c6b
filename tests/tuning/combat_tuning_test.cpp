// Envelopes, duels, and Solve for aircraft and missiles.
#include "support/expect.h"
#include "support/exports.h"
#include "support/fights.h"
#include "support/scenes.h"
#include "tuning/duel.h"
#include "tuning/envelope.h"
#include "tuning/goal_solver.h"
#include "tuning/test_card.h"

namespace arcwright::test {
namespace {

TEST(MissileEnvelope, ReachesAsFarAsTheTwoCloseInItsLifetime) {
    Scene scene = flightOf(jet({0, 100, 0}, 0));
    Missile missile = seeker({0, 0, 0}, {0, 0, 200});
    missile.lifetime = 5;
    const Envelope map = envelopeOf(scene, missile, {.farthest = 1500, .ranges = 30, .aspects = 3});
    EXPECT_EQ(map.target, "jet");
    EXPECT_EQ(map.reachAt(0), 5 * (200 - 40));
    EXPECT_NEAR(map.reachAt(1).value(), 5 * std::sqrt(200 * 200 - 40 * 40), 50);
    EXPECT_EQ(map.reachAt(2), 5 * (200 + 40));
    EXPECT_NEAR(map.at(0, 7).time, (400.0 - 5) / 160, 0.02);
    EXPECT_NEAR(map.at(0, 19).miss, 200, 1e-6);

    missile.seeker.range = 620;
    EXPECT_EQ(envelopeOf(scene, missile, {.farthest = 1500, .ranges = 30, .aspects = 3}).reachAt(1),
              600);
}

TEST(MissileEnvelope, ShrinksWhenTheTargetEvades) {
    const Scene scene = example("fighter-against-a-bomber");
    const auto hits = [&](bool evades, unsigned threads) {
        const EnvelopeRequest request{
            .targetEvades = evades, .ranges = 10, .aspects = 6, .threads = threads};
        return std::ranges::count(envelopeOf(scene, scene.missiles[0], request).cells, true,
                                  &Engagement::hits);
    };
    EXPECT_LT(hits(true, 1), hits(false, 1));
    EXPECT_GT(hits(true, 1), 0);
    EXPECT_EQ(hits(true, 1), hits(true, 3));
}

class Duels : public testing::Test {
protected:
    Duels() { scene.missiles.clear(); }
    DuelResult fight(unsigned threads = 0) const {
        return runDuels(scene, scene.aircraft[0], scene.aircraft[1],
                        {.duels = 30, .threads = threads});
    }

    Scene scene = furball(2, 10);
};

TEST_F(Duels, AreEvenBetweenTwoOfOneDesignOnAnyNumberOfThreads) {
    const DuelResult result = fight(1);
    EXPECT_EQ(result, fight(3));
    EXPECT_GE(result.first.wins, 8);
    EXPECT_GE(result.second.wins, 8);
    EXPECT_GT(result.first.timeToKill.value(), 3);
}

TEST_F(Duels, GoToTheBetterAircraft) {
    scene.aircraft[1].airframe.turnRate *= 1.25;
    EXPECT_GE(fight().second.wins, 24);
}

TEST_F(Duels, GoToTheBetterPilot) {
    scene.aircraft[0].pilot.aimError = 4;
    scene.aircraft[0].pilot.reactionTime = 1;
    EXPECT_GE(fight().second.wins, 24);
}

TEST(AircraftSolve, MeetsATakeoffRunATurnAndATimeToTopSpeed) {
    Scene scene = flightOf(jet({0, 1, 0}, 0));
    scene.goals = {{"jet", Figure::takeoffRun, 345, 355, {}},
                   {"jet", Figure::turnRadius, 395, 405, {}},
                   {"jet", Figure::timeToTopSpeed, 11.8, 12.2, {}}};
    const GoalSolution solution = solveGoals(scene, "jet", usualFieldsOf(scene, "jet"));
    ASSERT_TRUE(solution.isSolved) << conflictIn(solution);
    apply(solution.changes, scene, "jet");
    const TestCard card = flyTestCard(scene.aircraft[0].airframe, scene.world);
    EXPECT_NEAR(card.takeoffRun.value(), 350, 5);
    EXPECT_NEAR(card.turnRadius.value(), 400, 5);
    EXPECT_NEAR(card.timeToTopSpeed.value(), 12, 0.2);
}

TEST(MissileSolve, MakesItHitInTime) {
    Scene scene = flightOf(jet({0, 500, 1000}, 40), 20);
    scene.missiles = {seeker({0, 500, 0}, {0, 0, 100})};
    scene.goals = {{"seeker", Figure::hitTime, 4.9, 5.1, {}}};
    EXPECT_TRUE(solveGoals(scene, "seeker", usualFieldsOf(scene, "seeker")).isSolved);
}

}  // namespace
}  // namespace arcwright::test
