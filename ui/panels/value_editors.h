// An editor for each type of value.
#pragma once

#include "panels/property.h"

class QWidget;

namespace arcwright::ui {

struct ValueEditor {
    QWidget* widget = nullptr;
    std::function<void(const std::vector<Value>&)> show;  // one value for each selected object
};

// Its input widgets take the parameter's key as their object name, with ".x" for a component.
ValueEditor makeEditor(const Property& property, Document& document);

}  // namespace arcwright::ui
