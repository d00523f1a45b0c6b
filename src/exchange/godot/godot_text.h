// Writing Godot's text scenes.
#pragma once

#include "exchange/godot/godot_space.h"

#include <glm/gtc/quaternion.hpp>

#include <map>

namespace arcwright {

// Its parts may be added in any order.
class GodotSceneText {
public:
    // `folder` is what the paths of other files start with.
    explicit GodotSceneText(std::string folder) : m_folder(std::move(folder)) {}

    // These return a reference.
    std::string external(const std::string& type, const std::string& path);
    std::string resource(const std::string& type, const std::string& properties);
    // The property that attaches that script of the runtime.
    std::string script(const std::string& name);

    // The first is the root. `kind` is the heading's type="..." or instance=....
    void node(const std::string& name, const std::string& kind, const std::string& parent,
              const std::string& properties);
    std::string text() const;

private:
    std::string m_folder;
    std::map<std::string, std::string> m_scripts;  // references, by name
    std::string m_externals;
    std::string m_resources;
    std::string m_nodes;
    int m_count = 0;
};

std::string ofType(const std::string& type);
// A node's name can't hold . : @ / " or %.
std::string safeNodeName(std::string_view name);

// "name = value" and a line end.
std::string property(std::string_view name, const std::string& value);

// These take the scene's axes and units.
std::string floatText(double number);
std::string lengthText(double metres, const GodotSpace& space);
std::string vectorText(const glm::dvec3& vector, const GodotSpace& space);
std::string placeProperties(const glm::dvec3& position, const glm::dquat& orientation,
                            const GodotSpace& space);

// "Vector3(1, 2, 3)"
std::string call(const std::string& type, std::span<const double> numbers);

}  // namespace arcwright
