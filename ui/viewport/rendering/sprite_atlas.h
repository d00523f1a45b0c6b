// Sprites, packed into one small texture.
#pragma once

#include "viewport/rendering/primitives.h"

#include <Qt3DRender/QPaintedTextureImage>

namespace arcwright::ui {

class SpriteAtlas final : public Qt3DRender::QPaintedTextureImage {
public:
    SpriteAtlas();

    // Paints the sprites, and returns the primitives that put them on screen.
    std::vector<Primitive> pack(std::vector<Sprite> sprites, double pixelRatio);

private:
    void paint(QPainter* painter) override;

    std::vector<Sprite> m_sprites;  // with their places in the atlas, in device pixels
    double m_pixelRatio = 1.0;
};

}  // namespace arcwright::ui
