// Exported aircraft, missiles and whole examples in the real Godot 4.
#include "exchange/godot_flights.h"
#include "formats/scenes/scene_file.h"
#include "support/fights.h"

namespace arcwright::test {
namespace {

class RealGodotAircraft : public RealGodotFlights {
protected:
    // Each of the core's events has its signal, and there are no others. A signal's time is that at
    // which its tick began.
    static void expectSameEvents(const GodotCase& played, const nlohmann::json& result) {
        const std::map<EventKind, std::string> names{
            {EventKind::takeoff, "took_off"},       {EventKind::stall, "stalled"},
            {EventKind::touchdown, "touched_down"}, {EventKind::landed, "landed"},
            {EventKind::crash, "crashed"},          {EventKind::waypoint, "waypoint_reached"},
            {EventKind::destroyed, "destroyed"},    {EventKind::lockLost, "lock_lost"},
            {EventKind::decoyed, "decoyed"}};
        const Scene& scene = played.scene;
        for (const Track& track : simulate(scene).tracks) {
            const bool isAircraft = findNamed(scene.aircraft, track.name) != nullptr;
            if (!result.at("tracks").contains(track.name) ||
                (!isAircraft && !findNamed(scene.missiles, track.name)))
                continue;
            std::multimap<std::string, double> wanted;
            for (const Event& event : track.events) {
                if (names.contains(event.kind) && (isAircraft || event.kind != EventKind::crash))
                    wanted.emplace(names.at(event.kind), event.time - track.samples.front().time);
            }
            std::multimap<std::string, double> found;
            for (const nlohmann::json& event : result["tracks"][track.name]["events"]) {
                const auto name = event.at("signal_name").get<std::string>();
                if (name != "ended" && name != "damaged") found.emplace(name, event.at("time"));
            }
            ASSERT_EQ(found.size(), wanted.size())
                << played.title << ", " << track.name << ": " << testing::PrintToString(found);
            for (auto other = found.begin(); const auto& [name, time] : wanted) {
                EXPECT_EQ(other->first, name) << played.title;
                EXPECT_NEAR((other++)->second, time, 2 * scene.world.timestep)
                    << played.title << ", " << name;
            }
        }
    }

    static void expectSameFlights(const std::vector<GodotCase>& cases) {
        const std::vector<nlohmann::json> results = expectAsPredicted(cases);
        for (std::size_t index = 0; index < cases.size(); ++index)
            expectSameEvents(cases[index], results[index]);
    }

