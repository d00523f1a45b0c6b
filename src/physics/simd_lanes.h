// A register full of shots, as a number type. It is included once for each instruction set, so it
// has no include guard.
#include "physics/free_flight.h"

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

}  // namespace arcwright::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
