#include "viewport/rendering/sprite_atlas.h"

#include <QPainter>

#include <bit>

namespace arcwright::ui {

SpriteAtlas::SpriteAtlas() { setSize({1, 1}); }  // Qt 3D crashes on one that has no size

std::vector<Primitive> SpriteAtlas::pack(std::vector<Sprite> sprites, double pixelRatio) {
    const int width = qRound(640 * pixelRatio);
    std::vector<Primitive> primitives;
    QPoint cursor;
    int bottom = 1;
    for (Sprite& sprite : sprites) {
        const QRect onScreen(sprite.place.topLeft() * pixelRatio, sprite.place.size() * pixelRatio);
        if (cursor.x() + onScreen.width() > width) cursor = {0, bottom};
        sprite.place = QRect(cursor, onScreen.size());
        primitives.push_back(
            {glm::vec4(onScreen.x(), onScreen.y(), onScreen.width(), onScreen.height()),
             glm::vec4(cursor.x(), cursor.y(), 0, 0)});
        bottom = std::max(bottom, cursor.y() + onScreen.height());
        cursor.rx() += onScreen.width();
    }
    m_sprites = std::move(sprites);
    m_pixelRatio = pixelRatio;
    // It only grows, since a new size is a new texture. Setting one also repaints.
    const QSize needed(
        width, std::max(height(), static_cast<int>(std::bit_ceil(static_cast<unsigned>(bottom)))));
    needed == size() ? update() : setSize(needed);
    return primitives;
}

void SpriteAtlas::paint(QPainter* painter) {
    painter->setCompositionMode(QPainter::CompositionMode_Source);
    painter->fillRect(QRect({}, size()), Qt::transparent);
    painter->setCompositionMode(QPainter::CompositionMode_SourceOver);
    painter->setRenderHint(QPainter::Antialiasing);
    for (const Sprite& sprite : m_sprites) {
        painter->save();
        painter->setClipRect(sprite.place);
        painter->translate(sprite.place.topLeft());
        painter->scale(m_pixelRatio, m_pixelRatio);
        sprite.paint(*painter);
        painter->restore();
    }
}

}  // namespace arcwright::ui
