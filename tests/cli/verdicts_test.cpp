// A goal is met, and a fit or a port succeeds, only when that is known.
#include "cli/cli_fixture.h"
#include "formats/scenes/scene_file.h"
#include "simulation/simulate.h"
#include "support/source_path.h"

#include <nlohmann/json.hpp>

namespace arcwright::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

std::string fault(const char* name) {
    return sourcePath(QString("tests/cli/faults/") + name).toStdString();
}

class Verdicts : public Cli {
protected:
    static Outcome check(const char* name) { return run({"check", fault(name).c_str()}); }

    // Throws from [0, 1.5, 0] in PhysX, one row a step. `clock` gives a row's time.
    std::string logOf(const std::vector<double>& speeds,
                      const std::function<double(int, int)>& clock) {
        std::multimap<double, std::string> rows;
        for (int index = 0; const double speed : speeds) {
            for (int step = 0; step < 60; ++step) {
                const double time = clock(index, step);
                const double y = 1.5 + 0.02 * step * (12 - 9.81 * 0.01 * (step + 1));
                rows.emplace(time, QString("%1,%2,%3,0\n")
                                       .arg(time)
                                       .arg(0.02 * step * speed)
                                       .arg(y)
                                       .toStdString());
            }
            ++index;
        }
        std::string text = "time,x,y,z\n";
        for (const auto& [time, row] : rows) text += row;
        writeFileAtomically(QString::fromStdString(fileNamed("log.csv")), text);
        return fileNamed("log.csv");
    }

    Outcome fit(const std::string& scenePath, const std::string& log,
                const char* option = "--throw=1") {
        return run({"fit", scenePath.c_str(), log.c_str(), "--body=g", option, "-o", out.c_str()});
    }

    std::string out = fileNamed("out.arc.json");
};

TEST_F(Verdicts, AShotIsFollowedUntilItsFigureIsDecided) {
    const Outcome apex = check("apex.arc.json");
    EXPECT_EQ(apex.status, 1);
    EXPECT_THAT(apex.results, HasSubstr("(1146."));
    const Outcome early = check("short.arc.json");
    EXPECT_EQ(early.status, 1);
    EXPECT_THAT(early.results, Not(HasSubstr(": met: ")));
}

TEST_F(Verdicts, ARadiusCountsTheShotsThatNeverLand) {
    const Outcome outcome = check("offedge.arc.json");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.results, HasSubstr("of 20000 shots never land"));
}

TEST_F(Verdicts, AMisspeltKeyOrNothingToCheckIsAnError) {
    EXPECT_EQ(check("typo.arc.json").status, 2);
    EXPECT_THAT(check("typo.arc.json").messages, HasSubstr("goals[0].maximum"));
    for (const char* rest :
         {R"("goal": [{"object": "g", "figure": "range", "max": 1}])",
          R"("goals": [{"object": "g", "figures": "apex", "max": 1000}])", R"("goals": [])"}) {
        const std::string text = std::string(R"({"bodies": [{"name": "g"}], )") + rest + '}';
        EXPECT_EQ(run({"check", scene(text)}).status, 2) << rest;
    }
}

TEST_F(Verdicts, AShotThatStepsOverAWallDoesNotHit) {
    const Outcome outcome = check("through-wall.arc.json");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.results, HasSubstr("passes through \"wall\" at 0.0496"));
    EXPECT_THAT(run({"events", fault("through-wall.arc.json").c_str()}).results,
                testing::ContainsRegex("tunnel.*19.85"));
}

TEST_F(Verdicts, ShotsHitAnAircraftInTheAir) {
    const Outcome outcome = check("gun.arc.json");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.results, testing::ContainsRegex("\\((9[89]|100)[.0-9]* ?%\\)"));
}

TEST_F(Verdicts, ATakeOffRunIsMadeWithTheNoseLevel) {
    EXPECT_EQ(check("early-takeoff.arc.json").status, 0);
}

TEST_F(Verdicts, ASpeedCapIsNamedWhereverItIsMet) {
    const std::string path = fault("capped.arc.json");
    for (const std::vector<const char*>& arguments : std::vector<std::vector<const char*>>{
             {"simulate", path.c_str()},
             {"aim", path.c_str(), "--body=shell", "--target=200,0,0", "--speed=300"},
             {"table", path.c_str(), "--body=shell"},
             {"port", path.c_str(), "--engine=physx", "-o", out.c_str()}}) {
        EXPECT_THAT(run(arguments).messages, HasSubstr("caps speed at 100 m/s")) << arguments[0];
    }
}

TEST_F(Verdicts, APortKeepsTheFlightAndTheExplosion) {
    const Outcome outcome =
        run({"port", fault("port-fuse.arc.json").c_str(), "--engine=godot4", "-o", out.c_str()});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_LT(json::parse(outcome.results)["bodies"][0]["missAfter"], 0.01);
    const auto explosionIn = [](const std::string& path) {
        return simulate(loadScene(QString::fromStdString(path)).scene)
            .tracks[0]
            .samples.back()
            .position;
    };
    EXPECT_TRUE(isNear(explosionIn(out), explosionIn(fault("port-fuse.arc.json")), 0.25));
}

TEST_F(Verdicts, FitSplitsThrowsWhetherOrNotTheClockStartsAgain) {
    const std::string running =
        logOf({11, 13}, [](int index, int step) { return 2.0 * index + 0.02 * step; });
    for (const std::string& log : {fault("two-throws.csv"), running}) {
        const json first = json::parse(fit(fault("throw.arc.json"), log).results);
        ASSERT_EQ(first["throws"].size(), 2) << log;
        EXPECT_NEAR(first["velocity"][0], 11, 0.01);
        EXPECT_NEAR(first["throws"][1]["velocity"][0], 13, 0.01);
        ASSERT_EQ(fit(fault("throw.arc.json"), log, "--throw=2").status, 0);
        EXPECT_NEAR(loadScene(QString::fromStdString(out)).scene.bodies[0].velocity.x, 13, 0.01);
    }
}

TEST_F(Verdicts, FitRefusesThrowsWhoseRowsAreMixed) {
    const Outcome outcome =
        fit(fault("throw.arc.json"), logOf({11, 13}, [](int, int step) { return 0.02 * step; }));
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.messages, HasSubstr("two flights"));
}

TEST_F(Verdicts, FitDoesNotCallACappedShotAMatch) {
    const char* path = scene(R"({"world": {"engine": "box2d"},
        "bodies": [{"name": "g", "position": [0, 1.5, 0], "velocity": [150, 12, 0]}]})");
    const Outcome outcome = fit(path, logOf({150}, [](int, int step) { return 0.02 * step; }));
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.results, Not(HasSubstr("as this design does")));
    EXPECT_THAT(outcome.results, HasSubstr("caps speed at 100 m/s"));
    EXPECT_FALSE(QFile::exists(QString::fromStdString(out)));
}

}  // namespace
}  // namespace arcwright::test
