#include "flying/gamepad.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <algorithm>

namespace arcwright::ui {
namespace {

// A stick at rest must give exactly 0, which is what releases a control.
double axisOf(SDL_GameController* pad, SDL_GameControllerAxis axis) {
    constexpr double deadZone = 0.15;
    const double raw = SDL_GameControllerGetAxis(pad, axis) / 32767.0;
    const double travel = std::clamp((std::abs(raw) - deadZone) / (1.0 - deadZone), 0.0, 1.0);
    return std::copysign(std::round(travel * 100.0) / 100.0,
                         raw);  // in hundredths, to keep the file short
}

Stunt stuntOfButton(int button) {
    switch (button) {
        case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return Stunt::breakRight;
        case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return Stunt::breakLeft;
        case SDL_CONTROLLER_BUTTON_Y: return Stunt::halfLoopUp;
        case SDL_CONTROLLER_BUTTON_A: return Stunt::halfLoopDown;
        default: return Stunt::none;
    }
}

bool startSdl() {
    // The window is Qt's, so SDL never sees it get the focus, and Ctrl+C isn't SDL's to catch.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    return SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

}  // namespace

Gamepad::Gamepad() : m_isReady(startSdl()) {}

Gamepad::~Gamepad() {
    for (const SDL_JoystickID id : m_opened) {
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(id));
    }
    if (m_isReady) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

GamepadState Gamepad::poll() {
    GamepadState state;
    if (!m_isReady) return state;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type != SDL_CONTROLLERBUTTONDOWN) continue;
        state.leaves |= event.cbutton.button == SDL_CONTROLLER_BUTTON_START;
        if (state.controls.stunt == Stunt::none) {
            state.controls.stunt = stuntOfButton(event.cbutton.button);
        }
    }
    for (int device = 0; device < SDL_NumJoysticks(); ++device) {
        const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
        if (std::ranges::find(m_opened, id) == m_opened.end() && SDL_GameControllerOpen(device)) {
            m_opened.push_back(id);
        }
        SDL_GameController* pad = SDL_GameControllerFromInstanceID(id);
        if (!pad) continue;
        Controls& controls = state.controls;
        controls.turn += axisOf(pad, SDL_CONTROLLER_AXIS_LEFTX);
        controls.pitch += axisOf(pad, SDL_CONTROLLER_AXIS_LEFTY);  // pulled back is positive
        controls.strafe += axisOf(pad, SDL_CONTROLLER_AXIS_RIGHTX);
        const auto pressure = [pad](SDL_GameControllerButton button) {
            return SDL_GameControllerGetButton(pad, button) != 0 ? 1.0 : 0.0;
        };
        controls.roll +=
            pressure(SDL_CONTROLLER_BUTTON_DPAD_RIGHT) - pressure(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
        controls.gun += pressure(SDL_CONTROLLER_BUTTON_X);
        controls.missile += pressure(SDL_CONTROLLER_BUTTON_B);
        controls.bomb += pressure(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        controls.flare += pressure(SDL_CONTROLLER_BUTTON_DPAD_UP);
        controls.throttle += axisOf(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT) -
                             axisOf(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT);
    }
    return state;
}

}  // namespace arcwright::ui
