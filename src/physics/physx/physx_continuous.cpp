#include "physics/physx/physx_continuous.h"

#include "collision/compound.h"
#include "collision/gjk.h"
#include "collision/mesh_queries.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace arcwright::physx {
namespace {

constexpr double fastMoveRatio = 0.75;        // of the inner radius
constexpr double skinRatio = 0.005;           // of the same
constexpr double overlapAdvance = 0.15;       // of a fast move, for shapes that start in touch
constexpr double overlapRecoveryRate = 10.0;  // 1/s

struct Impact {
    SolverPair* pair;
    ShapeHit hit;
    double travel;         // m, along the normal
    double leastFastMove;  // m, of the shapes that belong to bodies
    glm::dvec3 fromSpin;   // m/s that turning adds to a's part, as seen from b's
};

// A shorter move is left to the ordinary contacts. A plane is thick.
double fastMoveOf(const Collider& shape) {
    if (shape.shape == Shape::mesh) return 0.0;
    return fastMoveRatio * (shape.shape == Shape::plane ? 1.0 : innerRadiusOf(shape));
}

// A sweep stops short by the lesser skin of the two shapes. A round one has none.
double sweepSkinOf(const Collider& shape) {
    if (shape.radius > 0.0) return 0.0;
    return skinRatio * (shape.shape == Shape::plane ? 1.0 : innerRadiusOf(shape));
}

glm::dvec3 translationOf(const SolverBody* body) {
    if (!body) return glm::dvec3(0.0);
    return toDouble(body->body->state.position) - toDouble(body->start.position);
}

// One convex part of a body during the step, or an obstacle.
struct SweptPart {
    const Collider& collider;
    ConvexView shape;  // where it began the step, but turned as it ends it
    glm::dvec3 translation{0.0};
    glm::dvec3 fromSpin{0.0};  // m/s, at its centre
    bool isFast = false;
};

SweptPart sweptPartOf(const SolverBody* body, std::size_t index, const Collider& collider) {
    SweptPart part{collider, collider, translationOf(body)};
    if (!body) return part;
    const RigidBody& rigid = *body->body;
    part.shape.axes = glm::mat3_cast(rigid.state.orientation);
    if (rigid.collider.compound) {
        const Collider& local = rigid.collider.compound->parts[index].shape;
        part.translation += (part.shape.axes - rigid.collider.axes) * local.centre;
        part.fromSpin = glm::cross(rigid.state.spin, part.shape.axes * local.centre);
        part.shape.axes *= local.axes;
    }
    part.isFast = rigid.continuous && glm::length(part.translation) >= fastMoveOf(collider);
    return part;
}

std::optional<ShapeHit> sweepOntoPlane(const ConvexView& shape, const glm::dvec3& translation,
                                       const Collider& plane) {
    const glm::dvec3& up = plane.axes[1];
    const double gap = glm::dot(coreSupportOf(shape, -up) - plane.centre, up) - shape.radius;
    const double travel = -glm::dot(translation, up);
    if (!(travel > std::max(gap, 0.0))) return std::nullopt;
    return ShapeHit{.fraction = std::max(gap, 0.0) / travel, .normal = up, .depth = -gap};
}

// Only the triangles that it heads into fast enough count.
std::optional<ShapeHit> sweepOntoMesh(const ConvexView& shape, const glm::dvec3& translation,
                                      const Collider& body, const Collider& mesh) {
    const double radius = outerRadiusOf(body) + sweepSkinOf(body);
    const Aabb bounds = sweptAabb(shape.centre, shape.centre + translation, radius);
    const double fastMove = fastMoveOf(body);
    std::vector<std::uint32_t> indices;
    findTrianglesNear(mesh, shape.centre + translation / 2.0,
                      radius + glm::length(translation) / 2.0, indices);
    std::optional<ShapeHit> first;
    for (const std::uint32_t index : indices) {
        const std::optional<MeshTriangle> triangle = meshTriangleOf(mesh, index);
        if (!triangle || -glm::dot(translation, triangle->normal) < fastMove ||
            !overlap(bounds, triangle->bounds)) {
            continue;
        }
        const std::optional<ShapeHit> hit = sweepShape(shape, translation, triangle->corners);
        if (!hit || (first && first->fraction <= hit->fraction)) continue;
        first = hit->fraction > 0.0 ? *hit : ShapeHit{.normal = triangle->normal};
    }
    return first;
}

std::optional<Impact> impactOf(SolverPair& pair, const SweptPart& first, const SweptPart& second) {
    if (!first.isFast && !second.isFast) return std::nullopt;
    const Collider& a = first.collider;
    const Collider& b = second.collider;
    const glm::dvec3 translation = first.translation - second.translation;
    const double fastMove = fastMoveOf(a) + fastMoveOf(b);
    const double length = glm::length(translation);
    if (!(length > fastMove) || !std::isfinite(length)) return std::nullopt;

    const double skin =
        b.shape == Shape::mesh ? sweepSkinOf(a) : std::min(sweepSkinOf(a), sweepSkinOf(b));
    ConvexView shape = first.shape;
    shape.radius += skin;
    std::optional<ShapeHit> hit = b.shape == Shape::mesh ? sweepOntoMesh(shape, translation, a, b)
                                  : b.shape == Shape::plane
                                      ? sweepOntoPlane(shape, translation, b)
                                      : sweepShape(shape, translation, second.shape);
    if (!hit || !(hit->fraction < 1.0)) return std::nullopt;
    hit->depth = std::max(0.0, hit->depth - skin);
    const double travel = -glm::dot(translation, hit->normal);
    if (!(travel >= fastMove)) return std::nullopt;
    return Impact{&pair, *hit, travel,
                  pair.b ? std::min(fastMoveOf(a), fastMoveOf(b)) : fastMoveOf(a),
                  first.fromSpin - second.fromSpin};
}

void findImpacts(SolverPair& pair, std::vector<Impact>& impacts) {
    if (!pair.a->body->continuous && !(pair.b && pair.b->body->continuous)) return;
    for (std::size_t ofA = 0; const Collider& a : convexPartsOf(*pair.a->body)) {
        const SweptPart first = sweptPartOf(pair.a, ofA++, a);
        for (std::size_t ofB = 0; const Collider& b : partsOfB(pair)) {
            if (const auto impact = impactOf(pair, first, sweptPartOf(pair.b, ofB++, b)))
                impacts.push_back(*impact);
        }
    }
}

bool canBeStopped(const SolverBody* body) {
    return body && isDynamic(*body->body) && !body->isSwept;
}

void bounceApart(const Impact& impact) {
    const SolverPair& pair = *impact.pair;
    RigidBody& a = *pair.a->body;
    RigidBody* b = pair.b ? pair.b->body : nullptr;
    const glm::dvec3& normal = impact.hit.normal;
    const Float3 relative = a.state.velocity - (b ? b->state.velocity : Float3{});
    const double ofCentres =
        overlapRecoveryRate * impact.hit.depth - glm::dot(toDouble(relative), normal);
    const double ofParts = ofCentres - glm::dot(impact.fromSpin, normal);
    const double approach = ofParts > 1e-6 ? ofParts : ofCentres;
    const double response = inverseMassOf(a) + (b ? inverseMassOf(*b) : 0.0);
    if (!(approach > 1e-6 && response > 0.0)) return;
    const glm::dvec3 impulse = normal * ((1.0 + pair.pair->restitution) * approach / response);
    a.state.velocity =
        a.state.velocity + toFloat(withoutLocked(a.locks.motion, impulse * inverseMassOf(a)));
    if (b)
        b->state.velocity = b->state.velocity -
                            toFloat(withoutLocked(b->locks.motion, impulse * inverseMassOf(*b)));
}

// `advance` is a part of the step that it then takes with its new velocity.
void stopAtImpact(SolverBody& body, double fraction, double advance, double dt) {
    BodyState& state = body.body->state;
    state.position = toFloat(toDouble(body.start.position) + translationOf(&body) * fraction +
                             toDouble(state.velocity) * (advance * dt));
    state.orientation =
        advance > 0.0
            // The engine takes this spin to be in the body's own axes.
            ? integrated(body.start.orientation, body.start.orientation * state.spin, advance * dt)
            : glm::normalize(glm::slerp(body.start.orientation, state.orientation, fraction));
    body.isSwept = true;
    if (std::exchange(state.isAsleep, false)) body.wakeTime = fullWakeTime;
}

void resolveImpact(const Impact& impact, double dt) {
    SolverPair& pair = *impact.pair;
    if (!canBeStopped(pair.a) && !canBeStopped(pair.b)) return;
    double advance = 0.0;
    if (!pair.a->isSwept && !(pair.b && pair.b->isSwept)) {
        bounceApart(impact);
        // Without this, a body that starts in touch might never move.
        if (impact.hit.fraction <= 0.0)
            advance = overlapAdvance * impact.leastFastMove / impact.travel;
    }
    for (SolverBody* body : {pair.a, pair.b}) {
        if (canBeStopped(body)) stopAtImpact(*body, impact.hit.fraction, advance, dt);
    }
    pair.pushNormal = impact.hit.normal;
}

}  // namespace

void sweepFastBodies(std::span<SolverPair> pairs, double dt) {
    std::vector<Impact> impacts;
    for (SolverPair& pair : pairs) findImpacts(pair, impacts);
    std::ranges::stable_sort(impacts, {}, [](const Impact& impact) {
        return std::pair(impact.hit.fraction, impact.pair->key);
    });
    for (const Impact& impact : impacts) resolveImpact(impact, dt);
}

}  // namespace arcwright::physx
