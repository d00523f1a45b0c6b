#include "formats/scenes/scene_file.h"

#include "formats/file_error.h"
#include "formats/files.h"
#include "scene/parameter.h"
#include "scene/validation.h"
#include "support/expect.h"
#include "support/scenes.h"

#include <QDir>
#include <QTemporaryDir>

namespace arcwright::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

const char* const tidyFile = R"({
  "format": "arcwright-scene",
  "version": 1,
  "world": {
    "engine": "godot4-jolt",
    "timestep": 0.02,
    "dimensions": 2,
    "gravity": [0, -9.81, 0]
  },
  "bodies": [
    {
      "name": "手榴弾 \"é\"\n",
      "velocity": [0.1, 1e+30, 0],
      "type": "static",
      "launch": {
        "impulse": [1, 2, 3]
      },
      "color": "#0a0b0c"
    }
  ],
  "obstacles": [
    {
      "name": "ground",
      "shape": "plane"
    }
  ]
}
)";

std::string withBody(const std::string& members) {
    return R"({"bodies": [{"name": "a", )" + members + "}]}";
}

template <typename Owner>
void randomise(Owner& owner, Random& random) {
    for (const Parameter<Owner>& parameter : parametersOf<Owner>()) {
        Value value = parameter.defaultValue();
        if (auto* number = std::get_if<double>(&value))
            *number = isWhole(parameter.info.limit) ? 3.0 : random.between(0.01, 5);
        if (auto* number = std::get_if<std::optional<double>>(&value)) {
            *number = isWhole(parameter.info.limit) ? 3.0 : random.between(0, 5);
        }
        if (auto* vector = std::get_if<glm::dvec3>(&value)) *vector = glm::abs(random.vector(1e6));
        if (auto* flag = std::get_if<bool>(&value)) *flag = true;
        if (auto* flags = std::get_if<Flags>(&value))
            flags->bits = static_cast<std::uint32_t>(random.between(0, 64));
        if (auto* color = std::get_if<Color>(&value)) {
            color->rgb = static_cast<std::uint32_t>(random.between(0, 0xFFFFFF));
        }
        if (auto* choice = std::get_if<Choice>(&value)) {
            choice->index = static_cast<std::size_t>(
                random.between(0, static_cast<double>(parameter.info.options.size())));
        }
        if (random.chance(0.7)) parameter.set(owner, value);
    }
}

TEST(SceneFile, IsWrittenBackByteForByte) {
    const LoadedScene loaded = readScene(tidyFile);
    EXPECT_THAT(loaded.warnings, IsEmpty());
    EXPECT_EQ(writeScene(loaded.scene), tidyFile);
}

