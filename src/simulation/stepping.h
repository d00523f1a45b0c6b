#pragma once

#include "ballistics/profile.h"
#include "ballistics/stepper.h"

#include <array>

namespace arcwright {

// Takes the steps a few at a time, so that memory doesn't grow with their number. `consume` is
// given each batch's states and the contacts that begin in it, and returns whether to go on.
template <typename Consume>
void stepInBatches(Stepper& stepper, std::int64_t steps, Consume consume) {
    constexpr std::int64_t batchSize = 64;
    std::array<Ball, batchSize> buffer;
    std::vector<Touch> touches;
    for (; steps > 0; steps -= batchSize) {
        const std::span states =
            std::span(buffer).first(static_cast<std::size_t>(std::min(steps, batchSize)));
        touches.clear();
        stepper.advance(states, touches);
        if (!consume(states, touches)) return;
    }
}

}  // namespace arcwright
