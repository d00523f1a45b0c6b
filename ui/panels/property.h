// A parameter of whatever is selected: the link between a description and the document.
#pragma once

#include "document/document.h"
#include "scene/parameter.h"

namespace arcwright::ui {

struct Property {
    const ParameterInfo* info = nullptr;
    Value defaultValue;
    // One value for each selected object that the parameter matters to.
    std::function<std::vector<Value>(const Scene&)> values;
    std::function<void(Scene&, const std::function<void(Value&)>&)> change;
    bool canBeReset = true;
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

// What the inspector has a page for.
enum class Subject {
    world,
    bodies,
    planarBodies,
    aircraft,
    missiles,
    planarMissiles,
    obstacles,
    mixture
};

Subject subjectOf(const Document& document);

// In the inspector's order. They follow the document's selection as it changes.
std::vector<Property> propertiesOf(Subject subject, const Document& document);

}  // namespace arcwright::ui
