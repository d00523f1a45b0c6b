#include "timeline/quantities.h"

#include "track/engagement.h"
#include "track/measures.h"
#include "widgets/display_text.h"

#include <QObject>

namespace arcwright::ui {
namespace {

// `of` takes a sample as it is stored, and its track.
template <typename Of>
Quantity measured(const char* id, const QString& label, const QString& unit, Of of) {
    return {id, label, unit, [of](const PlacedTrack& placed) {
                return Series{
                    placed.size(), [placed](std::size_t index) { return placed.timeOf(index); },
                    [placed, of](std::size_t index) {
                        return of(placed.track->samples[index], placed);
                    },
                    [placed, of](double time) {
                        return of(sampleAt(*placed.track, time - placed.placement.delay), placed);
                    }};
            }};
}

// `at` works a value out from the samples around one.
Quantity ofPath(const char* id, const QString& label, const QString& unit,
                double (*at)(const Track&, std::size_t)) {
    return {id, label, unit, [at](const PlacedTrack& placed) {
                return Series{
                    placed.size(), [placed](std::size_t index) { return placed.timeOf(index); },
                    [placed, at](std::size_t index) { return at(*placed.track, index); },
                    [placed, at](double time) { return at(*placed.track, placed.indexAt(time)); }};
            }};
}

// The channel's changes, between a point at each end of the track.
std::optional<Series> seriesOf(const PlacedTrack& placed, const std::string& id) {
    const Channel* channel = findChannel(*placed.track, id);
    if (!channel) return std::nullopt;
    const std::size_t count = channel->changes.size();
    const double delay = placed.placement.delay;
    return Series{count + 2,
                  [=, life = placed.life()](std::size_t index) {
                      if (index == 0 || index > count) return index == 0 ? life.from : life.to;
                      return std::clamp(channel->changes[index - 1].time + delay, life.from,
                                        life.to);
                  },
                  [=](std::size_t index) {
                      index = std::min(index, count);
                      return index == 0 ? channel->initial : channel->changes[index - 1].value;
                  },
                  [=](double time) { return valueAt(*channel, time - delay + 1e-9); }, true};
}

Quantity channel(const QString& id, const QString& label, const std::string& channelId) {
    return {id, label, {}, [channelId](const PlacedTrack& placed) {
                return seriesOf(placed, channelId);
            }};
}

}  // namespace

std::vector<Quantity> quantities() {
    return {
        measured("height", QObject::tr("Height"), "m",
                 [](const Sample& sample, const PlacedTrack& placed) {
                     return sample.position.y + placed.placement.offset.y;
                 }),
        measured("speed", QObject::tr("Speed"), "m/s",
                 [](const Sample& sample, const PlacedTrack&) { return sample.speed; }),
        measured("climb", QObject::tr("Climb rate"), "m/s",
                 [](const Sample& sample, const PlacedTrack&) { return sample.velocity.y; }),
        measured("distance", QObject::tr("From the start"), "m",
                 [](const Sample& sample, const PlacedTrack& placed) {
                     return levelDistance(placed.track->samples.front().position, sample.position);
                 }),
        measured("levelSpeed", QObject::tr("Ground speed"), "m/s",
                 [](const Sample& sample, const PlacedTrack&) {
                     return std::hypot(sample.velocity.x, sample.velocity.z);
                 }),
        ofPath("loadFactor", QObject::tr("G load"), "g", loadFactorAt),
        ofPath("turnRate", QObject::tr("Turn rate"), "°/s", turnRateAt),
        channel("health", QObject::tr("Health"), "health"),
        channel("throttle", QObject::tr("Throttle"), "throttle"),
        channel("turn", QObject::tr("Turn"), "turn"),
        channel("pitch", QObject::tr("Pitch"), "pitch"),
        channel("strafe", QObject::tr("Strafe"), "strafe"),
    };
}

Quantity columnQuantity(const std::string& title) {
    return channel("column " + toQt(title), oneLine(title), title);
}

}  // namespace arcwright::ui
