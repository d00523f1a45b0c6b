#include "physics/box2d/box2d_contacts.h"

#include "physics/box2d/box2d_shapes.h"
#include "physics/profile.h"

#include <algorithm>
#include <utility>

namespace arcwright::box2d {
namespace {

constexpr double greatestCoefficient = 1e3;  // of restitution or friction; keeps impulses finite

float coefficientInRange(double value) {
    return value > 0.0 ? static_cast<float>(std::min(value, greatestCoefficient)) : 0.0F;
}

std::uint32_t tagOf(b2Fixture& fixture) {
    return static_cast<std::uint32_t>(fixture.GetBody()->GetUserData().pointer);
}

bool hasLeftStart(const BodyProxy* proxy) {
    if (!proxy) return false;
    const b2Transform& now = proxy->body->GetTransform();
    return now.p != proxy->start.p || now.q.s != proxy->start.q.s || now.q.c != proxy->start.q.c;
}

}  // namespace

void ContactCallbacks::beginStep(b2World& world, std::span<const CollisionPair> pairs) {
    m_pairs = pairs;
    m_keys.resize(pairs.size());
    std::ranges::transform(pairs, m_keys.begin(), &CollisionPair::key);
    m_normals.assign(pairs.size(), std::nullopt);

    // The library asks the filter only when two bounding boxes first meet, unless it is told to.
    for (b2Contact* contact = world.GetContactList(); contact; contact = contact->GetNext()) {
        const Parties parties = partiesOf(*contact);
        if (ignoreEachOther(parties)) parties.body->needsFiltering = true;
    }
    for (const CollisionPair& pair : pairs) {
        BodyProxy& proxy = m_proxies[pair.body->id];
        if (pair.other && std::exchange(proxy.wasFilteredOut, false)) proxy.needsFiltering = true;
    }
    for (BodyProxy& proxy : m_proxies) {
        if (!std::exchange(proxy.needsFiltering, false)) continue;
        for (b2Fixture* each = proxy.body->GetFixtureList(); each; each = each->GetNext())
            each->Refilter();
    }
}

void ContactCallbacks::endStep(b2World& world, std::vector<PairContact>& contacts) {
    for (b2Contact* contact = world.GetContactList(); contact; contact = contact->GetNext()) {
        if (!contact->IsTouching() || !contact->IsEnabled()) continue;
        const Parties parties = partiesOf(*contact);
        if (!parties.body->body->IsAwake() && !parties.otherBody->IsAwake())
            notePush(parties, normalOf(*contact));  // it sleeps on it
    }
    for (std::size_t pair = 0; pair < m_normals.size(); ++pair) {
        if (m_normals[pair]) contacts.push_back({pair, *m_normals[pair]});
    }
}

// Bodies that are still too far apart to be paired get their contact all the same, because the
// order in which contacts are made is the order in which they are solved.
bool ContactCallbacks::ShouldCollide(b2Fixture* a, b2Fixture* b) {
    const Parties parties = partiesOf(*a, *b);
    if (!ignoreEachOther(parties)) return true;
    parties.body->wasFilteredOut = true;
    return false;
}

void ContactCallbacks::PreSolve(b2Contact* contact, const b2Manifold* /*oldManifold*/) {
    const Parties parties = partiesOf(*contact);
    const std::optional<CollisionPair> pair = pairToSolve(parties);
    if (!pair || isUnwantedSweep(parties) || isGhostCollision(*contact)) {
        contact->SetEnabled(false);
        return;
    }
    contact->SetRestitution(coefficientInRange(pair->restitution));
    contact->SetFriction(coefficientInRange(pair->friction));
    contact->SetRestitutionThreshold(
        static_cast<float>(std::min(m_settings.bounceThreshold, largestValue)));
    for (BodyProxy* proxy : {parties.body, parties.other}) {
        if (proxy) proxy->atContact = proxy->body->GetTransform();
    }
}

void ContactCallbacks::PostSolve(b2Contact* contact, const b2ContactImpulse* impulses) {
    m_hasSolved = true;
    const Parties parties = partiesOf(*contact);
    // The bodies have moved on since the impulses acted.
    const auto poseOf = [&](b2Fixture& fixture) {
        const std::uint32_t tag = tagOf(fixture);
        return tag & bodyBit ? m_proxies[tag & ~bodyBit].atContact
                             : fixture.GetBody()->GetTransform();
    };
    b2Fixture& a = *contact->GetFixtureA();
    b2Fixture& b = *contact->GetFixtureB();
    b2WorldManifold manifold;
    manifold.Initialize(contact->GetManifold(), poseOf(a), a.GetShape()->m_radius, poseOf(b),
                        b.GetShape()->m_radius);

    bool pushes = false;
    for (int point = 0; point < impulses->count; ++point) {
        const b2Vec2 onB = impulses->normalImpulses[point] * manifold.normal +
                           impulses->tangentImpulses[point] * b2Cross(manifold.normal, 1.0F);
        addImpulse(*parties.body, parties.sign * onB, manifold.points[point]);
        if (parties.other) addImpulse(*parties.other, -parties.sign * onB, manifold.points[point]);
        pushes |= onB != b2Vec2(0.0F, 0.0F);
    }
    for (BodyProxy* proxy : {parties.body, parties.other}) {
        if (!proxy) continue;
        proxy->isTouched = true;
        proxy->isPushed |= pushes;
    }
    if (pushes) notePush(parties, manifold.normal);
}

ContactCallbacks::Parties ContactCallbacks::partiesOf(b2Fixture& a, b2Fixture& b) const {
    const std::uint32_t tagA = tagOf(a);
    const std::uint32_t tagB = tagOf(b);
    const bool isAFirst = (tagA ^ bodyBit) < (tagB ^ bodyBit);  // bodies by id, and then obstacles
    const std::uint32_t second = isAFirst ? tagB : tagA;
    const bool isObstacle = (second & bodyBit) == 0;
    return {.body = &m_proxies[(isAFirst ? tagA : tagB) & ~bodyBit],
            .other = isObstacle ? nullptr : &m_proxies[second & ~bodyBit],
            .otherBody = (isAFirst ? b : a).GetBody(),
            .obstacle = isObstacle ? second : 0,
            .sign = isAFirst ? -1.0F : 1.0F};
}

ContactCallbacks::Parties ContactCallbacks::partiesOf(b2Contact& contact) const {
    return partiesOf(*contact.GetFixtureA(), *contact.GetFixtureB());
}

std::optional<std::size_t> ContactCallbacks::findPair(const Parties& parties) const {
    RigidBody* other = parties.other ? parties.other->rigid : nullptr;
    const std::uint64_t key = CollisionPair{parties.body->rigid, other, parties.obstacle}.key();
    const auto found = std::ranges::lower_bound(m_keys, key);
    if (found == m_keys.end() || *found != key) return std::nullopt;
    return static_cast<std::size_t>(found - m_keys.begin());
}

std::optional<CollisionPair> ContactCallbacks::pairToSolve(const Parties& parties) const {
    if (!parties.other &&
        !m_statics.isMeantFor(parties.body->surroundings, parties.obstacle, *parties.otherBody)) {
        return std::nullopt;
    }
    if (const std::optional<std::size_t> pair = findPair(parties)) return m_pairs[*pair];
    if (parties.other) return std::nullopt;

    // A bounce has taken the body to an obstacle that its free flight was not near.
    const SurfaceRules& rules = profileOf(m_settings.world.engine).surfaces;
    const Material& own = parties.body->rigid->material;
    const Material& material = m_settings.level.material(parties.obstacle);
    return CollisionPair{parties.body->rigid, nullptr, parties.obstacle,
                         rules.restitutionOf(own, material), rules.frictionOf(own, material)};
}

bool ContactCallbacks::ignoreEachOther(const Parties& parties) const {
    return parties.other && overlap(parties.body->reach, parties.other->reach) &&
           !findPair(parties);
}

// The library sweeps all bodies or none, but undoes a hit whose contact is disabled. It finds the
// ordinary contacts before it solves or moves anything.
bool ContactCallbacks::isUnwantedSweep(const Parties& parties) const {
    if (parties.body->rigid->continuous || (parties.other && parties.other->rigid->continuous))
        return false;
    return m_hasSolved || hasLeftStart(parties.body) || hasLeftStart(parties.other);
}

void ContactCallbacks::notePush(const Parties& parties, const b2Vec2& normal) {
    const std::optional<std::size_t> pair = findPair(parties);
    if (pair && !m_normals[*pair]) m_normals[*pair] = fromVec2(parties.sign * normal);
}

}  // namespace arcwright::box2d
