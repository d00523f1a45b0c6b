#include "physics/contact_solver.h"

namespace arcwright {

std::unique_ptr<ContactSolver> makeBox2dSolver(const SolverSettings& /*settings*/) {
    return nullptr;
}

}  // namespace arcwright
