#include "exchange/godot/godot_kept_settings.h"

#include "exchange/godot/godot_text.h"

#include <QRegularExpression>

namespace arcwright {
namespace {

// A scene file is the user's text, and none but these may get from it into a game.
bool isKeptSetting(const std::string& key, const std::string& value, const GodotSpace& space) {
    const QString flag = "true|false";
    const QString whole = R"(\d{1,10})";
    const QString number = R"( *-?\d+(\.\d*)?(e[-+]?\d+)? *)";
    const QString vector =
        QString(space.is2d ? R"(Vector2\(%1,%1\))" : R"(Vector3\(%1,%1,%1\))").arg(number);
    const QString aboutAxes = space.is2d ? number : vector;
    const std::map<std::string_view, QString> forms{
        {"collision_layer", whole},      {"collision_priority", number},
        {"contact_monitor", flag},       {"max_contacts_reported", whole},
        {"center_of_mass_mode", "[01]"}, {"center_of_mass", vector},
        {"inertia", aboutAxes},          {"constant_torque", aboutAxes},
        {"custom_integrator", flag},     {"disable_mode", "[012]"},
        {"input_ray_pickable", flag},    {"input_pickable", flag},
        {"freeze_mode", "[01]"},         {"physics_interpolation_mode", "[012]"}};
    const auto form = forms.find(key);
    return form != forms.end() && QString::fromStdString(value).contains(QRegularExpression(
                                      QRegularExpression::anchoredPattern(form->second)));
}

// In 2D, continuous detection casts a ray (1) or the shape (2).
const std::string castsShape = "2";

}  // namespace

std::map<std::string, std::string> keptSettingsOf(const Record& fields, const GodotSpace& space) {
    std::map<std::string, std::string> settings;
    for (const auto& [key, field] : fields) {
        // An export of ours has its type from this one.
        if (key == "freeze_mode" && fields.contains("design_name")) continue;
        if (isKeptSetting(key, field.text, space) ||
            (key == "continuous_cd" && field.text == castsShape))
            settings[key] = field.text;
    }
    return settings;
}

std::string keptProperties(const Body& body, const GodotSpace& space) {
    std::string properties;
    std::string continuous = space.is2d ? "1" : "true";
    for (const auto& [key, value] : body.source.settings) {
        if (key == "continuous_cd" && value == castsShape && space.is2d) continuous = value;
        if (key == "freeze_mode" && body.type != BodyType::dynamic) continue;
        if (isKeptSetting(key, value, space)) properties += property(key, value);
    }
    if (!body.continuous) return properties;
    return properties + property("continuous_cd", *body.continuous ? continuous
                                                  : space.is2d     ? "0"
                                                                   : "false");
}

}  // namespace arcwright
