#include "tuning/fit.h"

#include "support/expect.h"
#include "support/real_engines.h"
#include "support/scenes.h"

namespace arcwright::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

// The game is the real Box2D or Bullet, with 0.1 more damping than the design.
class Fitting : public testing::TestWithParam<Engine> {
protected:
    Fitting() {
        design.bodies[0].linearDamping = 0.1;
        design.bodies[0].restitution = 0.6;
        game = design;
        game.bodies[0].linearDamping = 0.2;
    }

    Fit fitTo(const Track& log, bool gravity = false) const {
        return fitToRecording(design.world, design.bodies[0], {&log}, gravity).fit.value();
    }

    void expectRecovered(const Fit& fit, double slack = 1) const {
        EXPECT_TRUE(isNear(fit.own.velocity, game.bodies[0].velocity, 0.04 * slack));
        EXPECT_NEAR(fit.own.linearDamping, game.bodies[0].linearDamping, 0.004 * slack);
    }

    Scene design = sceneOf(GetParam(), ball({1, 2, 0}, {12, 14, 0}), {groundBox(0.6, 0)});
    Scene game;
};

TEST_P(Fitting, RecoversLaunchAndDampingFromNoisyUnevenLogs) {
    for (unsigned seed = 1; seed <= 4; ++seed) {
        const Track log = logOf(game, {.seed = seed});
        const Fit fit = fitTo(log);
        expectRecovered(fit);
        EXPECT_EQ(fit.samples, log.samples.size());
        EXPECT_NEAR(fit.own.residual, 0.01 * std::sqrt(3), 0.003);
        EXPECT_TRUE(fit.own.isAsGood);
        EXPECT_EQ(fit.findings.front(), "The game has 0.1 more damping than this design.");
    }
}

TEST_P(Fitting, StopsAtTheFirstBounce) {
    for (unsigned seed = 1; seed <= 4; ++seed) {
        const Fit fit =
            fitTo(logOf(game, {.duration = 2.0 + seed, .noise = 0.005 * seed, .seed = seed}));
        expectRecovered(fit, 2);
        EXPECT_NEAR(fit.span.to, 2.7, 0.12);
    }
}

TEST_P(Fitting, TheLogMayStartLateOrEarlyOrElsewhere) {
    const Track whole = logOf(game, {});
    for (Track late : {whole, logOf(game, {.noise = 0})}) {
        late.samples.erase(late.samples.begin(), late.samples.begin() + 12);
        expectRecovered(fitTo(late), 2);
    }

    Track early = whole;
    for (int frame = 1; frame < 40; ++frame)
        early.samples.insert(early.samples.begin(), {-frame / 60.0, game.bodies[0].position});
    expectRecovered(fitTo(early), 2);

    Track elsewhere = whole;
    for (Sample& sample : elsewhere.samples) sample.position += glm::dvec3(30, 5, 0);
    expectRecovered(fitTo(elsewhere), 2);
    EXPECT_THAT(fitTo(elsewhere).findings, Contains(HasSubstr("starts 30.4 m from the body")));
}

TEST_P(Fitting, ALogWithoutInterpolationGivesAwayTheTimestep) {
    game.world.timestep = 1.0 / 30;
    const Fit fit = fitTo(logOf(game, {.noise = 0.002, .blends = false}));
    EXPECT_DOUBLE_EQ(fit.ranking[0].timestep, 1.0 / 30);
    EXPECT_LT(fit.ranking[0].residual, 0.005);
    EXPECT_THAT(fit.findings, Contains(HasSubstr("30 Hz explains the recording better")));
    design.world.timestep = 1.0 / 30;
    expectRecovered(fitTo(logOf(game, {.noise = 0.002, .blends = false})));
}

TEST_P(Fitting, AGentleBounceIsFoundInALogWithoutInterpolation) {
    game.world.timestep = design.world.timestep = 1.0 / 30;
    game.bodies[0].velocity = {21, 3, 0};
    const Fit fit = fitTo(logOf(game, {.noise = 0.002, .blends = false}));
    expectRecovered(fit);
    EXPECT_LT(fit.span.to, 1);
}

TEST_P(Fitting, ACleanLogRanksItsOwnEngineAmongTheBest) {
    const Fit fit = fitTo(logOf(game, {.noise = 0}));
    EXPECT_LT(fit.own.residual, 5e-5);
    EXPECT_EQ(fit.ranking[0].timestep, game.world.timestep);
    EXPECT_EQ(fit.ranking.back().engine, Engine::unreal);
}

TEST_P(Fitting, FindsAnotherGravityWhetherOrNotItIsAskedTo) {
    game.bodies[0].gravityScale = 1.3;
    for (const bool isAsked : {false, true}) {
        const Fit fit = fitTo(logOf(game, {}), isAsked);
        expectRecovered(fit, 2);
        EXPECT_NEAR(fit.own.gravityScale, 1.3, 0.005);
        EXPECT_THAT(fit.findings, Contains("Its gravity scale is 0.3 higher in the game."));
    }
}

TEST_P(Fitting, NoiseNeverMakesTheDampingNegative) {
    game.bodies[0].linearDamping = 0;
    for (unsigned seed = 1; seed <= 4; ++seed) {
        const Fit fit = fitTo(logOf(game, {.seed = seed}));
        EXPECT_GE(fit.own.linearDamping, 0);
        expectRecovered(fit);
    }
}

TEST_P(Fitting, ALoneBadRowIsLeftOut) {
    for (const std::size_t row : {0U, 1U, 60U, 108U}) {
        Track log = logOf(game, {});
        log.samples[row].position = {0, 0, 0};
        expectRecovered(fitTo(log));
    }
}

TEST_P(Fitting, NoiseIsNotReportedAsADifference) {
    for (unsigned seed = 1; seed <= 4; ++seed) {
        const Fit fit = fitTo(logOf(design, {.duration = 0.4, .noise = 0.05, .seed = seed}));
        EXPECT_THAT(fit.findings, testing::Not(Contains(testing::AnyOf(HasSubstr("The game has"),
                                                                       HasSubstr("launches")))));
    }
}

TEST_P(Fitting, ALogInOtherUnitsOrAxesIsRefused) {
    for (const auto misread :
         {+[](Sample& sample) { sample.position *= 100.0; },
          +[](Sample& sample) { sample.time *= 100; },
          +[](Sample& sample) { std::swap(sample.position.y, sample.position.z); }}) {
        Track log = logOf(game, {});
        std::ranges::for_each(log.samples, misread);
        EXPECT_THAT(fitToRecording(design.world, design.bodies[0], {&log}, false).problem,
                    HasSubstr("length unit, time unit and up axis"));
    }
}

TEST_P(Fitting, RefusesTooFewSamples) {
    const Track log = logOf(game, {.duration = 0.04});
    EXPECT_THAT(fitToRecording(design.world, design.bodies[0], {&log}, false).problem,
                HasSubstr("needs 6 samples"));
}

INSTANTIATE_TEST_SUITE_P(RealEngines, Fitting, testing::Values(Engine::box2d, Engine::bullet));

}  // namespace
}  // namespace arcwright::test
