#include "physics/physx/physx_locks.h"

namespace arcwright::physx {
namespace {

// Of a symmetric positive definite matrix, by the Denman-Beavers iteration. Its scale is arbitrary.
glm::dmat3 squareRootOf(const glm::dmat3& matrix) {
    constexpr int iterations = 24;
    glm::dmat3 root = matrix / (matrix[0][0] + matrix[1][1] + matrix[2][2]);
    glm::dmat3 inverseRoot(1.0);
    for (int left = iterations; left > 0; --left) {
        const glm::dmat3 next = (root + glm::inverse(inverseRoot)) / 2.0;
        inverseRoot = (inverseRoot + glm::inverse(root)) / 2.0;
        root = next;
    }
    return root;
}

}  // namespace

void applyLocks(SolverBody& body) {
    const RigidBody& rigid = *body.body;
    for (Twist* twist : {&body.move, &body.velocity})
        twist->linear = withoutLocked(rigid.locks.motion, twist->linear);
    if (!glm::any(rigid.locks.rotation)) return;

    // The solver holds a change of spin times the root of the inertia, and that is what it zeroes.
    // Unless the body lies along the world's axes, some turning about a locked one gets through.
    if (!body.rootOfInertia) body.rootOfInertia = squareRootOf(rigid.inertiaPerMass);
    const glm::dmat3 root =
        rigid.collider.axes * *body.rootOfInertia * glm::transpose(rigid.collider.axes);
    const glm::dvec3& unpushed = rigid.freeFlight.spin;
    for (Twist* twist : {&body.move, &body.velocity}) {
        twist->spin =
            unpushed + glm::inverse(root) *
                           withoutLocked(rigid.locks.rotation, root * (twist->spin - unpushed));
    }
}

}  // namespace arcwright::physx