    static Aircraft fighterWithEnergy(const glm::dvec3& position, double speed) {
        Aircraft aircraft = jet(position, speed);
        aircraft.airframe = furball(1, 1).aircraft[0].airframe;
        return aircraft;
    }
};

TEST_F(RealGodotAircraft, TheExamplesFlyAsPredicted) {
    std::vector<GodotCase> cases;
    for (const QFileInfo& file :
         QDir(sourcePath("resources/examples")).entryInfoList(QDir::Files)) {
        const Scene original = example(file.baseName());
        const std::string title = file.baseName().toStdString();
        // Aircraft and missiles keep their own timestep, so they need no porting.
        if (original.bodies.empty()) {
            cases.push_back({title + " at 50 Hz", original, {{"ticks", 60}}});
        } else {
            cases.push_back({title, portScene(original, Engine::godot4, 1.0 / 60).scene});
        }
    }
    expectSameFlights(cases);
}

TEST_F(RealGodotAircraft, TheFlightCasesAndPilotsFlyAsPredicted) {
    std::vector<GodotCase> cases;
    for (const QFileInfo& file : QDir(sourcePath("tests/flight/cases")).entryInfoList({"*.json"})) {
        const auto recorded = nlohmann::json::parse(readFile(file.filePath(), 10));
        Scene scene = readScene(recorded.at("scene").dump()).scene;
        scene.world.duration =
            std::floor(recorded.at("steps").get<double>() * scene.world.timestep);
        cases.push_back({file.baseName().toStdString(), scene, {{"ticks", 60}}});
    }
    Scene scene = flightOf(piloted(jet({0, 60, 0}, 40), {{30, 60, 900}, {-400, 90, 300}}), 50);
    scene.obstacles.push_back(box("tower", {10, 75, 450}, {90, 150, 60}));
    cases.push_back({"round a tower", scene, {{"ticks", 60}}});
    scene.aircraft[0].pilot.kind = PilotKind::none;
    scene.world.duration = 12;
    cases.push_back({"into a tower", scene});
    scene.aircraft[0].pilot.kind = PilotKind::classic;
    scene.world.duration = 50;
    scene.obstacles.pop_back();
    cases.push_back({"classic pilot", scene, {{"ticks", 60}}});

    scene = flightOf(
        piloted(fighterWithEnergy({0, 1, 0}, 0), {{200, 120, 1200}, {0, 0, 3200}}, true), 70);
    cases.push_back({"a landing with energy", scene});
    scene = flightOf(fighterWithEnergy({0, 900, 0}, 120), 16);
    scene.aircraft[0].inputs = {inputAt(0, {{"throttle", 1}, {"turn", 1}}),
                                inputAt(150, {{"turn", 0}, {"pitch", 1}, {"roll", -0.3}}),
                                inputAt(300, {{"throttle", -1}, {"roll", 0}})};
    cases.push_back({"roll, brake and a stall", scene});

    // With no ground in the game, it takes off from the design's.
    scene = flightOf(jet({0, 1, 0}, 0), 15);
    const std::map<std::string, double> controls{
        {"throttle", 0.5}, {"strafe", -0.2}, {"turn", 0.4}, {"pitch", 0.3}};
    scene.aircraft[0].inputs = {inputAt(0, controls)};
    cases.push_back({"by hand", scene, {{"scene", "jet.tscn"}, {"controls", controls}}});
    expectSameFlights(cases);
}

TEST_F(RealGodotAircraft, FightsGoAsPredicted) {
    // In an even ring, rounding would decide which enemy is the nearest.
    Scene scene = in(settings[0], furball(4, 15));
    Random random(3);
    for (Aircraft& fighter : scene.aircraft) {
        fighter.position *= glm::dvec3(0.4, 1, 0.4);
        fighter.position += random.vector(150);
    }
    std::vector<GodotCase> cases{{"four fighters", scene}};

    scene = in(settings[0], flightOf(jet({0, 300, 0}, 40), 8));
    scene.aircraft[0].inputs = {inputAt(0, {{"turn", 0.3}}), inputAt(30, {{"flare", 1}})};
    scene.bodies = {flaresOn("jet")};
    scene.bodies[0].burst = {6, 0.3};
    for (int index = 0; index < 6; ++index) {
        Missile& missile =
            scene.missiles.emplace_back(seeker({40.0 * index, 320, -500}, {0, 0, 60}));
        missile.name += std::to_string(index);
        missile.motor = {80, 1.5, 0.0005};
        missile.seeker = {index == 5 ? 10.0 : 60.0, 900, 0.15, 1.0 + index};
        missile.damage = 60;
    }
    cases.push_back({"flares", scene});

    scene = in(settings[0], flightOf(piloted(jet({0, 150, 0}, 40), {{0, 150, 2000}}), 14));
    Body& bomb = scene.bodies.emplace_back(gunOn("jet"));
    bomb.role = WeaponRole::bomb;
    bomb.motion = MotionKind::physics;
    bomb.position = {0, -2, 0};
    bomb.velocity = {};
    bomb.radius = 0.3;
    bomb.burst = {3, 0.2};
    bomb.ending = {true, 0, 15};
    bomb.damage.amount = 70;
    bomb.target = {TargetKind::point, {0, 0, 400}, {}, ""};
    scene.aircraft.push_back(jet({3, 1, 400}, 0));
    scene.aircraft[1].name = "parked";
    cases.push_back({"a pilot's bombs", scene});

    scene = in(settings[2], flightOf(jet({0, 100, 0}, 40), 2));
    scene.aircraft[0].heading = 90;
    scene.aircraft[0].inputs = {inputAt(20, {{"flare", 1}})};
    scene.bodies = {flaresOn("jet")};
    scene.bodies[0].position.z = scene.bodies[0].velocity.z = 0;
    cases.push_back({"a drop in 2D", scene});

    scene = in(settings[0], flightOf(jet({0, 100, 0}, 40), 10));
    scene.aircraft.push_back(jet({2, 100, 200}, 40));
    scene.aircraft[1].name = "oncoming";
    scene.aircraft[1].heading = 180;
    cases.push_back({"a collision", scene});
    expectSameFlights(cases);
}

}  // namespace
}  // namespace arcwright::test
