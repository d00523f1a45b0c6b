// Feeds the keyboard and the gamepad to the live flight, by the clock.
#pragma once

#include "document/workspace.h"
#include "flying/gamepad.h"

#include <QElapsedTimer>
#include <QSet>
#include <QTimer>

class QKeyEvent;
class QWidget;

namespace arcwright::ui {

class FlyMode : public QObject {
    Q_OBJECT

public:
    // While it flies, it takes the flying keys from all of `window` but a field that is being typed
    // in.
    FlyMode(Workspace& workspace, QWidget& window);

    // Takes control of the selected aircraft, or else the first, at the playhead. Or leaves.
    void toggle();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setActive(bool active);
    void handle(const QKeyEvent& key);
    void tick();

    Workspace& m_workspace;
    QWidget& m_window;
    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
    std::optional<Gamepad> m_gamepad;
    QSet<int> m_held;
    QSet<int> m_tapped;  // since the last step, so that a quick tap isn't lost between two
    Stunt m_stunt = Stunt::none;
    bool m_isPaused = false;
};

}  // namespace arcwright::ui
