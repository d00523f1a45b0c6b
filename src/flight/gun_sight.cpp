#include "flight/gun_sight.h"

namespace arcwright {
namespace {

struct SightedShot {
    SightedShot(const GunSight& sight, const Moving& self, const glm::dquat& attitude)
        : sight(sight),
          muzzle(self.position + attitude * sight.offset),
          launch(attitude * sight.muzzleVelocity + self.velocity * sight.inheritVelocity) {}

    glm::dvec3 at(const GunSight::Point& point) const {
        return muzzle + launch * point.carry + point.drop;
    }

    // The first point, and its time, at which `excess` comes down through 0.
    template <typename Excess>
    std::optional<std::pair<GunSight::Point, double>> firstRootOf(const Excess& excess) const {
        double before = excess(sight.points.front(), 0.0);
        for (std::size_t index = 1; index < sight.points.size(); ++index) {
            const double time = static_cast<double>(index) * sight.interval;
            const double now = excess(sight.points[index], time);
            if (before > 0.0 && now <= 0.0) {
                const double back = now / (now - before);
                const GunSight::Point& to = sight.points[index];
                const GunSight::Point& from = sight.points[index - 1];
                return {
                    {{std::lerp(to.carry, from.carry, back), glm::mix(to.drop, from.drop, back)},
                     time - back * sight.interval}};
            }
            before = now;
        }
        return std::nullopt;
    }

    const GunSight& sight;
    glm::dvec3 muzzle;
    glm::dvec3 launch;
};

}  // namespace

Sighting extrapolated(const Sighting& sighting, double seconds) {
    const glm::dvec3 gain = sighting.acceleration * seconds;
    return {
        {sighting.position + (sighting.velocity + gain / 2.0) * seconds, sighting.velocity + gain},
        sighting.acceleration};
}

std::optional<Lead> leadOn(const GunSight& sight, const Moving& self, const glm::dquat& attitude,
                           const Sighting& target) {
    const SightedShot shot(sight, self, attitude);
    const auto aimPointFor = [&](const GunSight::Point& point, double time) {
        return extrapolated(target, time).position - point.drop;
    };
    // What it inherits across the barrel, as from a turret, carries it along.
    const glm::dvec3 inherited = self.velocity * sight.inheritVelocity;
    const double muzzleSpeed = glm::length(sight.muzzleVelocity);
    const auto root = shot.firstRootOf([&](const GunSight::Point& point, double time) {
        return glm::distance(aimPointFor(point, time), shot.muzzle + inherited * point.carry) -
               muzzleSpeed * point.carry;
    });
    if (!root) return std::nullopt;
    const auto& [point, time] = *root;
    return Lead{aimPointFor(point, time), time,
                glm::distance(shot.at(point), extrapolated(target, time).position)};
}

std::optional<glm::dvec3> impactPointOf(const GunSight& sight, const Moving& self,
                                        const glm::dquat& attitude, double height) {
    const SightedShot shot(sight, self, attitude);
    const auto root = shot.firstRootOf(
        [&](const GunSight::Point& point, double /*time*/) { return shot.at(point).y - height; });
    return root ? std::optional(shot.at(root->first)) : std::nullopt;
}

}  // namespace arcwright
