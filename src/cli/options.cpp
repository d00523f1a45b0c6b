#include "cli/options.h"

#include "exchange/export/export.h"
#include "formats/recordings/scan.h"
#include "scene/from_chars.h"
#include "scene/text.h"
#include "scene/validation.h"

namespace arcwright {
namespace {

// In decimal only: CLI11's own conversion reads 010 as 8.
template <typename Number>
std::optional<Number> numberIn(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+')) text.remove_prefix(1);
    Number number = 0;
    const auto [end, error] = fromChars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(number)
                                                                    : std::nullopt;
}

// It takes the ids that the scene file has for the same choice.
void addChoice(CLI::App& command, const std::string& names, std::string_view key,
               ImportOptions& options) {
    const Parameter<Recording>& parameter = parameterOf<Recording>(key);
    const auto read = [&parameter, &options, names](const std::string& text) {
        Recording recording;
        recording.options = options;
        parameter.set(recording, Choice{readChoice(names, text, parameter.info.options)});
        options = recording.options;
    };
    command.add_option_function<std::string>(names, read, std::string(parameter.info.help))
        ->type_name(idsOf(parameter.info.options));
}

}  // namespace

std::int64_t readCount(const std::string& name, const std::string& text, std::int64_t least,
                       std::int64_t most) {
    const std::optional<std::int64_t> count = numberIn<std::int64_t>(text);
    if (count && least <= *count && *count <= most) return *count;
    throw CLI::ValidationError(name, "must be a whole number from " + std::to_string(least) +
                                         " to " + std::to_string(most) + ", not " + text);
}

double readNumber(const std::string& name, const std::string& text, Range allowed) {
    const std::optional<double> number = numberIn<double>(text);
    if (!number) throw CLI::ValidationError(name, "must be a number, such as 1.5, not " + text);
    if (const auto cause =
            checkNumber(*number, allowed.low > 0.0 ? Limit::aboveZero : Limit::none)) {
        throw CLI::ValidationError(name, *cause);
    }
    if (allowed.low <= *number && *number <= allowed.high) return *number;
    throw CLI::ValidationError(name, "must be from " + shortestText(allowed.low) + " to " +
                                         shortestText(allowed.high) + ", not " + text);
}

glm::dvec3 readVector(const std::string& name, const std::string& text) {
    if (std::ranges::count(text, ',') != 2)
        throw CLI::ValidationError(name, "must be three numbers, X,Y,Z, not " + text);
    std::string_view rest = text;
    glm::dvec3 vector(0.0);
    for (int axis = 0; axis < 3; ++axis)
        vector[axis] = readNumber(name, std::string(takeUntil(rest, ',')), boundsOf(Limit::none));
    return vector;
}

std::size_t readChoice(const std::string& name, const std::string& text,
                       std::span<const Option> options) {
    const auto found = std::ranges::find_if(
        options, [&](const Option& option) { return equalButForCase(option.id, text); });
    if (found == options.end())
        throw CLI::ValidationError(name, "must be " + idsOf(options) + ", not " + text);
    return static_cast<std::size_t>(found - options.begin());
}

std::string idsOf(std::span<const Option> options) {
    std::string ids;
    for (const Option& option : options) {
        if (option.id != "auto") (ids += ids.empty() ? "" : "|") += option.id;
    }
    return ids;
}

void addScene(CLI::App& command, std::string& path) {
    command.add_option("SCENE", path, "A scene file (*.arc.json)")->required()->type_name("");
}

void addScale(CLI::App& command, double& pixelsPerMetre, const std::string& help) {
    const auto read = [&pixelsPerMetre](const std::string& text) {
        pixelsPerMetre = readNumber("--pixels-per-metre", text, pixelsPerMetreRange);
    };
    command.add_option_function<std::string>("--pixels-per-metre", read, help)->type_name("N");
}

void addImportOptions(CLI::App& command, ImportOptions& options) {
    addChoice(command, "--altitude-unit,--length-unit", "import.lengthUnit", options);
    addChoice(command, "--time-unit", "import.timeUnit", options);
    addChoice(command, "--angle-unit", "import.angleUnit", options);
    addChoice(command, "--up", "import.up", options);
    addChoice(command, "--handedness", "import.handedness", options);
    addChoice(command, "--decimal-mark", "import.decimalMark", options);
    addChoice(command, "--date-order", "import.dateOrder", options);
    const auto readColumns = [&options](const std::string& list) {
        std::string_view rest = list;
        for (int number = 1; !rest.empty(); ++number) {
            const std::string item(trimmed(takeUntil(rest, ',')));
            const std::size_t equals = item.find('=');
            const std::string role = item.substr(0, equals);
            if (!role.empty() && role != "-") {
                options.columns[role] =
                    equals == std::string::npos ? std::to_string(number) : item.substr(equals + 1);
            }
        }
    };
    command
        .add_option_function<std::string>(
            "--columns", readColumns,
            "A CSV file's columns in order (time,-,x,y,z), or by title or number (time=Zeit,x=3)")
        ->type_name("ROLES");
}

}  // namespace arcwright
