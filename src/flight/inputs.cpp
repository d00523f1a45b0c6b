#include "flight/inputs.h"

#include <array>

namespace arcwright {
namespace {

constexpr std::array<std::pair<std::optional<double> Input::*, double Controls::*>, 9> axes{
    {{&Input::throttle, &Controls::throttle},
     {&Input::strafe, &Controls::strafe},
     {&Input::turn, &Controls::turn},
     {&Input::pitch, &Controls::pitch},
     {&Input::roll, &Controls::roll},
     {&Input::gun, &Controls::gun},
     {&Input::missile, &Controls::missile},
     {&Input::bomb, &Controls::bomb},
     {&Input::flare, &Controls::flare}}};

}  // namespace

Controls InputPlayer::controlsAt(std::int64_t step) {
    m_held.stunt = Stunt::none;
    for (; !m_left.empty() && m_left.front().step <= step; m_left = m_left.subspan(1)) {
        const Input& input = m_left.front();
        for (const auto& [named, held] : axes) m_held.*held = (input.*named).value_or(m_held.*held);
        if (input.stunt != Stunt::none) m_held.stunt = input.stunt;
    }
    return m_held;
}

void InputRecorder::record(std::int64_t step, const Controls& controls) {
    if (controls == m_held) return;
    Input& input = m_inputs.emplace_back();
    input.step = step;
    input.stunt = controls.stunt;
    for (const auto& [named, held] : axes) {
        if (controls.*held != m_held.*held) input.*named = m_held.*held = controls.*held;
    }
}

void InputRecorder::releaseAll(std::int64_t step) {
    Input last{step, 0.0, 0.0, 0.0, 0.0, Stunt::none, {}};
    for (const auto& [named, held] : axes) {
        if (m_held.*held != 0.0) last.*named = 0.0;
    }
    m_inputs.push_back(last);
    m_held = {};
}

}  // namespace arcwright
