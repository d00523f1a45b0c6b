// The Godot project around a file: its settings, and where its files are.
#pragma once

#include "exchange/godot/godot_scenes/godot_file.h"
#include "exchange/godot/godot_scenes/godot_paths.h"
#include "exchange/godot/godot_space.h"
#include "exchange/import/importer.h"

#include <array>

namespace arcwright {

class GodotProject {
public:
    // Without a project, settings are the defaults.
    explicit GodotProject(const QString& path);

    const QString& root() const { return m_paths.root(); }
    GodotPaths& paths() { return m_paths; }

    // The 6 of Godot 4.6, if the project says.
    std::optional<int> minorVersion() const;
    // Empty if it has none, or that is missing.
    QString mainScene();
    std::array<std::string, 32> layerNames(const GodotSpace& space) const;

    // A key of the section [physics], or null.
    const Field* setting(std::string_view key) const { return findField(m_physics, key); }
    // Why a setting has its default.
    std::string byDefault() const;
    bool usesJolt(const GodotSpace& space) const;
    // The engine, its solver's settings, the timestep and gravity.
    void readWorld(const GodotSpace& space, ImportBuilder<World>& world,
                   std::vector<std::string>& unread) const;

private:
    void readEngine(const GodotSpace& space, ImportBuilder<World>& world,
                    std::vector<std::string>& unread) const;
    void readSolver(const GodotSpace& space, ImportBuilder<World>& world) const;

    GodotPaths m_paths;
    Record m_physics;
    Record m_application;
    Record m_layerNames;
};

// Unless the version of a file, if it has one, is at least what Godot 4 writes there.
void refuseGodot3(const Field* version, double godot4);

// A vector of that space, in the scene's axes and units.
glm::dvec3 vectorOf(const Field& field, const GodotSpace& space);
// The same for an angular velocity, in degrees a second.
glm::dvec3 spinOf(const Field& field, const GodotSpace& space);

}  // namespace arcwright
