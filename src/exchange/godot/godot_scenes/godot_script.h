// What can be told from the text of a node's script, in GDScript or C#, without running it.
#pragma once

#include "exchange/godot/godot_scenes/godot_nodes.h"

namespace arcwright {

struct GodotScript {
    std::string path;            // as the scene has it; empty if it is built in
    std::vector<Field> numbers;  // its members that start as a plain number, and those it inherits
    bool makesCollision = false;
    bool runsInEditor = false;
    bool addsScenes = false;
    bool usesProjectGravity = false;
};

class GodotScripts {
public:
    explicit GodotScripts(GodotResources& resources) : m_resources(resources) {}

    // Null if it has none. Of one that is missing, only the path is known.
    const GodotScript* of(const GodotNode& node);
    // With the values that the scene gives them, and the exported ones that only the scene sets.
    std::vector<Field> numbersOf(const GodotNode& node);

private:
    void read(const QString& source, const Field& start, GodotScript& script, std::size_t depth);
    QString baseOf(const QString& code, const QString& file);

    GodotResources& m_resources;
    std::map<std::pair<QString, std::string>, GodotScript> m_scripts;  // by file and reference
    std::optional<std::map<QString, QString>> m_classes;               // their files, by name
};

}  // namespace arcwright
