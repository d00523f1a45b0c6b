#include "support/exports.h"

#include "formats/files.h"
#include "formats/meshes/mesh_file.h"
#include "formats/scenes/scene_file.h"
#include "support/scenes.h"
#include "support/source_path.h"

#include <QDirIterator>
#include <QProcess>

namespace arcwright::test {

QString Folder::write(const QString& name, std::string_view text) const {
    QDir().mkpath(QFileInfo(path(name)).path());
    writeFileAtomically(path(name), text);
    return path(name);
}

std::string Folder::read(const QString& name) const { return readFile(path(name), 100); }

QStringList Folder::files() const {
    QStringList names;
    for (QDirIterator each(path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         each.hasNext();) {
        names << QDir(path()).relativeFilePath(each.next());
    }
    names.sort();
    return names;
}

ExportPlan exportTo(const Scene& scene, const ExportOptions& options) {
    ExportPlan plan = planExport(scene, options);
    writeExport(options.folder, plan, false);
    return plan;
}

QString outputOf(const QString& program, const QStringList& arguments, const QString& input) {
    QProcess process;
    process.start(program, arguments);
    process.write(input.toUtf8());
    process.closeWriteChannel();
    const bool hasEnded =
        process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    if (!hasEnded || process.exitCode() != 0) {
        throw std::runtime_error(program.toStdString() + " failed: " +
                                 process.readAllStandardError().left(3000).toStdString() +
                                 process.readAllStandardOutput().left(500).toStdString());
    }
    return process.readAllStandardOutput();
}

QString samplePath(const QString& name) {
    const QString shared = qEnvironmentVariable("ARCWRIGHT_SHARED");
    return shared.isEmpty() ? shared : shared + "/exports/samples/" + name;
}

QString writeGodotBullet(const Folder& folder) {
    folder.write("project.godot",
                 "config_version=5\n\n[physics]\n\ncommon/physics_ticks_per_second=120\n");
    return folder.write("guns/slug.tscn", R"([gd_scene format=3]

[sub_resource type="SphereShape3D" id="ball"]
radius = 0.3

[node name="Slug" type="RigidBody3D"]
mass = 4.0
gravity_scale = 2.0
linear_damp = 0.25

[node name="Shape" type="CollisionShape3D" parent="."]
shape = SubResource("ball")
)");
}

Body elaborateBody() {
    Body body = ball({1.5, 2.25, -3}, {7, 9.5, 2});
    body.name = "grenade";
    body.mass = 4;
    body.linearDamping = 0.3;
    body.angularDamping = 1.7;
    body.angularVelocity = {10, -20, 130};
    body.gravityScale = 1.4;
    body.windResponse = 0.6;
    body.constantForce = {0.5, 1, -2};
    body.radius = 0.35;
    body.restitution = 0.45;
    body.friction = 0.15;
    body.launch = {{1, 0.5, 0.25}, {8, 4, -2}, {300, 200, 100}};
    body.spread = {1.5, 0.02};
    body.ending = {true, 7.5, 3.3};
    body.ignoresBodies = true;
    return body;
}

Aircraft elaborateAircraft() {
    Aircraft aircraft = piloted(jet({10, 120, -30}, 44), {{300, 150, 200}, {-100, 0, 500.5}}, true);
    aircraft.heading = -35.5;
    aircraft.airframe = {21, 42, 130, 17, 11, 41, 33, 55, 65, 1.5};
    aircraft.pilot.stopDistance = 25;
    aircraft.pilot.precision = 0.98;
    aircraft.randomState = 4'000'000'000;
    aircraft.inputs.resize(2);
    aircraft.inputs[0].throttle = 0.75;
    aircraft.inputs[1].step = 40;
    aircraft.inputs[1].turn = -1;
    aircraft.inputs[1].stunt = Stunt::halfLoopUp;
    return aircraft;
}

Scene example(const QString& name) {
    Scene scene = loadScene(sourcePath("resources/examples/") + name + ".arc.json").scene;
    loadMeshes(scene);
    return scene;
}

}  // namespace arcwright::test
