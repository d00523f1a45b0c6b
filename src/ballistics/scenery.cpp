#include "ballistics/scenery.h"

namespace arcwright {

Scenery::Scenery(const Scene& scene, std::span<const Collider> colliders, const Body& body,
                 const SurfaceRules& rules)
    : m_radius(static_cast<float>(body.radius)),
      m_bounceThreshold(scene.world.bounceThreshold.value_or(rules.bounceThreshold)) {
    const auto combined = [](auto rule, double ofBody, double ofObstacle) {
        return rule(static_cast<float>(ofBody), static_cast<float>(ofObstacle));
    };
    m_fixtures.reserve(colliders.size());
    for (std::size_t index = 0; index < colliders.size(); ++index) {
        const Obstacle& obstacle = scene.obstacles[index];
        Collider collider = colliders[index];
        if (collider.shape == Shape::box) {
            const glm::dvec3& half = collider.halfSize;
            collider =
                withRoundedEdges(collider, rules.edgeRadius(std::min({half.x, half.y, half.z})));
        }
        m_fixtures.push_back({collider,
                              combined(rules.restitution, body.restitution, obstacle.restitution),
                              combined(rules.friction, body.friction, obstacle.friction)});
    }
}

std::vector<Contact>& Scenery::findContacts(const Float3& position, double reach) {
    m_contacts.swap(m_previousContacts);
    m_contacts.clear();
    m_searchedAt = position;
    m_smallestGap = 1e18;  // its square is still a float32
    for (Fixture& fixture : m_fixtures) {
        const auto [distance, normal] = nearestSurface(fixture.collider, toDouble(position));
        fixture.nearest = {distance, normal};
        const double gap = distance - m_radius;
        m_smallestGap = std::min(m_smallestGap, gap);
        if (gap <= reach) m_contacts.emplace_back(fixture, Surface{distance, normal}, m_radius);
    }
    return m_contacts;
}

const Contact* Scenery::previous(const Contact& contact) const {
    const auto found = std::ranges::find(m_previousContacts, contact.fixture, &Contact::fixture);
    return found == m_previousContacts.end() ? nullptr : &*found;
}

Clearing Scenery::clearing() const {
    // Beyond every engine's contact distance, with a share of the gap for rounding.
    const double radius = 0.999 * m_smallestGap - (0.025 + 0.04 * m_radius);
    if (radius <= 0.0 || !m_contacts.empty()) return {};
    return {m_searchedAt, static_cast<float>(radius * radius)};
}

bool Scenery::endStep(std::int64_t step, const Motion<float>& unhindered,
                      std::vector<Touch>& touches) {
    constexpr std::int64_t stepsBetweenContacts = 3;
    bool anyPushed = false;
    for (std::size_t index = 0; index < m_fixtures.size(); ++index) {
        Fixture& fixture = m_fixtures[index];
        if (!fixture.pushed) continue;
        if (step - fixture.lastPush >= stepsBetweenContacts) {
            touches.push_back({step, index, unhindered});
        }
        fixture.lastPush = step;
        fixture.pushed = false;
        anyPushed = true;
    }
    return anyPushed;
}

}  // namespace arcwright