TEST(SceneFile, KeepsEveryParameterExactly) {
    for (unsigned seed = 0; seed < 50; ++seed) {
        Random random(seed);
        Scene scene = volley(1, 1);
        randomise(scene.world, random);
        randomise(scene.bodies[0], random);
        randomise(scene.obstacles[0], random);
        scene.obstacles[0].file = "levels/yard.glb";
        scene.bodies[0].file = "props/grenade.glb";
        scene.obstacles[0].height += 2 * scene.obstacles[0].radius;
        scene.bodies[0].height += 2 * scene.bodies[0].radius;
        scene.bodies[0].target.track = "jet";
        scene.bodies[0].charge.curve = {random.between(0, 1), 0.5, 1};
        scene.obstacles[0].points = {{0, 0}, {random.between(1, 5), 0}, {0, 1}};
        BodyCollider& collider = scene.bodies[0].colliders.emplace_back();
        randomise(collider, random);
        collider.height += 2 * collider.radius;
        collider.points = {random.vector(1), random.vector(1), random.vector(1), random.vector(1)};
        scene.bodies[0].source.settings = {{"m_Interpolate", "1"}};
        scene.bodies[0].source.imported = {{"mass", "2.5"}, {"shape", R"("box")"}};
        scene.world.imported = {{"timestep", "0.02"}};
        scene.world.unsupportedSettings = {"Solver Type"};
        GameLevel& level = scene.levels.emplace_back();
        randomise(level, random);
        level.name = "range";
        level.file = "Assets/Range.unity";
        level.switchedOff = {"Yard/Wall"};
        scene.goals = {{"jet", Figure::climbRate, random.between(0, 5), {}, {}}};
        Aircraft& aircraft = scene.aircraft.emplace_back(jet({0, 0, 0}, 0));
        randomise(aircraft, random);
        aircraft.airframe.takeoffSpeed = aircraft.airframe.cruiseSpeed / 2;
        aircraft.airframe.maxSpeed = aircraft.airframe.cruiseSpeed * 2;
        aircraft.randomState = 4e9;
        aircraft.pilot.waypoints = {random.vector(1000), random.vector(1000)};
        aircraft.inputs.resize(2);
        aircraft.inputs[1].step = 7;
        aircraft.inputs[1].turn = random.between(-1, 1);
        aircraft.inputs[1].pitch = 0;
        aircraft.inputs[1].stunt = Stunt::halfLoopDown;
        scene.missiles = {seeker({0, 0, 0}, {0, 0, 1})};
        randomise(scene.missiles[0], random);
        scene.missiles[0].target = "jet";
        scene.missiles[0].seeker.flareChance = random.between(0, 1);
        aircraft.inputs[1].roll = random.between(-1, 1);
        aircraft.inputs[1].gun = 1;
        scene.bookmarks = {{random.between(0, 5), "break, \"now\"\n"}};
        scene.trim = {random.between(0, 5), random.between(6, 9)};
        EXPECT_EQ(readScene(writeScene(scene)).scene, scene) << "seed " << seed;
    }
}

TEST(SceneFile, HasTheSameDefaultsInEveryEngine) {
    const Scene scene =
        readScene(R"({"world": {"engine": "godot"}, "bodies": [{}], "obstacles": [{}]})").scene;
    EXPECT_EQ(scene.world.timestep, 0.02);
    EXPECT_EQ(scene.bodies.at(0).linearDamping, 0);
    EXPECT_EQ(scene.bodies.at(0).name, "body 1");
    EXPECT_EQ(scene.obstacles.at(0).shape, Shape::plane);
}

TEST(SceneFile, ReadsTheSameWithABomAndCrlf) {
    const std::string windows =
        "\xEF\xBB\xBF" + QString(tidyFile).replace("\n", "\r\n").toStdString();
    EXPECT_EQ(readScene(windows).scene, readScene(tidyFile).scene);
}

TEST(SceneFile, ReadsKeysAndChoicesInAnyLetterCase) {
    const LoadedScene loaded = readScene(R"({"world": {"engine": "Box2D", "TimeStep": 0.01}})");
    EXPECT_EQ(loaded.scene.world.engine, Engine::box2d);
    EXPECT_EQ(loaded.scene.world.timestep, 0.01);
    EXPECT_THAT(loaded.warnings, ElementsAre(R"(world.TimeStep: read as "timestep")"));
}

TEST(SceneFile, WarnsOfUnknownKeysAndKeepsThem) {
    const LoadedScene loaded = readScene(
        R"({"note": [1, {"a": null}], "aircraft": [{"name": "jet", "inputs": [{"yaw": 1}]}], "missiles": [],
            "bodies": [{"name": "a", "drag": 0.5, "launch.force": 1, "launch": {"torque": 2}}]})");
    EXPECT_THAT(loaded.warnings,
                ElementsAre(HasSubstr("bodies[0].launch.torque: unknown key"),
                            HasSubstr("bodies[0].drag"), HasSubstr("launch.force"),
                            HasSubstr("aircraft[0].inputs[0].yaw"), HasSubstr("note")));
    EXPECT_EQ(readScene(writeScene(loaded.scene)).scene, loaded.scene);
    EXPECT_THAT(writeScene(loaded.scene), HasSubstr(R"("name": "jet")"));
}

