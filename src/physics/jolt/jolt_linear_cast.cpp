#include "physics/jolt/jolt_linear_cast.h"

#include "physics/jolt/jolt_constraints.h"
#include "physics/profile.h"

#include <algorithm>
#include <tuple>

namespace arcwright::jolt {
namespace {

// Both are fractions of the body's inner radius.
constexpr double castThreshold = 0.75;
constexpr double castPenetration = 0.25;

std::optional<std::size_t> findObstaclePair(std::span<const CollisionPair> pairs, RigidBody* body,
                                            std::uint32_t obstacle) {
    const std::uint64_t key = CollisionPair{body, nullptr, obstacle}.key();
    const auto found = std::ranges::lower_bound(pairs, key, {}, &CollisionPair::key);
    if (found == pairs.end() || found->key() != key) return std::nullopt;
    return static_cast<std::size_t>(found - pairs.begin());
}

}  // namespace

void LinearCaster::begin(std::size_t bodyCount) {
    m_casts.clear();
    m_castOfSlot.assign(bodyCount, std::nullopt);
}

bool LinearCaster::take(SolverBody& body) {
    if (!body.source->continuous) return false;
    const double innerRadius = innerRadiusOf(body.source->collider);
    const glm::dvec3 move = body.velocity * m_settings.timestep;
    if (!(glm::length(move) > castThreshold * innerRadius)) return false;
    m_castOfSlot[body.slot] = m_casts.size();
    m_casts.push_back({&body, move, castThreshold * innerRadius,
                       std::min(penetrationSlop, castPenetration * innerRadius), 1.0, 1.0,
                       std::nullopt});
    return true;
}

void LinearCaster::moveAll(std::span<const CollisionPair> pairs, std::span<CachedPair> entries) {
    if (m_casts.empty()) return;
    for (Cast& cast : m_casts) sweepLevel(cast, pairs);
    for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
        if (!pairs[pair].other) continue;
        SolverBody& first = *entries[pair].first;
        SolverBody& second = *entries[pair].second;
        if (castOf(&first)) {
            sweepBody(first, second, pair);
        } else if (castOf(&second)) {
            sweepBody(second, first, pair);
        }
    }
    m_byTime.clear();
    for (Cast& cast : m_casts) m_byTime.push_back(&cast);
    std::ranges::sort(m_byTime, {}, [](const Cast* cast) {
        return std::tuple(cast->endFraction, cast->body->slot);
    });
    for (Cast* cast : m_byTime) {
        if (cast->hit) resolve(*cast, pairs, entries);
        SolverBody& body = *cast->body;
        if (cast->endFraction < 1.0) body.isInFreeFlight = false;
        body.pose.position =
            toDouble(toFloat(body.pose.position) + toFloat(cast->move * cast->endFraction));
    }
}

LinearCaster::Cast* LinearCaster::castOf(const SolverBody* body) {
    return body && m_castOfSlot[body->slot] ? &m_casts[*m_castOfSlot[body->slot]] : nullptr;
}

std::vector<Convex> LinearCaster::shapesOf(const SolverBody& body) {
    Collider placed = body.source->collider;
    placed.centre = body.pose.position;
    placed.axes = body.pose.axes;
    std::vector<Convex> shapes;
    for (const Collider& part : convexPartsOf(placed)) shapes.push_back(m_shapes.convexOf(part));
    return shapes;
}

void LinearCaster::sweepLevel(Cast& cast, std::span<const CollisionPair> pairs) {
    const SolverBody& body = *cast.body;
    const glm::dvec3& from = body.pose.position;
    body.source->level->findOverlaps(sweptAabb(from, from + cast.move, body.outerRadius),
                                     m_obstacles);
    if (m_obstacles.empty()) return;
    for (const Convex& shape : shapesOf(body)) {
        for (const std::uint32_t obstacle : m_obstacles)
            sweepObstacle(cast, shape,
                          {findObstaclePair(pairs, body.source, obstacle), nullptr, obstacle});
    }
}

void LinearCaster::sweepObstacle(Cast& cast, const Convex& shape, const Hit& target) {
    const Collider& collider = m_settings.level.collider(target.obstacle);
    if (collider.shape == Shape::mesh) return sweepMesh(cast, shape, collider, target);
    const Convex other = collider.shape == Shape::plane
                             ? boxUnderPlane(collider, cast.body->pose.position,
                                             cast.body->outerRadius + glm::length(cast.move))
                             : m_shapes.convexOf(collider);
    if (const auto touch = sweepShape(shape.rounded, cast.move, other.rounded))
        consider(cast, shape, cast.move, other, *touch, target);
}

