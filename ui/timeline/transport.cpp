#include "timeline/transport.h"

#include "widgets/actions.h"
#include "widgets/theme.h"

namespace arcwright::ui {
namespace {

// To the nearest event of the selection that lies in that direction, or else to that end. A
// recorded object's coming and going count too, and so does the moment that the compared tracks
// part.
void jumpToEvent(Workspace& workspace, int direction) {
    Playhead& playhead = workspace.playhead;
    playhead.setPlaying(false);
    double nearest = direction > 0 ? playhead.end() : 0.0;
    const auto consider = [&](double time) {
        constexpr double sameMoment = 1e-7;  // s
        if ((time - playhead.time()) * direction > sameMoment &&
            (nearest - time) * direction > 0.0) {
            nearest = time;
        }
    };
    const Emphasis isEmphasised(workspace.document);
    for (std::size_t index = 0; index < workspace.actors.size(); ++index) {
        const Actor& actor = workspace.actors[index];
        if (actor.hidden || !isEmphasised(actor)) continue;
        for (const Event& event : actor.track.track->events) consider(actor.track.timeOf(event));
        if (!actor.recording || !workspace.document.selection().contains(actor.name)) continue;
        consider(actor.track.life().from);
        consider(actor.track.life().to);
    }
    for (const Event& event : workspace.actors.generalEvents()) consider(event.time);
    if (const Comparer::Result* result = workspace.comparer.result()) {
        consider(result->separation.exceedsAt.value_or(nearest));
    }
    playhead.seek(nearest);
}

}  // namespace

QList<QAction*> makeTransportActions(Workspace& workspace, QObject* parent) {
    Playhead& playhead = workspace.playhead;
    QAction* play = makeAction(parent, "play", QObject::tr("&Play"), {Qt::Key_Space},
                               [&] { playhead.setPlaying(!playhead.isPlaying()); });
    QObject::connect(&playhead, &Playhead::playingChanged, play, [play](bool playing) {
        play->setIcon(theme::icon(playing ? "pause" : "play"));
        play->setText(playing ? QObject::tr("&Pause") : QObject::tr("&Play"));
    });
    QAction* loop = makeAction(parent, "loop", QObject::tr("&Loop"), {Qt::Key_L}, [] {});
    loop->setCheckable(true);
    QObject::connect(loop, &QAction::toggled, &playhead, &Playhead::setLooping);
    return {
        makeAction(parent, "to-start", QObject::tr("Go to &Start"), {Qt::Key_Home},
                   [&] { playhead.seek(0.0); }),
        makeAction(parent, "previous-event", QObject::tr("P&revious Event"),
                   {Qt::SHIFT | Qt::Key_Left}, [&] { jumpToEvent(workspace, -1); }),
        makeAction(parent, "step-back", QObject::tr("Step &Back"), {Qt::Key_Left, Qt::Key_Comma},
                   [&] { playhead.stepBy(-1); }),
        play,
        makeAction(parent, "step-forward", QObject::tr("Step &Forward"),
                   {Qt::Key_Right, Qt::Key_Period}, [&] { playhead.stepBy(1); }),
        makeAction(parent, "next-event", QObject::tr("&Next Event"), {Qt::SHIFT | Qt::Key_Right},
                   [&] { jumpToEvent(workspace, 1); }),
        makeAction(parent, "to-end", QObject::tr("Go to &End"), {Qt::Key_End},
                   [&] { playhead.seek(playhead.end()); }),
        loop,
    };
}

}  // namespace arcwright::ui
