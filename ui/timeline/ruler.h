// The scale of seconds, with the playhead's time and step beside it.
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
    void mouseDoubleClickEvent(QMouseEvent* event) override;
};

}  // namespace arcwright::ui
