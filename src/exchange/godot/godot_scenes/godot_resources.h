// The scenes and resources that a project's files refer to. Each file is read once.
#pragma once

#include "exchange/godot/godot_project.h"

#include <unordered_map>

namespace arcwright {

struct GodotResource {
    std::string type;
    const Record& fields;   // the same object for all references to it
    std::string problem{};  // why it can't be read; then it has no type and no fields
};

struct GodotFile {
    std::vector<Section> sections;
    std::string problem;
    std::unordered_map<std::string, const Section*> resources;  // by "Sub1" or "Ext1"
};

// A damaged text file is a FileError. One that is missing, binary and damaged, or from Godot 3 only
// has a problem.
class GodotResources {
public:
    explicit GodotResources(GodotProject& project) : m_project(project) {}

    GodotProject& project() { return m_project; }

    // The one that the user chose, which must be text from Godot 4.
    const GodotFile& chosenFile(const QString& path);
    const GodotFile& fileAt(const QString& path);

    // These follow a SubResource(...), an ExtResource(...) or a Resource(...).
    GodotResource resourceOf(const Field& reference);
    Located locate(const Field& reference);
    // As it is written. A SubResource has none.
    std::string pathOf(const Field& reference);

    // Against the limit on what one import may hold.
    void spend(std::size_t values, const QString& file) { spendValues(m_spent, values, file); }

private:
    const Section& sectionOf(const Field& reference);
    const GodotFile& keep(const QString& path, std::vector<Section> sections);

    GodotProject& m_project;
    std::unordered_map<QString, GodotFile> m_files;
    std::unordered_map<const Section*, Located> m_located;
    std::size_t m_spent = 0;
};

// A FileError's message, with the file called as the project calls it.
std::string problemOf(const std::exception& error, const QString& file, const GodotPaths& paths);

// A PhysicsMaterial's values, or Godot's defaults.
struct GodotMaterial {
    const Field* friction = nullptr;
    const Field* bounce = nullptr;
    const Field* rough = nullptr;  // these are null unless they are on
    const Field* absorbent = nullptr;
    std::string problem;
};
GodotMaterial materialOf(GodotResources& resources, const Field* reference);

}  // namespace arcwright
