#include "scene/copying.h"

#include "scene/parameter.h"

namespace arcwright {
namespace {

std::vector<std::string> referencesOf(const Body& body) {
    return {body.target.track, body.launcher.object, body.basedOn};
}
std::vector<std::string> referencesOf(const Aircraft& aircraft) { return {aircraft.pilot.target}; }
std::vector<std::string> referencesOf(const Missile& missile) {
    return {missile.target, missile.launcher.object};
}

Names withReferences(const Scene& scene, Names names) {
    for (std::size_t known = 0; known != names.size();) {
        known = names.size();
        const auto follow = [&](const std::string& reference) {
            names.insert(reference);
            names.insert(reference.substr(0, reference.find('/')));  // a track's or a part's owner
        };
        forEachMover(scene, [&](const auto& mover) {
            if (names.contains(mover.name)) std::ranges::for_each(referencesOf(mover), follow);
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
    Names absent = namesIn(excerpt);
    std::erase_if(absent, [&](const std::string& name) {
        return names.contains(name) || present.contains(name);
    });
    removeObjects(excerpt, absent);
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

void pasteSection(Scene& scene, const Names& names, const Scene& excerpt, const std::string& source,
                  std::string_view section) {
    if (source.empty()) return copySection(excerpt.world, scene.world, section);
    Scene from = excerpt;
    Names absent = namesIn(from);
    std::erase_if(
        absent, [&](const std::string& name) { return name == source || findObject(scene, name); });
    removeObjects(from, absent);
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
