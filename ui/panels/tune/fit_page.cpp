#include "panels/tune/pages.h"
#include "physics/profile.h"
#include "scene/launch.h"
#include "tuning/lone_shot.h"
#include "widgets/display_text.h"
#include "widgets/tables.h"
#include "widgets/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QLabel>
#include <QPushButton>

namespace arcwright::ui {
namespace {

constexpr int shownCandidates = 8;

class FitPage final : public TunePage {
    Q_DECLARE_TR_FUNCTIONS(FitPage)

public:
    explicit FitPage(Workspace& workspace) : TunePage(workspace) {
        addRow(tr("Recording"), m_track, "fittedTrack", tr("A log of this shot in the game."));
        addRow(
            tr("Always fit gravity"), m_gravity, "fitGravity",
            tr("Otherwise the gravity scale is fitted only if the recording clearly has another."));
        connect(m_track, &QComboBox::activated, this, [this] { renewRequests(); });
        connect(m_gravity, &QCheckBox::toggled, this, [this] { renewRequests(); });
        m_verdict = addNote("fitVerdict");
        m_details = addNote("fitDetails");
        m_apply = addButton(tr("Give the body these values"), "applyFit",
                            tr("Then the design flies as the game does. The recording is shifted "
                               "to start with it."),
                            [this] { applyFit(); });
        addRow(m_ranking, "fitRanking");
        m_ranking->setToolTip(
            tr("How well each engine and timestep explains the recording. Those in white do so "
               "equally well."));
    }

private:
    void request(Studies::Requests& requests, bool isShown) const override {
        requests.fittedTrack = isShown ? m_track->currentData().toString().toStdString() : "";
        requests.fitsGravityScale = m_gravity->isChecked();
    }

    const Fit* fit() const {
        const std::optional<FitResult>& result = workspace().studies.results().fit;
        return result && result->fit ? &*result->fit : nullptr;
    }

    // A track that has just been added is the one that is meant.
    void listTracks() {
        QStringList names;
        for (const Actor& actor : workspace().actors.recorded()) names.push_back(toQt(actor.name));
        if (names == m_listed) return;
        const QString chosen = names.size() > m_listed.size() ? names[m_listed.size()]
                                                              : m_track->currentData().toString();
        m_listed = names;
        m_track->clear();
        for (const Actor& actor : workspace().actors.recorded())
            m_track->addItem(actor.label, toQt(actor.name));
        m_track->setCurrentIndex(static_cast<int>(std::max<qsizetype>(0, names.indexOf(chosen))));
        renewRequests();
    }

    void refresh(const Body& /*body*/) override {
        listTracks();
        m_apply->setVisible(fit() && fit()->isUsable);
        m_ranking->setVisible(fit() != nullptr);
        if (fit()) return showFit(*fit());
        const std::optional<FitResult>& result = workspace().studies.results().fit;
        showNote(*m_details, {});
        if (result) return showNote(*m_verdict, sentenceOf(result->problem), "warning");
        showNote(*m_verdict, m_listed.isEmpty() ? tr("Log the shot's time and position in your "
                                                     "game, and drop that file on this window.")
                                                : tr("Fitting…"));
    }

    void showFit(const Fit& fit) {
        const Candidate& own = fit.own;
        QStringList findings;
        for (const std::string& finding : fit.findings) findings.push_back(toQt(finding));
        showNote(*m_verdict, findings.takeFirst(), fit.isUsable ? "verdict" : "warning");
        const Aim aim = aimOf(own.velocity);
        findings.push_back(
            tr("The fit is %1 at %2, with damping %3 and gravity scale %4. It leaves %5 over, and "
               "%6 at worst, in %7 samples up to %8.")
                .arg(figureText(aim.speed, 2, "m/s"), figureText(aim.elevation, 1, "°"),
                     figureText(own.linearDamping, 3), figureText(own.gravityScale, 2),
                     errorText(own.residual), errorText(own.worst), QString::number(fit.samples),
                     figureText(fit.span.to, 2, "s")));
        showNote(*m_details, findings.join(' '));
        for (int row = 0; row < shownCandidates; ++row) {
            const Candidate& candidate = fit.ranking.at(static_cast<std::size_t>(row));
            const QStringList cells{translated(profileOf(candidate.engine).label),
                                    toQt(rateText(candidate.timestep)),
                                    errorText(candidate.residual)};
            for (int column = 0; column < cells.size(); ++column) {
                setCell(*m_ranking, row, column, cells[column]);
                m_ranking->item(row, column)
                    ->setForeground(candidate.isAsGood ? theme::text : theme::disabled);
            }
        }
    }

    void applyFit() {
        if (!fit()) return;
        const Candidate own = fit()->own;
        const std::string track = workspace().studies.requests().fittedTrack;
        workspace().document.edit(tr("Fit to Recording"), [&](Scene& scene) {
            const Muzzle muzzle = firstMuzzleOf(scene, *subject()).value_or(Muzzle{});
            ofSubject([&](Body& body) { apply(own, body, muzzle); })(scene);
            for (Recording& recording : scene.recordings) {
                if (belongsTo(track, recording.name))
                    recording.timeShift =
                        roundedTo(recording.timeShift - own.launchTime + muzzle.time, 1e-3);
            }
        });
    }

    QComboBox* m_track = makeChoice();
    QCheckBox* m_gravity = new QCheckBox;
    QLabel* m_verdict;
    QLabel* m_details;
    QPushButton* m_apply;
    QTableWidget* m_ranking =
        makeTable({tr("Best explained by"), tr("Rate"), tr("Left over")}, shownCandidates);
    QStringList m_listed;
};

}  // namespace

TunePage* makeFitPage(Workspace& workspace) { return new FitPage(workspace); }

}  // namespace arcwright::ui
