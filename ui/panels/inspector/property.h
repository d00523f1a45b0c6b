// A parameter of whatever is selected: the link between a description and the document.
#pragma once

#include "document/document.h"
#include "scene/parameter.h"
#include "scene/variants.h"

namespace arcwright::ui {

struct Property {
    const ParameterInfo* info = nullptr;
    Value defaultValue;
    // One value for each selected object that the parameter matters to.
    std::function<std::vector<Value>(const Scene&)> values;
    std::function<void(Scene&, const std::function<void(Value&)>&)> change;
    bool canBeReset = true;
    std::function<QString(const Scene&)> warning{};  // shown below it, unless it is empty
    // The base's value, if one variant is selected. A reset then goes back to that.
    std::function<std::optional<Value>(const Scene&)> inherited{};
    bool isOfMover = false;  // a body, an aircraft or a missile
};

// The world, or the selected objects of one type.
template <typename Owner, typename AnyScene, typename Visit>
void forEachSelected(AnyScene& scene, const Document& document, Visit visit) {
    if constexpr (std::is_same_v<Owner, World>) {
        visit(scene.world);
    } else {
        forEachObject(scene, [&](auto& object) {
            if constexpr (std::is_same_v<std::remove_cvref_t<decltype(object)>, Owner>) {
                if (document.isSelected(object)) visit(object);
            }
        });
    }
}

// A property of the selected objects of one type. `get` gives nothing for one that it doesn't
// matter to.
template <typename Owner, typename Get, typename Set>
Property makeProperty(const ParameterInfo& info, const Value& defaultValue,
                      const Document& document, Get get, Set set) {
    const auto values = [&document, get](const Scene& scene) {
        std::vector<Value> found;
        forEachSelected<Owner>(scene, document, [&](const Owner& owner) {
            if (std::optional<Value> value = get(owner)) found.push_back(std::move(*value));
        });
        return found;
    };
    const auto change = [&document, get, set](Scene& scene,
                                              const std::function<void(Value&)>& edit) {
        forEachSelected<Owner>(scene, document, [&](Owner& owner) {
            std::optional<Value> value = get(owner);
            if (!value) return;
            edit(*value);
            set(owner, *value);
        });
    };
    Property property{&info, defaultValue, values, change};
    property.isOfMover = std::is_same_v<Owner, Body> || std::is_same_v<Owner, Aircraft> ||
                         std::is_same_v<Owner, Missile>;
    if constexpr (std::is_same_v<Owner, Body>) {
        property.inherited = [&document, &info, get](const Scene& scene) -> std::optional<Value> {
            const Names& selection = document.selection();
            const Body* body =
                selection.size() == 1 ? findNamed(scene.bodies, *selection.begin()) : nullptr;
            const Body* base =
                body && isInherited(info.key) ? findNamed(scene.bodies, body->basedOn) : nullptr;
            return base ? get(*base) : std::nullopt;
        };
    }
    return property;
}

// What the inspector has a page for.
enum class Subject {
    world,
    bodies,
    planarBodies,
    aircraft,
    missiles,
    planarMissiles,
    obstacles,
    levels,
    recordings,
    mixture
};

Subject subjectOf(const Document& document);

// In the inspector's order. They follow the document's selection as it changes.
std::vector<Property> propertiesOf(Subject subject, const Document& document);

}  // namespace arcwright::ui
