#include "cli/cli_fixture.h"
#include "formats/scenes/scene_file.h"
#include "scene/launch.h"
#include "scene/objects.h"
#include "scene/variants.h"

#include <QDir>
#include <QStringEncoder>

namespace arcwright::test {
namespace {

const char* const armoury = R"({"bodies": [
    {"name": "bow", "position": [0, 1.5, 0], "velocity": [30, 10, 0], "mass": 0.05, "continuous": true, "charge": {"time": 1}},
    {"name": "=long, \"bow\"", "basedOn": "bow", "ignoresBodies": true, "velocity": [40, 10, 0], "continuous": null}],
  "obstacles": [{"shape": "plane"}],
  "goals": [{"object": "bow", "figure": "range", "min": 90, "max": 92}]})";

class WeaponCommands : public Cli {
protected:
    Outcome importTable(const std::string& csv) {
        writeFileAtomically(QString::fromStdString(table), csv);
        return run({"weapons", scene(armoury), "--import", table.c_str(), "-o", out.c_str()});
    }
    Scene saved() const { return loadScene(QString::fromStdString(out)).scene; }

    std::string table = fileNamed("table.csv");
    std::string out = fileNamed("out.arc.json");
};

TEST(Variants, HoldOnlyTheirOverridesInTheFileAndFollowTheirBase) {
    const Scene before = readScene(armoury).scene;
    EXPECT_EQ(before.bodies[1].mass, 0.05);
    EXPECT_EQ(before.bodies[1].continuous, std::nullopt);
    EXPECT_EQ(readScene(writeScene(before)).scene, before);
    EXPECT_EQ(QString::fromStdString(writeScene(before)).count("mass"), 1);

    Scene after = before;
    after.bodies[0].mass = 2;
    after.bodies[0].velocity = before.bodies[1].velocity;
    updateVariants(before, after);
    EXPECT_EQ(after.bodies[1].mass, 2);
    EXPECT_FALSE(followsBase(after.bodies[1], "velocity"));

    Scene last = after;
    last.bodies[1].mass = 3;
    last.bodies[1].continuous = true;
    updateVariants(after, last);
    EXPECT_THAT(last.bodies[1].overrides,
                testing::ElementsAre("ignoresBodies", "mass", "velocity"));
    removeObjects(last, {"bow"});
    EXPECT_EQ(readScene(writeScene(last)).scene.bodies[0].charge.time, 1);
}

TEST_F(WeaponCommands, TheTableReadsBackUnchanged) {
    const Outcome printed =
        run({"weapons", scene(armoury),
             "--columns=basedOn,speed,Mass,position,continuous,air.model,range"});
    EXPECT_THAT(
        printed.results,
        testing::StartsWith(
            "name,basedOn,speed,mass,position.x,position.y,position.z,continuous,air.model,range\n"
            "bow,,31.62278,0.05,0,1.5,0,true,none,63."));
    EXPECT_THAT(printed.results, testing::HasSubstr("\n\"'=long, \"\"bow\"\"\",bow,41.23106,"));
    EXPECT_EQ(importTable(printed.results).results, "name,parameter,before,after\n");
    EXPECT_EQ(saved(), readScene(armoury).scene);
}

TEST_F(WeaponCommands, ATableIsTheSameAsPeopleSaveIt) {
    const std::string changes = importTable("name,mass,speed\nbow,0.25,35.5\n").results;
    EXPECT_THAT(changes,
                testing::HasSubstr("bow,speed,31.62278,35.5\nbow,mass,0.05,0.25\n\"'=long"));
    const Scene clean = saved();
    EXPECT_EQ(clean.bodies[1].mass, 0.25);
    const QByteArray utf16 = QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(
        u"name\tmass\tspeed\r\nbow\t0.25\t35.5\r\n");
    for (const std::string& csv : std::vector<std::string>{
             "\xEF\xBB\xBFname,mass,speed\r\nbow,0.25,35.5",
             "NAME;Mass (kg);Launch speed\nBow;0,25;35,5\n",
             "name,mass（g）,speed [km/h]\nbow,250,127.8\n",
             "sep=;\nOur bows;;\n\nspeed;name;mass;range\n;;;\n 35.5 ;bow;.25;7\n\n",
             "name,mass,speed,,\rbow,\"0,25\",3.55E+01,,\r", utf16.toStdString()}) {
        EXPECT_EQ(importTable(csv).results, changes) << csv;
        EXPECT_EQ(saved(), clean);
    }
}

