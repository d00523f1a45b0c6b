// The scale of seconds, with the playhead's time and step beside it, and the events of no track.
#pragma once

#include "timeline/time_strip.h"

namespace arcwright::ui {

class Ruler final : public TimeStrip {
    Q_OBJECT

public:
    Ruler(Workspace& workspace, TimeAxis& axis);

private:
    void paintContent(QPainter& painter) override;
    void paintAtPlayhead(QPainter& painter) override;
    bool event(QEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
};

}  // namespace arcwright::ui
