// An editor for each type of value.
#pragma once

#include "document/workspace.h"
#include "panels/inspector/property.h"

class QWidget;

namespace arcwright::ui {

class NumberField;

struct ValueEditor {
    QWidget* widget = nullptr;
    std::function<void(const std::vector<Value>&)> show;  // one value for each selected object
};

// Its input widgets take the parameter's key as their object name, with ".x" for a component.
ValueEditor makeEditor(const Property& property, Workspace& workspace);

// Makes typing in the field one undo step, and a drag of it another. `editTo` is given the new
// number and, in a drag, the one that it began with.
void connectToDocument(
    NumberField* field, Document& document, const QString& description,
    const std::function<Document::Edit(double to, std::optional<double> from)>& editTo);

// Asks for a level's file, and gives nothing if none is chosen.
QString chooseMeshFile(QWidget* parent, const QString& near);

}  // namespace arcwright::ui
