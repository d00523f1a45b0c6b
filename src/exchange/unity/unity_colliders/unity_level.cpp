#include "exchange/levels/level_readers.h"
#include "exchange/unity/unity_assets/unity_scripts.h"
#include "exchange/unity/unity_colliders/unity_contents.h"
#include "exchange/unity/unity_colliders/unity_surfaces.h"
#include "scene/translation.h"

namespace arcwright {
namespace {

void addShape(const LevelPart& part, const PlacedShape& shape, LevelBuilder& level) {
    switch (shape.shape) {
        case Shape::plane: return level.addPlane(part, shape.place);
        case Shape::box: return level.addBox(part, shape.place, shape.size);
        case Shape::sphere: return level.addSphere(part, shape.place, shape.radius);
        case Shape::capsule: return level.addCapsule(part, shape.place, shape.radius, shape.height);
        case Shape::cylinder:
            return level.addCylinder(part, shape.place, shape.radius, shape.height);
        case Shape::mesh: return level.addMesh(part, shape.place, shape.mesh);
        case Shape::hull: return level.addHull(part, shape.place, shape.mesh);
        case Shape::polygon: return level.addPolygon(part, shape.place, shape.points);
        case Shape::polyline: return level.addPolyline(part, shape.place, shape.points);
    }
}

double surfaceNumberIn(const Property& value, double otherwise) {
    const double number = value.number(otherwise);
    if (number < 0.0) refuse(value.field(), tr("must not be negative"));
    return number;
}

class UnityLevelReader {
public:
    UnityLevelReader(const QString& path, LevelBuilder& level)
        : m_level(level),
          m_assets(
              path,
              [&level](double /*fraction*/) {
                  level.checkCancelled();
                  return true;
              },
              [&level](const QString& file) { level.dependOn(file); }),
          m_hierarchy(m_project, m_assets.models, path),
          m_is2d(isMostly2d(m_hierarchy)),
          m_matrix(collisionMatrixOf(m_project, m_is2d)) {}

    void read(const QString& path) {
        LevelContents& contents = m_level.contents();
        contents.is2d = m_is2d;
        contents.layerNames = layerNamesOf(m_project);
        // A preset or a design is no level, and nor is any other asset without game objects.
        const bool isAsset = m_hierarchy.gameObjects().empty() && !path.endsWith(".unity");
        contents.isProjectile = isAsset || projectileIn(m_project, m_hierarchy, path);
        for (const UnityComponent& collider : liveCollidersIn(m_hierarchy)) addCollider(collider);
        for (const GameObject* object : m_hierarchy.gameObjects()) {
            listBody(*object);
            if (!object->isActive) continue;
            for (const UnityObject* component : object->components) noteOn({object, component});
        }
        if (const UnityFile& file = m_project.fileAt(path); file.lacksSceneRoots()) {
            m_level.addNote(std::string(file.objects().back().type),
                            tr("The scene may be cut off, as it doesn't end in SceneRoots"),
                            {{}, {}, path, file.objects().back().nodes.back().line});
        }
        if (m_project.noteOnBinarySettings()) {
            m_level.addNote(
                "ProjectSettings",
                tr("Settings that are stored in binary are not read, so all layers collide"), {});
        }
    }

private:
    void addCollider(const UnityComponent& collider) {
        const std::optional<UnityComponent> composite = compositeOver(collider);
        if (composite && (hasCompositePaths(*composite) || !composite->isEnabled())) return;
        const UnityComponent& surface = composite ? *composite : collider;
        const std::string path = collider.owner->path();
        const auto where = [&] {
            return collider.values().anyOf({"m_Mesh", "m_GameObject"}).field();
        };
        if (is2dComponent(*collider.object) != m_is2d) {
            return m_level.addUnread(path,
                                     m_is2d ? tr("A 3D collider stops nothing in a 2D level")
                                            : tr("A 2D collider stops nothing in a 3D level"),
                                     where(), std::nullopt);
        }
        ColliderShapes found = shapesOf(m_assets, collider);
        if (composite && collider.values()["m_CompositeOperation"].integer() > 1)
            found = {.shapes = {},
                     .unread = {tr("It cuts a composite collider whose outline is not saved")}};
        const LevelPart part = partOf(path, surface, found.notes);
        for (const PlacedShape& shape : found.shapes) addShape(part, shape, m_level);
        for (const std::string& note : found.notes) m_level.addNote(path, note, where());
        for (const std::string& reason : found.unread)
            m_level.addUnread(path, reason, where(), collider.owner->pose().place);
    }

