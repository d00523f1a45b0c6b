#pragma once

#include "physics/physx/physx_step.h"

namespace arcwright::physx {

// Projected Gauss-Seidel with no warm start. The position iterations find the velocity to move
// with, and the velocity iterations, without the push out of overlaps, the velocity to keep.
class ConstraintSolver {
public:
    explicit ConstraintSolver(const SolverSettings& settings);

    // Takes touching pairs in the order of solving. Sets the `velocity`, `move` and `isPushed` of
    // their bodies, and each pair's `pushNormal`.
    void solve(std::span<SolverPair* const> pairs);

private:
    // The relative velocity of one point along one axis.
    struct Row {
        glm::dvec3 axis;
        glm::dvec3 leverA;  // arm x axis
        glm::dvec3 leverB;
        glm::dvec3 turnA;  // the spin from a unit impulse
        glm::dvec3 turnB;
        double mass;
        double target;      // m/s, for the move
        double keptTarget;  // m/s, for the velocity that is kept
        double impulse;
    };

    // One patch: a range of normal rows, and then one of friction rows.
    struct Block {
        SolverPair* pair;
        FrictionPatch* patch;
        std::size_t begin;
        std::size_t frictionBegin;
        std::size_t end;
    };

    Row& addRow(const SolverPair& pair, const glm::dvec3& axis, const glm::dvec3& onA,
                const glm::dvec3& onB);
    std::optional<double> reboundOf(const SolverPair& pair, const Row& row, double gap) const;
    void addNormalRows(const SolverPair& pair, const ContactPatch& contacts);
    void addFrictionRows(const SolverPair& pair, const FrictionPatch& patch);
    void solvePass(bool withFriction);
    template <bool hasB>
    void solveBlock(const Block& block, bool withFriction);
    void notePushes();

    double m_timestep;
    double m_bounceThreshold;
    int m_movePasses;
    int m_keptPasses;
    bool m_isBorrowed;  // by an engine that has no solver of its own
    std::vector<Row> m_rows;
    std::vector<Block> m_blocks;
};

}  // namespace arcwright::physx
