// A Unity project that a test writes piece by piece.
#pragma once

#include "exchange/levels/level_file.h"
#include "formats/file_error.h"
#include "support/expect.h"
#include "support/exports.h"
#include "support/probes.h"
#include "support/unity_level_writer.h"

namespace arcwright::test {

class UnityFixture : public testing::Test, public Folder {
protected:
    UnityFixture() {
        write("ProjectSettings/ProjectVersion.txt", "m_EditorVersion: 6000.0.54f1\n");
    }

    // Its values are lines without their first indent. The class number is never read.
    static std::string object(std::int64_t id, const std::string& type, const std::string& values) {
        return "--- !u!1 &" + std::to_string(id) + '\n' + type + ":\n  " +
               QByteArray::fromStdString(values).replace("\n", "\n  ").toStdString() + '\n';
    }

    // Its transform has the next id.
    static std::string gameObject(std::int64_t id, const std::string& name,
                                  const std::string& transform = "", const std::string& own = "") {
        return object(id, "GameObject", "m_Name: " + name + '\n' + own) +
               component(id + 1, id, "Transform", transform);
    }

    static std::string component(std::int64_t id, std::int64_t owner, const std::string& type,
                                 const std::string& values = "") {
        return object(id, type, "m_GameObject: " + link(owner) + '\n' + values);
    }

    static std::string link(std::int64_t id, char guid = 0) {
        return "{fileID: " + std::to_string(id) +
               (guid == 0 ? "" : ", guid: " + std::string(32, guid)) + '}';
    }

    static std::string at(const glm::dvec3& position) {
        return "m_LocalPosition: " + unityVector(position) + '\n';
    }
    static std::string scaled(const glm::dvec3& scale) {
        return "m_LocalScale: " + unityVector(scale) + '\n';
    }

    static std::string modification(std::int64_t target, const std::string& path,
                                    const std::string& value,
                                    const std::string& reference = "{fileID: 0}") {
        return "  - target: " + link(target) + "\n    propertyPath: " + path +
               "\n    value: " + value + "\n    objectReference: " + reference + '\n';
    }

    // The modifications may be followed by more of m_Modification's lines.
    static std::string instance(std::int64_t id, char guid, const std::string& modifications = "") {
        return object(id, "PrefabInstance",
                      "m_Modification:\n  m_Modifications:\n" + modifications +
                          "m_SourcePrefab: " + link(100100000, guid));
    }

    static std::string stripped(std::int64_t id, const std::string& type, std::int64_t source,
                                std::int64_t instance) {
        std::string text = object(id, type,
                                  "m_CorrespondingSourceObject: " + link(source) +
                                      "\nm_PrefabInstance: " + link(instance));
        return text.insert(text.find('\n'), " stripped");
    }

    QString writeFile(const QString& name, const std::string& text, char guid,
                      const std::string& importer = "") const {
        write("Assets/" + name + ".meta", "guid: " + std::string(32, guid) + '\n' + importer);
        return write("Assets/" + name, text);
    }

    QString writeAsset(const QString& name, const std::string& objects, char guid = '9') const {
        return writeFile(name, unityHeader + objects, guid);
    }

    void writeSettings(const QString& name, const std::string& values) const {
        write("ProjectSettings/" + name + ".asset",
              unityHeader + object(1, "PhysicsManager", values));
    }

    const LevelContents& load(const std::string& objects, const QString& name = "Level.unity") {
        m_scene = sceneOfLevel(writeAsset(name, objects));
        return *m_scene.levels[0].contents;
    }

    // Of the first surface under that point of the level, or -99.
    double heightAt(double x, double z = 0.0) const {
        return probe(m_scene, {x, 50, z}).value_or(ProbeHit{{0, -99, 0}, {}}).position.y;
    }

    static std::vector<std::string> namesOf(const LevelContents& level,
                                            PartRole role = PartRole::solid) {
        std::vector<std::string> names;
        for (const LevelPart& part : level.parts) {
            if (part.role == role) names.push_back(part.name);
        }
        return names;
    }

    std::string refusalOf(const std::string& objects) {
        try {
            load(objects);
        } catch (const FileError& error) {
            return error.what();
        }
        return "accepted";
    }

private:
    Scene m_scene;
};

}  // namespace arcwright::test
