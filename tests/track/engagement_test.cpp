#include "track/engagement.h"

#include <numbers>
#include "support/expect.h"

namespace arcwright::test {
namespace {

TEST(RelativeState, HasRangeClosureAndTheAngleOffTheTail) {
    const Sample target{.position = {0, 0, 300}, .velocity = {0, 0, 50}};
    const RelativeState behind = relativeStateOf({.velocity = {0, 0, 80}}, target);
    EXPECT_EQ(behind.range, 300);
    EXPECT_NEAR(behind.closure, 30, 1e-9);
    EXPECT_NEAR(behind.aspect, 0, 1e-6);
    EXPECT_NEAR(relativeStateOf({.position = {40, 0, 300}}, target).aspect, 90, 1e-6);
    const RelativeState ahead = relativeStateOf({.position = {0, 0, 900}}, target);
    EXPECT_NEAR(ahead.aspect, 180, 1e-6);
    EXPECT_NEAR(ahead.closure, 50, 1e-9);
}

// A level turn at 60 degrees of bank pulls 2 g.
TEST(LoadFactor, AndTurnRateComeFromThePath) {
    constexpr double speed = 100;
    const double rate = 9.80665 * std::numbers::sqrt3 / speed;
    Track track;
    for (int index = 0; index < 100; ++index) {
        const double time = index * 0.1;
        const glm::dvec3 way(std::sin(rate * time), 0, std::cos(rate * time));
        track.samples.push_back({.time = time,
                                 .position = glm::dvec3(-way.z, 0, way.x) * speed / rate,
                                 .velocity = way * speed});
    }
    for (const std::size_t index : {0U, 50U, 99U}) {
        EXPECT_NEAR(loadFactorAt(track, index), 2, 0.005);
        EXPECT_NEAR(turnRateAt(track, index), glm::degrees(rate), 0.01);
    }
}

}  // namespace
}  // namespace arcwright::test
