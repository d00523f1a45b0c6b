// The difference between two scenes, which is all that an undo step has to keep.
#pragma once

#include "scene/scene.h"

#include <cstddef>
#include <vector>

namespace arcwright::ui {

class ScenePatch {
public:
    ScenePatch(const Scene& from, const Scene& to);

    // `from` is the one that it was made with, but for the meshes and levels that are loaded.
    Scene appliedTo(const Scene& from) const;

    // A list is made of stretches of the old one, each followed by some new items.
    template <typename Item>
    struct Piece {
        std::size_t first = 0;
        std::size_t count = 0;
        std::vector<Item> added{};
    };
    template <typename Item>
    using ListPatch = std::vector<Piece<Item>>;

private:
    // An aircraft's own lists can be longer than all the rest of a scene.
    struct RoutePatch {
        std::size_t aircraft;
        std::size_t source;  // the old aircraft of the same name, or else in the same place
        ListPatch<Input> inputs;
        ListPatch<glm::dvec3> waypoints;
    };

    Scene m_rest;  // with empty lists
    ListPatch<Body> m_bodies;
    ListPatch<Obstacle> m_obstacles;
    ListPatch<GameLevel> m_levels;   // without their contents
    ListPatch<Aircraft> m_aircraft;  // the added ones without their inputs and waypoints
    std::vector<RoutePatch> m_routes;
    ListPatch<Missile> m_missiles;
    ListPatch<Recording> m_recordings;
    ListPatch<Goal> m_goals;
    ListPatch<Bookmark> m_bookmarks;
    ListPatch<Ghost> m_ghosts;
};

}  // namespace arcwright::ui
