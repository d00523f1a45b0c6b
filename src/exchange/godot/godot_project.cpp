#include "exchange/godot/godot_project.h"

#include "formats/file_error.h"
#include "scene/text.h"

#include <QDir>
#include <QRegularExpression>

namespace arcwright {
namespace {

Choice choiceOf(Engine engine) { return {static_cast<std::size_t>(engine)}; }

void refuseGodot3(const Field* version, double godot4) {
    if (!version || numberOf(*version) >= godot4) return;
    refuse(*version,
           "is from Godot 3 or earlier. Open and save it in Godot 4, or enter its values by hand");
}

// A project's features name its minor version, and not its patch.
void readJoltVersion(const Field& features, ImportBuilder<World>& world,
                     std::vector<std::string>& unread) {
    const QRegularExpressionMatch match =
        QRegularExpression(R"("4\.(\d+))").match(QString::fromStdString(features.text));
    const int minor = match.captured(1).toInt();
    const Choice newest{static_cast<std::size_t>(GodotVersion::from462)};
    if (!match.hasMatch())
        return world.assume("godotVersion", newest, "The newest, as the project doesn't say");
    world.take("godotVersion",
               minor < 6 ? Choice{static_cast<std::size_t>(GodotVersion::upTo461)} : newest,
               features);
    if (minor == 6) {
        unread.emplace_back(
            "Jolt bounces differently from Godot 4.6.2 on, which is assumed. For 4.6.0 or 4.6.1, "
            "change the world's Godot version.");
    }
}

}  // namespace

GodotProject::GodotProject(const QString& path) : m_root(folderHolding("project.godot", path)) {
    if (m_root.isEmpty()) return;
    for (const char* name : {"project.godot", "override.cfg"}) {
        if (!QFileInfo(QDir(m_root), name).isFile()) continue;
        for (const Section& section : readGodotFile(QDir(m_root).filePath(name), m_valuesSpent)) {
            if (section.heading.text.empty())
                refuseGodot3(findField(section.fields, "config_version"), 5.0);
            if (const Field* features = findField(section.fields, "config/features"))
                m_features = *features;
            if (section.heading.text != "physics") continue;
            for (const auto& [key, field] : section.fields) m_physics[key] = field;
        }
    }
}

std::string GodotProject::byDefault() const {
    return m_root.isEmpty() ? "Godot's default, as no project was found"
                            : "Godot's default, as the project doesn't say";
}

bool GodotProject::usesJolt(const GodotSpace& space) const {
    const Field* field = setting("3d/physics_engine");
    return !space.is2d && field && stringAt(m_physics, field->key).starts_with("Jolt");
}

void GodotProject::readWorld(const GodotSpace& space, ImportBuilder<World>& world,
                             std::vector<std::string>& unread) const {
    const std::string group = space.is2d ? "2d/" : "3d/";
    world.assume("engine", choiceOf(Engine::godot4), byDefault());
    if (space.is2d)
        world.assume("dimensions", Choice{static_cast<std::size_t>(Dimensions::two)},
                     "It has a 2D node");
    if (const Field* field = setting(group + "physics_engine")) {
        const std::string name = stringAt(m_physics, field->key);
        const bool isJolt = usesJolt(space);
        world.take("engine", choiceOf(isJolt ? Engine::godot4Jolt : Engine::godot4), *field);
        if (name != "Jolt Physics" && name != "DEFAULT" && !name.starts_with("GodotPhysics")) {
            unread.push_back("The physics engine " + inQuotes(name) +
                             " has no profile, so the nearest is used.");
        }
        if (isJolt) {
            world.takeNumber("bounceThreshold",
                             setting("jolt_physics_3d/simulation/bounce_velocity_threshold"));
            readJoltVersion(m_features, world, unread);
        }
    }

    world.assume("timestep", 1.0 / 60.0, byDefault());
    if (const Field* ticks = setting("common/physics_ticks_per_second")) {
        if (numberOf(*ticks) < 1.0) refuse(*ticks, "must be 1 or more");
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

    for (const auto& [key, field] : m_physics) {
        const bool isForOnePlatform = key.find('.') != std::string::npos;
        if (isForOnePlatform ||
            (!space.is2d && key == "jolt_physics_3d/limits/max_linear_velocity")) {
            unread.push_back("The project's " + key + " is not read.");
        }
    }
}

std::vector<GodotNode> GodotProject::nodesOf(const QString& path, std::vector<std::string>& unread,
                                             std::size_t depth) {
    if (depth > limits::engineNesting) {
        throw FileError(path.toStdString() + ": holds itself, or scenes nested more than " +
                        std::to_string(limits::engineNesting) + " deep");
    }
    std::vector<GodotNode> nodes;
    std::map<std::string, std::size_t> places;
    const auto nodeAt = [&](const std::string& place) -> GodotNode& {
        const auto [found, isNew] = places.emplace(place, nodes.size());
        if (isNew) nodes.push_back({place, {}, {}, {}});
        return nodes[found->second];
    };
    for (const Section& section : fileAt(path).sections) {
        if (section.heading.text != "node") continue;
        if (depth > 0) spendValues(m_valuesSpent, weightOf(section.fields), path);
        const std::string name = stringAt(section.attributes, "name");
        const std::string parent = stringAt(section.attributes, "parent");
        std::string place;
        if (!parent.empty() && parent != ".") place.append("/").append(parent);
        if (!parent.empty()) place.append("/").append(name);
        if (const Field* instance = findField(section.attributes, "instance")) {
            const QString source = locate(*instance);
            if (source.isEmpty()) {
                unread.push_back("The scene " + pathOf(*instance) +
                                 " was not found, or is not a text scene.");
            } else {
                for (GodotNode& inner : nodesOf(source, unread, depth + 1)) {
                    inner.path.insert(0, place);
                    nodeAt(inner.path) = inner;
                }
            }
        }
        GodotNode& node = nodeAt(place);
        node.name = name;
        if (section.attributes.contains("type")) node.type = stringAt(section.attributes, "type");
        for (const auto& [key, field] : section.fields) node.fields[key] = field;
    }
    return nodes;
}

GodotResource GodotProject::resourceOf(const Field& reference) {
    const Section& section = sectionOf(reference);
    if (section.heading.text == "sub_resource")
        return {stringAt(section.attributes, "type"), section.fields};
    const QString path = locate(reference);
    GodotResource resource;
    if (path.isEmpty()) return resource;
    for (const Section& each : fileAt(path).sections) {
        if (each.heading.text == "gd_resource") resource.type = stringAt(each.attributes, "type");
        if (each.heading.text == "resource") resource.fields = each.fields;
    }
    return resource;
}

std::string GodotProject::pathOf(const Field& reference) {
    return stringAt(sectionOf(reference).attributes, "path");
}

const GodotProject::File& GodotProject::fileAt(const QString& path) {
    if (const auto known = m_files.find(path); known != m_files.end()) return known->second;
    File file{readGodotFile(path, m_valuesSpent), {}};
    for (std::size_t index = 0; index < file.sections.size(); ++index) {
        const auto& [heading, attributes, fields] = file.sections[index];
        const Field* format =
            heading.text.starts_with("gd_") ? findField(attributes, "format") : nullptr;
        refuseGodot3(format, 3.0);
        if (format && numberOf(*format) > 4.0)
            refuse(*format, "is newer than the formats 3 and 4 that are read");
        if (attributes.contains("id"))
            file.resources[heading.text + ' ' + stringAt(attributes, "id")] = index;
    }
    return m_files[path] = std::move(file);
}

const Section& GodotProject::sectionOf(const Field& reference) {
    const File& file = fileAt(reference.file);
    const std::string tag = reference.text.starts_with("Sub") ? "sub_resource " : "ext_resource ";
    const auto found = file.resources.find(tag + argumentsOf(reference));
    if (found == file.resources.end())
        refuse(reference, "refers to a resource that the file doesn't have");
    return file.sections[found->second];
}

QString GodotProject::locate(const Field& reference) {
    QString path = QString::fromStdString(pathOf(reference));
    QString folder = QFileInfo(reference.file).absolutePath();
    if (!path.endsWith(".tscn") && !path.endsWith(".tres")) return {};
    if (path.startsWith("res://")) {
        path.remove(0, 6);
        folder = m_root.isEmpty() ? folderHolding(path, folder) : m_root;
    }
    const QFileInfo file(QDir(folder), path);
    return !folder.isEmpty() && file.isFile() ? QDir::cleanPath(file.filePath()) : QString();
}

glm::dvec3 vectorOf(const Field& field, const GodotSpace& space) {
    const std::vector<double> parts = numbersOf(field, space.is2d ? 2 : 3);
    const glm::dvec3 vector = space.mirrored({parts[0], parts[1], parts.back()}) + 0.0;
    return space.is2d ? tidied(vector / space.scale()) : vector;
}

}  // namespace arcwright
