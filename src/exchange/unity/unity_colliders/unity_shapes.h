// The shapes that a collider has in the world, by Unity's rules for scale.
#pragma once

#include "exchange/unity/unity_assets/unity_hierarchy.h"
#include "scene/scene.h"

namespace arcwright {

// A primitive has its lengths in metres, and its place has no scale. A capsule lies along y. The
// vertices of a mesh and the points of an outline go through all of the place.
struct PlacedShape {
    Shape shape = Shape::box;
    glm::dmat4 place{1.0};
    glm::dvec3 size{1.0};
    double radius = 0.5;
    double height = 2.0;
    std::shared_ptr<const Mesh> mesh{};
    std::vector<glm::dvec2> points{};
};

struct ColliderShapes {
    std::vector<PlacedShape> shapes;
    std::set<std::string> notes{};   // how the game will differ; the same for all of a kind
    std::set<std::string> unread{};  // why parts of it are left out
};

// With all that has been read of it so far.
struct UnityAssets {
    explicit UnityAssets(const QString& path, Proceed proceed = {}, DependOn dependOn = {})
        : project(path, std::move(proceed), std::move(dependOn)), models(project) {}

    UnityProject project;
    UnityModels models;
    std::map<const YamlNode*, std::shared_ptr<const Mesh>> meshes;  // by the object that holds each
    std::map<std::int64_t, std::shared_ptr<const Mesh>> builtInMeshes;
};

bool isCollider(const UnityObject& component);
inline bool is2dComponent(const UnityObject& component) { return component.type.ends_with("2D"); }
inline bool isTrigger(const UnityComponent& collider) {
    return collider.values()["m_IsTrigger"].flag();
}

// The CompositeCollider2D that has taken a collider's shapes over, if one has.
std::optional<UnityComponent> compositeOver(const UnityComponent& collider);
// Whether a collider is a composite that has its outline saved. Otherwise its members stand for it.
bool hasCompositePaths(const UnityComponent& collider);

// What can't be read is in the result. A damaged text file throws a FileError.
ColliderShapes shapesOf(UnityAssets& assets, const UnityComponent& collider);

// Its parts, each of which may throw UnreadAsset.
ColliderShapes shapesOf2d(UnityProject& project, const UnityComponent& collider);
ColliderShapes shapesOfTilemap(UnityProject& project, const GameObject& object,
                               const glm::dmat4& place);
std::shared_ptr<const Mesh> meshOfCollider(UnityAssets& assets, const UnityComponent& collider,
                                           std::set<std::string>& notes);

// In 2D: a box if the place keeps its corners square, and otherwise a polygon.
PlacedShape rectangleAt(const glm::dmat4& place, const glm::dvec2& centre, const glm::dvec2& size);
std::vector<glm::dvec2> pointsIn(const Property& list);

}  // namespace arcwright
