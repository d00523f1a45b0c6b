#include "physics/scenery.h"

#include "collision/mesh_queries.h"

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
        if (fixture.collider.shape == Shape::mesh) {
            findMeshContacts(fixture, position, reach);
            continue;
        }
        const auto [distance, normal] = nearestSurface(fixture.collider, toDouble(position));
        fixture.nearest = {distance, normal};
        const double gap = distance - m_radius;
        m_smallestGap = std::min(m_smallestGap, gap);
        if (gap <= reach) m_contacts.emplace_back(fixture, Surface{distance, normal}, m_radius);
    }
    return m_contacts;
}

// A ball whose centre has crossed a face is pushed back out of it, as it would be out of a box.
void Scenery::findMeshContacts(Fixture& fixture, const Float3& position, double reach) {
    const Collider& mesh = fixture.collider;
    const glm::dvec3 centre = toDouble(position);
    const glm::dvec3 before = toDouble(fixture.outside.value_or(position));
    const bool mayHaveCrossed = glm::distance(before, centre) >= fixture.nearest.distance;
    if (const auto face = mayHaveCrossed ? faceSunkInto(mesh, before, centre) : std::nullopt) {
        m_contacts.emplace_back(fixture, *face, m_radius);
        fixture.nearest.distance = 0.0;
    } else {
        fixture.outside = position;
        const bool wasTouching = std::ranges::find(m_previousContacts, &fixture,
                                                   &Contact::fixture) != m_previousContacts.end();
        fixture.nearest.distance = wasTouching ? 0.0 : clearanceOf(mesh, centre);
        if (fixture.nearest.distance <= m_radius + reach) {
            const std::vector<Surface> surfaces = surfacesWithin(mesh, centre, m_radius + reach);
            fixture.nearest.distance =
                surfaces.empty() ? m_radius + reach : surfaces.front().distance;
            for (const Surface& surface : surfaces)
                m_contacts.emplace_back(fixture, surface, m_radius);
        }
    }
    m_smallestGap = std::min(m_smallestGap, fixture.nearest.distance - m_radius);
}

const Contact* Scenery::previous(const Contact& contact) const {
    // Only a mesh has several contacts, which their normals tell apart.
    double likeness = contact.fixture->collider.shape == Shape::mesh ? 0.9 : -2.0;
    const Contact* found = nullptr;
    for (const Contact& before : m_previousContacts) {
        const double cosine = glm::dot(before.normal, contact.normal);
        if (before.fixture != contact.fixture || cosine <= likeness) continue;
        found = &before;
        likeness = cosine;
    }
    return found;
}

Clearing Scenery::clearing() const {
    // Beyond every engine's contact distance, with a share of the gap for rounding.
    const double radius = 0.999 * m_smallestGap - (0.025 + 0.04 * m_radius);
    if (radius <= 0.0 || !m_contacts.empty()) return {};
    return {m_searchedAt, static_cast<float>(radius * radius)};
}

bool Scenery::endStep(std::int64_t step, const Motion<float>& unhindered,
                      std::vector<Touch>& touches) {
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
