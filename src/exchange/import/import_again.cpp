#include "exchange/import/import_again.h"

#include "exchange/import/importer.h"
#include "formats/file_error.h"
#include "formats/output_guard.h"
#include "formats/scenes/json_values.h"
#include "formats/scenes/scene_file.h"
#include "scene/level.h"
#include "scene/text.h"
#include "scene/translation.h"
#include "scene/validation.h"

#include <nlohmann/json.hpp>

#include <QCryptographicHash>

namespace arcwright {
namespace {

// Keys in ImportedValues that are no parameters.
const std::string nameKey = "name";
const std::string scaleKey = "pixelsPerMetre";
const std::string collidersKey = "colliders";

// The rest is the editor's own, or is not the designer's to change.
bool isTunable(const ParameterInfo& info) {
    return info.key != "color" && info.key != "hidden" && !info.key.starts_with("source.");
}

// A hull may have thousands of points, and it is only asked whether they are the same.
std::string digestOf(const std::vector<BodyCollider>& colliders) {
    Scene scene;
    scene.bodies.emplace_back().colliders = colliders;
    const QByteArray digest = QCryptographicHash::hash(writeScene(scene), QCryptographicHash::Sha1);
    return inQuotes(digest.toHex().left(12).toStdString());
}

template <typename Owner>
ImportedValues valuesOf(const Owner& owner) {
    ImportedValues values;
    for (const Parameter<Owner>& parameter : parametersOf<Owner>()) {
        const Value value = parameter.get(owner);
        if (isTunable(parameter.info) &&
            (parameter.info.alwaysWritten || value != parameter.defaultValue()))
            values.emplace(parameter.info.key, valueToJson(value, parameter.info).dump());
    }
    return values;
}

template <typename Owner>
void mergeParameters(Owner& own, const ImportedValues& imported, const Owner& game,
                     const std::string& name, std::vector<GameChange>& changes) {
    for (const Parameter<Owner>& parameter : parametersOf<Owner>()) {
        const ParameterInfo& info = parameter.info;
        const auto known = imported.find(std::string(info.key));
        const Value before =
            known == imported.end()
                ? parameter.defaultValue()
                : valueFromJson(nlohmann::json::parse(known->second), info,
                                parameter.defaultValue(), "imported." + known->first);
        const Value now = parameter.get(game);
        if (!isTunable(info) || now == before) continue;
        const Value tuned = parameter.get(own);
        const bool isKept = tuned != before && tuned != now;
        changes.push_back({name, std::string(info.label), valueText(before, info),
                           valueText(now, info),
                           isKept ? std::optional(valueText(tuned, info)) : std::nullopt});
        if (!isKept) parameter.set(own, now);
    }
}

void mergeWorld(World& world, const World& game, std::vector<GameChange>& changes) {
    mergeParameters(world, world.imported, game, "", changes);
    if (world.unsupportedSettings != game.unsupportedSettings) {
        const auto text = [](const World& each) {
            return each.unsupportedSettings.empty() ? tr("none")
                                                    : quotedList(each.unsupportedSettings, 5);
        };
        changes.push_back(
            {"", std::string(translatable("Settings not followed")), text(world), text(game), {}});
    }
    world.unsupportedSettings = game.unsupportedSettings;
    world.imported = game.imported;
}

void mergeBody(Body& body, const Body& game, std::vector<GameChange>& changes) {
    ImportedValues& imported = body.source.imported;
    const std::string before = imported.try_emplace(collidersKey, digestOf({})).first->second;
    if (digestOf(game.colliders) != before) {
        const bool isKept = digestOf(body.colliders) != before;
        changes.push_back(
            {body.name, std::string(translatable("Colliders")), tr("as imported"),
             tr("%1, changed", game.colliders.size()),
             isKept ? std::optional(tr("%1 of its own", body.colliders.size())) : std::nullopt});
        if (!isKept) body.colliders = game.colliders;
    }
    mergeParameters(body, imported, game, body.name, changes);
    // The game's new radius may not fit the designer's height, or the other way round.
    if (body.shape == BodyShape::capsule) body.height = std::max(body.height, 2.0 * body.radius);
    body.source = game.source;
}

// In a level its path tells it, and among several in another file its name in the game.
const Body* counterpartOf(const Body& body, const std::vector<Body>& bodies) {
    const auto name = body.source.imported.find(nameKey);
    const auto found = std::ranges::find_if(bodies, [&](const Body& each) {
        if (each.source.object != body.source.object) return false;
        return !each.source.object.empty() || bodies.size() == 1 ||
               (name != body.source.imported.end() &&
                each.source.imported.at(nameKey) == name->second);
    });
    return found == bodies.end() ? nullptr : &*found;
}

double pixelsPerMetreOf(const Scene& scene) {
    if (!scene.levels.empty()) return scene.levels.front().pixelsPerMetre;
    const auto known = scene.world.imported.find(scaleKey);
    const double scale = known == scene.world.imported.end()
                             ? 0.0
                             : QByteArray::fromStdString(known->second).toDouble();
    return scale > 0.0 ? scale : usualPixelsPerMetre;
}

}  // namespace

void rememberImportedValues(Import& import, double pixelsPerMetre) {
    Scene& scene = import.scene;
    scene.world.imported = valuesOf(scene.world);
    if (import.hasPixels) scene.world.imported[scaleKey] = nlohmann::json(pixelsPerMetre).dump();
    for (Body& body : scene.bodies) {
        ImportedValues& values = body.source.imported = valuesOf(body);
        values[nameKey] = nlohmann::json(body.name).dump(-1, ' ', false,
                                                         nlohmann::json::error_handler_t::replace);
        if (!body.colliders.empty()) values[collidersKey] = digestOf(body.colliders);
    }
}

bool isImported(const Scene& scene) {
    return !scene.levels.empty() || std::ranges::any_of(scene.bodies, [](const Body& body) {
        return !body.source.file.empty();
    });
}

bool isImportedFrom(const Scene& scene, const QString& path) {
    const auto isIt = [&](const std::string& file) {
        return !file.empty() && isSameFile(QString::fromStdString(file), path);
    };
    return std::ranges::any_of(scene.levels, isIt, &GameLevel::file) ||
           std::ranges::any_of(scene.bodies,
                               [&](const Body& body) { return isIt(body.source.file); });
}

ImportUpdate importAgain(Scene scene) {
    ImportUpdate update;
    std::optional<World> gameWorld;
    const double pixelsPerMetre = pixelsPerMetreOf(scene);
    std::map<std::string, Names> objectsByFile;
    for (const Body& body : scene.bodies)
        objectsByFile[body.source.file].insert(body.source.object);

    std::map<std::string, Import> imports;  // by file
    for (Body& body : scene.bodies) {
        const BodySource& source = body.source;
        if (source.file.empty()) continue;
        const auto [entry, isNew] = imports.try_emplace(source.file);
        try {
            if (isNew) {
                entry->second =
                    importObjects(QString::fromStdString(source.file),
                                  source.object.empty() ? std::nullopt
                                                        : std::optional(objectsByFile[source.file]),
                                  pixelsPerMetre);
            }
        } catch (const FileError& error) {
            update.unread.emplace_back(error.what());
        }
        const Body* game = counterpartOf(body, entry->second.scene.bodies);
        if (!game) {
            update.unread.push_back(
                tr("\"%1\" was not found in the game, so it stays as it is.", body.name));
            continue;
        }
        if (!gameWorld) gameWorld = entry->second.scene.world;
        mergeBody(body, *game, update.changes);
    }
    if (!gameWorld && !scene.levels.empty())
        gameWorld = importWorldOf(scene.levels.front()).scene.world;
    if (gameWorld && !scene.world.imported.empty())
        mergeWorld(scene.world, *gameWorld, update.changes);
    std::ranges::stable_partition(update.changes,
                                  [](const GameChange& change) { return change.object.empty(); });
    if (const auto problem = checkScene(scene))
        throw FileError(tr("with the game's new values, %1: %2", problem->key, problem->cause));
    update.scene = std::move(scene);
    return update;
}

}  // namespace arcwright
