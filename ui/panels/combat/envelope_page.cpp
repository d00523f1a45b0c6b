#include "panels/combat/combat_pages.h"
#include "panels/combat/envelope_view.h"
#include "widgets/display_text.h"
#include "widgets/notes.h"

#include <QComboBox>

namespace arcwright::ui {
namespace {

class EnvelopePage final : public TuneForm {
    Q_DECLARE_TR_FUNCTIONS(EnvelopePage)

public:
    explicit EnvelopePage(Workspace& workspace) : TuneForm(workspace) {
        m_tactic->addItems({tr("Flies straight"), tr("Evades")});
        addRow(tr("The target"), m_tactic, "envelopeTarget",
               tr("One that evades has its own reaction time, and drops its flares."));
        addRow(m_view, "envelope");
        m_note = addNote("envelopeNote");
        connect(m_tactic, &QComboBox::currentIndexChanged, this, [this] { refreshIfShown(); });
    }

private:
    void refreshIfShown() override {
        const std::shared_ptr<const Scene> scene = workspace().document.snapshot();
        const Missile* missile = moverToTune(scene->missiles, workspace().document);
        const bool evades = m_tactic->currentIndex() == 1;
        const Question question{scene, missile, evades};
        if (!isVisible() || !missile || std::exchange(m_question, question) == question) return;
        // The scale holds still in a drag, so that the map is seen to grow.
        const EnvelopeRequest request{
            evades, workspace().document.inGesture() ? m_view->envelope().farthest : 0.0};
        if (m_worker.isBusy()) {
            m_question = {};  // it is asked again when the map under way has been shown
            return;
        }
        m_worker.start(
            [scene, missile, request](const KeepGoing& keepGoing) {
                return envelopeOf(*scene, *missile, request, keepGoing);
            },
            [this](const Envelope& envelope) {
                showEnvelope(envelope);
                refreshIfShown();
            });
    }

    void showEnvelope(const Envelope& envelope) {
        m_view->showEnvelope(envelope);
        const auto reachAt = [&](std::size_t aspect) {
            const std::optional<double> reach = envelope.reachAt(aspect);
            return reach ? figureText(*reach, 0, "m") : tr("none");
        };
        showNote(*m_note, tr("Green is where a launch hits %1. Its reach is %2 from behind, %3 "
                             "from the side and %4 head-on.")
                              .arg(envelope.target.empty() ? tr("a default aircraft")
                                                           : shortName(envelope.target, 24),
                                   reachAt(0), reachAt(envelope.aspects / 2),
                                   reachAt(envelope.aspects - 1)));
    }

    using Question = std::tuple<std::shared_ptr<const Scene>, const Missile*, bool>;

    QComboBox* m_tactic = makeChoice();
    EnvelopeView* m_view = new EnvelopeView;
    QLabel* m_note = nullptr;
    Question m_question;
    Worker m_worker;
};

}  // namespace

TuneForm* makeEnvelopePage(Workspace& workspace) { return new EnvelopePage(workspace); }

}  // namespace arcwright::ui
