#include "exchange/godot/godot_levels/godot_parts.h"
#include "scene/translation.h"

#include <glm/gtc/matrix_transform.hpp>

namespace arcwright {
namespace {

// In Godot's axes. Each of six ways to tip a cell over is followed by four quarter turns about z.
glm::dmat3 cellOrientation(unsigned index) {
    const glm::dmat3 aboutX(1, 0, 0, 0, 0, 1, 0, -1, 0);
    const glm::dmat3 aboutY(0, 0, -1, 0, 1, 0, 1, 0, 0);
    const glm::dmat3 aboutZ(0, 1, 0, -1, 0, 0, 0, 0, 1);
    glm::dmat3 axes = index < 16 ? glm::dmat3(1.0) : aboutY;
    for (unsigned turns = index < 16 ? index / 4 : index < 20 ? 0 : 2; turns > 0; --turns)
        axes = aboutX * axes;
    for (unsigned turns = index % 4; turns > 0; --turns) axes = aboutZ * axes;
    return axes;
}

// The library lists each shape, and then its transform.
std::vector<GodotShape> shapesOfItem(const Record& library, unsigned item, GodotShapes& shapes) {
    const Field* list = findField(library, "item/" + std::to_string(item) + "/shapes");
    const std::vector<Field> entries = list ? itemsOf(*list) : std::vector<Field>();
    std::vector<GodotShape> found;
    for (std::size_t at = 0; at + 1 < entries.size(); at += 2) {
        if (entries[at].text == "null") continue;
        for (GodotShape shape : shapes.of(entries[at])) {
            shape.place = mirroredPlace(matrixOf(entries[at + 1]), false) * shape.place;
            found.push_back(std::move(shape));
        }
    }
    return found;
}

}  // namespace

void addGridMap(const GodotNode& node, GodotParts& parts) {
    const Field* reference = referenceAt(node.fields, "mesh_library");
    const Field* data = findField(node.fields, "data");
    const Record entries = data ? entriesOf(*data) : Record();
    const Field* cells = findField(entries, "cells");
    if (!reference || !cells) return;
    const GodotResource library = parts.resources().resourceOf(*reference);
    if (!library.problem.empty()) return parts.leaveOut(node, library.problem);

    LevelPart part = parts.partOf(node, layersAt(node.fields, "collision_layer"),
                                  referenceAt(node.fields, "physics_material"));
    const glm::dvec3 size = vectorAt(node.fields, "cell_size", glm::dvec3(2.0));
    const double scale = numberAt(node.fields, "cell_scale", 1.0);
    const auto centring = [&](const char* key) {
        return flagAt(node.fields, key, true) ? 0.5 : 0.0;
    };
    const glm::dvec3 centre(centring("cell_center_x"), centring("cell_center_y"),
                            centring("cell_center_z"));
    std::map<unsigned, std::vector<GodotShape>> items;
    const std::vector<double> numbers = groupedNumbersOf(*cells, 3);
    const auto word = [&](std::size_t at) {
        if (std::abs(numbers[at]) > allLayers.bits)
            refuse(*cells, tr("must have numbers of 32 bits"));
        return static_cast<std::uint32_t>(static_cast<std::int64_t>(numbers[at]));
    };
    for (std::size_t at = 0; at < numbers.size(); at += 3) {
        const glm::ivec3 cell(static_cast<std::int16_t>(word(at)),
                              static_cast<std::int16_t>(word(at) >> 16U),
                              static_cast<std::int16_t>(word(at + 1)));
        const auto [item, isNew] = items.try_emplace(word(at + 2) & 0xFFFFU);
        if (isNew) item->second = shapesOfItem(library.fields, item->first, parts.shapes());
        glm::dmat4 place(cellOrientation((word(at + 2) >> 16U & 0x1FU) % 24) * scale);
        place[3] = {(glm::dvec3(cell) + centre) * size, 1.0};
        part.name = partPathOf(node) + '/' + std::to_string(cell.x) + ',' + std::to_string(cell.y) +
                    ',' + std::to_string(cell.z);
        for (const GodotShape& shape : item->second)
            parts.add(part, shape, node.place * mirroredPlace(place, false), node.heading);
    }
}

}  // namespace arcwright
