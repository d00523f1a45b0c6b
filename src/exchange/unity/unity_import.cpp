#include "exchange/unity/unity_body.h"
#include "exchange/unity/unity_design.h"
#include "formats/file_error.h"
#include "physics/profile.h"
#include "scene/text.h"

#include <QDir>

namespace arcwright {
namespace {

bool isDesign(const UnityObject& object) {
    return object.type == "MonoBehaviour" && object.fields.contains("designName") &&
           object.fields.contains("timestep");
}

// Solid ones that no rigid body carries.
std::vector<std::string> staticCollidersIn(const std::vector<UnityObject>& objects,
                                           const UnityHierarchy& hierarchy) {
    std::set<const UnityObject*> carried;
    for (const UnityObject& object : objects) {
        if (!isRigidbody(object)) continue;
        for (const UnityObject* part : hierarchy.partsOf(object)) carried.insert(part);
    }
    std::vector<std::string> names;
    for (const UnityObject& object : objects) {
        if (object.type.find("Collider") != std::string::npos && !carried.contains(&object) &&
            textAt(object.fields, "m_Enabled") != "0" &&
            textAt(object.fields, "m_IsTrigger") != "1") {
            names.push_back(hierarchy.nameOf(object));
        }
    }
    return names;
}

class UnityImporter {
public:
    UnityImporter(const QString& path, Import& import)
        : m_path(path), m_project(path), m_import(import), m_world(import) {}

    void run() {
        m_import.project = m_project.root();
        const std::vector<UnityObject> objects = m_project.wholePrefab(m_path, m_import.unread);
        const UnityHierarchy hierarchy(objects);
        for (const UnityObject& object : objects) {
            if (object.type == "Preset") readPreset(object);
            if (isRigidbody(object)) readRigidbody(hierarchy, object);
            if (const Record* design = flyersDesignOf(object)) readWholeDesign(*design);
            if (isDesign(object)) readWholeDesign(object.fields);
        }
        if (moverCount(m_import.scene) == 0) {
            throw FileError(m_path.toStdString() + ": has no Rigidbody or Rigidbody2D" +
                            (objects.size() == 1 ? ", but a " + objects.front().type : "") +
                            ". Choose a prefab or a preset that has one." +
                            (m_import.unread.empty() ? "" : ' ' + m_import.unread.front()));
        }
        noteLeftOut(staticCollidersIn(objects, hierarchy), m_import);
        settlePlane();
        m_world.finish();
    }

private:
    // The first body settles the world. Says whether this one belongs in it.
    bool enterWorld(bool is2d, const std::string& name) {
        if (m_is2d && *m_is2d != is2d)
            m_import.unread.push_back(inQuotes(name) +
                                      " is left out, as a scene can't be both 2D and 3D.");
        if (m_is2d) return *m_is2d == is2d;
        m_is2d = is2d;
        m_project.readWorld(is2d, m_world);
        const Record& physics = m_project.physicsSettings(is2d);
        for (const auto& [key, usual] : {std::pair("m_UseSubStepping", 0.0),
                                         {"m_MaxTranslationSpeed", 100.0},
                                         {"m_SimulationMode", 0.0},
                                         {"m_AutoSimulation", 1.0}}) {
            if (numberAt(physics, key, usual) == usual) continue;
            m_import.unread.push_back("The project's " + std::string(key) + " is " +
                                      textAt(physics, key) + ", but the prediction is for " +
                                      shortestText(usual) + '.');
        }
        return true;
    }

    void readPlane(const Record& fields) {
        const Field* constraints = findField(fields, "m_Constraints");
        if (m_is2d == false && constraints && numberOf(*constraints) == planarConstraints)
            m_planes.push_back(*constraints);
    }

    // The world is 2D if every body is held to a plane.
    void settlePlane() {
        if (m_planes.empty()) return;
        if (m_planes.size() < m_import.scene.bodies.size()) {
            return m_import.unread.push_back(
                "Frozen axes are not predicted: " + sourceOf(m_planes.front()) + '.');
        }
        m_world.take("dimensions", Choice{static_cast<std::size_t>(Dimensions::two)},
                     m_planes.front());
    }

    // The Projectile component keeps to its design's gravity, but it can't set the timestep.
    void readDesignWorld(const Record& design) {
        if (m_project.root().isEmpty() || !design.contains("mass"))
            m_world.takeNumber("timestep", findField(design, "timestep"));
        for (const std::string key : {"gravity", "wind"}) {
            const auto from = vectorField(design, key);
            if (from) m_world.take(key, vectorAt(design, key), *from);
        }
        if (const Field* limit = findField(design, "maxAngularSpeed");
            m_is2d == false && limit &&
            (numberOf(*limit) != engines::physx.maxAngularSpeed ||
             m_project.physicsSettings(false).contains("m_DefaultMaxAngularSpeed"))) {
            m_world.takeNumber("maxAngularSpeed", limit);
        }
        if (const Field* planar = findField(design, "planar");
            m_is2d == false && planar && numberOf(*planar) != 0.0) {
            m_world.take("dimensions", Choice{static_cast<std::size_t>(Dimensions::two)}, *planar);
        }
    }

