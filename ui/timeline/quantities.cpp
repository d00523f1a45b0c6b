#include "timeline/quantities.h"

#include "track/measures.h"

#include <QObject>

namespace arcwright::ui {

std::span<const Quantity> quantities() {
    static const std::vector<Quantity> all{
        {"height", QObject::tr("Height"), "m",
         [](const Sample& sample, const Track&) { return sample.position.y; }},
        {"speed", QObject::tr("Speed"), "m/s",
         [](const Sample& sample, const Track&) { return glm::length(sample.velocity); }},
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
    };
    return all;
}

}  // namespace arcwright::ui
