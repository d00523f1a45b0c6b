#include "cli/cli_fixture.h"
#include "formats/scenes/scene_file.h"
#include "support/exports.h"
#include "support/scenes.h"

namespace arcwright::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST_F(Cli, ExportWarnsOfAnotherEngineAndCanPort) {
    const char* file = scene(writeScene(sceneOf(Engine::physx, elaborateBody())));
    const std::string folder = fileNamed("out");
    const Outcome plain = run({"export", file, "--to", "godot4", "-o", folder.c_str()});
    EXPECT_EQ(plain.status, 0);
    EXPECT_THAT(plain.results, HasSubstr("file,state\ngrenade.tscn,written\n"));
    EXPECT_THAT(plain.messages, HasSubstr("will differ by"));
    const Outcome ported = run({"export", file, "--to=godot4", "--port", "-o", folder.c_str()});
    EXPECT_THAT(ported.results,
                AllOf(HasSubstr("grenade.tscn,written"), HasSubstr("projectile_3d.gd,unchanged")));
    EXPECT_THAT(ported.messages, Not(HasSubstr("will differ by")));
    EXPECT_THAT(run({"export", file, "--to", "unreal", "-o", folder.c_str()}).messages,
                HasSubstr("not inside the Unreal editor"));
    EXPECT_THAT(run({"export", file, "--to", "gltf", "-o", folder.c_str()}).results,
                HasSubstr("сцена.gltf,written"));
}

TEST_F(Cli, ExportRefusesBadUseAndOtherPeoplesFiles) {
    const char* file = scene(writeScene(sceneOf(Engine::physx, elaborateBody())));
    const Folder folder;
    const std::string out = folder.path().toStdString();
    folder.write("grenade.preset", "theirs");
    const auto exportWith = [&](std::vector<const char*> more) {
        more.insert(more.begin(), {"export", file, "-o", out.c_str(), "--to"});
        return run(more);
    };
    for (const auto& [arguments, cause] :
         std::vector<std::pair<std::vector<const char*>, const char*>>{
             {{"unity"}, "--force replaces them:\n  grenade.preset"},
             {{"source"}, "godot4"},
             {{"unity", "--only", "nobody"}, "\"nobody\""},
             {{"unity", "--unity-version", "new"}, "2022.3"},
             {{"godot4", "--pixels-per-metre", "0"}, "--pixels-per-metre"}}) {
        const Outcome outcome = exportWith(arguments);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.messages, HasSubstr(cause));
    }
    EXPECT_EQ(folder.files(), QStringList{"grenade.preset"});
    EXPECT_EQ(exportWith({"unity", "--force"}).status, 0);
    EXPECT_THAT(folder.read("grenade.preset"), HasSubstr("m_Mass"));
}

TEST_F(Cli, ImportSavesASceneAndPrintsTheSources) {
    const Folder project;
    const std::string file = writeGodotBullet(project).toStdString();
    const std::string output = fileNamed("slug.arc.json");
    const Outcome outcome = run({"import", file.c_str(), "-o", output.c_str()});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.results, HasSubstr("Slug,Mass,4 kg,\"slug.tscn, line 7: mass\"\n"));
    EXPECT_EQ(loadScene(QString::fromStdString(output)).scene.bodies.at(0).linearDamping, 0.35);
    EXPECT_THAT(run({"import", file.c_str()}).messages, testing::HasSubstr("--output is required"));
    EXPECT_EQ(run({"import", file.c_str(), "-o", file.c_str()}).status, 2);
    EXPECT_EQ(run({"import", output.c_str(), "-o", output.c_str()}).status, 2);
}

}  // namespace
}  // namespace arcwright::test
