// Takes a rule's step for a whole batch. Highway includes this file again for each instruction set,
// so it has no include guard, and only rule.h may include it.
#include "physics/free_flight.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/simd_step.h"
#include <hwy/foreach_target.h>  // NOLINT(misc-header-include-cycle)
// It must come second.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace arcwright::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::ScalableTag<float>;

// The number type that a rule steps a batch with. It is two registers wide, so that one works
// while the other waits for its last result.
struct Lanes {
    static constexpr std::size_t half = hn::MaxLanes(Tag{});

    Lanes() : Lanes(0.0F) {}
    Lanes(float value) : a(hn::Set(Tag{}, value)), b(a) {}  // NOLINT(*-explicit-*): as a float is
    Lanes(hn::Vec<Tag> a, hn::Vec<Tag> b) : a(a), b(b) {}

    hn::Vec<Tag> a;
    hn::Vec<Tag> b;
};

struct Conditions {
    hn::Mask<Tag> a;
    hn::Mask<Tag> b;
};

inline Lanes operator+(const Lanes& x, const Lanes& y) { return {x.a + y.a, x.b + y.b}; }
inline Lanes operator-(const Lanes& x, const Lanes& y) { return {x.a - y.a, x.b - y.b}; }
inline Lanes operator*(const Lanes& x, const Lanes& y) { return {x.a * y.a, x.b * y.b}; }
inline Lanes operator/(const Lanes& x, const Lanes& y) { return {x.a / y.a, x.b / y.b}; }
inline Conditions operator<(const Lanes& x, const Lanes& y) { return {x.a < y.a, x.b < y.b}; }
inline Conditions operator>(const Lanes& x, const Lanes& y) { return y < x; }
inline Lanes sqrt(const Lanes& x) { return {hn::Sqrt(x.a), hn::Sqrt(x.b)}; }
inline bool anyOf(const Conditions& is) { return !hn::AllFalse(Tag{}, hn::Or(is.a, is.b)); }
inline Lanes select(const Conditions& is, const Lanes& ifTrue, const Lanes& ifFalse) {
    return {hn::IfThenElse(is.a, ifTrue.a, ifFalse.a), hn::IfThenElse(is.b, ifTrue.b, ifFalse.b)};
}

inline Lanes load(const ShotBatch::Floats& floats, std::size_t first) {
    return {hn::Load(Tag{}, &floats[first]), hn::Load(Tag{}, &floats[first + Lanes::half])};
}

inline void store(const Lanes& lanes, ShotBatch::Floats& floats, std::size_t first) {
    hn::Store(lanes.a, Tag{}, &floats[first]);
    hn::Store(lanes.b, Tag{}, &floats[first + Lanes::half]);
}

inline Vec3<Lanes> load(const ShotBatch::Vectors& vectors, std::size_t first) {
    return {load(vectors.x, first), load(vectors.y, first), load(vectors.z, first)};
}

inline void store(const Vec3<Lanes>& lanes, ShotBatch::Vectors& vectors, std::size_t first) {
    store(lanes.x, vectors.x, first);
    store(lanes.y, vectors.y, first);
    store(lanes.z, vectors.z, first);
}

// Flattening is what compiles the rule, which knows nothing of instruction sets, for this one.
template <typename Rule>
HWY_FLATTEN void flyBatch(const Rule& shared, ShotBatch& batch, const BatchSteps leg,
                          ShotBatch::Vectors& velocityAfter) {
    const Rule rule = shared;  // a copy that no store can change, so it stays in registers
    for (std::size_t first = 0; first < ShotBatch::size; first += 2 * Lanes::half) {
        Motion<Lanes> motion{load(batch.trail[0], first), load(batch.velocity, first)};
        if (leg.isLaunch) motion.velocity = rule.launch(motion.velocity);
        for (std::size_t step = 1; step <= leg.steps; ++step) {
            rule.fly(motion);
            if (leg.keeps(step)) store(motion.position, batch.trail[step], first);
        }
        store(motion.velocity, velocityAfter, first);
    }
}

}  // namespace arcwright::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
