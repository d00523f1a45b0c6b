#include "exchange/godot/godot_levels/godot_parts.h"
#include "scene/translation.h"

#include <QtEndian>
#include <glm/gtc/matrix_transform.hpp>

namespace arcwright {
namespace {

// The top bits of a cell's alternative.
enum TileTurn : unsigned { flipsX = 1U << 12U, flipsY = 1U << 13U, transposes = 1U << 14U };

struct TileCell {
    glm::ivec2 at;
    unsigned source;
    glm::uvec2 inAtlas;
    unsigned alternative;
};

std::vector<TileCell> cellsIn(std::string_view bytes, const Field& field) {
    constexpr std::size_t cellBytes = 12;
    if (bytes.size() % cellBytes != 0) refuse(field, tr("must have 12 bytes for each cell"));
    std::vector<TileCell> cells;
    for (; !bytes.empty(); bytes.remove_prefix(cellBytes)) {
        const auto value = [&](std::size_t at) {
            return qFromLittleEndian<quint16>(&bytes[2 * at]);
        };
        cells.push_back({{static_cast<std::int16_t>(value(0)), static_cast<std::int16_t>(value(1))},
                         value(2),
                         {value(3), value(4)},
                         value(5)});
    }
    return cells;
}

// A TileMap has the same bytes in numbers of 32 bits.
std::string bytesOfWords(const Field& field) {
    std::string bytes;
    for (const double number : numbersOf(field, 0)) {
        if (std::abs(number) > allLayers.bits) refuse(field, tr("must have numbers of 32 bits"));
        const auto word = static_cast<std::uint32_t>(static_cast<std::int64_t>(number));
        for (const unsigned shift : {0U, 8U, 16U, 24U}) bytes += static_cast<char>(word >> shift);
    }
    return bytes;
}

// Where a tile set puts its cells.
class TileGrid {
public:
    explicit TileGrid(const Record& set)
        : m_size(vectorAt(set, "tile_size", glm::dvec3(16.0))),
          m_shape(static_cast<CellShape>(integerAt(set, "tile_shape", 0, 0, 3))),
          m_layout(static_cast<Layout>(integerAt(set, "tile_layout", 0, 0, 5))),
          m_isVertical(integerAt(set, "tile_offset_axis", 0, 0, 1) == 1) {}

    // In Godot's axes.
    glm::dvec2 centreOf(const glm::ivec2& cell) const {
        if (m_shape == CellShape::square) return (glm::dvec2(cell) + 0.5) * m_size;
        glm::dvec2 at = m_isVertical ? inColumns(cell) : inRows(cell);
        at[m_isVertical ? 0 : 1] *= m_shape == CellShape::isometric ? 0.5
                                    : m_shape == CellShape::hexagon ? 0.75
                                                                    : 1.0;
        return (at + 0.5) * m_size;
    }

private:
    enum class CellShape { square, isometric, halfOffset, hexagon };
    enum class Layout {
        stacked,
        stackedOffset,
        stairsRight,
        stairsDown,
        diamondRight,
        diamondDown
    };

    double stagger(int line) const {
        return (line % 2 != 0) == (m_layout == Layout::stacked) ? 0.5 : 0.0;
    }

    glm::dvec2 inRows(const glm::ivec2& c) const {
        switch (m_layout) {
            case Layout::stairsRight: return {c.x + c.y / 2.0, c.y};
            case Layout::stairsDown: return {c.x / 2.0, 2 * c.y + c.x};
            case Layout::diamondRight: return {(c.x + c.y) / 2.0, c.y - c.x};
            case Layout::diamondDown: return {(c.x - c.y) / 2.0, c.y + c.x};
            default: return {c.x + stagger(c.y), c.y};
        }
    }

    glm::dvec2 inColumns(const glm::ivec2& c) const {
        switch (m_layout) {
            case Layout::stairsRight: return {2 * c.x + c.y, c.y / 2.0};
            case Layout::stairsDown: return {c.x, c.y + c.x / 2.0};
            case Layout::diamondRight: return {c.x + c.y, (c.y - c.x) / 2.0};
            case Layout::diamondDown: return {c.x - c.y, (c.y + c.x) / 2.0};
            default: return {c.x, c.y + stagger(c.x)};
        }
    }

