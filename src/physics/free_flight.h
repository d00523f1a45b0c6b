// An engine's step with nothing in the way, for one shot or for a batch of them.
#pragma once

#include "physics/projectile.h"

#include <array>
#include <span>

namespace arcwright {

// Shots of one body that differ only in their velocity, laid out for vector registers.
struct ShotBatch {
    static constexpr std::size_t size = 128;
    static constexpr std::size_t maxSteps = 16;  // steps

    using Floats = std::array<float, size>;
    struct alignas(64) Vectors {
        Floats x;
        Floats y;
        Floats z;

        Float3 operator[](std::size_t shot) const { return {x[shot], y[shot], z[shot]}; }
        void set(std::size_t shot, const Float3& vector) {
            x[shot] = vector.x;
            y[shot] = vector.y;
            z[shot] = vector.z;
        }
        void fill(const Float3& vector) {
            x.fill(vector.x);
            y.fill(vector.y);
            z.fill(vector.z);
        }
    };

    Vectors velocity;
    std::array<Vectors, maxSteps + 1> trail;  // the positions after 0, 1, 2... steps of a leg
};

// Some steps of a batch, from the start of its trail.
struct BatchSteps {
    std::size_t steps = 1;
    std::int64_t taken = 0;  // before it; the first step of all is a leg of its own
    // Otherwise the trail gets only the first step and the last two, so there may be more steps
    // than it holds.
    bool isTraced = true;

    std::size_t kept() const { return isTraced ? steps : std::min<std::size_t>(steps, 3); }
};

class FreeFlight {
public:
    virtual ~FreeFlight() = default;

    // Whether a step's move changes steadily in each axis, short of a cap. Air and motors bend it.
    virtual bool isAffine() const = 0;

    // The launch and the first step.
    virtual void launch(Motion<float>& motion) const = 0;
    // One later step for each position.
    virtual void fly(Motion<float>& motion, std::int64_t taken,
                     std::span<Float3> positions) const = 0;
    // The same bits, from the widest vectors that the processor has.
    virtual void fly(ShotBatch& batch, const BatchSteps& leg,
                     ShotBatch::Vectors& velocityAfter) const = 0;
};

// The engine alone, with its single steps for a script to come between.
class EngineFlight : public FreeFlight {
public:
    bool isAffine() const final { return true; }

    virtual Float3 launched(const Float3& velocity) const = 0;
    virtual glm::dvec3 turn(const glm::dvec3& spin) const = 0;
    virtual void step(Motion<float>& motion, const Float3& scriptForce,
                      std::int64_t taken) const = 0;
    // From the positions in `trail[0]` to those in `trail[1]`.
    virtual void step(ShotBatch::Vectors* trail, ShotBatch::Vectors& velocity,
                      const ShotBatch::Vectors& scriptForce, std::int64_t taken) const = 0;
};

}  // namespace arcwright
