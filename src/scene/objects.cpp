#include "scene/objects.h"

#include "scene/shots.h"
#include "scene/text.h"
#include "scene/translation.h"

namespace arcwright {
namespace {

// "grenade 12" without its " 12".
std::string_view withoutNumber(std::string_view name) {
    const std::size_t space = name.find_last_not_of("0123456789");
    const bool isNumbered = space != std::string_view::npos && space > 0 && name[space] == ' ';
    return isNumbered ? name.substr(0, space) : name;
}

// The references to an object, or to its tracks, but for the subjects of goals.
std::vector<std::string*> trackReferences(Scene& scene, std::string_view object) {
    const bool hasTracks = findNamed(scene.recordings, object) || findNamed(scene.levels, object);
    std::vector<std::string*> names;
    const auto consider = [&](std::string& name) {
        if (hasTracks ? belongsTo(name, object) : name == object) names.push_back(&name);
    };
    consider(scene.comparison.first);
    consider(scene.comparison.second);
    for (Body& body : scene.bodies) {
        consider(body.target.track);
        consider(body.launcher.object);
        consider(body.basedOn);
    }
    for (Aircraft& aircraft : scene.aircraft) consider(aircraft.pilot.target);
    for (Missile& missile : scene.missiles) {
        consider(missile.target);
        consider(missile.launcher.object);
    }
    for (Goal& goal : scene.goals) consider(goal.opponent);
    return names;
}

}  // namespace

OutcomeKind outcomeKindOf(const Body& body) {
    if (body.outcome == OutcomeKind::impact || body.outcome == OutcomeKind::rest)
        return body.outcome;
    return hasEnding(body) ? OutcomeKind::end : OutcomeKind::impact;
}

bool isJudgedAfterBounces(const Body& body) {
    return isDynamic(body) && outcomeKindOf(body) != OutcomeKind::impact && !body.ending.atFirstHit;
}

std::string trackName(std::string_view recording, std::string_view track) {
    return std::string(recording) + '/' + std::string(track);
}

bool belongsTo(std::string_view name, std::string_view object) {
    return name.starts_with(object) && (name.size() == object.size() || name[object.size()] == '/');
}

const Recording* recordingOf(const Scene& scene, std::string_view track) {
    const auto found = std::ranges::find_if(
        scene.recordings, [&](const Recording& each) { return belongsTo(track, each.name); });
    return found == scene.recordings.end() ? nullptr : &*found;
}

const Object* findObject(const Scene& scene, std::string_view name) {
    const Object* found = nullptr;
    forEachList(scene, [&](const auto& list) {
        if (!found) found = findNamed(list, name);
    });
    return found;
}

Names namesIn(const Scene& scene) {
    Names names;
    forEachObject(scene, [&](const Object& object) { names.insert(object.name); });
    return names;
}

std::string freeName(const Names& taken, std::string_view wanted) {
    std::string name(wanted);
    for (int number = 2; taken.contains(name); ++number) {
        name = std::string(withoutNumber(wanted)) + ' ' + std::to_string(number);
    }
    return name;
}

std::optional<std::string> whyLevelIsMissing(const Scene& scene) {
    const auto unread = [](const Object& object) {
        return tr("the mesh of %1 has not been read", inQuotes(object.name));
    };
    for (const Obstacle& obstacle : scene.obstacles) {
        if (hasFile(obstacle) && !obstacle.mesh) return unread(obstacle);
    }
    for (const Body& body : scene.bodies) {
        if (isHull(body) && !body.mesh) return unread(body);
    }
    for (const GameLevel& level : scene.levels) {
        if (!level.contents) return tr("the level %1 has not been read", inQuotes(level.name));
    }
    return std::nullopt;
}

void nameTheUnnamed(Scene& scene) {
    Names taken = namesIn(scene);
    const auto number = [&](auto& list, const std::string& kind) {
        int last = 0;
        for (Object& object : list) {
            while (object.name.empty()) {
                const auto [name, isNew] = taken.insert(kind + ' ' + std::to_string(++last));
                if (isNew) object.name = *name;
            }
        }
    };
    number(scene.bodies, "body");
    number(scene.obstacles, "obstacle");
    number(scene.aircraft, "aircraft");
    number(scene.missiles, "missile");
    number(scene.levels, "level");
    number(scene.recordings, "recording");
}

Names withPayload(const Scene& scene, Names names) {
    const auto follow = [&](const auto& shot) {
        if (names.contains(shot.launcher.object)) names.insert(shot.name);
    };
    for (const std::size_t index : inOrderOfLinks(launcherIndices(scene)))
        follow(scene.bodies[index]);
    std::ranges::for_each(scene.missiles, follow);
    return names;
}

Names duplicateObjects(Scene& scene, const Names& names) {
    Names taken = namesIn(scene);
    const Names originals = withPayload(scene, names);
    std::map<std::string, std::string> copyOf;
    Names copies;
    forEachList(scene, [&](auto& list) {
        std::remove_reference_t<decltype(list)> grown;
        for (const auto& object : list) {
            grown.push_back(object);
            if (!originals.contains(object.name)) continue;
            auto& copy = grown.emplace_back(object);
            if constexpr (requires { copy.ignoresBodies; }) copy.ignoresBodies = true;
            copy.name = freeName(taken, object.name);
            taken.insert(copy.name);
            copyOf[object.name] = copy.name;
            copies.insert(copy.name);
        }
        list = std::move(grown);
    });
    forEachMover(scene, [&](auto& mover) {
        if constexpr (requires { mover.launcher; }) {
            if (copies.contains(mover.name) && copyOf.contains(mover.launcher.object))
                mover.launcher.object = copyOf[mover.launcher.object];
        }
    });
    for (Goal goal : std::vector(scene.goals)) {
        if (!copyOf.contains(goal.object)) continue;
        goal.object = copyOf[goal.object];
        scene.goals.push_back(std::move(goal));
    }
    std::erase_if(copyOf, [&](const auto& pair) { return names.contains(pair.first); });
    for (const auto& [original, payload] : copyOf) copies.erase(payload);
    return copies;
}

void removeObjects(Scene& scene, const Names& names) {
    for (const std::string& name : names) {
        for (std::string* track : trackReferences(scene, name)) track->clear();
    }
    for (Body& body : scene.bodies) {
        if (body.basedOn.empty()) body.overrides.clear();
    }
    forEachList(scene, [&](auto& list) {
        std::erase_if(list, [&](const Object& object) { return names.contains(object.name); });
    });
    std::erase_if(scene.goals, [&](const Goal& goal) { return names.contains(goal.object); });
    std::erase_if(scene.ghosts, [&](const Ghost& ghost) { return names.contains(ghost.object); });
}

void renameObject(Scene& scene, std::string_view from, const std::string& to) {
    for (std::string* track : trackReferences(scene, from)) track->replace(0, from.size(), to);
    for (Goal& goal : scene.goals) {
        if (goal.object == from) goal.object = to;
    }
    for (Ghost& ghost : scene.ghosts) {
        if (ghost.object == from) ghost.object = to;
    }
    forEachList(scene, [&](auto& list) {
        if (Object* object = findNamed(list, from)) object->name = to;
    });
}

}  // namespace arcwright
