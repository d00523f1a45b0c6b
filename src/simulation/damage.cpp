#include "simulation/damage.h"

namespace arcwright {

double blastDamageAt(const Body& body, double distance) {
    const double outer = body.ending.blastRadius;
    const double inner = body.damage.innerRadius;
    if (!(distance <= outer)) return 0.0;
    if (distance <= inner) return body.damage.amount;
    return body.damage.amount * std::pow((outer - distance) / (outer - inner), body.damage.falloff);
}

double blastDamageAt(const CollisionWorld& level, const Body& body, const glm::dvec3& centre,
                     const glm::dvec3& point) {
    constexpr double skin = 0.01;  // m, so that what the point lies on doesn't shield it
    const double distance = glm::distance(centre, point);
    const double damage = blastDamageAt(body, distance);
    if (damage == 0.0 || distance <= skin) return damage;
    return level.castRay({centre, (point - centre) / distance}, distance - skin) ? 0.0 : damage;
}

}  // namespace arcwright
