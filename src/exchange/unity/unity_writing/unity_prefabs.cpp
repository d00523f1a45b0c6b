#include "exchange/unity/unity_writing/unity_prefabs.h"

#include "collision/collider.h"
#include "exchange/export/file_names.h"
#include "exchange/unity/unity_writing/unity_hull_mesh.h"
#include "exchange/unity/unity_writing/unity_prefab_text.h"
#include "exchange/unity/unity_writing/unity_rigidbody.h"
#include "scene/text.h"
#include "scene/world.h"

namespace arcwright {
namespace {

constexpr int behaviourClass = 114;
constexpr std::int64_t firstMeshId = 4300000;

// Unity's own: a cube and a sphere that are 1 across, and a capsule that is 1 by 2.
enum class LookMesh { cube = 10202, sphere = 10207, capsule = 10208 };

std::string referenceTo(LookMesh mesh) {
    return "{fileID: " + std::to_string(static_cast<int>(mesh)) +
           ", guid: 0000000000000000e000000000000000, type: 0}";
}

// Its material is Sprites-Default, the one that every render pipeline draws.
PrefabObject lookPart(std::string name, const std::string& mesh, const GamePose& pose,
                      const glm::dvec3& scale) {
    return {std::move(name),
            pose,
            scale,
            {{33, "MeshFilter", yamlField("m_Mesh", mesh)},
             {23, "MeshRenderer",
              "  m_Enabled: 1\n  m_CastShadows: 1\n  m_ReceiveShadows: 1\n  m_Materials:\n"
              "  - {fileID: 10754, guid: 0000000000000000f000000000000000, type: 0}\n"}}};
}

// One of a body's shapes. A hull has its faces, and a reference to its mesh.
struct PrefabShape {
    BodyCollider collider;
    std::optional<Hull> hull{};
    std::string mesh{};
};

PrefabObject lookOf(const PrefabShape& shape, std::string name) {
    const BodyCollider& part = shape.collider;
    const GamePose pose{part.position, orientationOf(part.rotation)};
    const double width = 2.0 * part.radius;
    if (shape.hull) return lookPart(std::move(name), shape.mesh, pose, glm::dvec3(1.0));
    if (part.shape == BodyShape::box)
        return lookPart(std::move(name), referenceTo(LookMesh::cube), pose, part.size);
    if (part.shape == BodyShape::capsule) {
        return lookPart(std::move(name), referenceTo(LookMesh::capsule), pose,
                        {width, std::max(part.height, width) / 2.0, width});
    }
    return lookPart(std::move(name), referenceTo(LookMesh::sphere), pose, glm::dvec3(width));
}

// Each class got a new version in 2022.2, with the overrides of layers.
PrefabComponent colliderIn3d(const UnityFolder& folder, const PrefabShape& shape,
                             const glm::dvec3& centre, const std::string& material,
                             bool isTrigger = false) {
    const BodyCollider& part = shape.collider;
    const auto start = [&](int oldVersion) {
        const int version = oldVersion + (folder.isAtLeast({2022, 2, 0}) ? 1 : 0);
        return yamlField("m_Material", material) + yamlField("m_IsTrigger", yamlFlag(isTrigger)) +
               "  m_Enabled: 1\n" +
               (version > 1 ? yamlField("serializedVersion", std::to_string(version)) : "");
    };
    const std::string radius = yamlField("m_Radius", shortestText(part.radius));
    const std::string end = yamlField("m_Center", yamlVector(centre));
    if (shape.hull) {
        return {
            64, "MeshCollider",
            start(4) + "  m_Convex: 1\n  m_CookingOptions: 30\n" + yamlField("m_Mesh", shape.mesh)};
    }
    if (part.shape == BodyShape::box)
        return {65, "BoxCollider", start(2) + yamlField("m_Size", yamlVector(part.size)) + end};
    if (part.shape != BodyShape::capsule) return {135, "SphereCollider", start(2) + radius + end};
    return {136, "CapsuleCollider",
            start(1) + radius + yamlField("m_Height", shortestText(part.height)) +
                "  m_Direction: 1\n" + end};
}

PrefabComponent colliderIn2d(const UnityFolder& folder, const PrefabShape& shape,
                             const glm::dvec2& offset, const std::string& material) {
    const BodyCollider& part = shape.collider;
    const bool isNew = folder.isAtLeast({2023, 1, 0});
    const std::string start = std::string("  m_Enabled: 1\n") +
                              (isNew ? "  serializedVersion: 3\n" : "") + "  m_Density: 1\n" +
                              yamlField("m_Material", material) +
                              "  m_IsTrigger: 0\n  m_UsedByEffector: 0\n" +
                              yamlField(isNew ? "m_CompositeOperation" : "m_UsedByComposite", "0") +
                              yamlField("m_Offset", yamlVector(offset));
    const std::string version = isNew ? "" : "  serializedVersion: 2\n";
    if (shape.hull) {
        std::string path;
        for (const glm::dvec2& corner : outlineOfPrism(*shape.hull))
            path.append(path.empty() ? "    - - " : "      - ").append(yamlVector(corner)) += '\n';
        return {60, "PolygonCollider2D",
                start + "  m_AutoTiling: 0\n  m_Points:\n    m_Paths:\n" + path};
    }
    if (part.shape == BodyShape::box) {
        return {61, "BoxCollider2D",
                start + "  m_AutoTiling: 0\n" + version +
                    yamlField("m_Size", yamlVector(glm::dvec2(part.size))) + "  m_EdgeRadius: 0\n"};
    }
    if (part.shape == BodyShape::capsule) {
        return {70, "CapsuleCollider2D",
                start +
                    yamlField("m_Size", yamlVector(glm::dvec2(2.0 * part.radius, part.height))) +
                    "  m_Direction: 0\n"};
    }
    return {58, "CircleCollider2D",
            start + version + yamlField("m_Radius", shortestText(part.radius))};
}

// The meshes of its hulls go into one file. A hull with no inside is a ball, as in the editor.
std::vector<PrefabShape> shapesWithMeshes(UnityFolder& folder, const GameBody& object,
                                          const std::string& name) {
    std::vector<PrefabShape> shapes;
    shapes.reserve(object.colliders.size());
    std::string meshes;
    for (std::int64_t id = firstMeshId; const BodyCollider& collider : object.colliders) {
        PrefabShape& shape = shapes.emplace_back(PrefabShape{collider});
        if (collider.shape == BodyShape::hull)
            shape.hull = unityHullOf(collider.points, isPlanar(folder.job().scene.world));
        if (!shape.hull) continue;
        shape.mesh = assetReference(id, folder.guidFor(name + ".mesh"));
        meshes += meshObjectOf(*shape.hull, id, name);
        id += 2;
    }
    if (!meshes.empty()) folder.addAsset(name + ".mesh", firstMeshId, meshes);
    return shapes;
}

std::string referenceToMover(const UnityFolder& folder, const std::string& name) {
    return assetReference(prefabIdOf("", "MonoBehaviour"), folder.guidFor(name + ".prefab"), true);
}

PrefabComponent moverComponent(const UnityFolder& folder, const std::string& type,
                               const std::string& design, bool isRemovedAtEnd,
                               const std::string& more = {}) {
    return {behaviourClass, "MonoBehaviour",
            folder.scriptFields(type) + "  startAtDesign: 0\n" +
                yamlField("removeAtEnd", yamlFlag(isRemovedAtEnd)) + yamlField("design", design) +
                more};
}

// In the editor's order, which is that in which missiles leave.
void mountWeapons(const UnityFolder& folder, const Object& launcher, PrefabObject& root) {
    const auto mount = [&](const auto& shot) {
        if (shot.launcher.object != launcher.name) return;
        const std::string name = prefabNameOf(folder.job(), shot.name);
        if (name.empty()) return;
        root.components.push_back({behaviourClass, "MonoBehaviour",
                                   folder.scriptFields("Weapon") +
                                       yamlField("shot", referenceToMover(folder, name)) +
                                       yamlField("muzzle", noReference),
                                   name});
    };
    std::ranges::for_each(folder.job().scene.bodies, mount);
    std::ranges::for_each(folder.job().scene.missiles, mount);
}

PrefabComponent rigidbodyComponent(const UnityFolder& folder, const Body& body, bool is2d,
                                   const std::string& material = noReference) {
    return {is2d ? 50 : 54, is2d ? "Rigidbody2D" : "Rigidbody",
            rigidbodyFields(folder, body, is2d, material)};
}

// What its script moves is drawn smoothly between fixed steps.
PrefabComponent carriedRigidbody(const UnityFolder& folder, bool is2d) {
    Body carried;
    carried.type = BodyType::kinematic;
    carried.gravityScale = 0.0;
    carried.source.settings["m_Interpolate"] = "1";
    return rigidbodyComponent(folder, carried, is2d);
}

}  // namespace

void addUnityPrefab(UnityFolder& folder, const Body& body, const std::string& name,
                    const std::string& design, const std::string& material) {
    const GameBody object = gameObjectOf(folder.job().scene.world, body);
    const bool is2d = folder.is2d();
    PrefabObject root{name, static_cast<const GamePose&>(object)};
    PrefabObject& look = root.children.emplace_back(PrefabObject{"Look"});
    root.components.push_back(rigidbodyComponent(folder, body, is2d, material));

    const std::vector<PrefabShape> shapes = shapesWithMeshes(folder, object, name);
    for (int count = 0; const PrefabShape& shape : shapes) {
        const std::string number = shapes.size() > 1 ? ' ' + std::to_string(++count) : "";
        look.children.push_back(lookOf(shape, "Shape" + number));
        // A collider has no rotation of its own, so one that may need it is on a child.
        const BodyCollider& part = shape.collider;
        const bool isOnRoot = shapes.size() == 1 && part.shape == BodyShape::sphere;
        PrefabObject& holder =
            isOnRoot ? root
                     : root.children.emplace_back(PrefabObject{
                           "Collider" + number, {part.position, orientationOf(part.rotation)}});
        const glm::dvec3 centre = isOnRoot ? part.position : glm::dvec3(0.0);
        holder.components.push_back(is2d ? colliderIn2d(folder, shape, centre, material)
                                         : colliderIn3d(folder, shape, centre, material));
    }
    root.components.push_back(
        moverComponent(folder, is2d ? "Projectile2D" : "Projectile", design, true,
                       "  launchAtStart: 1\n" +
                           yamlField("look", localReference(prefabIdOf("/Look", "Transform")))));
    mountWeapons(folder, body, root);
    addPrefabFile(folder, root, static_cast<int>(body.layer.value_or(0.0)));
}

// Its collider is a trigger, for the game's own queries: in the editor it stops no body.
void addUnityPrefab(UnityFolder& folder, const Aircraft& aircraft, const std::string& name,
                    const std::string& design) {
    PrefabObject root{name, gameObjectOf(folder.job().scene.world, aircraft)};
    root.components.push_back(carriedRigidbody(folder, false));
    if (aircraft.radius > 0.0) {
        root.components.push_back(
            colliderIn3d(folder, {{.radius = aircraft.radius}}, {}, noReference, true));
    }
    root.components.push_back(moverComponent(folder, "Aircraft", design, false));
    mountWeapons(folder, aircraft, root);

    const std::string cube = referenceTo(LookMesh::cube);
    root.children.push_back(
        {"Look",
         {},
         glm::dvec3(aircraft.radius > 0.0 ? aircraft.radius : Aircraft{}.radius),
         {},
         {lookPart("Fuselage", cube, {}, {0.2, 0.2, 2.0}),
          lookPart("Wings", cube, {{0.0, 0.0, 0.15}}, {2.0, 0.04, 0.4}),
          lookPart("Fin", cube, {{0.0, 0.25, -0.85}}, {0.04, 0.4, 0.3})}});
    addPrefabFile(folder, root);
}

void addUnityPrefab(UnityFolder& folder, const Missile& missile, const std::string& name,
                    const std::string& design) {
    const World& world = folder.job().scene.world;
    const GameMissile object = gameObjectOf(world, missile);
    PrefabObject root{name, static_cast<const GamePose&>(object)};
    root.components = {carriedRigidbody(folder, folder.is2d()),
                       moverComponent(folder, "Missile", design, true)};
    const glm::dvec3 alongForward = isPlanar(world) ? glm::dvec3(0, 0, -90) : glm::dvec3(90, 0, 0);
    root.children.push_back(lookPart("Look", referenceTo(LookMesh::capsule),
                                     {{}, orientationOf(alongForward)}, {0.25, 1.0, 0.25}));
    addPrefabFile(folder, root);
}

std::string prefabNameOf(const ExportJob& job, const std::string& object) {
    if (const auto now = job.fileNames.find(object); now != job.fileNames.end()) return now->second;
    const auto earlier = job.earlierNames.find(object);
    const bool isThere = earlier != job.earlierNames.end() &&
                         job.manifest.files.contains(earlier->second + ".prefab");
    return isThere ? earlier->second : "";
}

std::string addLinkPrefab(UnityFolder& folder) {
    const ExportJob& job = folder.job();
    Names names;
    forEachMover(job.scene,
                 [&](const Object& mover) { names.insert(prefabNameOf(job, mover.name)); });
    names.erase("");
    for (const auto& [key, exports] : job.manifest.scenes) {
        for (const auto& [name, object] : exports.names) {
            if (key != job.plan.listedKey && exports.files.contains(name + ".prefab"))
                names.insert(name);
        }
    }
    PrefabObject root{"Arcwright Link"};
    std::vector<std::string> prefabs;
    prefabs.reserve(names.size());
    for (const std::string& name : names) {
        prefabs.push_back(referenceToMover(folder, name));
        if (foldedName(name) == foldedName(root.name)) root.name += '~';  // as no object's ends
    }
    root.components.push_back(
        {behaviourClass, "MonoBehaviour",
         folder.scriptFields("Link") + "  address: \n" + yamlList("prefabs", prefabs)});
    addPrefabFile(folder, root);
    return root.name;
}

}  // namespace arcwright
