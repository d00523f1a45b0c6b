#include "link/game_comparison.h"
#include "collision/collider.h"
#include "exchange/game_object.h"
#include "scene/launch.h"
#include "simulation/simulate.h"
#include "support/expect.h"
#include "support/exports.h"
#include "support/scenes.h"

namespace arcwright::test {
namespace {

class GameComparison : public testing::Test {
protected:
    GameComparison() {
        Body& body = scene.bodies.emplace_back();
        body.name = "stick";
        body.shape = BodyShape::capsule;
        body.radius = 0.05;
        body.height = 0.4;
        body.position = {0, 2, 0};
        body.rotation = {20, 30, 40};
        body.velocity = {6, 8, 0};
        body.angularVelocity = {0, 0, 200};
        body.restitution = 0.4;
        scene.obstacles.emplace_back().name = "ground";
        scene.world.duration = 2.5;
    }

    // What a game reports that has this body in place of the design, and turns it so.
    const GameFlight& flown(const Body& inGame, const Muzzle& muzzle = {}) {
        Scene game = scene;
        game.bodies = {firedFrom(muzzle, inGame)};
        const Track track = simulate(game).tracks[0];
        Report report;
        FlightStart& start = report.started.emplace_back(FlightStart{.id = 1, .name = "stick"});
        start.state = track.samples[0];
        start.state.orientation =
            muzzle.orientation * gameObjectOf(scene.world, scene.bodies[0]).orientation;
        start.angularVelocity = game.bodies[0].angularVelocity;
        start.scene = std::make_shared<const Scene>(scene);
        for (Sample sample : track.samples) {
            sample.orientation = {0, 0, 0, 0};
            report.samples.emplace_back(1, sample);
        }
        flights.take(report);
        return flights.all().back();
    }

    static Divergence divergenceOf(const GameFlight& flight) {
        const Track predicted =
            predictFlight(sceneOfFlight(flight.start), "stick", 2.5, [] { return true; });
        Divergence divergence;
        for (const double until : {1.0, 2.5})
            extend(divergence, flight.track, predicted, until, 0.01);
        return divergence;
    }

    Scene scene;
    GameFlights flights{3, 1000};
    const Muzzle elsewhere{.position = {40, 1, -7}, .orientation = orientationOf({-10, 115, 5})};
};

TEST_F(GameComparison, AnObjectsForwardIsItsLaunchAndItsShapeStaysAsDesigned) {
    const Body& body = scene.bodies[0];
    const GameBody object = gameObjectOf(scene.world, body);
    EXPECT_EQ(glm::dvec2(object.velocity), glm::dvec2(0.0));
    EXPECT_NEAR(object.velocity.z, 10.0, 1e-12);
    EXPECT_NEAR((object.orientation * glm::dvec3(1, 0, 0)).y, 0.0, 1e-12);
    const glm::dquat shape = object.orientation * orientationOf(object.colliders[0].rotation);
    EXPECT_NEAR(std::abs(glm::dot(shape, orientationOf(body.rotation))), 1.0, 1e-12);

    scene.world.dimensions = Dimensions::two;
    EXPECT_LT(glm::distance(gameObjectOf(scene.world, body).velocity, {10, 0, 0}), 1e-12);
}

TEST_F(GameComparison, ThePredictionStartsAtTheRealMuzzleAndHoldsThroughABounce) {
    const Divergence divergence = divergenceOf(flown(scene.bodies[0], elsewhere));
    EXPECT_EQ(divergence.distances.size(), 126U);
    EXPECT_LT(divergence.greatest, 1e-3);
    EXPECT_FALSE(divergence.partsAt);
}

TEST_F(GameComparison, SaysWhenTheyPartAndFitsTheDesignWithoutTurningIt) {
    Body inGame = scene.bodies[0];
    inGame.linearDamping = 0.3;
    inGame.velocity *= 1.2;
    const GameFlight& flight = flown(inGame, elsewhere);
    // Damping takes about 0.3 * 12 m/s * t² / 2, which is 1 cm between steps 3 and 4.
    EXPECT_NEAR(divergenceOf(flight).partsAt.value(), 0.08, 1e-9);

    Body& design = scene.bodies[0];
    const Candidate fitted = fitToFlight(scene.world, design, flight).fit.value().own;
    Body charged = design;
    charged.charge.time = 1;
    applyToDesign(fitted, scene.world, design);
    EXPECT_NEAR(design.linearDamping, 0.3, 1e-3);
    EXPECT_LT(glm::distance(design.velocity, inGame.velocity), 1e-3);
    EXPECT_EQ(design.position, inGame.position);
    applyToDesign(fitted, scene.world, charged);
    EXPECT_EQ(charged.velocity, glm::dvec3(6, 8, 0));
}

TEST_F(GameComparison, KeepsTheLatestFlightsAndNamesWhatItDoesNotKnow) {
    for (int count = 0; count < 5; ++count) flown(scene.bodies[0]);
    EXPECT_EQ(flights.droppedCount(), 2U);
    EXPECT_EQ(flights.all().front().track.name, "stick#3");
    EXPECT_EQ(flights.find(2), nullptr);
    EXPECT_EQ(flights.find(5), &flights.all().back());
    EXPECT_EQ(flights.find(4)->end, FlightEnd::removed);  // its id was used again

    flights.take({.started = {{.id = 9, .name = "rock", .scene = flights.find(5)->start.scene}}});
    EXPECT_THAT(flights.unknownNames(), testing::ElementsAre("rock"));
}

TEST_F(GameComparison, AMissileIsPredictedAgainstItsTargetsRealPath) {
    scene = example("lead-against-pursuit");
    const auto run = simulate(scene);
    const Track& missile = run.tracks.back();
    const auto target = std::ranges::find(run.tracks, scene.missiles.back().target, &Track::name);
    const double launch = missile.samples.front().time;
    FlightStart start{.name = missile.name, .state = missile.samples.front()};
    scene.aircraft[0].position.x += 500;  // where the design has it plays no part
    start.scene = std::make_shared<const Scene>(scene);
    const Track predicted =
        predictFlight(sceneOfFlight(start, sharedWith({}, {&*target, {-launch}})), missile.name, 3,
                      [] { return true; });
    EXPECT_LT(
        glm::distance(sampleAt(predicted, 3).position, sampleAt(missile, launch + 3).position),
        1e-3);
}

TEST_F(GameComparison, NamesEachSettingThatDiffers) {
    EXPECT_THAT(mismatchesOf(scene.world, {"physx", 0.019999993, {0, -9.81F, 0}}),
                testing::IsEmpty());
    EXPECT_THAT(
        mismatchesOf(scene.world, {"Torque", 1.0 / 60, {0, -9.8, 0}}),
        testing::ElementsAre(
            testing::StartsWith("The game's engine is \"Torque\""),
            "The game's physics rate is 60 Hz, and the scene's is 50 Hz.",
            "The game's gravity is (0, -9.8, 0) m/s², and the scene's is (0, -9.81, 0) m/s²."));
}

}  // namespace
}  // namespace arcwright::test
