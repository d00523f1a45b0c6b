#include "collision/mesh.h"
#include "exchange/import/importer.h"
#include "formats/files.h"
#include "support/scenes.h"
#include "support/source_path.h"
#include "unity_fixture.h"

namespace arcwright::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class UnityLevel : public UnityFixture {
protected:
    const std::string crate = gameObject(1, "Crate") + component(3, 1, "BoxCollider");
    const std::string quarterAboutZ = "m_LocalRotation: {x: 0, y: 0, z: 0.7071068, w: 0.7071068}\n";
    const std::string square = "v -1 1 -1\nv -1 1 1\nv 3 1 1\nv 3 1 -1\n";

    static std::string meshAt(std::int64_t id, double x, const std::string& mesh,
                              const std::string& more = "") {
        return gameObject(id, "Mesh", at({x, 0, 0})) +
               component(id + 2, id, "MeshCollider", "m_Mesh: " + mesh + '\n' + more);
    }
};

TEST_F(UnityLevel, TheRangeMeetsItsProbes) {
    const QString project = sourcePath("tests/exchange/projects/unity/");
    const Scene scene = sceneOfLevel(project + "Assets/Scenes/Range.unity");
    Import grenade;
    importUnity(project + "Assets/Prefabs/Grenade.prefab", std::nullopt, grenade);
    EXPECT_THAT(missedProbes(scene, project + "probes.json"), IsEmpty());
    EXPECT_THAT(missedProbes(scene, project + "probes.json", "projectileProbes",
                             grenade.scene.bodies.at(0)),
                IsEmpty());
    const LevelContents& level = *scene.levels[0].contents;
    EXPECT_THAT(level.warnings, IsEmpty());
    EXPECT_EQ(level.layerNames[7], "PlayerClip");
    for (const char* file :
         {"Crate.prefab", "Kit.fbx", "Kit.fbx.meta", "Ice.physicMaterial", "DynamicsManager.asset"})
        EXPECT_THAT(level.files, Contains(testing::EndsWith(file)));
}

TEST_F(UnityLevel, BothFormsOfALargeLevelAgree) {
    const auto plain = loadLevel(writeUnityLevel(path("a"), 60, UnityLevelForm::plainObjects), 1);
    const auto nested =
        loadLevel(writeUnityLevel(path("b"), 60, UnityLevelForm::prefabInstances), 1);
    EXPECT_EQ(plain->parts.size(), 60);
    const auto isSame = [](const Obstacle& a, const Obstacle& b) { return a == b; };
    EXPECT_TRUE(std::ranges::equal(plain->parts, nested->parts, isSame));
}

TEST_F(UnityLevel, ScaleGoesThroughTurnsAndMirrors) {
    const LevelContents& level =
        load(gameObject(1, "Parent", scaled({-2, 3, 1})) +
             gameObject(10, "Box", "m_Father: {fileID: 2}\n" + quarterAboutZ) +
             component(12, 10, "BoxCollider",
                       "m_Size: {x: 1, y: 4, z: 1}\nm_Center: {x: 0, y: 5, z: 0}") +
             gameObject(20, "Leaning",
                        "m_Father: {fileID: 2}\nm_LocalRotation: {x: 0, y: 0, z: 0.38, w: 0.92}") +
             component(22, 20, "SphereCollider") +
             gameObject(30, "Walker", at({30, 0, 0}) + quarterAboutZ) +
             component(32, 30, "CharacterController", "m_Height: 3"));
    EXPECT_TRUE(isNear(level.parts[0].size, {3, 8, 1}, 1e-6));
    EXPECT_NEAR(heightAt(13.9), 1.5, 1e-5);
    EXPECT_NEAR(heightAt(30), 1.5, 1e-5);
    EXPECT_THAT(level.warnings,
                ElementsAre(AllOf(HasSubstr("approximate"), HasSubstr("Parent/Leaning"))));
}

TEST_F(UnityLevel, NamesAreReadAsYamlAndMadeUnique) {
    std::string objects;
    for (std::int64_t id = 10; const char* name : {"Crate", "Crate", "Crate (2)", "'It''s a/b: #1'",
                                                   R"("\u00C9t\xE9")", "Two\n  lines"}) {
        objects += gameObject(id, name) + component(id + 2, id, "BoxCollider");
        id += 10;
    }
    EXPECT_THAT(namesOf(load(objects)),
                ElementsAre("Crate", "Crate (2)", "Crate (3)", "It's a_b: #1", "Two lines", "Été"));
}

