#include "support/expect.h"
#include "track/decimation.h"
#include "track/measures.h"

namespace arcwright::test {
namespace {

Track straightTrack(int count) {
    Track track;
    for (int index = 0; index < count; ++index) {
        track.samples.push_back({index * 0.5, {index, 0, 0}, {2, 0, 0}});
    }
    return track;
}

TEST(SampleAt, InterpolatesAndHoldsTheEnds) {
    Track track = straightTrack(3);
    track.samples[2].orientation = glm::angleAxis(1.0, glm::dvec3(0, 0, 1));
    EXPECT_EQ(sampleAt(track, 0.625).position.x, 1.25);
    EXPECT_NEAR(glm::angle(sampleAt(track, 0.625).orientation), 0.25, 1e-12);
    EXPECT_EQ(sampleAt(track, -1).position.x, 0);
    EXPECT_EQ(sampleAt(track, 9).position.x, 2);
}

TEST(DecimatePath, KeepsTheEndsAndACornerWithinItsBudget) {
    Track track = straightTrack(10'000);
    track.samples[4321].position.y = 5;
    const std::vector<glm::dvec3> path = decimatePath(track, 50);
    EXPECT_LE(path.size(), 50);
    EXPECT_EQ(path.front().x, 0);
    EXPECT_EQ(path.back().x, 9999);
    EXPECT_THAT(path, testing::Contains(glm::dvec3(4321, 5, 0)));
}

TEST(DecimatePath, SpendsItsBudgetWhereThePathBends) {
    Track track = straightTrack(100'000);
    for (std::size_t index = 0; index < 100; ++index) {
        track.samples[index].position.y = std::sin(static_cast<double>(index) / 10);
    }
    const std::vector<glm::dvec3> path = decimatePath(track, 200);
    EXPECT_GT(std::ranges::count_if(path, [](const glm::dvec3& point) { return point.x < 100; }),
              60);
}

TEST(MeasureShot, HasNoLandingWithoutAnImpact) {
    const ShotMeasures measures = measureShot(straightTrack(5));
    EXPECT_FALSE(measures.landing);
    EXPECT_EQ(measures.finalDistance, 4);
}

}  // namespace
}  // namespace arcwright::test
