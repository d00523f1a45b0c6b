#include "scene/objects.h"

namespace arcwright {
namespace {

// "grenade 12" without its " 12".
std::string_view withoutNumber(std::string_view name) {
    const std::size_t space = name.find_last_not_of("0123456789");
    const bool isNumbered = space != std::string_view::npos && space > 0 && name[space] == ' ';
    return isNumbered ? name.substr(0, space) : name;
}

}  // namespace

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
    forEachList(scene, [&](auto& list) {
        std::erase_if(list, [&](const Object& object) { return names.contains(object.name); });
    });
    for (Missile& missile : scene.missiles) {
        if (names.contains(missile.target)) missile.target.clear();
    }
}

void renameObject(Scene& scene, std::string_view from, const std::string& to) {
    for (Missile& missile : scene.missiles) {
        if (missile.target == from) missile.target = to;
    }
    forEachList(scene, [&](auto& list) {
        if (Object* object = findNamed(list, from)) object->name = to;
    });
}

}  // namespace arcwright