    const Record* designIn(const QString& path) {
        if (!QFileInfo(path).isFile()) return nullptr;
        const UnityObject& object = m_project.objectsIn(path).front();
        return isDesign(object) ? &object.fields : nullptr;
    }

    const Record* designOf(const UnityObject& component) {
        const Field* guid = findField(component.fields, "design.guid");
        return guid ? designIn(m_project.pathOf(guid->text, {"*.asset"})) : nullptr;
    }

    // That of an Aircraft or a Missile component.
    const Record* flyersDesignOf(const UnityObject& component) {
        const Record* design = designOf(component);
        return design && !design->contains("mass") ? design : nullptr;
    }

    // An exported preset has the rest of its design beside it.
    void readPreset(const UnityObject& preset) {
        const std::string type = textAt(preset.fields, "m_TargetType.m_NativeTypeID");
        if (type != "54" && type != "50") {
            refuse(preset.heading, "is a preset for class " + type +
                                       ", not for a Rigidbody (54) or a Rigidbody2D (50)");
        }
        Record properties;
        for (const std::string& entry : entriesOf(preset.fields, "m_Properties"))
            applyOverride(preset.fields, entry, properties);
        if (properties.empty())
            refuse(preset.heading, "the preset has no m_Properties; the file may be cut off");
        for (const std::string& entry : entriesOf(preset.fields, "m_ExcludedProperties")) {
            const std::string excluded = textAt(preset.fields, entry);
            std::erase_if(properties, [&](const auto& each) {
                return (each.first + '.').starts_with(excluded + '.');
            });
            m_import.unread.push_back("The preset leaves " + excluded +
                                      " alone, so it is not read.");
        }
        const QFileInfo file(m_path);
        const Record* design = designIn(file.dir().filePath(file.completeBaseName() + ".asset"));
        if (design && !design->contains("mass")) design = nullptr;
        const std::string name =
            design ? textAt(*design, "designName") : textAt(preset.fields, "m_Name");
        if (!enterWorld(type == "50", name)) return;
        UnityBodyReader reader(m_project, m_import, type == "50", name);
        if (design) readDesign(*design, reader.body());
        if (design) readDesignWorld(*design);
        reader.readRigidbody(properties);
        readPlane(properties);
        reader.body().finish(name);
    }

    void readRigidbody(const UnityHierarchy& hierarchy, const UnityObject& rigidbody) {
        const bool is2d = rigidbody.type == "Rigidbody2D";
        const std::string name = hierarchy.nameOf(rigidbody);
        if (!rigidbody.fields.contains("m_Mass"))
            refuse(rigidbody.heading, "has no m_Mass; the file may be cut off");
        // An aircraft or a missile only carries its Rigidbody along.
        const UnityHierarchy::Components parts = hierarchy.partsOf(rigidbody);
        const auto flies = [this](const UnityObject* part) {
            return flyersDesignOf(*part) != nullptr;
        };
        if (std::ranges::any_of(parts, flies) || !enterWorld(is2d, name)) return;
        UnityBodyReader reader(m_project, m_import, is2d, name);
        reader.readRigidbody(rigidbody.fields);
        reader.readParts(hierarchy, rigidbody);
        readPlane(rigidbody.fields);
        // A Projectile component copies its design over all that as it starts.
        for (const UnityObject* part : parts) {
            const Record* design = designOf(*part);
            if (!design && part->fields.contains("design.guid"))
                m_import.unread.push_back(inQuotes(name) +
                                          " has a script whose design was not found.");
            if (!design) continue;
            Record values = *design;
            if (textAt(part->fields, "startAtDesign") == "0") {
                std::erase_if(values,
                              [](const auto& each) { return each.first.starts_with("position."); });
            }
            readDesign(values, reader.body());
            reader.readMaterial(values, is2d ? "material2D" : "material");
            readDesignWorld(values);
        }
        reader.body().finish(name);
    }

    void readWholeDesign(const Record& design) {
        const std::string name = textAt(design, "designName");
        const bool is2d = idAt(design, "material2D") != 0 || numberAt(design, "is2D", 0.0) != 0.0;
        if (!enterWorld(is2d, name)) return;
        readDesignWorld(design);
        if (design.contains("mass")) {
            UnityBodyReader reader(m_project, m_import, is2d, name);
            readDesign(design, reader.body());
            reader.readMaterial(design, is2d ? "material2D" : "material");
            return reader.body().finish(name);
        }
        const auto read = [&](auto builder) {
            readDesign(design, builder);
            builder.finish(name);
        };
        design.contains("heading") ? read(ImportBuilder<Aircraft>(m_import))
                                   : read(ImportBuilder<Missile>(m_import));
    }

    QString m_path;
    UnityProject m_project;
    Import& m_import;
    ImportBuilder<World> m_world;
    std::optional<bool> m_is2d;
    std::vector<Field> m_planes;
};

}  // namespace

void importUnity(const QString& path, const std::optional<Names>& /*objects*/, Import& import) {
    UnityImporter(path, import).run();
}

}  // namespace arcwright
