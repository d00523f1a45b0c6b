// A Godot project to write small scenes in.
#pragma once

#include "exchange/godot_player.h"
#include "exchange/import/importer.h"
#include "exchange/levels/level_file.h"
#include "formats/file_error.h"
#include "support/expect.h"
#include "support/exports.h"
#include "support/probes.h"
#include "support/source_path.h"

namespace arcwright::test {

class GodotFolder : public testing::Test, public Folder {
protected:
    GodotFolder() { write("game/project.godot", "config_version=5\n"); }

    static QString quarryPath(const QString& name) {
        return sourcePath("tests/exchange/projects/godot/" + name);
    }

    QString scene(const QString& name, const std::string& text) const {
        return write("game/" + name, "[gd_scene format=3]\n" + text);
    }

    static std::string node(const std::string& name, const std::string& type,
                            const std::string& parent, const std::string& fields = {}) {
        return "[node name=\"" + name + "\" " +
               (type.starts_with('#') ? "instance=ExtResource(\"" + type.substr(1) + "\")"
                                      : "type=\"" + type + '"') +
               (parent.empty() ? "" : " parent=\"" + parent + '"') + "]\n" + fields + '\n';
    }
    // It has its type for its id.
    static std::string resource(const std::string& type, const std::string& fields = {}) {
        return "[sub_resource type=\"" + type + "\" id=\"" + type + "\"]\n" + fields + '\n';
    }
    // It has its path for its id.
    static std::string external(const std::string& path, const std::string& more = {}) {
        return "[ext_resource " + more + " path=\"res://" + path + "\" id=\"" + path + "\"]\n";
    }
    static std::string shapeNode(const std::string& type, const std::string& parent,
                                 const std::string& fields = {}) {
        return node(type, "CollisionShape" + type.substr(type.size() - 2), parent,
                    "shape = SubResource(\"" + type + "\")\n" + fields);
    }
    static std::string at(const std::string& position) {
        return "transform = Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, " + position + ")\n";
    }
    static std::string crate() {
        return resource("BoxShape3D") + node("Crate", "StaticBody3D", "") +
               shapeNode("BoxShape3D", ".");
    }

    static LevelContents levelAt(const QString& path) { return *loadLevel(path, 100.0); }
    static Import bodiesAt(const QString& path, const std::optional<Names>& objects = {}) {
        Import import;
        importGodot(path, objects, 100.0, import);
        return import;
    }
    static std::string refusalAt(const QString& path) {
        try {
            levelAt(path);
        } catch (const FileError& error) {
            return error.what();
        }
        return "accepted";
    }
    static std::vector<std::string> namesOf(const LevelContents& level,
                                            PartRole role = PartRole::solid) {
        std::vector<std::string> names;
        for (const LevelPart& part : level.parts) {
            if (part.role == role) names.push_back(part.name);
        }
        return names;
    }
};

// Its tests are skipped where the engine is not installed.
class RealGodot : public GodotFolder {
protected:
    void SetUp() override {
        if (const auto reason = whyGodotIsMissing()) GTEST_SKIP() << *reason;
    }
};

class RealGodotLevels : public RealGodot {
protected:
    static void compare(const QString& name, const QString& engine = "GodotPhysics3D") {
        const Folder folder;
        const QString level = "levels/" + name + ".tscn";
        const QString text = outputOf("node", {sourcePath("tests/godot/cast_rays.mjs"),
                                               quarryPath(""), level, "500", engine});
        const QString rays = folder.write("level.collision.json", text.toStdString());
        EXPECT_EQ(text.count("\"from\""), 500) << name.toStdString();
        EXPECT_THAT(missedProbes(sceneOfLevel(quarryPath(level)), rays), testing::IsEmpty())
            << name.toStdString();
        EXPECT_THAT(missedProbes(sceneOfLevel(rays), rays), testing::IsEmpty())
            << "exported " << name.toStdString();
    }
};

}  // namespace arcwright::test
