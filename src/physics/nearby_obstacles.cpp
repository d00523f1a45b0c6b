#include "physics/nearby_obstacles.h"

#include "collision/mesh_queries.h"

namespace arcwright {
namespace {

// In m. Within that radius, float32 gives a height over a plane to within this.
constexpr double maxCutRadius = 1e3;
constexpr double cutRounding = 1e-3;

}  // namespace

NearbyObstacles::NearbyObstacles(const World& world, const CollisionWorld* level, const Body& body,
                                 const SurfaceRules& rules)
    : m_level(level),
      m_rules(&rules),
      m_material(materialOf(body)),
      m_range(level ? -1.0 : everywhere),
      m_radius(static_cast<float>(ballRadiusOf(body).value_or(body.radius))),
      m_bounceThreshold(world.bounceThreshold.value_or(rules.bounceThreshold)) {}

void NearbyObstacles::gatherAgain(const glm::dvec3& position, double travel) {
    const double reach = m_radius + margin();
    const CollisionWorld::Neighbourhood near = m_level->neighbourhoodOf(position, travel + reach);
    for (Fixture* fixture : m_fixtures) {
        if (std::ranges::binary_search(near.obstacles, fixture->obstacle)) continue;
        fixture->outside.reset();
        fixture->nearest = {};
    }
    m_fixtures.clear();
    for (const std::uint32_t obstacle : near.obstacles) m_fixtures.push_back(&fixtureOf(obstacle));
    m_gatheredAt = position;
    m_range = near.radius - reach;
}

Fixture& NearbyObstacles::fixtureOf(std::uint32_t obstacle) {
    const auto [found, isNew] = m_known.try_emplace(obstacle);
    Fixture& fixture = found->second;
    if (!isNew) return fixture;
    const Material& material = m_level->material(obstacle);
    fixture = {obstacle, m_level->collider(obstacle), m_rules->restitutionOf(m_material, material),
               m_rules->frictionOf(m_material, material)};
    if (fixture.collider.shape == Shape::box) {
        fixture.collider = withRoundedEdges(fixture.collider,
                                            m_rules->edgeRadius(innerRadiusOf(fixture.collider)));
    }
    return fixture;
}

// A ball whose centre has crossed a face is pushed back out of it, as it would be out of a box.
void NearbyObstacles::findMeshContacts(Fixture& fixture, double reach) {
    const Collider& mesh = fixture.collider;
    const glm::dvec3 centre = m_searchedAt;
    const Float3 position = toFloat(centre);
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
}

FreeRegion NearbyObstacles::sphereClearOfAllBut(const Fixture* spared, double maxRadius) const {
    double radius = maxRadius;
    for (const Fixture* fixture : m_fixtures) {
        const double gap = fixture->nearest.distance - m_radius;
        if (fixture != spared) radius = std::min(radius, 0.999 * gap - margin());  // for rounding
    }
    if (!hasWholeLevel())
        radius = std::min(radius, 0.999 * (m_range - glm::distance(m_searchedAt, m_gatheredAt)));
    if (radius <= 0.0) return {};
    return {toFloat(m_searchedAt), static_cast<float>(radius * radius)};
}

// A convex shape lies behind its tangent plane.
FreeRegion NearbyObstacles::regionOver(const Fixture& ground, double height) const {
    FreeRegion region = sphereClearOfAllBut(&ground, maxCutRadius);
    region.normal = toFloat(ground.nearest.normal);
    region.floor = static_cast<float>(height + cutRounding - ground.nearest.distance);
    return region;
}

FreeRegion NearbyObstacles::freeRegion() const {
    if (!m_contacts.empty()) return {};
    const Fixture* nearest = nullptr;
    for (double least = maxCutRadius; const Fixture* fixture : m_fixtures) {
        if (!(fixture->nearest.distance < least)) continue;
        least = fixture->nearest.distance;
        nearest = fixture;
    }
    if (!nearest || nearest->collider.shape == Shape::mesh || m_rules->reachesAStepAhead)
        return sphereClearOfAllBut(nullptr, 1e18);  // its square is still a float32
    return regionOver(*nearest, m_radius + margin());
}

Fixture* NearbyObstacles::loneGround() const {
    if (m_contacts.size() != 1 || m_pushedBy.size() != 1) return nullptr;
    Fixture* fixture = m_contacts.front().fixture;
    const bool isConvex = fixture->collider.shape != Shape::mesh;
    return isConvex && fixture->obstacle == m_pushedBy.front() ? fixture : nullptr;
}

const Contact* NearbyObstacles::previous(const Contact& contact) const {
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

void NearbyObstacles::forgetContacts() {
    m_contacts.clear();
    for (Fixture* fixture : m_fixtures) fixture->outside.reset();
}

}  // namespace arcwright
