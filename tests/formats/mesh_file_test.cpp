#include "formats/meshes/mesh_file.h"

#include "collision/casts.h"
#include "collision/collision_world.h"
#include "formats/file_error.h"
#include "formats/files.h"
#include "support/expect.h"
#include "support/levels.h"

#include <QTemporaryDir>

namespace arcwright::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::ThrowsMessage;

class MeshFile : public testing::Test {
protected:
    QString saved(const QString& name, std::string_view bytes) const {
        writeFileAtomically(folder.filePath(name), bytes);
        return folder.filePath(name);
    }

    static std::optional<double> heightAt(const QString& path, double x, double z, double scale = 1,
                                          UpAxis up = UpAxis::y) {
        Obstacle level;
        level.shape = Shape::mesh;
        level.mesh = loadMesh(path);
        level.scale = scale;
        level.up = up;
        return CollisionWorld({}, {&level, 1}).groundUnder({x, 50, z});
    }

    // The house is not in the middle of z, so a mirrored level would fail.
    static void expectHouse(const QString& path) {
        EXPECT_NEAR(heightAt(path, 20, -5).value_or(-1), 4, 1e-4) << path.toStdString();
        EXPECT_NEAR(heightAt(path, 20, 5).value_or(-1), 0, 1e-4) << path.toStdString();
    }

    QTemporaryDir folder;
};

TEST_F(MeshFile, EachFormatGivesTheSameLevel) {
    expectHouse(saved("дом.OBJ", houseObj()));
    for (const auto& [format, name] : {std::pair("gltf2", "house.gltf"), {"glb2", "дом.glb"}}) {
        convertObj(houseObj(), format, folder.filePath(name));
        expectHouse(folder.filePath(name));
    }
}

TEST_F(MeshFile, AnFbxFileBringsItsOwnUnitAndUpAxis) {
    // As 3ds Max writes: z is up, -y is toward the viewer, and here a unit is 50 cm.
    const QString path = saved("level.fbx", R"(; FBX 7.4.0 project file
FBXHeaderExtension:  {
    FBXVersion: 7400
}
GlobalSettings:  {
    Properties70:  {
        P: "UpAxis", "int", "Integer", "",2
        P: "UpAxisSign", "int", "Integer", "",1
        P: "FrontAxis", "int", "Integer", "",1
        P: "FrontAxisSign", "int", "Integer", "",-1
        P: "CoordAxis", "int", "Integer", "",0
        P: "CoordAxisSign", "int", "Integer", "",1
        P: "UnitScaleFactor", "double", "Number", "",50
    }
}
Objects:  {
    Geometry: 1, "Geometry::roof", "Mesh" {
        Vertices: *9 {
            a: 0,2,6,18,2,6,0,18,6
        }
        PolygonVertexIndex: *3 {
            a: 0,1,-3
        }
    }
    Model: 2, "Model::roof", "Mesh" {
        Properties70:  {
            P: "Lcl Translation", "Lcl Translation", "", "A",0,0,2
        }
    }
}
Connections:  {
    C: "OO",2,0
    C: "OO",1,2
}
)");
    EXPECT_NEAR(heightAt(path, 2, 4).value_or(-1), 4, 1e-6);
}

TEST_F(MeshFile, AnObjFileReadsTheSameHoweverItWasSaved) {
    QString text = QString::fromStdString(houseObj());
    expectHouse(saved("bom.obj", "\xEF\xBB\xBF" + houseObj()));
    expectHouse(saved("unended.obj", text.trimmed().toStdString()));
    expectHouse(saved("material.obj", "# level\n\nmtllib gone.mtl\nusemtl brick\n" + houseObj()));
    expectHouse(saved("indented.obj",
                      QString(text).replace("v ", "  v\t").replace("f ", "\tf ").toStdString()));
    expectHouse(saved("cr.obj", QString(text).replace("\n", "\r").toStdString()));
    expectHouse(saved("crlf.obj", text.replace("\n", "\r\n").toStdString()));
}

TEST_F(MeshFile, AFileWithZUpIsStoodUpright) {
    // Blender's y runs away from the viewer, as the scene's z does.
    const QString path = saved("z.obj", "v 0 1 3\nv 9 1 3\nv 0 9 3\nf 1 2 3\n");
    EXPECT_NEAR(heightAt(path, 2, 4, 2, UpAxis::z).value_or(-1), 6, 1e-6);
}

TEST_F(MeshFile, ABadFileIsRefusedByName) {
    const auto refused = [](const QString& path, const char* cause) {
        EXPECT_THAT([&] { loadMesh(path); }, ThrowsMessage<FileError>(AllOf(
                                                 HasSubstr(path.toStdString()), HasSubstr(cause))));
    };
    refused(folder.filePath("gone.glb"), "No such file");
    refused(saved("level.blend", "BLENDER"), ".gltf, .glb, .obj or .fbx");
    refused(saved("points.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nl 1 2\n"), "no triangles");
    refused(saved("nan.obj", "v 0 0 nan\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"), "not a number");
    refused(saved("index.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n"), "can't be read");
    for (const char* name : {"junk.gltf", "junk.glb", "junk.fbx"})
        refused(saved(name, "{\"asset\": 3"), "can't be read");
    convertObj(houseObj(), "glb2", folder.filePath("whole.glb"));
    refused(saved("half.glb", readFile(folder.filePath("whole.glb"), 1).substr(0, 900)),
            "can't be read");
}

TEST_F(MeshFile, ManyObjectsAndMaterialsAreOneMesh) {
    std::string text = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
    for (int index = 0; index < 20'000; ++index)
        text += QString("o part%1\nusemtl paint%1\nf 1 2 3\n").arg(index).toStdString();
    EXPECT_EQ(loadMesh(saved("parts.obj", text))->triangles().size(), 20'000);
}

TEST_F(MeshFile, TooManyTrianglesAreRefusedBeforeAnyIsRead) {
    const QString path = saved("huge.gltf", R"({"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"count": 60000003, "componentType": 5126, "type": "VEC3"}]})");
    EXPECT_THAT([&] { loadMesh(path); },
                ThrowsMessage<FileError>(HasSubstr("more than 20000000 triangles")));
}

}  // namespace
}  // namespace arcwright::test