TEST_F(UnityLevel, InstancesAddRemoveAndOverrideWithoutTheirIdsClashing) {
    writeAsset(
        "Crate.prefab",
        crate + gameObject(4, "Lid", "m_Father: {fileID: 2}") + component(6, 4, "SphereCollider"),
        'a');
    constexpr int tall = 64;  // the id of its instance of the crate
    writeAsset("Tall.prefab", instance(tall, 'a', modification(3, "m_Size.y", "4")), 'b');
    const LevelContents& level =
        load(instance(1, 'a', "  m_RemovedComponents:\n  - {fileID: 3}\n") +
             instance(2, 'b',
                      modification(2 ^ tall, "m_LocalPosition.x", "10") +
                          modification(77, "m_Size.x", "9") + "  m_RemovedGameObjects:\n  - " +
                          link(4 ^ tall) + '\n') +
             instance(3, 'a', modification(1, "m_IsActive", "0")) +
             stripped(7, "Transform", 2 ^ tall, 2) +
             gameObject(8, "Sign", "m_Father: {fileID: 7}\n" + at({5, 0, 0})) +
             component(10, 8, "BoxCollider"));
    EXPECT_THAT(namesOf(level), ElementsAre("Crate (2)", "Crate (2)/Sign", "Crate/Lid"));
    EXPECT_NEAR(heightAt(10), 2, 1e-6);
    EXPECT_NEAR(heightAt(15), 0.5, 1e-6);
}

TEST_F(UnityLevel, OldScenesAreNeitherDoubledNorEmpty) {
    writeAsset("Crate.prefab", crate + object(9, "Prefab", "m_ParentPrefab: {fileID: 0}"), 'a');
    const std::string old =
        "m_Modification:\n  m_Modifications: []\nm_ParentPrefab: " + link(100100000, 'a');
    EXPECT_THAT(namesOf(load(object(50, "Prefab", old) + object(51, "Prefab", old) +
                             gameObject(1, "Whole", "m_PrefabInternal: {fileID: 50}") +
                             component(3, 1, "BoxCollider"))),
                ElementsAre("Crate", "Whole"));
}

TEST_F(UnityLevel, MaterialsAndLayers) {
    writeAsset("Ice.physicMaterial",
               object(1, "PhysicMaterial", "dynamicFriction: 0.1\nfrictionCombine: 1"), 'a');
    writeSettings("DynamicsManager", "m_DefaultMaterial: " + link(1, 'a') +
                                         "\nm_LayerCollisionMatrix: ffffffff0f000000" +
                                         std::string(240, 'f'));
    const LevelContents& level =
        load(gameObject(1, "A", "", "m_Layer: 1") +
             component(3, 1, "BoxCollider", "m_IncludeLayers:\n  m_Bits: 256") +
             component(4, 1, "Rigidbody", "m_IsKinematic: 1\nm_ExcludeLayers:\n  m_Bits: 1") +
             gameObject(10, "B") +
             component(12, 10, "BoxCollider", "m_IsTrigger: 1\nm_Material: " + link(1, 'f')));
    const LevelPart& part = level.parts.at(0);
    EXPECT_EQ(
        std::tuple(part.friction, part.frictionCombine, part.layers.bits, part.collidesWith.bits),
        std::tuple(0.1, CombineMode::minimum, 2U, 0x10EU));
    EXPECT_THAT(namesOf(level, PartRole::trigger), ElementsAre("B"));
    EXPECT_THAT(level.warnings, ElementsAre(HasSubstr("physics material was not found")));
    ASSERT_EQ(level.bodies.size(), 1);
    EXPECT_FALSE(level.bodies[0].isDynamic);
}

TEST_F(UnityLevel, BuiltInMeshesFaceOutward) {
    const auto builtIn = [](int id) {
        return "{fileID: " + std::to_string(id) + ", guid: 0000000000000000e000000000000000}";
    };
    const LevelContents& level =
        load(meshAt(10, 0, builtIn(10202)) + meshAt(20, 10, builtIn(10206)) +
             meshAt(30, 20, builtIn(10207), "m_Convex: 1") + meshAt(40, 30, builtIn(10208)) +
             meshAt(50, 40, builtIn(10209), "m_Convex: 1") + meshAt(60, 50, builtIn(10210)));
    for (const auto& [x, height] :
         {std::pair(0.4, 0.5), {10.4, 1}, {20, 0.5}, {30.001, 1}, {44.9, 0}})
        EXPECT_NEAR(heightAt(x), height, 0.01) << x;
    for (const LevelPart& part : std::span(level.parts).subspan(1)) {
        for (const glm::uvec3& corners : part.mesh->triangles()) {
            const std::span<const glm::vec3> at = part.mesh->vertices();
            const glm::vec3 front =
                glm::cross(at[corners.y] - at[corners.x], at[corners.z] - at[corners.x]);
            EXPECT_GT(glm::dot(front, at[corners.x] + glm::vec3(0, 0.1, -0.1)), 0) << part.name;
        }
    }
}

