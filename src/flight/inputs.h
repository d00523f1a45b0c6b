// A flight is stored as the changes of its controls, so that it can be flown again.
#pragma once

#include "flight/model.h"

namespace arcwright {

class InputPlayer {
public:
    explicit InputPlayer(std::span<const Input> inputs) : m_left(inputs) {}

    // Call with steps 0, 1, 2...
    Controls controlsAt(std::int64_t step);

private:
    std::span<const Input> m_left;
    Controls m_held;
};

class InputRecorder {
public:
    void record(std::int64_t step, const Controls& controls);
    // Always an entry, which so marks where the flight ended.
    void releaseAll(std::int64_t step);
    const std::vector<Input>& inputs() const { return m_inputs; }

private:
    std::vector<Input> m_inputs;
    Controls m_held;
};

}  // namespace arcwright
