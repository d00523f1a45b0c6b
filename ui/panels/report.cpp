#include "panels/report.h"

#include "formats/recordings/earth_map.h"
#include "scene/launch.h"
#include "tuning/test_card.h"
#include "widgets/display_text.h"

#include <QCoreApplication>

namespace arcwright::ui {
namespace {

const Event* firstEvent(const Track& track, EventKind kind) {
    const auto found = std::ranges::find(track.events, kind, &Event::kind);
    return found == track.events.end() ? nullptr : &*found;
}

struct Reporter {
    Q_DECLARE_TR_FUNCTIONS(Reporter)

public:
    static QString nameOf(std::string_view name) { return shortName(name, 16); }

    static Report ofShot(const ShotMeasures& measures) {
        const auto atLanding = [&](double Landing::*member) {
            return measures.landing ? std::optional(*measures.landing.*member) : std::nullopt;
        };
        QString story = measures.landing ? tr("hits %1").arg(nameOf(measures.landing->surface))
                                         : tr("hits nothing within the duration");
        if (measures.restTime) {
            story += tr(", rests at %1 after %2")
                         .arg(figureText(measures.finalDistance, 1, "m"),
                              figureText(*measures.restTime, 1, "s"));
        }
        return {story,
                {{"range", tr("Range"), "m", 2, atLanding(&Landing::range),
                  tr("The level distance from the start to the first impact.")},
                 {"apex", tr("Apex"), "m", 2, measures.apex,
                  tr("The greatest height (y) of the body's centre.")},
                 {"flightTime", tr("Flight time"), "s", 2, atLanding(&Landing::time),
                  tr("From the launch to the first impact.")},
                 {"impactSpeed", tr("Impact speed"), "m/s", 1, atLanding(&Landing::speed),
                  tr("The speed at the first impact.")},
                 {"impactAngle", tr("Impact angle"), "°", 1, atLanding(&Landing::angle),
                  tr("The angle to the surface at the first impact: 0 grazes, and 90 is head-on.")},
                 {"bounces", tr("Bounces"), "", 0, measures.bounces,
                  tr("The impacts that it rebounds from, within the duration.")}}};
    }

    static QString storyOf(const Aircraft& aircraft, const Track& track) {
        if (const Event* crash = firstEvent(track, EventKind::crash)) {
            return tr("crashes into %1 at %2")
                .arg(nameOf(crash->other), figureText(crash->time, 1, "s"));
        }
        if (const Event* landed = firstEvent(track, EventKind::landed)) {
            return tr("lands and stops at %1").arg(figureText(landed->time, 1, "s"));
        }
        if (aircraft.pilot.kind == PilotKind::none) {
            return aircraft.inputs.empty() ? tr("has no inputs: press T to fly it")
                                           : tr("flies its recorded inputs");
        }
        if (aircraft.pilot.waypoints.empty()) {
            return tr("has no route: double-click to place a waypoint");
        }
        return tr("reaches %1 of %2 waypoints within the duration")
            .arg(std::ranges::count(track.events, EventKind::waypoint, &Event::kind))
            .arg(aircraft.pilot.waypoints.size());
    }

    static Report ofAircraft(const Aircraft& aircraft, const Track& track, double timestep) {
        const TestCard card = flyTestCard(aircraft.airframe, timestep);
        return {storyOf(aircraft, track),
                {{"takeoffRun", tr("Take-off run"), "m", 0, card.takeoffRun,
                  tr("From rest, at full throttle with the stick back.")},
                 {"timeToTopSpeed", tr("To top speed"), "s", 1, card.timeToTopSpeed,
                  tr("From rest, at full throttle.")},
                 {"turnRadius", tr("Turn radius"), "m", 0, card.turnRadius,
                  tr("In a full turn. It is the same at any speed.")},
                 {"halfTurnTime", tr("180° turn"), "s", 1, card.halfTurnTime,
                  tr("In a full turn at the cruise speed.")},
                 {"climbRate", tr("Climb rate"), "m/s", 0, card.climbRate,
                  tr("With the stick fully back, at the cruise speed.")},
                 {"stallSinkRate", tr("Stall sink"), "m/s", 1, card.stallSinkRate,
                  tr("How fast it sinks at half the take-off speed.")},
                 {"landingRoll", tr("Landing roll"), "m", 0, card.landingRoll,
                  tr("From the take-off speed to rest, braking fully.")}}};
    }

    static Report ofMissile(const Missile& missile, const Track& track) {
        const Event* hit = firstEvent(track, EventKind::hit);
        const Event* miss = firstEvent(track, EventKind::miss);
        const Event* crash = firstEvent(track, EventKind::crash);
        const QString story = hit     ? tr("hits %1").arg(nameOf(hit->other))
                              : crash ? tr("crashes into %1").arg(nameOf(crash->other))
                              : miss  ? tr("misses %1").arg(nameOf(miss->other))
                              : missile.target.empty() ? tr("has no target")
                                                       : tr("doesn't arrive within the duration");
        const Sample& launch = track.samples.front();
        return {
            story,
            {{"hitTime", tr("Hits after"), "s", 2,
              hit ? std::optional(hit->time - launch.time) : std::nullopt, tr("From its launch.")},
             {"closestApproach", tr("Misses by"), "m", 1,
              miss ? std::optional(miss->distance) : std::nullopt,
              tr("Its closest approach to the target's centre.")},
             {"distanceFlown", tr("Flies"), "m", 0,
              launch.speed * (track.samples.back().time - launch.time),
              tr("The length of its path.")}}};
    }