    LevelPart partOf(const std::string& path, const UnityComponent& collider,
                     std::set<std::string>& notes) {
        LevelPart part;
        part.name = path;
        part.role = isTrigger(collider) ? PartRole::trigger : PartRole::solid;
        const auto layer = static_cast<unsigned>(collider.owner->layer());
        const auto [include, exclude] = layerOverridesOf(collider);
        part.layers = {1U << layer};
        part.collidesWith = {(m_matrix.at(layer) | include) & ~exclude};

        UnityMaterial material;
        try {
            material = materialAt(m_project, materialReferenceOf(m_project, collider));
        } catch (const UnreadAsset& unread) {
            notes.insert(tr("%1, so it has the default one", std::string_view(unread.what())));
        }
        part.friction = surfaceNumberIn(material.friction, defaultFriction(m_is2d));
        part.restitution = surfaceNumberIn(material.bounciness, 0.0);
        part.frictionCombine = combineModeOf(material.frictionCombine, m_is2d);
        part.restitutionCombine = combineModeOf(material.bounceCombine, m_is2d);
        // In 2D the default is Maximum, which wins over whatever a projectile asks for.
        if (m_is2d && !material.bounceCombine) part.restitutionCombine = CombineMode::maximum;
        return part;
    }

    void listBody(const GameObject& object) {
        const bool isOurs = static_cast<bool>(designOn(m_project, object));
        if (!object.rigidbody() && !isOurs) return;
        const Property body = object.rigidbody() ? object.rigidbody()->values() : Property();
        const bool isFree = !body["m_IsKinematic"].flag() && !body["m_BodyType"].flag() &&
                            body["m_Simulated"].flag(true);
        m_level.contents().bodies.push_back({object.path(), isOurs || (isFree && object.isActive)});
    }

    void noteOn(const UnityComponent& component) {
        const std::string_view type = component.object->type;
        const GameObject& object = *component.owner;
        if (type == UnityObject::gap) {
            m_level.addUnread(object.path(), component.object->whyUnread,
                              component.values().field(), object.pose().place);
        } else if (type.ends_with("Effector2D") && component.isEnabled()) {
            m_level.addNote(object.path(),
                            type.starts_with("Platform")
                                ? tr("A one-way platform blocks from both sides here")
                                : tr("What an effector does to bodies is not predicted"),
                            component.values().field());
        } else if (type == "MonoBehaviour" && component.isEnabled()) {
            const ScriptSource& source = m_scripts.sourceOf(component.values());
            const auto [builds, isNew] = m_buildsLevel.try_emplace(&source);
            if (isNew) builds->second = buildsLevel(source);
            if (!builds->second) return;
            m_level.addUnread(object.path(),
                              tr("The script %1 seems to build solids as the game runs; run the "
                                 "level exporter script in Play mode",
                                 source.fileName()),
                              component.values()["m_Script"].field(), object.pose().place);
        }
    }

    LevelBuilder& m_level;
    UnityAssets m_assets;
    UnityProject& m_project = m_assets.project;
    UnityScripts m_scripts{m_project, m_assets.models};
    UnityHierarchy m_hierarchy;
    bool m_is2d;
    std::array<std::uint32_t, 32> m_matrix;
    std::map<const ScriptSource*, bool> m_buildsLevel;
};

}  // namespace

void readUnityLevel(const QString& path, LevelBuilder& level) {
    UnityLevelReader(path, level).read(path);
}

}  // namespace arcwright
