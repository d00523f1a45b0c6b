#include "tuning/test_card.h"

#include "support/expect.h"

#include <glm/trigonometric.hpp>

namespace arcwright::test {
namespace {

TEST(TestCard, AgreesWithTheModelsArithmetic) {
    const TestCard card = flyTestCard({}, World{});
    EXPECT_NEAR(card.takeoffRun.value_or(0), 25.0 * 25 / (2 * 20), 1.0);
    EXPECT_NEAR(card.timeToTopSpeed.value_or(0), 150.0 / 20, 0.021);
    EXPECT_NEAR(card.turnRadius.value_or(0), 40 / glm::radians(30.0), 0.01);
    EXPECT_NEAR(card.halfTurnTime.value_or(0), 6, 1e-9);
    EXPECT_NEAR(card.climbRate.value_or(0), 40 * std::sin(glm::radians(75.0)), 1e-6);
    EXPECT_NEAR(card.stallSinkRate.value_or(0), 5 + 12.5 * std::sin(glm::radians(7.5)), 0.01);
    EXPECT_NEAR(card.landingRoll.value_or(0), 25.0 * 25 / (2 * 20), 0.3);
}

TEST(TestCard, LeavesOutWhatTheAircraftCannotDo) {
    const TestCard card = flyTestCard({.acceleration = 0, .turnRate = 0}, World{});
    EXPECT_FALSE(card.takeoffRun || card.timeToTopSpeed || card.turnRadius || card.landingRoll);
    EXPECT_TRUE(card.climbRate);
}

}  // namespace
}  // namespace arcwright::test