TEST(SceneFile, KeepsUnknownKeysInAGhost) {
    const LoadedScene loaded = readScene(
        R"({"bodies": [{"name": "a"}], "ghosts": [{"Object": "a", "note": "v2", "figures": {"range": 3, "curl": [1]},
            "samples": [[0, 0, 1, 0, 9, 12, 0, 0, 0, 0, 1, 15]]}]})");
    EXPECT_THAT(loaded.warnings, ElementsAre(HasSubstr("ghosts[0].Object: read as"),
                                             HasSubstr("ghosts[0].figures.curl: unknown key"),
                                             HasSubstr("ghosts[0].note: unknown key")));
    const std::string saved = writeScene(loaded.scene);
    EXPECT_THAT(saved, testing::AllOf(HasSubstr(R"("note": "v2")"), HasSubstr(R"("curl": [1])"),
                                      HasSubstr(R"("range": 3)")));
    EXPECT_EQ(readScene(saved).scene, loaded.scene);
}

TEST(SceneFile, TakesAPilotForTheNavigatorAndSortsInputs) {
    const Scene scene =
        readScene(R"({"aircraft": [{"pilot": {}}, {"inputs": [{"step": 9}, {"step": 2}]}]})").scene;
    EXPECT_EQ(scene.aircraft.at(0).pilot.kind, PilotKind::navigator);
    EXPECT_EQ(scene.aircraft.at(1).pilot.kind, PilotKind::none);
    EXPECT_EQ(scene.aircraft.at(1).inputs.at(0).step, 2);
}

TEST(SceneFile, AllowsValuesBeyondTheSliders) {
    EXPECT_EQ(readScene(withBody(R"("gravityScale": -3, "linearDamping": 500)"))
                  .scene.bodies.at(0)
                  .linearDamping,
              500);
}

