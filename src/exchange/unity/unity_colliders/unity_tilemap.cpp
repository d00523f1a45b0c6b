// A TilemapCollider2D saves no shapes. They follow from the tiles, their sprites and the grid.
#include "exchange/unity/unity_colliders/unity_shapes.h"
#include "exchange/unity/unity_colliders/unity_sprites.h"
#include "scene/translation.h"

#include <glm/gtc/matrix_transform.hpp>

namespace arcwright {
namespace {

enum class TileCollider { none, sprite, cell };

TileCollider colliderOfTile(UnityProject& project, const Property& reference) {
    static const AssetType tileType{translatable("tile"), {".asset"}};
    if (reference.reference().id == 0) return TileCollider::none;
    const Property type =
        project.objectAt(reference, tileType)
            .anyOf({"m_ColliderType", "m_DefaultColliderType", "m_TileColliderType"});
    if (!type) throw UnreadAsset(tr("A script decides whether some of its tiles are solid"));
    return static_cast<TileCollider>(std::clamp<std::int64_t>(type.integer(), 0, 2));
}

glm::dmat4 matrixIn(const Property& values) {
    glm::dmat4 matrix(1.0);
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 4; ++column) {
            double& entry = matrix[column][row];
            entry = values['e' + std::to_string(row) + std::to_string(column)].number(entry);
        }
    }
    return matrix;
}

// A tile map lists its tiles, sprites and matrices once each. Each is read when a tile needs it.
template <typename Value>
class TileTable {
public:
    TileTable(const Property& list, std::function<Value(const Property&)> read)
        : m_entries(list.items()), m_values(m_entries.size()), m_read(std::move(read)) {}

    const Value& at(const Property& index) {
        const auto number = static_cast<std::size_t>(index.integer());
        if (number >= m_entries.size()) throw UnreadAsset(tr("Some of its tiles are damaged"));
        std::optional<Value>& value = m_values[number];
        if (!value) value = m_read(m_entries[number]["m_Data"]);
        return *value;
    }

private:
    std::vector<Property> m_entries;
    std::vector<std::optional<Value>> m_values;
    std::function<Value(const Property&)> m_read;
};

using Cells = std::set<std::pair<std::int64_t, std::int64_t>>;  // by row, then by column

// As few and as wide as is easy, so that a floor has no seams to catch on.
void addBlocks(Cells cells, const glm::dmat4& place, const glm::dvec2& cellSize,
               ColliderShapes& to) {
    while (!cells.empty()) {
        const auto [bottom, left] = *cells.begin();
        std::int64_t right = left;
        while (cells.erase({bottom, right}) != 0) ++right;
        const auto takeRow = [&, left = left](std::int64_t row) {
            for (std::int64_t column = left; column < right; ++column) {
                if (!cells.contains({row, column})) return false;
            }
            cells.erase(cells.find({row, left}), cells.lower_bound({row, right}));
            return true;
        };
        std::int64_t top = bottom + 1;
        while (takeRow(top)) ++top;
        to.shapes.push_back(rectangleAt(place,
                                        glm::dvec2(left + right, bottom + top) / 2.0 * cellSize,
                                        glm::dvec2(right - left, top - bottom) * cellSize));
    }
}

Property gridAbove(const GameObject& object) {
    for (const GameObject* each = &object; each; each = each->parent) {
        const UnityObject* grid = each->component("Grid");
        if (!grid) continue;
        if (grid->values()["m_CellLayout"].flag() || grid->values()["m_CellSwizzle"].flag())
            throw UnreadAsset(tr("Only a tile map on a rectangular grid in x and y is read"));
        return grid->values();
    }
    return {};
}

bool fillsCell(const PlacedShape& shape, const glm::dvec2& centre, const glm::dvec2& cellSize) {
    const glm::dvec2 extent = glm::abs(glm::dvec2(shape.place * glm::dvec4(shape.size, 0.0)));
    const bool isUpright = std::abs(shape.place[0].x * shape.place[0].y) < 1e-5;
    return shape.shape == Shape::box && isUpright &&
           glm::distance(glm::dvec2(shape.place[3]), centre) + glm::distance(extent, cellSize) <
               1e-4;
}

}  // namespace

ColliderShapes shapesOfTilemap(UnityProject& project, const GameObject& object,
                               const glm::dmat4& place) {
    const UnityObject* tilemap = object.component("Tilemap");
    if (!tilemap) return {};
    const Property map = tilemap->values();
    const Property grid = gridAbove(object);
    const glm::dvec2 cellSize = grid["m_CellSize"].vector(glm::dvec3(1.0));
    const glm::dvec2 pitch = cellSize + glm::dvec2(grid["m_CellGap"].vector());
    const glm::dvec2 anchor = glm::dvec2(map["m_TileAnchor"].vector(glm::dvec3(0.5))) * cellSize;
    const glm::dmat4 orientation = matrixIn(map["m_TileOrientationMatrix"]);
    TileTable<TileCollider> kinds(map["m_TileAssetArray"], [&](const Property& tile) {
        return colliderOfTile(project, tile);
    });
    UnitySprites textures(project);
    TileTable<SpriteShape> sprites(map["m_TileSpriteArray"], [&](const Property& sprite) {
        return textures.shapeOf(sprite.reference());
    });
    TileTable<glm::dmat4> matrices(map["m_TileMatrixArray"], matrixIn);

    ColliderShapes found;
    Cells whole;
    const auto addTile = [&](const glm::dvec2& cell, const Property& tile) {
        const TileCollider kind = kinds.at(tile["m_TileIndex"]);
        if (kind == TileCollider::none) return;
        const glm::dmat4 inMap =
            glm::translate(glm::dmat4(1.0), {cell * pitch + anchor, 0.0}) * orientation *
            (map["m_TileMatrixArray"] ? matrices.at(tile["m_TileMatrixIndex"]) : glm::dmat4(1.0));
        const SpriteShape& shape = kind == TileCollider::sprite
                                       ? sprites.at(tile["m_TileSpriteIndex"])
                                       : SpriteShape{{}, cellSize / 2.0 - anchor, cellSize};
        if (!shape.note.empty()) found.notes.insert(shape.note);
        for (const std::vector<glm::dvec2>& outline : shape.outlines)
            found.shapes.push_back(
                {.shape = Shape::polygon, .place = place * inMap, .points = outline});
        if (!shape.outlines.empty() || shape.size == glm::dvec2(0.0)) return;
        if (fillsCell(rectangleAt(inMap, shape.centre, shape.size), (cell + 0.5) * pitch, pitch)) {
            whole.emplace(std::llround(cell.y), std::llround(cell.x));
        } else {
            found.shapes.push_back(rectangleAt(place * inMap, shape.centre, shape.size));
        }
    };
    for (const Property& entry : map["m_Tiles"].items()) {
        try {
            addTile(glm::clamp(entry["first"].vector(), -1e9, 1e9), entry["second"]);
        } catch (const UnreadAsset& unread) {
            found.unread.insert(unread.what());
        }
    }
    addBlocks(std::move(whole), place, pitch, found);
    return found;
}

}  // namespace arcwright
