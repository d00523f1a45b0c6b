#include "exchange/script_fields.h"
#include "exchange/unity/unity_colliders/unity_contents.h"
#include "exchange/unity/unity_design.h"
#include "exchange/unity/unity_launch.h"
#include "exchange/unity/unity_world.h"
#include "formats/file_error.h"
#include "physics/profile.h"
#include "scene/launch.h"
#include "scene/text.h"
#include "scene/translation.h"

#include <QDir>

namespace arcwright {
namespace {

bool isBodyDesign(const Property& design) { return static_cast<bool>(design["mass"]); }

// Whether it is saved kinematic or without gravity, though its design is neither.
bool isHeldBack(const Body& saved, const Property& design) {
    return !design["bodyType"].flag() &&
           (!isDynamic(saved) || (saved.gravityScale == 0.0 && design["gravityScale"].flag(true)));
}

template <typename Flyer>
void takePose(const UnityPose& pose, [[maybe_unused]] const Property& design,
              ImportBuilder<Flyer>& builder) {
    const auto tidy = [](const auto& value) { return glm::round(value * 1e8) / 1e8 + 0.0; };
    const std::string reason = tr("As its game object is placed");
    builder.assume("position", tidy(glm::dvec3(pose.place[3])), reason);
    if constexpr (std::is_same_v<Flyer, Aircraft>) {
        const double heading = tidy(aimOf(pose.axes[2]).heading);
        if (std::abs(std::remainder(heading - builder.owner().heading, 360.0)) > 1e-4)
            builder.assume("heading", heading, reason);
    } else {
        const glm::dquat turn =
            glm::quat_cast(pose.axes) * glm::conjugate(rotationIn(design["orientation"]));
        if (design["orientation"] && std::abs(turn.w) < 1.0 - 1e-11)
            builder.assume("velocity", tidy(turn * builder.owner().velocity), reason);
    }
}

// Our Projectile component may also be on a child of the rigid body.
std::optional<UnityComponent> designerOf(UnityProject& project, const GameObject& object) {
    for (const UnityComponent& each : componentsMovingWith(object)) {
        if (each.object->type == "MonoBehaviour" && designOf(project, each.values())) return each;
    }
    return std::nullopt;
}

std::vector<PropertyOverride> propertiesOfPreset(const Property& preset, Import& import) {
    std::vector<PropertyOverride> properties;
    for (const Property& entry : preset["m_Properties"].items())
        properties.push_back(entry.asOverride());
    if (properties.empty())
        refuse(preset.field(), tr("the preset has no m_Properties; the file may be cut off"));
    for (const Property& entry : preset["m_ExcludedProperties"].items()) {
        const std::string excluded = entry.text();
        std::erase_if(properties, [&](const PropertyOverride& each) {
            return each.path == excluded || each.path.starts_with(excluded + '.');
        });
        import.unread.push_back(tr("The preset leaves %1 alone, so it is not read.", excluded));
    }
    sortOverrides(properties);
    return properties;
}

class UnityImporter {
public:
    UnityImporter(const QString& path, Import& import)
        : m_path(path),
          m_import(import),
          m_assets(path),
          m_hierarchy(m_project, m_assets.models, path),
          m_world(import) {
        m_import.project = m_project.root();
    }

    void readAll() {
        for (const UnityObject* asset : m_hierarchy.assets()) {
            if (asset->type == "Preset") readPreset(asset->values());
            if (asset->type == "MonoBehaviour" && isDesign(asset->values()))
                readWholeDesign(asset->values());
        }
        const GameObject* projectile = projectileIn(m_project, m_hierarchy, m_path);
        std::vector<const GameObject*> objects;
        for (const GameObject* object : m_hierarchy.gameObjects()) {
            const bool isCarried = object->carrier() && !object->rigidbody();
            if (object == projectile || object->rigidbody() ||
                (!isCarried && designOn(m_project, *object)))
                objects.push_back(object);
        }
        holdToPlane(objects);
        for (const GameObject* object : objects)
            readObject(*object, object == projectile || objects.size() == 1, {});
        if (moverCount(m_import.scene) == 0) refuseFile();
        finish();
    }

