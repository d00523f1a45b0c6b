// The handles on the selection: where they are, and how they look.
#pragma once

#include "document/document.h"
#include "viewport/camera.h"
#include "viewport/primitives.h"

namespace arcwright::ui {

enum class Grip { moveX, moveY, moveZ, moveFreely, launch, heading };

// A handle runs from an object's start to its knob, and keeps its size on screen.
struct Handle {
    Grip grip = Grip::moveFreely;
    std::string object;
    glm::dvec3 origin{0.0};
    glm::dvec3 knob{0.0};
    std::optional<std::size_t>
        waypoint{};  // it moves this one of the aircraft's, not the selection

    bool is(const std::optional<Handle>& other) const {
        return other && grip == other->grip && object == other->object &&
               waypoint == other->waypoint;
    }
};

std::vector<Handle> handlesOf(const Document& document, const Camera& camera);
std::optional<Handle> handleAt(std::span<const Handle> handles, const Camera& camera,
                               const glm::dvec2& pixel);
void drawHandles(const Document& document, const Camera& camera,
                 const std::optional<Handle>& active, Drawing& drawing);

// The launch arrow grows ever more slowly with the speed, so a lob and a bullet both fit the view.
double arrowPixelsFor(double speed);
double speedForArrow(double pixels);

}  // namespace arcwright::ui
