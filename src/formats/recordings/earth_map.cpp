// GeographicLib's own AzimuthalEquidistant solves a geodesic for each point, which takes longer
// than all the rest of reading it. Unrolling its tangent plane agrees to a millimetre within 10 km.
#include "formats/recordings/earth_map.h"

#include <GeographicLib/Ellipsoid.hpp>
#include <GeographicLib/LocalCartesian.hpp>

#include <numbers>

namespace arcwright {
namespace {

struct SinCos {
    double sine;
    double cosine;

    // Of the sum of the two angles.
    SinCos operator+(const SinCos& other) const {
        return {sine * other.cosine + cosine * other.sine,
                cosine * other.cosine - sine * other.sine};
    }
};

// Nearly every fix is within 3° of the origin, where four terms of each series are right to 1e-15.
inline SinCos sinCosOf(double degrees) {
    const double x = glm::radians(degrees);
    if (std::abs(degrees) > 3.0) return {std::sin(x), std::cos(x)};
    const double x2 = x * x;
    return {x - x * x2 * (1.0 / 6.0 - x2 * (1.0 / 120.0 - x2 * (1.0 / 5040.0))),
            1.0 - x2 * (1.0 / 2.0 - x2 * (1.0 / 24.0 - x2 * (1.0 / 720.0)))};
}

// A point of the WGS 84 ellipsoid: its distance from the axis, and from the equator's plane.
inline glm::dvec2 onMeridian(const SinCos& latitude) {
    const double flattening = GeographicLib::Constants::WGS84_f();
    const double eccentricitySquared = flattening * (2.0 - flattening);
    const double normal = GeographicLib::Constants::WGS84_a() /
                          std::sqrt(1.0 - eccentricitySquared * latitude.sine * latitude.sine);
    return {normal * latitude.cosine, normal * (1.0 - eccentricitySquared) * latitude.sine};
}

}  // namespace

EarthMap::EarthMap(const GeoPoint& origin)
    : m_origin(origin),
      m_tangent(std::make_shared<GeographicLib::LocalCartesian>(origin.latitude, origin.longitude)),
      m_radius(GeographicLib::Ellipsoid::WGS84().NormalCurvatureRadius(origin.latitude, 45.0)),
      m_sine(GeographicLib::Math::sind(origin.latitude)),
      m_cosine(GeographicLib::Math::cosd(origin.latitude)),
      m_onMeridian(onMeridian({m_sine, m_cosine})) {}

glm::dvec3 EarthMap::positionOf(const GeoPoint& place, double altitude) const {
    // What the tangent's Forward gives, but from the small angles between the place and the origin.
    const SinCos east = sinCosOf(place.longitude - m_origin.longitude);
    const glm::dvec2 own =
        onMeridian(SinCos{m_sine, m_cosine} + sinCosOf(place.latitude - m_origin.latitude));
    const glm::dvec2 away = glm::dvec2(own.x * east.cosine, own.y) - m_onMeridian;
    const glm::dvec3 local(own.x * east.sine, m_cosine * away.x + m_sine * away.y,
                           m_cosine * away.y - m_sine * away.x);
    const double asideSquared = local.x * local.x + local.z * local.z;
    const double above = m_radius + local.y;  // the centre of curvature
    // Within 200 km, four terms of atan(t) / t are right to a micrometre, and far quicker.
    if (above > 0.0 && asideSquared < 1e-3 * above * above) {
        const double inverse = 1.0 / above;
        const double t2 = asideSquared * inverse * inverse;
        const double scale =
            m_radius * inverse * (1.0 - t2 * (1.0 / 3.0 - t2 * (1.0 / 5.0 - t2 * (1.0 / 7.0))));
        return {local.x * scale, altitude, local.z * scale};
    }
    const double aside = std::sqrt(asideSquared);
    const double arc = m_radius * std::atan2(aside, above);
    return aside > 0.0 ? glm::dvec3(local.x * (arc / aside), altitude, local.z * (arc / aside))
                       : glm::dvec3(0.0, altitude, arc);
}

std::optional<GeoPoint> EarthMap::placeOf(const glm::dvec3& position) const {
    const double arc = std::hypot(position.x, position.z);
    const double angle = arc / m_radius;
    if (angle >= std::numbers::pi) return std::nullopt;
    if (arc == 0.0) return m_origin;
    // Along the ray from the centre of curvature, to where it meets the ellipsoid.
    GeoPoint place;
    double reach = m_radius;
    double height = 1.0;
    while (std::abs(height) > 1e-5) {
        const double scale = reach * std::sin(angle) / arc;
        m_tangent->Reverse(position.x * scale, position.z * scale,
                           reach * std::cos(angle) - m_radius, place.latitude, place.longitude,
                           height);
        reach -= height;
    }
    return place;
}

// The meridians' convergence, by Napier's analogy.
glm::dquat EarthMap::northAt(const GeoPoint& place) const {
    const SinCos halfEast = sinCosOf((place.longitude - m_origin.longitude) / 2.0);
    const SinCos halfNorth = sinCosOf((place.latitude - m_origin.latitude) / 2.0);
    const SinCos middle = SinCos{m_sine, m_cosine} + halfNorth;
    return glm::normalize(
        glm::dquat(halfEast.cosine * halfNorth.cosine, 0.0, -halfEast.sine * middle.sine, 0.0));
}

double EarthMap::trueSpeed(const glm::dvec3& position, const glm::dvec3& velocity) const {
    const glm::dvec3 angles = position * (1.0 / m_radius);
    const double angleSquared = angles.x * angles.x + angles.z * angles.z;
    // Motion round the origin is stretched by angle / sin(angle). Near it, that has a short series.
    const double across = angles.x * velocity.z - angles.z * velocity.x;
    const double shrinking =
        angleSquared < 1e-3
            ? 1.0 / 3.0 - angleSquared * (2.0 / 45.0)
            : (1.0 - std::pow(std::sin(std::sqrt(angleSquared)), 2) / angleSquared) / angleSquared;
    const double level =
        velocity.x * velocity.x + velocity.z * velocity.z - across * across * shrinking;
    const double lifted = 1.0 + angles.y;
    return std::sqrt(std::max(level, 0.0) * lifted * lifted + velocity.y * velocity.y);
}

}  // namespace arcwright
