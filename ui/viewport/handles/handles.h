// The handles on the selection: where they are, and how they look.
#pragma once

#include "document/workspace.h"
#include "viewport/camera.h"
#include "viewport/rendering/primitives.h"

namespace arcwright::ui {

inline constexpr glm::dvec3 up(0.0, 1.0, 0.0);

enum class Grip {
    moveX,
    moveY,
    moveZ,
    moveFreely,
    launch,
    heading,
    landing,
    stop,  // where it ends or rests, after bounces
    apex,
    target,
    turn,
    resize,
    point
};

// Which handles a body or an obstacle has.
enum class Tool { move, turn, resize };

// A handle runs from an object's start to its knob, and keeps its size on screen.
struct Handle {
    Grip grip = Grip::moveFreely;
    std::string object;
    glm::dvec3 origin{0.0};
    glm::dvec3 knob{0.0};
    std::optional<std::size_t> waypoint{};  // it moves this one of them, not the selection
    int component = 0;                      // of the rotation or the size, or which of the points
    glm::dvec3 axis{0.0};                   // that a ring turns about, or a face moves along
    glm::dquat frame{1.0, 0.0, 0.0, 0.0};   // the axes of its object's launcher

    bool is(const std::optional<Handle>& other) const {
        return other && grip == other->grip && object == other->object &&
               waypoint == other->waypoint && component == other->component &&
               glm::dot(axis, other->axis) >= 0.0;
    }
};

// The obstacle of that name, or one with the place and the shape of that body.
std::optional<Obstacle> solidNamed(const Scene& scene, std::string_view name);

std::vector<Handle> handlesOf(const Workspace& workspace, const Camera& camera, Tool tool);
// A ring can be grabbed anywhere, so its knob is then where that is.
std::optional<Handle> handleAt(std::span<const Handle> handles, const Camera& camera,
                               const glm::dvec2& pixel);
void drawHandles(const Scene& scene, std::span<const Handle> handles, const Camera& camera,
                 const std::optional<Handle>& active, Drawing& drawing);

// What a handle is set to, in words.
QString readoutOf(const Scene& scene, const Handle& handle);

// The launch arrow grows ever more slowly with the speed, so a lob and a bullet both fit the view.
double arrowPixelsFor(double speed);
double speedForArrow(double pixels);

}  // namespace arcwright::ui
