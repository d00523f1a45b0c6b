// Every command, option and key that an earlier manual names, which studios' scripts rely on.
#include "cli/cli_fixture.h"

#include <nlohmann/json.hpp>

#include <QFileInfo>

namespace arcwright::test {
namespace {

struct DocumentedCall {
    const char* line;    // @ stands for a folder
    const char* output;  // the header of its CSV, or the keys of its JSON
};

constexpr auto callsOfVersion01 = std::to_array<DocumentedCall>({
    {"simulate SCENE --steps=4 --every 2", "object,step,time,x,y,z,vx,vy,vz,qx,qy,qz,qw,speed"},
    {"events SCENE --steps 4", "object,step,time,event,other,x,y,z"},
    {"aim SCENE --body ball --target 9,3,0 --speed 20 --arc high -o @/aimed.arc.json",
     "velocity speed angle time"},
    {"aim SCENE --body ball --target 9,3,0 --target-velocity 1,0,0 --angle 50", "velocity"},
    {"aim SCENE --body ball --target 9,3,0 --apex 6 --time 2 --gravity-scale", "gravityScale"},
    {"aim SCENE --body ball --target-track post --time 1", "velocity"},
    {"table SCENE --body ball --by speed --values 5,10", "angle,speed,range,apex,time,surface"},
    {"spread SCENE --body ball --shots 9 --seed 3 --threads 1 --target 9,0,0 --target-radius 2",
     "mean radius50 radius95 shots landed hitShare"},
    {"compare SCENE --body ball --engine jolt --engine box2d",
     "engine,miss,finalMiss,range,apex,time"},
    {"port SCENE --engine godot4 --timestep 0.01 --materials -o @/ported.arc.json",
     "bodies unmatched"},
    {"check SCENE", ""},
    {"export SCENE --to unity -o @/unity --only ball --unity-version 2022.3 --force", "file,state"},
    {"export SCENE --to godot4 -o @/godot --port --pixels-per-metre 50 --test-scene", "file,state"},
    {"export SCENE --to unreal -o @/unreal", "file,state"},
    {"export SCENE --to gltf -o @/gltf", "file,state"},
    {"import @/godot/ball.tscn -o @/back.arc.json --pixels-per-metre 50",
     "object,parameter,value,source"},
    {"convert SCENE @/run.csv", ""},
    {"convert @/run.csv @/run.acmi --up y", ""},
    {"info @/run.csv --length-unit cm --time-unit ms --angle-unit deg --up -z --handedness right "
     "--columns time=time,x=4,y=5,z=6",
     "tracks samples duration minAltitude maxAltitude"},
    {"info @/run.csv --altitude-unit ft", "tracks"},
    {"fit SCENE @/run.csv --body ball -o @/fitted.arc.json --gravity-scale --track ball",
     "velocity linearDamping residual worstResidual samples from to findings ranking"},
});

TEST_F(Cli, TheCallsOfAnEarlierManualStillWork) {
    const QString file = scene(R"({"world": {"duration": 1},
        "bodies": [{"name": "ball", "position": [0, 1, 0], "velocity": [8, 3, 0]},
                   {"name": "post", "position": [5, 2, 5], "velocity": [1, 0, 0], "type": "kinematic"}],
        "obstacles": [{"shape": "plane"}], "goals": [{"object": "ball", "figure": "apex", "max": 6}]})");
    for (const auto& [line, output] : callsOfVersion01) {
        std::vector<std::string> words;
        for (QString word : QString(line).split(' '))
            words.push_back(
                word.replace("@", QFileInfo(file).path()).replace("SCENE", file).toStdString());
        std::vector<const char*> arguments(words.size());
        std::ranges::transform(words, arguments.begin(),
                               [](const std::string& word) { return word.c_str(); });
        const Outcome outcome = run(arguments);
        ASSERT_EQ(outcome.status, 0) << line << '\n' << outcome.messages;
        if (!outcome.results.starts_with('{')) {
            EXPECT_THAT(outcome.results, testing::StartsWith(output)) << line;
            continue;
        }
        for (const QString& key : QString(output).split(' '))
            EXPECT_TRUE(nlohmann::json::parse(outcome.results).contains(key.toStdString()))
                << line << ": " << key.toStdString();
    }
}

}  // namespace
}  // namespace arcwright::test
