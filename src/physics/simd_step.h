// Takes a rule's step for a whole batch. Highway includes this file again for each instruction set,
// so it has no include guard, and only rule.h may include it.
#include "physics/free_flight.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/simd_step.h"
#include <hwy/foreach_target.h>  // NOLINT(misc-header-include-cycle)
// It must come second.
#include "physics/simd_lanes.h"

HWY_BEFORE_NAMESPACE();
namespace arcwright::HWY_NAMESPACE {

// Flattening is what compiles the rule, which knows nothing of instruction sets, for this one.
// `trail` starts with the positions before the leg. With a script's force, it is not launched here.
template <typename Rule>
HWY_FLATTEN void flyBatch(const Rule& shared, ShotBatch::Vectors* trail,
                          const ShotBatch::Vectors& velocity, const ShotBatch::Vectors* scriptForce,
                          const BatchSteps leg, ShotBatch::Vectors& velocityAfter) {
    const Rule rule = shared;  // a copy that no store can change, so it stays in registers
    for (std::size_t first = 0; first < ShotBatch::size; first += 2 * Lanes::half) {
        Motion<Lanes> motion{load(trail[0], first), load(velocity, first)};
        Vec3<Lanes> gain{rule.fromForces.x, rule.fromForces.y, rule.fromForces.z};
        if (scriptForce) {
            gain = rule.gainFrom(load(*scriptForce, first));
        } else if (leg.taken == 0) {
            motion.velocity = rule.launch(motion.velocity);
        }
        for (std::size_t step = 1; step <= leg.steps; ++step) {
            rule.fly(motion, gain);
            if (leg.keeps(step)) store(motion.position, trail[step], first);
        }
        store(motion.velocity, velocityAfter, first);
    }
}

}  // namespace arcwright::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
