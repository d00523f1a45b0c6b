// The tuned way to fire a volley. A batch flies a leg of steps in registers, and only if the box
// around that leg nears an obstacle are its steps traced. Vectors merely rule touches out: each one
// that remains is decided by the scalar code, so the bits don't depend on the instruction set.
#include "collision/mesh_queries.h"
#include "physics/leg_plan.h"
#include "physics/volley.h"
#include "scene/axis_locks.h"

#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/simd_volley.cpp"
#include <hwy/foreach_target.h>  // NOLINT(misc-header-include-cycle)
// It must come after that.
#include "physics/simd_bounds.h"

HWY_BEFORE_NAMESPACE();
namespace arcwright::HWY_NAMESPACE {
namespace {

// An assignment, or this inlined, would be a string instruction, which is slow to start.
HWY_NOINLINE void copy(const ShotBatch::Vectors& from, ShotBatch::Vectors& to) {
    for (std::size_t first = 0; first < ShotBatch::size; first += width) {
        const Points points = load(from, first);
        hn::Store(points[0], tag, &to.x[first]);
        hn::Store(points[1], tag, &to.y[first]);
        hn::Store(points[2], tag, &to.z[first]);
    }
}

// An obstacle near the batch, with a box that holds it unless it is a plane.
struct Candidate {
    explicit Candidate(const Collider& collider) : collider(&collider), box(collider) {
        if (collider.shape == Shape::mesh) box = boxAround(collider);
        if (collider.shape == Shape::hull) {
            const auto [low, high] = aabbOf(collider);
            box = {
                .shape = Shape::box, .centre = (low + high) / 2.0, .halfSize = (high - low) / 2.0};
        }
        box.halfSize = glm::min(box.halfSize + box.radius, 1e30);
    }

    const Collider* collider;
    Collider box;
};

class BatchFlight {
public:
    BatchFlight(const Volley& volley, GridPool::Grids& grids) : m_volley(volley), m_grids(grids) {}

    // Says whether it got to the end.
    bool fire(std::span<const Float3> velocities, std::span<Arrival> arrivals,
              const std::function<bool()>& proceed) {
        m_arrivals = arrivals;
        std::ranges::fill(arrivals, Arrival{});
        m_batch.trail[0].fill(m_volley.start);
        for (std::size_t shot = 0; shot < ShotBatch::size; ++shot) {
            const Float3& velocity = velocities[std::min(shot, velocities.size() - 1)];
            m_batch.velocity.set(shot, withoutLocked(m_volley.lockedAxes, velocity));
        }
        m_lastStep.fill(0.0F);
        std::fill_n(m_lastStep.begin(), velocities.size(), stillFlying);
        m_near.clear();
        m_taken = 0;
        while (m_taken < m_volley.steps && flyOn()) {
            if (++m_legs % legsPerQuestion == 0 && proceed && !proceed()) return false;
        }
        for (std::size_t shot = 0; shot < arrivals.size(); ++shot) {
            if (!arrivals[shot].happens())
                arrivals[shot] = m_volley.arrivalAtTheEnd(m_batch.trail[0][shot]);
        }
        return true;
    }

private:
    static constexpr std::size_t legsPerQuestion = 64;
    static constexpr float stillFlying = ShotBatch::maxSteps + 1;

    // One leg, or several that were clear before. Says whether any shot flies on.
    bool flyOn() {
        BatchSteps leg = m_plan.next(m_taken, m_volley.steps - m_taken);
        leg.isTraced |= !m_isAffine || (!m_near.empty() && m_taken > 1);
        if (leg.isTraced) leg.steps = std::min(leg.steps, ShotBatch::maxSteps);
        m_volley.flight->fly(m_batch, leg, m_velocityAfter);
        const double reach = findNear(leg);
        if (m_isAffine) m_plan.note(leg, !m_near.empty());
        if (!m_near.empty() && !leg.isTraced) {
            m_near.clear();
            return true;  // the plan is now more careful
        }
        for (const std::size_t index : m_near) {
            const auto& [collider, bounds] = m_candidates[index];
            const Slabs slabs(bounds, reach + 4e-6 * glm::length(bounds.centre));
            if (collider->shape == Shape::mesh) {
                findTouchesOfMesh(*collider, slabs, leg.steps);
            } else {
                findTouches(*collider, slabs, leg.steps);
            }
        }
        copy(m_batch.trail[leg.kept()], m_batch.trail[0]);
        copy(m_velocityAfter, m_batch.velocity);
        m_taken += static_cast<std::int64_t>(leg.steps);
        return m_near.empty() || retireArrivals();
    }

