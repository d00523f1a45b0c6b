#include "physics/script/script_forces.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/script/simd_script_forces.cpp"
#include <hwy/foreach_target.h>  // NOLINT(misc-header-include-cycle)
// It must come second.
#include "physics/simd_lanes.h"

HWY_BEFORE_NAMESPACE();
namespace arcwright::HWY_NAMESPACE {

// Shots of one spread have much the same speed, so a register's worth of the table usually holds
// all of their steps, and a shuffle does the work of a gather.
inline hn::Vec<Tag> interpolate(const DragTable& table, hn::Vec<Tag> step) {
    constexpr hn::RebindToSigned<Tag> whole;
    constexpr auto width = static_cast<std::int32_t>(Lanes::half);
    const auto index = hn::ConvertTo(whole, step);
    const std::int32_t first = std::max(0, hn::GetLane(index) - width / 2);
    const auto offset = index - hn::Set(whole, first);
    const bool isNear =
        hn::AllTrue(whole, hn::And(offset, hn::Set(whole, -width)) == hn::Zero(whole));
    const auto lookUp = [&](const float* values) HWY_ATTR {
        return isNear ? hn::TableLookupLanes(hn::LoadU(Tag{}, values + first),
                                             hn::IndicesFromVec(Tag{}, offset))
                      : hn::GatherIndex(Tag{}, values, index);
    };
    const auto low = lookUp(table.coefficients.data());
    return low +
           (lookUp(table.coefficients.data() + 1) - low) * (step - hn::ConvertTo(Tag{}, index));
}

inline Lanes interpolate(const DragTable& table, const Lanes& step) {
    return {interpolate(table, step.a), interpolate(table, step.b)};
}

HWY_FLATTEN void applyToLanes(const ScriptForces& shared, ShotBatch::Vectors& velocity,
                              const Float3 spin, std::int64_t taken, ShotBatch::Vectors& force) {
    const ScriptForces script = shared;  // a copy that no store can change
    for (std::size_t first = 0; first < ShotBatch::size; first += 2 * Lanes::half) {
        Vec3<Lanes> lanes = load(velocity, first);
        store(script.apply(lanes, spin, taken), force, first);
        if (taken == 0 || script.maxSpeed > 0.0F) store(lanes, velocity, first);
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
