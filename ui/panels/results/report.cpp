#include "panels/results/report.h"

#include "formats/recordings/earth_map.h"
#include "scene/figures.h"
#include "scene/launch.h"
#include "scene/text.h"
#include "tuning/figure_evaluator.h"
#include "widgets/display_text.h"
#include "widgets/event_text.h"

#include <QCoreApplication>

namespace arcwright::ui {
namespace {

struct Reporter {
    Q_DECLARE_TR_FUNCTIONS(Reporter)

public:
    static QString nameOf(std::string_view name) { return shortObstacleName(name, 16); }

    static QString storyOf(const Track& track, const ShotMeasures& measures) {
        if (const Event* tunnel = firstEvent(track, EventKind::tunnel))
            return tr("passes through %1").arg(nameOf(tunnel->other));
        const QString distance = figureText(measures.finalDistance, 1, "m");
        if (const Event* end = firstEvent(track, EventKind::end)) {
            return end->other.empty() ? tr("ends on its fuse at %1").arg(distance)
                                      : tr("ends on %1").arg(nameOf(end->other));
        }
        const auto& landing = measures.landing;
        const QString story = !landing ? tr("hits nothing within the duration")
                              : landing->range < 0.0
                                  ? tr("hits %1 behind its start").arg(nameOf(landing->surface))
                                  : tr("hits %1").arg(nameOf(landing->surface));
        return measures.restTime ? tr("%1, rests at %2").arg(story, distance) : story;
    }

    static QString storyOf(const Aircraft& aircraft, const Track& track) {
        if (const Event* loss = firstEvent(track, EventKind::destroyed))
            return tr("is shot down at %1").arg(figureText(loss->time, 1, "s"));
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
        if (fights(aircraft.pilot)) {
            const QString target =
                aircraft.pilot.target.empty() ? tr("the nearest") : nameOf(aircraft.pilot.target);
            return (aircraft.pilot.kind == PilotKind::chase ? tr("chases %1") : tr("evades %1"))
                .arg(target);
        }
        if (aircraft.pilot.waypoints.empty()) {
            return tr("has no route: double-click the view");
        }
        return tr("reaches %1 of %2 waypoints in time")
            .arg(std::ranges::count(track.events, EventKind::waypoint, &Event::kind))
            .arg(aircraft.pilot.waypoints.size());
    }

    static QString storyOf(const Missile& missile, const Track& track) {
        if (const Event* hit = firstEvent(track, EventKind::hit))
            return tr("hits %1").arg(nameOf(hit->other));
        if (firstEvent(track, EventKind::decoyed)) return tr("follows a flare");
        if (const Event* lost = firstEvent(track, EventKind::lockLost))
            return tr("loses its lock at %1").arg(figureText(lost->time, 1, "s"));
        if (const Event* crash = firstEvent(track, EventKind::crash))
            return tr("crashes into %1").arg(nameOf(crash->other));
        if (const Event* miss = firstEvent(track, EventKind::miss))
            return tr("misses %1").arg(nameOf(miss->other));
        return missile.target.empty() ? tr("has no target")
                                      : tr("doesn't arrive within the duration");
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
            return "· " + (isText ? QString() : wordOf(latest->kind) + ' ') +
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
            const Unit own = shownUnit(unit.toStdString());
            const bool isFar = own.symbol == "m" && std::abs(value) >= 100'000.0;
            const double shown = value / (isFar ? 1000.0 : own.size);
            const int decimals = std::abs(shown) >= 10'000.0               ? 0
                                 : std::abs(shown) >= 100.0 || unit != "m" ? 1
                                                                           : 2;
            const bool isAngle = unit == u'°';
            return Reading{id,
                           isAngle ? label : titleWithUnit(label, isFar ? "km" : unit),
                           isAngle ? unit : QString(),
                           decimals,
                           isThere ? std::optional(shown) : std::nullopt,
                           help};
        };
        return {
            storyOf(actor, time),
            {figure("x", "x", "m", now.position.x,
                    tr("To the right; on Earth, east of the origin.")),
             figure("y", tr("Height"), "m", now.position.y, tr("On Earth, the file's altitude.")),
             figure("z", "z", "m", now.position.z, tr("Forward; on Earth, north of the origin.")),
             figure("speed", tr("Speed"), "m/s", now.speed, tr("Along its path.")),
             figure("heading", tr("Heading"), "°", compassHeading(nose.heading, 1),
                    tr("Clockwise from +z or, on Earth, from true north.")),
             figure("pitch", tr("Pitch"), "°", nose.elevation, tr("Above 0, the nose is up.")),
             figure("bank", tr("Bank"), "°", bank, tr("Above 0, the right wing is down.")),
             figure("climb", tr("Climb"), "m/s", now.velocity.y, tr("How fast it rises."))}};
    }
};

Reading readingOf(Figure figure, const Measurement& measurement) {
    const FigureInfo& info = infoOf(figure);
    const QString why =
        measurement.problem.empty()
            ? QString()
            : '\n' + Reporter::tr("It has none: it %1.").arg(toQt(measurement.problem));
    return {toQt(info.id), translated(info.label), toQt(info.unit),
            info.decimals, measurement.value,      translated(info.help) + why};
}

}  // namespace

Report reportOf(const Scene& scene, const CollisionWorld& level, const Track& track,
                const std::map<Figure, Measurement>& late) {
    const Aircraft* aircraft = findNamed(scene.aircraft, track.name);
    const Missile* missile = findNamed(scene.missiles, track.name);
    const bool isLaunched =
        track.samples.front().time <= scene.world.duration + scene.world.timestep / 2.0;
    Report report{!isLaunched ? Reporter::tr("is not launched within the duration")
                  : aircraft  ? Reporter::storyOf(*aircraft, track)
                  : missile   ? Reporter::storyOf(*missile, track)
                              : Reporter::storyOf(track, measureShot(track)),
                  {}};
    for (const auto& [figure, measurement] : keyFiguresOf(scene, level, track)) {
        const bool isLate = !measurement.value && late.contains(figure);
        report.figures.push_back(readingOf(figure, isLate ? late.at(figure) : measurement));
    }
    return report;
}

Report withValuesOf(const Ghost& ghost, Report report) {
    for (Reading& reading : report.figures) {
        reading.value.reset();
        for (const auto& [figure, value] : ghost.figures) {
            if (toQt(infoOf(figure).id) == reading.id) reading.value = value;
        }
    }
    return report;
}

Report reportOf(const Actor& recorded, double time) { return Reporter::ofRecorded(recorded, time); }

QString certaintyText(const Uncertainty& uncertainty, const Track& track) {
    const double step = uncertainty.radius < 0.1 ? 0.01 : 0.1;
    const QString radius = figureText(std::max(1.0, std::ceil(uncertainty.radius / step)) * step,
                                      step < 0.1 ? 2 : 1, "m");
    if (!uncertainty.allStop) return Reporter::tr("At the end it is within %1 of here").arg(radius);
    return (firstEvent(track, EventKind::end) ? Reporter::tr("Ends within %1 of here")
                                              : Reporter::tr("Comes to rest within %1 of here"))
        .arg(radius);
}

Report emptyReport() {
    Report report{Reporter::tr("Add a body or an aircraft to see how it flies."), {}};
    for (const FigureInfo& info : allFigures()) {
        if (info.figure <= Figure::bounces) report.figures.push_back(readingOf(info.figure, {}));
    }
    return report;
}

}  // namespace arcwright::ui