TEST_F(UnityLevel, AModelIsAPrefabOfItsGroups) {
    writeFile(
        "Deck.obj",
        square + "v 0 2 0\nv 0 2 1\nv 1 2 0\ng Cube\nf 1 2 3\ng Step\nf 5 6 7\ng Cube\nf 1 3 4\n",
        'a', "ModelImporter:\n  meshes:\n    globalScale: 2\n    addColliders: 1\n");
    const LevelContents& level =
        load(instance(1, 'a', modification(-8679921383154817045, "m_LocalPosition.y", "5")) +
             meshAt(10, 20, link(-5495902117074765545, 'a')));
    EXPECT_THAT(namesOf(level), ElementsAre("Deck/Cube", "Deck/Step", "Mesh"));
    EXPECT_NEAR(heightAt(-5, -1), 7, 1e-6);
    EXPECT_NEAR(heightAt(-0.5, 0.5), 9, 1e-6);
    EXPECT_NEAR(heightAt(15, -1), 2, 1e-6);
    EXPECT_NEAR(heightAt(21, 1), 2, 1e-6);
}

TEST_F(UnityLevel, AnFbxNodeHasItsOriginAtItsPivot) {
    QByteArray kit = QByteArray::fromStdString(
        readFile(sourcePath("tests/exchange/projects/unity/Assets/Models/Kit.fbx"), 1));
    kit.replace(R"(P: "Lcl Translation", "Lcl Translation", "", "A",0,0,0)",
                "P: \"RotationPivot\", \"Vector3D\", \"Vector\", \"\",0,100,0\n"
                "P: \"GeometricTranslation\", \"Vector3D\", \"Vector\", \"\",0,300,0");
    writeFile("Kit.fbx", kit.toStdString(), 'a',
              "ModelImporter:\n  fileIDToRecycleName:\n    4300002: Stairs\n  meshes:\n    "
              "addColliders: 1\n");
    load(instance(1, 'a') + meshAt(10, 20, link(4300002, 'a')));
    EXPECT_NEAR(heightAt(-1), 3.7, 1e-5);
    EXPECT_NEAR(heightAt(19), 2.7, 1e-5);
}

TEST_F(UnityLevel, AGltfMeshIsFoundByItsOwnNameAndItsBufferMustBeInside) {
    const std::array<float, 9> corners{0, 1, 0, 0, 1, 2, 2, 1, 0};
    const std::string_view buffer(reinterpret_cast<const char*>(corners.data()), sizeof corners);
    const Folder outside;
    outside.write("slab.bin", buffer);
    write("Assets/slab.bin", buffer);
    const auto loadWith = [&](const QString& uri) {
        writeFile(
            "Slab.gltf",
            R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"name": "Slab", "mesh": 0}],
                      "meshes": [{"name": "Cube", "primitives": [{"attributes": {"POSITION": 0}}]}],
                      "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
                      "bufferViews": [{"buffer": 0, "byteLength": 36}],
                      "buffers": [{"byteLength": 36, "uri": ")" +
                uri.toStdString() + "\"}]}",
            'a');
        return load(meshAt(10, 0, link(-5495902117074765545, 'a')));
    };
    EXPECT_THAT(loadWith("slab.bin").files, Contains(testing::EndsWith("slab.bin")));
    EXPECT_NEAR(heightAt(-0.5, 0.5), 1, 1e-6);
    EXPECT_THAT(namesOf(loadWith(QDir(path("Assets")).relativeFilePath(outside.path("slab.bin")))),
                IsEmpty());
}