    void readChosen(Names paths) {
        std::vector<const GameObject*> objects;
        for (const GameObject* object : m_hierarchy.gameObjects()) {
            if (paths.erase(object->path()) != 0) objects.push_back(object);
        }
        if (!paths.empty())
            throw FileError(tr("%1: has no object \"%2\"", m_path.toStdString(), *paths.begin()));
        holdToPlane(objects);
        for (const GameObject* object : objects) readObject(*object, true, object->path());
        if (!m_is2d) enterWorld(isMostly2d(m_hierarchy), {});
        finish();
    }

private:
    [[noreturn]] void refuseFile() {
        const std::vector<SavedObject>& saved = m_project.fileAt(m_path).objects();
        const std::string message =
            m_path.toStdString() + ": " +
            (saved.size() == 1 ? tr("has no Rigidbody or Rigidbody2D, but a %1. Choose a prefab or "
                                    "a preset that has one.",
                                    saved.front().type)
                               : tr("has no Rigidbody or Rigidbody2D. Choose a prefab or a preset "
                                    "that has one."));
        for (const GameObject* object : m_hierarchy.gameObjects()) {
            const UnityObject* gap = object->component(UnityObject::gap);
            if (gap)
                throw FileError(
                    tr("%1 %2 (%3).", message, gap->whyUnread, sourceOf(gap->values().field())));
        }
        throw FileError(message);
    }

    void finish() {
        m_world.finish();
        std::ranges::move(m_notes.sentences(), std::back_inserter(m_import.unread));
        if (const auto note = m_project.noteOnBinarySettings()) m_import.unread.push_back(*note);
    }

    // The first body settles the world. Says whether this one belongs in it.
    bool enterWorld(bool is2d, const std::string& name) {
        if (m_is2d && *m_is2d != is2d)
            m_import.unread.push_back(
                tr("\"%1\" is left out, as a scene can't be both 2D and 3D.", name));
        if (m_is2d) return *m_is2d == is2d;
        m_is2d = is2d;
        readWorld(m_project, is2d, m_world);
        return true;
    }

    void takePlane(const Property& from) {
        m_world.take("dimensions", Choice{static_cast<std::size_t>(Dimensions::two)}, from.field());
    }

    // The world is 2D if every body is held to a plane. A level would then be cut to that plane, so
    // among solids its bodies keep their constraints instead.
    void holdToPlane(const std::vector<const GameObject*>& objects) {
        const auto constraintsOf = [](const GameObject* object) {
            const UnityObject* body = object->component("Rigidbody");
            return body ? body->values()["m_Constraints"] : Property();
        };
        const auto isPlanar = [&](const GameObject* object) {
            return constraintsOf(object).integer() == planarConstraints;
        };
        const auto isScenery = [](const UnityComponent& collider) {
            return !collider.owner->carrier() && !isTrigger(collider);
        };
        if (!objects.empty() && std::ranges::all_of(objects, isPlanar) &&
            std::ranges::none_of(liveCollidersIn(m_hierarchy), isScenery))
            takePlane(constraintsOf(objects.front()));
    }

    // The Projectile component keeps to its design's gravity, but it can't set the timestep.
    void readDesignWorld(const Property& design) {
        if (m_project.root().isEmpty() || !isBodyDesign(design))
            takeNumber(m_world, "timestep", design["timestep"]);
        takeVector(m_world, "gravity", design["gravity"]);
        takeVector(m_world, "wind", design["wind"]);
        takeVector(m_world, "air.velocity", design["airVelocity"]);
        takeNumber(m_world, "air.density", design["airDensity"]);
        takeNumber(m_world, "air.speedOfSound", design["speedOfSound"]);
        if (m_is2d == true) return;
        const Property limit = design["maxAngularSpeed"];
        // Version 0.1 wrote the engine's own for a scene that has none, and no orientation.
        if (design["orientation"] ? limit.number() != unsetInScripts
                                  : limit.number() != engines::physx.maxAngularSpeed ||
                                        spinLimitIn(m_project.physicsSettings(false)))
            takeNumber(m_world, "maxAngularSpeed", limit);
        if (design["planar"].flag()) takePlane(design["planar"]);
    }

    // An exported preset has the rest of its design beside it.
    Property designBesidePreset() {
        const QFileInfo file(m_path);
        const QString path = file.dir().filePath(file.completeBaseName() + ".asset");
        if (!QFileInfo(path).isFile() || !m_project.mayRead(path) || isBinaryAsset(path)) return {};
        const Property values = m_project.fileAt(path).firstValues();
        return isDesign(values) && isBodyDesign(values) ? values : Property();
    }

