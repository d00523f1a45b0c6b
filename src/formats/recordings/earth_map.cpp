// GeographicLib's own AzimuthalEquidistant solves a geodesic for each point, which takes longer
// than all the rest of reading it. Unrolling its tangent plane agrees to a millimetre within 10 km.
#include "formats/recordings/earth_map.h"

#include <GeographicLib/Ellipsoid.hpp>
#include <GeographicLib/LocalCartesian.hpp>

#include <numbers>

namespace arcwright {

EarthMap::EarthMap(const GeoPoint& origin)
    : m_origin(origin),
      m_tangent(std::make_shared<GeographicLib::LocalCartesian>(origin.latitude, origin.longitude)),
      m_radius(GeographicLib::Ellipsoid::WGS84().NormalCurvatureRadius(origin.latitude, 45.0)) {}

glm::dvec3 EarthMap::positionOf(const GeoPoint& place, double altitude) const {
    glm::dvec3 local;
    m_tangent->Forward(place.latitude, place.longitude, 0.0, local.x, local.z, local.y);
    const double asideSquared = local.x * local.x + local.z * local.z;
    const double above = m_radius + local.y;  // the centre of curvature
    // Within 200 km, four terms of atan(t) / t are right to a micrometre, and far quicker.
    if (const double t2 = asideSquared / (above * above); above > 0.0 && t2 < 1e-3) {
        const double scale =
            m_radius / above * (1.0 - t2 * (1.0 / 3.0 - t2 * (1.0 / 5.0 - t2 / 7.0)));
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
    const double halfLongitude = glm::radians(place.longitude - m_origin.longitude) / 2.0;
    const double sine =
        std::sin(halfLongitude) * std::sin(glm::radians(place.latitude + m_origin.latitude) / 2.0);
    const double cosine =
        std::cos(halfLongitude) * std::cos(glm::radians(place.latitude - m_origin.latitude) / 2.0);
    return glm::normalize(glm::dquat(cosine, 0.0, -sine, 0.0));
}

double EarthMap::speedScale(const glm::dvec3& position, const glm::dvec3& velocity) const {
    const double mapped = glm::dot(velocity, velocity);
    if (mapped == 0.0) return 1.0;
    const double arcSquared = position.x * position.x + position.z * position.z;
    double level = velocity.x * velocity.x + velocity.z * velocity.z;
    // Motion round the origin is stretched by angle / sin(angle). Near it, that has a short series.
    const double across = position.x * velocity.z - position.z * velocity.x;
    const double angleSquared = arcSquared / (m_radius * m_radius);
    const double shrinking =
        angleSquared < 1e-3
            ? 1.0 / 3.0 - angleSquared * (2.0 / 45.0)
            : (1.0 - std::pow(std::sin(std::sqrt(angleSquared)), 2) / angleSquared) / angleSquared;
    level -= across * across / (m_radius * m_radius) * shrinking;
    const double lifted = 1.0 + position.y / m_radius;
    return std::sqrt((std::max(level, 0.0) * lifted * lifted + velocity.y * velocity.y) / mapped);
}

}  // namespace arcwright
