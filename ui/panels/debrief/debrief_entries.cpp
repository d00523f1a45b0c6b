#include "panels/debrief/debrief_entries.h"

#include "exchange/debrief/shot_log.h"
#include "formats/recorded_tracks.h"
#include "scene/translation.h"
#include "widgets/display_text.h"
#include "widgets/event_text.h"
#include "widgets/theme.h"

namespace arcwright::ui {
namespace {

QString resultTextOf(const LoggedShot& shot) {
    switch (shot.result) {
        case ShotResult::none: return {};
        case ShotResult::inFlight: return QObject::tr("still in flight");
        case ShotResult::lockLost: return QObject::tr("lost its lock");
        case ShotResult::decoyed: return QObject::tr("decoyed");
        case ShotResult::miss:
            return shot.miss ? QObject::tr("missed by %1").arg(lengthText(*shot.miss))
                             : QObject::tr("missed");
        case ShotResult::hit:
            return shot.rounds > 1 ? QObject::tr("%1 hit").arg(shot.hits) : QObject::tr("hit");
        case ShotResult::kill:
            return shot.rounds > 1 ? QObject::tr("kill, %1 hit").arg(shot.hits)
                                   : QObject::tr("kill");
    }
    return {};
}

DebriefEntry entryOf(const LoggedShot& shot, std::vector<std::string> actors) {
    const QString weapon = shot.rounds > 1
                               ? oneLine(shot.weapon) + " ×" + QString::number(shot.rounds)
                               : oneLine(shot.weapon);
    const QString shooter = shot.shooter.empty()
                                ? oneLine(shot.weapon)
                                : oneLine(withPilot(shot.shooter, shot.shootersPilot));
    QStringList details{weapon};
    if (shot.result != ShotResult::none) details << resultTextOf(shot);
    QString detail = details.join("  ·  ");
    if (shot.range && shot.aspect)
        detail +=
            '\n' + QObject::tr("range %1  ·  aspect %2")
                       .arg(figureText(*shot.range, 0, "m"), figureText(*shot.aspect, 0, "°"));
    return {shot.time,
            shot.target.empty()
                ? shooter
                : shooter + "  →  " + oneLine(withPilot(shot.target, shot.targetsPilot)),
            detail,
            shot.result == ShotResult::kill ? theme::danger
            : shot.hits > 0                 ? theme::caution
                                            : theme::disabled,
            std::move(actors)};
}

}  // namespace

std::vector<DebriefEntry> eventEntriesOf(const Workspace& workspace) {
    std::vector<DebriefEntry> entries;
    const auto detailOf = [](const Event& event) {
        const QString text = event.step == noStep ? shortName(event.other, 200)
                                                  : sentenceOf(arcwright::tr(event.reason));
        return headingOf(event) +
               (event.other.empty() || (event.step != noStep && event.reason.empty())
                    ? ""
                    : '\n' + text);
    };
    for (const Event& event : workspace.actors.generalEvents())
        entries.push_back({event.time, headingOf(event), shortName(event.other, 200), theme::text});
    for (std::size_t index = 0; index < workspace.actors.size(); ++index) {
        const Actor& actor = workspace.actors[index];
        const Body* body = workspace.predictor.prediction().as<Body>(index);
        if (actor.hidden || (body && isOnTrigger(body->launcher)))
            continue;  // its shots are in the shot log
        for (const Event& event : actor.track.track->events)
            entries.push_back({actor.track.timeOf(event),
                               actor.label,
                               detailOf(event),
                               actor.color,
                               {actor.name}});
    }
    std::ranges::stable_sort(entries, {}, &DebriefEntry::time);
    return entries;
}

std::function<std::vector<DebriefEntry>()> shotEntriesOf(const Workspace& workspace) {
    std::vector<std::pair<Recording, std::shared_ptr<const LoadedRecording>>> recordings;
    for (const Recording& recording : workspace.document.scene().recordings) {
        if (auto loaded = workspace.recordings.statusOf(recording).loaded;
            loaded && !recording.hidden)
            recordings.emplace_back(recording, std::move(loaded));
    }
    return [prediction = workspace.predictor.snapshot(), recordings = std::move(recordings)] {
        std::vector<const Track*> tracks;
        for (std::size_t index = 0; index < prediction->size(); ++index) {
            for (const Track& shot : prediction->shotsOf(index)) tracks.push_back(&shot);
        }
        std::vector<DebriefEntry> entries;
        for (const LoggedShot& shot : shotLogOf(*prediction->scene, tracks))
            entries.push_back(
                entryOf(shot, {shot.shooter.empty() ? shot.weapon : shot.shooter, shot.target}));
        for (const auto& [recording, loaded] : recordings) {
            for (const LoggedShot& shot : shotLogOf(loaded->run, placementOf(recording)))
                entries.push_back(entryOf(shot, {trackName(recording.name, shot.shooter),
                                                 trackName(recording.name, shot.target)}));
        }
        std::ranges::stable_sort(entries, {}, &DebriefEntry::time);
        return entries;
    };
}

}  // namespace arcwright::ui