TEST(SceneFile, IsRefusedWithThePlaceAndTheCause) {
    const std::vector<std::pair<std::string, std::string>> refusals{
        {"", "line 1: the file is empty"},
        {"\xEF\xBB\xBF\r\n", "line 1: the file is empty"},
        {"{\n\"world\": {\n\"engine\": ", "line 3: the JSON is cut off"},
        {"{\n\"version\": 1,\n}", "line 3: not valid JSON"},
        {"{\"version\": 1}\n{}", "line 2: not valid JSON"},
        {std::string("{\"version\": 1}\n\0{}", 18), "line 2: not valid JSON"},
        {std::string("\xFF\xFE{\0}\0", 6), "must be UTF-8"},
        {"{\"bodies\": [{\"name\": \"caf\xE9\"}]}", "UTF-8"},
        {"[1]", "line 1: must be an object"},
        {R"({"name": "a-package"})", "format: this is not a scene"},
        {R"({"format": "other"})", R"(format: must be "arcwright-scene", not "other")"},
        {R"({"version": 2, "bodies": 7})", "version: 2 is newer than this program"},
        {R"({"version": "1"})", "version: must be 1"},
        {R"({"world": {"engine": "unity"}})",
         R"(world.engine: must be one of "physx", "unity2d", )"},
        {R"({"world": {"dimensions": 4}})", "world.dimensions: must be one of 2, 3, not 4"},
        {R"({"world": {"timestep": 0}})", "world.timestep: must be above 0, not 0"},
        {R"({"world": {"timestep": 1e-9}})", "gives 10000000000 steps; 0 to 10000000 are allowed"},
        {R"({"world": {"duration": 1e38, "timestep": 1e-38}})", "world.duration"},
        {R"({"bodies": {}})", "bodies: must be a list"},
        {R"({"bodies": [3]})", "bodies[0]: must be an object"},
        {R"({"bodies": [{"name": ""}]})", "bodies[0].name: must be text that is not empty"},
        {R"({"bodies": [{"name": "a"}], "obstacles": [{"name": "a"}]})",
         R"(obstacles[0].name: "a" is already the name of bodies[0])"},
        {R"({"obstacles": [{"size": [1, 0, 1]}]})", "obstacles[0].size: must be above 0"},
        {R"({"aircraft": [{"takeoffSpeed": 40}]})",
         "aircraft[0].takeoffSpeed: must be below the cruise speed, which is 40"},
        {R"({"aircraft": [{"maxSpeed": 30}]})",
         "aircraft[0].cruiseSpeed: can't be above the top speed, which is 30"},
        {R"({"aircraft": [{"maxBank": 90}]})", "aircraft[0].maxBank: must be from 0 to 89"},
        {R"({"aircraft": [{"randomState": 1.5}]})",
         "aircraft[0].randomState: must be a whole number"},
        {R"({"aircraft": [{"inputs": [{"turn": 2}]}]})",
         "aircraft[0].inputs[0].turn: must be from -1 to 1"},
        {R"({"aircraft": [{"inputs": [{"step": 0.5}]}]})",
         "aircraft[0].inputs[0].step: must be a whole number"},
        {R"({"aircraft": [{"inputs": [{"stunt": "roll"}]}]})",
         "aircraft[0].inputs[0].stunt: must be one of"},
        {R"({"aircraft": [{"pilot": {"waypoints": [1, 2, 3]}}]})",
         "aircraft[0].pilot.waypoints[0]: must be a list of three"},
        {R"({"missiles": [{"name": "m", "target": "m"}]})",
         "missiles[0].target: must be the name of an aircraft, a body or a recorded track"},
        {withBody(R"("mass": 0)"), "bodies[0].mass: must be above 0, not 0"},
        {withBody(R"("mass": "1,5")"), R"(bodies[0].mass: must be a number, not "1,5")"},
        {withBody(R"("mass": null)"), "bodies[0].mass: must be a number, not null"},
        {withBody(R"("mass": 1e39)"), "bodies[0].mass: must fit in float32"},
        {withBody(R"("mass": 1e999)"), "line 1: bodies[0].mass: must fit in float32"},
        {withBody(R"("mass": 1, "mass": 2)"), "bodies[0].mass: this key is given twice"},
        {withBody(R"("mass": 1, "Mass": 2)"), "bodies[0].mass: this key is given twice"},
        {withBody(R"("friction": -1)"), "bodies[0].friction: must be 0 or more"},
        {withBody(R"("velocity": [1, 2])"), "bodies[0].velocity: must be a list of three numbers"},
        {withBody(R"("launch": [1, 2, 3])"), "bodies[0].launch: must be an object"},
        {withBody(R"("launch": {"force": [0, 0, 4e38]})"),
         "bodies[0].launch.force: must fit in float32"},
        {withBody(R"("color": "red")"), "bodies[0].color: must be a colour"},
        {"{\"bodies\": " + std::string(1'000'000, '['), "at most 32 levels of nesting"},
    };
    for (const auto& refusal : refusals) {
        EXPECT_THAT([&] { readScene(refusal.first); },
                    ThrowsMessage<FileError>(HasSubstr(refusal.second)));
    }
}

TEST(SceneFile, IsRefusedWhereverItIsCutOff) {
    const std::string_view whole = tidyFile;
    for (std::size_t length = 0; length + 1 < whole.size(); ++length) {
        EXPECT_THAT([&] { readScene(whole.substr(0, length)); },
                    ThrowsMessage<FileError>(HasSubstr("line ")));
    }
}

TEST(SceneFile, IsSavedAndLoadedUnderAnyName) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("выстрел 弾.arc.json");
    saveScene(path, volley(2, 3));
    EXPECT_EQ(loadScene(path).scene, volley(2, 3));
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files).size(), 1);
}

TEST(Files, NameThePathThatFailed) {
    const QTemporaryDir folder;
    const QString missing = folder.filePath("no/such.arc.json");
    EXPECT_THAT([&] { loadScene(missing); },
                ThrowsMessage<FileError>(HasSubstr("such.arc.json: can't be read")));
    EXPECT_THAT([&] { saveScene(missing, {}); },
                ThrowsMessage<FileError>(HasSubstr("such.arc.json: can't be saved")));

    const QString large = folder.filePath("large");
    writeFileAtomically(large, std::string((1 << 20) + 1, ' '));
    EXPECT_THAT([&] { readFile(large, 1); }, ThrowsMessage<FileError>(HasSubstr("at most 1 MiB")));
}

}  // namespace
}  // namespace arcwright::test