TEST_F(UnityLevel, MeshesSavedAsText) {
    const std::string zero = "00000000";
    const std::string one = "0000803f";
    const std::string uv = zero + zero;
    load(object(5, "Mesh",
                "m_SubMeshes:\n- firstByte: 0\n  indexCount: 3\nm_IndexBuffer: "
                "000001000200\nm_VertexData:\n"
                "  m_VertexCount: 3\n  m_Channels:\n  - {offset: 0, dimension: 3}\n  - {offset: "
                "12, dimension: 2}\n"
                "  _typelessdata: " +
                    zero + one + zero + uv + zero + one + one + uv + one + one + zero + uv) +
         meshAt(10, 0, link(5)) + meshAt(20, 10, link(0)) +
         component(23, 20, "MonoBehaviour",
                   "m_Faces:\n- m_Indexes: 000000000100000002000000\nm_Positions:\n"
                   "- {x: 0, y: 2, z: 0}\n- {x: 0, y: 2, z: 1}\n- {x: 1, y: 2, z: 0}"));
    EXPECT_NEAR(heightAt(0.2, 0.2), 1, 1e-6);
    EXPECT_NEAR(heightAt(10.2, 0.2), 2, 1e-6);
}

TEST_F(UnityLevel, ShapesIn2d) {
    writeAsset("Hill.prefab",
               gameObject(1, "Hill", at({40, 0, 0})) +
                   component(3, 1, "EdgeCollider2D", "m_Points:\n- {x: 0, y: 0}\n- {x: 2, y: 0}"),
               'a');
    const LevelContents& level =
        load(gameObject(1, "Circle", scaled({2, 3, 9})) +
             component(3, 1, "CircleCollider2D", "m_Offset: {x: 0, y: 1}") +
             gameObject(10, "Box", at({10, 0, 7}) + quarterAboutZ) +
             component(12, 10, "BoxCollider2D", "m_Size: {x: 4, y: 1}\nm_EdgeRadius: 0.25") +
             gameObject(20, "Capsule", at({20, 0, 0})) +
             component(22, 20, "CapsuleCollider2D", "m_Size: {x: 6, y: 1}\nm_Direction: 1") +
             gameObject(30, "Notch", at({30, 0, 0}) + scaled({-1, 1, 1})) +
             component(32, 30, "PolygonCollider2D",
                       "m_Points:\n  m_Paths:\n  - - {x: 0, y: 0}\n    - {x: 4, y: 0}\n    - {x: "
                       "4, y: 3}\n    - {x: 2, y: 1}\n    - {x: 0, y: 3}") +
             instance(40, 'a',
                      modification(3, "m_Points.Array.size", "3") +
                          modification(3, "'m_Points.Array.data[2].x'", "4") +
                          modification(3, "m_Points.Array.data[2].y", "2")) +
             gameObject(50, "Off", at({50, 0, 0})) + component(52, 50, "BoxCollider2D") +
             component(53, 50, "Rigidbody2D", "m_Simulated: 0") +
             gameObject(60, "Joined", at({60, 0, 0})) +
             component(62, 60, "Rigidbody2D", "m_BodyType: 2") +
             component(63, 60, "BoxCollider2D", "m_UsedByComposite: 1\nm_Size: {x: 1, y: 9}") +
             component(64, 60, "CompositeCollider2D",
                       "m_CompositePaths:\n  m_Paths:\n  - - {x: -1, y: 0}\n    - {x: 1, y: 0}\n   "
                       " - {x: 1, y: 2}"));
    EXPECT_TRUE(level.is2d);
    for (const auto& [x, height] :
         {std::pair(0.0, 4.5), {10, 2.25}, {22.4, 0.5}, {28.5, 1.5}, {43, 1}, {50, -99}, {60, 1}})
        EXPECT_NEAR(heightAt(x), height, 1e-3) << x;
}

