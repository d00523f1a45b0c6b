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

template <typename Rule>
void flySteps(const Rule& rule, Motion<Lanes>& motion, const Vec3<Lanes>& gain,
              [[maybe_unused]] bool hasGain, std::size_t steps) {
    if constexpr (requires { rule.coast(motion); }) {
        if (!hasGain) {
            for (std::size_t step = 0; step < steps; ++step) rule.coast(motion);
            return;
        }
    }
    for (std::size_t step = 0; step < steps; ++step) rule.fly(motion, gain);
}

// Flattening is what compiles the rule, which knows nothing of instruction sets, for this one.
// `trail` starts with the positions before the leg. With a script's force, it is not launched here.
template <typename Rule>
HWY_FLATTEN void flyBatch(const Rule& shared, ShotBatch::Vectors* trail,
                          const ShotBatch::Vectors& velocity, const ShotBatch::Vectors* scriptForce,
                          const BatchSteps leg, ShotBatch::Vectors& velocityAfter) {
    const Rule rule = shared;  // a copy that no store can change, so it stays in registers
    const bool hasGain = scriptForce || rule.fromForces != Float3{};
    for (std::size_t first = 0; first < ShotBatch::size; first += 2 * Lanes::half) {
        Motion<Lanes> motion{load(trail[0], first), load(velocity, first)};
        Vec3<Lanes> gain{rule.fromForces.x, rule.fromForces.y, rule.fromForces.z};
        if (scriptForce) {
            gain = rule.gainFrom(load(*scriptForce, first));
        } else if (leg.taken == 0) {
            motion.velocity = rule.launch(motion.velocity);
        }
        for (std::size_t place = 1; place <= leg.kept(); ++place) {
            const std::size_t skipped = place == 2 ? leg.steps - leg.kept() : 0;
            flySteps(rule, motion, gain, hasGain, 1 + skipped);
            store(motion.position, trail[place], first);
        }
        store(motion.velocity, velocityAfter, first);
    }
}

}  // namespace arcwright::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
