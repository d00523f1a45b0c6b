#include "timeline/launch_marks.h"

#include "formats/run_file.h"
#include "widgets/display_text.h"
#include "widgets/theme.h"

#include <QPainter>

namespace arcwright::ui {

std::vector<LaunchMark> launchMarksOf(const Prediction& prediction, std::size_t index) {
    const Body* body = prediction.as<Body>(index);
    const auto* missile = prediction.as<Missile>(index);
    const bool leavesLater =
        body ? hasLauncher(*body) || body->launchDelay > 0.0 || body->burst.count > 1.0
             : missile && (missile->launchDelay > 0.0 || !missile->launcher.object.empty());
    std::vector<LaunchMark> marks;
    if (!leavesLater) return marks;
    const std::size_t inBurst = body ? static_cast<std::size_t>(body->burst.count) : 1;
    for (std::size_t shot = 0; const Track& track : prediction.shotsOf(index)) {
        const LaunchMark mark{prediction.objectAt(index).name, track.samples.front().time,
                              shot++ % inBurst,
                              isOnTrigger(body ? body->launcher : missile->launcher)};
        if (mark.isOnTrigger && !isLaunchedIn(prediction.scene->world, track)) break;
        if (marks.empty() || mark.time != marks.back().time) marks.push_back(mark);
    }
    return marks;
}

void paintLaunchMark(QPainter& painter, const QPointF& at, const QColor& color) {
    painter.setPen(QPen(theme::well, 1.5));
    painter.setBrush(color.lighter(125));
    painter.drawPolygon(QPolygonF({{-3, -7}, {8, 0}, {-3, 7}}).translated(at));
}

QString describe(const LaunchMark& mark) {
    return toolTipText(QObject::tr("Launch at %1").arg(figureText(mark.time, 3, "s")),
                       mark.isOnTrigger ? QObject::tr("The trigger fires it.")
                       : mark.placeInBurst == 0
                           ? QObject::tr("Drag it to change the launch delay.")
                           : QObject::tr("Drag it to change the burst's interval."));
}

Document::Edit moveLaunch(const LaunchMark& mark, double seconds) {
    return [=](Scene& scene) {
        if (mark.isOnTrigger) return;
        const auto shift = [&](double& time, double by) {
            time = std::max(0.0, roundedTo(roundedTo(time + by, scene.world.timestep), 1e-6));
        };
        if (Missile* missile = findNamed(scene.missiles, mark.object))
            shift(missile->launchDelay, seconds);
        Body* body = findNamed(scene.bodies, mark.object);
        if (body && mark.placeInBurst == 0) shift(body->launchDelay, seconds);
        if (body && mark.placeInBurst > 0)
            shift(body->burst.interval, seconds / static_cast<double>(mark.placeInBurst));
    };
}

}  // namespace arcwright::ui