TEST_F(UnityLevel, TilesJoinIntoBlocksOrHaveTheirSpritesOutline) {
    for (const char type : {'0', '1', '2'})
        writeAsset(QString("Tile%1.asset").arg(type),
                   object(1, "MonoBehaviour", std::string("m_ColliderType: ") + type),
                   static_cast<char>(type + 1));
    writeFile("Sheet.png", "", 'b',
              "TextureImporter:\n  spriteMode: 2\n  spritePixelsToUnits: 8\n  spriteSheet:\n    "
              "sprites:\n"
              "    - internalID: 7\n      rect: {width: 16, height: 16}\n      physicsShape:\n"
              "      - - {x: -8, y: -8}\n        - {x: 8, y: -8}\n        - {x: 8, y: 8}\n");
    std::string map = "m_Tiles:\n";
    for (const auto& [x, y, tile, matrix] : {std::array{0, 0, 2, 0},
                                             {1, 0, 2, 0},
                                             {0, 1, 2, 0},
                                             {1, 1, 2, 0},
                                             {2, 0, 0, 0},
                                             {3, 0, 1, 0},
                                             {4, 0, 1, 1}}) {
        map += "- first: " + unityVector({x, y, 0}) +
               "\n  second: {m_TileIndex: " + std::to_string(tile) +
               ", m_TileSpriteIndex: 0, m_TileMatrixIndex: " + std::to_string(matrix) + "}\n";
    }
    map += "m_TileAssetArray:\n- m_Data: " + link(1, '1') + "\n- m_Data: " + link(1, '2') +
           "\n- m_Data: " + link(1, '3') + "\nm_TileSpriteArray:\n- m_Data: " + link(7, 'b') +
           "\nm_TileMatrixArray:\n- m_Data: {e00: 1}\n- m_Data: {e00: -1}";
    const LevelContents& level =
        load(gameObject(1, "Grid") + component(3, 1, "Grid", "m_CellSize: {x: 2, y: 2, z: 0}") +
             gameObject(10, "Map", "m_Father: {fileID: 2}") + component(12, 10, "Tilemap", map) +
             component(13, 10, "TilemapCollider2D"));
    EXPECT_EQ(level.parts.size(), 3);
    for (const auto& [x, height] : {std::pair(3.9, 4.0), {5, -99}, {6.5, 0.5}, {8.5, 1.5}})
        EXPECT_NEAR(heightAt(x), height, 1e-3) << x;
}

TEST_F(UnityLevel, ATileWithoutAnOutlineIsTracedFromItsAlpha) {
    // Of 32 by 16 pixels, only columns 16 to 23 are solid, and those up to 12 from the bottom.
    const QByteArray png = QByteArray::fromBase64(
        "iVBORw0KGgoAAAANSUhEUgAAACAAAAAQCAQAAADdCbXSAAAAF0lEQVR42mNgGAWEwX80OG"
        "rAqAHD0wAAjVJfoUR//M4AAAAASUVORK5CYII=");
    writeFile("Sheet.png", png.toStdString(), 'b',
              "TextureImporter:\n  spriteMode: 2\n  spritePixelsToUnits: 16\n  spriteSheet:\n    "
              "sprites:\n"
              "    - internalID: 7\n      rect: {x: 16, y: 0, width: 16, height: 16}\n");
    writeAsset("Tile.asset", object(1, "MonoBehaviour", "m_ColliderType: 1"), 'a');
    load(gameObject(1, "Map") + component(3, 1, "TilemapCollider2D") +
         component(4, 1, "Tilemap",
                   "m_Tiles:\n- first: {x: 2, y: 0}\nm_TileAssetArray:\n- m_Data: " + link(1, 'a') +
                       "\nm_TileSpriteArray:\n- m_Data: " + link(7, 'b')));
    EXPECT_NEAR(heightAt(2.25), 0.75, 1.0 / 16);
    EXPECT_EQ(heightAt(2.75), -99);
}

TEST_F(UnityLevel, NothingSolidIsLeftOutInSilence) {
    writeFile("Castle.blend", "BLENDER", 'a', "ModelImporter:\n  meshes:\n    addColliders: 1\n");
    writeFile("Old.prefab", std::string(40, '\0'), 'b');
    writeFile("MazeBuilder.cs", "void Start() { Instantiate(wall); }", 'c');
    writeFile("Large.fbx", "version https://git-lfs.github.com/spec/v1\n", 'd');
    const Folder outside;
    QFile::link(outside.write("Secret.prefab", unityHeader + crate), path("Assets/Link.prefab"));
    write("Assets/Link.prefab.meta", "guid: " + std::string(32, 'e') + '\n');
    const LevelContents& level = load(
        instance(1, 'a') + instance(2, 'b') + instance(3, 'e') + instance(4, 'd') +
        instance(5, 'f',
                 modification(1, "m_Name", "Gone") + modification(2, "m_LocalPosition.x", "7")) +
        instance(6, 'f') + gameObject(10, "Hill") + component(12, 10, "TerrainCollider") +
        meshAt(20, 0, link(1, 'd')) + gameObject(30, "Maze") +
        component(32, 30, "MonoBehaviour", "m_Script: " + link(1, 'c')));
    EXPECT_THAT(namesOf(level), IsEmpty());
    EXPECT_EQ(namesOf(level, PartRole::placeholder).size(), 8)
        << "a model that is only drawn needs none";
    EXPECT_EQ(std::ranges::find(level.parts, "Gone", &Object::name)->position.x, 7);
    EXPECT_THAT(level.warnings,
                testing::UnorderedElementsAre(
                    HasSubstr("not an FBX"), HasSubstr("prefab is stored in binary"),
                    HasSubstr("outside the project"),
                    HasSubstr("2 objects are left out. Its prefab was not found in the project "
                              "(Level.unity, line 35)"),
                    HasSubstr("Terrain"), HasSubstr("Git LFS"), HasSubstr("MazeBuilder.cs")));
}

