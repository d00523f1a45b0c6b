// Steps one body through an engine's rule for a ball, which is much quicker than its contact
// solver.
#pragma once

#include "physics/projectile.h"

#include <cstdint>
#include <span>

namespace arcwright {

class BallStepper {
public:
    virtual ~BallStepper() = default;

    virtual void step() = 0;

    // Takes one step for each motion, which is quicker than one at a time.
    virtual void advance(std::span<Motion<float>> path) = 0;

    // The obstacles that pushed the ball in the last step, if it is `touching`.
    virtual std::span<const std::uint32_t> pushedBy() const = 0;

    virtual const Ball& ball() const = 0;

    // What the next step would make of the ball if nothing were in the way.
    virtual Ball freeFlight() const = 0;

    // Whether the ball is sure to touch no obstacle on its way to this position.
    virtual bool isFreeUpTo(const Float3& position) const = 0;

    // What the game's script does before a step: it sets the velocity, and adds a force.
    virtual void push(const Float3& velocity, const Float3& force) = 0;

    // Counts a step that a contact solver has taken in its place.
    virtual void skipTo(const Ball& ball) = 0;
};

}  // namespace arcwright
