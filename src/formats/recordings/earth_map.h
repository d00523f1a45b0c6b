// The Earth as a flat world: x east, z north, and y the altitude. The map is azimuthal and
// equidistant, so the distance and the bearing of any place from the origin are true, and a long
// flight keeps its height where a tangent plane would have it sink.
#pragma once

#include "track/recorded_run.h"

#include <memory>

namespace GeographicLib {
class LocalCartesian;
}

namespace arcwright {

class EarthMap {
public:
    explicit EarthMap(const GeoPoint& origin);

    glm::dvec3 positionOf(const GeoPoint& place, double altitude) const;
    // Nothing for a position beyond the far side of the Earth.
    std::optional<GeoPoint> placeOf(const glm::dvec3& position) const;

    // Turns an attitude that has true north as forward into one that has the map's z.
    glm::dquat northAt(const GeoPoint& place) const;

    // From a velocity on the map, which stretches what is far off and shrinks what is high.
    double trueSpeed(const glm::dvec3& position, const glm::dvec3& velocity) const;

private:
    GeoPoint m_origin;
    std::shared_ptr<const GeographicLib::LocalCartesian> m_tangent;
    double m_radius;  // of the Earth's curvature at the origin
    double m_sine;    // of the origin's latitude
    double m_cosine;
    glm::dvec2 m_onMeridian;  // the origin's distance from the axis, and from the equator's plane
};

}  // namespace arcwright