TEST_F(UnityLevel, RefusalsNameTheFileAndTheLine) {
    writeAsset("A.prefab", instance(1, 'b'), 'a');
    writeAsset("B.prefab", instance(1, 'a'), 'b');
    EXPECT_THAT(refusalOf(instance(1, 'a')),
                HasSubstr("B.prefab: line 7: m_SourcePrefab: A.prefab holds itself"));
    EXPECT_THAT(refusalOf(gameObject(1, "A", "m_Father: {fileID: 2}")),
                HasSubstr("line 8: Transform: is its own ancestor"));
    EXPECT_THAT(refusalOf(crate + "<<<<<<< HEAD\n"), HasSubstr("has a merge conflict"));
    EXPECT_THAT(refusalOf(crate + crate), HasSubstr("another object has the id 1"));
    EXPECT_THAT(refusalOf(gameObject(1, "A", "", "m_Layer: 40") + component(3, 1, "BoxCollider")),
                HasSubstr("Level.unity: line 6: m_Layer: must be from 0 to 31"));
    EXPECT_THAT(refusalOf(gameObject(1, "A", "m_LocalScale: {x: 1,5, y: 1}") +
                          component(3, 1, "BoxCollider")),
                HasSubstr("decimal mark"));
}

TEST_F(UnityLevel, AnObjectThatIsCutOffAnywhereIsRefused) {
    const std::string whole =
        readFile(writeUnityLevel(path("a"), 1, UnityLevelForm::plainObjects), 1)
            .substr(unityHeader.size());
    for (std::size_t length = whole.find("m_Icon"); length < whole.size() - 1; length += 7)
        EXPECT_THAT(refusalOf(whole.substr(0, length)), HasSubstr("Level.unity: line ")) << length;
}

TEST_F(UnityLevel, ASceneThatIsCutOffBetweenObjectsIsSuspected) {
    const std::string start = object(9, "OcclusionCullingSettings", "a: 1") +
                              gameObject(10, "A", "m_ConstrainProportionsScale: 0");
    EXPECT_THAT(load(start).warnings, ElementsAre(HasSubstr("may be cut off")));
    EXPECT_THAT(load(start + object(99, "SceneRoots", "m_Roots: []")).warnings, IsEmpty());
}

TEST_F(UnityLevel, DamageIsRefusedOrRead) {
    const QString project = sourcePath("tests/exchange/projects/unity/Assets/");
    const std::string whole = readFile(project + "Prefabs/Shelter.prefab", 1);
    writeAsset("Crate.prefab", crate, 'a');
    Random random(1);
    const auto anywhere = [&] {
        return static_cast<std::size_t>(random.between(50, static_cast<double>(whole.size())));
    };
    for (std::size_t trial = 0; trial < 200; ++trial) {
        std::string text = whole;
        text.replace(anywhere(), trial % 7, whole.substr(anywhere(), trial % 11));
        EXPECT_THAT(refusalOf(text), testing::AnyOf("accepted", HasSubstr("Level.unity: line ")));
    }
}

TEST_F(UnityLevel, TellsAProjectileFromALevel) {
    const std::string ball = gameObject(1, "Ball") + component(3, 1, "SphereCollider");
    const std::string body = component(4, 1, "Rigidbody");
    const std::string wall = gameObject(10, "Wall") + component(12, 10, "BoxCollider");
    EXPECT_TRUE(load(ball + body, "a.prefab").isProjectile);
    EXPECT_TRUE(load(ball + component(4, 1, "MonoBehaviour"), "a.prefab").isProjectile);
    EXPECT_FALSE(load(ball, "a.prefab").isProjectile);
    EXPECT_FALSE(load(ball + body + wall, "a.prefab").isProjectile);
    EXPECT_FALSE(load(ball + body, "a.unity").isProjectile);
}

}  // namespace
}  // namespace arcwright::test
