#include "scene/objects.h"

namespace arcwright {
namespace {

// "grenade 12" without its " 12".
std::string_view withoutNumber(std::string_view name) {
    const std::size_t space = name.find_last_not_of("0123456789");
    const bool isNumbered = space != std::string_view::npos && space > 0 && name[space] == ' ';
    return isNumbered ? name.substr(0, space) : name;
}

// The comparison's references to an object, or to its tracks.
std::vector<std::string*> comparedAs(Scene& scene, std::string_view object) {
    const bool hasTracks = findNamed(scene.recordings, object) != nullptr;
    std::vector<std::string*> names;
    for (std::string* name : {&scene.comparison.first, &scene.comparison.second}) {
        if (hasTracks ? belongsTo(*name, object) : *name == object) names.push_back(name);
    }
    return names;
}

}  // namespace

std::string trackName(std::string_view recording, std::string_view track) {
    return std::string(recording) + '/' + std::string(track);
}

bool belongsTo(std::string_view name, std::string_view object) {
    return name.starts_with(object) && (name.size() == object.size() || name[object.size()] == '/');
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
    number(scene.recordings, "recording");
}

Names duplicateObjects(Scene& scene, const Names& names) {
    Names taken = namesIn(scene);
    Names copies;
    forEachList(scene, [&](auto& list) {
        std::remove_reference_t<decltype(list)> grown;
        for (const auto& object : list) {
            grown.push_back(object);
            if (!names.contains(object.name)) continue;
            Object& copy = grown.emplace_back(object);
            copy.name = freeName(taken, object.name);
            taken.insert(copy.name);
            copies.insert(copy.name);
        }
        list = std::move(grown);
    });
    return copies;
}

void removeObjects(Scene& scene, const Names& names) {
    for (const std::string& name : names) {
        for (std::string* compared : comparedAs(scene, name)) compared->clear();
    }
    forEachList(scene, [&](auto& list) {
        std::erase_if(list, [&](const Object& object) { return names.contains(object.name); });
    });
    for (Missile& missile : scene.missiles) {
        if (names.contains(missile.target)) missile.target.clear();
    }
}

void renameObject(Scene& scene, std::string_view from, const std::string& to) {
    for (std::string* compared : comparedAs(scene, from)) compared->replace(0, from.size(), to);
    for (Missile& missile : scene.missiles) {
        if (missile.target == from) missile.target = to;
    }
    forEachList(scene, [&](auto& list) {
        if (Object* object = findNamed(list, from)) object->name = to;
    });
}

}  // namespace arcwright
