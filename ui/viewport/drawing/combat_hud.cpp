#include "viewport/drawing/combat_hud.h"

#include "widgets/display_text.h"
#include "widgets/theme.h"

#include <QPainter>

namespace arcwright::ui {

QList<std::pair<QString, QString>> combatDialsOf(const Workspace& workspace, std::size_t aircraft) {
    const Prediction& prediction = workspace.predictor.prediction();
    const Aircraft& design = *prediction.as<Aircraft>(aircraft);
    const double time = workspace.playhead.time();
    std::map<int, std::ptrdiff_t> left;  // by its place in `labels`
    const QStringList labels{QObject::tr("Rounds"), QObject::tr("Bombs"), QObject::tr("Flares"),
                             QObject::tr("Missiles")};
    for (std::size_t index = 0; index < prediction.size(); ++index) {
        const Body* body = prediction.as<Body>(index);
        const auto* missile = prediction.as<Missile>(index);
        const Launcher* launcher = body ? &body->launcher : missile ? &missile->launcher : nullptr;
        if (!launcher || !isOnTrigger(*launcher) || launcher->object != design.name) continue;
        left[body ? static_cast<int>(body->role) : 3] += std::ranges::count_if(
            workspace.shotsAt(index),
            [time](const Track& shot) { return shot.samples.front().time > time + 1e-9; });
    }
    const Channel* health = findChannel(*workspace.placedAt(aircraft).track, "health");
    if (left.empty() && !health) return {};
    QList<std::pair<QString, QString>> dials{
        {QObject::tr("Health"), figureText(health ? valueAt(*health, time) : design.health, 0)}};
    for (const auto& [kind, count] : left) dials.emplace_back(labels[kind], QString::number(count));
    return dials;
}

// The cross is where the gun points at the target's range. To hit, fly it into the ring.
std::vector<Sprite> gunSightOf(const Workspace& workspace, const Camera& camera) {
    const std::optional<Lead> lead = workspace.flight.lead();
    if (!lead) return {};
    const Sample self = workspace.flight.track().samples.back();
    const glm::dvec3 boresight =
        self.position +
        self.orientation * glm::dvec3(0.0, 0.0, glm::distance(lead->aimPoint, self.position));
    std::vector<Sprite> sprites;
    const auto add = [&](const glm::dvec3& point, const std::function<void(QPainter&)>& paint) {
        const std::optional<glm::dvec2> pixel = Projection(camera)(point);
        if (!pixel || *pixel != glm::clamp(*pixel, glm::dvec2(0.0), camera.size)) return;
        sprites.push_back(
            {QRect(QPointF(pixel->x - 14.0, pixel->y - 14.0).toPoint(), QSize(28, 28)),
             [paint](QPainter& painter) {
                 painter.translate(14, 14);
                 paint(painter);
             }});
    };
    add(boresight, [](QPainter& painter) {
        painter.setPen(QPen(theme::text, 1.5));
        for (const QPointF arm : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)})
            painter.drawLine(2.5 * arm, 7.0 * arm);
    });
    constexpr double nearEnough = 6.0;  // m
    add(lead->aimPoint,
        [color = lead->miss < nearEnough ? theme::good : theme::caution](QPainter& painter) {
            painter.setPen(QPen(color, 2.0));
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(QPointF(), 11.0, 11.0);
        });
    return sprites;
}

}  // namespace arcwright::ui
