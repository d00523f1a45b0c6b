#include "document/scene_patch.h"

#include "scene/objects.h"

#include <algorithm>
#include <string_view>
#include <unordered_map>
#include <utility>

namespace arcwright::ui {
namespace {

template <typename Item>
using ListPatch = ScenePatch::ListPatch<Item>;

// Where an item of the new list may be in the old one, if it is not simply the next there.
template <typename Item>
class Locator {
public:
    Locator(const std::vector<Item>& from, const std::vector<Item>& to) : m_from(from), m_to(to) {}

    std::size_t guess(std::size_t index) {
        if constexpr (std::is_base_of_v<Object, Item>) {
            if (index < m_from.size() && m_from[index].name == m_to[index].name) return index;
            for (std::size_t old = m_byName.size(); old < m_from.size(); ++old)
                m_byName.emplace(m_from[old].name, old);
            const auto found = m_byName.find(m_to[index].name);
            return found == m_byName.end() ? m_from.size() : found->second;
        } else {
            // As far from the end, which is right for all that follows one change.
            const std::size_t left = m_to.size() - index;
            return left <= m_from.size() ? m_from.size() - left : m_from.size();
        }
    }

private:
    const std::vector<Item>& m_from;
    const std::vector<Item>& m_to;
    std::unordered_map<std::string_view, std::size_t> m_byName;
};

template <typename Item>
ListPatch<Item> patchBetween(const std::vector<Item>& from, const std::vector<Item>& to) {
    Locator locator(from, to);
    ListPatch<Item> pieces(1);
    for (std::size_t index = 0; index < to.size(); ++index) {
        const auto isAt = [&](std::size_t old) {
            return old < from.size() && from[old] == to[index];
        };
        auto& last = pieces.back();
        if (last.added.empty() && isAt(last.first + last.count)) {
            ++last.count;
        } else if (const std::size_t old = locator.guess(index); isAt(old)) {
            pieces.push_back({old, 1});
        } else {
            last.added.push_back(to[index]);
        }
    }
    return pieces;
}

template <typename Item>
std::vector<Item> patched(const std::vector<Item>& from, const ListPatch<Item>& pieces) {
    std::vector<Item> items;
    for (const auto& [first, count, added] : pieces) {
        const auto begin = from.begin() + static_cast<std::ptrdiff_t>(first);
        items.insert(items.end(), begin, begin + static_cast<std::ptrdiff_t>(count));
        items.insert(items.end(), added.begin(), added.end());
    }
    return items;
}

const Aircraft& aircraftAt(const Scene& scene, std::size_t index) {
    static const Aircraft none;
    return index < scene.aircraft.size() ? scene.aircraft[index] : none;
}

}  // namespace

ScenePatch::ScenePatch(const Scene& from, const Scene& to)
    : m_bodies(patchBetween(from.bodies, to.bodies)),
      m_obstacles(patchBetween(from.obstacles, to.obstacles)),
      m_levels(patchBetween(from.levels, to.levels)),
      m_aircraft(patchBetween(from.aircraft, to.aircraft)),
      m_missiles(patchBetween(from.missiles, to.missiles)),
      m_recordings(patchBetween(from.recordings, to.recordings)),
      m_goals(patchBetween(from.goals, to.goals)),
      m_bookmarks(patchBetween(from.bookmarks, to.bookmarks)),
      m_ghosts(patchBetween(from.ghosts, to.ghosts)) {
    m_rest.world = to.world;
    m_rest.comparison = to.comparison;
    m_rest.unknownKeys = to.unknownKeys;
    m_rest.trim = to.trim;
    for (Piece<Missile>& piece : m_missiles) {
        for (Missile& added : piece.added) added.recordedTarget = nullptr;
    }

    for (Piece<GameLevel>& piece : m_levels) {
        for (GameLevel& added : piece.added) added.contents = nullptr;
    }

    Locator locator(from.aircraft, to.aircraft);
    std::size_t index = 0;
    for (Piece<Aircraft>& piece : m_aircraft) {
        index += piece.count;
        for (Aircraft& added : piece.added) {
            const std::size_t named = locator.guess(index);
            const std::size_t source = named < from.aircraft.size() ? named : index;
            const Aircraft& old = aircraftAt(from, source);
            m_routes.push_back(
                {index++, source, patchBetween(old.inputs, std::exchange(added.inputs, {})),
                 patchBetween(old.pilot.waypoints, std::exchange(added.pilot.waypoints, {}))});
        }
    }
}

Scene ScenePatch::appliedTo(const Scene& from) const {
    Scene scene = m_rest;
    scene.bodies = patched(from.bodies, m_bodies);
    scene.obstacles = patched(from.obstacles, m_obstacles);
    scene.levels = patched(from.levels, m_levels);
    scene.aircraft = patched(from.aircraft, m_aircraft);
    scene.missiles = patched(from.missiles, m_missiles);
    scene.recordings = patched(from.recordings, m_recordings);
    scene.goals = patched(from.goals, m_goals);
    scene.bookmarks = patched(from.bookmarks, m_bookmarks);
    scene.ghosts = patched(from.ghosts, m_ghosts);
    for (const RoutePatch& route : m_routes) {
        const Aircraft& old = aircraftAt(from, route.source);
        Aircraft& aircraft = scene.aircraft[route.aircraft];
        aircraft.inputs = patched(old.inputs, route.inputs);
        aircraft.pilot.waypoints = patched(old.pilot.waypoints, route.waypoints);
    }
    return scene;
}

}  // namespace arcwright::ui