    // Lists the candidates that the leg may touch, and returns how near counts as that.
    double findNear(const BatchSteps& leg) {
        const Box box = m_isAffine ? boxAroundLeg(leg) : boxAroundSteps(1, leg.steps);
        // For float32's rounding, in the leg's bend and in the tests below.
        const double rounding =
            2.5e-7 * static_cast<double>(std::max(leg.steps, ShotBatch::maxSteps));
        const double reach =
            m_volley.radius + 1e-3 + rounding * glm::length(glm::abs(box.centre) + box.halfSize);
        gatherCandidates(box, reach);
        m_near.clear();
        for (std::size_t index = 0; index < m_candidates.size(); ++index) {
            if (mayTouch(index, box, reach)) m_near.push_back(index);
        }
        return reach;
    }

    // An affine step's move changes steadily in each axis, so a leg strays from its chord by less
    // than a quarter of its steps times the change from its first move to its last. This allows a
    // half.
    Box boxAroundLeg(const BatchSteps& leg) const {
        const Floats stray = all(static_cast<double>(leg.steps) / 2.0);
        Points low{all(1e30), all(1e30), all(1e30)};
        Points high{all(-1e30), all(-1e30), all(-1e30)};
        for (std::size_t first = 0; first < ShotBatch::size; first += width) {
            const auto flies = hn::Load(tag, &m_lastStep[first]) > hn::Zero(tag);
            const Points start = load(m_batch.trail[0], first);
            const Points second = load(m_batch.trail[1], first);
            const Points lastButOne = load(m_batch.trail[leg.kept() - 1], first);
            const Points end = load(m_batch.trail[leg.kept()], first);
            for (std::size_t axis = 0; axis < 3; ++axis) {
                const Floats bend =
                    ((second[axis] - start[axis]) - (end[axis] - lastButOne[axis])) * stray;
                const Floats least = hn::Min(start[axis], end[axis]) + hn::Min(bend, hn::Zero(tag));
                const Floats most = hn::Max(start[axis], end[axis]) + hn::Max(bend, hn::Zero(tag));
                low[axis] = hn::Min(hn::IfThenElse(flies, least, all(1e30)), low[axis]);
                high[axis] = hn::Max(hn::IfThenElse(flies, most, all(-1e30)), high[axis]);
            }
        }
        return boxBetween(low, high);
    }

    void gatherCandidates(const Box& box, double reach) {
        if (m_gatheredWithin > 1e17) return;  // the whole of a small level
        const double radius = glm::length(box.halfSize) + reach;
        if (glm::distance(box.centre, m_gatheredAt) + radius <= m_gatheredWithin) return;
        const CollisionWorld::Neighbourhood near =
            m_volley.level->neighbourhoodOf(box.centre, radius);
        m_candidates.clear();
        for (const std::uint32_t obstacle : near.obstacles)
            m_candidates.emplace_back(m_volley.level->collider(obstacle));
        m_gatheredAt = box.centre;
        m_gatheredWithin = near.radius;
    }

    bool mayTouch(std::size_t index, const Box& box, double reach) const {
        const Collider& bounds = m_candidates[index].box;
        const glm::dvec3 local = (box.centre - bounds.centre) * bounds.axes;
        if (bounds.shape == Shape::plane)
            return !(local.y - box.reachAlong(bounds.axes[1]) > reach);
        for (int axis = 0; axis < 3; ++axis) {
            if (std::abs(local[axis]) - box.reachAlong(bounds.axes[axis]) - bounds.halfSize[axis] >
                reach)
                return false;
        }
        return true;
    }

    // All the ruling out comes first, and then all the deciding, so that neither has a branch that
    // depends on the step at which a shot lands.
    void findTouches(const Collider& collider, const Slabs& slabs, std::size_t steps) {
        constexpr hn::RebindToSigned<decltype(tag)> bitsTag;
        alignas(64) std::array<std::int32_t, ShotBatch::size> nearSteps;  // a bit for each
        ShotSet near;
        for (std::size_t first = 0; first < ShotBatch::size; first += width) {
            const Mask flies = hn::Load(tag, &m_lastStep[first]) > hn::Zero(tag);
            auto bits = hn::Zero(bitsTag);
            for (std::size_t step = hn::AllFalse(tag, flies) ? 0 : steps; step > 0; --step) {
                const Mask isNear = slabs.mayMeet(load(m_batch.trail[step - 1], first),
                                                  load(m_batch.trail[step], first));
                // A lane that is true is -1.
                bits = bits + bits - hn::VecFromMask(bitsTag, hn::RebindMask(bitsTag, isNear));
            }
            hn::Store(bits, bitsTag, &nearSteps[first]);
            near.add(first, hn::And(flies, hn::RebindMask(tag, bits > hn::Zero(bitsTag))));
        }
        near.forEach([&](std::size_t shot) HWY_ATTR {
            decideInTurn(collider, shot, static_cast<std::uint32_t>(nearSteps[shot]));
        });
    }

