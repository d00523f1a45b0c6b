#include "timeline/transport.h"

#include "widgets/actions.h"
#include "widgets/theme.h"

namespace arcwright::ui {
namespace {

// To the nearest event of the selected bodies that lies in that direction, or else to that end.
void jumpToEvent(Workspace& workspace, int direction) {
    const Prediction& prediction = workspace.predictor.prediction();
    const Emphasis isEmphasised(workspace.document);
    Playhead& playhead = workspace.playhead;
    std::int64_t nearest = std::numeric_limits<int>::max();
    for (std::size_t index = 0; index < prediction.run.tracks.size(); ++index) {
        const Object& mover = prediction.objectAt(index);
        if (mover.hidden || !isEmphasised(mover)) continue;
        for (const Event& event : prediction.run.tracks[index].events) {
            const std::int64_t ahead = (event.step - playhead.step()) * direction;
            if (ahead > 0) nearest = std::min(nearest, ahead);
        }
    }
    playhead.stepBy(static_cast<int>(nearest) * direction);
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
