#include "physics/physx/physx_constraints.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace arcwright::physx {
namespace {

constexpr int movePassesWithFriction = 3;  // the last ones
constexpr double gapClosed = 0.8;          // of a gap or an overlap, in one step
constexpr double frictionRelaxation = 0.8;
constexpr double maxDepenetrationSpeed = 10.0;  // m/s
constexpr double restingSteps = 2.0;            // of falling: a borrower bounces nothing slower

void loadInverseMass(SolverBody& body) {
    if (std::exchange(body.isConstrained, true)) return;
    body.inverseMass = inverseMassOf(*body.body);
    body.inverseInertia = inverseInertiaOf(*body.body);
}

// The direction in which the centres slide past each other, if they do.
glm::dvec3 firstTangentOf(const SolverPair& pair, const glm::dvec3& normal) {
    const glm::dvec3 velocity =
        pair.a->velocity.linear - (pair.b ? pair.b->velocity.linear : glm::dvec3(0.0));
    const glm::dvec3 sliding = velocity - normal * glm::dot(velocity, normal);
    if (squared(sliding) > 0.01 * 0.01) return glm::normalize(sliding);
    return glm::normalize(std::abs(normal.x) < 0.70710678 ? glm::dvec3(0.0, -normal.z, normal.y)
                                                          : glm::dvec3(-normal.y, normal.x, 0.0));
}

double speedAlong(const Twist& twist, const glm::dvec3& axis, const glm::dvec3& lever) {
    return glm::dot(twist.linear, axis) + glm::dot(twist.spin, lever);
}

// The velocity that this step's gravity has added.
glm::dvec3 gainOf(const SolverBody* body) {
    if (!body) return glm::dvec3(0.0);
    const Projectile& projectile = body->body->projectile;
    return toDouble(projectile.gravity * (projectile.gravityScale * projectile.timestep));
}

}  // namespace

ConstraintSolver::ConstraintSolver(const SolverSettings& settings)
    : m_timestep(settings.timestep),
      m_bounceThreshold(settings.bounceThreshold),
      m_movePasses(std::max(1, settings.tuning.positionIterations)),
      m_keptPasses(std::max(1, settings.tuning.velocityIterations)),
      m_isBorrowed(settings.world.engine != Engine::physx &&
                   settings.world.engine != Engine::halfStep) {}

void ConstraintSolver::solve(std::span<SolverPair* const> pairs) {
    if (pairs.empty()) return;
    m_rows.clear();
    m_blocks.clear();
    for (SolverPair* pair : pairs) {
        pair->pushNormal.reset();
        loadInverseMass(*pair->a);
        if (pair->b) loadInverseMass(*pair->b);
        matchFrictionPatches(pair->friction, pair->contacts, pair->a->body->collider,
                             *pair->shapeB);
        for (FrictionPatch& patch : pair->friction) {
            const std::size_t begin = m_rows.size();
            addNormalRows(*pair, *patch.contacts);
            const std::size_t frictionBegin = m_rows.size();
            addFrictionRows(*pair, patch);
            m_blocks.push_back({pair, &patch, begin, frictionBegin, m_rows.size()});
        }
    }
    for (int left = m_movePasses; left > 0; --left) solvePass(left <= movePassesWithFriction);
    notePushes();
    for (SolverPair* pair : pairs) {
        pair->a->move = pair->a->velocity;
        if (pair->b) pair->b->move = pair->b->velocity;
    }
    for (Row& row : m_rows) row.target = row.keptTarget;
    for (int left = m_keptPasses; left > 0; --left) solvePass(true);
    notePushes();
}

inline ConstraintSolver::Row& ConstraintSolver::addRow(const SolverPair& pair,
                                                       const glm::dvec3& axis,
                                                       const glm::dvec3& onA,
                                                       const glm::dvec3& onB) {
    Row& row = m_rows.emplace_back();
    row.axis = axis;
    row.leverA = glm::cross(onA - pair.a->body->collider.centre, axis);
    row.turnA = pair.a->inverseInertia * row.leverA;
    double response = pair.a->inverseMass + glm::dot(row.leverA, row.turnA);
    if (pair.b) {
        row.leverB = glm::cross(onB - pair.shapeB->centre, axis);
        row.turnB = pair.b->inverseInertia * row.leverB;
        response += pair.b->inverseMass + glm::dot(row.leverB, row.turnB);
    }
    row.mass = response > 0.0 ? 1.0 / response : 0.0;
    return row;
}