    HWY_INLINE void decideInTurn(const Collider& collider, std::size_t shot, std::uint32_t steps) {
        for (; steps != 0; steps &= steps - 1) {
            const std::size_t step = 1 + hwy::Num0BitsBelowLS1Bit_Nonzero32(steps);
            if (static_cast<float>(step) > m_lastStep[shot]) return;
            if (decide(collider, nullptr, shot, step)) return;
        }
    }

    // Step by step, since each decision leaves a free region that rules out the next few.
    void findTouchesOfMesh(const Collider& mesh, const Slabs& slabs, std::size_t steps) {
        MeshGrids& grids = gridsOf(mesh);
        if (std::exchange(m_regionsOf, &mesh) != &mesh) m_regions.clear();
        for (std::size_t step = firstStepNear(grids.triangles, steps); step <= steps; ++step) {
            ShotSet near;
            for (std::size_t first = 0; first < ShotBatch::size; first += width) {
                const Mask flies =
                    all(static_cast<double>(step)) <= hn::Load(tag, &m_lastStep[first]);
                if (hn::AllFalse(tag, flies)) continue;
                const Points from = load(m_batch.trail[step - 1], first);
                const Points to = load(m_batch.trail[step], first);
                const Mask isFree =
                    hn::And(m_regions.contain(from, first), m_regions.contain(to, first));
                near.add(first, hn::AndNot(isFree, hn::And(flies, slabs.mayMeet(from, to))));
            }
            near.forEach([&](std::size_t shot) HWY_ATTR { decide(mesh, &grids, shot, step); });
        }
    }

    // Where the mesh is too rough for a slab. It is ahead of the shot, to hold the next few steps.
    static FreeRegion sphereAhead(TriangleGrid& grid, const Float3& from, const Float3& to) {
        const auto [centre, radius] = grid.clearAround(toDouble(to + (to - from)));
        const double rounding =
            1e-6 * (std::abs(centre.x) + std::abs(centre.y) + std::abs(centre.z));
        const auto safe = static_cast<float>(0.999 * radius - rounding);
        return {toFloat(centre), safe > 0.0F ? safe * safe : -1.0F};
    }

    MeshGrids& gridsOf(const Collider& mesh) {
        const double travel = std::sqrt(lengthSquared(m_batch.trail[1][0] - m_batch.trail[0][0]));
        const double cellSize =
            std::fmin(std::max({1.2 * travel, 0.5 * m_volley.radius, 0.05}), 1e3);
        return m_grids.try_emplace(&mesh, mesh, m_volley.radius, cellSize).first->second;
    }

    // Inside a mesh's box is mostly air, which the whole batch passes with one question a step.
    std::size_t firstStepNear(TriangleGrid& grid, std::size_t steps) const {
        for (std::size_t step = 1; step <= steps; ++step) {
            const Box box = boxAroundSteps(step, step);
            const auto [centre, radius] = grid.clearAround(box.centre);
            if (!(glm::distance(box.centre, centre) + glm::length(box.halfSize) < radius))
                return step;
        }
        return steps + 1;
    }

    // Around both ends of each of these steps, for the shots that take the first.
    Box boxAroundSteps(std::size_t firstStep, std::size_t lastStep) const {
        Points low{all(1e30), all(1e30), all(1e30)};
        Points high{all(-1e30), all(-1e30), all(-1e30)};
        for (std::size_t first = 0; first < ShotBatch::size; first += width) {
            const auto flies =
                all(static_cast<double>(firstStep)) <= hn::Load(tag, &m_lastStep[first]);
            Points least = load(m_batch.trail[firstStep - 1], first);
            Points most = least;
            for (std::size_t step = firstStep; step <= lastStep; ++step) {
                const Points point = load(m_batch.trail[step], first);
                for (std::size_t axis = 0; axis < 3; ++axis) {
                    least[axis] = hn::Min(point[axis], least[axis]);
                    most[axis] = hn::Max(point[axis], most[axis]);
                }
            }
            for (std::size_t axis = 0; axis < 3; ++axis) {
                low[axis] = hn::Min(hn::IfThenElse(flies, least[axis], all(1e30)), low[axis]);
                high[axis] = hn::Max(hn::IfThenElse(flies, most[axis], all(-1e30)), high[axis]);
            }
        }
        return boxBetween(low, high);
    }

