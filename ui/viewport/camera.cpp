#include "viewport/camera.h"
#include "scene/launch.h"
#include "widgets/display_text.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace arcwright::ui {
namespace {

constexpr double nearest = 0.05;  // m from the target
constexpr double farthest = 2e8;
constexpr double depthInOrthographic = 50.0;  // distances, before and behind the target

// Yaw and pitch, in degrees.
glm::dvec2 anglesOf(const Camera& camera) {
    if (camera.isRiding()) {
        const Aim aim = aimOf(camera.attitude * glm::dvec3(0, 0, 1));
        return {aim.heading, -aim.elevation};
    }
    if (!camera.isOrthographic()) return {camera.yaw, camera.pitch};
    if (camera.view == View::top) return {0.0, 90.0};
    return {camera.sideShowsZ ? -90.0 : 0.0, 0.0};
}

// From the middle of the view to a pixel, in the plane of the target.
glm::dvec3 offsetOf(const Camera& camera, const glm::dvec2& pixel) {
    const glm::dvec2 offset = (pixel - camera.size / 2.0) * camera.metresPerPixel(camera.target);
    return camera.axes() * glm::dvec3(offset.x, -offset.y, 0.0);
}

}  // namespace

double Camera::reach() const {
    if (isOrthographic()) return distance;
    return std::max({distance, 2.0 * std::abs(eye().y), follows() ? 200.0 : 0.0});
}

glm::dmat3 Camera::axes() const {
    if (isRiding()) return glm::mat3_cast(attitude);
    const glm::dvec2 angles = anglesOf(*this);
    return glm::mat3_cast(orientationOf({angles.y, angles.x, 0.0}));
}

