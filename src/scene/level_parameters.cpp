#include "scene/level.h"
#include "scene/object_parameters.h"

namespace arcwright {

template <>
std::span<const Parameter<GameLevel>> parametersOf() {
    static const std::vector<Parameter<GameLevel>> parameters{
        {{.key = "file",
          .label = "File",
          .help = "A Unity scene or prefab, a Godot scene, or a file from our editor script."},
         field<GameLevel, &GameLevel::file>()},
        {{.key = "pixelsPerMetre",
          .group = "Level",
          .label = "Pixels per metre",
          .range = {10, 200},
          .limit = Limit::aboveZero,
          .help = "The scale of a 2D Godot scene."},
         field<GameLevel, &GameLevel::pixelsPerMetre>(),
         [](const GameLevel& level) {
             return level.contents ? level.contents->hasPixels
                                   : level.pixelsPerMetre != GameLevel{}.pixelsPerMetre;
         }},
        hiddenParameter<GameLevel>(),
    };
    return parameters;
}

}  // namespace arcwright