TEST_F(WeaponCommands, ABadTableNamesItsLineAndSavesNothing) {
    for (const auto& [csv, cause] : std::vector<std::pair<const char*, const char*>>{
             {"name,mass\nbow,-1\n", "line 2: mass of \"bow\": must be above 0"},
             {"name,mass\nbow,heavy\n", "must be a number"},
             {"name;mass\nbow;1,200\n", "thousands"},
             {"name,mass\nbow,1,5\n", "line 2: it has 3 cells"},
             {"name,mass,speed\nbow,1", "it has 2 cells"},
             {"name,mass (ft)\nbow,50\n", "must be in kg"},
             {"name,mass\nsling,1\n", "no body \"sling\""},
             {"name,mass\nbow,1\nbow,2\n", "on line 2 too"},
             {"name,mass,MASS\nbow,1,2\n", "two columns"},
             {"a,b\n1,2\n", "no row of titles"},
             {"name,mass\nb\xF6w,1\n", "UTF-8"},
             {"name,air.model\nbow,g2\n", "one of none, constant, g1, g7"}}) {
        const Outcome outcome = importTable(csv);
        EXPECT_EQ(outcome.status, 2) << csv;
        EXPECT_THAT(outcome.messages,
                    testing::AllOf(testing::HasSubstr("table.csv: "), testing::HasSubstr(cause)));
        EXPECT_FALSE(QFile::exists(QString::fromStdString(out)));
    }
}

TEST_F(WeaponCommands, ARowWithABaseAddsAVariant) {
    const Outcome outcome = importTable("name,basedOn,mass,notes\nheavy bow,bow,0.5,try it\n");
    EXPECT_EQ(outcome.results,
              "name,parameter,before,after\nheavy bow,basedOn,,bow\nheavy bow,mass,0.05,0.5\n");
    EXPECT_THAT(outcome.messages, testing::HasSubstr("passed over: \"notes\""));
    EXPECT_THAT(saved().bodies.at(2).overrides, testing::ElementsAre("ignoresBodies", "mass"));
}

TEST_F(WeaponCommands, SolveSavesWhatCheckAcceptsOrNamesTheGoal) {
    ASSERT_EQ(
        run({"solve", scene(armoury), "--object=bow", "--vary=gravityScale", "-o", out.c_str()})
            .status,
        0);
    EXPECT_EQ(run({"check", out.c_str()}).status, 0);
    EXPECT_EQ(saved().bodies[0].velocity, glm::dvec3(30, 10, 0));
    EXPECT_EQ(saved().bodies[1].gravityScale, saved().bodies[0].gravityScale);

    const Outcome outcome =
        run({"solve", scene(armoury), "--object=bow", "--vary=mass", "-o", table.c_str()});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.messages, testing::HasSubstr("range 90 to 92 m"));
    EXPECT_FALSE(QFile::exists(QString::fromStdString(table)));
    for (const char* option : {"--vary=colour", "--vary=shape", "--vary=height"})
        EXPECT_EQ(run({"solve", scene(armoury), "--object=bow", option}).status, 2);
}

TEST_F(WeaponCommands, DropAndChargeSaveWhatTheySolve) {
    EXPECT_THAT(
        run({"drop", scene(armoury), "--body=bow", "--zero=20", "--distances=20", "--unit=mil",
             "-o", out.c_str()})
            .results,
        testing::ContainsRegex(
            "^distance,drop,drift,lead,time,speed,energy\n20,-?0(\\.00[0-9]*)?,0,0,0\\.63"));
    EXPECT_NEAR(aimOf(saved().bodies[0].velocity).elevation, 5.98, 0.05);
    EXPECT_THAT(run({"charge", scene(armoury), "--body=bow", "--even", "-o", out.c_str()}).results,
                testing::StartsWith("hold,speed,range,apex,time\n0,7.9"));
    EXPECT_EQ(saved().bodies[1].charge.curve.size(), 11);
}

}  // namespace
}  // namespace arcwright::test
