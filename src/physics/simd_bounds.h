// Bounding volumes that test a register full of shots at once. It is included once for each
// instruction set, so it has no include guard.
#include "physics/free_region.h"
#include "physics/volley.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace arcwright::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
inline constexpr hn::ScalableTag<float> tag;
inline constexpr std::size_t width = hn::MaxLanes(tag);
using Floats = hn::Vec<decltype(tag)>;
using Mask = hn::Mask<decltype(tag)>;
using Points = std::array<Floats, 3>;

HWY_INLINE Floats all(double value) { return hn::Set(tag, static_cast<float>(value)); }

HWY_INLINE Points load(const ShotBatch::Vectors& vectors, std::size_t first) {
    return {hn::Load(tag, &vectors.x[first]), hn::Load(tag, &vectors.y[first]),
            hn::Load(tag, &vectors.z[first])};
}

// Some of a batch's shots.
class ShotSet {
public:
    HWY_INLINE void add(std::size_t first, Mask lanes) {
        std::uint64_t bits = 0;
        hn::StoreMaskBits(tag, lanes, reinterpret_cast<std::uint8_t*>(&bits));
        m_words[first / 64] |= bits << first % 64;
    }

    template <typename Visit>
    HWY_INLINE void forEach(const Visit& visit) const {
        for (std::size_t word = 0; word < m_words.size(); ++word) {
            for (std::uint64_t bits = m_words[word]; bits != 0; bits &= bits - 1)
                visit(64 * word + hwy::Num0BitsBelowLS1Bit_Nonzero64(bits));
        }
    }

private:
    std::array<std::uint64_t, ShotBatch::size / 64> m_words{};
};

// A `FreeRegion` for each shot.
class FreeRegions {
public:
    void clear() { m_radiusSquared.fill(-1.0F); }

    HWY_INLINE void set(std::size_t shot, const FreeRegion& region) {
        m_centre.set(shot, region.centre);
        m_radiusSquared[shot] = region.radiusSquared;
        m_normal.set(shot, region.normal);
        m_floor[shot] = region.floor;
    }

    HWY_INLINE Mask contain(const Points& points, std::size_t first) const {
        const Points centre = load(m_centre, first);
        const Points normal = load(m_normal, first);
        Floats squared = hn::Zero(tag);
        Floats height = hn::Zero(tag);
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const Floats offset = points[axis] - centre[axis];
            squared = hn::MulAdd(offset, offset, squared);
            height = hn::MulAdd(offset, normal[axis], height);
        }
        return hn::And(hn::Lt(squared, hn::Load(tag, &m_radiusSquared[first])),
                       hn::Gt(height, hn::Load(tag, &m_floor[first])));
    }

private:
    ShotBatch::Vectors m_centre{};
    ShotBatch::Vectors m_normal{};
    alignas(64) ShotBatch::Floats m_radiusSquared{};
    alignas(64) ShotBatch::Floats m_floor{};
};

// Where a collider is in one direction, as a function of a point.
struct Axis {
    HWY_INLINE Axis(const Collider& collider, int axis)
        : x(all(collider.axes[axis].x)),
          y(all(collider.axes[axis].y)),
          z(all(collider.axes[axis].z)),
          origin(all(-glm::dot(collider.axes[axis], collider.centre))) {}

    HWY_INLINE Floats along(const Points& point) const {
        return hn::MulAdd(point[0], x, hn::MulAdd(point[1], y, hn::MulAdd(point[2], z, origin)));
    }

    Floats x;
    Floats y;
    Floats z;
    Floats origin;
};

// A box or a plane, grown by a reach.
struct Slabs {
    HWY_INLINE Slabs(const Collider& box, double reach)
        : axes{Axis(box, 0), Axis(box, 1), Axis(box, 2)},
          limits{all(box.halfSize.x + reach), all(box.halfSize.y + reach),
                 all(box.halfSize.z + reach)},
          isPlane(box.shape == Shape::plane) {}

    // Not if both ends of the step are beyond one face.
    HWY_INLINE Mask mayMeet(const Points& from, const Points& to) const {
        if (isPlane) return axes[1].along(to) < limits[1];
        Mask meets = hn::FirstN(tag, width);
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const Floats a = axes[axis].along(from);
            const Floats b = axes[axis].along(to);
            meets = hn::And(meets, hn::Max(hn::Min(a, b), hn::Neg(hn::Max(a, b))) < limits[axis]);
        }
        return meets;
    }

    std::array<Axis, 3> axes;
    Points limits;
    bool isPlane;
};

struct Box {
    glm::dvec3 centre{0.0};
    glm::dvec3 halfSize{0.0};

    double reachAlong(const glm::dvec3& direction) const {
        return glm::dot(glm::abs(direction), halfSize);
    }
};

HWY_INLINE Box boxBetween(const Points& low, const Points& high) {
    Box box;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const double least = hn::GetLane(hn::MinOfLanes(tag, low[axis]));
        const double most = hn::GetLane(hn::MaxOfLanes(tag, high[axis]));
        box.centre[static_cast<int>(axis)] = (least + most) / 2.0;
        box.halfSize[static_cast<int>(axis)] = (most - least) / 2.0;
    }
    return box;
}

}  // namespace arcwright::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
