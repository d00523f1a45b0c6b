#include "cli/cli_fixture.h"

namespace arcwright::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr std::string_view drop =
    R"({"world": {"timestep": 0.5, "gravity": [0, -8, 0], "duration": 2},
    "bodies": [{"name": "ball", "velocity": [0.1, 0, 0], "launch": {"impulse": [0, 8, 0]}}]})";

TEST_F(Cli, SimulatePrintsStepsFromBeforeTheLaunch) {
    const Outcome outcome = run({"simulate", scene(drop), "--steps=5", "--every", "2"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.messages, "");
    EXPECT_EQ(outcome.results,
              "object,step,time,x,y,z,vx,vy,vz,qx,qy,qz,qw,speed\n"
              "ball,0,0,0,0,0,0.100000001,0,0,0,0,0,1,0.100000001\n"
              "ball,2,1,0.100000001,2,0,0.100000001,0,0,0,0,0,1,0.100000001\n"
              "ball,4,2,0.200000003,-4,0,0.100000001,-8,0,0,0,0,1,8.00062498\n");
}

TEST_F(Cli, StepsDefaultToTheDurationAndAreDecimal) {
    EXPECT_EQ(std::ranges::count(run({"simulate", scene(drop)}).results, '\n'), 6);
    EXPECT_EQ(std::ranges::count(run({"simulate", scene(drop), "--steps", "010"}).results, '\n'),
              12);
    EXPECT_EQ(std::ranges::count(run({"simulate", scene(drop), "--steps", "0"}).results, '\n'), 2);
}

TEST_F(Cli, EventsAreCsv) {
    EXPECT_EQ(run({"events", scene(drop)}).results,
              "object,step,time,event,other,x,y,z\nball,1,0.5,apex,,0.0500000007,2,0\n");
}

TEST_F(Cli, NamesStayText) {
    const Outcome outcome =
        run({"events", scene(R"({"bodies": [{"name": "a,\"b\"\n", "position": [0, 1, 0]}],
                                                    "obstacles": [{"name": "=1+1"}]})")});
    EXPECT_THAT(outcome.results, HasSubstr("\n\"a,\"\"b\"\"\n\","));
    EXPECT_THAT(outcome.results, HasSubstr(",contact,'=1+1,"));
}

TEST_F(Cli, WarnsOnStandardErrorAndCarriesOn) {
    const Outcome outcome = run({"simulate", scene(R"({"world": {"gravty": 1}})")});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.messages, HasSubstr("warning: world.gravty: unknown key"));
}

TEST_F(Cli, RefusesABadSceneByFileAndKey) {
    const Outcome outcome = run({"events", scene(R"({"bodies": [{"mass": 0}]})")});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_EQ(outcome.results, "");
    EXPECT_THAT(outcome.messages, HasSubstr("сцена.arc.json: bodies[0].mass: must be above 0"));
}

TEST_F(Cli, RefusesBadUsage) {
    for (const char* option : {"--steps=-1", "--steps=1e3", "--steps=99999999999999999999",
                               "--steps=10000001", "--every=0", "--fast"}) {
        const Outcome outcome = run({"simulate", scene(drop), option});
        EXPECT_EQ(outcome.status, 2) << option;
        EXPECT_THAT(outcome.messages, HasSubstr(std::string(option).substr(0, 6)));
    }
    EXPECT_EQ(run({}).status, 2);
    EXPECT_EQ(run({"simulate"}).status, 2);
    EXPECT_THAT(run({"fly"}).messages, HasSubstr("fly"));
}

TEST_F(Cli, HasHelpAndAVersion) {
    EXPECT_EQ(run({"--help"}).status, 0);
    EXPECT_THAT(run({"simulate", "--help"}).results, HasSubstr("--every"));
    EXPECT_THAT(run({"--version"}).results, StartsWith("arcwright-cli " ARCWRIGHT_VERSION));
}

}  // namespace
}  // namespace arcwright::test
