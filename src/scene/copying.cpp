#include "scene/copying.h"

#include "scene/parameter.h"

#include <array>

namespace arcwright {
namespace {

template <typename Mover>
auto referencesOf(Mover& mover) {
    if constexpr (requires { mover.basedOn; }) {
        return std::array{&mover.target.track, &mover.launcher.object, &mover.basedOn};
    } else if constexpr (requires { mover.pilot; }) {
        return std::array{&mover.pilot.target};
    } else {
        return std::array{&mover.target, &mover.launcher.object};
    }
}

bool isAmong(const Names& names, std::string_view reference) {
    return names.contains(reference) || names.contains(reference.substr(0, reference.find('/')));
}

// The scene's object of the same name and kind, or null.
template <typename Kind>
const Kind* namesakeIn(const Scene& scene, const Kind& object) {
    const Kind* found = nullptr;
    forEachList(scene, [&]<typename Item>(const std::vector<Item>& list) {
        if constexpr (std::is_same_v<Item, Kind>) found = findNamed(list, object.name);
    });
    return found;
}

// What the pasted objects refer to stays only if the scene has its namesake.
void removeStrangers(Scene& excerpt, const Names& pasted, const Scene& scene) {
    Names strangers;
    forEachObject(excerpt, [&](const auto& object) {
        if (!pasted.contains(object.name) && !namesakeIn(scene, object))
            strangers.insert(object.name);
    });
    removeObjects(excerpt, strangers);
}

Names withReferences(const Scene& scene, Names names) {
    for (std::size_t known = 0; known != names.size();) {
        known = names.size();
        const auto follow = [&](const std::string& reference) {
            names.insert(reference);
            names.insert(reference.substr(0, reference.find('/')));  // a track's or a part's owner
        };
        forEachMover(scene, [&](const auto& mover) {
            if (!names.contains(mover.name)) return;
            for (const std::string* reference : referencesOf(mover)) follow(*reference);
        });
        for (const Goal& goal : scene.goals) {
            if (names.contains(goal.object)) follow(goal.opponent);
        }
    }
    return names;
}

template <typename Item>
void appendAll(std::vector<Item>& list, std::vector<Item>& more) {
    std::ranges::move(more, std::back_inserter(list));
}

// With the lists that go with some of its parameters. The owner stays where it is.
template <typename Owner>
void copySection(const Owner& source, Owner& owner, std::string_view section) {
    for (const Parameter<Owner>& parameter : parametersOf<Owner>()) {
        if (parameter.info.group == section && parameter.info.key != "position")
            parameter.set(owner, parameter.get(source));
    }
    if constexpr (std::is_same_v<Owner, Body>) {
        if (section == "Charge") owner.charge = source.charge;
        if (section == "Shape") owner.colliders = source.colliders;
    } else if constexpr (std::is_same_v<Owner, Obstacle>) {
        if (section == "Shape") owner.points = source.points;
    } else if constexpr (std::is_same_v<Owner, Aircraft>) {
        if (section == "Route") owner.pilot.waypoints = source.pilot.waypoints;
    }
}

}  // namespace

Scene excerptOf(const Scene& scene, const Names& names) {
    const Names kept = withReferences(scene, names);
    Scene excerpt = scene;
    forEachList(excerpt, [&](auto& list) {
        std::erase_if(list, [&](const Object& object) { return !kept.contains(object.name); });
    });
    std::erase_if(excerpt.goals, [&](const Goal& goal) { return !names.contains(goal.object); });
    excerpt.comparison = {};
    excerpt.bookmarks.clear();
    std::erase_if(excerpt.ghosts,
                  [&](const Ghost& ghost) { return !names.contains(ghost.object); });
    return excerpt;
}

Names pasteObjects(Scene& scene, Scene excerpt, const Names& names) {
    const Names present = namesIn(scene);
    removeStrangers(excerpt, names, scene);
    forEachList(excerpt, [&](auto& list) {
        std::erase_if(list, [&](const Object& object) { return !names.contains(object.name); });
    });

    std::erase_if(excerpt.ghosts,
                  [&](const Ghost& ghost) { return present.contains(ghost.object); });

    Names taken = namesIn(excerpt);
    taken.insert(present.begin(), present.end());
    forEachObject(excerpt, [&]<typename Kind>(Kind& object) {
        if (!present.contains(object.name)) return;
        const std::string name = *taken.insert(freeName(taken, object.name)).first;
        if constexpr (std::is_same_v<Kind, Body>) object.ignoresBodies = true;
        if constexpr (std::is_same_v<Kind, Obstacle>) {
            object.name = name;  // nothing refers to one, and there may be very many
        } else {
            object.color = {};
            renameObject(excerpt, std::string(object.name), name);
        }
    });
    Names pasted = namesIn(excerpt);
    appendAll(scene.bodies, excerpt.bodies);
    appendAll(scene.aircraft, excerpt.aircraft);
    appendAll(scene.missiles, excerpt.missiles);
    appendAll(scene.obstacles, excerpt.obstacles);
    appendAll(scene.levels, excerpt.levels);
    appendAll(scene.recordings, excerpt.recordings);
    appendAll(scene.goals, excerpt.goals);
    appendAll(scene.ghosts, excerpt.ghosts);
    return pasted;
}

Names referrersOf(const Scene& scene, const Names& names) {
    Names referrers;
    forEachMover(scene, [&](const auto& mover) {
        for (const std::string* reference : referencesOf(mover)) {
            if (isAmong(names, *reference) && !names.contains(mover.name))
                referrers.insert(mover.name);
        }
    });
    return referrers;
}

void restoreReferences(Scene& scene, const Scene& before, const Names& returned) {
    forEachMover(scene, [&]<typename Mover>(Mover& mover) {
        const Mover* old = namesakeIn(before, mover);
        if (!old) return;
        if constexpr (std::is_same_v<Mover, Body>) {
            if (mover.basedOn.empty() && returned.contains(old->basedOn))
                mover.overrides = old->overrides;
        }
        const auto now = referencesOf(mover);
        const auto then = referencesOf(*old);
        for (std::size_t index = 0; index < now.size(); ++index) {
            if (now[index]->empty() && isAmong(returned, *then[index])) *now[index] = *then[index];
        }
    });
}

void pasteSection(Scene& scene, const Names& names, const Scene& excerpt, const std::string& source,
                  std::string_view section) {
    if (source.empty()) return copySection(excerpt.world, scene.world, section);
    Scene from = excerpt;
    removeStrangers(from, {source}, scene);
    forEachObject(from, [&]<typename Source>(const Source& original) {
        if (original.name != source) return;
        forEachObject(scene, [&]<typename Kind>(Kind& object) {
            if constexpr (std::is_same_v<Kind, Source>) {
                if (names.contains(object.name)) copySection(original, object, section);
            }
        });
    });
}

}  // namespace arcwright
