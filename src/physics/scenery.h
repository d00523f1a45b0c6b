// The obstacles as one ball meets them in one engine.
#pragma once

#include "collision/collider.h"
#include "physics/projectile.h"

#include <span>

namespace arcwright {

// Pushes that are fewer steps apart are one contact, so a roll is one.
inline constexpr std::int64_t stepsBetweenContacts = 3;

// How an engine makes one value out of the body's and the obstacle's.
namespace combine {
inline double average(double body, double obstacle) { return (body + obstacle) / 2.0; }
inline double maximum(double body, double obstacle) { return std::max(body, obstacle); }
inline double minimum(double body, double obstacle) { return std::min(body, obstacle); }
inline double product(double body, double obstacle) { return body * obstacle; }
inline double geometricMean(double body, double obstacle) { return std::sqrt(body * obstacle); }
inline double sumUpToOne(double body, double obstacle) { return std::min(1.0, body + obstacle); }
inline double bodyOnly(double body, double /*obstacle*/) { return body; }
}  // namespace combine

struct SurfaceRules {
    double bounceThreshold = 0.0;  // m/s
    double (*restitution)(double body, double obstacle) = combine::average;
    double (*friction)(double body, double obstacle) = combine::average;
    double (*edgeRadius)(double smallestHalfSize) = [](double) { return 0.0; };
};

// An obstacle, with its material combined with the ball's.
struct Fixture {
    Collider collider;
    double restitution = 0.0;
    double friction = 0.0;
    Surface nearest{};  // as seen from the last search; of a mesh, only a least distance
    std::optional<Float3> outside{};  // where the centre last was on its own side of a mesh
    bool pushed = false;              // during this step
    std::int64_t lastPush = -9;       // the step of the push before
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

// The first step of a contact. Pushes fewer than three steps apart are one contact.
struct Touch {
    std::int64_t step = 0;
    std::size_t obstacle = 0;
    Motion<float> unhindered;  // where the step would have ended without it
};

// A sphere in which the ball's centre is out of reach of every contact rule.
struct Clearing {
    Float3 centre;
    float radiusSquared = -1.0F;

    bool holds(const Float3& position) const {
        return lengthSquared(position - centre) < radiusSquared;
    }
};

class Scenery {
public:
    Scenery(const Scene& scene, std::span<const Collider> colliders, const Body& body,
            const SurfaceRules& rules);

    double bounceThreshold() const { return m_bounceThreshold; }
    std::span<Fixture> fixtures() { return m_fixtures; }

    // The obstacles whose gap is at most `reach`, valid until the next call. Each step that isn't
    // in the clear starts with this.
    std::vector<Contact>& findContacts(const Float3& position, double reach);

    // The same surface's contact in the previous step, or null.
    const Contact* previous(const Contact& contact) const;

    // Whether a straight move may come within `reach` of the fixture. A cheap test before a sweep.
    bool mayReach(const Fixture& fixture, const Float3& from, const Float3& to,
                  double reach) const {
        if (fixture.collider.shape == Shape::mesh) {
            const float farthest =
                std::max(lengthSquared(from - m_searchedAt), lengthSquared(to - m_searchedAt));
            return fixture.nearest.distance - std::sqrt(farthest) < reach;
        }
        // A convex shape lies behind the tangent plane that the last search found.
        const auto heightOf = [&](const Float3& point) {
            return fixture.nearest.distance +
                   glm::dot(fixture.nearest.normal, toDouble(point) - toDouble(m_searchedAt));
        };
        return std::min(heightOf(from), heightOf(to)) < reach;
    }

    // Around the position of the last search.
    Clearing clearing() const;

    // Notes which obstacles pushed, and says whether any did.
    bool endStep(std::int64_t step, const Motion<float>& unhindered, std::vector<Touch>& touches);

private:
    void findMeshContacts(Fixture& fixture, const Float3& position, double reach);

    std::vector<Fixture> m_fixtures;
    std::vector<Contact> m_contacts;
    std::vector<Contact> m_previousContacts;
    double m_radius;
    double m_bounceThreshold;
    Float3 m_searchedAt;
    double m_smallestGap = 0.0;
};

}  // namespace arcwright
