// The Godot project around a file: its settings, and the scenes and resources that files refer to.
#pragma once

#include "exchange/godot/godot_file.h"
#include "exchange/godot/godot_space.h"
#include "exchange/import/importer.h"

namespace arcwright {

struct GodotNode {
    std::string path;  // "" for the root, and then "/Barrel/Shape"
    std::string name;
    std::string type;
    Record fields;
};

struct GodotResource {
    std::string type;  // empty if it can't be read
    Record fields;
};

class GodotProject {
public:
    // Without a project, settings are the defaults.
    explicit GodotProject(const QString& path);

    const QString& root() const { return m_root; }

    // A key of the section [physics], or null.
    const Field* setting(std::string_view key) const { return findField(m_physics, key); }
    // Why a setting has its default.
    std::string byDefault() const;
    bool usesJolt(const GodotSpace& space) const;
    // The engine, timestep, gravity and bounce threshold.
    void readWorld(const GodotSpace& space, ImportBuilder<World>& world,
                   std::vector<std::string>& unread) const;

    // Parents first, with the nodes of instanced and inherited scenes as their overrides leave
    // them.
    std::vector<GodotNode> nodesOf(const QString& path, std::vector<std::string>& unread,
                                   std::size_t depth = 0);

    // These follow a SubResource(...) or an ExtResource(...). The path is as it is written.
    GodotResource resourceOf(const Field& reference);
    std::string pathOf(const Field& reference);

private:
    struct File {
        std::vector<Section> sections;
        std::map<std::string, std::size_t> resources;  // by "sub_resource 1" or "ext_resource 1"
    };

    const File& fileAt(const QString& path);
    const Section& sectionOf(const Field& reference);
    // Empty unless it is a text file that is there.
    QString locate(const Field& reference);

    QString m_root;
    Record m_physics;
    Field m_features;
    std::map<QString, File> m_files;
    std::size_t m_valuesSpent = 0;
};

// A vector of that space, in the scene's axes and units.
glm::dvec3 vectorOf(const Field& field, const GodotSpace& space);

}  // namespace arcwright
