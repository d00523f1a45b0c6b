#include "document/palette.h"

#include <array>

namespace arcwright::ui {
namespace {

// Bright on the dark theme, and with neighbours that differ in more than red against green.
constexpr std::array<std::uint32_t, 8> moverColors{0xffb347, 0x4fc3f7, 0xf472b6, 0x8bd96f,
                                                   0xb79cff, 0xff7a6b, 0x45d6c0, 0xf2e263};
constexpr std::uint32_t obstacleColor = 0x7d8aa0;

}  // namespace

void assignColors(Scene& scene) {
    std::vector<Object*> objects;
    forEachMover(scene, [&](Object& mover) { objects.push_back(&mover); });
    for (Recording& recording : scene.recordings) objects.push_back(&recording);
    std::map<std::uint32_t, int> uses;
    for (const Object* object : objects) ++uses[object->color.rgb.value_or(0)];
    for (Object* object : objects) {
        if (object->color.rgb) continue;
        const std::uint32_t rarest =
            std::ranges::min(moverColors, {}, [&](std::uint32_t rgb) { return uses[rgb]; });
        object->color.rgb = rarest;
        ++uses[rarest];
    }
}

QColor colorAfter(const QColor& first, std::size_t places) {
    const auto start = static_cast<std::size_t>(
        std::ranges::find(moverColors, first.rgb() & 0xFFFFFFU) - moverColors.begin());
    return places == 0 ? first
                       : QColor::fromRgb(moverColors.at((start + places) % moverColors.size()));
}

QColor colorOf(const Object& object) {
    return QColor::fromRgb(object.color.rgb.value_or(obstacleColor));
}

QColor colorOf(const LevelPart& part) {
    // Muted, so that arcs stand out. In the order of Shape.
    constexpr std::array<std::uint32_t, 9> byShape{obstacleColor, 0x7f94b8, 0xb08f9c,
                                                   0x8a9c94,      0x9c90b8, 0x7fa8ac,
                                                   0xb0a184,      0x8fa07f, 0x8fa07f};
    if (part.role != PartRole::solid)
        return QColor::fromRgb(part.role == PartRole::trigger ? 0x6fd08c : 0xf0c05a);
    return QColor::fromRgb(
        part.color.rgb.value_or(byShape.at(static_cast<std::size_t>(part.shape))));
}

// The golden angle keeps neighbours in the list far apart in hue.
QColor colorOf(Engine engine) {
    return QColor::fromHsv((150 + 137 * static_cast<int>(engine)) % 360, 120, 245);
}

}  // namespace arcwright::ui
