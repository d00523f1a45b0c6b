#include "physics/script/script_forces.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/script/simd_script_forces.cpp"
#include <hwy/foreach_target.h>  // NOLINT(misc-header-include-cycle)
// It must come second.
#include "physics/simd_lanes.h"

HWY_BEFORE_NAMESPACE();
namespace arcwright::HWY_NAMESPACE {

inline Lanes interpolate(const DragTable& table, const Lanes& step) {
    const auto inHalf = [&](hn::Vec<Tag> place) HWY_ATTR {
        const auto index = hn::ConvertTo(hn::RebindToSigned<Tag>{}, place);
        const auto low = hn::GatherIndex(Tag{}, table.coefficients.data(), index);
        const auto high = hn::GatherIndex(Tag{}, table.coefficients.data() + 1, index);
        return low + (high - low) * (place - hn::ConvertTo(Tag{}, index));
    };
    return {inHalf(step.a), inHalf(step.b)};
}

HWY_FLATTEN void applyToLanes(const ScriptForces& shared, ShotBatch::Vectors& velocity,
                              const Float3 spin, std::int64_t taken, ShotBatch::Vectors& force) {
    const ScriptForces script = shared;  // a copy that no store can change
    for (std::size_t first = 0; first < ShotBatch::size; first += 2 * Lanes::half) {
        Vec3<Lanes> lanes = load(velocity, first);
        store(script.apply(lanes, spin, taken), force, first);
        store(lanes, velocity, first);
    }
}

}  // namespace arcwright::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace arcwright {

HWY_EXPORT(applyToLanes);

void applyToBatch(const ScriptForces& script, ShotBatch::Vectors& velocity, const Float3& spin,
                  std::int64_t taken, ShotBatch::Vectors& force) {
    HWY_DYNAMIC_DISPATCH(applyToLanes)(script, velocity, spin, taken, force);
}

}  // namespace arcwright
#endif
