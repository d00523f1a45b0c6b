#include "flying/fly_mode.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace arcwright::ui {
namespace {

constexpr double longestFrame = 0.5;  // s; after a longer stall the flight doesn't try to catch up

constexpr int noKey = -1;

struct KeyPair {
    double Controls::*control;
    int negative;
    int positive;
};

constexpr std::array<KeyPair, 9> keyPairs{{{&Controls::throttle, Qt::Key_S, Qt::Key_W},
                                           {&Controls::strafe, Qt::Key_A, Qt::Key_D},
                                           {&Controls::turn, Qt::Key_Left, Qt::Key_Right},
                                           {&Controls::pitch, Qt::Key_Down, Qt::Key_Up},
                                           {&Controls::roll, Qt::Key_Comma, Qt::Key_Period},
                                           {&Controls::gun, noKey, Qt::Key_X},
                                           {&Controls::missile, noKey, Qt::Key_C},
                                           {&Controls::bomb, noKey, Qt::Key_V},
                                           {&Controls::flare, noKey, Qt::Key_Z}}};

Stunt stuntOf(int key) {
    switch (key) {
        case Qt::Key_Q: return Stunt::breakLeft;
        case Qt::Key_E: return Stunt::breakRight;
        case Qt::Key_R: return Stunt::halfLoopUp;
        case Qt::Key_F: return Stunt::halfLoopDown;
        default: return Stunt::none;
    }
}

bool isFlyingKey(int key) {
    return key == Qt::Key_Space || key == Qt::Key_Escape || stuntOf(key) != Stunt::none ||
           std::ranges::any_of(keyPairs, [key](const KeyPair& pair) {
               return key == pair.negative || key == pair.positive;
           });
}

}  // namespace

FlyMode::FlyMode(Workspace& workspace, QWidget& window) : m_workspace(workspace), m_window(window) {
    m_ticker.setTimerType(Qt::PreciseTimer);
    m_ticker.setInterval(16);
    connect(&m_ticker, &QTimer::timeout, this, &FlyMode::tick);
    connect(&workspace.flight, &LiveFlight::activeChanged, this, &FlyMode::setActive);
}

void FlyMode::toggle() {
    if (m_workspace.flight.isActive()) return m_workspace.flight.finish();
    Document& document = m_workspace.document;
    const std::vector<Aircraft>& all = document.scene().aircraft;
    if (all.empty()) {
        return emit m_workspace.flight.notice(
            tr("There is nothing to fly. Add an aircraft first."));
    }
    const std::string name = std::ranges::max_element(all, {}, [&](const Aircraft& aircraft) {
                                 return document.isSelected(aircraft);
                             })->name;
    document.select({name});
    m_workspace.flight.begin(name, m_workspace.playhead.step());
}

bool FlyMode::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::WindowDeactivate && watched == &m_window) {
        m_held.clear();  // their releases will go elsewhere
    }
    if (type != QEvent::KeyPress && type != QEvent::KeyRelease &&
        type != QEvent::ShortcutOverride) {
        return false;
    }
    const auto& key = static_cast<QKeyEvent&>(*event);
    if (type == QEvent::KeyRelease && !key.isAutoRepeat()) m_held.remove(key.key());

    const auto* widget = qobject_cast<QWidget*>(watched);
    const bool isTyping =
        qobject_cast<QLineEdit*>(watched) && QApplication::mouseButtons() == Qt::NoButton;
    const bool isCommand =
        key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (!widget || widget->window() != &m_window || isTyping || isCommand ||
        !isFlyingKey(key.key())) {
        return false;
    }
    if (type == QEvent::KeyPress && !key.isAutoRepeat()) handle(key);
    event->accept();
    return true;
}

void FlyMode::setActive(bool active) {
    m_held.clear();
    m_tapped.clear();
    m_stunt = Stunt::none;
    m_isPaused = false;
    if (active) {
        m_gamepad.emplace();
        qApp->installEventFilter(this);
        m_sinceTick.start();
        m_ticker.start();
    } else {
        m_ticker.stop();
        qApp->removeEventFilter(this);
        m_gamepad.reset();
    }
}

void FlyMode::handle(const QKeyEvent& key) {
    if (key.key() == Qt::Key_Escape) return m_workspace.flight.finish();
    if (key.key() == Qt::Key_Space) m_isPaused = !m_isPaused;
    if (stuntOf(key.key()) != Stunt::none) m_stunt = stuntOf(key.key());
    m_held.insert(key.key());
    m_tapped.insert(key.key());
}

void FlyMode::tick() {
    const double seconds =
        std::min(static_cast<double>(m_sinceTick.nsecsElapsed()) / 1e9, longestFrame);
    m_sinceTick.start();
    auto [controls, leaves] = m_gamepad->poll();
    if (leaves) return m_workspace.flight.finish();
    if (m_isPaused || QApplication::activeModalWidget()) return;

    const auto pressure = [&](int key) {
        return m_held.contains(key) || m_tapped.contains(key) ? 1.0 : 0.0;
    };
    for (const auto& [control, negative, positive] : keyPairs) {
        controls.*control =
            std::clamp(controls.*control + pressure(positive) - pressure(negative), -1.0, 1.0);
    }
    if (controls.stunt != Stunt::none) m_stunt = controls.stunt;
    controls.stunt = m_stunt;
    if (m_workspace.flight.advance(seconds, controls) == 0) return;
    m_tapped.clear();
    m_stunt = Stunt::none;
}

}  // namespace arcwright::ui