void LinearCaster::sweepMesh(Cast& cast, const Convex& shape, const Collider& mesh,
                             const Hit& target) {
    const glm::dvec3& from = cast.body->pose.position;
    const double radius = cast.body->outerRadius;
    NearbyFaces nearby;
    for (const MeshFace& face :
         nearby.around(mesh, from + cast.move / 2.0, radius + glm::length(cast.move) / 2.0,
                       m_variant.handedness)) {
        const double height = glm::dot(from - face.corners[0], face.normal);
        const double rise = glm::dot(cast.move, face.normal);
        if (rise > 0.0 || height < -radius || height + rise > radius) continue;
        auto touch = sweepShape(shape.rounded, cast.move, face.corners);
        if (!touch) continue;
        touch->normal =
            smoothedNormal(mesh, face, touch->point, touch->normal, cast.move, m_variant);
        consider(cast, shape, cast.move, convexOf(face.corners), *touch, target);
    }
}

void LinearCaster::sweepBody(SolverBody& body, SolverBody& other, std::size_t pair) {
    Cast& cast = *castOf(&body);
    const glm::dvec3 otherMove =
        other.source->continuous ? other.velocity * m_settings.timestep : glm::dvec3(0.0);
    const glm::dvec3 move = cast.move - otherMove;
    if (glm::length(move) < cast.threshold) return;
    const std::vector<Convex> otherShapes = shapesOf(other);
    for (const Convex& shape : shapesOf(body)) {
        for (const Convex& otherShape : otherShapes) {
            if (const auto touch = sweepShape(shape.rounded, move, otherShape.rounded))
                consider(cast, shape, move, otherShape, *touch, {pair, &other});
        }
    }
}

// `move` is the body's as seen from the other shape.
void LinearCaster::consider(Cast& cast, Convex shape, const glm::dvec3& move, const Convex& other,
                            const ShapeHit& touch, Hit target) const {
    const double closing = -glm::dot(touch.normal, cast.move);
    if (closing <= cast.maxPenetration || glm::dot(touch.normal, move) >= 0.0) return;
    const double endFraction = touch.fraction + cast.maxPenetration / closing;
    if (!(endFraction < cast.endFraction)) return;

    shape.rounded.centre += move * touch.fraction;
    PointPairs points;
    addContactPoints(shape, other, {0.0, touch.normal, touch.point, touch.point}, manifoldTolerance,
                     m_variant.handedness, points);
    glm::dvec3 sum(0.0);
    for (const PointPair& point : points) sum += point.onB;
    target.normal = touch.normal;
    target.point = (points.size() > 1 ? sum / static_cast<double>(points.size()) : touch.point) +
                   (cast.move - move) * touch.fraction;
    cast.hit = target;
    cast.touchFraction = touch.fraction;
    cast.endFraction = endFraction;
}

void LinearCaster::resolve(Cast& cast, std::span<const CollisionPair> pairs,
                           std::span<CachedPair> entries) {
    const Hit& hit = *cast.hit;
    if (Cast* other = castOf(hit.other)) {
        if (other->touchFraction < cast.touchFraction) return;  // it was stopped on its way here
        if (other->touchFraction > cast.touchFraction) {
            other->hit.reset();
            other->endFraction = cast.touchFraction;
        }
    }
    if (!hit.pair) {
        const SurfaceRules& rules = profileOf(m_settings.world.engine).surfaces;
        const Material& own = cast.body->source->material;
        const Material& material = m_settings.level.material(hit.obstacle);
        return bounce(cast, rules.restitutionOf(own, material), rules.frictionOf(own, material));
    }
    CachedPair& entry = entries[*hit.pair];
    entry.pushNormal = entry.second == cast.body ? hit.normal : -hit.normal;
    bounce(cast, pairs[*hit.pair].restitution, pairs[*hit.pair].friction);
}

// One impulse along the normal, and one against the sliding from before it.
void LinearCaster::bounce(const Cast& cast, double restitution, double friction) const {
    const Hit& hit = *cast.hit;
    SolverBody level;
    SolverBody& body = *cast.body;
    SolverBody& other = hit.other ? *hit.other : level;
    const glm::dvec3 arm = hit.point - (body.pose.position + cast.move * cast.touchFraction);
    const glm::dvec3 otherArm = hit.point - other.pose.position;
    const glm::dvec3 relative = body.velocityAt(arm) - other.velocityAt(otherArm);
    const double approach = glm::dot(relative, hit.normal);
    const double target = approach < -m_settings.bounceThreshold ? -restitution * approach : 0.0;
    const ConstraintRow normal(other, otherArm, body, arm, hit.normal);
    const double impulse = normal.impulseFor(target - approach);
    normal.apply(other, body, impulse);

    const glm::dvec3 sliding = relative - hit.normal * approach;
    if (friction > 0.0 && glm::length(sliding) > 1e-6) {
        const ConstraintRow row(other, otherArm, body, arm, glm::normalize(sliding));
        const double limit = friction * impulse;
        row.apply(other, body,
                  std::min(std::max(-row.impulseFor(row.speed(other, body)), -limit), limit));
    }
    for (SolverBody* each : {&body, &other}) {
        if (!isDynamic(*each)) continue;
        wake(*each);
        limitSpeeds(*each, m_settings.maxAngularSpeed);
        each->isInFreeFlight = false;
    }
}

}  // namespace arcwright::jolt