    void readPreset(const Property& preset) {
        const std::string type = preset["m_TargetType"]["m_NativeTypeID"].text();
        if (type != "54" && type != "50") {
            refuse(preset.field(),
                   tr("is a preset for class %1, not for a Rigidbody (54) or a Rigidbody2D (50)",
                      type));
        }
        const std::vector<PropertyOverride> properties = propertiesOfPreset(preset, m_import);
        const Property values(preset.saved(), &m_path, properties);
        const Property design = designBesidePreset();
        const std::string name = (design ? design["designName"] : preset["m_Name"]).text();
        const bool is2d = type == "50";
        if (!enterWorld(is2d, name)) return;
        if (design) readDesignWorld(design);
        if (!is2d && values["m_Constraints"].integer() == planarConstraints)
            takePlane(values["m_Constraints"]);
        UnityBodyReader reader(m_assets, m_import, m_notes, m_world.owner(), name);
        reader.readMaterial(m_project.physicsSettings(is2d)["m_DefaultMaterial"]);
        reader.assumeRadius();
        if (design) reader.readDesign(design, true);
        reader.readRigidbody(values, static_cast<bool>(design));
        if (design) reader.forgetDefaultCombine();
        reader.body().finish(name);
    }

    void readObject(const GameObject& object, bool isThrown, const std::string& pathInLevel) {
        const std::optional<UnityComponent> designer = designerOf(m_project, object);
        const Property design = designer ? designOf(m_project, designer->values()) : Property();
        // An aircraft or a missile only carries its Rigidbody along.
        const bool startsAtDesign = design && designer->values()["startAtDesign"].flag(true);
        if (design && !isBodyDesign(design))
            return readWholeDesign(design, startsAtDesign ? nullptr : &designer->owner->pose());
        const UnityObject* rigidbody = object.rigidbody();
        if (rigidbody && !rigidbody->values()["m_Mass"])
            refuse(rigidbody->values().field(), tr("has no m_Mass; the file may be cut off"));
        if (!enterWorld(rigidbody ? is2dComponent(*rigidbody) : isMostly2d(m_hierarchy),
                        object.name))
            return;
        if (design) readDesignWorld(design);

        UnityBodyReader reader(m_assets, m_import, m_notes, m_world.owner(), object.name);
        reader.body().owner().source.object = pathInLevel;
        if (rigidbody) reader.readRigidbody(rigidbody->values(), false);
        reader.readObject(object);
        const bool isPrefab = pathInLevel.empty() && !m_path.endsWith(".unity");
        const LaunchScripts launch = launchScriptsOf(m_scripts, m_hierarchy, object,
                                                     isPrefab && isThrown ? m_path : QString());
        std::vector<ScriptNumber> numbers = offerNumbers(m_scripts, launch, reader);
        if (rigidbody && (design ? isHeldBack(reader.body().owner(), design) : isThrown))
            offerAsItFlies(m_scripts, launch, object, isPrefab, reader);
        if (design) {
            // The Projectile component copies its design over all that as it starts.
            reader.readDesign(design, startsAtDesign);
        } else if (!rigidbody) {
            offerAsMovedByScript(numbers, reader);
        }
        for (const UnityComponent& each : componentsMovingWith(object)) {
            if (!design && !each.values()["design"].reference().guid.empty())
                reader.note({translatable("\"%1\" has a script whose design was not found.")});
        }
        reader.body().finish(object.name);
        for (ScriptNumber& number : numbers) {
            number.object = m_import.scene.bodies.back().name;
            m_import.scriptNumbers.push_back(std::move(number));
        }
    }

    // With a pose, an aircraft or a missile starts there.
    void readWholeDesign(const Property& design, const UnityPose* pose = nullptr) {
        const std::string name = design["designName"].text();
        if (!enterWorld(design["material2D"].reference().id != 0 || design["is2D"].flag(), name))
            return;
        readDesignWorld(design);
        if (isBodyDesign(design)) {
            UnityBodyReader reader(m_assets, m_import, m_notes, m_world.owner(), name);
            reader.readDesign(design, true);
            return reader.body().finish(name);
        }
        const auto read = [&](auto builder) {
            readDesignValues(design, builder);
            if (pose) takePose(*pose, design, builder);
            builder.finish(name);
        };
        design["heading"] ? read(ImportBuilder<Aircraft>(m_import))
                          : read(ImportBuilder<Missile>(m_import));
    }

    QString m_path;
    Import& m_import;
    UnityAssets m_assets;
    UnityProject& m_project = m_assets.project;
    UnityScripts m_scripts{m_project, m_assets.models};
    UnityHierarchy m_hierarchy;
    ImportBuilder<World> m_world;
    BodyNotes m_notes;
    std::optional<bool> m_is2d;
};

}  // namespace

void importUnity(const QString& path, const std::optional<Names>& objects, Import& import) {
    UnityImporter importer(path, import);
    objects ? importer.readChosen(*objects) : importer.readAll();
}

}  // namespace arcwright