    // The fraction of the step at which it touches, or over 1: an optional would be copied through
    // memory, which stalls.
    HWY_INLINE double touchOf(const Collider& collider, MeshGrids* grids, std::size_t shot,
                              const Float3& from, const Float3& to, std::int64_t taken) {
        constexpr double none = 2.0;
        const bool isBall = m_volley.shape.shape == Shape::sphere;
        const glm::dvec3 before = toDouble(from);
        const glm::dvec3 after = toDouble(to);
        if (grids) {
            if (const FreeRegion* region = grids->regions.around(from, to)) {
                m_regions.set(shot, *region);
                return none;
            }
            const auto triangles = grids->triangles.trianglesAlong(before, after);
            if (triangles.empty()) {
                m_regions.set(shot, sphereAhead(grids->triangles, from, to));
                return none;
            }
            if (isBall && !collider.isSliced)
                return firstTouch(triangles, before, after, m_volley.radius).value_or(none);
        } else if (isBall && collider.shape == Shape::plane) {
            return touchOfTangentPlane(nearestOnPlane(collider, before), before, after,
                                       m_volley.radius);
        }
        return m_volley.touchOf(collider, from, to, taken).value_or(none);
    }

    // Says whether the shot arrives in that step.
    HWY_INLINE bool decide(const Collider& collider, MeshGrids* grids, std::size_t shot,
                           std::size_t step) {
        const Float3 from = m_batch.trail[step - 1][shot];
        const Float3 to = m_batch.trail[step][shot];
        const std::int64_t taken = m_taken + static_cast<std::int64_t>(step) - 1;
        const double fraction = touchOf(collider, grids, shot, from, to, taken);
        if (fraction > 1.0) return false;
        const Arrival arrival = m_volley.arrivalAt(fraction, from, to, taken);
        if (!arrival.happens()) return false;
        // Another obstacle may have been touched on a later step, or on this one.
        const auto now = static_cast<float>(step);
        if (now < m_lastStep[shot] || arrival.time < m_arrivals[shot].time) {
            const auto [x, y, z] = arrival.position;  // so that it stays in registers too
            m_arrivals[shot] = {{x, y, z}, arrival.time};
        }
        m_lastStep[shot] = now;
        return true;
    }

    // Says whether any shot flies on.
    bool retireArrivals() {
        bool anyFlies = false;
        for (std::size_t first = 0; first < ShotBatch::size; first += width) {
            const auto flies = hn::Load(tag, &m_lastStep[first]) == all(stillFlying);
            hn::Store(hn::IfThenElseZero(flies, all(stillFlying)), tag, &m_lastStep[first]);
            anyFlies |= !hn::AllFalse(tag, flies);
        }
        return anyFlies;
    }

    ShotBatch m_batch{};
    ShotBatch::Vectors m_velocityAfter{};
    // For each shot, the last step of this leg that matters: 0 once it has arrived.
    alignas(64) ShotBatch::Floats m_lastStep{};
    FreeRegions m_regions;
    const Collider* m_regionsOf = nullptr;  // the mesh that they are clear of
    const Volley& m_volley;
    bool m_isAffine = m_volley.flight->isAffine();
    std::vector<Candidate> m_candidates;  // all that are within a radius of a point
    glm::dvec3 m_gatheredAt{0.0};
    double m_gatheredWithin = -1.0;
    std::vector<std::size_t> m_near;
    GridPool::Grids& m_grids;
    std::span<Arrival> m_arrivals;
    std::int64_t m_taken = 0;
    std::size_t m_legs = 0;  // of all its batches
    LegPlan m_plan;
};

void fireBatches(const Volley& volley, std::span<const Float3> velocities,
                 std::span<Arrival> arrivals, const std::function<bool()>& proceed) {
    GridPool::Grids grids = volley.grids->borrow();
    BatchFlight flight(volley, grids);
    for (std::size_t first = 0; first < velocities.size(); first += ShotBatch::size) {
        const std::size_t count = std::min(ShotBatch::size, velocities.size() - first);
        if (!flight.fire(velocities.subspan(first, count), arrivals.subspan(first, count), proceed))
            break;
    }
    volley.grids->giveBack(std::move(grids));
}

}  // namespace
}  // namespace arcwright::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace arcwright {

HWY_EXPORT(fireBatches);

void fireInBatches(const Volley& volley, std::span<const Float3> velocities,
                   std::span<Arrival> arrivals, const std::function<bool()>& proceed) {
    HWY_DYNAMIC_DISPATCH(fireBatches)(volley, velocities, arrivals, proceed);
}

}  // namespace arcwright
#endif
