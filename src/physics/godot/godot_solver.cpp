#include "physics/contact_solver.h"

namespace arcwright {

std::unique_ptr<ContactSolver> makeGodotSolver(const SolverSettings& /*settings*/) {
    return nullptr;
}

}  // namespace arcwright
