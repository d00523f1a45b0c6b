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
    };

    Vectors velocity;
    std::array<Vectors, maxSteps + 1> trail;  // the positions after 0, 1, 2... steps of a leg
};

// Some steps of a batch, from the start of its trail.
struct BatchSteps {
    std::size_t steps = 1;
    bool isLaunch = false;  // the first step of all, which is a leg of its own
    bool isTraced = true;   // otherwise the trail gets only the first step and the last two

    bool keeps(std::size_t step) const { return isTraced || step == 1 || step + 1 >= steps; }
};

class FreeFlight {
public:
    virtual ~FreeFlight() = default;

    // The launch and the first step.
    virtual void launch(Motion<float>& motion) const = 0;
    // One later step for each position.
    virtual void fly(Motion<float>& motion, std::span<Float3> positions) const = 0;
    // The same bits, from the widest vectors that the processor has.
    virtual void fly(ShotBatch& batch, const BatchSteps& leg,
                     ShotBatch::Vectors& velocityAfter) const = 0;
};

}  // namespace arcwright
