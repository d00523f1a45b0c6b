// Steps one body through an engine's rule.
#pragma once

#include "physics/scenery.h"

namespace arcwright {

class Stepper {
public:
    virtual ~Stepper() = default;

    // Takes one step for each state, and appends the contacts that begin in those steps.
    virtual void advance(std::span<Ball> states, std::vector<Touch>& touches) = 0;

    // For what acts on the ball between two steps: another body.
    virtual const Ball& ball() const = 0;
    virtual void place(const Ball& ball) = 0;
    // What the next step would make of a ball if nothing were in the way.
    virtual Ball unhindered(Ball ball) const = 0;
};

}  // namespace arcwright
