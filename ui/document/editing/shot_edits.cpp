#include "document/editing/shot_edits.h"

#include "scene/objects.h"

#include <cmath>

namespace arcwright::ui {

void takeShot(Scene& scene, std::string_view body, const Shot& shot) {
    if (Body* found = findNamed(scene.bodies, body)) apply(shot, *found);
    scene.world.duration =
        std::max(scene.world.duration, std::ceil(shot.launchTime + shot.time + 0.1));
}

}  // namespace arcwright::ui
