#include "physics/physics_world.h"

#include "collision/mesh_queries.h"
#include "collision/shape_queries.h"
#include "scene/objects.h"
#include "scene/world.h"

#include <algorithm>
#include <utility>

namespace arcwright {
namespace {

// Far more than packed bodies have, so more means that they are inside one another.
constexpr std::size_t maxPairsPerBody = 32;
constexpr std::size_t sparePairs = 2000;

Aabb reachOf(const RigidBody& body, double radius) {
    return sweptAabb(toDouble(body.state.position), toDouble(body.freeFlight.position), radius);
}

void placeCollider(RigidBody& body) {
    body.collider.centre = toDouble(body.state.position);
    body.collider.axes = glm::mat3_cast(body.state.orientation);
    if (body.collider.compound) body.parts = convexPartsOf(body.collider);
}

Float3 lockedGainOf(const World& world, const Body& body) {
    const glm::dvec3 gain = (world.gravity * body.gravityScale + world.wind * body.windResponse +
                             body.constantForce / body.mass) *
                            world.timestep;
    return toFloat(withoutLocked(glm::not_(axisLocksOf(world, body).motion), gain));
}

Collider placedCollider(const RigidBody& body) {
    return colliderAt(body, toDouble(body.state.position), body.state.orientation);
}

// Whether they may come within any engine's contact distance in this step.
bool mayTouch(const RigidBody& a, const RigidBody& b, double radiusOfB) {
    constexpr double contactDistance = 0.03;
    const Float3 move =
        (a.freeFlight.position - a.state.position) - (b.freeFlight.position - b.state.position);
    const double swing = b.collider.shape == Shape::sphere
                             ? 0.0
                             : glm::length(b.freeFlight.spin) * b.projectile.timestep * radiusOfB;
    const double reach = contactDistance + glm::length(toDouble(move)) + swing;
    return gapBetween(placedCollider(a), placedCollider(b), reach).distance <= reach;
}

// They have no direction to part in.
bool moveAsOne(const RigidBody& a, const RigidBody& b) {
    return a.state.position == b.state.position && a.freeFlight.position == b.freeFlight.position;
}

}  // namespace

bool canCollide(const World& world, const Body& a, const Body& b) {
    if (a.ignoresBodies || b.ignoresBodies) return false;
    return isDynamic(a) || isDynamic(b) ||
           (isPlanar(world) && (a.fullKinematicContacts || b.fullKinematicContacts));
}

PhysicsWorld::PhysicsWorld(const World& world, const CollisionWorld& level)
    : m_world(world),
      m_level(level),
      m_profile(profileOf(world.engine)),
      m_solvesBallsOnMeshes(solvesBallsOnMeshes(world)),
      m_pairMargin(pairMarginOf(world)) {}

BodyId PhysicsWorld::add(const Body& body, const CollisionExceptions& exceptions) {
    m_bursts.push_back(exceptions.sibling ? m_bursts[*exceptions.sibling]
                                          : static_cast<BodyId>(m_entries.size()));
    Entry& entry = m_entries.emplace_back();
    m_present.push_back(&entry);
    entry.script = scriptForcesOf(m_world, body);
    entry.firstStep = m_step;
    entry.launcher = exceptions.launcher;
    entry.isMovedByScript = isMovedByScript(body);
    entry.isPlainBall = isPlainBall(m_world, body);
    entry.ignoresBodies = body.ignoresBodies;
    entry.reportsAllContacts = isPlanar(m_world) && body.fullKinematicContacts;
    entry.stepper = startStepping(m_world, entry.isPlainBall ? &m_level : nullptr, body);
    if (!body.ignoresBodies) ++m_collidingBodies;

    const Collider collider = colliderOf(m_world, body);
    const Ball& ball = entry.stepper->ball();
    const BodyState state{ball, ball.spin, orientationOf(turnInWorld(m_world, body.rotation))};
    const AxisLocks locks = axisLocksOf(m_world, body);
    entry.outerRadius = outerRadiusOf(collider);
    entry.body = {
        .id = static_cast<BodyId>(m_entries.size() - 1),
        .type = body.type,
        .level = &m_level.seenBy(body),
        .projectile = projectileInEngine(m_world, body),
        .collider = collider,
        .material = materialOf(body),
        .inertiaPerMass = inertiaPerMassOf(collider, isPlanar(m_world)),
        .freezeRotation = hasFrozenRotation(body) || (isPlanar(m_world) && locks.rotation.z),
        .locks = locks,
        .lockedGain = lockedGainOf(m_world, body),
        .canSleep = isDynamic(body) && body.canSleep,
        .continuous = isDynamic(body) && body.continuous.value_or(m_profile.isContinuousByDefault),
        .isBullet = isDynamic(body) && body.continuous.value_or(false),
        .state = state,
        .freeFlight = state};
    return entry.body.id;
}

void PhysicsWorld::remove(BodyId id) {
    Entry& entry = m_entries[id];
    if (!std::exchange(entry.isRemoved, true) && !entry.ignoresBodies) --m_collidingBodies;
}

void PhysicsWorld::step() {
    ++m_step;
    for (Entry* entry : m_present) beginStep(*entry);
    std::erase_if(m_present, [](const Entry* entry) { return entry->isRemoved; });
    const std::vector<IndexPair> bodyPairs = findBodyPairs();
    // First, while the bodies that they are swept against are still where the step found them.
    for (Entry* entry : m_present) {
        if (entry->isMovedByScript) stepBySweep(*entry);
    }

    auto pair = bodyPairs.begin();
    for (Entry* present : m_present) {
        Entry& entry = *present;
        if (entry.isMovedByScript) continue;
        if (!entry.needsSolver && !isNearMesh(entry)) {
            stepAsBall(entry);
            continue;
        }
        RigidBody& body = entry.body;
        Group& group = entry.ignoresBodies ? entry.alone : m_together;
        group.bodies.push_back(&body);
        addObstaclePairs(entry, group.pairs);
        if (entry.ignoresBodies) solve(group);
        for (; pair != bodyPairs.end() && pair->first == body.id; ++pair) {
            RigidBody& other = m_entries[pair->second].body;
            // A rule that heeds only one of the two materials would depend on their order.
            const auto bothWays = [&](auto rule) {
                const SurfaceRules& rules = m_profile.surfaces;
                return ((rules.*rule)(body.material, other.material) +
                        (rules.*rule)(other.material, body.material)) /
                       2.0;
            };
            group.pairs.push_back({&body, &other, 0, bothWays(&SurfaceRules::restitutionOf),
                                   bothWays(&SurfaceRules::frictionOf)});
        }
    }
    if (!m_together.bodies.empty()) solve(m_together);
}

Motion<float> PhysicsWorld::nextFreeFlight(BodyId id) {
    runScript(m_entries[id], m_step);
    return m_entries[id].stepper->freeFlight();
}

// Once before each step, however often it is called.
void PhysicsWorld::runScript(Entry& entry, std::int64_t worldSteps) {
    const std::int64_t taken = worldSteps - entry.firstStep;
    if (!entry.script || std::exchange(entry.scriptedSteps, taken + 1) > taken) return;
    RigidBody& body = entry.body;
    body.projectile.scriptForce =
        entry.script->apply(body.state.velocity, toFloat(body.state.spin), taken);
    entry.stepper->push(body.state.velocity, body.projectile.scriptForce);
}

void PhysicsWorld::beginStep(Entry& entry) const {
    entry.collisions.clear();
    entry.isTouching = false;
    entry.needsSolver = !entry.isPlainBall;
    entry.sweptBodies.clear();
    if (entry.isRemoved) return;
    if (entry.isStuck) {
        entry.body.freeFlight = entry.body.state;
        return;
    }
    runScript(entry, m_step - 1);
    const Ball free = entry.stepper->freeFlight();
    // Past this, float32 holds no shape, and soon no number.
    entry.isOutOfRange =
        !(lengthSquared(free.position) < 1e30F && lengthSquared(free.velocity) < 1e30F);
    if (entry.isOutOfRange) entry.needsSolver = false;
    entry.body.freeFlight = {free, withoutLocked(entry.body.locks.rotation, free.spin),
                             entry.body.state.orientation};
}

std::vector<IndexPair> PhysicsWorld::findBodyPairs() {
    m_isOvercrowded = false;
    if (m_collidingBodies < 2) return {};
    m_boxes.clear();
    for (const Entry& entry : m_entries) {
        const bool collides = !entry.isRemoved && !entry.ignoresBodies && !entry.isOutOfRange;
        m_boxes.push_back(collides ? reachOf(entry.body, entry.outerRadius + m_pairMargin / 2.0)
                                   : Aabb{});
    }
    const std::size_t maxPairs = maxPairsPerBody * m_collidingBodies + sparePairs;
    std::vector<IndexPair> pairs = overlappingPairs(m_boxes, maxPairs, m_bursts);
    m_isOvercrowded = pairs.size() >= maxPairs;

    std::erase_if(pairs, [&](const IndexPair& pair) {
        Entry& a = m_entries[pair.first];
        Entry& b = m_entries[pair.second];
        if (b.launcher == pair.first) return true;
        if (isDynamic(a.body) || isDynamic(b.body)) {
            if (moveAsOne(a.body, b.body)) return true;
            if (a.isMovedByScript) a.sweptBodies.push_back(pair.second);
            if (b.isMovedByScript) b.sweptBodies.push_back(pair.first);
            if (a.isMovedByScript || b.isMovedByScript) return true;
            // A ball keeps its own rule for as long as it can.
            const auto [ball, other] =
                a.isPlainBall && isDynamic(a.body) ? std::tie(a, b) : std::tie(b, a);
            if (ball.isPlainBall && isDynamic(ball.body) &&
                !mayTouch(ball.body, other.body, other.outerRadius))
                return true;
            a.needsSolver = b.needsSolver = true;
            return false;
        }
        if ((a.reportsAllContacts || b.reportsAllContacts) &&
            gapBetween(placedCollider(a.body), placedCollider(b.body), 0.0).distance <= 0.0) {
            notePush(a, {b.body.id});
            notePush(b, {a.body.id});
        }
        return true;
    });
    return pairs;
}

bool PhysicsWorld::isNearMesh(const Entry& entry) {
    const RigidBody& body = entry.body;
    if (!m_level.hasMesh() || !m_solvesBallsOnMeshes || !isDynamic(body) || entry.isOutOfRange ||
        entry.stepper->isFreeUpTo(body.freeFlight.position)) {
        return false;
    }
    const glm::dvec3 from = toDouble(body.state.position);
    const double reach =
        entry.outerRadius + m_pairMargin + glm::distance(from, toDouble(body.freeFlight.position));
    body.level->findOverlaps(sweptAabb(from, from, reach), m_obstacles);
    return std::ranges::any_of(m_obstacles, [&](std::uint32_t obstacle) {
        const Collider& collider = m_level.collider(obstacle);
        return collider.shape == Shape::mesh && isWithin(collider, from, reach);
    });
}

void PhysicsWorld::stepAsBall(Entry& entry) {
    entry.stepper->step();
    const Ball& ball = entry.stepper->ball();
    RigidBody& body = entry.body;
    body.state = {ball, ball.spin,
                  integrated(body.state.orientation, ball.spin, body.projectile.timestep)};
    body.projectile = afterLaunch(body.projectile);
    entry.isFarFromObstacles = ball.isFarFromObstacles;
    if (!ball.touching) return;
    for (const std::uint32_t obstacle : entry.stepper->pushedBy())
        notePush(entry, {std::nullopt, obstacle});
}

void PhysicsWorld::addObstaclePairs(Entry& entry, std::vector<CollisionPair>& pairs) {
    RigidBody& body = entry.body;
    m_obstacles.clear();
    if (isDynamic(body))
        body.level->findOverlaps(reachOf(body, entry.outerRadius + m_pairMargin), m_obstacles);
    entry.isFarFromObstacles = m_obstacles.empty();
    for (const std::uint32_t obstacle : m_obstacles) {
        const Material& material = m_level.material(obstacle);
        pairs.push_back({&body, nullptr, obstacle,
                         m_profile.surfaces.restitutionOf(body.material, material),
                         m_profile.surfaces.frictionOf(body.material, material)});
    }
}

void PhysicsWorld::solve(Group& group) {
    if (!group.solver) {
        const Projectile& any = group.bodies.front()->projectile;
        const auto make = isPlanar(m_world) ? makeBox2dSolver : m_profile.makeSolver;
        group.solver = make({m_level, m_world, any.timestep,
                             m_world.bounceThreshold.value_or(m_profile.surfaces.bounceThreshold),
                             any.maxAngularSpeed, tuningOf(m_world)});
    }
    for (RigidBody* body : group.bodies) {
        placeCollider(*body);
        body->freeFlight.orientation =
            integrated(body->state.orientation, body->freeFlight.spin, body->projectile.timestep);
    }
    m_contacts.clear();
    group.solver->step(group.bodies, group.pairs, m_contacts);

    for (RigidBody* body : group.bodies) {
        body->projectile = afterLaunch(body->projectile);
        m_entries[body->id].stepper->skipTo({body->state, body->state.spin});
    }
    for (const PairContact& contact : m_contacts) {
        const CollisionPair& pair = group.pairs[contact.pair];
        if (!pair.other) {
            notePush(m_entries[pair.body->id], {std::nullopt, pair.obstacle});
            continue;
        }
        notePush(m_entries[pair.body->id], {pair.other->id});
        notePush(m_entries[pair.other->id], {pair.body->id});
    }
    group.bodies.clear();
    group.pairs.clear();
}

void PhysicsWorld::notePush(Entry& entry, const Collision& with) const {
    entry.isTouching = true;
    std::erase_if(entry.lastPushes, [&](const LastPush& push) {
        return m_step - push.step >= stepsBetweenCollisions;
    });
    const auto last = std::ranges::find_if(entry.lastPushes, [&](const LastPush& push) {
        return push.otherBody == with.otherBody && push.obstacle == with.obstacle;
    });
    if (last != entry.lastPushes.end()) {
        last->step = m_step;
        return;
    }
    entry.lastPushes.push_back({with.otherBody, with.obstacle, m_step});
    entry.collisions.push_back(with);
}

}  // namespace arcwright
