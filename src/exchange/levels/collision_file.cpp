// The *.collision.json file that our editor scripts write. docs/game-projects.md has its format.
#include "exchange/levels/level_readers.h"
#include "formats/file_error.h"
#include "formats/files.h"
#include "formats/scenes/json_text.h"
#include "formats/scenes/json_values.h"
#include "scene/text.h"
#include "scene/translation.h"
#include "scene/validation.h"

#include <glm/gtc/matrix_transform.hpp>
#include <nlohmann/json.hpp>

namespace arcwright {
namespace {

using Json = nlohmann::json;

// A JSON object, with its path in the file for messages.
struct Entry {
    const Json& json;
    std::string path;

    const Json& at(const std::string& key) const {
        if (!json.is_object()) refuseValue(path, tr("an object, { ... }"), json);
        if (!json.contains(key)) throw FileError(path + key + ": " + tr("is missing"));
        return json[key];
    }

    template <typename Type>
    Type value(const std::string& key, const Type& like = {}) const {
        return std::get<Type>(valueFromJson(at(key), {}, like, path + key));
    }

    template <typename Type>
    Type valueOr(const std::string& key, const Type& otherwise) const {
        return json.contains(key) ? value(key, otherwise) : otherwise;
    }

    const Json& list(const std::string& key) const {
        static const Json none = Json::array();
        if (!json.contains(key)) return none;
        if (!json[key].is_array()) refuseValue(path + key, tr("a list, [ ... ]"), json[key]);
        return json[key];
    }

    // From one flat list of numbers.
    template <glm::length_t size, typename Number>
    std::vector<glm::vec<size, Number>> vectors(const std::string& key) const {
        constexpr double lowest = std::is_unsigned_v<Number> ? 0.0 : -1e9;
        const Json& numbers = list(key);
        if (numbers.size() % size != 0)
            throw FileError(path + key + ": " + tr("must have its numbers in groups of %1", size));
        std::vector<glm::vec<size, Number>> found(numbers.size() / size);
        for (std::size_t index = 0; const Json& number : numbers) {
            if (!number.is_number() || number < lowest || number > 1e9)
                refuseValue(itemOf(path + key, index),
                            tr("a number from %1 to 1e9", shortestText(lowest)), number);
            found[index / size][static_cast<int>(index % size)] =
                static_cast<Number>(number.get<double>());
            ++index;
        }
        return found;
    }

    void forEach(const std::string& key, const std::function<void(const Entry&)>& visit) const {
        for (std::size_t index = 0; const Json& item : list(key))
            visit({item, itemOf(key, index++) + '.'});
    }
};

glm::dmat4 placeIn(const Entry& entry, double unit) {
    const std::vector<glm::dvec3> columns = entry.vectors<3, double>("transform");
    if (columns.size() != 4)
        throw FileError(entry.path +
                        "transform: " + tr("must have 12 numbers: three axes and the origin"));
    return glm::scale(glm::dmat4(1.0), glm::dvec3(unit)) *
           glm::dmat4(glm::dmat4x3(columns[0], columns[1], columns[2], columns[3]));
}

LevelPart partIn(const Entry& entry) {
    LevelPart part;
    part.name = entry.value<std::string>("name");
    part.role = entry.valueOr("trigger", false) ? PartRole::trigger : PartRole::solid;
    part.layers = entry.valueOr("layers", part.layers);
    part.collidesWith = entry.valueOr("collidesWith", part.collidesWith);
    entry.at("shape");
    for (const char* key : {"shape", "size", "radius", "height", "friction", "restitution",
                            "frictionCombine", "restitutionCombine"}) {
        if (!entry.json.contains(key)) continue;
        const Parameter<Obstacle>& parameter = parameterOf<Obstacle>(key);
        const Value value =
            valueFromJson(entry.json[key], parameter.info, parameter.get(part), entry.path + key);
        if (const auto cause = checkValue(value, Limit::notNegative))
            throw FileError(entry.path + key + ": " + *cause);
        parameter.set(part, value);
    }
    return part;
}

using Meshes = std::vector<std::shared_ptr<const Mesh>>;

void addCollider(const Entry& entry, const Meshes& meshes, double unit, LevelBuilder& level) {
    const LevelPart part = partIn(entry);
    const glm::dmat4 place = placeIn(entry, unit);
    const auto mesh = [&] {
        const Json& index = entry.at("mesh");
        if (!isWholeNumber(index, static_cast<double>(meshes.size()) - 1.0))
            refuseValue(entry.path + "mesh", tr("the number of one of the meshes, from 0"), index);
        return meshes[index.get<std::size_t>()];
    };
    switch (part.shape) {
        case Shape::plane: return level.addPlane(part, place);
        case Shape::box: return level.addBox(part, place, part.size * unit);
        case Shape::sphere: return level.addSphere(part, place, part.radius * unit);
        case Shape::capsule:
            return level.addCapsule(part, place, part.radius * unit, part.height * unit);
        case Shape::cylinder:
            return level.addCylinder(part, place, part.radius * unit, part.height * unit);
        case Shape::mesh: return level.addMesh(part, place, mesh());
        case Shape::hull: return level.addHull(part, place, mesh());
        case Shape::polygon:
            return level.addPolygon(part, place, entry.vectors<2, double>("points"));
        case Shape::polyline:
            return level.addPolyline(part, place, entry.vectors<2, double>("points"));
    }
}

void readCollision(const Entry& top, double pixelsPerMetre, LevelBuilder& level) {
    if (top.at("version") != 1)
        refuseValue("version", tr("1; update Arcwright to read a newer file"), top.at("version"));
    LevelContents& contents = level.contents();
    contents.is2d = top.valueOr("dimensions", 3.0) == 2.0;
    contents.hasPixels = top.valueOr("pixels", false);
    const double unit = contents.hasPixels ? 1.0 / pixelsPerMetre : 1.0;
    const Json& names = top.list("layerNames");
    for (std::size_t layer = 0; layer < std::min(names.size(), contents.layerNames.size());
         ++layer) {
        if (names[layer].is_string())
            contents.layerNames.at(layer) = names[layer].get<std::string>();
    }
    Meshes meshes;
    top.forEach("meshes", [&](const Entry& entry) {
        std::vector<glm::vec3> vertices = entry.vectors<3, float>("vertices");
        meshes.push_back(
            entry.list("triangles").empty()
                ? pointCloudOf(std::move(vertices))
                : meshIfSound(std::move(vertices), entry.vectors<3, unsigned>("triangles")));
    });
    top.at("colliders");
    top.forEach("colliders", [&](const Entry& entry) { addCollider(entry, meshes, unit, level); });
    top.forEach("unread", [&](const Entry& entry) {
        level.addUnread(
            entry.value<std::string>("name"), entry.value<std::string>("reason"), {},
            entry.json.contains("transform") ? std::optional(placeIn(entry, unit)) : std::nullopt);
    });
}

}  // namespace

void readCollisionFile(const QString& path, double pixelsPerMetre, LevelBuilder& level) {
    constexpr qint64 maxMebibytes = 256;
    const std::string text = readFile(path, maxMebibytes);
    try {
        readCollision({parseJson(text), ""}, pixelsPerMetre, level);
    } catch (const FileError& error) {
        throw FileError(path.toStdString() + ": " + error.what());
    }
}

}  // namespace arcwright
