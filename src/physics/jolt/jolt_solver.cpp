#include "physics/contact_solver.h"

namespace arcwright {

std::unique_ptr<ContactSolver> makeJoltSolver(const SolverSettings& /*settings*/) {
    return nullptr;
}

}  // namespace arcwright
