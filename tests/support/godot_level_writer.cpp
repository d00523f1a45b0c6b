#include "support/godot_level_writer.h"

#include "formats/files.h"

#include <array>
#include <cmath>

namespace arcwright::test {

QString writeGodotLevel(const QString& folder, int colliders, bool asInstances) {
    const std::array<QString, 4> shapes{
        "type=\"BoxShape3D\"]\nsize = Vector3(2, 1.5, 1)", "type=\"SphereShape3D\"]\nradius = 0.8",
        "type=\"CapsuleShape3D\"]",
        "type=\"ConvexPolygonShape3D\"]\n"
        "points = PackedVector3Array(-1, 0, -1, 1, 0, -1, 1, 0, 1, -1, 0, 1, 0, 1.5, 0)"};
    const QString heading = "[gd_scene format=3]\n";
    const QString shapeNode =
        "\n[node name=\"Shape\" type=\"CollisionShape3D\" parent=\"%1\"]\nshape = "
        "SubResource(\"%2\")\n";
    const auto write = [&](const QString& name, const QString& text) {
        writeFileAtomically(folder + '/' + name, text.toStdString());
    };
    makeFolder(folder);
    write("project.godot",
          "config_version=5\n\n[application]\nrun/main_scene=\"res://field.tscn\"\n");

    QString text = heading;
    for (int kind = 0; const QString& shape : shapes) {
        const QString resource = QString("\n[sub_resource id=\"%1\" %2\n").arg(kind).arg(shape);
        write(QString("prop%1.tscn").arg(kind),
              heading + resource + "\n[node name=\"Prop\" type=\"StaticBody3D\"]\n" +
                  shapeNode.arg(".").arg(kind));
        text +=
            asInstances
                ? QString(
                      "[ext_resource type=\"PackedScene\" path=\"res://prop%1.tscn\" id=\"%1\"]\n")
                      .arg(kind)
                : resource;
        ++kind;
    }
    text += "\n[node name=\"Field\" type=\"Node3D\"]\n";
    const int side = static_cast<int>(std::ceil(std::sqrt(colliders)));
    for (int index = 0; index < colliders; ++index) {
        const QString name = QString("Prop%1").arg(index);
        const int kind = index % static_cast<int>(shapes.size());
        text +=
            asInstances
                ? QString("\n[node name=\"%1\" parent=\".\" instance=ExtResource(\"%2\")]\n")
                      .arg(name)
                      .arg(kind)
                : QString("\n[node name=\"%1\" type=\"StaticBody3D\" parent=\".\"]\n").arg(name);
        text += QString::asprintf(
            "transform = Transform3D(%.7g, 0, %.7g, 0, 1, 0, %.7g, 0, %.7g, %d, 0, %d)\n",
            std::cos(index), std::sin(index), -std::sin(index), std::cos(index),
            4 * (index % side - side / 2), 4 * (index / side - side / 2));
        if (!asInstances) text += shapeNode.arg(name).arg(kind);
    }
    write("field.tscn", text);
    return folder + "/field.tscn";
}

}  // namespace arcwright::test
