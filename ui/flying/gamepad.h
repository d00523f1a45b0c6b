// Whichever gamepads are plugged in, through SDL.
#pragma once

#include "flight/model.h"

namespace arcwright::ui {

struct GamepadState {
    Controls controls;    // a stunt is there only in the poll that first sees its button
    bool leaves = false;  // Start, likewise
};

class Gamepad {
public:
    Gamepad();
    ~Gamepad();
    Gamepad(const Gamepad&) = delete;
    Gamepad& operator=(const Gamepad&) = delete;

    GamepadState poll();

private:
    bool m_isReady;
    std::vector<std::int32_t> m_opened;  // SDL's ids
};

}  // namespace arcwright::ui