    static QString storyOf(const Actor& actor, double time) {
        constexpr double lingering = 2.0;  // s
        const PlacedTrack& track = actor.track;
        const Event* latest = nullptr;
        for (const std::vector<Event>* events : {&actor.source->run.events, &track.track->events}) {
            const auto next = std::ranges::upper_bound(*events, time - track.placement.delay + 1e-6,
                                                       {}, &Event::time);
            if (next != events->begin() && (!latest || std::prev(next)->time >= latest->time))
                latest = &*std::prev(next);
        }
        if (latest && time - track.timeOf(*latest) < lingering) {
            const bool isText =
                latest->kind == EventKind::message || latest->kind == EventKind::bookmark;
            return "· " + (isText ? QString() : toQt(arcwright::nameOf(latest->kind)) + ' ') +
                   shortName(latest->other, 200);
        }
        const auto [from, to] = track.life();
        return track.existsAt(time) ? tr("at the playhead")
               : time < from        ? tr("appears at %1").arg(timeText(from, 1))
               : time > to          ? tr("is gone since %1").arg(timeText(to, 1))
                                    : tr("is in a gap of its recording");
    }

    // Far from its origin, a map's z is no longer north.
    static glm::dquat compassAttitude(const Actor& actor, double time) {
        const glm::dquat attitude = actor.track.at(time).orientation;
        const std::optional<GeoPoint>& origin = actor.source->run.origin;
        if (!origin) return attitude;
        const EarthMap map(*origin);
        const glm::dvec3 position =
            sampleAt(*actor.track.track, time - actor.track.placement.delay).position;
        return glm::inverse(map.northAt(map.placeOf(position).value_or(*origin))) * attitude;
    }

    static Report ofRecorded(const Actor& actor, double time) {
        const PlacedTrack& track = actor.track;
        const Sample now = track.at(time);
        const glm::dmat3 axes = glm::mat3_cast(compassAttitude(actor, time));
        const Aim nose = aimOf(axes[2]);
        const double bank = glm::degrees(std::atan2(-axes[0].y, axes[1].y));
        const bool isThere = track.existsAt(time);
        // A tile has no room for a long number and its unit, so the label carries that.
        const auto figure = [isThere](const char* id, const QString& label, const QString& unit,
                                      double value, const QString& help) {
            const bool isFar = unit == "m" && std::abs(value) >= 100'000.0;
            const double shown = isFar ? value / 1000.0 : value;
            const int decimals = std::abs(shown) >= 10'000.0               ? 0
                                 : std::abs(shown) >= 100.0 || unit != "m" ? 1
                                                                           : 2;
            const bool isAngle = unit == u'°';
            return Figure{id,
                          isAngle ? label : label + ", " + (isFar ? "km" : unit),
                          isAngle ? unit : QString(),
                          decimals,
                          isThere ? std::optional(shown) : std::nullopt,
                          help};
        };
        return {
            storyOf(actor, time),
            {figure("x", tr("x"), "m", now.position.x,
                    tr("To the right; on Earth, east of the origin.")),
             figure("y", tr("Height"), "m", now.position.y, tr("On Earth, the file's altitude.")),
             figure("z", tr("z"), "m", now.position.z,
                    tr("Forward; on Earth, north of the origin.")),
             figure("speed", tr("Speed"), "m/s", now.speed, tr("Along its path.")),
             figure("heading", tr("Heading"), "°", std::fmod(nose.heading + 360.0, 360.0),
                    tr("Clockwise from +z or, on Earth, from true north.")),
             figure("pitch", tr("Pitch"), "°", nose.elevation, tr("Above 0, the nose is up.")),
             figure("bank", tr("Bank"), "°", bank, tr("Above 0, the right wing is down.")),
             figure("climb", tr("Climb"), "m/s", now.velocity.y, tr("How fast it rises."))}};
    }
};

}  // namespace

Report reportOf(const Prediction& prediction, std::size_t index) {
    const Track& track = prediction.run.tracks[index];
    if (const auto* aircraft = prediction.as<Aircraft>(index)) {
        return Reporter::ofAircraft(*aircraft, track, prediction.scene->world.timestep);
    }
    if (const auto* missile = prediction.as<Missile>(index)) {
        return Reporter::ofMissile(*missile, track);
    }
    return Reporter::ofShot(prediction.measures[index]);
}

Report reportOf(const Actor& recorded, double time) { return Reporter::ofRecorded(recorded, time); }

Report emptyReport() {
    Report report = Reporter::ofShot({});
    report.story = Reporter::tr("Add a body or an aircraft to see how it flies.");
    for (Figure& figure : report.figures) figure.value.reset();
    return report;
}

}  // namespace arcwright::ui
