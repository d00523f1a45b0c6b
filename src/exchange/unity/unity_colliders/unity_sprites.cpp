#include "exchange/unity/unity_colliders/unity_sprites.h"

#include "collision/polygon.h"
#include "exchange/unity/unity_colliders/unity_shapes.h"
#include "formats/files.h"
#include "scene/translation.h"

#include <png.h>
#include <QFileInfo>

namespace arcwright {
namespace {

// In pixels, from the texture's lower left corner.
struct SpriteRect {
    glm::dvec2 corner;
    glm::dvec2 size;
};

AlphaMask alphaOfPng(const std::string& bytes) {
    constexpr png_uint_32 longestSide = 8192;
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    if (png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()) == 0) return {};
    if (std::max(image.width, image.height) > longestSide) {
        png_image_free(&image);
        return {};
    }
    image.format = PNG_FORMAT_GA;
    std::vector<std::uint8_t> pixels(std::size_t{2} * image.width * image.height);
    if (png_image_finish_read(&image, nullptr, pixels.data(), 0, nullptr) == 0) return {};
    AlphaMask mask{static_cast<int>(image.width), static_cast<int>(image.height), {}};
    for (std::size_t at = 1; at < pixels.size(); at += 2) mask.alpha.push_back(pixels[at]);
    return mask;
}

// Nothing if the rectangle is not all within the texture.
std::optional<AlphaMask> cutOut(const AlphaMask& texture, const SpriteRect& rect) {
    const glm::dvec2 far = rect.corner + rect.size;
    if (std::min({rect.corner.x, rect.corner.y, rect.size.x - 1.0, rect.size.y - 1.0,
                  texture.width - far.x, texture.height - far.y}) < 0.0)
        return std::nullopt;
    const glm::ivec2 corner(rect.corner);
    AlphaMask part{static_cast<int>(rect.size.x), static_cast<int>(rect.size.y), {}};
    const std::ptrdiff_t top = texture.height - corner.y - part.height;
    for (std::ptrdiff_t row = top; row < top + part.height; ++row) {
        const auto first = texture.alpha.begin() + row * texture.width + corner.x;
        part.alpha.insert(part.alpha.end(), first, first + part.width);
    }
    return part;
}

// As a share of the sprite's size, from its lower left corner.
glm::dvec2 spritePivotOf(const Property& sprite) {
    static constexpr std::array<glm::dvec2, 9> aligned{
        {{0.5, 0.5}, {0, 1}, {0.5, 1}, {1, 1}, {0, 0.5}, {1, 0.5}, {0, 0}, {0.5, 0}, {1, 0}}};
    const auto alignment = static_cast<std::size_t>(sprite["alignment"].integer());
    return alignment < aligned.size() ? aligned.at(alignment)
                                      : glm::dvec2(sprite.anyOf({"pivot", "spritePivot"}).vector());
}

Property spriteInSheet(const Property& importer, std::int64_t id) {
    const std::vector<Property> sprites = importer["spriteSheet"]["sprites"].items();
    for (const Property& sprite : sprites) {
        if (sprite["internalID"].integer() == id) return sprite;
    }
    const std::string name = recycledNamesIn(importer)[id];
    for (const Property& sprite : sprites) {
        if (sprite["name"].text() == name) return sprite;
    }
    throw UnreadAsset(tr("Its tile's sprite was not found in its texture"));
}

// A tile with only its corners nicked stays a rectangle, so that it joins its neighbours.
void traceSprite(const AlphaMask& mask, double pixelsPerUnit, SpriteShape& shape) {
    constexpr double nearlyFull = 0.98;
    constexpr double tolerance = 1.0;  // pixels
    const auto solid =
        std::ranges::count_if(mask.alpha, [](std::uint8_t alpha) { return alpha >= 128; });
    if (static_cast<double>(solid) >= nearlyFull * mask.width * mask.height) return;
    shape.note =
        tr("A tile's outline is traced from its sprite, and Unity's may differ by a few pixels");
    shape.outlines = tracePolygons(mask, tolerance);
    for (std::vector<glm::dvec2>& outline : shape.outlines) {
        for (glm::dvec2& point : outline)
            point = shape.centre - shape.size / 2.0 + point / pixelsPerUnit;
    }
    shape.size = {0, 0};
}

}  // namespace

const AlphaMask& UnitySprites::alphaOf(const QString& texture) {
    const auto [entry, isNew] = m_masks.try_emplace(texture);
    if (isNew && m_project.mayRead(texture) && QFileInfo(texture).isFile())
        entry->second = alphaOfPng(readFile(texture, limits::engineFileMebibytes));
    return entry->second;
}

SpriteShape UnitySprites::shapeOf(const UnityReference& sprite) {
    if (sprite.id == 0) return {};
    const QString path = m_project.findAsset(
        sprite.guid, {".png", ".jpg", ".jpeg", ".psd", ".tga", ".tif", ".tiff", ".gif", ".bmp"});
    if (path.isEmpty()) throw UnreadAsset(tr("Its tile's sprite was not found in the project"));
    const Property importer = m_project.metaOf(path)["TextureImporter"];
    const bool isSheet = importer["spriteMode"].integer() == 2;
    const Property values = isSheet ? spriteInSheet(importer, sprite.id) : importer;
    const Property saved = values["rect"];
    const SpriteRect rect = isSheet
                                ? SpriteRect{{saved["x"].number(), saved["y"].number()},
                                             {saved["width"].number(), saved["height"].number()}}
                                : SpriteRect{{0, 0}, {alphaOf(path).width, alphaOf(path).height}};
    if (rect.size.x == 0.0)
        throw UnreadAsset(tr("Its tile's sprite is not a PNG file that can be read"));

    const double pixelsPerUnit = importer["spritePixelsToUnits"].number(100.0);
    SpriteShape shape;
    shape.size = rect.size / pixelsPerUnit;
    shape.centre = (0.5 - spritePivotOf(values)) * shape.size;
    for (const Property& drawn :
         (isSheet ? values : importer["spriteSheet"])["physicsShape"].items()) {
        for (glm::dvec2& point : shape.outlines.emplace_back(pointsIn(drawn)))
            point = shape.centre + point / pixelsPerUnit;
    }
    if (!shape.outlines.empty()) return shape;
    if (const std::optional<AlphaMask> mask = cutOut(alphaOf(path), rect)) {
        traceSprite(*mask, pixelsPerUnit, shape);
    } else {
        shape.note =
            tr("A tile whose sprite is not a PNG file that can be read fills its rectangle");
    }
    return shape;
}

}  // namespace arcwright
