// The physics shapes of sprites.
#pragma once

#include "collision/polygon_tracing.h"
#include "exchange/unity/unity_assets/unity_project.h"

namespace arcwright {

// In metres from its pivot. Without outlines it is its whole rectangle, or with no size nothing.
struct SpriteShape {
    std::vector<std::vector<glm::dvec2>> outlines;
    glm::dvec2 centre{0.0};
    glm::dvec2 size{0.0};
    std::string note{};  // how the game will differ
};

class UnitySprites {
public:
    explicit UnitySprites(UnityProject& project) : m_project(project) {}

    // The one that was drawn in the Sprite Editor, or else one that is traced from its alpha, as
    // Unity does. It throws UnreadAsset.
    SpriteShape shapeOf(const UnityReference& sprite);

private:
    // It has no pixels unless the texture is a sound PNG file.
    const AlphaMask& alphaOf(const QString& texture);

    UnityProject& m_project;
    std::map<QString, AlphaMask> m_masks;
};

}  // namespace arcwright
