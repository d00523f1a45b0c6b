#include "simulation/meetings.h"

#include "collision/mesh_queries.h"
#include "collision/neighbours.h"
#include "physics/contacts/body_contacts.h"
#include "physics/profile.h"
#include "scene/objects.h"
#include "scene/text.h"
#include "scene/world.h"
#include "simulation/participant.h"

#include <utility>

namespace arcwright {
namespace {

using Pair = Neighbours::Pair;

// Packed balls have 13 nearby pairs each. Many more means that they are inside one another.
constexpr std::size_t pairsPerBody = 16;
constexpr std::size_t sparePairs = 2000;
constexpr double restingSpeed = 0.5;            // m/s; more than gravity adds in a step
constexpr double deepOverlap = 6.0 * bodySlop;  // more than balls at rest sink in

struct History {
    std::int64_t lastTouch = -9;
    std::int64_t lastPush = -9;
    double normalImpulse = 0.0;
    glm::dvec3 frictionImpulse{0.0};
};

class Crowd {
public:
    Crowd(const Scene& scene, std::span<const Collider> colliders)
        : m_scene(scene),
          m_colliders(colliders),
          m_profile(profileOf(scene.world.engine)),
          m_threshold(scene.world.bounceThreshold.value_or(m_profile.surfaces.bounceThreshold)) {
        for (const Body& body : scene.bodies) {
            if (!body.ignoresBodies) m_members.emplace_back(scene, colliders, body);
        }
        m_extents.resize(m_members.size());
    }

    void step() {
        ++m_step;
        for (Participant& member : m_members) member.look();
        std::ranges::transform(m_members, m_extents.begin(), &Participant::extent);
        const std::size_t most = pairsPerBody * m_members.size() + sparePairs;
        const std::vector<Pair>& near = m_neighbours.find(m_extents, most);
        m_isOvercrowded = near.size() >= most;
        if (m_isOvercrowded && !m_overcrowdedAt) m_overcrowdedAt = m_step;

        findContacts(near);
        solveVelocities(m_contacts, m_threshold);
        for (std::size_t index = 0; index < m_touching.size(); ++index)
            remember(m_touching[index], m_contacts[index]);
        for (const auto& [member, index] : m_rests) {
            member->restOn(m_contacts[index].normal,
                           m_contacts[index].normalImpulse * member->solid.inverseMass);
        }
        for (Participant& member : m_members) member.move();
        partBodies(m_contacts, Parting::afterStep);
        for (const Pair& pair : near) sweepPast(pair);
        for (Participant& member : m_members) member.settle();
        std::erase_if(m_histories, [&](const auto& entry) {
            return m_step - entry.second.lastTouch > stepsBetweenContacts;
        });
    }

    Meetings result() && {
        Meetings meetings;
        for (Participant& member : m_members) {
            Encounters encounters = member.takeEncounters();
            if (encounters.nudges.empty() && encounters.events.empty()) continue;
            meetings.byBody.emplace(member.body().name, std::move(encounters));
        }
        if (m_startInside) {
            meetings.warnings.push_back(
                inQuotes(m_members[m_startInside->second].body().name) + " starts inside " +
                inQuotes(m_members[m_startInside->first].body().name) +
                ", so they push each other; to compare them, set one to ignore other bodies");
        }
        if (m_overcrowdedAt) {
            meetings.warnings.push_back(
                "at step " + std::to_string(*m_overcrowdedAt) +
                " too many bodies are in one place, and some contacts between them are left out");
        }
        return meetings;
    }

private:
    // A rule that heeds only one of the two materials would otherwise depend on their order.
    static double combined(double (*rule)(double, double), double a, double b) {
        return (rule(a, b) + rule(b, a)) / 2.0;
    }

    BodyContact contactOf(const Pair& pair) {
        Participant& a = m_members[pair.first];
        Participant& b = m_members[pair.second];
        const SurfaceRules& rules = m_profile.surfaces;
        BodyContact contact{&a.solid, &b.solid,
                            combined(rules.restitution, a.body().restitution, b.body().restitution),
                            combined(rules.friction, a.body().friction, b.body().friction)};
        measure(contact);
        return contact;
    }

    void findContacts(std::span<const Pair> near) {
        m_contacts.clear();
        m_touching.clear();
        m_rests.clear();
        for (const Pair& pair : near) {
            if (!mayMeet(m_scene.world, m_members[pair.first].body(),
                         m_members[pair.second].body()))
                continue;
            BodyContact contact = contactOf(pair);
            if (contact.gap > 0.0) continue;
            const bool deflects = contact.first->inverseMass + contact.second->inverseMass > 0.0;
            if (deflects && m_step == 1 && contact.gap < -deepOverlap && !m_startInside)
                m_startInside = pair;
            // Twins that move as one have no direction to part in.
            if (deflects && contact.first->position == contact.second->position &&
                contact.first->velocity == contact.second->velocity)
                continue;
            if (deflects && isInPile(contact)) {
                m_contacts.push_back(contact);
                m_touching.push_back(pair);
                continue;
            }
            History& history = m_histories[pair];
            if (std::exchange(history.lastTouch, m_step) == m_step - 1) {
                contact.normalImpulse = history.normalImpulse;
                contact.frictionImpulse = history.frictionImpulse;
            }
            if (!deflects) {
                notePush(pair, Moment::beforeThisStep);  // only reported
                continue;
            }
            m_contacts.push_back(contact);
            m_touching.push_back(pair);
        }
        for (const Pair& pair : m_touching) {
            for (const std::uint32_t index : {pair.first, pair.second}) {
                if (m_members[index].involve()) addSupports(m_members[index]);
            }
        }
    }

