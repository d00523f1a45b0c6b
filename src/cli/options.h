// Kinds of option that several commands have.
#pragma once

#include "cli/commands.h"
#include "scene/parameter.h"

#include <CLI/CLI.hpp>

namespace arcwright {

// Each throws a CLI::ValidationError that names the option.
std::int64_t readCount(const std::string& name, const std::string& text, std::int64_t least,
                       std::int64_t most);
double readNumber(const std::string& name, const std::string& text, Range allowed);
glm::dvec3 readVector(const std::string& name, const std::string& text);
std::size_t readChoice(const std::string& name, const std::string& text,
                       std::span<const Option> options);

// "low|high"
std::string idsOf(std::span<const Option> options);

template <typename Target>
CLI::Option* addCount(CLI::App& command, const std::string& name, Target& target,
                      std::int64_t least, std::int64_t most, const std::string& help) {
    return command.add_option_function<std::string>(
        name,
        [=, &target](const std::string& text) { target = readCount(name, text, least, most); },
        help);
}

void addScene(CLI::App& command, std::string& path);
void addScale(CLI::App& command, double& pixelsPerMetre, const std::string& help);
void addImportOptions(CLI::App& command, ImportOptions& options);

}  // namespace arcwright