    glm::dvec2 m_size;
    CellShape m_shape;
    Layout m_layout;
    bool m_isVertical;
};

// Most tiles are rectangles, and a box is much cheaper than a polygon.
GodotShape tileShape(std::vector<glm::dvec2> points, unsigned turn) {
    glm::dvec2 low(1e300);
    glm::dvec2 high(-1e300);
    for (glm::dvec2& point : points) {
        if ((turn & transposes) != 0) std::swap(point.x, point.y);
        point *= glm::dvec2((turn & flipsX) != 0 ? -1 : 1, (turn & flipsY) != 0 ? 1 : -1);
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    const std::array corners{low, glm::dvec2(low.x, high.y), high, glm::dvec2(high.x, low.y)};
    if (!std::ranges::is_permutation(points, corners))
        return {.kind = Shape::polygon, .points = std::move(points)};
    return {.place = glm::translate(glm::dmat4(1.0), glm::dvec3((low + high) / 2.0, 0.0)),
            .size = {high - low, 1.0}};
}

class TileMapReader {
public:
    TileMapReader(const GodotNode& node, const Record& set, GodotParts& parts)
        : m_node(node), m_set(set), m_grid(set), m_parts(parts) {
        for (std::string layer;
             set.contains((layer = layerKey(m_layers.size())) + "collision_layer");) {
            m_layers.push_back(parts.partOf(node, layersAt(set, layer + "collision_layer"),
                                            referenceAt(set, layer + "physics_material")));
        }
    }

    void add(const std::vector<TileCell>& cells, const std::string& path, bool collides) {
        for (const TileCell& cell : cells) {
            const Tile& tile = tileOf(cell);
            const std::string name =
                path + '/' + std::to_string(cell.at.x) + ',' + std::to_string(cell.at.y);
            const glm::dmat4 place = glm::translate(
                m_node.place, glm::dvec3(m_grid.centreOf(cell.at) * glm::dvec2(1, -1), 0.0));
            if (tile.scene) m_scenes.push_back({*tile.scene, name, place});
            if (!collides) continue;
            for (const auto& [layer, shape] : tile.shapes) {
                LevelPart part = m_layers[layer];
                part.name = name;
                m_parts.add(std::move(part), shape, place, m_node.heading);
            }
        }
    }

    std::vector<SceneTile> takeScenes() { return std::move(m_scenes); }

private:
    struct Tile {
        std::vector<std::pair<std::size_t, GodotShape>> shapes;  // each with its physics layer
        const Field* scene = nullptr;
    };

    static std::string layerKey(std::size_t layer) {
        return "physics_layer_" + std::to_string(layer) + '/';
    }

    const Tile& tileOf(const TileCell& cell) {
        const auto [entry, isNew] =
            m_tiles.try_emplace({cell.source, cell.inAtlas.x, cell.inAtlas.y, cell.alternative});
        Tile& tile = entry->second;
        if (!isNew) return tile;
        const Field* reference = referenceAt(m_set, "sources/" + std::to_string(cell.source));
        if (!reference) return tile;
        const GodotResource source = m_parts.resources().resourceOf(*reference);
        if (!source.problem.empty()) m_parts.leaveOut(m_node, source.problem);
        const std::string alternative = std::to_string(cell.alternative % flipsX);
        tile.scene = referenceAt(source.fields, "scenes/" + alternative + "/scene");
        const std::string key = std::to_string(cell.inAtlas.x) + ':' +
                                std::to_string(cell.inAtlas.y) + '/' + alternative + '/';
        for (std::size_t layer = 0; layer < m_layers.size(); ++layer) {
            const std::string start = key + layerKey(layer) + "polygon_";
            for (auto each = source.fields.lower_bound(start);
                 each != source.fields.end() && each->first.starts_with(start); ++each) {
                const Field& field = each->second;
                if (field.key.ends_with("/one_way") && flagOf(field)) noteOneWay();
                if (!field.key.ends_with("/points")) continue;
                if (std::vector<glm::dvec2> points = pointsOf(field); points.size() >= 3)
                    tile.shapes.emplace_back(layer, tileShape(std::move(points), cell.alternative));
            }
        }
        return tile;
    }

    void noteOneWay() {
        if (!std::exchange(m_hasOneWay, true)) m_parts.note(m_node, tr(oneWayNote));
    }

    const GodotNode& m_node;
    const Record& m_set;
    TileGrid m_grid;
    GodotParts& m_parts;
    std::vector<LevelPart> m_layers;
    std::map<std::array<unsigned, 4>, Tile> m_tiles;
    std::vector<SceneTile> m_scenes;
    bool m_hasOneWay = false;
};

}  // namespace

std::vector<SceneTile> addTileMap(const GodotNode& node, GodotParts& parts) {
    const Field* reference = referenceAt(node.fields, "tile_set");
    if (!reference || !flagAt(node.fields, "enabled", true)) return {};
    const GodotResource set = parts.resources().resourceOf(*reference);
    if (!set.problem.empty()) {
        parts.leaveOut(node, set.problem);
        return {};
    }
    if (numberAt(node.fields, "format", 2.0) < 2.0 ||
        std::ranges::any_of(set.fields,
                            [](const auto& each) { return each.first.ends_with("/tile_mode"); })) {
        parts.leaveOut(node, tr("Its tiles are from Godot 3. Open and save the scene in Godot 4"));
        return {};
    }
    TileMapReader reader(node, set.fields, parts);
    for (const auto& [key, field] : node.fields) {
        if (key == "tile_map_data") {
            const std::string bytes = bytesOf(field);
            if (bytes.empty()) continue;
            if (!bytes.starts_with(std::string(2, '\0')))
                refuse(field, tr("is of a newer version"));
            reader.add(cellsIn(std::string_view(bytes).substr(2), field), partPathOf(node),
                       flagAt(node.fields, "collision_enabled", true));
        } else if (key.starts_with("layer_") && key.ends_with("/tile_data")) {
            const std::string layer = key.substr(0, key.find('/'));
            if (flagAt(node.fields, layer + "/enabled", true))
                reader.add(cellsIn(bytesOfWords(field), field), partPathOf(node) + '/' + layer,
                           true);
        }
    }
    return reader.takeScenes();
}

}  // namespace arcwright