    // The obstacles that a ball is against, so that the others can't press it into them.
    void addSupports(Participant& member) {
        Solid& solid = member.solid;
        const double reach = solid.radius + 3.0 * bodySlop;
        for (std::size_t index = 0; index < m_colliders.size(); ++index) {
            const Collider& collider = m_colliders[index];
            const double friction = m_profile.surfaces.friction(member.body().friction,
                                                                m_scene.obstacles[index].friction);
            const auto support = [&](const Surface& surface) {
                if (surface.distance > reach) return;
                if (-glm::dot(solid.velocity, surface.normal) > restingSpeed) {
                    member.fallOn(surface.normal);
                } else {
                    m_rests.emplace_back(&member, m_contacts.size());
                }
                m_contacts.push_back(
                    {.second = &solid, .friction = friction, .normal = surface.normal});
            };
            if (collider.shape == Shape::mesh) {
                std::ranges::for_each(surfacesWithin(collider, solid.position, reach), support);
            } else {
                support(nearestSurface(collider, solid.position));
            }
        }
    }

    // Which of a pile's pairs are found changes from step to step, so each would seem a new
    // contact.
    bool isInPile(const BodyContact& contact) const {
        return m_isOvercrowded && contact.gap < -deepOverlap;
    }

    void remember(const Pair& pair, const BodyContact& contact) {
        if (isInPile(contact)) return;
        History& history = m_histories[pair];
        history.normalImpulse = contact.normalImpulse;
        history.frictionImpulse = contact.frictionImpulse;
        if (contact.normalImpulse > 0.0) notePush(pair, Moment::beforeThisStep);
    }

    void notePush(const Pair& pair, Moment moment) {
        History& history = m_histories[pair];
        history.lastTouch = m_step;
        if (m_step - std::exchange(history.lastPush, m_step) < stepsBetweenContacts) return;
        m_members[pair.first].report(m_members[pair.second], moment);
        m_members[pair.second].report(m_members[pair.first], moment);
    }

    // Stops a dynamic ball where it first meets one that nothing deflects, and spends the rest of
    // the step on the way back.
    void sweepPast(const Pair& pair) {
        Participant* ball = &m_members[pair.first];
        Participant* wall = &m_members[pair.second];
        if (ball->solid.inverseMass == 0.0) std::swap(ball, wall);
        if (!m_profile.sweepsBodies || ball->solid.inverseMass == 0.0 ||
            wall->solid.inverseMass > 0.0)
            return;
        const double reach =
            std::max(bodySlop, ball->solid.radius + wall->solid.radius - 3.0 * bodySlop);
        const glm::dvec3 ballEnd = ball->solid.position;
        const glm::dvec3 wallEnd = wall->solid.position;
        const std::optional<double> share =
            sweep({.shape = Shape::sphere}, ball->start() - wall->start(), ballEnd - wallEnd, reach,
                  bodySlop / 4.0);
        if (!share || *share >= 1.0) return;

        ball->involve();
        ball->solid.position = glm::mix(ball->start(), ballEnd, *share);
        wall->solid.position = glm::mix(wall->start(), wallEnd, *share);
        std::array contact{contactOf(pair)};
        partBodies(contact, Parting::atHit);
        measure(contact[0]);
        solveVelocities(contact, m_threshold);
        ball->solid.position += ball->solid.velocity * ((1.0 - *share) * m_scene.world.timestep);
        wall->solid.position = wallEnd;
        if (contact[0].normalImpulse > 0.0) notePush(pair, Moment::duringThisStep);
    }

    const Scene& m_scene;
    std::span<const Collider> m_colliders;
    const EngineProfile& m_profile;
    double m_threshold;
    std::vector<Participant> m_members;
    std::vector<Extent> m_extents;
    Neighbours m_neighbours;
    std::vector<BodyContact> m_contacts;  // those of `m_touching`, and then the supports
    std::vector<Pair> m_touching;
    std::vector<std::pair<Participant*, std::size_t>> m_rests;  // each with its support
    std::map<Pair, History> m_histories;
    std::int64_t m_step = 0;
    std::optional<Pair> m_startInside;
    bool m_isOvercrowded = false;
    std::optional<std::int64_t> m_overcrowdedAt;
};

}  // namespace

bool mayMeet(const World& world, const Body& a, const Body& b) {
    if (a.ignoresBodies || b.ignoresBodies) return false;
    return isDynamic(a) || isDynamic(b) ||
           (isPlanar(world) && (a.fullKinematicContacts || b.fullKinematicContacts));
}

Meetings findMeetings(const Scene& scene, std::span<const Collider> colliders, std::int64_t steps,
                      const std::function<bool()>& proceed) {
    if (std::ranges::count(scene.bodies, false, &Body::ignoresBodies) < 2) return {};
    Crowd crowd(scene, colliders);
    for (std::int64_t step = 0; step < steps && proceed(); ++step) crowd.step();
    return std::move(crowd).result();
}

}  // namespace arcwright