glm::dmat4 Camera::viewProjection() const {
    const glm::dmat4 toCamera = glm::translate(glm::dmat4(glm::transpose(axes())), -eye());
    const double aspect = size.x / size.y;
    if (!isOrthographic()) {
        return glm::perspectiveLH_NO(2.0 * std::atan(tanHalfFov()), aspect, distance / 50.0,
                                     distance * 50'000.0) *
               toCamera;
    }
    const double half = distance * tanHalfFov();
    const double depth = distance * depthInOrthographic;
    return glm::orthoLH_NO(-half * aspect, half * aspect, -half, half, distance - depth,
                           distance + depth) *
           toCamera;
}

double Camera::metresPerPixel(const glm::dvec3& at) const {
    const double depth =
        isOrthographic() ? distance : std::max(glm::dot(at - eye(), forward()), distance / 50.0);
    return 2.0 * depth * tanHalfFov() / size.y;
}

Ray Camera::rayThrough(const glm::dvec2& pixel) const {
    const glm::dvec3 through = target + offsetOf(*this, pixel);
    if (isOrthographic()) {
        return {through - forward() * (distance * depthInOrthographic), forward()};
    }
    return {eye(), glm::normalize(through - eye())};
}

std::optional<glm::dvec2> Projection::operator()(const glm::dvec3& point) const {
    const glm::dvec4 clip = m_matrix * glm::dvec4(point, 1.0);
    if (clip.w <= 1e-9) return std::nullopt;
    return (glm::dvec2(clip.x, -clip.y) / clip.w + 1.0) * m_size / 2.0;
}

std::optional<glm::dvec3> Camera::crossing(const Ray& ray, const glm::dvec3& point,
                                           const glm::dvec3& normal) const {
    const double along = glm::dot(point - ray.origin, normal) / glm::dot(ray.direction, normal);
    if (!(along > 0.0 && along < farthest())) return std::nullopt;
    return ray.origin + ray.direction * along;
}

void orbit(Camera& camera, const glm::dvec2& pixels) {
    constexpr double degreesPerPixel = 0.3;
    const glm::dvec2 angles = anglesOf(camera) + pixels * degreesPerPixel;
    if (camera.view != View::both) camera.view = camera.follows() ? View::orbit : View::perspective;
    camera.yaw = angles.x;
    camera.pitch = std::clamp(angles.y, -89.0, 89.0);
}

void pan(Camera& camera, const glm::dvec2& pixels) {
    camera.target -= offsetOf(camera, camera.size / 2.0 + pixels);
}

void zoom(Camera& camera, double factor, const glm::dvec2& pixel) {
    const double distance = std::clamp(camera.distance * factor, nearest, farthest);
    camera.target += offsetOf(camera, pixel) * (1.0 - distance / camera.distance);
    camera.distance = distance;
}

// In the camera's axes each edge of the view is a line that the eye must stay behind, and the eye
// goes where those lines cross.
void frame(Camera& camera, std::span<const glm::dvec3> points) {
    if (points.empty()) return;
    constexpr double leastDistance = 6.0;
    const glm::dvec2 slope = camera.tanHalfFov() *
                             glm::dvec2(0.8 * camera.size.x / camera.size.y, 0.72);  // with margins
    const glm::dmat3 axes = camera.axes();
    glm::dvec3 low(std::numeric_limits<double>::infinity());
    glm::dvec3 high = -low;
    for (const glm::dvec3& point : points) {
        const glm::dvec3 local = glm::clamp(point, -farthest, farthest) * axes;
        const glm::dvec3 widening(camera.isOrthographic() ? glm::dvec2(0.0) : slope * local.z, 0.0);
        low = glm::min(low, local + widening);
        high = glm::max(high, local - widening);
    }
    const glm::dvec3 middle = (low + high) / 2.0;
    const glm::dvec2 standOff = glm::dvec2(high - low) / 2.0 / slope;
    const double distance =
        std::max(standOff.x, standOff.y) + (camera.isOrthographic() ? 0.0 : middle.z);
    camera.target = axes * middle;
    camera.distance = std::clamp(distance, leastDistance, farthest);
}

void follow(Camera& camera, const PlacedTrack& track, double time, bool tumbles) {
    const auto poseAt = [&](double moment) {
        Sample pose = track.at(moment);
        if (tumbles) {
            const glm::dvec3 course =
                pose.position - track.at(moment - 1.0).position + 0.1 * pose.velocity;
            pose.orientation = orientationOf({0.0, aimOf(course).heading, 0.0});
        }
        return pose;
    };
    const Sample now = poseAt(time);
    camera.target = now.position;
    if (camera.view == View::cockpit) {
        camera.attitude = now.orientation;
        camera.target += now.orientation * glm::dvec3(0.0, 0.8, camera.distance);
    } else if (camera.view == View::chase) {
        // It lags, and takes only some of the bank, so that the aircraft is seen to move in front
        // of it.
        constexpr double lag = 0.3;  // s
        const glm::dquat lagged = poseAt(time - lag).orientation;
        const glm::dmat3 axes = glm::mat3_cast(lagged);
        const double unbank = -0.7 * std::asin(std::clamp(axes[0].y, -1.0, 1.0)) *
                              std::clamp(3.0 * axes[1].y, -1.0, 1.0);
        camera.attitude = lagged * orientationOf({0.0, 0.0, glm::degrees(unbank)}) *
                          orientationOf({12.0, 0.0, 0.0});
        camera.target += camera.attitude * glm::dvec3(0.0, 0.08 * camera.distance, 0.0);
    }
}

double gridStep(const Camera& camera) {
    constexpr double leastPixels = 8.0;
    const double least =
        camera.metresPerPixel(camera.eye() + camera.forward() * camera.reach()) * leastPixels;
    const double size = shownUnit("m").size;
    return std::pow(10.0, std::ceil(std::log10(least / size))) * size;
}

double fineStep(const Camera& camera, const glm::dvec3& place) {
    return roundStep(camera.metresPerPixel(place) / 3.0, "m");
}

}  // namespace arcwright::ui
