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
};

// What the inspector has a page for.
enum class Subject { world, bodies, planarBodies, obstacles, mixture };

Subject subjectOf(const Document& document);

// In the inspector's order. They follow the document's selection as it changes.
std::vector<Property> propertiesOf(Subject subject, const Document& document);

}  // namespace arcwright::ui
