#pragma once

#include "physics/profile.h"
#include "physics/stepper.h"
#include "simulation/meetings.h"

#include <array>

namespace arcwright {

// Takes the steps a few at a time, so that memory doesn't grow with their number. `consume` is
// given each batch's states and the contacts that begin in it, and returns whether to go on.
template <typename Consume>
void stepInBatches(Stepper& stepper, std::int64_t steps, std::span<const Nudge> nudges,
                   Consume consume) {
    constexpr std::int64_t batchSize = 64;
    std::array<Ball, batchSize> buffer;
    std::vector<Touch> touches;
    for (std::int64_t taken = 0; taken < steps;) {
        const std::int64_t undisturbed =
            (nudges.empty() ? steps : std::min(steps, nudges.front().step - 1)) - taken;
        const std::span states = std::span(buffer).first(
            static_cast<std::size_t>(std::clamp<std::int64_t>(undisturbed, 1, batchSize)));
        touches.clear();
        if (undisturbed == 0) stepper.place(nudges.front().before);
        stepper.advance(states, touches);
        if (undisturbed == 0) {
            stepper.place(states.front() = nudges.front().after);
            nudges = nudges.subspan(1);
        }
        taken += std::ssize(states);
        if (!consume(states, touches)) return;
    }
}

}  // namespace arcwright
