// Levels of detail, motion from a path, and the distance between tracks.
#include "support/expect.h"
#include "support/recordings.h"
#include "support/scenes.h"
#include "track/path_motion.h"
#include "track/separation.h"
#include "track/track_detail.h"

namespace arcwright::test {
namespace {

template <typename Path>
Track trackAlong(double duration, double interval, Path path) {
    Track track;
    for (int index = 0; index * interval <= duration + 1e-9; ++index) {
        track.samples.push_back(
            {index * interval, path(index * interval), glm::dvec3(unknown), {unknown, 0, 0, 0}});
    }
    return track;
}

TEST(Peaks, FindTheSameExtremesAsASearchAndKeepThemWhenThinning) {
    Random random(1);
    std::vector<double> values(20'011);
    for (double& value : values)
        value = random.chance(0.01) ? unknown : static_cast<float>(random.between(-1, 1));
    const ValueAt valueAt = [&](std::size_t index) { return values[index]; };
    const Peaks peaks(values.size(), valueAt);
    for (int trial = 0; trial < 200; ++trial) {
        const auto first = static_cast<std::size_t>(random.between(0, 20'000));
        const auto end =
            first + 1 +
            static_cast<std::size_t>(random.between(0, static_cast<double>(values.size() - first)));
        const Peaks::Extremes searched = Peaks().extremesIn(first, end, valueAt);
        const std::vector<std::size_t> kept = peaks.thin(first, end, 50, valueAt);
        EXPECT_EQ(kept, Peaks().thin(first, end, 50, valueAt));
        EXPECT_THAT(kept, testing::IsSupersetOf({first, end - 1}));
        EXPECT_THAT(kept, testing::Contains(searched.lowAt));
        EXPECT_THAT(kept, testing::Contains(searched.highAt));
        EXPECT_TRUE(std::ranges::is_sorted(kept));
        EXPECT_LE(kept.size(), 104);
    }
}

TEST(Peaks, LookAtAsFewValuesInALongSeriesAsInAShortOne) {
    for (const std::size_t count : {20'000U, 1'000'000U}) {
        std::size_t looks = 0;
        const ValueAt valueAt = [&](std::size_t index) {
            return ++looks, static_cast<double>(index % 977);
        };
        const Peaks peaks(count, valueAt);
        looks = 0;
        peaks.thin(5, count - 5, 500, valueAt);
        EXPECT_LT(looks, 64);
    }
}

TEST(Trails, KeepASpikeEndAtThePlayheadAndBreakAtAGap) {
    Track track = trackAlong(1000, 0.01, [](double time) { return glm::dvec3(time, 0, 0); });
    track.samples[31'234].position.y = 50;
    track.spans = {{0, 500}, {track.samples[50'001].time, 1000}};
    const std::vector<TrailPoint> trail = trailOf({&track, {.delay = 5, .offset = {0, 1, 0}}},
                                                  TrackDetail(track), {105, 905.005}, 200);
    EXPECT_LT(trail.size(), 300);
    EXPECT_TRUE(isNear(trail.front().position, {100, 1, 0}, 1e-9));
    EXPECT_TRUE(isNear(trail.back().position, {900.005, 1, 0}, 1e-9));
    EXPECT_TRUE(
        std::ranges::any_of(trail, [](const TrailPoint& point) { return point.position.y == 51; }));
    EXPECT_EQ(std::ranges::count(trail, false, &TrailPoint::isJoined), 2);
}

TEST(Trails, KeepEveryPeakInACoarserLevel) {
    Track track = trackAlong(3000, 0.01, [](double time) { return glm::dvec3(time, 0, 0); });
    for (Sample& sample : track.samples) sample.velocity = {};
    track.samples[123'457].speed = 9;
    track.samples[200'001].position.z = -4;
    const TrackDetail detail(track);
    EXPECT_EQ(&detail.levelFor({0, 1000}, 1000), &detail);
    const TrackDetail& level = detail.levelFor({0, 3000}, 1000);
    EXPECT_LT(level.track().samples.size(), 10'000);
    EXPECT_EQ(level.speeds().high, 9);
    const std::vector<TrailPoint> trail = trailOf({&track}, detail, {0, 3000}, 600);
    EXPECT_TRUE(std::ranges::is_sorted(trail, {}, &TrailPoint::time));
    EXPECT_EQ(std::ranges::min(trail, {}, [](const TrailPoint& point) { return point.position.z; })
                  .position.z,
              -4);
}

TEST(PathMotion, PointsAlongThePathAndBanksAsABalancedTurnDoes) {
    // To the right at 50 m/s round 200 m, from heading north.
    Track track = trackAlong(4, 0.1, [](double time) {
        return 200.0 * glm::dvec3(-std::cos(time / 4), 0, std::sin(time / 4));
    });
    fillVelocities(track.samples, 0);
    fillAttitudes(track.samples, 0, 0.1);
    EXPECT_TRUE(isNear(pilotsAngles(track.samples[20].orientation),
                       {glm::degrees(0.5), 0, glm::degrees(std::atan(12.5 / 9.81))}, 0.02));
}

TEST(PathMotion, HoldsItsHeadingWhileStill) {
    Track track =
        trackAlong(6, 1, [](double time) { return glm::dvec3(-std::clamp(time, 2.0, 4.0), 0, 0); });
    fillVelocities(track.samples, 0);
    fillAttitudes(track.samples, 0, 0.1);
    for (const Sample& sample : track.samples)
        EXPECT_TRUE(isNear(pilotsAngles(sample.orientation), {-90, 0, 0}, 1e-9));
}

TEST(Separation, FindsTheMomentBetweenSamplesAndLeavesOutGaps) {
    const Track level = trackAlong(10, 1, [](double time) { return glm::dvec3(time, 0, 0); });
    Track rising = trackAlong(20, 4, [](double time) { return glm::dvec3(time, time / 2, 0); });
    const Separation whole = separationOf({&level}, {&rising}, 1.25);
    EXPECT_NEAR(whole.exceedsAt.value(), 2.5, 1e-12);
    EXPECT_EQ(whole.greatest.time, 10);
    EXPECT_EQ(whole.greatest.value, 5);
    EXPECT_FALSE(separationOf({&level}, {&rising}, 5).exceedsAt);
    EXPECT_THAT(separationOf({&level}, {&rising, {.delay = 11}}, 1).distances, testing::IsEmpty());

    rising.spans = {{0, 4}, {8, 20}};
    const Separation broken = separationOf({&level}, {&rising}, 3);
    EXPECT_EQ(broken.exceedsAt, 8);
    EXPECT_TRUE(std::isnan(broken.distances.at(5).value));
    EXPECT_EQ(broken.distances.at(6).time, 8);
}

TEST(Separation, AlignsTheMomentsOfSettingOff) {
    const Track design = trackAlong(2, 0.5, [](double time) { return glm::dvec3(time, 1, 0); });
    const Track log = trackAlong(
        5, 0.25, [](double time) { return glm::dvec3(40 + std::max(time - 1.5, 0.0), 7, 3); });
    const Placement placement = alignedTo({&log, {.delay = 9}}, {&design});
    EXPECT_EQ(placement.delay, -1.5);
    EXPECT_EQ(separationOf({&design}, {&log, placement}, 1).greatest.value, 0);
}

}  // namespace
}  // namespace arcwright::test
