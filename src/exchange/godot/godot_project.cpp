#include "exchange/godot/godot_project.h"

#include "scene/text.h"
#include "scene/translation.h"
#include "scene/validation.h"

#include <glm/trigonometric.hpp>

#include <QDir>
#include <QRegularExpression>

namespace arcwright {
namespace {

Choice choiceOf(Engine engine) { return {static_cast<std::size_t>(engine)}; }

// A project setting that is one of the world's parameters.
struct WorldSetting {
    const char* parameter;
    const char* inGodotPhysics;  // after "2d/" or "3d/"
    const char* inJolt;          // after "jolt_physics_3d/"
    bool hasLength = false;
};

constexpr auto worldSettings = std::to_array<WorldSetting>({
    {"bounceThreshold", "", "simulation/bounce_velocity_threshold"},
    {"maxAngularSpeed", "", "limits/max_angular_velocity"},
    {"contactOffset", "solver/contact_max_separation", "simulation/speculative_contact_distance",
     true},
    {"velocityIterations", "solver/solver_iterations", "simulation/velocity_steps"},
    {"positionIterations", "", "simulation/position_steps"},
    {"sleepThreshold", "sleep_threshold_linear", "simulation/sleep_velocity_threshold", true},
});

// Whether it can change how a lone rigid body flies or bounces. Godot saves a setting only when it
// is not the default.
bool changesResults(const std::string& key, const GodotSpace& space, bool isJolt) {
    static const QRegularExpression jolt(
        "^jolt_3d/|^jolt_physics_3d/(collisions/|limits/(max_.*_velocity|world_boundary)|"
        "simulation/(?!areas_detect|generate_all_kinematic|soft_body))");
    static const QRegularExpression godotPhysics(
        "^[23]d/(solver/(?!default_constraint_bias)|sleep_threshold|time_before_sleep)");
    static const QRegularExpression forOnePlatform(
        R"(^(common/physics_ticks_per_second|[23]d/(default_\w+|physics_engine))\.)");
    if (key.starts_with(space.is2d ? "3d/" : "2d/")) return false;
    const QString name = QString::fromStdString(key);
    return name.contains(forOnePlatform) || name.contains(isJolt ? jolt : godotPhysics);
}

// As Project Settings shows it: "Physics > 3D > Time Before Sleep = 2.0".
std::string settingText(const Field& field) {
    QString name = "Physics > " + QString::fromStdString(field.key);
    name.replace('/', " > ").replace('_', ' ').replace("2d", "2D").replace("3d", "3D");
    for (qsizetype index = 1; index < name.size(); ++index) {
        if (name[index - 1] == ' ') name[index] = name[index].toUpper();
    }
    return name.left(200).toStdString() + " = " +
           QString::fromStdString(unquoted(field.text)).left(40).toStdString();
}

}  // namespace

void refuseGodot3(const Field* version, double godot4) {
    if (!version || numberOf(*version) >= godot4) return;
    refuse(
        *version,
        tr("is from Godot 3 or earlier. Open and save it in Godot 4, or enter its values by hand"));
}

GodotProject::GodotProject(const QString& path) : m_paths(path) {
    if (root().isEmpty()) return;
    std::size_t spent = 0;
    for (const char* name : {"project.godot", "override.cfg"}) {
        if (!m_paths.mayRead(QDir(root()).filePath(name))) continue;
        for (const Section& section : readGodotFile(QDir(root()).filePath(name), spent)) {
            const std::string& tag = section.heading.text;
            if (tag.empty()) refuseGodot3(findField(section.fields, "config_version"), 5.0);
            Record* kept = tag == "physics"       ? &m_physics
                           : tag == "application" ? &m_application
                           : tag == "layer_names" ? &m_layerNames
                                                  : nullptr;
            if (!kept) continue;
            for (const auto& [key, field] : section.fields) (*kept)[key] = field;
        }
    }
}

// A project's features name its minor version, and not its patch.
std::optional<int> GodotProject::minorVersion() const {
    static const QRegularExpression pattern(R"("4\.(\d+))");
    const QRegularExpressionMatch match =
        pattern.match(QString::fromStdString(textAt(m_application, "config/features")));
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

QString GodotProject::mainScene() {
    const Field* field = findField(m_application, "run/main_scene");
    return field ? m_paths.locate({}, unquoted(field->text), field->file).file : QString();
}

std::array<std::string, 32> GodotProject::layerNames(const GodotSpace& space) const {
    const std::string group = space.is2d ? "2d_physics/layer_" : "3d_physics/layer_";
    std::array<std::string, 32> names;
    for (int number = 0; std::string & name : names)
        name = stringAt(m_layerNames, group + std::to_string(++number));
    return names;
}

std::string GodotProject::byDefault() const {
    return root().isEmpty() ? tr("Godot's default, as no project was found")
                            : tr("Godot's default, as the project doesn't say");
}

bool GodotProject::usesJolt(const GodotSpace& space) const {
    const Field* field = setting("3d/physics_engine");
    return !space.is2d && field && stringAt(m_physics, field->key).starts_with("Jolt");
}

void GodotProject::readEngine(const GodotSpace& space, ImportBuilder<World>& world,
                              std::vector<std::string>& unread) const {
    world.assume("engine", choiceOf(Engine::godot4), byDefault());
    const Field* field = setting(space.is2d ? "2d/physics_engine" : "3d/physics_engine");
    if (!field) return;
    const std::string name = unquoted(field->text);
    world.take("engine", choiceOf(usesJolt(space) ? Engine::godot4Jolt : Engine::godot4), *field);
    if (name != "Jolt Physics" && name != "DEFAULT" && !name.starts_with("GodotPhysics")) {
        unread.push_back(
            tr("The physics engine \"%1\" has no profile, so the nearest is used.", name));
        world.owner().unsupportedSettings.push_back(settingText(*field));
    }
    if (!usesJolt(space)) return;

    const std::optional<int> minor = minorVersion();
    const Choice newest{static_cast<std::size_t>(GodotVersion::from462)};
    if (!minor)
        return world.assume("godotVersion", newest, tr("The newest, as the project doesn't say"));
    world.take("godotVersion",
               minor < 6 ? Choice{static_cast<std::size_t>(GodotVersion::upTo461)} : newest,
               m_application.at("config/features"));
    if (minor == 6) {
        unread.emplace_back(
            tr("Jolt bounces differently from Godot 4.6.2 on, which is assumed. For 4.6.0 or "
               "4.6.1, change the world's Godot version."));
    }
}

void GodotProject::readSolver(const GodotSpace& space, ImportBuilder<World>& world) const {
    const bool isJolt = usesJolt(space);
    const std::string group = isJolt ? "jolt_physics_3d/" : space.is2d ? "2d/" : "3d/";
    std::set<const Field*> followed;
    for (const WorldSetting& each : worldSettings) {
        const Field* field = setting(group + (isJolt ? each.inJolt : each.inGodotPhysics));
        if (!field) continue;
        const double number = tidied(numberOf(*field) / (each.hasLength ? space.scale() : 1.0));
        // Godot allows some values that the prediction doesn't, such as 0 iterations.
        if (checkNumber(number, parameterOf<World>(each.parameter).info.limit)) continue;
        world.take(each.parameter, std::optional(number), *field);
        followed.insert(field);
    }
    for (const auto& [key, field] : m_physics) {
        if (!followed.contains(&field) && changesResults(key, space, isJolt))
            world.owner().unsupportedSettings.push_back(settingText(field));
    }
}

void GodotProject::readWorld(const GodotSpace& space, ImportBuilder<World>& world,
                             std::vector<std::string>& unread) const {
    const std::string group = space.is2d ? "2d/" : "3d/";
    if (space.is2d)
        world.assume("dimensions", Choice{static_cast<std::size_t>(Dimensions::two)},
                     tr("It has a 2D node"));
    readEngine(space, world, unread);
    readSolver(space, world);

    world.assume("timestep", 1.0 / 60.0, byDefault());
    if (const Field* ticks = setting("common/physics_ticks_per_second")) {
        if (numberOf(*ticks) < 1.0) refuse(*ticks, tr("must be 1 or more"));
        world.take("timestep", 1.0 / numberOf(*ticks), *ticks);
    }

    const Field* strength = setting(group + "default_gravity");
    const Field* direction = setting(group + "default_gravity_vector");
    const glm::dvec3 down =
        direction ? vectorOf(*direction, {space.is2d, 1.0}) : glm::dvec3(0.0, -1.0, 0.0);
    const glm::dvec3 gravity = tidied(down *
                                      (strength     ? numberOf(*strength)
                                       : space.is2d ? 980.0
                                                    : 9.8) /
                                      space.scale());
    world.assume("gravity", gravity, byDefault());
    if (strength || direction) world.take("gravity", gravity, strength ? *strength : *direction);
}

glm::dvec3 vectorOf(const Field& field, const GodotSpace& space) {
    const std::vector<double> parts = numbersOf(field, space.is2d ? 2 : 3);
    const glm::dvec3 vector = space.mirrored({parts[0], parts[1], parts.back()}) + 0.0;
    return space.is2d ? tidied(vector / space.scale()) : vector;
}

glm::dvec3 spinOf(const Field& field, const GodotSpace& space) {
    const std::vector<double> parts =
        space.is2d ? std::vector{0.0, 0.0, numberOf(field)} : numbersOf(field, 3);
    return glm::degrees(space.mirroredSpin({parts[0], parts[1], parts[2]}));
}

}  // namespace arcwright