// PhysX bounces with this step's gravity included, and leaves it to its high threshold to end the
// hopping. The engines that borrow this solver have low ones, so there gravity is left out.
std::optional<double> ConstraintSolver::reboundOf(const SolverPair& pair, const Row& row,
                                                  double gap) const {
    double approach = -speedAlong(pair.a->velocity, row.axis, row.leverA);
    if (pair.b) approach += speedAlong(pair.b->velocity, row.axis, row.leverB);
    if (!(pair.pair->restitution > 0.0 && approach > gap / m_timestep)) return std::nullopt;

    double threshold = m_bounceThreshold;
    if (m_isBorrowed) {
        const glm::dvec3 ofA = gainOf(pair.a);
        const glm::dvec3 ofB = gainOf(pair.b);
        approach -= std::max(0.0, glm::dot(ofB - ofA, row.axis));
        threshold =
            std::max(threshold, restingSteps * std::max(glm::length(ofA), glm::length(ofB)));
    }
    return approach > threshold ? std::optional(pair.pair->restitution * approach) : std::nullopt;
}

void ConstraintSolver::addNormalRows(const SolverPair& pair, const ContactPatch& contacts) {
    for (const ContactPoint& point : contacts.points) {
        Row& row = addRow(pair, contacts.normal, point.position, point.position);
        if (const std::optional<double> rebound = reboundOf(pair, row, point.gap)) {
            row.target = row.keptTarget = *rebound;
        } else {
            row.target = std::min(maxDepenetrationSpeed, -gapClosed * point.gap / m_timestep);
            row.keptTarget = std::min(row.target, 0.0);
        }
    }
}

// The move also takes back what an anchor has drifted.
void ConstraintSolver::addFrictionRows(const SolverPair& pair, const FrictionPatch& patch) {
    const glm::dvec3& normal = patch.contacts->normal;
    const glm::dvec3 tangent = firstTangentOf(pair, normal);
    for (const PointPair& anchor : patch.anchors) {
        const glm::dvec3 onA = worldPoint(pair.a->body->collider, anchor.onA);
        const glm::dvec3 onB = worldPoint(*pair.shapeB, anchor.onB);
        for (const glm::dvec3& axis : {tangent, glm::cross(normal, tangent)}) {
            Row& row = addRow(pair, axis, onA, onB);
            row.mass *= frictionRelaxation;
            row.target = glm::dot(onB - onA, axis) / m_timestep;
        }
    }
}

void ConstraintSolver::solvePass(bool withFriction) {
    for (const Block& block : m_blocks) {
        if (block.pair->b) {
            solveBlock<true>(block, withFriction);
        } else {
            solveBlock<false>(block, withFriction);
        }
    }
}

// Each friction row may use all that the patch's normal rows allow, even with two anchors.
template <bool hasB>
void ConstraintSolver::solveBlock(const Block& block, bool withFriction) {
    const SolverPair& pair = *block.pair;
    Twist a = pair.a->velocity;
    Twist b = hasB ? pair.b->velocity : Twist{};
    const auto wantedImpulse = [&](const Row& row) {
        double speed = speedAlong(a, row.axis, row.leverA);
        if constexpr (hasB) speed -= speedAlong(b, row.axis, row.leverB);
        return row.impulse + (row.target - speed) * row.mass;
    };
    const auto setImpulse = [&](Row& row, double impulse) {
        const double change = impulse - std::exchange(row.impulse, impulse);
        if (change == 0.0) return;  // so the next row need not wait for this one
        a.linear += (row.axis * pair.a->inverseMass) * change;
        a.spin += row.turnA * change;
        if constexpr (hasB) {
            b.linear -= (row.axis * pair.b->inverseMass) * change;
            b.spin -= row.turnB * change;
        }
    };

    double load = 0.0;
    for (std::size_t index = block.begin; index < block.frictionBegin; ++index) {
        Row& row = m_rows[index];
        setImpulse(row, std::max(0.0, wantedImpulse(row)));
        load += row.impulse;
    }
    const double limit = std::max(0.0, pair.pair->friction * load);
    bool hasSlipped = false;
    for (std::size_t index = block.frictionBegin; withFriction && index < block.end; ++index) {
        Row& row = m_rows[index];
        const double wanted = wantedImpulse(row);
        hasSlipped |= std::abs(wanted) > limit;
        setImpulse(row, std::clamp(wanted, -limit, limit));
    }
    block.patch->hasSlipped = hasSlipped;
    pair.a->velocity = a;
    if constexpr (hasB) pair.b->velocity = b;
}

void ConstraintSolver::notePushes() {
    for (const Block& block : m_blocks) {
        const auto normals =
            std::span(m_rows).subspan(block.begin, block.frictionBegin - block.begin);
        if (std::ranges::none_of(normals, [](const Row& row) { return row.impulse > 0.0; }))
            continue;
        SolverPair& pair = *block.pair;
        if (!pair.pushNormal) pair.pushNormal = normals.front().axis;
        pair.a->isPushed = true;
        if (pair.b && isDynamic(*pair.b->body)) pair.b->isPushed = true;
    }
}

}  // namespace arcwright::physx
