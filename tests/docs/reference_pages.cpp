// Writes the pages of docs/ that follow from the code's own descriptions, or checks that they are
// current.
#include "formats/files.h"
#include "formats/scenes/json_values.h"
#include "physics/profile.h"
#include "scene/figures.h"
#include "scene/text.h"
#include "scene/validation.h"
#include "scene/world.h"

#include <nlohmann/json.hpp>

#include <iostream>

namespace arcwright {
namespace {

const std::string generatedNote =
    "<!-- `./run docs` makes this page from the descriptions in src. -->\n";

std::string row(std::initializer_list<std::string_view> cells) {
    std::string line = "|";
    for (const std::string_view cell : cells) line.append(" ").append(cell).append(" |");
    return line + '\n';
}

std::string code(std::string_view text) { return '`' + std::string(text) + '`'; }

std::string defaultText(const Value& value, const ParameterInfo& info) {
    if (const auto* number = std::get_if<double>(&value)) return shortestText(*number);
    if (const auto* v = std::get_if<glm::dvec3>(&value)) {
        return '[' + shortestText(v->x) + ", " + shortestText(v->y) + ", " + shortestText(v->z) +
               ']';
    }
    const auto json = valueToJson(value, info);
    return json.is_null() ? "none" : json.dump();
}

std::string allowedText(const ParameterInfo& info) {
    if (info.key == "engine") return "an [engine id](engines.md)";
    std::string options;
    for (const Option& option : info.options) {
        options += (options.empty() ? "" : ", ") + code(option.id);
    }
    if (info.limit == Limit::none) return options;
    if (info.limit == Limit::aboveZero) return "above 0";
    if (info.limit == Limit::notNegative) return "0 or more";
    return shortestText(boundsOf(info.limit).low) + " to " +
           shortestText(boundsOf(info.limit).high);
}

template <typename Owner>
std::string parameterTable(const std::string& heading) {
    std::string table = "\n## " + heading + "\n\n" +
                        row({"Key", "Label", "Unit", "Default", "Allowed", "Meaning"}) +
                        "|---|---|---|---|---|---|\n";
    for (const Parameter<Owner>& parameter : parametersOf<Owner>()) {
        const ParameterInfo& info = parameter.info;
        table += row({code(info.key), info.label, info.unit,
                      defaultText(parameter.defaultValue(), info), allowedText(info), info.help});
    }
    return table;
}

std::string figureTable() {
    std::string text = "\n## Results\n\n" + row({"Id", "In the editor", "Unit", "Meaning"}) +
                       "|---|---|---|---|\n";
    for (const FigureInfo& info : allFigures())
        text += row({code(info.id), info.label, info.unit, info.help});
    return text;
}

std::string parametersPage() {
    return generatedNote +
           "# Parameters\n\nThe keys of a [scene file](scene-file.md). A number may be any finite "
           "float32 unless the table\n"
           "says otherwise: a slider's range is not a limit. A dot in a key steps into a nested "
           "object.\n" +
           parameterTable<World>("World") + parameterTable<Body>("Bodies") +
           parameterTable<BodyCollider>("A compound's colliders") +
           parameterTable<Obstacle>("Obstacles") + parameterTable<GameLevel>("Levels") +
           parameterTable<Aircraft>("Aircraft") + parameterTable<Input>("An aircraft's inputs") +
           parameterTable<Missile>("Missiles") + parameterTable<Recording>("Recordings") +
           parameterTable<Comparison>("The comparison") + parameterTable<Goal>("Goals") +
           parameterTable<Bookmark>("Bookmarks") + parameterTable<Trim>("The timeline") +
           figureTable();
}

const std::string enginesOpening = R"md(# Engines

Arcwright has a profile of each physics engine, which repeats that engine's own step.
[Engine rules](engine-rules.md) gives each step, and how it was measured.

## Choose your engine

1. Choose the engine in the toolbar. [Opening a game project](game-projects.md) does all this for you.
2. Click World in the outliner, and press **Use this engine's timestep and gravity**.
3. If your game has other values, type them in Timestep and Gravity.
4. Read the status bar, which says how exact the profile is. Hover over it for the details.

![The engine is chosen at the top left, and the status bar says how exact it is](editor.png)

Choosing an engine doesn't retune your shots, so their arcs may change. To keep them,
[port the scene](tuning.md#port) instead.

## How exact each one is

The editor simulates copies of a shot, each offset by the profile's measured "early error",
to show [how certain its end is](levels.md#what-cant-be-known).
Where nothing was measured it takes 10 mm. In a 2D world, a 3D engine's other shapes are not measured.

)md";

std::string enginesPage() {
    const auto claim = [](const Claim& claim) {
        return "**" + std::string(nameOf(claim.exactness)) + ".** " + std::string(claim.detail);
    };
    const auto withError = [&](const Claim& each) {
        const bool isMeasured = each.exactness == Exactness::approximate;
        return claim(each) +
               (isMeasured ? " Early error: " + roundedText(1000.0 * each.error, 3) + " mm." : "");
    };
    std::string exactness = row({"Id", "Engine", "Free flight", "A lone ball's bounces",
                                 "Other shapes, meshes and piles"}) +
                            "|---|---|---|---|---|\n";
    std::string defaults = row({"Id", "Steps a second", "Gravity", "Linear damping",
                                "Angular damping", "Friction", "Bounciness", "Bounce threshold"}) +
                           "|---|---|---|---|---|---|---|---|\n";
    for (const Engine engine : allEngines) {
        const EngineProfile& profile = profileOf(engine);
        const EngineDefaults& own = profile.defaults;
        exactness += row({code(idOf(engine)), profile.label, claim(profile.flight),
                          withError(profile.contacts), withError(profile.shapes)});
        defaults +=
            row({code(idOf(engine)), roundedText(1.0 / own.timestep, 6), shortestText(own.gravity),
                 shortestText(own.linearDamping), shortestText(own.angularDamping),
                 shortestText(own.friction), shortestText(own.restitution),
                 shortestText(profile.surfaces.bounceThreshold)});
    }
    return generatedNote + enginesOpening + exactness +
           "\n## Defaults\n\nNew scenes and new objects in the editor start with these, and the "
           "world's inspector has a button\n"
           "that applies the timestep and gravity. They come from each engine's source, settings "
           "or\n"
           "documentation; where a library leaves the choice to the game, they are the customary "
           "ones. A key\n"
           "that a scene file leaves out has the [file's own default](parameters.md), whatever the "
           "engine.\n\n" +
           defaults;
}

}  // namespace
}  // namespace arcwright

int main(int argc, char** argv) try {
    using namespace arcwright;
    if (argc != 3) throw std::invalid_argument("usage: reference-pages write|check DOCS_FOLDER");
    for (const auto& [name, text] :
         {std::pair("/parameters.md", parametersPage()), std::pair("/engines.md", enginesPage())}) {
        const QString path = QString(argv[2]) + name;
        if (std::string_view(argv[1]) == "write") writeFileAtomically(path, text);
        if (readFile(path, 1) != text) {
            throw std::runtime_error(path.toStdString() + " is out of date; run ./run docs");
        }
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
