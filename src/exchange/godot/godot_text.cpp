#include "exchange/godot/godot_text.h"

#include "exchange/export/file_names.h"
#include "scene/text.h"

#include <array>

namespace arcwright {
namespace {

// Fifteen digits drop the dust of a change of unit.
constexpr int digits = 15;

}  // namespace

std::string GodotSceneText::external(const std::string& type, const std::string& path) {
    const std::string id = inQuotes(std::to_string(++m_count));
    m_externals += "[ext_resource " + ofType(type) + " path=" + stringLiteral(m_folder + path) +
                   " id=" + id + "]\n";
    return "ExtResource(" + id + ')';
}

std::string GodotSceneText::resource(const std::string& type, const std::string& properties) {
    const std::string id = inQuotes(type + '_' + std::to_string(++m_count));
    m_resources += "\n[sub_resource " + ofType(type) + " id=" + id + "]\n" + properties;
    return "SubResource(" + id + ')';
}

std::string GodotSceneText::script(const std::string& name) {
    std::string& reference = m_scripts[name];
    if (reference.empty()) reference = external("Script", "runtime/" + name + ".gd");
    return property("script", reference);
}

void GodotSceneText::node(const std::string& name, const std::string& kind,
                          const std::string& parent, const std::string& properties) {
    m_nodes += "\n[node name=" + stringLiteral(name) +
               (kind.starts_with("type") ? ' ' + kind : "") +
               (parent.empty() ? "" : " parent=" + stringLiteral(parent)) +
               (kind.starts_with("type") ? "" : ' ' + kind) + "]\n" + properties;
}

std::string GodotSceneText::text() const {
    return "[gd_scene load_steps=" + std::to_string(m_count + 1) + " format=3]\n\n" + m_externals +
           m_resources + m_nodes;
}

std::string ofType(const std::string& type) { return "type=" + inQuotes(type); }

std::string safeNodeName(std::string_view name) {
    std::string safe = safeFileName(name);
    std::ranges::replace_if(
        safe, [](char letter) { return letter == '.' || letter == '@' || letter == '%'; }, '_');
    return safe;
}

std::string property(std::string_view name, const std::string& value) {
    return std::string(name) + " = " + value + '\n';
}

std::string floatText(double number) {
    const std::string text = shortestText(number);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string lengthText(double metres, const GodotSpace& space) {
    return floatText(space.is2d ? withDigits(metres * space.scale(), digits) : metres);
}

std::string vectorText(const glm::dvec3& vector, const GodotSpace& space) {
    const glm::dvec3 v = space.mirrored(vector) * space.scale();
    return space.is2d ? call("Vector2", std::array{v.x, v.y})
                      : call("Vector3", std::array{v.x, v.y, v.z});
}

std::string placeProperties(const glm::dvec3& position, const glm::dquat& orientation,
                            const GodotSpace& space) {
    if (space.is2d) {
        const double turn = -2.0 * std::atan2(orientation.z, orientation.w);
        return property("position", vectorText(position, space)) +
               (turn == 0.0 ? "" : property("rotation", floatText(turn)));
    }
    const glm::dmat3 axes =
        glm::mat3_cast(glm::dquat(orientation.w, -orientation.x, -orientation.y, orientation.z));
    const glm::dvec3 origin = space.mirrored(position);
    std::array<double, 12> numbers{};  // three rows, then the origin
    for (int index = 0; double& number : numbers) {
        number =
            index < 9 ? std::round(axes[index % 3][index / 3] * 1e14) / 1e14 : origin[index % 3];
        ++index;
    }
    return property("transform", call("Transform3D", numbers));
}

std::string call(const std::string& type, std::span<const double> numbers) {
    std::string text = type + '(';
    for (const double number : numbers)
        text.append(text.ends_with('(') ? "" : ", ").append(roundedText(number, digits));
    return text + ')';
}

}  // namespace arcwright
