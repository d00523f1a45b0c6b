// An orbiting camera in the scene's own left-handed axes. Pixels are logical, with y down.
#pragma once

#include "collision/casts.h"
#include "track/placed_track.h"

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>

namespace arcwright::ui {

// From `orbit` on they follow an object, and the last keeps two in view.
enum class View { perspective, side, top, orbit, chase, cockpit, both };

struct Camera {
    View view = View::perspective;
    glm::dvec3 target{0.0};
    double distance = 30.0;
    double yaw = 18.0;                        // degrees from +z toward +x, in perspective
    double pitch = 14.0;                      // degrees down, in perspective
    bool sideShowsZ = false;                  // across the side view, in place of x
    glm::dquat attitude{1.0, 0.0, 0.0, 0.0};  // in place of those angles while riding
    glm::dvec2 size{800.0, 600.0};

    bool isOrthographic() const { return view == View::side || view == View::top; }
    bool isRiding() const { return view == View::chase || view == View::cockpit; }
    bool follows() const { return view >= View::orbit; }
    double tanHalfFov() const {
        return isRiding() ? 0.55 : 0.32;
    }                         // vertically: 58 or 35 degrees in all
    double reach() const;     // m to the ground that matters, for the grid and the haze
    glm::dmat3 axes() const;  // right, up, forward
    glm::dvec3 forward() const { return axes()[2]; }
    glm::dvec3 eye() const { return target - forward() * distance; }
    glm::dmat4 viewProjection() const;

    double metresPerPixel(const glm::dvec3& at) const;
    Ray rayThrough(const glm::dvec2& pixel) const;
    double farthest() const { return 100.0 * distance; }  // m at which anything is picked
    // Where the ray meets the plane through that point, unless that is behind or too far off.
    std::optional<glm::dvec3> crossing(const Ray& ray, const glm::dvec3& point,
                                       const glm::dvec3& normal) const;
};

// World to pixels, with the camera's matrix worked out once.
class Projection {
public:
    explicit Projection(const Camera& camera)
        : m_matrix(camera.viewProjection()), m_size(camera.size) {}

    // Nothing for a point behind the camera.
    std::optional<glm::dvec2> operator()(const glm::dvec3& point) const;

private:
    glm::dmat4 m_matrix;
    glm::dvec2 m_size;
};

// Orbiting out of a flat or a riding view goes on from there.
void orbit(Camera& camera, const glm::dvec2& pixels);
void pan(Camera& camera, const glm::dvec2& pixels);
// What lies under the pixel stays there.
void zoom(Camera& camera, double factor, const glm::dvec2& pixel);
void frame(Camera& camera, std::span<const glm::dvec3> points);

// Puts a following camera where it belongs at that time. One that rides on what `tumbles` goes by
// its path, and not by its attitude.
void follow(Camera& camera, const PlacedTrack& track, double time, bool tumbles);

// The side of a grid cell, in metres. It is a power of ten in the unit that lengths are shown in.
double gridStep(const Camera& camera);

// What a drag there is rounded to when it doesn't snap: a round length that is less than a pixel.
double fineStep(const Camera& camera, const glm::dvec3& place);

}  // namespace arcwright::ui
