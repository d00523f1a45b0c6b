// The narrow phase for one ball: the obstacles around it, and its contacts with them.
#pragma once

#include "collision/collider.h"
#include "collision/collision_world.h"
#include "physics/combine.h"
#include "physics/free_region.h"
#include "physics/projectile.h"

#include <map>
#include <span>
#include <utility>

namespace arcwright {

// An obstacle, with its material combined with the ball's.
struct Fixture {
    std::uint32_t obstacle = 0;
    Collider collider;
    double restitution = 0.0;
    double friction = 0.0;
    Surface nearest{};  // as seen from the last search; of a mesh, only a least distance
    std::optional<Float3> outside{};  // where the centre last was on its own side of a mesh
    bool pushed = false;              // during this step
};

// Impulses are per unit mass, so they are changes of velocity.
struct Contact {
    Contact(Fixture& fixture, const Surface& surface, double radius)
        : fixture(&fixture),
          normal(surface.normal),
          distance(surface.distance),
          gap(distance - radius),
          lever(radius) {}

    Fixture* fixture;
    glm::dvec3 normal;
    double distance;      // from the ball's centre to the surface
    double gap;           // the same, less the radius
    double lever;         // from the centre to where friction acts
    double target = 0.0;  // the least normal velocity to leave with
    double normalImpulse = 0.0;
    glm::dvec3 frictionImpulse{0.0};
    glm::dvec3 arm{0.0};      // from the centre to the point of contact, as the ball turns
    glm::dvec3 tangent{0.0};  // the first axis of friction, where an engine has two
    double approach = 0.0;    // the normal velocity that decides the bounce
};

class NearbyObstacles {
public:
    // Without a level, nothing is ever near.
    NearbyObstacles(const World& world, const CollisionWorld* level, const Body& body,
                    const SurfaceRules& rules);

    double bounceThreshold() const { return m_bounceThreshold; }

    bool hasWholeLevel() const { return m_range >= everywhere; }

    // Makes sure that `fixtures` has all that the ball could touch within `travel` of the position.
    // Until it has the whole level, each step that may touch anything starts with this.
    void gather(const Float3& position, double travel) {
        if (glm::distance(toDouble(position), m_gatheredAt) + travel > m_range)
            gatherAgain(toDouble(position), travel);
    }

    std::span<Fixture* const> fixtures() { return m_fixtures; }  // in the scene's order

    // The obstacles whose gap is at most `reach`, valid until the next call.
    std::vector<Contact>& findContacts(const Float3& position, double reach);

    const glm::dvec3& searchedAt() const { return m_searchedAt; }

    // The same surface's contact in the previous step, or null.
    const Contact* previous(const Contact& contact) const;

    // At most the distance from the point to the fixture, by what the last search found.
    double leastDistance(const Fixture& fixture, const Float3& point) const {
        const glm::dvec3 moved = toDouble(point) - m_searchedAt;
        if (fixture.collider.shape == Shape::mesh)
            return fixture.nearest.distance - glm::length(moved);
        // A convex shape lies behind its tangent plane.
        return fixture.nearest.distance + glm::dot(fixture.nearest.normal, moved);
    }

    // Whether a straight move may come within `reach` of the fixture. A cheap test before a sweep.
    bool mayReach(const Fixture& fixture, const Float3& from, const Float3& to,
                  double reach) const {
        return std::min(leastDistance(fixture, from), leastDistance(fixture, to)) < reach;
    }

    // Around the position of the last search, and out of reach of every contact rule.
    FreeRegion freeRegion() const;
    // The same, but the centre may come as near as `height` to this convex fixture.
    FreeRegion regionOver(const Fixture& ground, double height) const;

    // The convex fixture that was the only contact in the last step, and pushed; or null.
    Fixture* loneGround() const;

    // Notes which obstacles pushed, and says whether any did.
    bool endStep();
    std::span<const std::uint32_t> pushedBy() const { return m_pushedBy; }

    // After a step that was taken without it.
    void forgetContacts();

private:
    static constexpr double everywhere = 1e17;

    // Beyond every engine's contact distance.
    double margin() const { return 0.025 + 0.04 * m_radius; }
    FreeRegion sphereClearOfAllBut(const Fixture* spared, double maxRadius) const;
    void gatherAgain(const glm::dvec3& position, double travel);
    Fixture& fixtureOf(std::uint32_t obstacle);
    void findMeshContacts(Fixture& fixture, double reach);

    const CollisionWorld* m_level;
    const SurfaceRules* m_rules;
    Material m_material;
    std::map<std::uint32_t, Fixture> m_known;  // every obstacle that has been near
    std::vector<Fixture*> m_fixtures;
    glm::dvec3 m_gatheredAt{0.0};
    double m_range;  // within this of there, the ball is out of reach of every other obstacle
    std::vector<std::uint32_t> m_pushedBy;
    std::vector<Contact> m_contacts;
    std::vector<Contact> m_previousContacts;
    double m_radius;
    double m_bounceThreshold;
    glm::dvec3 m_searchedAt{0.0};
};

// These are most of a rolling ball's step, so they are inlined into each engine's rule.
inline std::vector<Contact>& NearbyObstacles::findContacts(const Float3& position, double reach) {
    m_contacts.swap(m_previousContacts);
    m_contacts.clear();
    m_searchedAt = toDouble(position);
    for (Fixture* each : m_fixtures) {
        Fixture& fixture = *each;
        if (fixture.collider.shape == Shape::mesh) {
            findMeshContacts(fixture, reach);
            continue;
        }
        const auto [distance, normal] = nearestSurface(fixture.collider, m_searchedAt);
        fixture.nearest = {distance, normal};
        if (distance - m_radius <= reach)
            m_contacts.emplace_back(fixture, Surface{distance, normal}, m_radius);
    }
    return m_contacts;
}

inline bool NearbyObstacles::endStep() {
    m_pushedBy.clear();
    for (Fixture* fixture : m_fixtures) {
        if (std::exchange(fixture->pushed, false)) m_pushedBy.push_back(fixture->obstacle);
    }
    return !m_pushedBy.empty();
}

}  // namespace arcwright
