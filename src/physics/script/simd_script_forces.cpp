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
inline Lanes interpolate(const DragTable& table, const Lanes& step) {
    constexpr hn::RebindToSigned<Tag> whole;
    constexpr auto width = static_cast<std::int32_t>(Lanes::half);
    const auto indexA = hn::ConvertTo(whole, step.a);
    const auto indexB = hn::ConvertTo(whole, step.b);
    const Lanes fraction = step - Lanes(hn::ConvertTo(Tag{}, indexA), hn::ConvertTo(Tag{}, indexB));
    const auto interpolateWith = [&](const auto& lookUp) HWY_ATTR {
        const Lanes low = lookUp(table.coefficients.data());
        return low + (lookUp(table.coefficients.data() + 1) - low) * fraction;
    };

    const std::int32_t first = std::max(0, hn::GetLane(indexA) - width / 2);
    const auto offsetA = indexA - hn::Set(whole, first);
    const auto offsetB = indexB - hn::Set(whole, first);
    const auto beyond = hn::And(hn::Or(offsetA, offsetB), hn::Set(whole, -width));
    if (HWY_LIKELY(hn::AllTrue(whole, beyond == hn::Zero(whole)))) {
        return interpolateWith([&](const float* values) HWY_ATTR {
            const auto window = hn::LoadU(Tag{}, values + first);
            return Lanes(hn::TableLookupLanes(window, hn::IndicesFromVec(Tag{}, offsetA)),
                         hn::TableLookupLanes(window, hn::IndicesFromVec(Tag{}, offsetB)));
        });
    }
    return interpolateWith([&](const float* values) HWY_ATTR {
        return Lanes(hn::GatherIndex(Tag{}, values, indexA),
                     hn::GatherIndex(Tag{}, values, indexB));
    });
}

HWY_FLATTEN void applyToLanes(const ScriptForces& shared, ShotBatch::Vectors& velocity,
                              const Float3 spin, std::int64_t taken, ShotBatch::Vectors& force) {
    const ScriptForces script = shared;  // a copy that no store can change
    constexpr std::size_t width = 2 * Lanes::half;
    // Each result waits long for the one before, so only short loops keep the processor busy.
    std::array<Lanes, ShotBatch::size / width> airspeeds;
    for (std::size_t first = 0; first < ShotBatch::size; first += width) {
        if (taken == 0 || script.maxSpeed > 0.0F)
            store(script.launchedAndCapped(load(velocity, first), taken), velocity, first);
        airspeeds[first / width] = script.airspeedAt(load(velocity, first));
    }
    auto& resistances = airspeeds;
    for (Lanes& each : resistances) each = script.resistanceAt(each);
    for (std::size_t first = 0; first < ShotBatch::size; first += width) {
        store(script.forceAt(load(velocity, first), resistances[first / width], spin, taken), force,
              first);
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
