#include "timeline/quantities.h"

#include "track/measures.h"

#include <QObject>

namespace arcwright::ui {

namespace {

Quantity control(const char* id, const QString& label) {
    return {id, label, {}, [id](const Sample& sample, const Track& track) {
                const Channel* channel = findChannel(track, id);
                return channel ? valueAt(*channel, sample.time) : 0.0;
            }};
}

}  // namespace

std::span<const Quantity> quantities() {
    static const std::vector<Quantity> all{
        {"height", QObject::tr("Height"), "m",
         [](const Sample& sample, const Track&) { return sample.position.y; }},
        {"speed", QObject::tr("Speed"), "m/s",
         [](const Sample& sample, const Track&) { return sample.speed; }},
        {"distance", QObject::tr("Distance"), "m",
         [](const Sample& sample, const Track& track) {
             return levelDistance(track.samples.front().position, sample.position);
         }},
        {"climb", QObject::tr("Climb rate"), "m/s",
         [](const Sample& sample, const Track&) { return sample.velocity.y; }},
        {"levelSpeed", QObject::tr("Level speed"), "m/s",
         [](const Sample& sample, const Track&) {
             return std::hypot(sample.velocity.x, sample.velocity.z);
         }},
        control("throttle", QObject::tr("Throttle")),
        control("turn", QObject::tr("Turn")),
        control("pitch", QObject::tr("Pitch")),
        control("strafe", QObject::tr("Strafe")),
    };
    return all;
}

}  // namespace arcwright::ui
