#include "exchange/godot/godot_scenes/godot_resources.h"

#include "exchange/godot/godot_scenes/godot_binary.h"
#include "formats/file_error.h"
#include "scene/translation.h"

namespace arcwright {
namespace {

const Field* formatOf(const std::vector<Section>& sections) {
    const bool hasHeading = sections.size() > 1 && sections[1].heading.text.starts_with("gd_");
    const Field* format = hasHeading ? findField(sections[1].attributes, "format") : nullptr;
    if (format && numberOf(*format) > 4.0)
        refuse(*format, tr("is newer than the formats 3 and 4 that are read"));
    return format;
}

}  // namespace

std::string problemOf(const std::exception& error, const QString& file, const GodotPaths& paths) {
    return QString(error.what())
        .replace(file, QString::fromStdString(paths.nameOf(file)))
        .toStdString();
}

const GodotFile& GodotResources::chosenFile(const QString& path) {
    const GodotFile& file = keep(path, readGodotFile(path, m_spent));
    refuseGodot3(formatOf(file.sections), 3.0);
    return file;
}

const GodotFile& GodotResources::fileAt(const QString& path) {
    if (const auto known = m_files.find(path); known != m_files.end()) return known->second;
    const auto withProblem = [&](std::string problem) -> const GodotFile& {
        return m_files[path] = {{}, std::move(problem), {}};
    };
    if (hasSuffix(path, {"tscn", "tres", "escn"})) {
        std::vector<Section> sections = readGodotFile(path, m_spent);
        const Field* format = formatOf(sections);
        if (!format || numberOf(*format) >= 3.0) return keep(path, std::move(sections));
        return withProblem(
            tr("%1 is from Godot 3. Open and save it in Godot 4", m_project.paths().nameOf(path)));
    }
    try {
        return keep(path, readGodotBinary(path, m_spent));
    } catch (const FileError& error) {
        return withProblem(problemOf(error, path, m_project.paths()));
    }
}

const GodotFile& GodotResources::keep(const QString& path, std::vector<Section> sections) {
    GodotFile& file = m_files[path] = {std::move(sections), {}, {}};
    for (const Section& section : file.sections) {
        if (!section.attributes.contains("id")) continue;
        const char* kind = section.heading.text == "ext_resource" ? "Ext" : "Sub";
        file.resources[kind + stringAt(section.attributes, "id")] = &section;
    }
    return file;
}

GodotResource GodotResources::resourceOf(const Field& reference) {
    static const Record nothing;
    if (reference.text.starts_with("Sub")) {
        const Section& section = sectionOf(reference);
        return {stringAt(section.attributes, "type"), section.fields};
    }
    const auto [path, problem] = locate(reference);
    if (path.isEmpty()) return {{}, nothing, problem};
    const GodotFile& file = fileAt(path);
    if (!file.problem.empty()) return {{}, nothing, file.problem};
    const Section& last = file.sections.back();
    if (last.heading.text != "resource")
        refuse(last.heading, tr("is not followed by a [resource]; the file may be cut off"));
    const auto heading = std::ranges::find(
        file.sections, "gd_resource",
        [](const Section& each) -> const std::string& { return each.heading.text; });
    if (heading == file.sections.end()) refuse(last.heading, tr("has no [gd_resource] before it"));
    return {stringAt(heading->attributes, "type"), last.fields};
}

Located GodotResources::locate(const Field& reference) {
    if (reference.text.starts_with("Sub")) return {{}, tr("A scene that is built in is not read")};
    if (reference.text.starts_with("Resource(")) {  // a path, or a uid and a path
        const std::vector<Field> names = itemsOf(reference);
        return m_project.paths().locate(names.size() > 1 ? unquoted(names[0].text) : "",
                                        pathOf(reference), reference.file);
    }
    const Section& section = sectionOf(reference);
    const auto [entry, isNew] = m_located.try_emplace(&section);
    if (isNew) {
        entry->second = m_project.paths().locate(stringAt(section.attributes, "uid"),
                                                 pathOf(reference), reference.file);
    }
    return entry->second;
}

std::string GodotResources::pathOf(const Field& reference) {
    if (!reference.text.starts_with("Resource("))
        return stringAt(sectionOf(reference).attributes, "path");
    const std::vector<Field> names = itemsOf(reference);
    return names.empty() ? "" : unquoted(names.back().text);
}

const Section& GodotResources::sectionOf(const Field& reference) {
    const GodotFile& file = fileAt(reference.file);
    const auto found = file.resources.find(reference.text.substr(0, 3) + argumentsOf(reference));
    if (found == file.resources.end())
        refuse(reference, tr("refers to a resource that the file doesn't have"));
    return *found->second;
}

GodotMaterial materialOf(GodotResources& resources, const Field* reference) {
    if (!reference) return {};
    const GodotResource material = resources.resourceOf(*reference);
    const auto ifOn = [&](const char* key) {
        return flagAt(material.fields, key) ? findField(material.fields, key) : nullptr;
    };
    return {findField(material.fields, "friction"), findField(material.fields, "bounce"),
            ifOn("rough"), ifOn("absorbent"), material.problem};
}

}  // namespace arcwright
