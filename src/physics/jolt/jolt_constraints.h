// Jolt's sequential impulses: warm-started passes over velocities, and then passes over positions.
#pragma once

#include "physics/jolt/jolt_contact_cache.h"

namespace arcwright::jolt {

// One direction at one point. A positive impulse pushes the second body along the axis.
class ConstraintRow {
public:
    ConstraintRow() = default;
    ConstraintRow(const SolverBody& first, const glm::dvec3& firstArm, const SolverBody& second,
                  const glm::dvec3& secondArm, const glm::dvec3& axis);

    double speed(const SolverBody& first, const SolverBody& second) const {
        return glm::dot(m_axis, second.velocity - first.velocity) +
               glm::dot(m_secondTorque, second.spin) - glm::dot(m_firstTorque, first.spin);
    }
    double impulseFor(double speedChange) const { return m_mass * speedChange; }

    void apply(SolverBody& first, SolverBody& second, double impulse) const {
        first.velocity -= m_axis * (impulse * first.inverseMassAlong);
        first.spin -= m_firstSpin * impulse;
        second.velocity += m_axis * (impulse * second.inverseMassAlong);
        second.spin += m_secondSpin * impulse;
    }

    // Moves and turns the bodies apart by a distance, and leaves their velocities alone.
    void separate(SolverBody& first, SolverBody& second, double distance) const;

private:
    glm::dvec3 m_axis;
    glm::dvec3 m_firstTorque;  // these four are per unit of impulse
    glm::dvec3 m_secondTorque;
    glm::dvec3 m_firstSpin;
    glm::dvec3 m_secondSpin;
    double m_mass;
};

class ConstraintSolver {
public:
    ConstraintSolver(const SolverSettings& settings, const Variant& variant)
        : m_timestep(settings.timestep),
          m_bounceThreshold(settings.bounceThreshold),
          m_obstacleCount(static_cast<std::uint32_t>(settings.level.colliders().size())),
          m_variant(variant),
          m_tuning(settings.tuning) {}

    void clear();
    void add(CachedPair& entry, const CollisionPair& pair);

    // Both mark the pairs that push, and take their bodies out of free flight.
    void solveVelocities();
    void solvePositions();

private:
    struct Point {
        CachedPoint* cached;  // holds the impulses
        double targetSpeed;
        ConstraintRow normal;
        std::array<ConstraintRow, 2> friction;
    };
    struct Constraint {
        std::uint64_t order;
        CachedPair* pair;
        std::uint32_t obstacle;
        std::array<std::uint32_t, 2> parts;
        glm::dvec3 normal;
        double friction;
        std::size_t firstPoint;
        std::size_t pointCount;
    };

    Point pointOf(const Constraint& constraint, CachedPoint& cached, double restitution) const;
    std::uint64_t orderOf(const Constraint& constraint) const;
    std::span<Point> pointsOf(const Constraint& constraint);
    void warmStart(const Constraint& constraint);
    bool solveFriction(const Constraint& constraint);
    bool solveNormals(const Constraint& constraint);
    bool pushOut(const Constraint& constraint);

    double m_timestep;
    double m_bounceThreshold;
    std::uint32_t m_obstacleCount;
    Variant m_variant;
    SolverTuning m_tuning;
    std::vector<Constraint> m_constraints;
    std::vector<Point> m_points;
};

}  // namespace arcwright::jolt
